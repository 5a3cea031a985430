//! What a visitor may do with rooms.

use std::sync::Arc;

use super::Visit;
use crate::{
    engine::{Millis, Outcome, Progress},
    multiplayer::{
        Challenge, Feed, Host, Mail, PlayerId, Reaction, Room, RoomError, RoomKind, RoomPlan,
        RoomView, connection::Connection, room::Role,
    },
    sync::lock,
};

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

impl Visit {
    pub fn enter(&self, room: Arc<Room>, role: Role) -> Result<Membership, RoomError> {
        room.enter(&self.connection, role, self.host.now())?;
        self.connection.state().room = Some(room.clone());
        Ok(Membership { host: self.host.clone(), connection: self.connection.clone(), room })
    }

    /// Opens a room, or for a quick match takes the seat that a rival has left free.
    pub fn open_room(
        &self,
        kind: RoomKind,
        plan: RoomPlan,
        role: Role,
    ) -> Result<Membership, RoomError> {
        let now = self.host.now();
        // The lobby stays locked until the room is entered, or it could be closed as empty.
        let mut lobby = self.host.lobby();
        let waiting = match kind {
            RoomKind::QuickMatch => lobby.waiting_rival(&self.player, &plan, now),
            _ => None,
        };
        self.enter(waiting.unwrap_or_else(|| lobby.open_room(kind, plan, now)), role)
    }

    /// `role` is given the room as it stands.
    pub fn join_room(
        &self,
        code: &str,
        role: impl FnOnce(&RoomView) -> Role,
    ) -> Result<Membership, RoomError> {
        let address = self.connection.address;
        let now = self.host.now();
        let lobby = self.host.lobby();
        let found = lobby.room(code, now);
        // Someone else's guesses must not keep a player from a room that expects them.
        if !found.as_ref().is_ok_and(|room| room.view(now).expects(&self.player)) {
            lock(&self.host.limits).may_try_code(address, now)?;
        }
        if let Err(RoomError::Unknown(code)) = &found {
            lock(&self.host.limits).note_wrong_code(address, code, now);
        }
        let room = found?;
        let role = role(&room.view(now));
        self.enter(room, role)
    }

    /// The code of a room in which this key has a seat.
    pub fn own_room(&self) -> Option<String> {
        let lobby = self.host.lobby();
        lobby.rooms_of(&self.player, self.host.now()).next().map(|room| room.code.clone())
    }

    /// The code of a room that this key has dropped out of, and whose others wait for it.
    pub fn room_to_rejoin(&self) -> Option<String> {
        let now = self.host.now();
        let is_waiting = |room: &&Arc<Room>| {
            let view = room.view(now);
            view.waits_for_dropped() && view.seat(&self.player).is_some_and(|own| !own.is_present())
        };
        let lobby = self.host.lobby();
        lobby.rooms_of(&self.player, now).find(is_waiting).map(|room| room.code.clone())
    }

    pub fn challenge(
        &self,
        name: &str,
        plan: RoomPlan,
        role: Role,
    ) -> Result<Membership, RoomError> {
        let rival = self.find(name)?;
        if !rival.privacy().challenges {
            return Err(RoomError::NoChallenges(rival.name()));
        }
        let game = plan.only_game();
        let pair = RoomKind::Challenge([self.player.clone(), rival.player.clone()]);
        let membership = self.open_room(pair, plan, role)?;
        let challenge = Challenge { from: self.name(), game, code: membership.code().into() };
        self.host.lobby().send(&rival.player, &Mail::Challenged(challenge));
        Ok(membership)
    }

    pub fn decline(&self, challenge: &Challenge) {
        let now = self.host.now();
        let Ok(room) = self.host.lobby().room(&challenge.code, now) else { return };
        room.view(now).connections().for_each(|own| own.send(Mail::Declined(self.name())));
        room.decline(now);
    }

    pub(super) fn leave_room(&self) {
        let room = self.connection.state().room.take();
        room.inspect(|room| room.leave(&self.connection, self.host.now()));
    }
}

impl Membership {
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
        } else if view.connections().any(|own| own.id == self.connection.id) {
            Presence::Watching
        } else {
            Presence::Replaced
        }
    }

    pub fn leave(&self) {
        self.connection.state().room.take_if(|room| Arc::ptr_eq(room, &self.room));
        self.room.leave(&self.connection, self.now());
    }

    pub fn set_ready(&self, ready: bool) {
        self.room.set_ready(&self.connection, ready, self.now());
    }

    pub fn set_silent(&self, silent: bool) {
        self.room.set_silent(&self.connection, silent, self.now());
    }

    pub fn set_plan(&self, plan: RoomPlan) {
        self.room.set_plan(&self.connection, plan, self.now());
    }

    pub fn set_listed(&self, is_listed: bool) {
        self.room.set_listed(&self.connection, is_listed, self.now());
    }

    pub fn react(&self, reaction: Reaction) {
        self.room.react(&self.connection, reaction, self.now());
    }

    pub fn report(&self, feed: &Arc<Feed>, progress: Progress, outcome: Option<Outcome>) {
        self.room.report(&self.connection, feed, progress, outcome, self.now());
    }
}
