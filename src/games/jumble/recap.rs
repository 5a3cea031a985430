//! The pictures of a review: at the end of a level, and on the results screen.

use super::{
    areas::Areas,
    art,
    glossary::{self, Glossary, WordLine},
    language::{english, length},
    review,
    rules::Quest,
    scenery,
    stage::Stage,
    tile::{self, ON_BOARD, ON_PAPER, Spot, full_height},
};
use crate::{
    engine::{Millis, capitalized},
    ui::{
        self,
        Constraint::{Fill, Length},
        Flex, Layout, Painter, Rect, Rgb, Span, effects, text,
        widgets::card,
    },
};

/// How long the results show each word's meaning.
const READING: Millis = 4500;
const LABEL_WIDTH: u16 = 19;
/// From this width a list keeps to one row.
const ONE_ROW_WIDTH: u16 = 66;

/// The end of a level, in place of the heap. A chosen word's meaning takes the cheer's place.
pub fn level(
    painter: &mut Painter,
    areas: &Areas,
    quest: &Quest,
    missed: &[(String, u32)],
    glossary: &mut Glossary,
) {
    let theme = painter.theme;
    let stage = quest.stage();
    let paper = ui::inset(areas.paper, 1, 0);
    let margin = u16::from(paper.height > 16);
    let lists = ReviewLists::new(stage, missed);
    let [above, ledge] = ui::stack(paper, [Fill(1), Length(lists.rows(paper.width) + 2 * margin)]);
    scenery::ledge(painter, Rect { y: ledge.y, height: ledge.height, ..areas.paper });
    lists.draw(painter, ledge, glossary, [theme.ink.mix(theme.paper, 0.2), theme.ink]);

    let (verdict, tally) = review::verdict(stage);
    let tally = format!("{}{}", tally.join(" · "), if stage.is_cleared() { "!" } else { "" });
    let is_one_line = text::width(verdict) + 3 + text::width(&tally) <= above.width;
    let headline_rows = if is_one_line { 1 } else { 2 } + margin;
    let room = above.height.saturating_sub(headline_rows);
    let gap = u16::from(room > 4);
    let cheer = review::cheer(stage);
    let width = i32::from(above.width);
    let size = tile::largest(|size| {
        size.columns() * cheer.len() as i32 <= width
            && full_height(size) / 2 <= (room - 2 * gap).into()
    });
    let art_rows = (full_height(size) as u16 / 2 + gap).min(room);
    let [art, _, headline] = ui::stack(above, [art_rows, gap, headline_rows]);
    if stage.is_cleared() {
        celebrate(painter, areas, quest);
    }
    match glossary.chosen() {
        // A meaning needs more rows than small blocks do, and takes the headline's too.
        Some(word) if art.height < 4 => {
            return glossary::define(painter, above, word, &stage.language, [theme.ink; 2]);
        }
        Some(word) => glossary::define(painter, art, word, &stage.language, [theme.ink; 2]),
        None => {
            let foot = (i32::from(art.x) + width / 2, i32::from(art.bottom()) * 2);
            let place = |index| Spot::in_row(foot, width, size, index, cheer.len());
            let start = quest.phase_start;
            // Shadows stop short of the headline.
            painter.within(Rect { height: headline.y - above.y, ..areas.paper }, |painter| {
                art::drop_in(painter, cheer, &english::alphabet(), place, ON_PAPER, start);
            });
        }
    }
    if is_one_line {
        let tally = Span::styled(format!(" · {tally}"), theme.ink);
        painter.center_spans(headline, [Span::styled(verdict, theme.ink.bold()), tally]);
    } else {
        painter.center(headline, verdict, theme.ink.bold());
        painter.center(ui::row(headline, 1), &tally, theme.ink);
    }
}

/// The game's part of the results screen, which has been up for `shown_for`. It takes no input, so
/// it goes through its words' meanings by itself, once. Meanings give way first, then early levels.
pub fn results(
    painter: &mut Painter,
    area: Rect,
    quest: &Quest,
    missed: &[(String, u32)],
    shown_for: Millis,
) {
    let theme = painter.theme;
    let stages = quest.stages();
    let language = &quest.stage().language;
    let lists = ReviewLists::new(quest.stage(), missed);
    let padding = if area.width >= ONE_ROW_WIDTH + 4 { 2 } else { 0 };
    let list_rows = lists.rows(area.width - 2 * padding);
    let needed = stages.len() as u16 + list_rows;
    let meaning_rows = if language.has_meanings() { 2 + u16::from(padding == 0) } else { 0 };
    let area = ui::centered(area, area.width, needed + meaning_rows + meaning_rows.min(2) + 3);
    let has_border = padding > 0 && area.height >= needed + meaning_rows + 2;
    if has_border {
        card(painter, area, theme.surface);
    }
    let inner = ui::inset(area, padding, has_border.into());
    let gap = u16::from(inner.height > needed + meaning_rows + meaning_rows.min(1));
    let level_rows = inner.height.saturating_sub(list_rows).min(stages.len() as u16);
    let heights = [Length(level_rows), Length(gap), Length(list_rows), Length(gap), Fill(1)];
    let [levels, _, both_lists, _, meaning] =
        Layout::vertical(heights).flex(Flex::Start).areas(inner);

    let has_room = meaning.height >= 2;
    let turn = (shown_for / READING) as usize;
    let mut glossary = if has_room { Glossary::choosing(turn) } else { Glossary::default() };
    lists.draw(painter, both_lists, &mut glossary, [theme.muted, theme.text]);
    for (stage, row) in stages[stages.len() - usize::from(level_rows)..].iter().zip(levels.rows()) {
        draw_level_row(painter, row, stage, &mut glossary);
    }
    if let Some(word) = glossary.chosen() {
        glossary::define(painter, meaning, word, language, [theme.accent, theme.text]);
        painter.wake_at(painter.now + READING - shown_for % READING);
    }
}

