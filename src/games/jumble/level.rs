//! The three levels of the quest.

use crate::engine::Track;

/// How many blocks the heap of each level has.
pub const HEAP_SIZES: [usize; 3] = [8, 24, 36];

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    Easy,
    Moderate,
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Moderate, Self::Hard];

    /// Counted from 1.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    pub fn blocks(self) -> usize {
        HEAP_SIZES[self as usize]
    }

    pub fn music(self) -> Track {
        [Track::Light, Track::Moderate, Track::Fast][self as usize]
    }
}
