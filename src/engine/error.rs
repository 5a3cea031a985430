//! Why options, or a game from a file, are refused.

use jiff::civil::Date;

/// Why some options make no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OptionError {
    #[error("Choose a {0} first")]
    Missing(&'static str),
    #[error("{name}: {allowed}")]
    Value { name: &'static str, allowed: Allowed },
    #[error("--{flag} cannot go with {other}")]
    Conflict { flag: String, other: String },
    #[error("--{flag} needs --{needed}")]
    Needs { flag: String, needed: &'static str },
    #[error("--date {asked} is in the future; today is {today}")]
    Future { asked: Date, today: Date },
    /// A reason of one game's own.
    #[error("{0}")]
    Game(String),
}

/// What to give in place of a wrong value, such as `use true or false`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Allowed(String);

impl<S: Into<String>> From<S> for Allowed {
    fn from(words: S) -> Self {
        Self(words.into())
    }
}

/// Why nobody can have been dealt, or have played, what a record says.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Impossible(String);

impl<S: Into<String>> From<S> for Impossible {
    fn from(words: S) -> Self {
        Self(words.into())
    }
}
