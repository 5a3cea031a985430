//! The three levels of the quest.

use crate::engine::{Millis, Options, Track};

#[derive(Debug, PartialEq, Eq)]
pub struct Level {
    /// From 1.
    pub number: usize,
    pub name: &'static str,
    pub blocks: usize,
    /// The time for a word.
    pub limit: Millis,
    pub music: Track,
}

pub const NAMES: &[&str] = &["easy", "moderate", "hard"];

pub static LEVELS: [Level; 3] = [
    Level { number: 1, name: NAMES[0], blocks: 8, limit: 120_000, music: Track::Light },
    Level { number: 2, name: NAMES[1], blocks: 24, limit: 60_000, music: Track::Moderate },
    Level { number: 3, name: NAMES[2], blocks: 36, limit: 30_000, music: Track::Fast },
];

/// The levels of a quest with these options: the chosen one and those after it.
pub fn quest(options: &Options) -> &'static [Level] {
    let first = NAMES.iter().position(|name| options.get("level") == Some(name));
    &LEVELS[first.unwrap_or(LEVELS.len())..]
}
