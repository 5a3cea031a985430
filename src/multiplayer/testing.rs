//! A host in a scratch folder, with clocks that a test moves.

use std::{
    net::{IpAddr, Ipv4Addr},
    sync::{Arc, Mutex},
};

use jiff::{SignedDuration, Timestamp, tz::TimeZone};
use tempfile::TempDir;

use super::{BoardId, Client, Dismissal, Host, HostConfig, HostError, Period, PlayerId, Visit};
use crate::{calendar::Calendar, engine::Millis, sync::lock};

pub const ADDRESS: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);
pub const DAY: Millis = 86_400_000;

/// A steady clock from zero and the wall's clock, which pass together.
#[derive(Clone)]
pub struct TestClock(Arc<Mutex<(Millis, Timestamp)>>);

impl TestClock {
    pub fn at(moment: &str) -> Self {
        Self(Arc::new(Mutex::new((0, moment.parse().unwrap()))))
    }

    pub fn now(&self) -> Millis {
        lock(&self.0).0
    }

    pub fn calendar(&self) -> Calendar {
        let clocks = self.0.clone();
        Calendar { zone: TimeZone::UTC, clock: Arc::new(move || lock(&clocks).1) }
    }

    pub fn pass(&self, millis: Millis) {
        let (steady, wall) = &mut *lock(&self.0);
        *steady += millis;
        *wall += SignedDuration::from_millis(millis as i64);
    }
}

pub struct Scratch {
    pub host: Arc<Host>,
    pub clock: TestClock,
    folder: TempDir,
}

struct Nobody;

impl Client for Nobody {
    fn wake(&self) {}

    fn disconnect(&self, _: Dismissal) {}

    fn note_dropped_from_room(&self) {}
}

/// The key that goes with a name. `guest` is a new guest each time.
pub fn key(name: &str) -> PlayerId {
    let digest: Vec<u8> = name.bytes().chain(std::iter::repeat(0)).take(32).collect();
    if name == "guest" { PlayerId::guest() } else { PlayerId::of_key(&digest) }
}

impl Scratch {
    /// At noon on a Wednesday.
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        // A fixed salt makes its dailies the same in every run.
        std::fs::write(folder.path().join("host.toml"), "version = 1\nsalt = \"7\"\n").unwrap();
        Self::open(folder, TestClock::at("2026-03-11T12:00Z"), false)
    }

    fn open(folder: TempDir, clock: TestClock, shared_keys: bool) -> Self {
        let steady = clock.clone();
        let config = HostConfig {
            command: "ssh -t example.org".into(),
            motd: None,
            shared_keys,
            new_keys: 20,
            calendar: clock.calendar(),
            clock: Box::new(move || steady.now()),
            log: Box::new(drop),
        };
        Self { host: Host::open(folder.path(), config).unwrap(), clock, folder }
    }

    pub fn restart(self) -> Self {
        Self::open(self.folder, self.clock, false)
    }

    pub fn restart_with_shared_keys(self) -> Self {
        Self::open(self.folder, self.clock, true)
    }

    pub fn pass(&self, millis: Millis) {
        self.clock.pass(millis);
    }

    pub fn set_date(&self, date: &str) {
        lock(&self.clock.0).1 = format!("{date}T12:00Z").parse().unwrap();
    }

    /// A visit with the key of `name`, by someone who has accepted that name.
    pub fn try_visit(&self, name: &str) -> Result<Visit, HostError> {
        self.admit(name, name, Some(name).filter(|name| *name != "guest"))
    }

    /// A visit by someone who may have yet to accept a name.
    pub fn log_in(&self, key_name: &str, user: &str) -> Result<Visit, HostError> {
        self.admit(key_name, user, None)
    }

    fn admit(
        &self,
        key_name: &str,
        user: &str,
        accepted_name: Option<&str>,
    ) -> Result<Visit, HostError> {
        let key = key(key_name);
        let player = if key.is_guest() { key } else { self.host.player_of(&key, user) };
        self.host.admit(&player, user, accepted_name, ADDRESS, Box::new(Nobody))
    }

    pub fn visit(&self, name: &str) -> Visit {
        self.try_visit(name).unwrap()
    }

    /// The top of a board, as `ann 7, bob 5`.
    pub fn top(&self, board: &BoardId, period: Period) -> String {
        let top = self.host.leaderboard(board, period, &key("guest")).board.top;
        top.iter().map(|own| format!("{} {}", own.name, own.score)).collect::<Vec<_>>().join(", ")
    }
}
