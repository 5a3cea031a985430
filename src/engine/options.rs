//! Options, described once for the command line, the config file and the panels. They arrive as
//! text, and each game reads that into a type of its own.

use std::{collections::BTreeMap, str::FromStr};

use jiff::{ToSpan, civil::Date};
use serde::{Deserialize, Serialize};

use super::{Allowed, Assets, OptionError, Standings};

/// One game's options as its rules and screens use them.
pub trait GameOptions: Sized {
    /// The game's own flags and config keys.
    const SPECS: &[OptionSpec];

    /// The text may come from a file, so this fails with what is wrong or still to be chosen.
    fn read(text: &Options) -> Result<Self, OptionError>;

    /// Fills in or refuses whatever depends on the player's earlier games, such as a locked level.
    fn settle(text: &Options, _standings: &Standings) -> Result<Options, OptionError> {
        Ok(text.clone())
    }

    /// Writes only the options that affect the game, so that equal games have equal text.
    fn write(&self) -> Options;

    /// The key of the scoreboard that they play for. It is stored, so it can never change, and
    /// rules that score differently need a new one.
    fn board(&self) -> String;

    /// What the player is shown for a scoreboard's key.
    fn label(board: &str) -> String {
        super::capitalized(board)
    }

    fn is_ranked(&self) -> bool {
        true
    }

    /// `Some` if these options ask for a puzzle, which everyone gets one attempt at. The number goes
    /// into the puzzle's seed, so it can never change. Take an unused multiple of `1 << 32`.
    fn daily(&self) -> Option<u64>;

    /// How often that puzzle is a new one.
    fn recurrence(&self) -> Recurrence {
        Recurrence::Daily
    }

    /// What a race is played with, unless the room's maker chooses otherwise.
    fn race() -> Self;

    /// What `Play again` starts, where that is not this same game.
    fn again(&self) -> Option<Self> {
        None
    }
}

/// How often a puzzle is a new one. Only daily puzzles count in Today and keep streaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Recurrence {
    #[default]
    Daily,
    /// From Monday to Sunday.
    Weekly,
}

impl Recurrence {
    #[expect(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
    pub fn is_daily(&self) -> bool {
        *self == Self::Daily
    }

    pub fn days(self) -> i64 {
        match self {
            Self::Daily => 1,
            Self::Weekly => 7,
        }
    }

    /// The first date of the puzzle that is open on `date`.
    pub fn start(self, date: Date) -> Date {
        match self {
            Self::Daily => date,
            Self::Weekly => date.saturating_sub(date.weekday().to_monday_zero_offset().days()),
        }
    }
}

/// The games in which an option may be given as a flag.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scope {
    Classic,
    NotDaily,
    Any,
}

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Choice(&'static [&'static str]),
    /// Whole numbers, both ends included.
    Range(u32, u32),
    /// `true` or `false`; a bare flag on the command line.
    Switch,
    /// Anything that `check` accepts. It returns the canonical spelling, or what is allowed.
    Text {
        placeholder: &'static str,
        check: fn(&str) -> Result<String, Allowed>,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct OptionSpec {
    pub name: &'static str,
    pub help: &'static str,
    pub kind: Kind,
    pub default: Option<&'static str>,
    /// Whether the config file may hold it. A date, say, is for one launch only.
    pub lasting: bool,
    pub scope: Scope,
}

impl OptionSpec {
    pub const fn new(name: &'static str, kind: Kind, help: &'static str) -> Self {
        let default = if matches!(kind, Kind::Switch) { Some("false") } else { None };
        Self { name, help, kind, default, lasting: true, scope: Scope::Any }
    }

    pub const fn or(mut self, default: &'static str) -> Self {
        self.default = Some(default);
        self
    }

    pub const fn for_one_launch(mut self) -> Self {
        self.lasting = false;
        self
    }

    pub const fn within(mut self, scope: Scope) -> Self {
        self.scope = scope;
        self
    }

    /// Its value among `options`, which must hold one.
    pub fn read<T: FromStr>(&self, options: &Options) -> Result<T, OptionError> {
        let name = self.name;
        let text = options.get(name).or(self.default).ok_or(OptionError::Missing(name))?;
        let checked = self.check(text).map_err(|allowed| OptionError::Value { name, allowed })?;
        checked.parse().map_err(|_| OptionError::Value {
            name,
            allowed: format!("it cannot be {text:?}").into(),
        })
    }

    /// The canonical spelling of `value`, or what is allowed instead.
    pub fn check(&self, value: &str) -> Result<String, Allowed> {
        let folded = value.trim().to_lowercase();
        match self.kind {
            Kind::Choice(choices) => choices
                .iter()
                .find(|choice| **choice == folded.replace(['_', ' '], "-"))
                .map(ToString::to_string)
                .ok_or_else(|| format!("use one of {}", choices.join(", ")).into()),
            Kind::Range(low, high) => match folded.parse::<u32>() {
                Ok(number) if (low..=high).contains(&number) => Ok(number.to_string()),
                _ => Err(format!("use a whole number from {low} to {high} ({low}..{high})").into()),
            },
            Kind::Switch => match folded.as_str() {
                "true" | "on" | "yes" | "1" => Ok("true".into()),
                "false" | "off" | "no" | "0" => Ok("false".into()),
                _ => Err("use true or false".into()),
            },
            Kind::Text { check, .. } => check(value.trim()),
        }
    }
}

/// Values by option name, each in its canonical spelling.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Options {
    values: BTreeMap<String, String>,
    /// What was read from the files that the values name.
    #[serde(skip)]
    assets: Assets,
}

impl Options {
    pub fn defaults(specs: &[OptionSpec]) -> Self {
        specs.iter().filter_map(|spec| Some((spec.name, spec.default?))).collect()
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.values.get(name).map(String::as_str)
    }

    pub fn is_on(&self, name: &str) -> bool {
        self.get(name) == Some("true")
    }

    pub fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    pub fn set(&mut self, name: &str, value: impl Into<String>) {
        self.values.insert(name.into(), value.into());
    }

    pub fn remove(&mut self, name: &str) {
        self.values.remove(name);
    }

    pub fn with(mut self, name: &str, value: impl Into<String>) -> Self {
        self.set(name, value);
        self
    }

    /// These options, with `other` winning where both have a value.
    pub fn overlaid(mut self, other: &Self) -> Self {
        self.values.extend(other.values.clone());
        self
    }

    pub fn assets(&self) -> &Assets {
        &self.assets
    }

    pub fn attach(&mut self, assets: Assets) {
        self.assets = assets;
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.values.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }
}

impl<'a> FromIterator<(&'a str, &'a str)> for Options {
    fn from_iter<I: IntoIterator<Item = (&'a str, &'a str)>>(pairs: I) -> Self {
        let values = pairs.into_iter().map(|(name, value)| (name.into(), value.into()));
        Self { values: values.collect(), assets: Assets::default() }
    }
}
