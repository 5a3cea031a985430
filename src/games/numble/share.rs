//! A finished game as text that gives no digit away.

use super::{
    coach::Knowledge,
    code::Try,
    feats::WORKED_OUT,
    rules::{Numble, Seat},
};
use crate::{
    engine::{Setup, clock, counted},
    game::Card,
};

/// A win with this many secrets still possible is worth telling.
const LONG_SHOT: usize = 5;

/// The card has no strip of grades, since a friend would read their colours as Numble's tiles.
pub fn card(rules: &Numble) -> Card {
    let seat = &rules.seats[rules.winner().unwrap_or(0)];
    let clues = seat.tries.iter().filter(|tried| !tried.is_right());
    let knowledge =
        clues.fold(Knowledge::new(rules.options.length), |known, &tried| known.after(tried));
    let possible = knowledge.possible.len();
    let boast = match rules.winner() {
        None if seat.tries.is_empty() => "no guess made".into(),
        None => format!("lost, down to {}", counted(possible, "secret", "secrets")),
        Some(winner) if rules.is_duel() => format!("player {} won", winner + 1),
        Some(_) if possible >= LONG_SHOT => format!("a 1-in-{possible} shot"),
        Some(_) if seat.tries.len() >= WORKED_OUT && seat.is_flawless() => "pure logic".into(),
        Some(_) => format!("cracked in {}", counted(seat.tries.len(), "try", "tries")),
    };
    Card { boast, ..Card::default() }
}

pub fn text(rules: &Numble, setup: &Setup, ascii: bool) -> String {
    let which =
        setup.daily.map_or_else(|| rules.options.format.to_string(), |date| date.to_string());
    let strict = if rules.options.strict { ", strict" } else { "" };
    let tries: Vec<String> = rules.seats.iter().map(tries_used).collect();
    let mut lines = vec![format!(
        "Numble {which} ({} digits{strict}) {} in {}",
        rules.options.length,
        tries.join(" against "),
        clock(rules.elapsed(0))
    )];
    // A missing try is not spaces, which a chat window would close up.
    let blank = format!("{} - - -", if ascii { "-" } else { "⬛" }.repeat(rules.options.length));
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
