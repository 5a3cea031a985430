//! One player's data folder.
//!
//! Finishing a game changes several files. It is first written whole as `incoming.toml`, which
//! commits it; every later step can be repeated, and whoever next takes the lock completes them.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    path::{Path, PathBuf},
};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{
    Document, StoreError, file,
    history::History,
    scores::{Scores, Tally},
};
use crate::engine::{Board, Entry, GameId, Placing, Record, Setup, Streak};

/// Small things to remember about the player.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    /// The last name put on a scoreboard.
    pub name: String,
    /// The games whose instructions have been shown.
    pub taught: Vec<String>,
}

impl Document for Profile {}

pub struct Store {
    pub(super) root: PathBuf,
    pub(super) history: History,
    scores: Scores,
    profile: Profile,
    /// What the player should be told: repairs, and files that could not be used.
    pub(super) notices: Vec<String>,
}

impl Store {
    /// Never fails: what cannot be read is mended or reported in a notice, and play goes on.
    pub fn open(root: &Path) -> Self {
        let (scores, profile) = Default::default();
        let mut store = Self {
            root: root.into(),
            history: History::new(root),
            scores,
            profile,
            notices: Vec::new(),
        };
        store.refresh();
        match store.read_or_set_aside(&store.root.join("profile.toml")) {
            Ok(profile) => store.profile = profile.unwrap_or_default(),
            Err(error) => store.notices.push(error.to_string()),
        }
        store
    }

    /// Picks up what other copies have stored. The lock is needed only to mend something.
    pub fn refresh(&mut self) {
        let settled = !self.incoming_path().exists() && !self.stale_path().exists();
        match read_scores(&self.scores_path()) {
            Ok(Some(scores)) if settled => self.scores = scores,
            Ok(None) if settled && !self.history.exists() => {}
            read => {
                self.scores = read.ok().flatten().unwrap_or_default();
                if let Err(error) = self.lock().and_then(|_lock| self.settle()) {
                    self.notices.push(error.to_string());
                }
            }
        }
    }

    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    pub fn boards(&self) -> &[Board] {
        &self.scores.boards
    }

