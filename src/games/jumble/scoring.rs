//! What words, time and heaps are worth under each set of rules.

use super::{
    language::{Alphabet, length},
    level::Level,
};
use crate::engine::Millis;

/// What an Arcade word adds to the clock for each letter after its second.
const TIME_FOR_A_LETTER: Millis = 3000;
/// Bonuses are percentages of what a heap's words paid, so that hurrying through short words
/// earns little of them.
pub const CLEAR_PERCENT: u32 = 25;
pub const TIME_FOR_A_PERCENT: Millis = 4000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum RuleSet {
    Classic,
    Arcade,
}

impl RuleSet {
    pub fn starting_time(self, level: &Level) -> Millis {
        match self {
            Self::Classic => level.word_time,
            Self::Arcade => level.heap_time,
        }
    }

    pub fn time_for(self, word: &str, level: &Level) -> Millis {
        match self {
            Self::Classic => level.word_time,
            Self::Arcade => Millis::from(self.multiplier(length(word))) * TIME_FOR_A_LETTER,
        }
    }

    pub fn multiplier(self, length: usize) -> u32 {
        match self {
            Self::Classic => 1,
            Self::Arcade => length.saturating_sub(2) as u32,
        }
    }

    pub fn pay(self, word: &str, gold: bool, alphabet: &Alphabet) -> Pay {
        Pay { points: alphabet.word_points(word), multiplier: self.multiplier(length(word)), gold }
    }

    /// The scores that earn each star, on heaps whose letters are worth `points` in all.
    pub fn pars(self, points: u32) -> [u32; 3] {
        let percents = match self {
            Self::Classic => [25, 65, 90],
            Self::Arcade => [100, 350, 700],
        };
        percents.map(|percent| (points * percent).div_ceil(100))
    }
}

/// What a word pays, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pay {
    pub points: u32,
    pub multiplier: u32,
    pub gold: bool,
}

impl Pay {
    pub fn total(self) -> u32 {
        self.points * self.multiplier * (1 + u32::from(self.gold))
    }
}

/// What the end of an Arcade heap adds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bonus {
    pub clear: u32,
    pub time: u32,
}

impl Bonus {
    pub fn on(paid: u32, cleared: bool, time_left: Millis) -> Self {
        Self {
            clear: if cleared { paid * CLEAR_PERCENT / 100 } else { 0 },
            time: paid * (time_left / TIME_FOR_A_PERCENT) as u32 / 100,
        }
    }
}
