//! A room: up to eight seats, those who watch, and one race after another. It has a lock of its
//! own, and no thread: whoever looks at it brings it up to the time.

mod standings;
#[cfg(test)]
mod tests;
mod view;

use std::sync::{Arc, Mutex};

use self::view::Watcher;
pub use self::view::{RoomView, Seat};
use super::{Feed, HostError, PlayerId, Race, connection::Connection};
use crate::{
    engine::{Millis, Options, Outcome, Progress},
    sync::lock,
};

pub const SEATS: usize = 8;
const WATCHERS: usize = 64;
/// How long a dropped player has to come back.
const GRACE: Millis = 30_000;
const REACTION_TIME: Millis = 5000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RoomKind {
    /// For anyone who has its code. The lobby shows it only if its maker lists it.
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
#[derive(Clone, Debug, PartialEq, Eq)]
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
        Arc::new(Self { code, state: Mutex::new(Arc::new(RoomView::new(kind, plan))) })
    }

    /// Makes a change at its proper time, and tells everyone but whoever made it.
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
        let others = changed.connections().filter(|own| by.is_none_or(|by| by.id != own.id));
        others.for_each(|own| own.wake());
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

    /// A key that has a seat takes it back, from a dropped connection or a live one. Anyone else
    /// watches until there is a seat between races, if they want one.
    pub(super) fn enter(
        &self,
        connection: &Arc<Connection>,
        role: Role,
        now: Millis,
    ) -> Result<(), RoomError> {
        let wants_seat = role != Role::Watcher;
        let player = &connection.player;
        self.change(Some(connection), now, |room| {
            if !wants_seat && room.running_race().is_some_and(|race| race.racer(player).is_some()) {
                return Err(RoomError::OwnRace);
            }
            match room.seats.iter_mut().find(|seat| wants_seat && seat.player == *player) {
                Some(seat) => {
                    seat.connection.replace(connection.clone()).inspect(|old| old.wake());
                    seat.away_until = None;
                }
                None if room.watchers.len() >= WATCHERS => return Err(RoomError::Full),
                None => room.watchers.push(Watcher { connection: connection.clone(), wants_seat }),
            }
            room.has_newcomer |= role == Role::Player { knows_rules: false };
            Ok(())
        })
    }

    /// Gives up the seat, or the place to watch from.
    pub(super) fn leave(&self, connection: &Connection, now: Millis) {
        self.change(Some(connection), now, |room| {
            room.vacate(|seat| seat.is_held_by(connection));
            room.watchers.retain(|watcher| watcher.connection.id != connection.id);
        });
    }

    /// The seat is kept for a while, unless it is a guest's: nothing would tell them from any other.
    pub(super) fn drop_out(&self, connection: &Connection, now: Millis) {
        self.change(Some(connection), now, |room| {
            let grace = if connection.player.is_guest() || room.awaits_rival() { 0 } else { GRACE };
            if let Some(seat) = room.held(connection) {
                seat.connection = None;
                seat.ready = false;
                seat.away_until.get_or_insert(now + grace);
            }
            room.watchers.retain(|watcher| watcher.connection.id != connection.id);
        });
    }

    /// A player whose terminal has stopped answering counts as dropped until it answers again.
    pub(super) fn set_silent(&self, connection: &Connection, silent: bool, now: Millis) {
        self.change(Some(connection), now, |room| {
            if let Some(seat) = room.held(connection) {
                seat.away_until = silent.then(|| seat.away_until.unwrap_or(now + GRACE));
            }
            let own = room.watchers.iter_mut().filter(|own| own.connection.id == connection.id);
            own.for_each(|watcher| watcher.wants_seat = !silent);
        });
    }

    pub(super) fn set_ready(&self, connection: &Connection, ready: bool, now: Millis) {
        self.change(Some(connection), now, |room| {
            let is_racing = room.is_racing();
            room.held(connection).filter(|_| !is_racing).map(|seat| seat.ready = ready)
        });
    }

    pub(super) fn react(&self, connection: &Connection, reaction: Reaction, now: Millis) {
        self.change(Some(connection), now, |room| {
            room.held(connection).map(|seat| seat.reaction = Some((reaction, now + REACTION_TIME)))
        });
    }

    pub(super) fn decline(&self, now: Millis) {
        self.change(None, now, |room| room.is_declined = room.awaits_rival());
    }

    /// A new plan takes back every Ready, since nobody has agreed to it yet.
    pub(super) fn set_plan(&self, connection: &Connection, plan: RoomPlan, now: Millis) {
        self.change(Some(connection), now, |room| {
            if room.is_chooser(&connection.player) && room.plan != plan {
                room.plan = plan;
                room.round = 0;
                room.race = None;
                room.seats.iter_mut().for_each(Seat::reset);
            }
        });
    }

    pub(super) fn set_listed(&self, connection: &Connection, is_listed: bool, now: Millis) {
        self.change(Some(connection), now, |room| {
            if room.is_owner(&connection.player) {
                room.is_listed = is_listed;
            }
        });
    }

    pub(super) fn rename(&self, player: &PlayerId, name: &str, now: Millis) {
        self.change(None, now, |room| {
            room.tallies.rename(player, name);
            for race in room.race.iter_mut().chain(&mut room.previous_race) {
                race.rename(player, name);
            }
            for seat in room.seats.iter_mut().filter(|seat| seat.player == *player) {
                name.clone_into(&mut seat.name);
            }
        });
    }

    pub(super) fn report(
        &self,
        connection: &Connection,
        feed: &Arc<Feed>,
        progress: Progress,
        outcome: Option<Outcome>,
        now: Millis,
    ) {
        self.change(Some(connection), now, |room| {
            room.held(connection)?;
            let is_on =
                |race: &&mut Race| race.seed == feed.start.setup.seed && now >= race.starts_at;
            let race = room.race.as_mut().filter(is_on)?;
            let racer = race.running(&connection.player)?;
            racer.progress = progress;
            racer.feed = Some(feed.clone());
            racer.finished = outcome.map(|outcome| (outcome, now));
            Some(())
        });
    }
}
