//! Scoreboards, and the order of results on them.

use std::cmp::Reverse;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{GameId, InputUsed, Millis, Outcome, Record, Streak};

/// How many results a scoreboard lists.
pub const TOP: usize = 10;
/// What the key of a board of races begins with.
pub const RACE_BOARD: &str = "race ";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub name: String,
    pub score: u32,
    pub millis: Millis,
    pub finished_at: Timestamp,
    pub id: GameId,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub input: Option<InputUsed>,
}

impl Entry {
    pub fn of(record: &Record) -> Option<Self> {
        let result = record.result.as_ref()?;
        Some(Self {
            name: result.name.clone(),
            score: result.outcome.score,
            millis: result.outcome.millis,
            finished_at: result.finished_at,
            id: record.id.clone(),
            input: InputUsed::of(record),
        })
    }

    /// Smaller is better: the higher score, then the faster game, then the earlier one.
    pub fn order(&self) -> (Reverse<u32>, Millis, Timestamp) {
        (Reverse(self.score), self.millis, self.finished_at)
    }
}

/// The ranked games of one game and one set of options.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    pub game: String,
    #[serde(rename = "mode")]
    pub key: String,
    pub played: u32,
    pub won: u32,
    /// Wins in one try, in two, and so on.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tries: Vec<u32>,
    pub top: Vec<Entry>,
}

impl Board {
    /// Counts a ranked game. One that scored nothing is not listed.
    pub fn add(&mut self, entry: Entry, outcome: Outcome) {
        self.played = self.played.saturating_add(1);
        self.won = self.won.saturating_add(outcome.won.into());
        if let Some(tries @ 1..) = outcome.tries.filter(|_| outcome.won) {
            let tries = usize::from(tries);
            self.tries.resize(self.tries.len().max(tries), 0);
            self.tries[tries - 1] = self.tries[tries - 1].saturating_add(1);
        }
        if entry.score == 0 {
            return;
        }
        // The id settles a dead heat, so that the order of adding never matters.
        let key = (entry.order(), &entry.id);
        let place = self.top.partition_point(|other| (other.order(), &other.id) <= key);
        self.top.insert(place, entry);
        self.top.truncate(TOP);
    }
}

/// Where a finished game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placing {
    /// From 1.
    pub rank: u32,
    pub of: u32,
}

/// A board as one player sees it: its top, and their own place wherever that is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Leaderboard {
    pub top: Vec<Entry>,
    pub own: Option<(Placing, Entry)>,
}

/// The place of `own` among `all`, from 1, where more is better. Equals share a place and the
/// places after them are skipped, as in 1, 2, 2, 4.
pub fn shared_place<T: Ord>(own: &T, all: impl IntoIterator<Item = T>) -> usize {
    1 + all.into_iter().filter(|other| other > own).count()
}

impl Leaderboard {
    /// The place of a result whose `rank` this is, where equal scores share one.
    pub fn shared_rank(&self, score: u32, rank: u32) -> u32 {
        let scores = || self.top.iter().map(|entry| entry.score);
        // Below the top, the scores of those ahead are not known.
        if scores().any(|other| other == score) {
            shared_place(&score, scores()) as u32
        } else {
            rank
        }
    }

    /// Up to `most` results, each with its rank and whether it is the player's, which is always
    /// among them.
    pub fn rows(&self, most: usize) -> Vec<(u32, &Entry, bool)> {
        let own = self.own.as_ref().map(|(placing, entry)| (placing.rank, entry));
        let mut rows: Vec<_> = (1..).zip(&self.top).take(most).collect();
        if let Some(own) = own.filter(|(rank, _)| *rank as usize > rows.len()) {
            rows.truncate(most.saturating_sub(1));
            rows.push(own);
        }
        let is_own = |rank: u32| own.is_some_and(|own| own.0 == rank);
        rows.into_iter().map(|(rank, entry)| (rank, entry, is_own(rank))).collect()
    }
}

/// One game's part of the player's scores.
#[derive(Clone, Debug, Default)]
pub struct Standings {
    /// One for each set of options played.
    pub boards: Vec<Board>,
    pub streak: Streak,
}

impl Standings {
    /// The highest score on any board that is played alone.
    pub fn best(&self) -> Option<u32> {
        let alone = self.boards.iter().filter(|board| !board.key.starts_with(RACE_BOARD));
        alone.filter_map(|board| Some(board.top.first()?.score)).max()
    }

    pub fn board(&self, key: &str) -> Option<&Board> {
        self.boards.iter().find(|board| board.key == key)
    }

    pub fn best_in(&self, key: &str) -> Option<&Entry> {
        self.board(key)?.top.first()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::sample;

    #[test]
    fn a_races_score_is_not_the_best() {
        let board = |(key, score): (&str, u32)| Board {
            key: key.into(),
            top: Entry::of(&sample::finished(score)).into_iter().collect(),
            ..Board::default()
        };
        let boards = [("easy", 4), ("hard", 5), ("race easy", 9)].map(board).into();
        assert_eq!(Standings { boards, ..Standings::default() }.best(), Some(5));
    }
}
