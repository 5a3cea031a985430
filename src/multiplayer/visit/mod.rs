//! One connection's presence on a host, and everything that its screens may ask of it.

mod naming;
mod rooms;
mod watching;

use std::{fs, net::IpAddr, sync::Arc};

use jiff::SignedDuration;

pub use self::{naming::NameOffer, watching::Whereabouts};
use super::{
    Client, Dismissal, Feed, Host, HostError, LobbyView, Mail, Mark, PlayerId, Privacy,
    account::KeptStreak, connection::Connection,
};
use crate::{
    engine::{Seed, Setup},
    store::StoreError,
    sync::lock,
};

/// Coming back sooner than this is the same visit, and writes nothing.
const SAME_VISIT: SignedDuration = SignedDuration::from_mins(1);

/// One session's stay on the host, which ends when this is dropped.
pub struct Visit {
    pub host: Arc<Host>,
    pub player: PlayerId,
    /// The user name that they logged in with.
    user: String,
    connection: Arc<Connection>,
}

impl Host {
    /// Counts a key that has never been here against its address. Ask before writing anything for it.
    pub fn check_newcomer(&self, key: &PlayerId, address: IpAddr) -> Result<(), HostError> {
        if key.is_guest() || self.registry().contains(key) {
            return Ok(());
        }
        lock(&self.limits).admit_new_key(address, self.config.new_keys, self.now())
    }

    /// `accepted_name` is the name in the player's own files, which mends an account that was lost.
    pub fn admit(
        self: &Arc<Self>,
        player: &PlayerId,
        user: &str,
        accepted_name: Option<&str>,
        address: IpAddr,
        client: Box<dyn Client>,
    ) -> Result<Visit, HostError> {
        self.registry_mut().enrol(player, accepted_name);
        let name = self.registry().public_name(player);
        let connection = Arc::new(Connection::new(player.clone(), name, address, client));
        self.lobby().arrive(&connection);
        let visit =
            Visit { host: self.clone(), player: player.clone(), user: user.into(), connection };
        // These are asked once the visitor can be found, so that no ban or link slips in between.
        if self.registry().is_banned(player) {
            return Err(Dismissal::Banned.into());
        }
        if self.registry().owner(player) != *player {
            return Err(Dismissal::Linked.into());
        }
        // A full disk keeps nobody out.
        if let Err(error) = self.note_visit(player, user) {
            self.log(format!("error: {:?}: {error}", visit.name()));
        }
        Ok(visit)
    }

    fn note_visit(&self, player: &PlayerId, user: &str) -> Result<(), StoreError> {
        let now = self.config.calendar.now();
        self.change_account(player, |account| {
            account.user.get_or_insert_with(|| user.into());
            if account.last_visit.is_none_or(|last| now.duration_since(last).abs() >= SAME_VISIT) {
                account.last_visit = Some(now);
            }
        })
    }
}

impl Visit {
    pub fn salt(&self) -> u64 {
        self.host.salt(&self.player)
    }

    /// Whether the player's bests should all be posted again from their own files.
    pub fn may_lack_marks(&self) -> bool {
        let registry = self.host.registry();
        let account = registry.account(&self.player);
        account.is_none_or(|account| account.marks.is_empty() || account.has_lost_marks)
    }

    /// Puts results and a streak on the leaderboards.
    pub fn post(&self, marks: Vec<Mark>, streak: Option<KeptStreak>) -> Result<(), StoreError> {
        if self.player.is_guest() {
            return Ok(());
        }
        let today = self.host.config.calendar.today();
        self.host.change_account(&self.player, |account| {
            account.streak = streak;
            account.has_lost_marks = false;
            for mark in marks {
                account.post(mark, today);
            }
        })
    }

    pub fn announce_result(&self, setup: &Setup, score: u32) {
        let Setup { game, board, .. } = setup;
        self.host.log(format!("result: {:?} scored {score} in {game} ({board})", self.name()));
        self.host.lobby().note_result(&self.connection, game, score);
    }

    /// Says what they are doing.
    pub fn announce(&self, doing: &'static str) {
        self.connection.state().doing = doing;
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

    /// Asks the player's other connections to let go of this game.
    pub fn ask_release(&self, setup: &Setup) {
        let lobby = self.host.lobby();
        let others =
            lobby.connections_of(&self.player).filter(|other| other.id != self.connection.id);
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
        let is_banned = self.host.registry().is_banned(&self.player);
        let room = self.connection.state().room.take();
        let now = self.host.now();
        match room {
            Some(room) if is_banned => room.leave(&self.connection, now),
            Some(room) => {
                if room.view(now).seat(&self.player).is_some() {
                    self.connection.client.note_dropped_from_room();
                }
                room.drop_out(&self.connection, now);
            }
            None => {}
        }
        self.host.lobby().depart(&self.connection);
        if self.player.is_guest() {
            self.host.registry_mut().replace(&self.player, None);
            let _ = fs::remove_dir_all(self.host.folder(&self.player));
        }
    }
}
