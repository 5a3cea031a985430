//! The three levels of the quest.

use crate::engine::Track;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Difficulty {
    Easy,
    Moderate,
    Hard,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Level {
    /// Counted from 1.
    pub number: usize,
    pub difficulty: Difficulty,
    pub blocks: usize,
    pub music: Track,
}

pub static LEVELS: [Level; 3] = [
    Level { number: 1, difficulty: Difficulty::Easy, blocks: 8, music: Track::Light },
    Level { number: 2, difficulty: Difficulty::Moderate, blocks: 24, music: Track::Moderate },
    Level { number: 3, difficulty: Difficulty::Hard, blocks: 36, music: Track::Fast },
];
