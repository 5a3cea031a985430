//! What the player chooses before a game.

use strum::VariantNames;

use super::rule_set::{self, RuleSet};
use crate::{
    engine::{GameOptions, Kind, Millis, OptionError, OptionSpec, Options, Scope},
    game::flags::{self, ARCADE},
};

const LEVEL: OptionSpec =
    OptionSpec::new("level", Kind::Choice(Level::VARIANTS), "How fast the pattern plays")
        .or("easy")
        .within(Scope::NotDaily);

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The time that a shape takes in a pattern of one.
    pub const fn first_beat(self) -> Millis {
        [1000, 750, 500][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShiftMode {
    Classic,
    Arcade,
    /// The Arcade game that is the same for everyone on a date.
    Daily,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShiftOptions {
    pub mode: ShiftMode,
    pub level: Level,
}

impl ShiftOptions {
    /// A game on `level`, in the mode whose flag is among `text`.
    pub fn on(level: Level, text: &Options) -> Self {
        let mode = if text.is_on(ARCADE.name) { ShiftMode::Arcade } else { ShiftMode::Classic };
        Self { mode, level }
    }

    pub fn rule_set(self) -> &'static RuleSet {
        match self.mode {
            ShiftMode::Classic => &rule_set::CLASSIC,
            ShiftMode::Arcade | ShiftMode::Daily => &rule_set::ARCADE,
        }
    }
}

impl GameOptions for ShiftOptions {
    const SPECS: &[OptionSpec] = &[LEVEL, ARCADE];

    fn read(text: &Options) -> Result<Self, OptionError> {
        if flags::wants_daily(text) {
            return Ok(Self { mode: ShiftMode::Daily, level: Level::Medium });
        }
        Ok(Self::on(LEVEL.read(text)?, text))
    }

    fn write(&self) -> Options {
        let level = Options::default().with(LEVEL.name, self.level.to_string());
        match self.mode {
            ShiftMode::Classic => level,
            ShiftMode::Arcade => level.with(ARCADE.name, "true"),
            ShiftMode::Daily => Options::default().with(ARCADE.name, "true"),
        }
    }

    fn board(&self) -> String {
        match self.mode {
            ShiftMode::Classic => self.level.to_string(),
            ShiftMode::Arcade => format!("arcade {}", self.level),
            ShiftMode::Daily => "daily".into(),
        }
    }

    fn daily(&self) -> Option<u64> {
        (self.mode == ShiftMode::Daily).then_some(2 << 32)
    }

    fn race() -> Self {
        Self { mode: ShiftMode::Classic, level: Level::Medium }
    }

    fn again(&self) -> Option<Self> {
        (self.mode == ShiftMode::Daily).then_some(Self { mode: ShiftMode::Arcade, ..*self })
    }
}
