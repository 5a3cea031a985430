//! Looking back at a level: how it could have been cleared, and the best words that were missed.

use super::{
    art,
    dictionary::{BLOCKED, COMMON},
    layout::Layout,
    rules::{Quest, Round},
    scenery,
    tile::{self, ON_BOARD, ON_PAPER, Pose, stature},
    words::{self, shown},
};
use crate::ui::{self, Frame, Rect, Rgb, effects, text, widgets::card};

const MISSED: usize = 4;
/// Words that start alike for this long are taken for forms of one word.
const STEM: usize = 4;

pub struct Review {
    missed: Vec<&'static str>,
}

impl Review {
    /// After a loss, the words are those that could still have been played. After a perfect level,
    /// they are those that beat the player's best.
    pub fn new(quest: &Quest) -> Self {
        let round = quest.round();
        let left = round.heap.spell(&round.unused);
        let was_open = !quest.is_level_complete() && COMMON.made_from(&left).next().is_some();
        let made = COMMON.made_from(if was_open { &left } else { &round.heap.letters });
        let best = round.words.iter().map(|word| words::points(word)).max();
        let to_beat = best.filter(|_| round.unused.is_empty()).unwrap_or(0);
        let is_missed = |&word: &&str| {
            words::points(word) > to_beat && !round.words.iter().any(|own| own == word)
        };
        let mut missed: Vec<&str> = Vec::new();
        for word in words::best_first(made.filter(is_missed)) {
            if !missed.iter().any(|other| other.starts_with(&word[..STEM.min(word.len())])) {
                missed.push(word);
            }
            if missed.len() == MISSED {
                break;
            }
        }
        Self { missed }
    }

    /// The end of a level, in place of the heap.
    pub fn draw_level(&self, frame: &mut Frame, layout: &Layout, quest: &Quest) {
        let (theme, round) = (frame.theme, quest.round());
        let cheer = if round.unused.is_empty() { "perfect" } else { "bravo" };
        let margin = u16::from(layout.paper.height > 16);
        let above = ui::rows(layout.paper, 0, layout.paper.height - 2 - 2 * margin);
        let ledge = ui::rows(layout.paper, above.height, layout.paper.height);
        let width = i32::from(above.width);
        let size = tile::largest(|size| {
            size.columns() * cheer.len() as i32 <= width
                && stature(size) / 2 + 3 <= above.height.into()
        });
        let rows = stature(size) as u16 / 2 + 1;
        let area = ui::centered(above, above.width, rows + 2 + margin);
        let foot = (i32::from(area.x) + width / 2, i32::from(area.y + rows) * 2);
        scenery::ledge(frame, ledge);
        let place = |index| Pose::in_row(foot, width, size, index, cheer.len());
        frame
            .within(layout.paper, |frame| art::drop_in(frame, cheer, place, ON_PAPER, quest.since));
        if round.unused.is_empty() {
            celebrate(frame, layout, quest);
        }
        let verdict = match round.unused.len() {
            0 => "every block used!".into(),
            left => text::counted(left, "block left over", "blocks left over"),
        };
        let tally = format!(" · {} points · {verdict}", round.score());
        let headline = [("Level complete", theme.ink.bold()), (&tally, theme.ink.into())];
        frame.center_spans(ui::row(area, rows + 1), &headline);
        self.draw_lists(frame, ledge, round, theme.ink.mix(theme.paper, 0.3), theme.ink);
    }

    /// The game's part of the results screen.
    pub fn draw_results(&self, frame: &mut Frame, area: Rect, quest: &Quest) {
        let theme = frame.theme;
        let rounds = quest.rounds();
        let area = ui::centered(area, area.width, rounds.len() as u16 + 5);
        card(frame, area, theme.surface);
        let inner = ui::inset(area, 2, 1);
        for (index, round) in rounds.iter().enumerate() {
            let line = ui::row(inner, index as u16);
            let words: Vec<String> = round.words.iter().map(|word| shown(word)).collect();
            let words = if words.is_empty() { "no words".into() } else { words.join(" ") };
            let name = format!("{:<10}", text::capitalized(round.level.name));
            frame.spans(line, 0, &[(&name, theme.muted.into()), (&words, theme.text.into())]);
            let (mark, color) =
                if round.unused.is_empty() { ("perfect ", theme.good) } else { ("", theme.accent) };
            frame.right(line, &format!("{mark}{:>2}", round.score()), color.bold());
        }
        let lists = ui::rows(inner, rounds.len() as u16 + 1, 2);
        self.draw_lists(frame, lists, quest.round(), theme.muted, theme.text);
    }

    /// Two rows, with as many of the missed words as fit.
    fn draw_lists(&self, frame: &mut Frame, area: Rect, round: &Round, label: Rgb, color: Rgb) {
        const LABELS: [&str; 2] = ["A full clearance   ", "Best words missed  "];
        let clearance: Vec<String> = round.heap.clearance.iter().map(|word| shown(word)).collect();
        let mut missed: Vec<String> = self
            .missed
            .iter()
            .map(|word| format!("{} {}", shown(word), words::points(word)))
            .collect();
        let room = area.width - text::width(LABELS[0]);
        while text::width(&missed.join(" · ")) > room {
            missed.pop();
        }
        let none = if round.unused.is_empty() { "none better than yours" } else { "none" };
        let was_found = round.heap.clearance.iter().all(|word| round.words.contains(word))
            && round.unused.is_empty();
        let lists = [
            if was_found { "the one you found".into() } else { clearance.join(" ") },
            if missed.is_empty() { none.into() } else { missed.join(" · ") },
        ];
        let width = text::width(LABELS[0]) + text::width(&lists[0]).max(text::width(&lists[1]));
        let area = ui::centered(area, width, 2);
        for (index, (name, list)) in LABELS.iter().zip(&lists).enumerate() {
            frame.spans(
                ui::row(area, index as u16),
                0,
                &[(name, label.into()), (list, color.bold())],
            );
        }
    }
}

/// Every block was used: the level's best word comes back to the board, under confetti.
fn celebrate(frame: &mut Frame, layout: &Layout, quest: &Quest) {
    let own = quest.round().words.iter().map(String::as_str);
    if let Some(best) = words::best_first(own.filter(|word| !BLOCKED.contains(word))).first() {
        let place = |index| layout.table.pose(index, best.len());
        frame.within(layout.night, |frame| {
            art::drop_in(frame, best, place, ON_BOARD, quest.since + 600);
        });
    }
    effects::confetti(frame, layout.paper.union(layout.night), quest.since, 1500);
}
