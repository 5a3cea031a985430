//! Numble's medals. A duel earns none, because either player may be the one whose history it is.

use super::{
    code::{LONGEST, SHORTEST},
    rules::{Numble, Seat},
};
use crate::game::Feat;

/// With fewer tries than this, a win owes more to luck than to logic or speed.
pub const WORKED_OUT: usize = 4;

/// 1 for a win by one player that passes `test`.
fn win(rules: &Numble, test: impl Fn(&Seat) -> bool) -> u32 {
    matches!(&rules.seats[..], [seat] if seat.has_solved() && test(seat)).into()
}

pub const FEATS: &[Feat<Numble>] = &[
    Feat::total("Codebreaker", "Solve a Numble", 1, |rules| win(rules, |_| true)),
    Feat::total("High five", "Solve 4 or 5 digits in five tries or fewer", 1, |rules| {
        win(rules, |seat| seat.secret.length() > SHORTEST && seat.tries.len() <= 5)
    }),
    Feat::total("Pure logic", "Win in 4+ tries that all fit the clues, 3 times", 3, |rules| {
        win(rules, |seat| seat.tries.len() >= WORKED_OUT && seat.is_flawless())
    }),
    Feat::total("Speed dial", "Solve 4 or 5 digits in 4+ tries and under 0:45", 1, |rules| {
        let is_quick = rules.options.length > SHORTEST && rules.elapsed(0) < 45_000;
        win(rules, |seat| is_quick && seat.tries.len() >= WORKED_OUT)
    }),
    Feat::total("Safecracker", "Solve 5 digits in six tries or fewer, 10 times", 10, |rules| {
        win(rules, |seat| seat.secret.length() == LONGEST && seat.tries.len() <= 6)
    }),
];
