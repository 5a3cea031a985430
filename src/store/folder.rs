//! One player's data folder.

use std::{collections::BTreeMap, path::Path, sync::mpsc::Receiver, time::Duration};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{
    Document, StoreError, file, fingerprint,
    history::{self, History},
    migrate,
    scores::{ARCADE, Scores},
    summary::{Daily, GameSummary, Summary},
    upkeep::{Judge, Settled, Upkeep},
};
use crate::engine::{Entry, GameId, Leaderboard, Options, Placing, Record, Setup, Streak};

/// How long a launch, and then anything in play, waits for the summaries to be rebuilt. Past that,
/// the old ones are shown until it is done.
const LAUNCH_PATIENCE: Duration = Duration::from_secs(2);
const PLAY_PATIENCE: Duration = Duration::from_millis(50);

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
    pub(super) unsettled: Vec<Record>,
    /// How long to wait for a rebuild; `None` for as long as it takes.
    pub(super) patience: Option<Duration>,
    /// A rebuild that has outlasted the patience.
    pub(super) rebuilding: Option<Receiver<Settled>>,
    /// What the player should be told: repairs, and files that could not be used.
    pub(super) notices: Vec<String>,
}

impl Store {
    /// For a command that prints, which waits for any rebuild. It never fails: what cannot be read
    /// is mended or reported in a notice.
    pub fn open(root: &Path, judge: Judge) -> Self {
        Self::open_within(root, judge, None)
    }

    pub fn open_for_play(root: &Path, judge: Judge) -> Self {
        let store = Self::open_within(root, judge, Some(LAUNCH_PATIENCE));
        Self { patience: Some(PLAY_PATIENCE), ..store }
    }

    fn open_within(root: &Path, judge: Judge, patience: Option<Duration>) -> Self {
        let upkeep = Upkeep::new(root, judge);
        let (summary, profile, unstored, unsettled, rebuilding, notices) = Default::default();
        let mut store =
            Self { upkeep, summary, profile, unstored, unsettled, patience, rebuilding, notices };
        store.refresh();
        let profile = file::read_or_set_aside(&root.join("profile.toml"), &mut store.notices);
        store.profile = store.or_tell(profile).flatten().unwrap_or_default();
        let migrated = migrate::saves(root, &mut store.notices);
        store.or_tell(migrated);
        for folder in [root, &store.upkeep.history.incoming, &root.join("saves")] {
            file::sweep(folder);
        }
        store
    }

    pub(super) fn or_tell<T>(&mut self, result: Result<T, StoreError>) -> Option<T> {
        result.map_err(|error| self.notices.push(error.to_string())).ok()
    }

    /// Picks up what other copies have stored, and what has arrived from elsewhere.
    pub fn refresh(&mut self) {
        let refreshed = self.catch_up();
        self.or_tell(refreshed);
    }

    /// Reads a part of the summaries. A damaged one is rebuilt first.
    fn consult<T>(
        &mut self,
        read: impl Fn(&mut Summary) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        read(&mut self.summary).or_else(|error| {
            if error.is_damage() {
                fingerprint::forget(&self.upkeep.root);
                self.catch_up()?;
            }
            read(&mut self.summary)
        })
    }

    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    pub fn scores(&self) -> &Scores {
        &self.summary.scores
    }

    #[cfg(test)]
    pub fn scores_mut(&mut self) -> &mut Scores {
        &mut self.summary.scores
    }

    pub fn game(&mut self, game: &str) -> GameSummary {
        let read = self.consult(|summary| summary.game(game).cloned());
        self.or_tell(read).unwrap_or_default()
    }

    pub fn dailies(&mut self, date: Date) -> Vec<Daily> {
        let read = self.consult(|summary| summary.dailies(date).map(<[Daily]>::to_vec));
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
        let mut stored = file::read_or_set_aside(&path, &mut self.notices)?.unwrap_or(before);
        change(&mut stored);
        file::write(&path, &stored)
    }

