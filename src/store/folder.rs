//! One player's data folder.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
    sync::mpsc::Receiver,
    time::Duration,
};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{
    Document, StoreError, document, file, fingerprint, migrate,
    puzzle::PlayedPuzzle,
    scores::Scores,
    summary::{GameSummary, Summary},
    upkeep::{Judge, Upkeep, UpkeepReport},
};
use crate::engine::{Entry, GameId, Leaderboard, Options, Placing, Record, Setup};

/// How long a launch, and then anything in play, waits for the summaries to be rebuilt. Past that,
/// the old ones are shown until it is done.
const WAIT_AT_LAUNCH: Duration = Duration::from_secs(2);
const WAIT_IN_PLAY: Duration = Duration::from_millis(50);

/// Small things to remember about the player.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    /// The last name put on a scoreboard.
    pub name: String,
    /// The instructions and offers that have been shown.
    pub taught: Vec<String>,
    /// The options that each game was last started with from its own screen.
    pub last_played: BTreeMap<String, Options>,
}

impl Document for Profile {}

pub struct Store {
    pub(super) upkeep: Upkeep,
    pub(super) summary: Summary,
    profile: Profile,
    /// Finished games that the disk has not taken yet.
    pub(super) unstored: Vec<Record>,
    /// Finished games that are counted only in memory so far.
    pub(super) uncounted: Vec<Record>,
    /// The save that the player has chosen a new game over.
    pub(super) declined: Option<Record>,
    /// How long to wait for a rebuild, or `None` for as long as it takes.
    pub(super) rebuild_wait: Option<Duration>,
    /// A rebuild that is still going on, on a thread of its own.
    pub(super) rebuilding: Option<Receiver<UpkeepReport>>,
    /// What the player should be told: repairs, and files that could not be used.
    pub(super) notices: Vec<String>,
    /// The files whose faults have been told.
    told: BTreeSet<PathBuf>,
}

impl Store {
    /// Opens a folder, and waits for any rebuild. It never fails: what cannot be read is mended or
    /// reported in a notice.
    pub fn open(root: &Path, judge: Judge) -> Self {
        Self::open_within(root, judge, None)
    }

    /// Like [`Self::open`], but a long rebuild goes on in the background.
    pub fn open_for_play(root: &Path, judge: Judge) -> Self {
        let store = Self::open_within(root, judge, Some(WAIT_AT_LAUNCH));
        Self { rebuild_wait: Some(WAIT_IN_PLAY), ..store }
    }

    fn open_within(root: &Path, judge: Judge, rebuild_wait: Option<Duration>) -> Self {
        let mut store = Self {
            upkeep: Upkeep::new(root, judge),
            summary: Summary::default(),
            profile: Profile::default(),
            unstored: Vec::new(),
            uncounted: Vec::new(),
            declined: None,
            rebuild_wait,
            rebuilding: None,
            notices: Vec::new(),
            told: BTreeSet::new(),
        };
        store.refresh();
        let profile = document::read_or_set_aside(&root.join("profile.toml"), &mut store.notices);
        store.profile = store.or_tell(profile).flatten().unwrap_or_default();
        let migrated = migrate::saves(root, &mut store.notices);
        store.or_tell(migrated);
        for folder in [root, &store.upkeep.history.incoming, &root.join("saves")] {
            file::sweep(folder);
        }
        store
    }

    pub fn root(&self) -> &Path {
        &self.upkeep.root
    }

    /// Tells of each file's fault once. Files that this account may not use have one mend between
    /// them, so only the first of those is told.
    pub(super) fn tell(&mut self, error: &StoreError) {
        let root = &self.upkeep.root;
        let subject = if error.is_denied() { root } else { error.path() };
        if self.told.insert(subject.into()) {
            self.notices.push(error.with_mend(root));
        }
    }

    pub(super) fn or_tell<T>(&mut self, result: Result<T, StoreError>) -> Option<T> {
        result.map_err(|error| self.tell(&error)).ok()
    }

    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    /// Reads a part of the summaries. A damaged one is rebuilt first.
    fn read_summary<T>(
        &mut self,
        read: impl Fn(&mut Summary) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        read(&mut self.summary).or_else(|error| {
            if error.is_damage() {
                fingerprint::forget(&self.upkeep.root);
                self.refresh();
            }
            read(&mut self.summary)
        })
    }

    pub fn scores(&self) -> &Scores {
        &self.summary.scores
    }

    pub fn game(&mut self, game: &str) -> GameSummary {
        let read = self.read_summary(|summary| summary.game(game).cloned());
        self.or_tell(read).unwrap_or_default()
    }

    /// The dailies of a date that have been played, here or on a host, in order of game.
    pub fn dailies(&mut self, date: Date) -> Vec<PlayedPuzzle> {
        let read = self.read_summary(|summary| summary.puzzles(date).cloned());
        let mut played = self.or_tell(read).unwrap_or_default();
        played.retain(|puzzle| puzzle.recurrence.is_daily());
        played
    }

    /// The puzzle that `setup` describes, if it has been played.
    pub fn puzzle(&mut self, setup: &Setup) -> Option<PlayedPuzzle> {
        let read = self.read_summary(|summary| summary.puzzle(setup));
        self.or_tell(read)?
    }

    /// The first attempt at the puzzle that `setup` describes, if any copy has finished one.
    pub fn played_daily(&mut self, setup: &Setup) -> Result<Option<Record>, StoreError> {
        if setup.daily.is_some() {
            self.refresh();
        }
        let puzzle = self.read_summary(|summary| summary.puzzle(setup))?;
        puzzle.map(|puzzle| self.record(&puzzle.game, &puzzle.id)).transpose()
    }

