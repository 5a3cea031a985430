//! The pictures of a review: at the end of a level, and on the results screen.

use crate::ui::{
    Constraint::{Fill, Length},
    Flex, Layout, Span,
};

use super::{
    areas::Areas,
    art,
    dictionary::BLOCKED,
    glossary::{self, Glossary, List},
    review::{self, Review},
    rules::Quest,
    scenery,
    stage::Stage,
    tile::{self, ON_BOARD, ON_PAPER, Spot, stature},
    words,
};
use crate::{
    engine::Millis,
    ui::{self, Painter, Rect, Rgb, effects, text, widgets::card},
};

/// How long the results show each word's meaning.
const READING: Millis = 4500;

/// The end of a level, in place of the heap. A chosen word's meaning takes the cheer's place.
pub fn level(
    painter: &mut Painter,
    areas: &Areas,
    quest: &Quest,
    review: &Review,
    glossary: &mut Glossary,
) {
    let (theme, stage) = (painter.theme, quest.stage());
    let margin = u16::from(areas.paper.height > 16);
    let [above, ledge] = Layout::vertical([Fill(1), Length(2 + 2 * margin)]).areas(areas.paper);
    let (cheer, width) = (review::cheer(stage), i32::from(above.width));
    let size = tile::largest(|size| {
        size.columns() * cheer.len() as i32 <= width && stature(size) / 2 + 3 <= above.height.into()
    });
    let rows = [Length(stature(size) as u16 / 2 + 1), Length(1 + margin)];
    let [art, headline] = Layout::vertical(rows).spacing(1).flex(Flex::Center).areas(above);
    scenery::ledge(painter, ledge);
    lists(painter, ledge, stage, review, glossary, [theme.ink.mix(theme.paper, 0.2), theme.ink]);
    if let Some(word) = glossary.chosen() {
        glossary::define(painter, ui::inset(art, 4, 0), word, [theme.ink; 2]);
    } else {
        let foot = (i32::from(art.x) + width / 2, i32::from(art.bottom()) * 2);
        let place = |index| Spot::in_row(foot, width, size, index, cheer.len());
        painter.within(areas.paper, |painter| {
            art::drop_in(painter, cheer, place, ON_PAPER, quest.since)
        });
    }
    if stage.unused.is_empty() {
        celebrate(painter, areas, quest);
    }
    let (verdict, tally) = review::verdict(stage);
    let joy = if stage.unused.is_empty() { "!" } else { "" };
    let tally = format!(" · {}{joy}", tally.join(" · "));
    painter.center_spans(
        headline,
        [Span::styled(verdict, theme.ink.bold()), Span::styled(&tally, theme.ink)],
    );
}

/// The game's part of the results screen, which has been up for `shown_for`. It takes no input, so
/// it goes through its words' meanings by itself, once.
pub fn results(
    painter: &mut Painter,
    area: Rect,
    quest: &Quest,
    review: &Review,
    shown_for: Millis,
) {
    let (theme, stages) = (painter.theme, quest.stages());
    let count = stages.len() as u16;
    let area = ui::centered(area, area.width, count + 9);
    let has_border = area.height >= count + 6;
    if has_border {
        card(painter, area, theme.surface);
    }
    let inner = ui::inset(area, 2, has_border.into());
    let gap = u16::from(inner.height >= count + 6);
    let [levels, both_lists, meaning] =
        Layout::vertical([Length(count), Length(2), Fill(1)]).spacing(gap).areas(inner);
    let turn = (shown_for / READING) as usize;
    let mut glossary = Glossary::choosing(turn);
    lists(painter, both_lists, quest.stage(), review, &mut glossary, [theme.muted, theme.text]);
    for (stage, line) in stages.iter().zip(levels.rows()) {
        let [name, words] = Layout::horizontal([Length(9), Fill(1)]).areas(line);
        painter.left(name, &text::capitalized(&stage.level.difficulty.to_string()), theme.muted);
        let list = List::of(stage.words(), " ");
        if stage.played.is_empty() {
            painter.left(words, "(no words)", theme.muted);
        }
        glossary.draw(painter, words, &list, theme.text);
        let (mark, color) =
            if stage.unused.is_empty() { ("clear ", theme.good) } else { ("", theme.accent) };
        painter.right(line, &format!("{mark}{:>2}", stage.score()), color.bold());
    }
    if let Some(word) = glossary.chosen() {
        glossary::define(painter, meaning, word, [theme.accent, theme.text]);
        painter.wake_at(painter.now + READING - shown_for % READING);
    }
}

/// Two rows, with as many of the missed words as fit.
fn lists(
    painter: &mut Painter,
    area: Rect,
    stage: &Stage,
    review: &Review,
    glossary: &mut Glossary,
    [weak, strong]: [Rgb; 2],
) {
    const LABEL: u16 = 19;
    let is_perfect = stage.unused.is_empty();
    let dealt = stage.heap.clearance.iter().map(String::as_str);
    let was_found = is_perfect && dealt.clone().all(|word| stage.words().any(|own| own == word));
    let rows = [
        ("A full clearance", List::of(dealt.filter(|_| !was_found), " "), "the one you found"),
        (
            "Best words missed",
            List::paying(&review.missed, area.width - LABEL),
            if is_perfect { "none better than yours" } else { "none" },
        ),
    ];
    let widths = rows.iter().map(|(_, list, instead)| match list.width() {
        0 => text::width(instead),
        width => width,
    });
    let area = ui::centered(area, LABEL + widths.max().unwrap_or(0), 2);
    for ((label, list, instead), row) in rows.iter().zip(area.rows()) {
        let [name, words] = Layout::horizontal([Length(LABEL), Fill(1)]).areas(row);
        painter.left(name, label, weak);
        match list.width() {
            0 => painter.left(words, instead, strong.bold()),
            _ => glossary.draw(painter, words, list, strong),
        }
    }
}

/// Every block was used: the level's best word comes back to the board, under confetti.
fn celebrate(painter: &mut Painter, areas: &Areas, quest: &Quest) {
    let own = quest.stage().words().filter(|word| !BLOCKED.contains(word));
    if let Some(best) = words::best_first(own).first() {
        let place = |index| areas.table.spot(index, best.len());
        painter.within(areas.night, |painter| {
            art::drop_in(painter, best, place, ON_BOARD, quest.since + 600);
        });
    }
    effects::confetti(painter, areas.paper.union(areas.night), quest.since, 1500);
}
