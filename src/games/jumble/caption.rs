//! The caption under the board, which says what the player most needs to read now.

use super::{
    controls::{Controls, Notice},
    language::{Remaining, SHORTEST_WORD, capital},
    review::points_text,
    rules::{Phase, Quest},
    stage::Stage,
};
use crate::ui::{Painter, Rect, Rgb, text::fitting};

const TAB_TAKES: &str = "Tab takes the marked block";

pub fn draw(painter: &mut Painter, area: Rect, quest: &Quest, controls: &Controls) {
    let theme = painter.theme;
    let (line, color) = line(painter, area.width, quest, controls);
    // Red is too dark for words on the light theme's night.
    let color = if color == theme.red { color.lit(0.15) } else { color };
    painter.center(area, &line, if color == theme.grey { color.into() } else { color.bold() });
}

/// One line of up to `width` columns, in a colour that reads on the night in every theme.
fn line(painter: &Painter, width: u16, quest: &Quest, controls: &Controls) -> (String, Rgb) {
    let theme = painter.theme;
    let stage = quest.stage();
    let word = stage.language.shown(&quest.word());
    let is_choosing = controls.editor.cursor.is_some();
    let say = |line: &str, color| (line.to_owned(), color);
    let either = |long: &str, short: &str, color| (fitting(width, [long, short]), color);
    // The second part is left out where there is no room for it.
    let explain = |line: &str, more: &str, color| either(&format!("{line}{more}"), line, color);
    match (quest.phase, controls.notice.map(|(notice, _)| notice)) {
        (Phase::Between, _) => say("", theme.grey),
        (Phase::Won, _) => say("The quest is won!", theme.green),
        (Phase::Finished, _) => say("The quest is over", theme.yellow),
        (Phase::OutOfTime, _) => say("The clock has run out", theme.red),
        (Phase::GivenUp, _) => say("You gave up the quest", theme.red),
        (_, Some(Notice::ConfirmEnd)) => {
            explain("End the level and keep your score?", " Enter says yes", theme.yellow)
        }
        (_, Some(Notice::Layout)) => {
            let [first, last] = stage.language.alphabet.range();
            let line = format!("Only {first} to {last}: switch layout");
            explain(&line, ", or use arrows or the mouse", theme.yellow)
        }
        _ if let Some(&(_, letter)) = controls.editor.strays.last() => {
            let line = format!("There is no {} in the heap", capital(letter));
            explain(&line, ": Backspace mends the word", theme.red)
        }
        (_, Some(Notice::EmptyBoard)) if is_choosing => say(TAB_TAKES, theme.yellow),
        (_, Some(Notice::EmptyBoard)) => say("Put a word on the board first", theme.yellow),
        (_, Some(Notice::NoHint)) => say("There is no hint to give", theme.yellow),
        (_, Some(Notice::NoWordToTakeBack)) => say("There is no word to take back", theme.yellow),
        (_, Some(Notice::TooLateToTakeBack)) => either(
            "Too little time is left to take it back",
            "Too late to take it back",
            theme.yellow,
        ),
        (_, Some(Notice::TakenBack)) => {
            explain("Taken back", ", with its points and its time", theme.yellow)
        }
        (_, Some(Notice::Refused)) if stage.board.len() < SHORTEST_WORD => {
            say("Too short: a word needs three blocks", theme.red)
        }
        (_, Some(Notice::Refused)) => {
            either(&format!("{word} is not a word"), "That is not a word", theme.red)
        }
        _ if let Some(blocks) = stage.playable() => (preview(stage, &blocks, width), theme.green),
        _ if !word.is_empty() && !is_choosing => (word, theme.paper),
        _ if word.is_empty() && stage.remaining() == Remaining::Rare => {
            explain("Only rare words left", ": Enter ends the level", theme.yellow)
        }
        _ if word.is_empty() && quest.is_urgent(painter.now) => {
            explain("Stuck? End the level", ", or the clock ends the quest", theme.yellow)
        }
        (_, Some(Notice::Scored)) if let Some(last) = stage.played.last() => {
            let pay = points_text(last.pay.total());
            let line = format!("{} earns {pay}", stage.language.shown(&last.word));
            either(&line, &format!("That earns {pay}"), theme.green)
        }
        _ if is_choosing => say(TAB_TAKES, theme.grey),
        _ => either(
            "Type or click the blocks to spell a word",
            "Type or tap blocks to spell a word",
            theme.grey,
        ),
    }
}

/// What playing `blocks` would bring. A word that ends the level cannot be taken back, so where
/// others can be, that is said first.
fn preview(stage: &Stage, blocks: &[usize], width: u16) -> String {
    let word = stage.heap.spell(blocks);
    let shown = stage.language.shown(&word);
    let pay = points_text(stage.pay(blocks).total());
    if !stage.rule_set.allows_taking_back {
        return fitting(width, [&shown, "It"].map(|subject| format!("{subject} is a word: {pay}")));
    }
    let rest = stage.letters_after(blocks);
    let then = match stage.language.remaining(&rest) {
        _ if rest.is_empty() => "clears the heap".into(),
        Remaining::Nothing => "ends the level".into(),
        _ => format!("adds {} s", stage.rule_set.time_for(&word, stage.level) / 1000),
    };
    let subjects = [format!("{shown} pays "), "It pays ".into(), String::new()];
    fitting(width, subjects.map(|subject| format!("{subject}{pay} and {then}")))
}
