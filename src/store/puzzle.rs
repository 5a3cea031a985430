//! The one rule of rank: of all the attempts at a puzzle, the first to finish is the ranked one.
//!
//! A puzzle is its deal, so a host's daily and the local daily of one date are two puzzles. Attempts
//! may be joined in any order with the same result.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::engine::{GameId, Merit, Options, Record, Recurrence, Seed, Setup};

/// A puzzle that has been played: its first attempt, and what the others add to that.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayedPuzzle {
    pub game: String,
    #[serde(rename = "mode")]
    pub board: String,
    pub seed: Seed,
    #[serde(default, skip_serializing_if = "Recurrence::is_daily")]
    pub recurrence: Recurrence,
    pub id: GameId,
    pub score: u32,
    pub stars: u8,
    pub finished_at: Timestamp,
    /// Whether the first attempt was played in a way that can be ranked.
    fair: bool,
    /// Whether the first attempt was good enough for a streak.
    earns_streak: bool,
    pub options: Options,
    attempts: Attempts,
}

/// What holds of a puzzle's attempts together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Attempts {
    /// Whether any was begun on the puzzle's date.
    on_time: bool,
    /// Whether any of those was good enough for a streak.
    keep_streak: bool,
    /// How many seem to have been on time, but are stored as unranked with no reason given.
    /// Format 2 stored a second attempt so, and two machines could each do that to the other's.
    demoted: u8,
}

impl PlayedPuzzle {
    /// The puzzle as this one finished attempt leaves it. `None` for any other game.
    pub fn of(record: &Record, merit: &Merit) -> Option<Self> {
        let setup = &record.setup;
        let last_date = setup.last_date()?;
        let result = record.result.as_ref()?;
        let lost_its_rank = record.lost_its_rank();
        let on_time = setup.ranked || lost_its_rank;
        let seems_on_time = record.id.started_on().is_some_and(|date| date <= last_date);
        Some(Self {
            game: setup.game.clone(),
            board: setup.board.clone(),
            seed: setup.seed,
            recurrence: setup.recurrence,
            id: record.id.clone(),
            score: result.outcome.score,
            stars: merit.stars,
            finished_at: result.finished_at,
            fair: !lost_its_rank && !setup.practice,
            earns_streak: merit.earns_streak,
            options: setup.options.clone(),
            attempts: Attempts {
                on_time,
                keep_streak: on_time && merit.earns_streak,
                demoted: u8::from(seems_on_time && !on_time && !setup.practice),
            },
        })
    }

    /// Takes in another attempt at the same puzzle.
    pub fn join(&mut self, other: Self) {
        let attempts = Attempts {
            on_time: self.attempts.on_time || other.attempts.on_time,
            keep_streak: self.attempts.keep_streak || other.attempts.keep_streak,
            demoted: self.attempts.demoted.saturating_add(other.attempts.demoted),
        };
        if (other.finished_at, &other.id) < (self.finished_at, &self.id) {
            *self = other;
        }
        self.attempts = attempts;
    }

    pub fn is_of(&self, setup: &Setup) -> bool {
        self.key() == (&setup.game, &setup.board, setup.seed.0)
    }

    /// What tells it from the other puzzles of its date.
    pub fn key(&self) -> (&str, &str, u64) {
        (&self.game, &self.board, self.seed.0)
    }

    /// Whether its first attempt is ranked. No other ever is.
    pub fn is_ranked(&self) -> bool {
        self.fair && (self.attempts.on_time || self.attempts.demoted > 1)
    }

    /// Whether its ranked attempt keeps the streak that a host's board shows.
    pub fn keeps_ranked_streak(&self) -> bool {
        self.recurrence.is_daily() && self.is_ranked() && self.earns_streak
    }

    /// Whether it keeps the player's own streak, which any attempt on its date can do.
    pub fn keeps_streak(&self) -> bool {
        self.keeps_ranked_streak() || (self.recurrence.is_daily() && self.attempts.keep_streak)
    }
}
