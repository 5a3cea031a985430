//! A finished game as text that gives no digit away.

use super::{
    code::Try,
    plan::Round,
    rules::{Numble, Seat},
};
use crate::engine::{Setup, clock};

pub fn text(rules: &Numble, setup: &Setup, ascii: bool) -> String {
    let which = setup
        .daily
        .map_or_else(|| Round::of(&setup.options).name().into(), |date| date.to_string());
    let tries: Vec<String> = rules.seats.iter().map(tries_used).collect();
    let mut lines = vec![format!(
        "Numble {which} ({} digits) {} in {}",
        rules.length,
        tries.join(" against "),
        clock(rules.elapsed(0))
    )];
    // Not spaces, which a chat window would close up.
    let blank = format!("{} - - -", if ascii { "-" } else { "⬛" }.repeat(rules.length));
    for index in 0..rules.seats.iter().map(|seat| seat.tries.len()).max().unwrap_or(0) {
        let side = |seat: &Seat| seat.tries.get(index).map_or(blank.clone(), |&t| row(t, ascii));
        let sides: Vec<String> = rules.seats.iter().map(side).collect();
        lines.push(sides.join(" | "));
    }
    lines.join("\n")
}

fn tries_used(seat: &Seat) -> String {
    let used = if seat.has_solved() { seat.tries.len().to_string() } else { "X".into() };
    format!("{used}/{}", seat.limit())
}

/// A tile for each digit, sorted by kind, then the same in figures for those who cannot tell the
/// colours apart.
fn row(tried: Try, ascii: bool) -> String {
    let kinds = if ascii { ["#", "+", "."] } else { ["🟩", "🟨", "⬜"] };
    let counts @ [correct, misplaced, wrong] = tried.counts();
    let tiles: String =
        kinds.iter().zip(counts).map(|(tile, count)| tile.repeat(count.into())).collect();
    format!("{tiles} {correct} {misplaced} {wrong}")
}
