//! What the player chooses before a quest.

use super::level::{LEVELS, Level, NAMES};
use crate::engine::{GameOptions, Kind, OptionSpec, Options};

const LEVEL: OptionSpec =
    OptionSpec::new("level", Kind::Choice(NAMES), "The level that the quest starts at").or("easy");
const UNTIMED: OptionSpec =
    OptionSpec::new("untimed", Kind::Switch, "Play without a clock, unranked");

pub struct JumbleOptions {
    /// The chosen level and those after it.
    pub levels: &'static [Level],
    pub untimed: bool,
}

impl GameOptions for JumbleOptions {
    const SPECS: &[OptionSpec] = &[LEVEL, UNTIMED];

    fn read(text: &Options) -> Result<Self, String> {
        let name: String = LEVEL.read(text)?;
        let first = NAMES.iter().position(|known| *known == name).unwrap_or(0);
        Ok(Self { levels: &LEVELS[first..], untimed: UNTIMED.read(text)? })
    }

    fn write(&self) -> Options {
        Options::default()
            .with(LEVEL.name, self.levels[0].name)
            .with(UNTIMED.name, self.untimed.to_string())
    }

    fn board(&self) -> String {
        format!("{}{}", self.levels[0].name, if self.untimed { "-untimed" } else { "" })
    }

    fn is_ranked(&self) -> bool {
        !self.untimed
    }

    fn daily(&self) -> Option<u64> {
        None
    }

    /// The last level alone: it has no break to linger in, and ends within seven minutes.
    fn race() -> Self {
        Self { levels: &LEVELS[2..], untimed: false }
    }
}
