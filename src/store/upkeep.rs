//! Keeps the summaries in agreement with the history. Every change to either goes through here,
//! and ends by writing the fingerprint. A change that is cut short leaves the fingerprint wrong, so
//! the summaries are then worked out again.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
};

use super::{
    StoreError, document, file,
    fingerprint::{self, Fingerprint},
    history::{self, History, StoredGame},
    migrate,
    scores::Scores,
    summary::Summary,
};
use crate::engine::{Merit, Record};

/// Plays a record through its rules, which the store does not know.
pub type Judge = fn(&Record) -> Merit;

#[derive(Clone)]
pub struct Upkeep {
    pub root: PathBuf,
    pub history: History,
    pub judge: Judge,
}

/// What came of bringing the summaries up to date.
#[derive(Default)]
pub struct UpkeepReport {
    /// This is right even if it could not be written. It is absent if the history cannot be listed.
    pub summary: Option<Summary>,
    /// What was repaired.
    pub notices: Vec<String>,
    /// The games that could not be read.
    pub unread: Vec<StoreError>,
    pub failure: Option<StoreError>,
}

/// The whole history, counted.
#[derive(Default)]
pub struct Recount {
    pub summary: Summary,
    unread: Vec<StoreError>,
    /// The files that are not where their games belong, each with that place.
    misplaced: Vec<(PathBuf, PathBuf)>,
}

impl Upkeep {
    pub fn new(root: &Path, judge: Judge) -> Self {
        Self { root: root.into(), history: History::new(root), judge }
    }

    pub fn lock_path(&self) -> PathBuf {
        self.root.join("lock")
    }

    /// The summaries as they are stored, if they can be trusted.
    pub fn current(&self) -> Option<Summary> {
        let scores = Scores::read(&self.root).ok().filter(|_| fingerprint::matches(&self.root))?;
        Some(Summary::stored(&self.root, scores.unwrap_or_default()))
    }

    /// Counts the waiting games. `None` when that will take a rebuild.
    pub fn update(&self, lock: &File) -> Option<UpkeepReport> {
        let mut summary = self.current()?;
        let failure = self.count_waiting(&mut summary, lock).err();
        if summary.needs_recount || !matches!(failure, None | Some(StoreError::Io { .. })) {
            return None;
        }
        Some(UpkeepReport { summary: Some(summary), failure, ..UpkeepReport::default() })
    }

    /// Moves the waiting games into the history and counts them.
    fn count_waiting(&self, summary: &mut Summary, _lock: &File) -> Result<(), StoreError> {
        let waiting = self.history.waiting()?;
        if waiting.is_empty() {
            return Ok(());
        }
        let mut failure = None;
        for (_, path) in waiting {
            match self.move_into_history(&path) {
                Ok(Some((record, was_stored))) => self.count(summary, &record, was_stored)?,
                Ok(None) => {}
                Err(error) => failure = Some(error),
            }
        }
        if !summary.needs_recount {
            let unread = fingerprint::unread_files(&self.root);
            self.write_summaries(summary, Fingerprint::of_history(&self.root)?, &unread)?;
        }
        failure.map_or(Ok(()), Err)
    }

    /// Moves a finished game's file into the history, never onto another game. Returns the game as
    /// it is stored, and whether it was there before, so that only its name is new.
    fn move_into_history(&self, path: &Path) -> Result<Option<(Record, bool)>, StoreError> {
        let Some(record) = history::read(path)? else { return Ok(None) };
        let stored_id = self.history.stored_id(&record);
        let was_stored = stored_id.is_some();
        let id = stored_id.unwrap_or_else(|| self.history.free_id(&record));
        let place = self.history.path(&record.setup.game, &id);
        if !was_stored {
            make_room(&place)?;
        }
        if id == record.id {
            file::relocate(path, &place)?;
        } else {
            document::write(&place, &Record { id, ..record })?;
            fs::remove_file(path).map_err(StoreError::io("remove", path))?;
        }
        // It is read again, because its writer may have renamed it just before the move.
        Ok(history::read(&place)?.map(|record| (record, was_stored)))
    }

    fn write_summaries(
        &self,
        summary: &mut Summary,
        history: Fingerprint,
        unread: &[PathBuf],
    ) -> Result<(), StoreError> {
        summary.write(&self.root).inspect_err(|_| fingerprint::forget(&self.root))?;
        history.keep(&self.root, unread)
    }

