//! What Arcade adds under the board: the hint, the sum that a word makes, and taking one back.

use super::{
    areas::Areas,
    controls::{HINT, TAKE_BACK},
    dictionary::SHORTEST_WORD,
    review,
    rules::{Phase, Quest},
    stage::{Clue, Stage},
};
use crate::ui::Painter;

/// `hint_price` is `None` when there is no hint to give.
pub fn draw(painter: &mut Painter, areas: &Areas, quest: &Quest, hint_price: Option<u32>) {
    let (theme, stage) = (painter.theme, quest.stage());
    let [left, middle, right] = areas.extras;
    if quest.is_level_complete() {
        let line = left.union(right);
        return painter.center(line, &review::sums(stage).join(" · "), theme.yellow.bold());
    }
    if quest.phase != Phase::Playing {
        return;
    }
    let (sum, clue) = (sum(stage), stage.clue.as_ref().map(blanks));
    let gold = stage.gold().map(|gold| stage.heap.letter(gold).to_ascii_uppercase());
    let line = match (clue, sum, gold) {
        (Some(clue), Some(sum), _) => format!("{clue}   {sum}"),
        (Some(clue), None, _) => format!("Hint {clue}"),
        (None, Some(sum), _) => sum,
        (None, None, Some(gold)) => format!("★ Gold {gold} doubles its word"),
        (None, None, None) => String::new(),
    };
    painter.center(middle, &line, theme.yellow.bold());
    if let Some(price) = hint_price {
        painter.left(left, &format!("[{HINT}] Hint -{price}"), theme.paper);
        painter.clickable(left, HINT);
    }
    if quest.end_without_last_word(painter.now).is_some() {
        painter.right(right, &format!("[{TAKE_BACK}] Take back"), theme.paper);
        painter.clickable(right, TAKE_BACK);
    }
}

/// `R E _ _ _`.
fn blanks(clue: &Clue) -> String {
    let place = |(index, letter): (usize, char)| {
        if index < clue.shown { letter.to_ascii_uppercase().to_string() } else { "_".into() }
    };
    clue.word.char_indices().map(place).collect::<Vec<_>>().join(" ")
}

/// How the board's pay is made up, word or not, so that each block shows what it adds.
fn sum(stage: &Stage) -> Option<String> {
    let pay = stage.pay(&stage.board);
    let gold = if pay.gold { " × 2 gold" } else { "" };
    (stage.board.len() >= SHORTEST_WORD)
        .then(|| format!("{} × {}{gold} = {}", pay.points, pay.multiplier, pay.total()))
}
