//! What someone who is in a room may do there.

use std::sync::Arc;

use super::{
    REJOIN_TIME, Reaction, Role, Room, RoomError, RoomPlan, RoomView, Seat, WATCHERS, view::Watcher,
};
use crate::{
    engine::{Millis, Outcome, Progress},
    multiplayer::{Feed, Host, PlayerId, Race, connection::Connection},
};

const REACTION_TIME: Millis = 5000;

/// Where a connection is in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Seated,
    Watching,
    /// Another of the player's connections has taken the seat.
    Replaced,
}

/// One connection's place in one room.
pub struct Membership {
    host: Arc<Host>,
    connection: Arc<Connection>,
    room: Arc<Room>,
}

impl Membership {
    /// A key that has a seat takes it back, from a dropped connection or a live one. Anyone else
    /// watches until there is a seat between races, if they want one.
    pub(in crate::multiplayer) fn enter(
        host: Arc<Host>,
        connection: Arc<Connection>,
        room: Arc<Room>,
        role: Role,
    ) -> Result<Self, RoomError> {
        let wants_seat = role != Role::Watcher;
        let player = &connection.player;
        room.change(Some(&connection), host.now(), |room| {
            if !wants_seat && room.is_in_race(player) {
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
        })?;
        connection.state().room = Some(room.clone());
        Ok(Self { host, connection, room })
    }

    pub fn code(&self) -> &str {
        &self.room.code
    }

    pub fn player(&self) -> &PlayerId {
        &self.connection.player
    }

    /// The host's clock, which races run on.
    pub fn now(&self) -> Millis {
        self.host.now()
    }

    pub fn view(&self) -> Arc<RoomView> {
        self.room.view(self.now())
    }

    /// The command that brings a friend to the room.
    pub fn invitation(&self) -> String {
        format!("{} room {}", self.host.config.command, self.code())
    }

    pub fn presence(&self, view: &RoomView) -> Presence {
        if view.seats.iter().any(|seat| seat.is_held_by(&self.connection)) {
            Presence::Seated
        } else if view.connections().any(|other| other.id == self.connection.id) {
            Presence::Watching
        } else {
            Presence::Replaced
        }
    }

    pub fn leave(&self) {
        self.connection.state().room.take_if(|room| Arc::ptr_eq(room, &self.room));
        self.room.leave(&self.connection, self.now());
    }

    /// `change` is given the room and the time.
    fn change(&self, change: impl FnOnce(&mut RoomView, Millis)) {
        let now = self.now();
        self.room.change(Some(&self.connection), now, |room| change(room, now));
    }

    pub fn set_ready(&self, ready: bool) {
        self.change(|room, _| {
            if !room.is_racing()
                && let Some(seat) = room.seat_held_by(&self.connection)
            {
                seat.ready = ready;
            }
        });
    }

    /// A player whose terminal has stopped answering counts as dropped until it answers again.
    pub fn set_silent(&self, silent: bool) {
        self.change(|room, now| {
            if let Some(seat) = room.seat_held_by(&self.connection) {
                seat.away_until = silent.then(|| seat.away_until.unwrap_or(now + REJOIN_TIME));
            }
            let is_own = |watcher: &&mut Watcher| watcher.connection.id == self.connection.id;
            for watcher in room.watchers.iter_mut().filter(is_own) {
                watcher.wants_seat = !silent;
            }
        });
    }

    /// A new plan takes back every Ready, since nobody has agreed to it yet.
    pub fn set_plan(&self, plan: RoomPlan) {
        self.change(|room, _| {
            if room.is_chooser(self.player()) && room.plan != plan {
                room.plan = plan;
                room.round = 0;
                room.race = None;
                room.seats.iter_mut().for_each(Seat::reset);
            }
        });
    }

    pub fn set_listed(&self, is_listed: bool) {
        self.change(|room, _| {
            if room.is_owner(self.player()) {
                room.is_listed = is_listed;
            }
        });
    }

    pub fn react(&self, reaction: Reaction) {
        self.change(|room, now| {
            if let Some(seat) = room.seat_held_by(&self.connection) {
                seat.reaction = Some((reaction, now + REACTION_TIME));
            }
        });
    }

    /// Tells the room how this player's race stands. A report on any other game is ignored.
    pub fn report(&self, feed: &Arc<Feed>, progress: Progress, outcome: Option<Outcome>) {
        self.change(|room, now| {
            let is_on =
                |race: &&mut Race| race.seed == feed.start.setup.seed && now >= race.starts_at;
            if room.seat_held_by(&self.connection).is_some()
                && let Some(race) = room.race.as_mut().filter(is_on)
                && let Some(racer) = race.running(self.player())
            {
                racer.progress = progress;
                racer.feed = Some(feed.clone());
                racer.finished = outcome.map(|outcome| (outcome, now));
            }
        });
    }
}
