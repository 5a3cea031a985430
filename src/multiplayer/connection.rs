//! One session on a host, as the other players' threads see it.

use std::{
    collections::BTreeMap,
    net::IpAddr,
    sync::{
        Arc, Mutex, MutexGuard,
        atomic::{AtomicU64, Ordering},
    },
};

use super::{Dismissal, Feed, PlayerId, Room};
use crate::{engine::Setup, sync::lock};

/// What a player is said to be doing until a screen or a game says otherwise.
pub const PLAIN_PLAY: &str = "Plain play";

/// The session behind a connection. Other players' threads call it, so no method may block.
pub trait Client: Send + Sync {
    /// Something that the screen may show has changed.
    fn wake(&self);
    fn disconnect(&self, why: Dismissal);
    /// The visit is ending while the player is still in a room.
    fn note_dropped_from_room(&self);
}

/// A player may have several connections.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ConnectionId(u64);

/// What a player lets others do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Privacy {
    pub watchers: bool,
    pub challenges: bool,
}

/// An invitation to the room with this code.
#[derive(Clone)]
pub struct Challenge {
    pub from: String,
    /// `None` for a cup.
    pub game: Option<&'static str>,
    pub code: String,
}

#[derive(Clone)]
pub enum Mail {
    Challenged(Challenge),
    /// The player with this name has turned down a challenge.
    Declined(String),
    /// Another of the player's connections wants the game with this setup.
    Release(Setup),
}

pub struct Connection {
    pub id: ConnectionId,
    pub player: PlayerId,
    pub address: IpAddr,
    pub client: Box<dyn Client>,
    state: Mutex<ConnectionState>,
}

#[derive(Default)]
pub struct ConnectionState {
    pub name: String,
    pub doing: &'static str,
    pub privacy: Privacy,
    /// The game that they are playing alone.
    pub feed: Option<Arc<Feed>>,
    pub room: Option<Arc<Room>>,
    pub mail: Vec<Mail>,
    /// Those who watch this connection while it is in no room.
    pub watchers: BTreeMap<ConnectionId, Arc<Connection>>,
    /// The connection among whose watchers this one is.
    pub watched: Option<Arc<Connection>>,
}

impl Connection {
    pub fn new(player: PlayerId, name: String, address: IpAddr, client: Box<dyn Client>) -> Self {
        static ARRIVALS: AtomicU64 = AtomicU64::new(0);
        let id = ConnectionId(ARRIVALS.fetch_add(1, Ordering::Relaxed));
        let state = ConnectionState { name, doing: PLAIN_PLAY, ..ConnectionState::default() };
        Self { id, player, address, client, state: Mutex::new(state) }
    }

    /// No other lock may be taken while this one is held.
    pub fn state(&self) -> MutexGuard<'_, ConnectionState> {
        lock(&self.state)
    }

    pub fn wake(&self) {
        self.client.wake();
    }

    pub fn name(&self) -> String {
        self.state().name.clone()
    }

    pub fn set_name(&self, name: &str) {
        name.clone_into(&mut self.state().name);
        self.wake();
    }

    /// What they are doing, in a word or three.
    pub fn doing(&self) -> &'static str {
        self.state().doing
    }

    pub fn room(&self) -> Option<Arc<Room>> {
        self.state().room.clone()
    }

    pub fn privacy(&self) -> Privacy {
        self.state().privacy
    }

    pub fn send(&self, mail: Mail) {
        self.state().mail.push(mail);
        self.wake();
    }
}

impl Challenge {
    pub fn notice(&self) -> String {
        format!("{} challenges you. Answer in the Lobby.", self.from)
    }
}
