//! The nine floors: their targets, the rules that some have, and how each ascent is harder.

use serde::{Deserialize, Serialize};

use crate::games::jumble::language::capital;

pub const FLOORS: usize = 9;
pub const TARGETS: [u32; FLOORS] = [30, 70, 130, 250, 430, 700, 1100, 1700, 2700];
const WORDS: u32 = 4;
const SWAPS: u32 = 2;
const HAND: u32 = 10;

/// What a floor gives the player to work with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allowance {
    pub words: u32,
    pub swaps: u32,
    pub hand: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum FloorRule {
    LongWords,
    ShortWords,
    NewLengths,
    FreeVowels,
    FlatPoints,
    NoCommonest,
    ThreeWords,
    OneWord,
    NoSwaps,
    SmallHand,
    FreshHands,
    SleepingCharm,
}

impl FloorRule {
    /// The room's name.
    pub const fn name(self) -> &'static str {
        match self {
            Self::LongWords => "Library",
            Self::ShortWords => "Attic",
            Self::NewLengths => "Stairwell",
            Self::FreeVowels => "Cloister",
            Self::FlatPoints => "Mill",
            Self::NoCommonest => "Vault",
            Self::ThreeWords => "Belfry",
            Self::OneWord => "Drawbridge",
            Self::NoSwaps => "Dungeon",
            Self::SmallHand => "Turret",
            Self::FreshHands => "Balcony",
            Self::SleepingCharm => "Bedroom",
        }
    }

    /// Up to 34 characters.
    pub fn text(self, commonest: char) -> String {
        match self {
            Self::LongWords => "Words need five letters or more.",
            Self::ShortWords => "Words have six letters at most.",
            Self::NewLengths => "No two words of the same length.",
            Self::FreeVowels => "Vowels are worth nothing.",
            Self::FlatPoints => "Every block is worth 1.",
            Self::NoCommonest => return format!("The bag has no {}.", capital(commonest)),
            Self::ThreeWords => "One word fewer.",
            Self::OneWord => "One word only, and 3 more swaps.",
            Self::NoSwaps => "No swaps.",
            Self::SmallHand => "Your hand holds two blocks fewer.",
            Self::FreshHands => "Each word blows your hand away.",
            Self::SleepingCharm => "Your oldest charm sleeps.",
        }
        .into()
    }

    /// The target, as a percentage of a plain floor's. It keeps the rules about equally hard.
    const fn target_percent(self) -> u32 {
        match self {
            Self::OneWord | Self::SmallHand | Self::NoSwaps => 50,
            Self::SleepingCharm => 60,
            Self::FlatPoints | Self::NewLengths | Self::ShortWords => 80,
            Self::FreeVowels | Self::NoCommonest | Self::ThreeWords => 90,
            Self::LongWords | Self::FreshHands => 100,
        }
    }

    /// What is left of an allowance, charms included, under this rule.
    pub const fn limit(self, all: Allowance) -> Allowance {
        match self {
            Self::ThreeWords => Allowance { words: all.words - 1, ..all },
            Self::OneWord => Allowance { words: 1, swaps: all.swaps + 3, ..all },
            Self::NoSwaps => Allowance { swaps: 0, ..all },
            Self::SmallHand => Allowance { hand: all.hand - 2, ..all },
            _ => all,
        }
    }
}

/// How hard a run is, from 1. Each ascent keeps what the ones before it added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ascent(pub u32);

impl Ascent {
    pub const FIRST: Self = Self(1);
    pub const LAST: Self = Self(5);

    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (Self::FIRST.0..=Self::LAST.0).map(Self)
    }

    pub fn next(self) -> Option<Self> {
        (self < Self::LAST).then_some(Self(self.0 + 1))
    }

    /// What it adds to the one before.
    pub const fn text(self) -> &'static str {
        match self.0 {
            ..=1 => "Nine floors, and no clock",
            2 => "Targets are a quarter higher",
            3 => "One swap fewer",
            4 => "Floors 5 and 8 have rules too",
            _ => "Room for four charms only",
        }
    }

    pub fn target(self, floor: usize, rule: Option<FloorRule>) -> u32 {
        let percent = if self.0 >= 2 { 125 } else { 100 };
        let exact = TARGETS[floor - 1] * percent * rule.map_or(100, FloorRule::target_percent);
        // A round number is easier to aim at.
        let step = if exact < 1_000_000 { 5 } else { 10 };
        exact.div_ceil(10_000 * step) * step
    }

    pub const fn allowance(self) -> Allowance {
        Allowance { words: WORDS, swaps: if self.0 >= 3 { SWAPS - 1 } else { SWAPS }, hand: HAND }
    }

    /// The floors that have a rule, in the order in which a deal lists the rules.
    pub const fn ruled_floors(self) -> &'static [usize] {
        if self.0 >= 4 { &[3, 6, 9, 5, 8] } else { &[3, 6, 9] }
    }

    pub const fn charms(self) -> usize {
        if self.0 >= 5 { 4 } else { 5 }
    }
}
