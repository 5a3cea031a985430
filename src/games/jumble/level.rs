//! The three levels of the quest.

use crate::engine::{Millis, Track};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Difficulty {
    Easy,
    Moderate,
    Hard,
}

impl Difficulty {
    pub fn level(self) -> &'static Level {
        &LEVELS[self as usize]
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Level {
    /// From 1.
    pub number: usize,
    pub difficulty: Difficulty,
    pub blocks: usize,
    /// The time for a word in Classic.
    pub word_time: Millis,
    /// The time that the heap starts with in Arcade.
    pub heap_time: Millis,
    pub music: Track,
}

pub static LEVELS: [Level; 3] = [
    Level {
        number: 1,
        difficulty: Difficulty::Easy,
        blocks: 8,
        word_time: 120_000,
        heap_time: 60_000,
        music: Track::Light,
    },
    Level {
        number: 2,
        difficulty: Difficulty::Moderate,
        blocks: 24,
        word_time: 60_000,
        heap_time: 90_000,
        music: Track::Moderate,
    },
    Level {
        number: 3,
        difficulty: Difficulty::Hard,
        blocks: 36,
        word_time: 30_000,
        heap_time: 100_000,
        music: Track::Fast,
    },
];
