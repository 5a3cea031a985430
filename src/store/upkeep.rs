//! Keeps the summaries in agreement with the history. Every change to either goes through here,
//! and ends by keeping the fingerprint; one that is cut short leaves it wrong, and the summaries are
//! worked out again.

use std::{
    collections::BTreeMap,
    fs::File,
    path::{Path, PathBuf},
};

use super::{
    StoreError, file,
    fingerprint::{self, Fingerprint},
    history::{self, History},
    migrate,
    scores::Scores,
    summary::{Daily, Summary},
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

/// What came of bringing the summaries up to date. They are right even if they could not be
/// written, and absent only if the history could not be read.
#[derive(Default)]
pub struct Settled {
    pub summary: Option<Summary>,
    pub notices: Vec<String>,
    pub failure: Option<StoreError>,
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

    /// Counts the waiting games. `None` when it will take a rebuild.
    pub fn update(&self, lock: &File) -> Option<Settled> {
        let mut summary = self.current()?;
        let failure = self.absorb(&mut summary, lock).err();
        let is_sound = matches!(failure, None | Some(StoreError::Io { .. }));
        is_sound.then(|| Settled { summary: Some(summary), notices: Vec::new(), failure })
    }

    /// Moves the waiting games into the history and counts them.
    fn absorb(&self, summary: &mut Summary, _lock: &File) -> Result<(), StoreError> {
        let waiting = self.history.waiting()?;
        if waiting.is_empty() {
            return Ok(());
        }
        for (game, id, path) in waiting {
            let place = self.history.path(&game, &id);
            let was_counted = history::read(&place)?.is_some();
            if was_counted {
                // A good file is never replaced by a damaged one.
                history::read(&path)?;
            }
            // Moved before it is counted, because its writer may replace it under a new name.
            file::relocate(&path, &place)?;
            let Some(mut record) = history::read(&place)? else { continue };
            if self.count(summary, &mut record, was_counted)? {
                file::write(&place, &record)?;
            }
        }
        self.store(summary, Fingerprint::of_history(&self.root)?)
    }

    fn store(&self, summary: &mut Summary, history: Fingerprint) -> Result<(), StoreError> {
        summary.write(&self.root).inspect_err(|_| fingerprint::forget(&self.root))?;
        history.keep(&self.root)
    }

    /// Counts a game in memory. Returns whether it was a second go at a daily, and is now unranked.
    pub fn count(
        &self,
        summary: &mut Summary,
        record: &mut Record,
        was_counted: bool,
    ) -> Result<bool, StoreError> {
        let is_second = record.setup.ranked
            && summary
                .daily(&record.setup)?
                .is_some_and(|first| first.id != record.id || !first.ranked);
        record.setup.ranked &= !is_second;
        if was_counted {
            summary.rename(record);
        } else {
            summary.add(record, &(self.judge)(record))?;
        }
        Ok(is_second)
    }

    /// Works every summary out again from the history.
    pub fn rebuild(&self, lock: &File) -> Settled {
        let mut settled = Settled::default();
        settled.failure = self.rebuild_into(&mut settled, lock).err();
        settled
    }

    fn rebuild_into(&self, settled: &mut Settled, lock: &File) -> Result<(), StoreError> {
        let tidied = self.tidy(&mut settled.notices);
        // Taken first, so that a file which arrives during the count is noticed afterwards.
        let history = Fingerprint::of_history(&self.root)?;
        let (summary, seconds) = self.recount(&mut settled.notices)?;
        let summary = settled.summary.insert(summary);
        tidied?;
        if seconds.is_empty() {
            self.store(summary, history)?;
            return self.absorb(summary, lock);
        }
        for record in seconds {
            file::write(&self.history.path(&record.setup.game, &record.id), &record)?;
        }
        self.rebuild_into(settled, lock)
    }

    /// Clears the way for a rebuild of what is damaged, left over or in an older format.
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
        migrate::history(&self.root, notices)?;
        for (game, id, path) in self.history.waiting()? {
            for path in [path, self.history.path(&game, &id)] {
                file::unless_damaged(&path, history::read(&path), notices)?;
            }
        }
        // Only the holder of the lock writes in these.
        for folder in self.history.games()?.into_iter().chain([self.root.join("summary")]) {
            file::sweep_all(&folder);
        }
        Ok(())
    }

    /// Sums up the history, without the games that wait, and writes nothing. Also returns the games
    /// that are stored as ranked although another counts for their daily, as between two machines.
    pub fn recount(&self, notices: &mut Vec<String>) -> Result<(Summary, Vec<Record>), StoreError> {
        let (mut summary, mut seconds) = (Summary::default(), Vec::new());
        let mut claims: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for record in self.history.stored()? {
            let record = match record {
                Ok(record) => record,
                Err(error @ StoreError::Io { .. }) => return Err(error),
                Err(error) => {
                    notices.push(error.to_string());
                    continue;
                }
            };
            let merit = (self.judge)(&record);
            match record.setup.daily.zip(Daily::of(&record, &merit).filter(|daily| daily.ranked)) {
                Some((date, daily)) => {
                    let rivals = claims.entry((date, daily.game.clone(), daily.mode.clone()));
                    rivals.or_default().push((daily.precedence(), record, merit));
                }
                None => summary.add(&record, &merit)?,
            }
        }
        for mut rivals in claims.into_values() {
            rivals.sort_by(|a, b| a.0.cmp(&b.0));
            for (place, (_, mut record, merit)) in rivals.into_iter().enumerate() {
                record.setup.ranked = place == 0;
                summary.add(&record, &merit)?;
                seconds.extend((place > 0).then_some(record));
            }
        }
        Ok((summary, seconds))
    }
}
