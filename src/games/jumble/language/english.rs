//! The language that is built into the binary. Nothing in it is parsed or indexed at launch.

use super::{Alphabet, Average, WordList};

pub static ACCEPTED: WordList = WordList::built_in(include_str!("../../../../dict/accepted.txt"));
pub static COMMON: WordList = WordList::built_in(include_str!("../../../../dict/common.txt"));
pub static BLOCKED: WordList = WordList::built_in(include_str!("../../../../dict/blocklist.txt"));

/// Seeds depend on these figures, so they can never change.
pub const AVERAGE: Average = Average { vowels: 39, points: 175 };

const POINTS: [(&str, u32); 7] =
    [("aeilnorstu", 1), ("dg", 2), ("bcmp", 3), ("fhvwy", 4), ("k", 5), ("jx", 8), ("qz", 10)];

pub fn alphabet() -> Alphabet {
    let groups = POINTS.into_iter();
    groups.flat_map(|(letters, points)| letters.chars().map(move |one| (one, points))).collect()
}
