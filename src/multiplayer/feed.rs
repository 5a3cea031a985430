//! A game as it is played: a log that its player appends to and anyone may follow.

use std::sync::{Arc, Mutex, Weak};

use super::connection::Connection;
use crate::{
    engine::{Millis, Record},
    sync::lock,
};

pub struct Feed {
    /// The game before its first action.
    pub start: Record,
    state: Mutex<FeedState>,
}

#[derive(Default)]
struct FeedState {
    actions: Vec<String>,
    clock: Millis,
    /// The host's time when the game's clock was read, while that runs.
    read_at: Option<Millis>,
    followers: Vec<Weak<Connection>>,
}

/// What a follower has yet to hear of.
pub struct Update {
    pub actions: Vec<String>,
    pub clock: Millis,
    pub is_running: bool,
}

impl Feed {
    pub fn new(record: &Record) -> Arc<Self> {
        let start = Record { actions: Vec::new(), clock: 0, result: None, ..record.clone() };
        Arc::new(Self { start, state: Mutex::default() })
    }

    /// Appends what is new in `record`. `running` is the host's time, unless the clock has stopped.
    pub fn publish(&self, record: &Record, running: Option<Millis>) {
        let mut state = lock(&self.state);
        let fresh = record.actions.get(state.actions.len()..).unwrap_or_default();
        let is_news = !fresh.is_empty() || state.read_at.is_some() != running.is_some();
        state.actions.extend_from_slice(fresh);
        state.clock = record.clock;
        state.read_at = running;
        if is_news {
            state.followers.retain(|follower| {
                follower.upgrade().inspect(|follower| follower.wake()).is_some()
            });
        }
    }

    pub(super) fn follow(&self, follower: &Arc<Connection>) {
        let followers = &mut lock(&self.state).followers;
        if !followers.iter().any(|known| known.as_ptr() == Arc::as_ptr(follower)) {
            followers.push(Arc::downgrade(follower));
        }
    }

    /// The actions after the first `known`, and the game's clock at the host's `now`.
    pub fn since(&self, known: usize, now: Millis) -> Update {
        let state = lock(&self.state);
        let actions = state.actions.get(known..).unwrap_or_default().to_vec();
        let elapsed = state.read_at.map_or(0, |at| now.saturating_sub(at));
        Update { actions, clock: state.clock + elapsed, is_running: state.read_at.is_some() }
    }

    /// The game so far.
    pub fn record(&self) -> Record {
        let state = lock(&self.state);
        Record { actions: state.actions.clone(), clock: state.clock, ..self.start.clone() }
    }
}
