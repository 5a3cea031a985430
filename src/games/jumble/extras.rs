//! The line that some rules add under the board: the hint, the sum that a word makes, and taking
//! one back.

use super::{
    controls::{HINT, TAKE_BACK},
    language::{SHORTEST_WORD, capital},
    review,
    rules::{Phase, Quest},
    stage::{Clue, Stage},
};
use crate::ui::{
    self,
    Constraint::{Fill, Length},
    Key, Painter, Rect, text,
};

/// From this width the two controls name their keys, and the middle of the line stays centred.
const ROOMY: u16 = 70;
const CONTROL_WIDTH: u16 = 14;

/// `hint_price` is `None` when there is no hint to give.
pub fn draw(painter: &mut Painter, area: Rect, quest: &Quest, hint_price: Option<u32>) {
    let theme = painter.theme;
    let stage = quest.stage();
    if quest.is_level_complete() && stage.rule_set.bonus_rates.is_some() {
        let sums = review::sums(stage);
        let short = sums.join(" ").replace(" bonus ", "").replace("hints ", "hints");
        let wordings = [sums.join(" · "), sums.join(" · ").replace(" bonus", ""), short];
        return painter.center(area, &text::fitting(area.width, wordings), theme.yellow.bold());
    }
    if quest.phase != Phase::Playing {
        return;
    }
    let is_roomy = area.width >= ROOMY;
    let label =
        |key: Key, does: &str| if is_roomy { format!("[{key}] {does}") } else { does.into() };
    let hint = hint_price.map(|price| label(HINT, &format!("Hint -{price}")));
    let take_back = quest.end_without_last_word(painter.now).map(|_| label(TAKE_BACK, "Take back"));
    let width = |label: &Option<String>| match label {
        _ if is_roomy => Length(CONTROL_WIDTH),
        Some(label) => Length(text::width(label)),
        None => Length(0),
    };
    let [left, middle, right] = ui::beside(area, [width(&hint), Fill(1), width(&take_back)]);
    let middle = ui::inset(middle, 1, 0);
    painter.center(middle, &middle_text(stage, middle.width), theme.yellow.bold());
    // Without its key, a control needs a colour to show that it can be pressed.
    let style = if is_roomy { theme.paper.into() } else { theme.text.on(theme.raised) };
    if let Some(hint) = hint {
        painter.left(left, &hint, style);
        painter.clickable(left, HINT);
    }
    if let Some(take_back) = take_back {
        painter.right(right, &take_back, style);
        painter.clickable(right, TAKE_BACK);
    }
}

/// The hint, the board's sum or the gold letter, as far as they fit in `width` columns.
fn middle_text(stage: &Stage, width: u16) -> String {
    let gold = stage.gold().map(|gold| capital(stage.heap.letter(gold)));
    match (stage.clue.as_ref().map(blanks), sum(stage), gold) {
        (Some(clue), sum, _) => {
            let long = sum.map_or(format!("Hint {clue}"), |sum| format!("{clue}   {sum}"));
            text::fitting(width, [long, clue.clone(), clue.replace(' ', "")])
        }
        (None, Some(sum), _) => {
            text::fitting(width, [sum.clone(), sum.replace(" gold", ""), String::new()])
        }
        (None, None, Some(gold)) => {
            let short = format!("★ Gold {gold} doubles");
            text::fitting(width, [format!("{short} its word"), short])
        }
        (None, None, None) => String::new(),
    }
}

/// `R E _ _ _`.
fn blanks(clue: &Clue) -> String {
    let place =
        |(index, letter)| String::from(if index < clue.shown { capital(letter) } else { '_' });
    clue.word.chars().enumerate().map(place).collect::<Vec<_>>().join(" ")
}

/// How the board's pay is made up, word or not, so that each block shows what it adds.
fn sum(stage: &Stage) -> Option<String> {
    let pay = stage.pay(&stage.playable().unwrap_or_else(|| stage.board.clone()));
    let gold = if pay.gold { " × 2 gold" } else { "" };
    (stage.board.len() >= SHORTEST_WORD)
        .then(|| format!("{} × {}{gold} = {}", pay.points, pay.multiplier, pay.total()))
}
