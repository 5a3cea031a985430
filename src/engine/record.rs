//! A game as data: the one form behind saves, history, replays and exports.

use std::fmt;

use jiff::{Timestamp, civil::Date};
use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Millis, Options, Outcome, Seed};

/// Everything that is fixed before the first move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// The subcommand's name.
    pub game: String,
    /// The scoreboard that these options play for, such as `easy`.
    pub mode: String,
    pub ranked: bool,
    pub seed: Seed,
    /// The date of a puzzle that may be played only once.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Date>,
    /// Whether it was played against others, from a common start.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub race: bool,
    pub options: Options,
}

impl Setup {
    /// Whether both deal the same.
    pub fn is_same_game(&self, other: &Self) -> bool {
        self.game == other.game && self.seed == other.seed
    }
}

/// The UTC start time and a random suffix, as in `20261225-071845-3fa9c1d2`: ids sort by age and
/// are safe as file names.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct GameId(String);

impl GameId {
    pub const LENGTH: usize = 24;

    pub fn new(started: Timestamp) -> Self {
        Self(format!("{}-{:08x}", started.strftime("%Y%m%d-%H%M%S"), rand::rng().next_u32()))
    }

    /// `None` for an id that is no date and time.
    pub fn started(&self) -> Option<Timestamp> {
        Timestamp::strptime("%Y%m%d-%H%M%S%z", format!("{}+0000", &self.0[..15])).ok()
    }

    pub fn day(&self) -> &str {
        &self.0[..8]
    }
}

impl TryFrom<String> for GameId {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let lengths: Vec<usize> = text.split('-').map(str::len).collect();
        if lengths == [8, 6, 8] && text.bytes().all(|b| b == b'-' || b.is_ascii_hexdigit()) {
            Ok(Self(text))
        } else {
            Err(format!("{text:?} is not a game id"))
        }
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finish {
    pub name: String,
    pub finished_at: Timestamp,
    #[serde(flatten)]
    pub outcome: Outcome,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub id: GameId,
    /// The version of the rules that it was played under.
    pub rules: u32,
    /// Game time played so far.
    pub clock: Millis,
    /// Each is the game time and the action, such as `1520 take 3`.
    pub actions: Vec<String>,
    pub setup: Setup,
    pub deal: toml::Table,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub result: Option<Finish>,
}
