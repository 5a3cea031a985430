//! The words around the blocks: the heap's letters, the caption and its buttons.

use super::{
    areas::Areas,
    board::Item,
    controls::{CLEAR, Controls, END, SHUFFLE},
    dictionary::{self, ACCEPTED, Remaining, SHORTEST_WORD},
    rules::{Phase, Quest},
    scenery,
    stage::Stage,
    words::{self, shown},
};
use crate::{
    engine::{Millis, Rules},
    ui::{self, Key, Painter, Rect, Rgb, Span, Target, Theme, text, widgets::button},
};

const TAB_TAKES: &str = "Tab takes the marked block";

/// The answer to the player's last input. It stays until the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    Scored,
    Refused,
    TakenBack,
    EmptyBoard,
    NoHint,
    NoWordToTakeBack,
    TooLateToTakeBack,
    /// A letter outside A to Z was typed.
    Layout,
}

/// `Letters A B B ...`; a click on one takes its block.
pub fn letters(painter: &mut Painter, area: Rect, stage: &Stage) {
    let theme = painter.theme;
    let mut blocks: Vec<usize> =
        (0..stage.level.blocks).filter(|&block| stage.is_in_heap(block)).collect();
    blocks.sort_by_key(|&block| stage.heap.letter(block));
    let listed: String = blocks.iter().flat_map(|&block| [' ', stage.heap.letter(block)]).collect();
    // Placed for the whole heap, so that the line stays put as it shortens.
    let line = ui::centered(area, 7 + 2 * stage.level.blocks as u16, 1);
    scenery::ledge(painter, area);
    let label = theme.ink.mix(theme.paper, 0.25);
    let listed = listed.to_ascii_uppercase();
    painter.spans(line, [Span::styled("Letters", label), Span::styled(&listed, theme.ink.bold())]);
    for (index, &block) in blocks.iter().enumerate() {
        let place = Rect { x: line.x + 8 + 2 * index as u16, width: 1, ..line };
        if stage.heap.gold == Some(block) {
            painter.fill(place, theme.yellow.solid());
            painter.left(place, &listed[2 * index + 1..][..1], theme.ink.bold());
        }
        painter.clickable(place, Target::new(Item::Block(block)));
    }
}

pub struct Caption<'a> {
    pub quest: &'a Quest,
    pub controls: &'a Controls,
    pub notice: Option<Notice>,
}

