//! What the player chooses before a game.

use super::LEVELS;
use crate::engine::{GameOptions, Kind, OptionSpec, Options};

const LEVEL: OptionSpec =
    OptionSpec::new("level", Kind::Choice(LEVELS), "How fast the pattern plays").or("easy");

pub struct ShiftOptions {
    pub level: String,
}

impl GameOptions for ShiftOptions {
    const SPECS: &[OptionSpec] = &[LEVEL];

    fn read(text: &Options) -> Result<Self, String> {
        Ok(Self { level: LEVEL.read(text)? })
    }

    fn write(&self) -> Options {
        Options::default().with(LEVEL.name, &self.level)
    }

    fn board(&self) -> String {
        self.level.clone()
    }

    fn daily(&self) -> Option<u64> {
        None
    }

    fn race() -> Self {
        Self { level: "medium".into() }
    }
}
