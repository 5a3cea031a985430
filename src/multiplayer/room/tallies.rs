//! What each player has won in a room: cup points, and races.

use std::cmp::Reverse;

use super::{RoomView, SEATS};
use crate::{engine::shared_place, multiplayer::PlayerId};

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

impl RoomView {
    pub fn tally(&self, player: &PlayerId) -> Option<&Tally> {
        self.tallies.iter().find(|tally| tally.player == *player)
    }

    pub fn cup_place(&self, tally: &Tally) -> usize {
        shared_place(&tally.points, self.tallies.iter().map(|other| other.points))
    }

    /// Adds the race that has just ended to the tallies.
    pub(super) fn tally_race(&mut self) {
        let Some(race) = &self.race else { return };
        // A new cup starts from no points, and without the players who are no longer there.
        if self.round == 0 {
            self.tallies.retain(|tally| self.seats.iter().any(|seat| seat.player == tally.player));
            self.tallies.iter_mut().for_each(|tally| tally.points = 0);
        }
        let mut raced = Vec::new();
        for place in race.places().into_iter().filter(|place| !place.racer.gone) {
            let racer = place.racer;
            let earlier = self.tallies.extract_if(.., |tally| tally.player == racer.player).next();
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
        self.tallies.splice(..0, raced);
        self.tallies.sort_by_key(|tally| Reverse(tally.points));
    }
}