impl Caption<'_> {
    pub fn draw(&self, painter: &mut Painter, areas: &Areas, watching: bool) {
        let (theme, quest) = (painter.theme, self.quest);
        let [left, middle, right] = areas.controls;
        if quest.phase == Phase::Between && !watching {
            let place = ui::centered(middle, 20, middle.height);
            painter.focus(place);
            let mut label = "Next level".to_owned();
            if let Some(wait) = quest.deadline().map(|at| at.saturating_sub(painter.now)) {
                painter.follow_countdown(wait);
                label = format!("{label} in {}", wait.div_ceil(1000));
            }
            return button(painter, place, &label, Some(theme.yellow), Key::Enter);
        }
        let (line, color) = self.line(theme, painter.now);
        // Red is too dark for words on the light theme's night.
        let color = if color == theme.red { color.lit(0.15) } else { color };
        painter.center(
            middle,
            &line,
            if color == theme.grey { color.into() } else { color.bold() },
        );
        if quest.phase != Phase::Playing || watching {
            return;
        }
        let is_bare = self.controls.is_bare(quest.stage());
        let (label, key) = if is_bare { ("Shuffle", SHUFFLE) } else { ("Clear", CLEAR) };
        button(painter, left, label, None, key);
        let (label, lit, key) = if self.controls.is_ending {
            ("End it", Some(theme.yellow), Key::Enter)
        } else if !is_bare {
            ("Submit", self.is_playable().then_some(theme.green), Key::Enter)
        } else if quest.stage().remaining == Remaining::Rare {
            ("Finish", Some(theme.yellow), Key::Enter)
        } else {
            ("End level", quest.is_urgent(painter.now).then_some(theme.yellow), END)
        };
        button(painter, right, label, lit, key);
    }

    fn is_playable(&self) -> bool {
        self.controls.strays.last().is_none() && ACCEPTED.contains(&self.quest.word())
    }

    /// One line of up to 54 columns, in a colour that reads on the night in every theme.
    fn line(&self, theme: &Theme, now: Millis) -> (String, Rgb) {
        let (quest, choosing) = (self.quest, self.controls.cursor.is_some());
        let (stage, word) = (quest.stage(), quest.word());
        let say = |line: &str, color| (line.to_owned(), color);
        let warn = |line: &str| say(line, theme.yellow);
        match (quest.phase, self.notice) {
            (Phase::Between, _) => say("", theme.grey),
            (Phase::Won, _) => say("The quest is won!", theme.green),
            (Phase::Finished, _) => warn("The quest is over"),
            (Phase::OutOfTime, _) => say("The clock has run out", theme.red),
            (Phase::GivenUp, _) => say("You gave up the quest", theme.red),
            _ if self.controls.is_ending => {
                warn("End the level and keep your score? Enter says yes")
            }
            (_, Some(Notice::Layout)) => {
                warn("Only A to Z: switch layout, or use arrows or the mouse")
            }
            _ if let Some(letter) = self.controls.strays.last() => {
                let letter = letter.to_ascii_uppercase();
                (format!("There is no {letter} in the heap: Backspace mends the word"), theme.red)
            }
            (_, Some(Notice::EmptyBoard)) if choosing => warn(TAB_TAKES),
            (_, Some(Notice::EmptyBoard)) => warn("Put a word on the board first"),
            (_, Some(Notice::NoHint)) => warn("There is no hint to give"),
            (_, Some(Notice::NoWordToTakeBack)) => warn("There is no word to take back"),
            (_, Some(Notice::TooLateToTakeBack)) => warn("Too little time is left to take it back"),
            (_, Some(Notice::TakenBack)) => warn("Taken back, with its points and its time"),
            (_, Some(Notice::Refused)) if word.len() < SHORTEST_WORD => {
                say("Too short: a word needs three blocks", theme.red)
            }
            (_, Some(Notice::Refused)) => (format!("{} is not a word", shown(&word)), theme.red),
            _ if self.is_playable() => (preview(quest), theme.green),
            _ if !word.is_empty() && !choosing => (shown(&word), theme.paper),
            _ if word.is_empty() && stage.remaining == Remaining::Rare => {
                warn("Only rare words left: Enter ends the level")
            }
            _ if word.is_empty() && quest.is_urgent(now) => {
                warn("Stuck? End the level, or the clock ends the quest")
            }
            (_, Some(Notice::Scored)) if let Some(last) = stage.played.last() => {
                let pay = words::worth(last.pay.total());
                (format!("{} earns {pay}", shown(&last.word)), theme.green)
            }
            _ if choosing => say(TAB_TAKES, theme.grey),
            _ => say("Type or click the blocks to spell a word", theme.grey),
        }
    }
}

/// What the board's word would bring. In Arcade a word that ends the level cannot be taken back,
/// so that is said first.
fn preview(quest: &Quest) -> String {
    let (stage, word) = (quest.stage(), quest.word());
    let pay = words::worth(stage.pay(&stage.board).total());
    if !stage.is_arcade() {
        return format!("{} is a word: {pay}", shown(&word));
    }
    let rest = quest.heap_letters();
    let then = match dictionary::remaining(&rest) {
        _ if rest.is_empty() => "clears the heap".into(),
        Remaining::Nothing => "ends the level".into(),
        _ => format!("adds {} s", stage.rule_set.time_for(&word, stage.level) / 1000),
    };
    let line = format!("{} pays {pay} and {then}", shown(&word));
    if text::width(&line) <= 54 { line } else { format!("It pays {pay} and {then}") }
}
