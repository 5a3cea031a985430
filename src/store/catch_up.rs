//! Keeps an open `Store` up to date with its folder, without ever waiting for the lock.

use std::{
    fs::File,
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use super::{
    Store, StoreError, file, history, scores::Scores, summary::Summary, upkeep::UpkeepReport,
};
use crate::engine::Record;

impl Store {
    /// Picks up what other copies have stored, and what has arrived from elsewhere. What cannot be
    /// counted on disk yet is counted in memory.
    pub fn refresh(&mut self) {
        let earlier = self.await_rebuild(Duration::ZERO);
        self.take_report(earlier);
        let report = self.update_summaries();
        let mut finished = std::mem::take(&mut self.uncounted);
        if report.summary.is_some() {
            finished.clear();
        } else {
            self.use_best_known();
        }
        self.take_report(report);
        let counted = self.count_in_memory(&finished);
        self.or_tell(counted);
    }

    /// Counts what has just been stored. In play, the summaries' files can wait for
    /// [`Self::after_frame`].
    pub(super) fn count_finished(&mut self, finished: Vec<Record>) {
        self.uncounted.extend(finished);
        if self.rebuild_wait.is_some() {
            self.use_best_known();
            if self.count_in_memory(&self.uncounted.clone()).is_ok() && !self.summary.needs_recount
            {
                return;
            }
        }
        self.refresh();
    }

    /// Writes the summaries that were put off so that a result could be drawn first.
    pub fn after_frame(&mut self) {
        if !self.uncounted.is_empty() {
            self.refresh();
        }
    }

    /// Adds the waiting games, and `finished` too, since another copy may be half way through those.
    fn count_in_memory(&mut self, finished: &[Record]) -> Result<(), StoreError> {
        let waiting = self.upkeep.history.waiting().unwrap_or_default();
        let waiting = waiting.iter().filter_map(|(_, path)| history::read(path).ok()?);
        for record in waiting.chain(finished.iter().chain(&self.unstored).cloned()) {
            let was_counted =
                self.summary.game(&record.setup.game)?.recent().any(|id| id == record.id);
            self.upkeep.count(&mut self.summary, &record, was_counted)?;
        }
        Ok(())
    }

    pub(super) fn take_report(&mut self, report: UpkeepReport) {
        if let Some(summary) = report.summary {
            self.summary = summary;
        }
        self.notices.extend(report.notices);
        for error in report.unread.iter().chain(&report.failure) {
            self.tell(error);
        }
    }

    /// Gives no summary while another copy has the lock, or a rebuild is still going on.
    fn update_summaries(&mut self) -> UpkeepReport {
        let is_idle = self.upkeep.history.waiting().is_ok_and(|waiting| waiting.is_empty());
        if is_idle && let Some(summary) = self.upkeep.current() {
            return UpkeepReport { summary: Some(summary), ..UpkeepReport::default() };
        }
        match file::try_lock(&self.upkeep.lock_path()) {
            Ok(Some(lock)) => self.upkeep.update(&lock).unwrap_or_else(|| self.rebuild(lock)),
            held => UpkeepReport { failure: held.err(), ..UpkeepReport::default() },
        }
    }

    fn rebuild(&mut self, lock: File) -> UpkeepReport {
        let Some(rebuild_wait) = self.rebuild_wait else { return self.upkeep.rebuild(&lock) };
        let upkeep = self.upkeep.clone();
        let (done, rebuilt) = mpsc::channel();
        let spawned = thread::Builder::new().spawn(move || {
            let report = upkeep.rebuild(&lock);
            drop(lock);
            let _ = done.send(report);
        });
        if let Err(cause) = spawned {
            let failure = Some(StoreError::io("rebuild", &self.upkeep.root)(cause));
            return UpkeepReport { failure, ..UpkeepReport::default() };
        }
        self.rebuilding = Some(rebuilt);
        self.await_rebuild(rebuild_wait)
    }

    fn await_rebuild(&mut self, timeout: Duration) -> UpkeepReport {
        let Some(rebuilding) = self.rebuilding.take() else { return UpkeepReport::default() };
        let ended = rebuilding.recv_timeout(timeout);
        if matches!(ended, Err(RecvTimeoutError::Timeout)) {
            self.rebuilding = Some(rebuilding);
        }
        ended.unwrap_or_default()
    }

    /// Takes the best summaries that can be had without writing. If those on disk are stale, a
    /// command that prints counts the history in memory, while play keeps the old ones.
    fn use_best_known(&mut self) {
        let recount = || self.upkeep.recount().ok().map(|recount| recount.summary);
        let exact = self.upkeep.current().or_else(|| self.rebuild_wait.is_none().then(recount)?);
        if let Some(summary) = exact {
            self.summary = summary;
        } else if self.summary.scores.games == 0 {
            let root = &self.upkeep.root;
            self.summary =
                Summary::stored(root, Scores::read(root).ok().flatten().unwrap_or_default());
        }
    }
}
