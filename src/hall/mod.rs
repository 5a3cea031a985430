//! What the players on one host share: names, leaderboards, the lobby and its races. It knows
//! nothing of SSH; a player's screens reach it through their [`Visit`].

mod floor;
mod race;
mod roll;
#[cfg(test)]
mod tests;

use std::{
    fmt::Write,
    fs,
    path::{MAIN_SEPARATOR, Path, PathBuf},
    sync::{
        Arc, Mutex, MutexGuard,
        atomic::{AtomicUsize, Ordering},
    },
    time::Instant,
};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

pub use self::{
    floor::{Floor, Ticket},
    race::{Presence, Race, Verdict},
    roll::{Leaderboard, Period, Roll},
};
use crate::{
    engine::{Millis, Record, Seed},
    store::{self, Document, StoreError},
    sync::lock,
};

/// A public key's SHA-256 in hex, or a guest's number. It names their folder, which no name ever does.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlayerId(String);

impl PlayerId {
    pub fn of_key(digest: &[u8]) -> Self {
        Self(digest.iter().fold(String::new(), |mut hex, byte| {
            let _ = write!(hex, "{byte:02x}");
            hex
        }))
    }

    pub fn guest() -> Self {
        Self(format!("guest-{:016x}", rand::random::<u64>()))
    }

    pub fn is_guest(&self) -> bool {
        self.0.starts_with("guest")
    }
}

#[derive(Serialize, Deserialize)]
struct Secrets {
    /// Mixed into the dailies, so that a local copy of the game does not give them away.
    salt: Seed,
}

impl Document for Secrets {}

pub struct Hall {
    root: PathBuf,
    salt: u64,
    /// How a friend reaches this host, for share texts.
    pub command: String,
    opened: Instant,
    visits: AtomicUsize,
    roll: Mutex<Roll>,
    floor: Mutex<Floor>,
}

impl Hall {
    /// Also returns what the host should be warned of.
    pub fn open(root: &Path, command: String) -> Result<(Self, Vec<String>), StoreError> {
        let path = root.join("host.toml");
        let secrets = if let Some(secrets) = store::read(&path)? {
            secrets
        } else {
            let secrets = Secrets { salt: Seed(rand::random::<u64>().max(1)) };
            store::write(&path, &secrets)?;
            secrets
        };
        let _ = fs::remove_dir_all(root.join("guests"));
        let (roll, warnings) = Roll::load(&root.join("players"));
        let (roll, floor) = (Mutex::new(roll), Mutex::default());
        Ok((
            Self {
                root: root.into(),
                salt: secrets.salt.0,
                command,
                opened: Instant::now(),
                visits: AtomicUsize::new(0),
                roll,
                floor,
            },
            warnings,
        ))
    }

    /// `message` with the files that it names given from the player's own folder.
    pub fn without_paths(&self, player: &PlayerId, message: &str) -> String {
        let folder = self.folder(player).display().to_string();
        message.replace(&format!("{folder}{MAIN_SEPARATOR}"), "").replace(&folder, "your folder")
    }

    pub fn folder(&self, player: &PlayerId) -> PathBuf {
        self.root.join(if player.is_guest() { "guests" } else { "players" }).join(&player.0)
    }

    /// The clock that races run on.
    pub fn now(&self) -> Millis {
        self.opened.elapsed().as_millis() as Millis
    }

    /// How many are on. It takes no lock, so every frame may ask.
    pub fn crowd(&self) -> usize {
        self.visits.load(Ordering::Relaxed)
    }

    pub fn roll(&self) -> MutexGuard<'_, Roll> {
        lock(&self.roll)
    }

    pub fn floor(&self) -> MutexGuard<'_, Floor> {
        lock(&self.floor)
    }

    /// `wake` is called when something that this player is looking at has changed.
    pub fn admit(
        self: &Arc<Self>,
        player: PlayerId,
        suggestion: &str,
        wake: Box<dyn Fn() + Send>,
    ) -> Visit {
        let (name, is_new) = self.roll().enrol(&player, suggestion);
        let ticket = self.floor().arrive(player.clone(), name, wake);
        self.visits.fetch_add(1, Ordering::Relaxed);
        let visit = Visit { hall: self.clone(), player, ticket };
        if is_new {
            // A failure shows again, and is told, when they first finish a game.
            let _ = visit.keep_standing();
        }
        visit
    }
}

/// One connection's presence in the hall. Dropping it leaves.
pub struct Visit {
    pub hall: Arc<Hall>,
    pub player: PlayerId,
    pub ticket: Ticket,
}

impl Visit {
    pub fn name(&self) -> String {
        self.hall.roll().name(&self.player)
    }

    /// Guests have dailies of their own, or giving up as one would show a ranked player the secret.
    pub fn salt(&self) -> u64 {
        if self.player.is_guest() { !self.hall.salt } else { self.hall.salt }
    }

    /// Fails with words for the player.
    pub fn rename(&self, name: &str) -> Result<(), String> {
        self.hall.roll().rename(&self.player, name)?;
        self.hall.floor().rename(&self.player, name);
        self.keep_standing().map_err(|error| format!("Could not save: {error}"))
    }

    /// Puts finished games on the leaderboards, each with its date on the host. Posting a game
    /// twice changes nothing.
    pub fn post<'a>(
        &self,
        games: impl IntoIterator<Item = (&'a Record, Date)>,
    ) -> Result<(), StoreError> {
        let mut changed = false;
        for (record, date) in games {
            changed |= self.hall.roll().post(&self.player, record, date);
        }
        if changed { self.keep_standing() } else { Ok(()) }
    }

    /// The file is written outside the roll's lock, so that one player's disk never holds up another.
    fn keep_standing(&self) -> Result<(), StoreError> {
        let folder = self.hall.folder(&self.player);
        let _own_turn = store::lock(&folder)?;
        let standing = self.hall.roll().standing(&self.player);
        let path = folder.join(roll::FILE);
        match store::read::<roll::Standing>(&path) {
            Err(newer @ StoreError::Newer { .. }) => Err(newer),
            _ => standing.map_or(Ok(()), |standing| store::write(&path, &standing)),
        }
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.hall.visits.fetch_sub(1, Ordering::Relaxed);
        self.hall.floor().depart(self.ticket, self.hall.now());
        if self.player.is_guest() {
            self.hall.roll().forget(&self.player);
            let _ = fs::remove_dir_all(self.hall.folder(&self.player));
        }
    }
}
