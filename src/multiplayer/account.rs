//! One player as the others know them: a name, and their best results.

use std::collections::{BTreeMap, BTreeSet};

use jiff::{Timestamp, ToSpan, civil::Date};
use serde::{Deserialize, Serialize};

use crate::{
    engine::{Entry, GameId},
    store::{Document, RANKED_STREAK, Store},
};

pub const FILE: &str = "standing.toml";

/// A player's best on one board on one date.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    pub game: String,
    #[serde(rename = "mode")]
    pub board: String,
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
        let same_board = |other: &mut Mark| other.game == mark.game && other.board == mark.board;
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
