//! A room: up to eight seats, those who watch, and one race after another. It has a lock of its
//! own, and no thread: whoever looks at it brings it up to the time.

mod membership;
mod tallies;
#[cfg(test)]
mod tests;
mod view;

use std::sync::{Arc, Mutex};

pub use self::{
    membership::{Membership, Presence},
    view::{RoomView, Seat},
};
use super::{HostError, PlayerId, connection::Connection};
use crate::{
    engine::{Millis, Options},
    sync::lock,
};

pub const SEATS: usize = 8;
const WATCHERS: usize = 64;
/// How long a dropped player has to come back.
const REJOIN_TIME: Millis = 30_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum RoomKind {
    /// For anyone who has its code. The lobby shows it only if its maker lists it.
    #[default]
    Open,
    /// For two, and starts as soon as any rival comes.
    QuickMatch,
    /// For these two, and starts as soon as both are there.
    Challenge([PlayerId; 2]),
}

impl RoomKind {
    fn admits(&self, player: &PlayerId) -> bool {
        !matches!(self, Self::Challenge(pair) if !pair.contains(player))
    }
}

/// The games that a room plays in turn: one, or several for a cup.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RoomPlan(pub Vec<(&'static str, Options)>);

impl RoomPlan {
    /// `None` for a cup.
    pub fn only_game(&self) -> Option<&'static str> {
        (self.0.len() == 1).then(|| self.0[0].0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub enum Reaction {
    #[strum(to_string = "Good luck!")]
    Luck,
    #[strum(to_string = "Well played!")]
    Praise,
    #[strum(to_string = "So close!")]
    Close,
    #[strum(to_string = "One more?")]
    Again,
}

/// Why a player cannot enter a room, or watch someone.
#[derive(Debug, thiserror::Error)]
pub enum RoomError {
    #[error("Rooms and watching need a host. Start one with blockcade serve.")]
    NoHost,
    #[error(transparent)]
    Host(#[from] HostError),
    #[error("{0} has turned challenges off.")]
    NoChallenges(String),
    #[error("{0} does not allow watchers.")]
    NoWatchers(String),
    /// A host that has restarted cannot tell its old codes from mistyped ones.
    #[error("Room {0} is gone, or the code is mistyped. Ask your friend for a new one.")]
    Unknown(String),
    #[error("Room {0} has closed.")]
    Closed(String),
    #[error("That room is full, and so are its {WATCHERS} places to watch from.")]
    Full,
    #[error("You cannot watch a race that you are in.")]
    OwnRace,
}

/// What someone comes to a room as.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Player { knows_rules: bool },
    Watcher,
}

pub struct Room {
    pub code: String,
    /// A change replaces the view with a new one, so that looking at it needs no copy.
    state: Mutex<Arc<RoomView>>,
}

impl Room {
    pub(super) fn new(code: String, kind: RoomKind, plan: RoomPlan) -> Arc<Self> {
        let view = RoomView { kind, plan, ..RoomView::default() };
        Arc::new(Self { code, state: Mutex::new(Arc::new(view)) })
    }

    /// Brings the room up to `now`, makes a change, and wakes everyone but whoever made it.
    fn change<T>(
        &self,
        by: Option<&Connection>,
        now: Millis,
        change: impl FnOnce(&mut RoomView) -> T,
    ) -> T {
        let mut state = lock(&self.state);
        let room = Arc::make_mut(&mut state);
        room.settle(now);
        let result = change(room);
        room.settle(now);
        let changed = state.clone();
        drop(state);
        let others = changed.connections().filter(|other| by.is_none_or(|by| by.id != other.id));
        others.for_each(|other| other.wake());
        result
    }

    pub fn view(&self, now: Millis) -> Arc<RoomView> {
        let view = lock(&self.state).clone();
        if view.deadline().is_none_or(|deadline| deadline > now) {
            return view;
        }
        self.change(None, now, |_| ());
        lock(&self.state).clone()
    }

    /// Gives up the seat, or the place to watch from.
    pub(super) fn leave(&self, connection: &Connection, now: Millis) {
        self.change(Some(connection), now, |room| {
            room.vacate(|seat| seat.is_held_by(connection));
            room.watchers.retain(|watcher| watcher.connection.id != connection.id);
        });
    }

    /// A dropped player's seat is kept for a while. A guest's is not, since no key can reclaim it.
    pub(super) fn drop_out(&self, connection: &Connection, now: Millis) {
        self.change(Some(connection), now, |room| {
            let wait =
                if connection.player.is_guest() || room.awaits_rival() { 0 } else { REJOIN_TIME };
            if let Some(seat) = room.seat_held_by(connection) {
                seat.connection = None;
                seat.ready = false;
                seat.away_until.get_or_insert(now + wait);
            }
            room.watchers.retain(|watcher| watcher.connection.id != connection.id);
        });
    }

    pub(super) fn decline(&self, now: Millis) {
        self.change(None, now, |room| room.is_declined = room.awaits_rival());
    }

    pub(super) fn rename(&self, player: &PlayerId, name: &str, now: Millis) {
        self.change(None, now, |room| {
            let races = room.race.iter_mut().chain(&mut room.previous_race);
            let racers = races.flat_map(|race| &mut race.racers);
            let names = (racers.map(|racer| (&racer.player, &mut racer.name)))
                .chain(room.seats.iter_mut().map(|seat| (&seat.player, &mut seat.name)))
                .chain(room.tallies.iter_mut().map(|tally| (&tally.player, &mut tally.name)));
            for (_, old) in names.filter(|(owner, _)| *owner == player) {
                name.clone_into(old);
            }
        });
    }
}