    /// Every finished game, with an error for each file that is unreadable.
    pub fn records(
        &self,
        game: Option<&str>,
    ) -> Result<impl Iterator<Item = Result<Record, StoreError>> + use<>, StoreError> {
        self.upkeep.history.records(game)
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

    /// The finished game of the daily that `setup` describes, if any copy has played it.
    pub fn played_daily(&mut self, setup: &Setup) -> Result<Option<Record>, StoreError> {
        if setup.daily.is_some() {
            self.refresh();
        }
        let daily = self.consult(|summary| summary.daily(setup))?;
        daily.map(|daily| self.record(&daily.game, &daily.id)).transpose()
    }

    /// Stores a finished game for good, or its new name. What a full disk keeps out is tried again
    /// at the next call, and by [`Self::flush`].
    pub fn finish(&mut self, record: &Record) -> Result<(), StoreError> {
        self.unstored.retain(|other| other.id != record.id);
        self.unstored.push(record.clone());
        self.flush()
    }

    pub fn flush(&mut self) -> Result<(), StoreError> {
        if self.unstored.is_empty() {
            return Ok(());
        }
        let (finished, mut failure) = (self.unstored.clone(), None);
        self.unstored.retain(|record| {
            let path = self.upkeep.history.incoming_path(&record.setup.game, &record.id);
            file::write(&path, record).map_err(|error| failure = Some(error)).is_err()
        });
        let caught_up = self.count_finished(finished);
        failure.map_or(caught_up, Err)
    }

    pub fn is_on_disk(&self, record: &Record) -> bool {
        self.upkeep.history.contains(&record.setup.game, &record.id)
    }

    /// Where a stored game stands. Below the top ten, it is placed after its equals.
    pub fn placing(&mut self, record: &Record) -> Option<Placing> {
        let Setup { game, mode, ranked: true, .. } = &record.setup else { return None };
        let (board, entry) = (self.scores().board(game, mode)?.clone(), Entry::of(record)?);
        let rank = match board.top.iter().position(|top| top.id == entry.id) {
            Some(index) => index as u32 + 1,
            None => self.game(game).reaching(mode, entry.score).max(board.top.len() as u32 + 1),
        };
        Some(Placing { rank, of: board.played.max(rank) })
    }

    /// The player's own best in one mode, with the place of their latest game in it.
    pub fn leaderboard(&mut self, game: &str, mode: &str) -> Leaderboard {
        let latest = self
            .recent(game)
            .take(30)
            .find(|record| record.setup.ranked && record.setup.mode == mode);
        let own = latest.and_then(|record| self.placing(&record).zip(Entry::of(&record)));
        let top = self.scores().board(game, mode).map(|board| board.top.clone());
        Leaderboard { top: top.unwrap_or_default(), own }
    }
}

/// The arcade's streak and the dailies, as of one date. It takes no lock and writes nothing.
pub fn glance(root: &Path, judge: Judge, date: Date) -> Result<(Streak, Vec<Daily>), StoreError> {
    let upkeep = Upkeep::new(root, judge);
    let mut summary = if fingerprint::matches(root) {
        Summary::stored(root, Scores::read_arcade_streak(root)?)
    } else {
        upkeep.recount(&mut Vec::new())?.0
    };
    for (game, id, path) in upkeep.history.waiting()? {
        if let Ok(Some(mut record)) = history::read(&path) {
            upkeep.count(&mut summary, &mut record, upkeep.history.path(&game, &id).exists())?;
        }
    }
    let dailies = summary.dailies(date)?.to_vec();
    Ok((summary.scores.streak(ARCADE, date), dailies))
}

/// Whether the scores in a data folder can be read. It mends nothing.
pub fn check_scores(root: &Path) -> Result<(), StoreError> {
    Scores::read(root).map(drop)
}

/// One game from someone else's folder.
pub fn finished_game(root: &Path, game: &str, id: &GameId) -> Result<Record, StoreError> {
    History::new(root).record(game, id)
}
