//! What a visitor may do with rooms.

use std::sync::Arc;

use super::Visit;
use crate::{
    multiplayer::{
        Challenge, Mail, Membership, Role, Room, RoomError, RoomKind, RoomPlan, RoomView,
    },
    sync::lock,
};

impl Visit {
    pub fn enter(&self, room: Arc<Room>, role: Role) -> Result<Membership, RoomError> {
        Membership::enter(self.host.clone(), self.connection.clone(), room, role)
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

    /// Joins a room by its code. `role` chooses what to come as, given the room as it stands.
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
            view.waits_for_dropped()
                && view.seat(&self.player).is_some_and(|seat| !seat.is_present())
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
        room.view(now).connections().for_each(|other| other.send(Mail::Declined(self.name())));
        room.decline(now);
    }
}
