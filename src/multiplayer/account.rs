//! One player as the others know them: a name, and their best results.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Write,
    sync::Arc,
};

use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};
use jiff::{Timestamp, ToSpan, civil::Date};
use serde::{Deserialize, Serialize};

use crate::{
    engine::{Entry, GameId},
    store::{Document, RANKED_STREAK, Store},
};

pub const FILE: &str = "standing.toml";

/// No more of a user name than this goes into a folder's name.
const USER_BYTES: usize = 64;

/// Names a player's folder, which no name of their choosing ever does. It is a key's SHA-256 in
/// hex; or that, a hyphen and a user name in hex, where keys are shared; or a guest's number.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlayerId(pub(super) Arc<str>);

fn to_hex(bytes: impl IntoIterator<Item = u8>) -> String {
    let mut hex = String::new();
    for byte in bytes {
        let _ = write!(hex, "{byte:02x}");
    }
    hex
}

fn from_hex(hex: &str) -> Option<Vec<u8>> {
    let byte = |at: usize| u8::from_str_radix(hex.get(at..at + 2)?, 16).ok();
    (0..hex.len()).step_by(2).map(byte).collect()
}

impl PlayerId {
    pub fn of_key(digest: &[u8]) -> Self {
        Self(to_hex(digest.iter().copied()).into())
    }

    /// One of those who share this key. The user name may be in any letter case.
    pub(super) fn with_user(&self, user: &str) -> Self {
        let user = to_hex(user.to_lowercase().bytes().take(USER_BYTES));
        Self(format!("{}-{user}", self.0).into())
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

    /// The part that stands for the key.
    pub(super) fn key(&self) -> &str {
        self.0.split_once('-').map_or(&self.0, |(key, _)| key)
    }

    /// The key's digest as key tools print it; `None` for a guest.
    pub fn fingerprint(&self) -> Option<String> {
        Some(format!("SHA256:{}", STANDARD_NO_PAD.encode(from_hex(self.key())?)))
    }
}

/// A player's best on one board on one date.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    pub game: String,
    pub mode: String,
    pub date: Date,
    /// The stars that it earned, if it is a daily.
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

impl KeptStreak {
    /// The streak of a player's ranked dailies, if it is alive.
    pub fn of(store: &Store, today: Date) -> Option<Self> {
        let dates = store.scores().streaks.get(RANKED_STREAK)?;
        Some(Self { days: dates.streak(today).current, until: dates.alive_until(today)? })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Account {
    pub name: String,
    /// The name only stands in until the player accepts one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_unnamed: bool,
    /// The user name that they first logged in with. Only the operator sees it.
    pub user: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub banned: bool,
    pub last_visit: Option<Timestamp>,
    /// The account that this key has been joined to, and opens.
    pub joined: Option<String>,
    pub streak: Option<KeptStreak>,
    /// For each game, until when the operator has taken its results off the boards.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub removed: BTreeMap<String, Timestamp>,
    /// A best has turned out to be unranked, and the next best is only in the player's own files.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_lost_marks: bool,
    /// The results that a board can still show: the best ever, and each day's of the last week.
    #[serde(default, rename = "mark")]
    pub marks: Vec<Mark>,
}

impl Document for Account {
    const VERSION: u32 = 3;
}

impl Account {
    /// Keeps a result if it is among the player's bests, which a score of 0 never is. Posting one
    /// twice changes nothing.
    pub fn post(&mut self, mark: Mark, today: Date) {
        let removed_until = self.removed.get(&mark.game);
        let is_removed = removed_until.is_some_and(|until| mark.entry.finished_at <= *until);
        if is_removed || mark.entry.score == 0 {
            return;
        }
        if let Some(known) = self.marks.iter_mut().find(|known| known.entry.id == mark.entry.id) {
            // The first release kept no stars.
            known.stars = mark.stars;
            return;
        }
        let same_board = |other: &mut Mark| other.game == mark.game && other.mode == mark.mode;
        let mut board: Vec<Mark> = self.marks.extract_if(.., same_board).collect();
        board.push(mark);
        board.sort_by_key(|mark| mark.entry.order());
        // The first is the best ever. After it, each recent date keeps its best.
        let week_ago = today.saturating_sub(7.days());
        let mut dates = BTreeSet::new();
        board.retain(|mark| (dates.is_empty() || mark.date > week_ago) && dates.insert(mark.date));
        self.marks.append(&mut board);
        // One order, so that an account whose results have not changed is not written again.
        self.marks.sort_by(|a, b| a.entry.id.cmp(&b.entry.id));
    }

    /// Takes in the results of a key that joins this account, and its name if this one has none.
    /// Results among `unranked`, which are second goes now that both keys are one player, are dropped.
    pub fn absorb(&mut self, other: Self, unranked: &[GameId], today: Date) {
        if self.is_unnamed && !other.is_unnamed && !other.name.is_empty() {
            self.name = other.name;
            self.is_unnamed = false;
        }
        for (game, until) in other.removed {
            let own = self.removed.entry(game).or_insert(until);
            *own = until.max(*own);
        }
        self.has_lost_marks |= !unranked.is_empty();
        let is_ranked = |mark: &Mark| !unranked.contains(&mark.entry.id);
        self.marks.retain(is_ranked);
        for mark in other.marks.into_iter().filter(is_ranked) {
            self.post(mark, today);
        }
    }
}
