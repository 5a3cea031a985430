//! The words and figures around the board: the gauge, the floor's rule, the sum and the buttons.

use super::{areas::Areas, blocks::face, controls::SWAP};
use crate::{
    engine::Millis,
    games::jumble::{
        editor::{CLEAR, SHUFFLE},
        letter_line, scenery,
        tower::{
            climb::{Climb, Phase},
            payout::{CHARMED_LENGTH, Factors},
            rules::Tower,
            tally::{Beat, Tally},
            wording,
        },
    },
    ui::{
        self,
        Constraint::{Fill, Length},
        Key, Painter, Rect, Span, ease, font, text,
        widgets::button,
    },
};

const FILLING: Millis = 400;

/// The words and swaps that are left, and a bar that fills towards the target. `promised` is what
/// the word on the board would add.
pub fn gauge(painter: &mut Painter, area: Rect, tower: &Tower, promised: u32) {
    let theme = painter.theme;
    let floor = tower.climb.floor();
    let color = if tower.climb.is_on_last_word() { theme.orange } else { theme.paper };
    let words = Span::styled(format!("Words {}", floor.words_left), color.bold());
    let swaps = Span::styled(format!("  Swaps {}", floor.swaps_left), theme.paper.bold());
    let [_, counts, bar, _] = ui::beside(area, [Length(1), Length(19), Fill(1), Length(1)]);
    painter.spans(counts, [words, swaps]);

    let uncounted = tower.tally.as_ref().map_or(0.0, |tally| {
        let filled = tally.began(Beat::Total).map_or(0.0, |at| painter.progress(at, FILLING));
        tally.word.payout.total() as f32 * (1.0 - ease::out(filled))
    });
    let score = floor.score.saturating_sub(uncounted as u32);
    let part = |score: u32| {
        let width = (score.min(floor.target) * u32::from(bar.width)).checked_div(floor.target);
        Rect { width: width.unwrap_or(0) as u16, ..bar }
    };
    let color = if score >= floor.target { theme.yellow } else { theme.green };
    painter.fill(bar, theme.night.mix(theme.grey, 0.3).tone(1));
    painter.fill(part(score.saturating_add(promised)), theme.night.mix(color, 0.5).tone(2));
    painter.fill(part(score), color.solid());
}

/// This floor's rule, or else the next one's.
pub fn rule(painter: &mut Painter, area: Rect, climb: &Climb) {
    let theme = painter.theme;
    let area = ui::inset(area, u16::from(area.height > 1), 0);
    let Some(rule) = climb.floor().rule else {
        let coming = wording::coming_rule(climb).filter(|_| climb.phase != Phase::Lost);
        let coming = coming.unwrap_or_default();
        let words = text::fitting(area.width, [&coming, &coming.replace("Next floor", "Next")]);
        return painter.center_paragraph(area, &words, scenery::dim_text(theme));
    };
    let words = text::fitting(area.width, [wording::rule(rule, climb), rule.text(climb.commonest)]);
    painter.center_paragraph(area, &words, theme.orange.bold());
}

/// Points times multiplier. It is in colour for a word that can be played.
pub fn sum(painter: &mut Painter, area: Rect, factors: Factors, is_word: bool, note: &str) {
    let theme = painter.theme;
    let dim = scenery::dim_text(theme);
    let factor = |number: u32, color| {
        let style = if is_word { theme.ink.highlighted(color) } else { dim.into() };
        Span::styled(format!(" {number} "), style)
    };
    let total = if is_word { theme.yellow.bold() } else { dim.into() };
    let mut spans = vec![
        factor(factors.points, theme.blue),
        Span::styled(" × ", dim),
        factor(factors.multiplier, theme.red),
        Span::styled(" = ", dim),
        Span::styled(factors.total().to_string(), total),
    ];
    let note = Span::styled(format!("  {note}"), if is_word { theme.green } else { dim });
    if note.width() > 2
        && spans.iter().chain([&note]).map(Span::width).sum::<usize>() <= area.width.into()
    {
        spans.push(note);
    }
    painter.center_spans(area, spans);
}

