//! A game as data: the one form behind saves, history, replays and exports.

use std::{fmt, ops::Not};

use jiff::{Timestamp, ToSpan, civil::Date};
use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Millis, Options, Outcome, Recurrence, Seed};

/// Everything that is fixed before the first move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// The subcommand's name.
    pub game: String,
    /// The key of the scoreboard that these options play for, such as `easy`.
    #[serde(rename = "mode")]
    pub board: String,
    /// Whether the game may be ranked. A puzzle's rank also depends on the other attempts at it,
    /// so the store works that out.
    pub ranked: bool,
    pub seed: Seed,
    /// The first date of a puzzle, which is a game that everyone gets one attempt at.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Date>,
    #[serde(default, skip_serializing_if = "Recurrence::is_daily")]
    pub recurrence: Recurrence,
    /// Whether this puzzle was opened after its last date, or against a ghost.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub practice: bool,
    /// Whether it was played against others, from a common start.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub race: bool,
    pub options: Options,
}

impl Setup {
    /// Whether both deal the same.
    pub fn is_same_game(&self, other: &Self) -> bool {
        self.game == other.game && self.seed == other.seed
    }

    /// Its date, if it is one of a day's dailies. A weekly puzzle is not.
    pub fn day_of_daily(&self) -> Option<Date> {
        self.daily.filter(|_| self.recurrence.is_daily())
    }

    /// The last date on which this puzzle can be started for a rank.
    pub fn last_date(&self) -> Option<Date> {
        Some(self.daily?.saturating_add((self.recurrence.days() - 1).days()))
    }
}

/// The UTC start time and a random suffix, as in `20261225-071845-3fa9c1d2`, so ids sort by age and
/// are safe as file names. A game that was finished from a save has a second suffix for its ending.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct GameId(String);

#[derive(Debug, thiserror::Error)]
#[error("{0:?} is not a game id")]
pub struct NotAnId(String);

impl GameId {
    /// The length of an id without an ending.
    pub const LENGTH: usize = 24;

    pub fn new(started: Timestamp) -> Self {
        Self(format!("{}-{:08x}", started.strftime("%Y%m%d-%H%M%S"), rand::rng().next_u32()))
    }

    /// The id that the game had while it was in progress.
    pub fn origin(&self) -> Self {
        Self(self.0[..Self::LENGTH].into())
    }

    /// `None` for an id that is no date and time.
    pub fn started(&self) -> Option<Timestamp> {
        Timestamp::strptime("%Y%m%d-%H%M%S%z", format!("{}+0000", &self.0[..15])).ok()
    }

    /// The date in UTC on which the game began.
    pub fn started_on(&self) -> Option<Date> {
        Date::strptime("%Y%m%d", self.day()).ok()
    }

    pub fn day(&self) -> &str {
        &self.0[..8]
    }
}

impl TryFrom<String> for GameId {
    type Error = NotAnId;

    fn try_from(text: String) -> Result<Self, NotAnId> {
        let lengths: Vec<usize> = text.split('-').map(str::len).collect();
        let is_hex = text.bytes().all(|byte| byte == b'-' || byte.is_ascii_hexdigit());
        match lengths[..] {
            [8, 6, 8] | [8, 6, 8, 8] if is_hex => Ok(Self(text)),
            _ => Err(NotAnId(text)),
        }
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A required string is written last, so that a file which is cut short never parses.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finish {
    pub name: String,
    #[serde(flatten)]
    pub outcome: Outcome,
    pub finished_at: Timestamp,
}

/// The actions that every game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum CommonAction {
    GiveUp,
    /// The clock was stopped. Twice with no move between is recorded once.
    Pause,
    /// The game went on in a way that is not ranked.
    Unrank,
}

impl CommonAction {
    /// The common action in one line of a record, if that is what it holds.
    pub fn in_line(line: &str) -> Option<Self> {
        line.split_once(' ')?.1.parse().ok()
    }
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

impl Record {
    /// The id of this very ending. Two finished records are one game if and only if these are
    /// equal, whatever their names are.
    pub fn ending_id(&self) -> GameId {
        let finished_at = self.result.as_ref().map(|result| result.finished_at.to_string());
        let parts = [&self.setup.game].into_iter().chain(&finished_at).chain(&self.actions);
        let hash = stable_hash(parts.map(String::as_str));
        GameId(format!("{}-{:08x}", self.id.origin(), (hash ^ (hash >> 32)) as u32))
    }

    /// Whether the player has made a move of the game's own.
    pub fn has_moves(&self) -> bool {
        self.actions.iter().any(|line| CommonAction::in_line(line).is_none())
    }

    /// Whether it began as a ranked game and went on in a way that is not ranked.
    pub fn lost_its_rank(&self) -> bool {
        self.actions.iter().any(|line| CommonAction::in_line(line) == Some(CommonAction::Unrank))
    }
}

/// FNV-1a. The result goes into file names, so no release may change it.
pub fn stable_hash<'a>(parts: impl IntoIterator<Item = &'a str>) -> u64 {
    let bytes = parts.into_iter().flat_map(|part| part.bytes().chain([0]));
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}
