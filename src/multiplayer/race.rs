//! Any number of players on one seed. Each plays their own game; this is what they know of each other.

use std::{cmp::Reverse, sync::Arc};

use super::{Feed, PlayerId};
use crate::engine::{Millis, Options, Outcome, Progress, Seed, shared_place};

/// How long the others may go on after one has finished; some games have no clock.
const OVERTIME: Millis = 180_000;
/// A race in which nobody finishes still ends.
const LONGEST_RACE: Millis = 900_000;

#[derive(Clone)]
pub struct Racer {
    pub player: PlayerId,
    pub name: String,
    pub progress: Progress,
    /// Their result, and when it came.
    pub finished: Option<(Outcome, Millis)>,
    /// They left before finishing.
    pub gone: bool,
    /// Their game so far, for watchers and for coming back to.
    pub feed: Option<Arc<Feed>>,
}

#[derive(Clone)]
pub struct Race {
    pub game: &'static str,
    pub options: Options,
    pub seed: Seed,
    pub starts_at: Millis,
    pub racers: Vec<Racer>,
    /// Nothing changes in a race that is over.
    pub is_over: bool,
}

/// A racer's place, from 1. Equals share one.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub place: usize,
    pub racer: &'a Racer,
}

impl Racer {
    pub fn new(player: PlayerId, name: String) -> Self {
        Self {
            player,
            name,
            progress: Progress::default(),
            finished: None,
            gone: false,
            feed: None,
        }
    }

    pub fn is_running(&self) -> bool {
        self.finished.is_none() && !self.gone
    }

    /// More is better: staying, then the higher score, then the faster game.
    fn result(&self) -> (bool, u32, Reverse<Millis>) {
        let score = self.progress.score;
        let millis = self.finished.map_or(Millis::MAX, |(outcome, _)| outcome.millis);
        (!self.gone, score, Reverse(if score > 0 { millis } else { 0 }))
    }
}

impl Race {
    pub fn racer(&self, player: &PlayerId) -> Option<&Racer> {
        self.racers.iter().find(|racer| racer.player == *player)
    }

    /// The player's entry, for as long as their score may change.
    pub(super) fn running(&mut self, player: &PlayerId) -> Option<&mut Racer> {
        let is_own = |racer: &&mut Racer| racer.player == *player && racer.is_running();
        self.racers.iter_mut().find(is_own).filter(|_| !self.is_over)
    }

    pub fn has_finisher(&self) -> bool {
        self.racers.iter().any(|racer| racer.finished.is_some())
    }

    pub fn is_draw(&self) -> bool {
        self.racers.windows(2).all(|pair| pair[0].result() == pair[1].result())
    }

    /// When whoever is still playing must stop.
    pub fn closes_at(&self) -> Millis {
        let overtimes =
            self.racers.iter().filter_map(|racer| racer.finished).map(|(_, at)| at + OVERTIME);
        overtimes.fold(self.starts_at + LONGEST_RACE, Millis::min)
    }

    pub(super) fn should_end(&self, now: Millis) -> bool {
        now >= self.closes_at() || !self.racers.iter().any(Racer::is_running)
    }

    fn place_of<'a>(&self, racer: &'a Racer) -> Place<'a> {
        Place { place: shared_place(&racer.result(), self.racers.iter().map(Racer::result)), racer }
    }

    pub fn place(&self, player: &PlayerId) -> Option<Place<'_>> {
        self.racer(player).map(|racer| self.place_of(racer))
    }

    /// The live order, and in the end the result.
    pub fn places(&self) -> Vec<Place<'_>> {
        let mut places: Vec<Place> = self.racers.iter().map(|racer| self.place_of(racer)).collect();
        places.sort_by_key(|place| place.place);
        places
    }
}