/// What to say beside the sum of a word that would pay `promised`.
pub fn sum_note(tower: &Tower, promised: u32) -> &'static str {
    let is_too_short =
        tower.board.len() < CHARMED_LENGTH as usize && !tower.climb.charms.is_empty();
    match promised {
        0 => "",
        _ if promised >= tower.climb.floor().to_go() => "clears the floor",
        _ if tower.climb.floor().words_left == 1 => "is not enough",
        _ if is_too_short => "charms need 5 letters",
        _ => "",
    }
}

/// The pay in large figures, where the word stood.
pub fn total(painter: &mut Painter, area: Rect, tally: &Tally, target: u32) {
    let Some(at) = tally.began(Beat::Total) else { return };
    let theme = painter.theme;
    let pay = tally.word.payout.total();
    let hues = theme.hues();
    let colors = if pay >= target { &hues[..] } else { &[theme.yellow] };
    let words = pay.to_string();
    painter.within(area, |painter| font::title(painter, area, &words, colors, Some(at)));
}

/// The first floor has no charms, so their place teaches the game.
pub fn advice(painter: &mut Painter, area: Rect, tower: &Tower, is_word: bool) {
    let floor = tower.climb.floor();
    let advice = match (tower.board.len(), floor.played.len()) {
        _ if tower.climb.phase == Phase::Choosing => "That is the target. Up you go!".into(),
        (0, 0) => format!(
            "Type or tap blocks to spell a word. Score {} in four words to climb. There is no clock.",
            floor.target
        ),
        (0, _) => {
            "Poor letters? Put them on the board and press / to swap them for new ones.".into()
        }
        _ if is_word => "Enter plays it. The blocks that you leave stay in your hand.".into(),
        _ => "A word pays its points × its length less two. Or press / to swap these blocks."
            .to_owned(),
    };
    let width = area.width.saturating_sub(2).min(46);
    let place = ui::centered(area, width, text::height(&advice, width));
    painter.center_paragraph(place, &advice, painter.theme.paper);
}

pub fn buttons(painter: &mut Painter, areas: &Areas, tower: &Tower, is_word: bool) {
    let theme = painter.theme;
    let can_swap = !tower.board.is_empty() && tower.climb.floor().swaps_left > 0;
    let all = [
        ("Shuffle", SHUFFLE, None),
        ("Clear", CLEAR, None),
        ("Swap", SWAP, (can_swap && !is_word).then_some(theme.blue)),
        ("Play", Key::Enter, is_word.then_some(theme.green)),
    ];
    let row = ui::centered(areas.buttons, 56, areas.buttons.height);
    for (index, (label, key, lit)) in all.into_iter().enumerate().filter(|_| !row.is_empty()) {
        let place = ui::column(row, index, all.len());
        button(painter, Rect { width: place.width - 1, ..place }, label, lit, key);
    }
}

/// The blocks that are still in the hand, as text. A click on a letter takes its block.
pub fn letters(painter: &mut Painter, area: Rect, tower: &Tower) {
    let kept = tower.climb.hand.without(&tower.board);
    let listed = kept.map(|block| (block.id, face(block, painter))).collect();
    letter_line::draw(painter, area, listed, tower.climb.hand.size);
}

/// This floor's words so far, with what each paid.
pub fn played(painter: &mut Painter, edge: Rect, tower: &Tower) {
    let words = &tower.climb.floor().played;
    let counted = &words[..words.len().saturating_sub(tower.tally.is_some().into())];
    let labels = counted
        .iter()
        .map(|word| format!("{} {}", tower.language.shown(&word.word()), word.payout.total()));
    let line = text::join_fitting(labels, " · ", edge.width);
    painter.center(edge, &line, painter.theme.paper.bold());
}
