//! Keeps the summaries in agreement with the history. Every change to either goes through here,
//! and ends by taking the fingerprint; one that is cut short leaves it wrong, and the summaries are
//! worked out again.

use std::{collections::BTreeMap, fs::File, path::PathBuf};

use super::{
    StoreError, file, fingerprint,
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

impl Upkeep {
    pub fn lock_path(&self) -> PathBuf {
        self.root.join("lock")
    }

    /// The summaries as they are stored, if they can be trusted.
    pub fn current(&self) -> Option<Summary> {
        let scores = Scores::read(&self.root).ok().filter(|_| fingerprint::matches(&self.root))?;
        Some(Summary::stored(&self.root, scores.unwrap_or_default()))
    }

    /// Moves the waiting games into the history and counts them.
    pub fn absorb(&self, mut summary: Summary, _lock: &File) -> Result<Summary, StoreError> {
        let waiting = self.history.waiting()?;
        if waiting.is_empty() {
            return Ok(summary);
        }
        for (game, id, path) in waiting {
            // Moved before it is read, because its writer may replace it under a new name.
            let place = self.history.path(&game, &id);
            let was_counted = place.exists();
            file::relocate(&path, &place)?;
            let Some(mut record) = history::read(&place)? else { continue };
            if self.count(&mut summary, &mut record, was_counted)? {
                file::write(&place, &record)?;
            }
        }
        summary.write(&self.root)?;
        fingerprint::keep(&self.root)?;
        Ok(summary)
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
    pub fn rebuild(&self, lock: &File, notices: &mut Vec<String>) -> Result<Summary, StoreError> {
        match Scores::read(&self.root) {
            Err(error) if error.is_damage() => {
                let kept = file::set_aside(&self.root.join("scores.toml"))?;
                notices.push(format!("scores.toml was damaged. It is kept as {kept}, and the scores were recovered from the history."));
            }
            read => drop(read?),
        }
        migrate::history(&self.root, notices)?;
        fingerprint::forget(&self.root);
        for folder in [&self.root, &self.history.incoming, &self.root.join("summary")] {
            file::sweep(folder);
        }
        let (mut summary, seconds) = self.recount(notices)?;
        for mut record in seconds {
            record.setup.ranked = false;
            file::write(&self.history.path(&record.setup.game, &record.id), &record)?;
        }
        summary.write(&self.root)?;
        fingerprint::keep(&self.root)?;
        self.absorb(summary, lock)
    }

    /// Sums up the history, without the games that wait, and writes nothing. Also returns the ranked
    /// games of dailies that another game counts for, as happens between two machines.
    pub fn recount(&self, notices: &mut Vec<String>) -> Result<(Summary, Vec<Record>), StoreError> {
        let (mut summary, mut seconds) = (Summary::default(), Vec::new());
        for folder in self.history.games()? {
            let mut firsts = BTreeMap::new();
            for (id, path) in History::files(&folder)? {
                let record = match history::read(&path) {
                    Ok(Some(record)) if record.id == id => record,
                    Err(error @ StoreError::Io { .. }) => return Err(error),
                    other => {
                        notices.extend(other.err().map(|error| error.to_string()));
                        continue;
                    }
                };
                let merit = (self.judge)(&record);
                let Some((date, daily)) = record
                    .setup
                    .daily
                    .zip(Daily::of(&record, &merit))
                    .filter(|_| record.setup.ranked)
                else {
                    summary.add(&record, &merit)?;
                    continue;
                };
                let rivals: &mut Vec<_> = firsts.entry((date, daily.mode.clone())).or_default();
                rivals.push((daily.precedence(), record, merit));
            }
            for mut rivals in firsts.into_values() {
                rivals.sort_by(|a, b| a.0.cmp(&b.0));
                for (place, (_, mut record, merit)) in rivals.into_iter().enumerate() {
                    record.setup.ranked = place == 0;
                    summary.add(&record, &merit)?;
                    seconds.extend((place > 0).then_some(record));
                }
            }
        }
        Ok((summary, seconds))
    }
}
