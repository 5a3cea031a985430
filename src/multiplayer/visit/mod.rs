//! One connection's presence on a host, and everything that its screens may ask of it.

mod rooms;
mod watching;

use std::{fs, net::IpAddr, sync::Arc};

use jiff::{SignedDuration, civil::Date};

pub use self::{rooms::Presence, watching::Whereabouts};
use super::{
    Client, Feed, Host, LobbyView, Mail, Mark, PlayerId, Privacy, account::KeptStreak,
    connection::Connection, operator::BANNED,
};
use crate::{
    engine::{Seed, Setup},
    store::StoreError,
    sync::lock,
};

/// Coming back sooner than this is the same visit, and writes nothing.
const SAME_VISIT: SignedDuration = SignedDuration::from_mins(1);

/// Dropping it leaves.
pub struct Visit {
    pub host: Arc<Host>,
    pub player: PlayerId,
    connection: Arc<Connection>,
}

impl Host {
    /// Counts a key that has never been here against its address. Ask before writing anything for it.
    pub fn check_newcomer(&self, key: &PlayerId, address: IpAddr) -> Result<(), String> {
        if key.is_guest() || self.registry().account(key).is_some() {
            return Ok(());
        }
        lock(&self.limits).admit_new_key(address, self.around.new_keys, self.now())
    }

    /// Fails with words for the player.
    pub fn admit(
        self: &Arc<Self>,
        player: PlayerId,
        suggestion: &str,
        address: IpAddr,
        client: Box<dyn Client>,
    ) -> Result<Visit, String> {
        let (now, mut registry) = (self.around.calendar.now(), self.registry_mut());
        let name = registry.enrol(&player, suggestion);
        let last = registry.account(&player).and_then(|account| account.last_visit);
        let is_news = last.is_none_or(|last| now.duration_since(last).abs() >= SAME_VISIT);
        if is_news {
            registry.change(&player, |account| account.last_visit = Some(now));
        }
        drop(registry);
        let connection = Arc::new(Connection::new(player.clone(), name, address, client));
        self.lobby().arrive(&connection);
        let visit = Visit { host: self.clone(), player, connection };
        // Asked once they can be found, so that a ban cannot slip in between.
        if self.registry().is_banned(&visit.player) {
            return Err(BANNED.into());
        }
        if is_news && let Err(error) = self.keep(&visit.player) {
            self.log(format!("error: {:?}: {error}", visit.name()));
        }
        Ok(visit)
    }
}

impl Visit {
    pub fn name(&self) -> String {
        self.connection.name()
    }

    pub fn salt(&self) -> u64 {
        self.host.salt(&self.player)
    }

    pub fn rename(&self, name: &str) -> Result<(), String> {
        if self.player.is_guest() {
            return Err("Guests cannot choose a name. Connect with an SSH key to have one.".into());
        }
        let (old, new) = (self.name(), self.host.rename(&self.player, name)?);
        self.host.log(format!("name: {old:?} is now {new:?}"));
        Ok(())
    }

    /// Whether the boards hold anything of this player's.
    pub fn has_marks(&self) -> bool {
        self.host.registry().account(&self.player).is_some_and(|account| !account.marks.is_empty())
    }

    /// Puts results on the leaderboards, and a streak of so many days up to a date.
    pub fn post(&self, marks: Vec<Mark>, streak: Option<(u32, Date)>) -> Result<(), StoreError> {
        if self.player.is_guest() {
            return Ok(());
        }
        let today = self.host.around.calendar.today();
        let streak = streak.map(|(days, until)| KeptStreak { days, until });
        let changed = self.host.registry_mut().change(&self.player, |account| {
            let mut changed = std::mem::replace(&mut account.streak, streak) != streak;
            for mark in marks {
                changed |= account.post(mark, today);
            }
            changed
        });
        if changed { self.host.keep(&self.player) } else { Ok(()) }
    }

    pub fn announce_result(&self, setup: &Setup, score: u32) {
        let Setup { game, mode, .. } = setup;
        self.host.log(format!("result: {:?} scored {score} in {game} ({mode})", self.name()));
        self.host.lobby().note_result(&self.connection, game, score);
    }

    /// Says which screen they are on.
    pub fn announce(&self, screen: &'static str) {
        self.connection.state().screen = screen;
    }

    pub fn set_privacy(&self, privacy: Privacy) {
        self.connection.state().privacy = privacy;
    }

    /// Offers the game that they are playing alone to watchers, or withdraws it.
    pub fn broadcast(&self, feed: Option<Arc<Feed>>) {
        self.connection.state().feed = feed;
    }

    pub fn take_mail(&self) -> Vec<Mail> {
        std::mem::take(&mut self.connection.state().mail)
    }

    pub fn ask_release(&self, setup: &Setup) {
        let lobby = self.host.lobby();
        let others = lobby.connections_of(&self.player).filter(|own| own.id != self.connection.id);
        others.for_each(|other| other.send(Mail::Release(setup.clone())));
    }

    pub fn lobby(&self) -> Arc<LobbyView> {
        self.host.lobby().view(self.host.now())
    }

    pub fn is_being_raced(&self, seed: Seed) -> bool {
        self.host.lobby().is_racing(seed, self.host.now())
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.stop_watching();
        if self.host.registry().is_banned(&self.player) {
            self.leave_room();
        }
        let room = self.connection.state().room.take();
        room.inspect(|room| room.drop_out(&self.connection, self.host.now()));
        self.host.lobby().depart(&self.connection);
        if self.player.is_guest() {
            self.host.registry_mut().take(&self.player);
            let _ = fs::remove_dir_all(self.host.folder(&self.player));
        }
    }
}