/// A level's name, its words and its score.
fn draw_level_row(painter: &mut Painter, row: Rect, stage: &Stage, glossary: &mut Glossary) {
    let theme = painter.theme;
    let (mark, color) =
        if stage.is_cleared() { ("clear ", theme.good) } else { ("", theme.accent) };
    let score = format!("{mark}{:>2}", stage.score());
    let [name, words, _] = ui::beside(row, [Length(9), Fill(1), Length(text::width(&score) + 1)]);
    painter.left(name, &capitalized(&stage.level.to_string()), theme.muted);
    if stage.played.is_empty() {
        painter.left(words, "(no words)", theme.muted);
    }
    let played = WordLine::of(stage.words(), " ", &stage.language);
    glossary.draw(painter, words, 0, &played, theme.text);
    painter.right(row, &score, color.bold());
}

/// A full clearance and the best words missed.
struct ReviewLists([LabelledWords; 2]);

struct LabelledWords {
    label: &'static str,
    words: WordLine,
    /// What stands in place of no words.
    instead: &'static str,
}

impl LabelledWords {
    fn rows(&self, width: u16) -> u16 {
        let instead = 1 + u16::from(LABEL_WIDTH + text::width(self.instead) > width);
        match self.words.width() {
            _ if width >= ONE_ROW_WIDTH => 1,
            0 => instead,
            _ => self.words.rows(width, LABEL_WIDTH).min(2),
        }
    }
}

impl ReviewLists {
    fn new(stage: &Stage, missed: &[(String, u32)]) -> Self {
        let is_perfect = stage.is_cleared();
        let dealt = stage.heap.clearance.iter().map(String::as_str);
        let was_found =
            is_perfect && dealt.clone().all(|word| stage.words().any(|own| own == word));
        Self([
            LabelledWords {
                label: "A full clearance",
                words: WordLine::of(dealt.filter(|_| !was_found), " ", &stage.language),
                instead: "the one you found",
            },
            LabelledWords {
                label: "Best words missed",
                words: WordLine::with_pay(missed, &stage.language),
                instead: if is_perfect { "none better than yours" } else { "none" },
            },
        ])
    }

    fn rows(&self, width: u16) -> u16 {
        self.0.iter().map(|list| list.rows(width)).sum()
    }

    fn draw(
        &self,
        painter: &mut Painter,
        area: Rect,
        glossary: &mut Glossary,
        [weak, strong]: [Rgb; 2],
    ) {
        let widths = self.0.iter().map(|list| match list.words.width() {
            0 => text::width(list.instead),
            _ if list.rows(area.width) > 1 => area.width,
            _ => list.words.width_within(area.width.saturating_sub(LABEL_WIDTH)),
        });
        let width = LABEL_WIDTH + widths.max().unwrap_or(0);
        let mut rest = ui::centered(area, width, self.rows(area.width));
        for list in &self.0 {
            let place = ui::rows(rest, 0, list.rows(area.width));
            rest = ui::rows(rest, place.height, rest.height);
            painter.left(place, list.label, weak);
            match (list.words.width(), place.height) {
                (0, 1) => painter.left(ui::indent(place, LABEL_WIDTH), list.instead, strong.bold()),
                (0, _) => painter.left(ui::row(place, 1), list.instead, strong.bold()),
                _ => glossary.draw(painter, place, LABEL_WIDTH, &list.words, strong),
            }
        }
    }
}

/// Every block was used: the level's best word comes back to the board, under confetti.
fn celebrate(painter: &mut Painter, areas: &Areas, quest: &Quest) {
    let language = &quest.stage().language;
    let start = quest.phase_start;
    let own = quest.stage().words().filter(|word| !language.is_blocked(word));
    if let Some(best) = language.best_first(own).first() {
        let place = |index| areas.board.spot(index, length(best));
        painter.within(areas.night, |painter| {
            art::drop_in(painter, best, &language.alphabet, place, ON_BOARD, start + 600);
        });
    }
    effects::confetti(painter, areas.paper.union(areas.night), start, 1500);
}
