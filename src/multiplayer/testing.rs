//! A host in a scratch folder, with clocks that a test moves.

use std::{
    net::{IpAddr, Ipv4Addr},
    sync::{Arc, Mutex},
};

use jiff::{SignedDuration, Timestamp, tz::TimeZone};
use tempfile::TempDir;

use super::{BoardId, Client, Host, Period, PlayerId, Surroundings, Visit};
use crate::{calendar::Calendar, engine::Millis, sync::lock};

pub const ADDRESS: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);
pub const DAY: Millis = 86_400_000;

pub struct Scratch {
    pub host: Arc<Host>,
    pub folder: TempDir,
    /// The host's own clock and the wall's.
    clocks: Arc<Mutex<(Millis, Timestamp)>>,
}

struct Nobody;

impl Client for Nobody {
    fn wake(&self) {}

    fn disconnect(&self, _: &str) {}
}

/// The key that goes with a name. `guest` is a new guest each time.
pub fn key(name: &str) -> PlayerId {
    let digest: Vec<u8> = name.bytes().chain(std::iter::repeat(0)).take(32).collect();
    if name == "guest" { PlayerId::guest() } else { PlayerId::of_key(&digest) }
}

impl Scratch {
    /// At noon on a Wednesday.
    pub fn new() -> Self {
        let clocks = Arc::new(Mutex::new((0, "2026-03-11T12:00Z".parse().unwrap())));
        // So that its dailies are the same in every run.
        let folder = TempDir::new().unwrap();
        std::fs::write(folder.path().join("host.toml"), "version = 1\nsalt = \"7\"\n").unwrap();
        Self::open(folder, clocks)
    }

    fn open(folder: TempDir, clocks: Arc<Mutex<(Millis, Timestamp)>>) -> Self {
        let (own, wall) = (clocks.clone(), clocks.clone());
        let around = Surroundings {
            command: "ssh -t example.org".into(),
            motd: None,
            new_keys: 20,
            calendar: Calendar { zone: TimeZone::UTC, clock: Arc::new(move || lock(&wall).1) },
            clock: Box::new(move || lock(&own).0),
            log: Box::new(drop),
        };
        Self { host: Host::open(folder.path(), around).unwrap(), folder, clocks }
    }

    pub fn restart(self) -> Self {
        Self::open(self.folder, self.clocks)
    }

    pub fn pass(&self, millis: Millis) {
        let mut clocks = lock(&self.clocks);
        *clocks = (clocks.0 + millis, clocks.1 + SignedDuration::from_millis(millis as i64));
    }

    pub fn set_date(&self, date: &str) {
        lock(&self.clocks).1 = format!("{date}T12:00Z").parse().unwrap();
    }

    pub fn try_visit(&self, name: &str) -> Result<Visit, String> {
        let player = self.host.registry().owner(&key(name));
        self.host.admit(player, name, ADDRESS, Box::new(Nobody))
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
