//! What the player chooses before a game.

use strum::VariantNames;

use crate::{
    engine::{GameOptions, Kind, Millis, OptionSpec, Options, Scope},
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
pub enum Mode {
    Classic,
    Arcade,
    /// The Arcade game that is the same for everyone on a date.
    Daily,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShiftOptions {
    pub mode: Mode,
    pub level: Level,
}

impl ShiftOptions {
    pub fn is_arcade(self) -> bool {
        self.mode != Mode::Classic
    }
}

impl GameOptions for ShiftOptions {
    const SPECS: &[OptionSpec] = &[LEVEL, ARCADE];

    fn read(text: &Options) -> Result<Self, String> {
        if flags::wants_daily(text) {
            return Ok(Self { mode: Mode::Daily, level: Level::Medium });
        }
        let mode = if ARCADE.read(text)? { Mode::Arcade } else { Mode::Classic };
        Ok(Self { mode, level: LEVEL.read(text)? })
    }

    fn write(&self) -> Options {
        let level = Options::default().with(LEVEL.name, self.level.to_string());
        match self.mode {
            Mode::Classic => level,
            Mode::Arcade => level.with(ARCADE.name, "true"),
            Mode::Daily => Options::default().with(ARCADE.name, "true"),
        }
    }

    fn board(&self) -> String {
        match self.mode {
            Mode::Classic => self.level.to_string(),
            Mode::Arcade => format!("arcade {}", self.level),
            Mode::Daily => "daily".into(),
        }
    }

    fn daily(&self) -> Option<u64> {
        (self.mode == Mode::Daily).then_some(2 << 32)
    }

    fn race() -> Self {
        Self { mode: Mode::Classic, level: Level::Medium }
    }

    fn again(&self) -> Option<Self> {
        (self.mode == Mode::Daily).then_some(Self { mode: Mode::Arcade, ..*self })
    }
}
