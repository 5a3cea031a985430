//! One player as the others know them: a name, and their best results.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Write,
    sync::Arc,
};

use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};
use jiff::{Timestamp, ToSpan, civil::Date};
use serde::{Deserialize, Serialize};

use crate::{engine::Entry, store::Document};

pub const FILE: &str = "standing.toml";

/// A public key's SHA-256 in hex, or a guest's number. It names their folder, which no name ever does.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlayerId(pub(super) Arc<str>);

impl PlayerId {
    pub fn of_key(digest: &[u8]) -> Self {
        let mut hex = String::new();
        for byte in digest {
            let _ = write!(hex, "{byte:02x}");
        }
        Self(hex.into())
    }

    pub fn guest() -> Self {
        Self(format!("guest-{:016x}", rand::random::<u64>()).into())
    }

    pub fn is_guest(&self) -> bool {
        self.0.starts_with("guest")
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// As `ssh-keygen -l` prints it; `None` for a guest.
    pub fn fingerprint(&self) -> Option<String> {
        let byte =
            |index: usize| u8::from_str_radix(self.0.get(index * 2..index * 2 + 2)?, 16).ok();
        let digest: Vec<u8> = (0..32).map(byte).collect::<Option<_>>()?;
        Some(format!("SHA256:{}", STANDARD_NO_PAD.encode(digest)))
    }
}

/// A player's best on one board on one date.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Mark {
    pub game: String,
    pub mode: String,
    pub date: Date,
    /// Only a daily's are kept.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stars: Option<u8>,
    #[serde(flatten)]
    pub entry: Entry,
}

/// A streak's length, and the last date that kept it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptStreak {
    pub days: u32,
    pub until: Date,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Account {
    pub name: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub banned: bool,
    pub last_visit: Option<Timestamp>,
    /// The account that this key has been joined to, and opens.
    pub joined: Option<String>,
    pub streak: Option<KeptStreak>,
    /// For each game, until when the operator has taken its results off the boards.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub removed: BTreeMap<String, Timestamp>,
    /// Only those that a board can still show: the best ever, and the last week's.
    #[serde(default, rename = "mark")]
    pub marks: Vec<Mark>,
}

impl Document for Account {
    const VERSION: u32 = 2;
}

impl Account {
    /// Returns whether it bettered a mark. Posting one twice changes nothing.
    pub fn post(&mut self, mark: Mark, today: Date) -> bool {
        let is_removed =
            self.removed.get(&mark.game).is_some_and(|until| mark.entry.finished_at <= *until);
        if is_removed {
            return false;
        }
        if let Some(known) = self.marks.iter_mut().find(|known| known.entry.id == mark.entry.id) {
            // The first release kept no stars.
            return std::mem::replace(&mut known.stars, mark.stars) != mark.stars;
        }
        let id = mark.entry.id.clone();
        let same_board = |other: &mut Mark| (&other.game, &other.mode) == (&mark.game, &mark.mode);
        let mut board: Vec<Mark> = self.marks.extract_if(.., same_board).collect();
        board.push(mark);
        board.sort_by_key(|mark| mark.entry.order());
        let (week_ago, mut dates) = (today.saturating_sub(7.days()), BTreeSet::new());
        board.retain(|mark| (dates.is_empty() || mark.date > week_ago) && dates.insert(mark.date));
        let bettered = board.iter().any(|mark| mark.entry.id == id);
        self.marks.append(&mut board);
        bettered
    }

    /// Takes in the results of a key that joins this account.
    pub fn absorb(&mut self, other: Self, today: Date) {
        for (game, until) in other.removed {
            let own = self.removed.entry(game).or_insert(until);
            *own = until.max(*own);
        }
        for mark in other.marks {
            // A daily counts once, and the account's own game stands.
            let is_same = |own: &Mark| {
                (&own.game, &own.mode, own.date) == (&mark.game, &mark.mode, mark.date)
            };
            if mark.stars.is_none() || !self.marks.iter().any(is_same) {
                self.post(mark, today);
            }
        }
    }
}
