//! Two players on one seed. Each plays their own game; this is only what they know of each other.

use std::cmp::{Ordering, Reverse};

use super::{PlayerId, Ticket};
use crate::engine::{Millis, Outcome, Progress, Record, Seed};

const COUNTDOWN: Millis = 3000;
/// How long a dropped player has to come back.
const GRACE: Millis = 30_000;
/// How long one player may go on after the other has finished; some games have no clock.
const OVERTIME: Millis = 180_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Here(Ticket),
    /// Their connection dropped, and they may come back until then.
    Dropped {
        until: Millis,
    },
    Gone,
}

#[derive(Clone, Debug)]
pub struct Seat {
    pub player: PlayerId,
    pub name: String,
    pub presence: Presence,
    pub progress: Progress,
    /// Their result, and when it came.
    pub finished: Option<(Outcome, Millis)>,
    pub wants_rematch: bool,
    /// Their game so far, for coming back to.
    pub record: Option<Record>,
}

impl Seat {
    pub fn new(player: PlayerId, name: String, ticket: Ticket) -> Self {
        let (presence, progress) = (Presence::Here(ticket), Progress::default());
        Self {
            player,
            name,
            presence,
            progress,
            finished: None,
            wants_rematch: false,
            record: None,
        }
    }

    pub fn is_gone(&self, now: Millis) -> bool {
        match self.presence {
            Presence::Here(_) => false,
            Presence::Dropped { until } => now >= until,
            Presence::Gone => true,
        }
    }

    pub fn drop_out(&mut self, now: Millis) {
        // Nothing would tell a guest who came back from any other.
        self.presence = if self.finished.is_some() || self.player.is_guest() {
            Presence::Gone
        } else {
            Presence::Dropped { until: now + GRACE }
        };
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won,
    /// The rival left before finishing.
    Walkover,
    Lost,
    Draw,
}

/// A race from one side: the first seat is one's own.
#[derive(Clone, Debug)]
pub struct Race {
    pub game: &'static str,
    pub seed: Seed,
    pub starts_at: Millis,
    pub seats: [Seat; 2],
}

impl Race {
    pub fn new(game: &'static str, seats: [Seat; 2], now: Millis) -> Self {
        Self { game, seed: Seed::fresh(), starts_at: now + COUNTDOWN, seats }
    }

    /// When whoever is still playing must stop.
    pub fn closes_at(&self) -> Option<Millis> {
        self.seats.iter().filter_map(|seat| seat.finished).map(|(_, at)| at + OVERTIME).min()
    }

    /// For the first seat. The higher score wins, then the faster game.
    pub fn verdict(&self, now: Millis) -> Option<Verdict> {
        let [own, rival] = &self.seats;
        let order = |outcome: Outcome| {
            (outcome.score, Reverse(if outcome.score > 0 { outcome.millis } else { 0 }))
        };
        match (own.finished, rival.finished) {
            (_, None) if rival.is_gone(now) => Some(Verdict::Walkover),
            (Some((own, _)), Some((rival, _))) => Some(match order(own).cmp(&order(rival)) {
                Ordering::Greater => Verdict::Won,
                Ordering::Equal => Verdict::Draw,
                Ordering::Less => Verdict::Lost,
            }),
            _ => None,
        }
    }
}
