//! The words around the blocks: the heap's letters, the words found, the caption and its buttons.

use super::{
    controls::{CLEAR, SHUFFLE},
    dictionary::{ACCEPTED, Remaining, SHORTEST_WORD},
    rules::{Phase, Quest, Round},
    scenery,
    words::{self, shown},
};
use crate::games::jumble::blocks::BlockAt;
use crate::ui::{self, Frame, Key, Rect, Rgb, Target, Theme, text, widgets::button};

const BUTTON: u16 = 11;
const TAB_TAKES: &str = "Tab takes the marked block";

/// The answer to the player's last input. It stays until the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    Scored,
    Refused,
    NoSuchBlock(char),
    EmptyBoard,
    /// A letter outside A to Z was typed.
    Layout,
}

/// `Letters A B B ...`; a click on one takes its block.
pub fn letters(frame: &mut Frame, area: Rect, round: &Round) {
    let theme = frame.theme;
    let mut blocks: Vec<usize> =
        (0..round.level.blocks).filter(|&block| round.is_in_heap(block)).collect();
    blocks.sort_by_key(|&block| round.heap.letter(block));
    let listed: String = blocks.iter().flat_map(|&block| [' ', round.heap.letter(block)]).collect();
    // Placed for the whole heap, so that the line stays put as it shortens.
    let line = ui::centered(area, 7 + 2 * round.level.blocks as u16, 1);
    scenery::ledge(frame, area);
    let label = theme.ink.mix(theme.paper, 0.25);
    frame.spans(
        line,
        0,
        &[("Letters", label.into()), (&listed.to_ascii_uppercase(), theme.ink.bold())],
    );
    for (index, &block) in blocks.iter().enumerate() {
        let place = Rect { x: line.x + 8 + 2 * index as u16, width: 1, ..line };
        frame.clickable(place, Target::new(BlockAt(block)));
    }
}

/// This level's words so far, on the board's edge.
pub fn found(frame: &mut Frame, edge: Rect, round: &Round) {
    let words: Vec<String> = round.words.iter().map(|word| shown(word)).collect();
    if !words.is_empty() {
        let theme = frame.theme;
        frame.center(edge, &format!(" {} ", words.join(" · ")), theme.paper.mix(theme.wood, 0.15));
    }
}

pub fn draw(
    frame: &mut Frame,
    area: Rect,
    quest: &Quest,
    notice: Option<Notice>,
    choosing: bool,
    watching: bool,
) {
    let theme = frame.theme;
    let (line, color) = caption(quest, notice, choosing, theme);
    if quest.phase == Phase::Between && !watching {
        let place = ui::centered(area, 20, area.height);
        return button(frame, place, "Next level", Some(theme.yellow), Key::Enter);
    }
    frame.center(area, &line, if color == theme.grey { color.into() } else { color.bold() });
    if quest.phase != Phase::Playing || watching {
        return;
    }
    let (round, word) = (quest.round(), quest.word());
    let left = Rect { width: BUTTON, ..area };
    let right = Rect { x: area.right() - BUTTON, ..left };
    let (label, key) = if word.is_empty() { ("Shuffle", SHUFFLE) } else { ("Clear", CLEAR) };
    button(frame, left, label, None, key);
    if word.is_empty() && round.remaining == Remaining::Rare {
        button(frame, right, "Finish", Some(theme.yellow), Key::Enter);
    } else {
        button(frame, right, "Submit", ACCEPTED.contains(&word).then_some(theme.green), Key::Enter);
    }
}

/// One line of up to 54 columns, in a colour that reads on the night in every theme.
fn caption(quest: &Quest, notice: Option<Notice>, choosing: bool, theme: &Theme) -> (String, Rgb) {
    let (round, word) = (quest.round(), quest.word());
    let worth = |word: &str| text::counted(words::points(word) as usize, "point", "points");
    let say = |line: &str, color| (line.to_owned(), color);
    match (quest.phase, notice, round.words.last()) {
        (Phase::Between, ..) => say("", theme.grey),
        (Phase::Won, ..) => say("The quest is won!", theme.green),
        (Phase::OutOfTime, ..) => say("The clock has run out", theme.red),
        (Phase::GivenUp, ..) => say("You gave up the quest", theme.red),
        (_, Some(Notice::Layout), _) => {
            say("Only A to Z: switch layout, or use arrows or the mouse", theme.yellow)
        }
        (_, Some(Notice::NoSuchBlock(letter)), _) => {
            (format!("There is no {} in the heap", letter.to_ascii_uppercase()), theme.yellow)
        }
        (_, Some(Notice::EmptyBoard), _) if choosing => say(TAB_TAKES, theme.yellow),
        (_, Some(Notice::EmptyBoard), _) => say("Put a word on the board first", theme.yellow),
        (_, Some(Notice::Refused), _) if word.len() < SHORTEST_WORD => {
            say("Too short: a word needs three blocks", theme.red)
        }
        (_, Some(Notice::Refused), _) => (format!("{} is not a word", shown(&word)), theme.red),
        _ if ACCEPTED.contains(&word) => {
            (format!("{} is a word: {}", shown(&word), worth(&word)), theme.green)
        }
        _ if word.is_empty() && round.remaining == Remaining::Rare => {
            say("Only rare words left: Enter ends the level", theme.yellow)
        }
        (_, Some(Notice::Scored), Some(last)) => {
            (format!("{} earns {}", shown(last), worth(last)), theme.green)
        }
        _ if choosing => say(TAB_TAKES, theme.grey),
        _ if word.is_empty() => say("Type or click the blocks to spell a word", theme.grey),
        _ => (shown(&word), theme.paper),
    }
}
