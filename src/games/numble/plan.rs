//! From flags and today's date to a puzzle.

use crate::{
    engine::{GameOptions, Kind, OptionSpec, Options, Scope},
    games::kit::flags::SEED,
};

pub const DIGITS: &str = "digits";
pub const LENGTHS: &[&str] = &["3", "4", "5"];
pub const USUAL_LENGTH: usize = 4;

pub const OPTIONS: &[OptionSpec] = &[
    OptionSpec::new(DIGITS, Kind::Choice(LENGTHS), "How long the secret is").or("4"),
    OptionSpec::new("practice", Kind::Switch, "Play a fresh secret instead of today's")
        .for_one_launch()
        .within(Scope::NotDaily),
    OptionSpec::new("duel", Kind::Switch, "Two players at one keyboard")
        .for_one_launch()
        .within(Scope::NotDaily),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Round {
    Daily,
    Practice,
    Duel,
}

impl Round {
    pub fn of(options: &Options) -> Self {
        if options.is_on("duel") {
            Self::Duel
        } else if options.is_on("practice") || options.get(SEED.name).is_some() {
            Self::Practice
        } else {
            Self::Daily
        }
    }

    pub const fn name(self) -> &'static str {
        ["daily", "practice", "duel"][self as usize]
    }

    pub fn mode(self, length: usize) -> String {
        format!("{length}-digit {}", self.name())
    }

    /// The options that launch it; a daily is today's.
    pub fn options(self, length: usize) -> Options {
        let options = Options::default().with(DIGITS, length.to_string());
        if self == Self::Daily { options } else { options.with(self.name(), "true") }
    }
}

pub fn length_of(options: &Options) -> Result<usize, String> {
    let length = options.get(DIGITS).filter(|digits| LENGTHS.contains(digits));
    length.and_then(|digits| digits.parse().ok()).ok_or("a secret has 3, 4 or 5 digits".into())
}

pub struct NumbleOptions {
    pub length: usize,
    pub round: Round,
}

impl GameOptions for NumbleOptions {
    const SPECS: &[OptionSpec] = OPTIONS;

    fn read(text: &Options) -> Result<Self, String> {
        Ok(Self { length: length_of(text)?, round: Round::of(text) })
    }

    fn write(&self) -> Options {
        self.round.options(self.length)
    }

    fn board(&self) -> String {
        self.round.mode(self.length)
    }

    fn is_ranked(&self) -> bool {
        self.round != Round::Duel
    }

    fn daily(&self) -> Option<u64> {
        (self.round == Round::Daily).then_some(self.length as u64)
    }

    fn race() -> Self {
        Self { length: USUAL_LENGTH, round: Round::Practice }
    }

    fn again(&self) -> Option<Self> {
        let round = if self.round == Round::Duel { Round::Duel } else { Round::Practice };
        Some(Self { round, ..*self })
    }
}
