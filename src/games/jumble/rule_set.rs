//! The two sets of rules for a quest. The rules and the screens read these values, and never ask
//! which set they were given.

use super::{
    language::{Alphabet, length},
    level::Level,
};
use crate::{engine::Millis, game::flags};

#[derive(Debug, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "each is a rule that is on or off by itself")]
pub struct RuleSet {
    /// What sets it apart, for the home screen.
    pub about: &'static str,
    /// The switch that asks for it, which also begins the keys of its scoreboards.
    pub flag: Option<&'static str>,
    /// Level 1 is dealt from the seed's stream after this one, so each set has heaps of its own.
    pub streams_after: u64,
    /// The time that each level starts with.
    pub starting_times: [Millis; 3],
    pub word_time: WordTime,
    pub may_be_untimed: bool,
    /// Whether a word's points are multiplied by its length less two.
    pub pays_for_length: bool,
    /// Whether each heap holds a word of eight letters.
    pub deals_a_long_word: bool,
    /// Whether each heap has a block that doubles its word.
    pub has_gold: bool,
    pub sells_hints: bool,
    pub allows_taking_back: bool,
    pub bonus_rates: Option<BonusRates>,
    /// The score for each star, as a percentage of the points of the heaps' letters.
    pub star_percents: [u32; 3],
}

/// What a word adds to the clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WordTime {
    StartingTime,
    /// This much for each letter after its second.
    ForEachLetter(Millis),
}

/// Bonuses are percentages of what a heap's words paid, so that hurrying through short words earns
/// little of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BonusRates {
    pub percent_for_clearing: u32,
    pub time_for_a_percent: Millis,
}

pub static CLASSIC: RuleSet = RuleSet {
    about: "A word scores its letters' points. Time that you save carries on.",
    flag: None,
    streams_after: 0,
    starting_times: [120_000, 60_000, 30_000],
    word_time: WordTime::StartingTime,
    may_be_untimed: true,
    pays_for_length: false,
    deals_a_long_word: false,
    has_gold: false,
    sells_hints: false,
    allows_taking_back: false,
    bonus_rates: None,
    star_percents: [25, 65, 90],
};

pub const ARCADE_BONUS_RATES: BonusRates =
    BonusRates { percent_for_clearing: 25, time_for_a_percent: 4000 };

pub static ARCADE: RuleSet = RuleSet {
    about: "Long words pay far more, and a gold block doubles its word.",
    flag: Some(flags::ARCADE.name),
    streams_after: 100,
    starting_times: [60_000, 90_000, 100_000],
    word_time: WordTime::ForEachLetter(3000),
    may_be_untimed: false,
    pays_for_length: true,
    deals_a_long_word: true,
    has_gold: true,
    sells_hints: true,
    allows_taking_back: true,
    bonus_rates: Some(ARCADE_BONUS_RATES),
    star_percents: [100, 350, 700],
};

impl RuleSet {
    pub fn starting_time(&self, level: Level) -> Millis {
        self.starting_times[level as usize]
    }

    pub fn time_for(&self, word: &str, level: Level) -> Millis {
        match self.word_time {
            WordTime::StartingTime => self.starting_time(level),
            WordTime::ForEachLetter(time) => length(word).saturating_sub(2) as Millis * time,
        }
    }

    pub fn pay(&self, word: &str, gold: bool, alphabet: &Alphabet) -> Pay {
        let multiplier = if self.pays_for_length { length(word).saturating_sub(2) } else { 1 };
        Pay { points: alphabet.word_points(word), multiplier: multiplier as u32, gold }
    }

    /// What the end of a heap adds to the score that its words `paid`.
    pub fn bonus(&self, paid: u32, is_cleared: bool, time_left: Millis) -> Bonus {
        self.bonus_rates.map_or_else(Bonus::default, |rates| Bonus {
            clear: if is_cleared { paid * rates.percent_for_clearing / 100 } else { 0 },
            time: paid * (time_left / rates.time_for_a_percent) as u32 / 100,
        })
    }

    /// The scores that earn each star, on heaps whose letters are worth `points` in all.
    pub fn pars(&self, points: u32) -> [u32; 3] {
        self.star_percents.map(|percent| (points * percent).div_ceil(100))
    }

    /// Whether a word's pay has parts to show, or there is a hint or a word to take back.
    pub fn has_extras(&self) -> bool {
        self.pays_for_length || self.has_gold || self.sells_hints || self.allows_taking_back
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

/// What the end of a heap added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bonus {
    pub clear: u32,
    pub time: u32,
}
