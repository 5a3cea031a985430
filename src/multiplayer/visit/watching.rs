//! Watching another player, who is always told of it.

use std::sync::Arc;

use super::Visit;
use crate::multiplayer::{Feed, HostError, Room, RoomError, connection::Connection, names};

/// What a watched player is doing.
pub enum Whereabouts {
    Playing(Arc<Feed>),
    /// They have a seat in this room.
    InRoom(Arc<Room>),
    Elsewhere(&'static str),
}

impl Visit {
    /// Another player who is on: the connection on which they play, or else their latest.
    pub(super) fn find(&self, name: &str) -> Result<Arc<Connection>, HostError> {
        let player = self.host.registry().find(name)?;
        if player == self.player {
            return Err(HostError::OwnName);
        }
        let lobby = self.host.lobby();
        let busiest = lobby.connections_of(&player).min_by_key(|connection| {
            let state = connection.state();
            state.room.is_none() && state.feed.is_none()
        });
        busiest.cloned().ok_or_else(|| HostError::NotOn(names::fit(name, names::QUOTED_COLUMNS)))
    }

    /// Returns the player's name as they spell it, and what they are doing. They see that they
    /// are watched until [`Self::stop_watching`].
    pub fn watch(&self, name: &str) -> Result<(String, Whereabouts), RoomError> {
        let other = self.find(name).inspect_err(|_| self.stop_watching())?;
        let name = other.name();
        if !other.privacy().watchers {
            self.stop_watching();
            return Err(RoomError::NoWatchers(name));
        }
        let is_seated = |room: &Arc<Room>| room.view(self.host.now()).seat(&other.player).is_some();
        if let Some(room) = other.room().filter(is_seated) {
            // A room keeps its own list of those who watch.
            self.stop_watching();
            return Ok((name, Whereabouts::InRoom(room)));
        }
        self.start_watching(&other);
        let feed = other.state().feed.clone();
        Ok((name, feed.map_or_else(|| Whereabouts::Elsewhere(other.doing()), Whereabouts::Playing)))
    }

    fn start_watching(&self, other: &Arc<Connection>) {
        if other.state().watchers.contains_key(&self.connection.id) {
            return;
        }
        self.stop_watching();
        self.connection.state().watched = Some(other.clone());
        other.state().watchers.insert(self.connection.id, self.connection.clone());
        other.wake();
    }

    pub fn stop_watching(&self) {
        let watched = self.connection.state().watched.take();
        if let Some(other) = watched {
            other.state().watchers.remove(&self.connection.id);
            other.wake();
        }
    }

    /// The names of those who watch this player now, in a room or outside one.
    pub fn watchers(&self) -> Vec<String> {
        let mut watchers: Vec<_> = self.connection.state().watchers.values().cloned().collect();
        if let Some(room) = self.connection.room() {
            watchers.extend(room.view(self.host.now()).audience_of(&self.connection));
        }
        watchers.iter().map(|watcher| watcher.name()).collect()
    }

    /// Asks to be woken by each of a game's moves.
    pub fn follow(&self, feed: &Feed) {
        feed.follow(&self.connection);
    }
}
