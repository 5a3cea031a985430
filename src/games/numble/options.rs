//! Which game of Numble is played: its length, its format and whether it is strict.

use crate::{
    engine::{GameOptions, Kind, OptionError, OptionSpec, Options, Scope},
    game::flags::SEED,
};

pub const LENGTHS: &[&str] = &["3", "4", "5"];
pub const USUAL_LENGTH: usize = 4;

pub const DIGITS: OptionSpec =
    OptionSpec::new("digits", Kind::Choice(LENGTHS), "Digits in the secret").or("4");
pub const STRICT: OptionSpec =
    OptionSpec::new("strict", Kind::Switch, "Strict: obey earlier clues");
const PRACTICE: OptionSpec =
    OptionSpec::new("practice", Kind::Switch, "Play a fresh secret instead of today's")
        .for_one_launch()
        .within(Scope::NotDaily);
const DUEL: OptionSpec = OptionSpec::new("duel", Kind::Switch, "Two players at one keyboard")
    .for_one_launch()
    .within(Scope::NotDaily);

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Format {
    Daily,
    Practice,
    Duel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NumbleOptions {
    pub length: usize,
    pub format: Format,
    /// A guess must fit every earlier clue. That is no advantage, so it shares the same boards.
    pub strict: bool,
}

impl GameOptions for NumbleOptions {
    const SPECS: &[OptionSpec] = &[DIGITS, STRICT, PRACTICE, DUEL];

    fn read(text: &Options) -> Result<Self, OptionError> {
        let format = if DUEL.read(text)? {
            Format::Duel
        } else if PRACTICE.read(text)? || text.get(SEED.name).is_some() {
            Format::Practice
        } else {
            Format::Daily
        };
        Ok(Self { length: DIGITS.read(text)?, format, strict: STRICT.read(text)? })
    }

    fn write(&self) -> Options {
        let switches = [
            (STRICT, self.strict),
            (PRACTICE, self.format == Format::Practice),
            (DUEL, self.format == Format::Duel),
        ];
        let on = switches.into_iter().filter(|(_, on)| *on).map(|(spec, _)| (spec.name, "true"));
        on.collect::<Options>().with(DIGITS.name, self.length.to_string())
    }

    fn board(&self) -> String {
        format!("{}-digit {}", self.length, self.format)
    }

    fn is_ranked(&self) -> bool {
        self.format != Format::Duel
    }

    fn daily(&self) -> Option<u64> {
        (self.format == Format::Daily).then_some(self.length as u64)
    }

    fn race() -> Self {
        Self { length: USUAL_LENGTH, format: Format::Practice, strict: false }
    }

    fn again(&self) -> Option<Self> {
        let format = if self.format == Format::Duel { Format::Duel } else { Format::Practice };
        Some(Self { format, ..*self })
    }
}