    pub fn streak(&self, today: Date) -> Streak {
        self.scores.streak.streak(today)
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    pub fn update_profile(&mut self, change: impl Fn(&mut Profile)) -> Result<(), StoreError> {
        change(&mut self.profile);
        let _lock = self.lock()?;
        let path = self.root.join("profile.toml");
        let mut stored = self.read_or_set_aside(&path)?.unwrap_or_else(|| self.profile.clone());
        change(&mut stored);
        file::write(&path, &stored)
    }

    /// Finished games, newest first for each game, with an error for each file that is unreadable.
    pub fn records(
        &self,
        game: Option<&str>,
    ) -> impl Iterator<Item = Result<Record, StoreError>> + use<> {
        self.history.records(game)
    }

    pub fn record(&self, game: &str, id: &GameId) -> Result<Record, StoreError> {
        let path = self.history.path(game, id);
        file::read(&path)?
            .ok_or_else(|| StoreError::io("read", &path)(std::io::ErrorKind::NotFound.into()))
    }

    /// The finished game of the daily that `setup` describes, if it has been played.
    pub fn played_daily(&self, setup: &Setup) -> Result<Option<Record>, StoreError> {
        let Some(date) = setup.daily else { return Ok(None) };
        let id = self.history.daily(&setup.game, &setup.mode, date)?;
        id.map(|id| self.record(&setup.game, &id)).transpose()
    }

    /// Stores a finished game for good. Storing it twice is the same as once.
    pub fn finish(&mut self, record: &Record) -> Result<(), StoreError> {
        let _lock = self.lock()?;
        let settled = self.settle();
        if self.history.contains(record) {
            return settled;
        }
        let mut record = record.clone();
        record.setup.ranked &= !self.is_second_go(&record)?;
        if settled.is_err() {
            // The summaries cannot be touched now, but the game itself can still be kept.
            self.mark_stale()?;
            file::write(&self.history.path(&record.setup.game, &record.id), &record)?;
            return self.history.mark_daily(&record).and(settled);
        }
        file::write(&self.incoming_path(), &record)?;
        self.absorb(&record)
    }

    /// Whether another game has already played this one's daily.
    pub(super) fn is_second_go(&self, record: &Record) -> Result<bool, StoreError> {
        let Some(date) = record.setup.daily else { return Ok(false) };
        Ok(self
            .history
            .daily(&record.setup.game, &record.setup.mode, date)?
            .is_some_and(|id| id != record.id))
    }

    /// Stores the new name of a finished game.
    pub fn rename(&mut self, game: &str, id: &GameId, name: &str) -> Result<(), StoreError> {
        let _lock = self.lock()?;
        let mut record = self.record(game, id)?;
        if let Some(result) = &mut record.result {
            name.clone_into(&mut result.name);
        }
        file::write(&self.history.path(game, id), &record)?;
        self.settle()?;
        let mut entries = self.scores.boards.iter_mut().flat_map(|board| &mut board.top);
        let Some(entry) = entries.find(|entry| entry.id == *id) else { return Ok(()) };
        name.clone_into(&mut entry.name);
        file::write(&self.scores_path(), &self.scores)
    }

    /// Where a stored game stands. Below the top ten, it is placed after its equals.
    pub fn placing(&self, record: &Record) -> Option<Placing> {
        let Setup { game, mode, ranked: true, .. } = &record.setup else { return None };
        let (board, entry) = (self.scores.board(game, mode)?, Entry::of(record)?);
        let rank = if let Some(index) = board.top.iter().position(|top| top.id == entry.id) {
            index as u32 + 1
        } else {
            let tally: Tally = file::read(&self.history.tally_path(game, mode)).ok()??;
            tally
                .counts()
                .range(entry.score..)
                .fold(0, |sum: u32, (_, count)| sum.saturating_add(*count))
                .max(board.top.len() as u32 + 1)
        };
        Some(Placing { rank, of: board.played.max(rank) })
    }

    pub(super) fn lock(&self) -> Result<File, StoreError> {
        file::lock(&self.root)
    }

    fn scores_path(&self) -> PathBuf {
        self.root.join("scores.toml")
    }

    fn incoming_path(&self) -> PathBuf {
        self.root.join("incoming.toml")
    }

    fn stale_path(&self) -> PathBuf {
        self.root.join("stale")
    }

    /// Notes that the history is about to change behind the summaries' back.
    pub(super) fn mark_stale(&self) -> Result<(), StoreError> {
        file::write_private(&self.stale_path(), b"")
    }

    /// Rereads the scores and completes what a crash left undone. Needs the lock.
    pub(super) fn settle(&mut self) -> Result<(), StoreError> {
        let path = self.scores_path();
        match read_scores(&path) {
            Ok(_) if self.stale_path().exists() => self.rebuild()?,
            Ok(Some(scores)) => self.scores = scores,
            Ok(None) if !self.history.exists() => self.scores = Scores::default(),
            Ok(None) => self.rebuild()?,
            Err(error) if error.is_damage() => {
                let kept = file::set_aside(&path)?;
                self.rebuild()?;
                self.notices.push(format!("scores.toml was damaged. It is kept as {kept}, and the scores were recovered from the history."));
            }
            Err(error) => return Err(error),
        }
        match self.read_or_set_aside(&self.incoming_path())? {
            Some(record) => self.absorb(&record),
            None => Ok(()),
        }
    }

    /// Counts the game in `incoming.toml`, then moves it into the history.
    fn absorb(&mut self, record: &Record) -> Result<(), StoreError> {
        let Setup { game, mode, ranked, .. } = &record.setup;
        if self.scores.last_game.as_ref() != Some(&record.id) {
            self.scores.add(record);
            file::write(&self.scores_path(), &self.scores)?;
        }
        if let (true, Some(entry)) = (ranked, Entry::of(record)) {
            let path = self.history.tally_path(game, mode);
            let mut tally = self.read_or_set_aside::<Tally>(&path)?;
            if tally.is_none()
                && self.scores.board(game, mode).is_some_and(|board| board.played > 1)
            {
                self.recount()?;
                tally = file::read(&path)?;
            }
            let tally = tally.unwrap_or_default();
            if tally.last_game.as_ref() != Some(&record.id) {
                let mut counts = tally.counts();
                let count = counts.entry(entry.score).or_default();
                *count = count.saturating_add(1);
                file::write(&path, &Tally::of(&counts, Some(entry.id)))?;
            }
        }
        self.history.mark_daily(record)?;
        let path = self.history.path(game, &record.id);
        let folder = file::folder_of(&path);
        (fs::create_dir_all(folder).and_then(|()| fs::rename(self.incoming_path(), &path)))
            .map_err(StoreError::io("write", &path))?;
        file::sync_folder(folder);
        Ok(())
    }

    /// Works every summary out again from the history. Needs the lock.
    fn rebuild(&mut self) -> Result<(), StoreError> {
        self.scores = self.recount()?;
        file::write(&self.scores_path(), &self.scores)?;
        let _ = fs::remove_file(self.stale_path());
        Ok(())
    }

    /// Rewrites the tallies and any missing notes of dailies, and returns the scores.
    fn recount(&mut self) -> Result<Scores, StoreError> {
        let (mut scores, mut unranked_dailies) = (Scores::default(), Vec::new());
        let mut tallies: BTreeMap<PathBuf, BTreeMap<u32, u32>> = BTreeMap::new();
        for record in self.history.records(None) {
            let Ok(record) = record.map_err(|error| self.notices.push(error.to_string())) else {
                continue;
            };
            scores.add(&record);
            if let (true, Some(entry)) = (record.setup.ranked, Entry::of(&record)) {
                let tally =
                    tallies.entry(self.history.tally_path(&record.setup.game, &record.setup.mode));
                *tally.or_default().entry(entry.score).or_default() += 1;
                self.history.mark_daily(&record)?;
            } else if record.setup.daily.is_some() {
                unranked_dailies.push(record);
            }
        }
        unranked_dailies.iter().try_for_each(|record| self.history.mark_daily(record))?;
        for (path, counts) in tallies {
            file::write(&path, &Tally::of(&counts, None))?;
        }
        Ok(scores)
    }

    /// Reads a file that can be done without; a damaged one is kept under another name.
    pub(super) fn read_or_set_aside<T: Document>(
        &mut self,
        path: &Path,
    ) -> Result<Option<T>, StoreError> {
        match file::read(path) {
            Err(error) if error.is_damage() => {
                let kept = file::set_aside(path)?;
                self.notices
                    .push(format!("{} was damaged. It is kept as {kept}.", file::name_of(path)));
                Ok(None)
            }
            read => read,
        }
    }
}

/// Whether the scores in a data folder can be read. It mends nothing.
pub fn check_scores(root: &Path) -> Result<(), StoreError> {
    read_scores(&root.join("scores.toml")).map(drop)
}

fn read_scores(path: &Path) -> Result<Option<Scores>, StoreError> {
    match file::read::<Scores>(path)? {
        Some(scores) if scores.boards.len() != scores.board_count => {
            Err(StoreError::Damaged { path: path.to_owned(), why: "boards are missing".into() })
        }
        scores => Ok(scores),
    }
}