    /// Counts one game in memory, or only its name if it `was_counted`.
    pub fn count(
        &self,
        summary: &mut Summary,
        record: &Record,
        was_counted: bool,
    ) -> Result<(), StoreError> {
        if was_counted {
            summary.rename(record);
            return Ok(());
        }
        summary.add(record, (self.judge)(record))?;
        summary.rank_puzzles()
    }

    /// Works every summary out again from the history.
    pub fn rebuild(&self, lock: &File) -> UpkeepReport {
        let mut report = UpkeepReport::default();
        report.failure = self.rebuild_into(&mut report, lock).err();
        report
    }

    fn rebuild_into(&self, report: &mut UpkeepReport, lock: &File) -> Result<(), StoreError> {
        let mut tidied = self.tidy(&mut report.notices);
        // The fingerprint comes first, so that a file which arrives during the count is noticed.
        let mut history = Fingerprint::of_history(&self.root)?;
        let mut recount = self.recount()?;
        if tidied.is_ok() && !recount.misplaced.is_empty() {
            tidied = self.put_in_place(&recount.misplaced);
            history = Fingerprint::of_history(&self.root)?;
            recount = self.recount()?;
        }
        let unread: Vec<PathBuf> = recount.unread.iter().map(|error| error.path().into()).collect();
        report.unread = recount.unread;
        let summary = report.summary.insert(recount.summary);
        tidied?;
        self.write_summaries(summary, history, &unread)?;
        self.count_waiting(summary, lock)
    }

    /// Before a rebuild, sets damaged scores aside, stores the waiting games and removes leftovers.
    fn tidy(&self, notices: &mut Vec<String>) -> Result<(), StoreError> {
        match Scores::read(&self.root) {
            Err(error) if error.is_damage() => {
                let kept = file::set_aside(&self.root.join("scores.toml"))?;
                notices.push(format!(
                    "scores.toml was damaged. It is kept as {kept}, and the scores were recovered \
                     from the history."
                ));
            }
            read => drop(read?),
        }
        fingerprint::forget(&self.root);
        migrate::unfinished_store(&self.root, notices)?;
        for (_, path) in self.history.waiting()? {
            // A game that cannot be moved yet is tried again, and reported, after the count.
            let _ = document::unless_damaged(&path, self.move_into_history(&path), notices);
        }
        // Only the holder of the lock writes in these.
        for folder in self.history.folders()?.into_iter().chain([self.root.join("summary")]) {
            file::sweep_all(&folder);
        }
        Ok(())
    }

    /// Gives its own file to each game that is in a conflict copy or in a folder of format 1.
    fn put_in_place(&self, misplaced: &[(PathBuf, PathBuf)]) -> Result<(), StoreError> {
        for (path, place) in misplaced {
            let Some(record) = history::read(path)? else { continue };
            if make_room(place).is_err() {
                continue;
            }
            if self.history.path_of(&record) == *place {
                file::relocate(path, place)?;
            } else {
                document::write(place, &Record { id: record.ending_id(), ..record })?;
            }
        }
        migrate::remove_old_folders(&self.history)
    }

    /// Sums up the history, without the games that wait, and writes nothing.
    pub fn recount(&self) -> Result<Recount, StoreError> {
        let mut recount = Recount::default();
        for found in self.history.stored_and(Vec::new())? {
            match found {
                Ok(StoredGame { record, path }) => {
                    recount.summary.add(&record, (self.judge)(&record))?;
                    let place = self.history.path_of(&record);
                    if path != place {
                        recount.misplaced.push((path, place));
                    }
                }
                Err(error) => recount.unread.push(error),
            }
        }
        recount.summary.rank_puzzles()?;
        Ok(recount)
    }
}

/// Makes room for a game at `place` by setting aside a damaged file. It fails if any other is there.
pub fn make_room(place: &Path) -> Result<(), StoreError> {
    match history::read(place) {
        Ok(None) => Ok(()),
        Ok(Some(_)) => {
            Err(StoreError::io("write", place)(std::io::ErrorKind::AlreadyExists.into()))
        }
        Err(error) if error.is_damage() => file::set_aside(place).map(drop),
        Err(error) => Err(error),
    }
}
