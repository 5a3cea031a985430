//! What the players on one host share: accounts, leaderboards, the lobby and its rooms. It knows
//! nothing of how players connect, or of any game's rules; a player's screens reach it through their [`Visit`].
//!
//! Locks are taken in one order: the lobby, then a room, then a feed. The registry is locked alone.

mod account;
mod accounts;
pub mod backup;
mod boards;
mod code;
mod community;
mod connection;
mod error;
mod family;
mod feed;
pub mod folder;
mod limits;
mod link;
mod lobby;
mod names;
pub mod operator;
mod player_id;
mod race;
mod registry;
mod room;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod visit;

use std::{
    collections::HashMap,
    fs,
    path::{MAIN_SEPARATOR, Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard},
};

use serde::{Deserialize, Serialize};

pub use self::{
    account::{KeptStreak, Mark},
    boards::{BoardId, Period, SharedBoard},
    community::Community,
    connection::{Challenge, Client, Mail, PLAIN_PLAY, Privacy},
    error::{Dismissal, HostError},
    family::{Family, FamilyError},
    feed::Feed,
    lobby::{ListedRoom, LobbyView},
    names::{NAME_COLUMNS, fit as fit_name},
    player_id::PlayerId,
    race::{Place, Race, Racer},
    room::{
        Membership, Presence, Reaction, Role, Room, RoomError, RoomKind, RoomPlan, RoomView, SEATS,
        Seat,
    },
    visit::{NameOffer, Visit, Whereabouts},
};
use self::{limits::Limits, link::LinkCode, lobby::Lobby, registry::Registry};
use crate::{
    calendar::Calendar,
    engine::{Millis, Seed, TOP},
    store::{self, Document, StoreError},
    sync::lock,
};

#[derive(Serialize, Deserialize)]
struct Secrets {
    /// Mixed into the dailies, so that a local copy of the game does not give them away.
    salt: Seed,
}

impl Document for Secrets {}

/// What a host is given from outside. Tests supply their own clocks.
pub struct HostConfig {
    /// How a friend reaches this host, such as `ssh -t -p 2222 example.org`.
    pub command: String,
    pub motd: Option<String>,
    /// Whether a new player is a key together with a user name, and not the key alone.
    pub shared_keys: bool,
    /// How many new keys one address may bring in a day.
    pub new_keys: usize,
    pub calendar: Calendar,
    /// The clock that races run on.
    pub clock: Box<dyn Fn() -> Millis + Send + Sync>,
    pub log: Box<dyn Fn(String) + Send + Sync>,
}

pub struct Host {
    root: PathBuf,
    salt: u64,
    pub config: HostConfig,
    registry: RwLock<Registry>,
    lobby: Mutex<Lobby>,
    limits: Mutex<Limits>,
    /// Each account's latest link code.
    link_codes: Mutex<HashMap<PlayerId, LinkCode>>,
}

impl Host {
    pub fn open(root: &Path, config: HostConfig) -> Result<Arc<Self>, StoreError> {
        let path = root.join("host.toml");
        let secrets = if let Some(secrets) = store::read(&path)? {
            secrets
        } else {
            let secrets = Secrets { salt: Seed(rand::random::<u64>().max(1)) };
            store::write(&path, &secrets)?;
            secrets
        };
        // A host that was killed leaves these behind.
        let _ = fs::remove_dir_all(root.join("guests"));
        let _ = fs::remove_file(root.join("control"));
        let (registry, warnings) = Registry::load(&root.join("players"))?;
        for warning in warnings {
            (config.log)(format!("warning: {warning}"));
        }
        Ok(Arc::new(Self {
            root: root.into(),
            salt: secrets.salt.0,
            config,
            registry: RwLock::new(registry),
            lobby: Mutex::default(),
            limits: Mutex::default(),
            link_codes: Mutex::default(),
        }))
    }

    pub fn now(&self) -> Millis {
        (self.config.clock)()
    }

    pub fn log(&self, line: String) {
        (self.config.log)(line);
    }

    /// Guests have dailies of their own, or giving up as one would show a ranked player the secret.
    pub fn salt(&self, player: &PlayerId) -> u64 {
        if player.is_guest() { !self.salt } else { self.salt }
    }

    pub fn folder(&self, player: &PlayerId) -> PathBuf {
        self.root.join(if player.is_guest() { "guests" } else { "players" }).join(player.as_str())
    }

    /// Cuts the path of the player's folder out of `message`, so that they do not see the host's paths.
    pub fn without_paths(&self, player: &PlayerId, message: &str) -> String {
        let folder = self.folder(player).display().to_string();
        message.replace(&format!("{folder}{MAIN_SEPARATOR}"), "").replace(&folder, "your folder")
    }

    pub fn registry(&self) -> RwLockReadGuard<'_, Registry> {
        self.registry.read().unwrap_or_else(PoisonError::into_inner)
    }

    fn registry_mut(&self) -> RwLockWriteGuard<'_, Registry> {
        self.registry.write().unwrap_or_else(PoisonError::into_inner)
    }

    fn lobby(&self) -> MutexGuard<'_, Lobby> {
        lock(&self.lobby)
    }

    pub fn leaderboard(&self, board: &BoardId, period: Period, viewer: &PlayerId) -> SharedBoard {
        self.registry().leaderboard(board, period, self.config.calendar.today(), viewer, TOP)
    }

    /// Has each of a player's sessions save and end.
    pub fn dismiss(&self, player: &PlayerId, why: Dismissal) {
        self.lobby()
            .connections_of(player)
            .for_each(|connection| connection.client.disconnect(why));
    }
}
