//! What each player has won in a room: cup points, and races.

use std::cmp::Reverse;

use super::SEATS;
use crate::{
    engine::shared_place,
    multiplayer::{PlayerId, race::Race},
};

/// Cup points for each place.
const POINTS: [u32; SEATS] = [10, 8, 6, 5, 4, 3, 2, 1];

/// What a player has won in a room. It outlasts their seat, so leaving changes no result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub player: PlayerId,
    pub name: String,
    /// The points of the cup that is on, or else of the last.
    pub points: u32,
    pub wins: u32,
}

/// The most points come first, and among equals the better place in the last race.
#[derive(Clone, Default)]
pub struct Tallies(Vec<Tally>);

impl std::ops::Deref for Tallies {
    type Target = [Tally];

    fn deref(&self) -> &[Tally] {
        &self.0
    }
}

impl Tallies {
    pub fn place(&self, tally: &Tally) -> usize {
        shared_place(&tally.points, self.iter().map(|other| other.points))
    }

    /// Clears the points for a new cup, and forgets the players who are no longer there.
    pub(super) fn start_cup(&mut self, is_there: impl Fn(&PlayerId) -> bool) {
        self.0.retain(|tally| is_there(&tally.player));
        self.0.iter_mut().for_each(|tally| tally.points = 0);
    }

    pub(super) fn add(&mut self, race: &Race) {
        let mut raced = Vec::new();
        for place in race.places().into_iter().filter(|place| !place.racer.gone) {
            let racer = place.racer;
            let earlier = self.0.extract_if(.., |tally| tally.player == racer.player).next();
            let mut tally = earlier.unwrap_or_else(|| Tally {
                player: racer.player.clone(),
                name: racer.name.clone(),
                points: 0,
                wins: 0,
            });
            // A score of 0 earns nothing, or those who gave up at once would share a good place.
            if racer.progress.score > 0 {
                tally.points += POINTS[place.place - 1];
            }
            tally.wins += u32::from(place.place == 1 && !race.is_draw());
            raced.push(tally);
        }
        self.0.splice(..0, raced);
        self.0.sort_by_key(|tally| Reverse(tally.points));
    }

    pub(super) fn rename(&mut self, player: &PlayerId, name: &str) {
        for tally in self.0.iter_mut().filter(|tally| tally.player == *player) {
            name.clone_into(&mut tally.name);
        }
    }
}