    /// Whether a finished game counts for boards and medals.
    pub fn is_ranked(&mut self, record: &Record) -> bool {
        let setup = &record.setup;
        setup
            .daily
            .map_or(setup.ranked, |date| self.is_ranked_attempt(date, &setup.game, &record.id))
    }

    /// Whether this is the ranked attempt at one of a date's puzzles.
    pub fn is_ranked_attempt(&mut self, date: Date, game: &str, id: &GameId) -> bool {
        let is_it =
            |puzzle: &PlayedPuzzle| puzzle.game == game && puzzle.id == *id && puzzle.is_ranked();
        let read = self.read_summary(|summary| Ok(summary.puzzles(date)?.iter().any(is_it)));
        self.or_tell(read).unwrap_or_default()
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    pub fn update_profile(&mut self, change: impl Fn(&mut Profile)) -> Result<(), StoreError> {
        let before = self.profile.clone();
        change(&mut self.profile);
        if self.profile == before {
            return Ok(());
        }
        let path = self.upkeep.root.join("profile.toml");
        let _lock = file::lock(&path.with_extension("lock"))?;
        let mut stored = document::read_or_set_aside(&path, &mut self.notices)?.unwrap_or(before);
        change(&mut stored);
        document::write(&path, &stored)
    }

    /// Every finished game, read as it is asked for. One that cannot be read is named in a notice.
    pub fn records(&mut self) -> Result<impl Iterator<Item = Record>, StoreError> {
        Ok(self.upkeep.history.all()?.filter_map(|found| Some(self.or_tell(found)?.record)))
    }

    /// A game's latest results, newest first. Files are read as they are asked for.
    pub fn recent<'a>(&'a mut self, game: &'a str) -> impl Iterator<Item = Record> {
        let ids: Vec<GameId> = self.game(game).recent().collect();
        ids.into_iter().filter_map(move |id| self.record(game, &id).ok())
    }

    pub fn record(&self, game: &str, id: &GameId) -> Result<Record, StoreError> {
        let unstored = self.unstored.iter().find(|record| record.id == *id);
        unstored.map_or_else(|| self.upkeep.history.record(game, id), |record| Ok(record.clone()))
    }

    /// The id that a finished game is stored under: its own, unless another ending has that.
    pub fn id_for(&self, record: &Record) -> GameId {
        let history = &self.upkeep.history;
        let ending = record.ending_id();
        match self.record(&record.setup.game, &record.id) {
            Ok(held) if held.ending_id() == ending => held.id,
            Ok(_) => ending,
            Err(_) => history.stored_id(record).unwrap_or_else(|| history.free_id(record)),
        }
    }

    /// Stores a finished game for good, or its new name. It fails only if the game is not on disk.
    /// What a full disk keeps out is tried again at the next call, and by [`Self::flush`].
    pub fn finish(&mut self, record: &Record) -> Result<(), StoreError> {
        let record = Record { id: self.id_for(record), ..record.clone() };
        self.unstored.retain(|other| other.id != record.id);
        self.unstored.push(record);
        self.flush()
    }

    pub fn flush(&mut self) -> Result<(), StoreError> {
        if self.unstored.is_empty() {
            return Ok(());
        }
        let finished = self.unstored.clone();
        let mut failure = None;
        self.unstored.retain(|record| {
            let path = self.upkeep.history.incoming_path(&record.setup.game, &record.id);
            document::write(&path, record).map_err(|error| failure = Some(error)).is_err()
        });
        self.count_finished(finished);
        failure.map_or(Ok(()), Err)
    }

    pub fn is_on_disk(&self, record: &Record) -> bool {
        self.upkeep.history.contains(&record.setup.game, &record.id)
    }

    /// Whether this finished game is in the history, in a file other than the one at `path`.
    pub fn has_copy_of(&self, record: &Record, path: &Path) -> bool {
        let history = &self.upkeep.history;
        let own = history.stored_id(record).map(|id| history.path(&record.setup.game, &id));
        own.is_some_and(|own| own.canonicalize().ok() != path.canonicalize().ok())
    }

    /// Where a stored game stands, if it is on a board. Below the top ten, it is placed after its
    /// equals.
    pub fn placing(&mut self, record: &Record) -> Option<Placing> {
        let entry = Entry::of(record).filter(|entry| entry.score > 0 && self.is_ranked(record))?;
        let Setup { game, board, .. } = &record.setup;
        let summary = self.game(game);
        let top = &self.scores().board(game, board)?.top;
        let rank = match top.iter().position(|other| other.id == entry.id) {
            Some(index) => index as u32 + 1,
            None => summary.reaching(board, entry.score).max(top.len() as u32 + 1),
        };
        Some(Placing { rank, of: summary.reaching(board, 1).max(rank) })
    }

    /// The player's own best on one board, with the place of their latest game in it.
    pub fn leaderboard(&mut self, game: &str, board: &str) -> Leaderboard {
        let recent: Vec<Record> = self.recent(game).take(30).collect();
        let latest =
            recent.into_iter().find(|record| record.setup.board == board && self.is_ranked(record));
        let own = latest.and_then(|record| self.placing(&record).zip(Entry::of(&record)));
        let top = self.scores().board(game, board).map(|board| board.top.clone());
        Leaderboard { top: top.unwrap_or_default(), own }
    }
}
