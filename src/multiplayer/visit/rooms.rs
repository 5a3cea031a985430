//! What a visitor may do with rooms.

use std::sync::Arc;

use super::Visit;
use crate::{
    engine::{Outcome, Progress},
    multiplayer::{Challenge, Feed, Mail, Reaction, Room, RoomError, RoomKind, RoomPlan, RoomView},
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

impl Visit {
    fn enter(&self, room: Arc<Room>, wants_seat: bool, knows: bool) -> Result<Arc<Room>, String> {
        room.enter(&self.connection, wants_seat, knows, self.host.now())
            .map_err(|why| why.to_string())?;
        self.connection.state().room = Some(room.clone());
        Ok(room)
    }

    /// Opens a room, or for a quick match takes the seat that a rival has left free.
    pub fn open_room(
        &self,
        kind: RoomKind,
        plan: RoomPlan,
        knows_rules: bool,
    ) -> Result<Arc<Room>, String> {
        let (mut lobby, now) = (self.host.lobby(), self.host.now());
        let waiting =
            (kind == RoomKind::QuickMatch).then(|| lobby.waiting_rival(&self.player, &plan, now));
        let room = waiting.flatten().unwrap_or_else(|| lobby.open_room(kind, plan, now));
        self.enter(room, true, knows_rules)
    }

    /// `knows` says whether the player has read a game's rules.
    pub fn join_room(
        &self,
        code: &str,
        wants_seat: bool,
        knows: impl Fn(&str) -> bool,
    ) -> Result<Arc<Room>, String> {
        let (address, now) = (self.connection.address, self.host.now());
        let lobby = self.host.lobby();
        // Someone else's guesses must not keep a dropped player from their seat.
        if !lobby.rooms_of(&self.player, now).any(|own| own.code.eq_ignore_ascii_case(code)) {
            lock(&self.host.limits).may_try_code(address, now)?;
        }
        let room = lobby.room(code, now).map_err(|error| {
            if let RoomError::Unknown(code) = &error {
                lock(&self.host.limits).note_wrong_code(address, code, now);
            }
            error.to_string()
        })?;
        let knows_rules = knows(room.view(now).plan.0[0].0);
        self.enter(room, wants_seat, knows_rules)
    }

    /// A room in which this key has a seat, and whether it has dropped out of a race or a cup there.
    pub fn own_room(&self) -> Option<(String, bool)> {
        let (lobby, now) = (self.host.lobby(), self.host.now());
        let room = lobby.rooms_of(&self.player, now).next()?;
        let view = room.view(now);
        let is_missed = !view.seat(&self.player)?.is_present() && view.waits_for_dropped();
        Some((room.code.clone(), is_missed))
    }

    pub fn challenge(
        &self,
        name: &str,
        plan: RoomPlan,
        knows_rules: bool,
    ) -> Result<Arc<Room>, String> {
        let (rival, game) = (self.find(name)?, plan.only_game());
        if !rival.privacy().challenges {
            return Err(format!("{} has turned challenges off.", rival.name()));
        }
        let pair = RoomKind::Challenge([self.player.clone(), rival.player.clone()]);
        let room = self.open_room(pair, plan, knows_rules)?;
        let challenge = Challenge { from: self.name(), game, code: room.code.clone() };
        self.host.lobby().send(&rival.player, &Mail::Challenged(challenge));
        Ok(room)
    }

    pub fn decline(&self, challenge: &Challenge) {
        let now = self.host.now();
        let Ok(room) = self.host.lobby().room(&challenge.code, now) else { return };
        room.view(now).connections().for_each(|own| own.send(Mail::Declined(self.name())));
        room.decline(now);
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

    pub fn leave_room(&self) {
        let room = self.connection.state().room.take();
        room.inspect(|room| room.leave(&self.connection, self.host.now()));
    }

    pub fn set_ready(&self, room: &Room, ready: bool) {
        room.set_ready(&self.connection, ready, self.host.now());
    }

    pub fn set_silent(&self, room: &Room, silent: bool) {
        room.set_silent(&self.connection, silent, self.host.now());
    }

    pub fn set_plan(&self, room: &Room, plan: RoomPlan) {
        room.set_plan(&self.connection, plan, self.host.now());
    }

    pub fn set_listed(&self, room: &Room, is_listed: bool) {
        room.set_listed(&self.connection, is_listed, self.host.now());
    }

    pub fn react(&self, room: &Room, reaction: Reaction) {
        room.react(&self.connection, reaction, self.host.now());
    }

    pub fn report(&self, room: &Room, feed: &Arc<Feed>, standing: (Progress, Option<Outcome>)) {
        room.report(&self.connection, feed, standing, self.host.now());
    }
}
