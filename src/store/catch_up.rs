//! How one open copy follows the folder without ever waiting for the lock.

use std::{
    fs::File,
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use super::{Store, StoreError, file, history, scores::Scores, summary::Summary, upkeep::Settled};
use crate::engine::Record;

impl Store {
    /// Brings the summaries up to date. What cannot be counted on disk yet is counted in memory.
    pub(super) fn catch_up(&mut self) -> Result<(), StoreError> {
        let earlier = self.await_rebuild(Duration::ZERO);
        self.adopt(earlier);
        let (settled, finished) = (self.settle(), std::mem::take(&mut self.unsettled));
        let is_whole = settled.summary.is_some();
        let failure = self.adopt(settled);
        if !is_whole {
            self.make_do();
        }
        self.count_in_memory(if is_whole { &[] } else { &finished })?;
        failure.map_or(Ok(()), Err)
    }

    /// Counts what has just been stored. In play, the summaries' files can wait for
    /// [`Self::after_frame`].
    pub(super) fn count_finished(&mut self, finished: Vec<Record>) -> Result<(), StoreError> {
        self.unsettled.extend(finished);
        if self.patience.is_none() {
            return self.catch_up();
        }
        self.make_do();
        match self.count_in_memory(&self.unsettled.clone()) {
            Ok(false) => Ok(()),
            // A damaged summary, or a record that must be stored again before it is shown.
            Ok(true) | Err(_) => self.catch_up(),
        }
    }

    pub fn after_frame(&mut self) -> Result<(), StoreError> {
        if self.unsettled.is_empty() { Ok(()) } else { self.catch_up() }
    }

    /// Adds the waiting games, and `finished` too: another copy may be half way through those.
    /// Returns whether any was a second go at a daily.
    fn count_in_memory(&mut self, finished: &[Record]) -> Result<bool, StoreError> {
        let mut has_second = false;
        let waiting = self.upkeep.history.waiting().unwrap_or_default();
        let waiting = waiting.iter().filter_map(|(.., path)| history::read(path).ok()?);
        for mut record in waiting.chain(finished.iter().chain(&self.unstored).cloned()) {
            let game = &record.setup.game;
            let was_counted = self.summary.game(game)?.recent().any(|id| id == record.id);
            has_second |= self.upkeep.count(&mut self.summary, &mut record, was_counted)?;
        }
        Ok(has_second)
    }

    pub(super) fn adopt(&mut self, settled: Settled) -> Option<StoreError> {
        if let Some(summary) = settled.summary {
            self.summary = summary;
        }
        self.notices.extend(settled.notices);
        settled.failure
    }

    /// Gives no summary while another copy has the lock, or a rebuild is still going on.
    fn settle(&mut self) -> Settled {
        let is_idle = self.upkeep.history.waiting().is_ok_and(|waiting| waiting.is_empty());
        if let summary @ Some(_) = is_idle.then(|| self.upkeep.current()).flatten() {
            return Settled { summary, ..Settled::default() };
        }
        match file::try_lock(&self.upkeep.lock_path()) {
            Ok(Some(lock)) => self.upkeep.update(&lock).unwrap_or_else(|| self.rebuild(lock)),
            held => Settled { failure: held.err(), ..Settled::default() },
        }
    }

    fn rebuild(&mut self, lock: File) -> Settled {
        let Some(patience) = self.patience else { return self.upkeep.rebuild(&lock) };
        let (upkeep, (done, rebuilt)) = (self.upkeep.clone(), mpsc::channel());
        let spawned = thread::Builder::new().spawn(move || {
            let settled = upkeep.rebuild(&lock);
            drop(lock);
            let _ = done.send(settled);
        });
        if let Err(cause) = spawned {
            let failure = Some(StoreError::io("rebuild", &self.upkeep.root)(cause));
            return Settled { failure, ..Settled::default() };
        }
        self.rebuilding = Some(rebuilt);
        self.await_rebuild(patience)
    }

    fn await_rebuild(&mut self, patience: Duration) -> Settled {
        let Some(rebuilding) = self.rebuilding.take() else { return Settled::default() };
        let ended = rebuilding.recv_timeout(patience);
        if matches!(ended, Err(RecvTimeoutError::Timeout)) {
            self.rebuilding = Some(rebuilding);
        }
        ended.unwrap_or_default()
    }

    /// The best summaries that can be had without writing. A command that prints has the time to
    /// count for itself; play goes on with what it knew.
    fn make_do(&mut self) {
        let recount = || self.upkeep.recount(&mut Vec::new()).ok().map(|(summary, _)| summary);
        let exact = self.upkeep.current().or_else(|| self.patience.is_none().then(recount)?);
        if let Some(summary) = exact {
            self.summary = summary;
        } else if self.summary.scores.games == 0 {
            let root = &self.upkeep.root;
            self.summary =
                Summary::stored(root, Scores::read(root).ok().flatten().unwrap_or_default());
        }
    }
}
