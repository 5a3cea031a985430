//! Everything that is worked out from the history. Games may be added in any order with the same
//! result, so counting them one by one always equals counting them all again.

use std::{
    collections::{BTreeMap, btree_map},
    path::{Path, PathBuf},
};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{
    Document, StoreError, document, file,
    puzzle::PlayedPuzzle,
    scores::{ARCADE_STREAK, RANKED_STREAK, Scores},
};
use crate::engine::{Count, Entry, GameId, Medal, Merit, Millis, Outcome, Record, Setup};

/// How many of each game's latest results are listed.
const RECENT: usize = 120;
/// What a file takes on a disk, however short it is.
const BLOCK: u64 = 4096;

/// `summary/GAME.toml`. Long lists are strings, because TOML's own would parse slowly.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameSummary {
    pub played: u32,
    pub millis: Millis,
    pub stars: u32,
    /// The latest results, newest first, as `FINISHED/ID`.
    recent: String,
    /// Progress towards each medal.
    pub feats: BTreeMap<String, u32>,
    /// For each board, how often each score was made, as `SCORE:COUNT`. It ranks a game below the
    /// top ten.
    tallies: BTreeMap<String, String>,
}

impl Document for GameSummary {}

impl GameSummary {
    pub fn recent(&self) -> impl Iterator<Item = GameId> {
        self.recent.split(' ').filter_map(|item| item.split_once('/')?.1.to_owned().try_into().ok())
    }

    /// How many ranked games of `board` scored `score` or more.
    pub fn reaching(&self, board: &str, score: u32) -> u32 {
        self.tally(board).range(score..).fold(0, |sum, (_, count)| sum.saturating_add(*count))
    }

    fn tally(&self, board: &str) -> BTreeMap<u32, u32> {
        let pair = |pair: &str| {
            let (score, count) = pair.split_once(':')?;
            score.parse().ok().zip(count.parse().ok())
        };
        self.tallies.get(board).iter().flat_map(|text| text.split(' ')).filter_map(pair).collect()
    }

    fn add(&mut self, record: &Record, entry: &Entry, merit: &Merit) {
        self.played += 1;
        self.millis = self.millis.saturating_add(record.clock);
        self.stars += u32::from(merit.stars);
        let item = format!("{:015}/{}", entry.finished_at.as_millisecond(), record.id);
        let mut recent: Vec<&str> = self.recent.split_terminator(' ').collect();
        recent.insert(recent.partition_point(|other| *other > item.as_str()), &item);
        recent.truncate(RECENT);
        self.recent = recent.join(" ");
    }

    fn add_feats(&mut self, feats: &[(Medal, u32)]) {
        for &(medal, figure) in feats.iter().filter(|(_, figure)| *figure > 0) {
            let progress = self.feats.entry(medal.name.into()).or_default();
            *progress = match medal.count {
                Count::Best => figure.max(*progress),
                Count::Total => figure.saturating_add(*progress),
            };
        }
    }
}

/// `summary/puzzles-DATE.toml`: the puzzles of one date that have been played.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct PlayedPuzzles {
    puzzle: Vec<PlayedPuzzle>,
}

impl Document for PlayedPuzzles {}

/// What a game adds to the boards and the medals if it is ranked. A chosen seed or a second attempt
/// can be learnt by heart, so only ranked games earn medals.
#[derive(Debug)]
struct Contribution {
    game: String,
    board: String,
    entry: Entry,
    outcome: Outcome,
    feats: Vec<(Medal, u32)>,
}

/// The scores, and those of the other parts that have been asked for.
#[derive(Debug, Default)]
pub struct Summary {
    pub scores: Scores,
    /// Whether an attempt has changed the rank of a puzzle that was on the boards already. Nothing
    /// can be taken off them, so everything must then be counted again.
    pub needs_recount: bool,
    games: BTreeMap<String, GameSummary>,
    days: BTreeMap<String, PlayedPuzzles>,
    /// Where the other parts are. `None` when all are here.
    folder: Option<PathBuf>,
    /// Tallies that games have been added to, by game and board. A recount adds many.
    tallies: BTreeMap<(String, String), BTreeMap<u32, u32>>,
    /// For each date, the first attempts at new puzzles, which wait for [`Self::rank_puzzles`].
    first_attempts: BTreeMap<Date, Vec<Contribution>>,
}

/// The part called `name`, which is read from `folder` the first time.
fn part<'a, T: Document + Default>(
    parts: &'a mut BTreeMap<String, T>,
    name: String,
    folder: Option<&Path>,
) -> Result<&'a mut T, StoreError> {
    Ok(match parts.entry(name) {
        btree_map::Entry::Occupied(known) => known.into_mut(),
        btree_map::Entry::Vacant(place) => {
            let read = folder.map(|folder| document::read(&part_path(folder, place.key())));
            place.insert(read.transpose()?.flatten().unwrap_or_default())
        }
    })
}

fn part_path(folder: &Path, name: &str) -> PathBuf {
    folder.join(format!("{}.toml", file::slug(name)))
}

impl Summary {
    pub fn stored(root: &Path, scores: Scores) -> Self {
        Self { scores, folder: Some(root.join("summary")), ..Self::default() }
    }

    pub fn game(&mut self, game: &str) -> Result<&GameSummary, StoreError> {
        self.store_tallies();
        Ok(part(&mut self.games, game.into(), self.folder.as_deref())?)
    }

    /// The puzzles of a date that have been played, in order of game.
    pub fn puzzles(&mut self, date: Date) -> Result<&mut Vec<PlayedPuzzle>, StoreError> {
        Ok(&mut part(&mut self.days, format!("puzzles-{date}"), self.folder.as_deref())?.puzzle)
    }

    /// The puzzle that `setup` describes, if it has been played.
    pub fn puzzle(&mut self, setup: &Setup) -> Result<Option<PlayedPuzzle>, StoreError> {
        let Some(date) = setup.daily else { return Ok(None) };
        Ok(self.puzzles(date)?.iter().find(|puzzle| puzzle.is_of(setup)).cloned())
    }

    /// Counts a finished game. Call [`Self::rank_puzzles`] after the last.
    pub fn add(&mut self, record: &Record, merit: Merit) -> Result<(), StoreError> {
        let Some((entry, result)) = Entry::of(record).zip(record.result.as_ref()) else {
            return Ok(());
        };
        let setup = &record.setup;
        let attempt = setup.daily.zip(PlayedPuzzle::of(record, &merit));
        part(&mut self.games, setup.game.clone(), self.folder.as_deref())?
            .add(record, &entry, &merit);
        self.scores.games += 1;
        self.scores.bytes +=
            BLOCK + record.actions.iter().map(|line| line.len() as u64 + 8).sum::<u64>();
        let contribution = Contribution {
            game: setup.game.clone(),
            board: setup.board.clone(),
            entry,
            outcome: result.outcome,
            feats: merit.feats,
        };
        match attempt {
            Some((date, attempt)) => self.add_attempt(date, attempt, contribution),
            None if setup.ranked => self.rank(contribution),
            None => Ok(()),
        }
    }

    fn add_attempt(
        &mut self,
        date: Date,
        attempt: PlayedPuzzle,
        contribution: Contribution,
    ) -> Result<(), StoreError> {
        let puzzles = self.puzzles(date)?;
        let index = match puzzles.binary_search_by(|puzzle| puzzle.key().cmp(&attempt.key())) {
            Ok(index) => index,
            Err(index) => {
                puzzles.insert(index, attempt);
                self.first_attempts.entry(date).or_default().push(contribution);
                return Ok(());
            }
        };
        let before = puzzles[index].clone();
        puzzles[index].join(attempt);
        let has_new_first = puzzles[index].id != before.id;
        let has_new_rank = puzzles[index].is_ranked() != before.is_ranked();
        let is_its_first =
            |first: &&mut Contribution| first.entry.id == before.id && first.game == before.game;
        match self.first_attempts.entry(date).or_default().iter_mut().find(is_its_first) {
            Some(first) if has_new_first => *first = contribution,
            Some(_) => {}
            None => self.needs_recount |= has_new_first || has_new_rank,
        }
        Ok(())
    }

    /// Ranks the first attempts among the games that have been added, and extends the streaks.
    pub fn rank_puzzles(&mut self) -> Result<(), StoreError> {
        for (date, first_attempts) in std::mem::take(&mut self.first_attempts) {
            let puzzles = self.puzzles(date)?.clone();
            for first in first_attempts {
                let is_own = |puzzle: &&PlayedPuzzle| {
                    puzzle.id == first.entry.id && puzzle.game == first.game
                };
                if puzzles.iter().find(is_own).is_some_and(PlayedPuzzle::is_ranked) {
                    self.rank(first)?;
                }
            }
            self.add_day(date, &puzzles);
        }
        Ok(())
    }

    fn add_day(&mut self, date: Date, puzzles: &[PlayedPuzzle]) {
        let mut keep =
            |name: &str| self.scores.streaks.entry(name.into()).or_default().insert(date);
        let mut stars: BTreeMap<&str, u32> = BTreeMap::new();
        for puzzle in puzzles {
            if puzzle.keeps_streak() {
                keep(&puzzle.game);
                keep(ARCADE_STREAK);
            }
            if puzzle.keeps_ranked_streak() {
                keep(RANKED_STREAK);
            }
            if puzzle.is_ranked() && puzzle.recurrence.is_daily() {
                let best = stars.entry(&puzzle.game).or_default();
                *best = u32::from(puzzle.stars).max(*best);
            }
        }
        let [most_games, most_stars] = self.scores.best_day;
        self.scores.best_day =
            [most_games.max(stars.len() as u32), most_stars.max(stars.values().sum())];
    }

    fn rank(&mut self, contribution: Contribution) -> Result<(), StoreError> {
        let Contribution { game, board, entry, outcome, feats } = contribution;
        let summary = part(&mut self.games, game.clone(), self.folder.as_deref())?;
        summary.add_feats(&feats);
        self.scores.board_mut(&game, &board).add(entry, outcome);
        let tally =
            self.tallies.entry((game, board)).or_insert_with_key(|(_, board)| summary.tally(board));
        *tally.entry(outcome.score).or_default() += 1;
        Ok(())
    }

    /// Gives a game that has been counted its new name.
    pub fn rename(&mut self, record: &Record) {
        let boards = self.scores.boards.iter_mut().filter(|board| board.game == record.setup.game);
        let entry = boards.flat_map(|board| &mut board.top).find(|entry| entry.id == record.id);
        if let Some((entry, result)) = entry.zip(record.result.as_ref()) {
            entry.name.clone_from(&result.name);
        }
    }

    /// Puts the changed tallies back into their games' summaries, as text.
    fn store_tallies(&mut self) {
        for ((game, board), counts) in std::mem::take(&mut self.tallies) {
            let pairs: Vec<String> =
                counts.iter().map(|(score, count)| format!("{score}:{count}")).collect();
            self.games.entry(game).or_default().tallies.insert(board, pairs.join(" "));
        }
    }

    /// Writes the parts that are here. Nothing is synced, because the fingerprint exposes what a
    /// power cut leaves. The caller holds the lock.
    pub fn write(&mut self, root: &Path) -> Result<(), StoreError> {
        self.store_tallies();
        let folder = root.join("summary");
        let mut texts = BTreeMap::new();
        for (game, summary) in &self.games {
            texts.insert(part_path(&folder, game), document::render(&folder, summary)?);
        }
        for (name, day) in self.days.iter().filter(|(_, day)| !day.puzzle.is_empty()) {
            texts.insert(part_path(&folder, name), document::render(&folder, day)?);
        }
        if self.folder.is_none() {
            remove_stale_parts(&folder, &mut texts)?;
        }
        texts.iter().try_for_each(|(path, text)| file::write_unsynced(path, text))?;
        let path = root.join("scores.toml");
        file::write_unsynced(&file::follow_links(&path), &document::render(&path, &self.scores)?)
    }
}

/// Removes the files of parts that are not in `texts`, and drops the texts that are unchanged.
fn remove_stale_parts(
    folder: &Path,
    texts: &mut BTreeMap<PathBuf, String>,
) -> Result<(), StoreError> {
    for path in file::list(folder)?.into_iter().filter(|path| file::is_toml(path)) {
        let old = file::read_text(&path, GameSummary::LIMIT).ok().flatten().unwrap_or_default();
        if texts.get(&path) == Some(&old) {
            texts.remove(&path);
        } else if let Err(newer @ StoreError::Newer { .. }) =
            document::parse::<GameSummary>(&path, &old)
        {
            return Err(newer);
        } else if !texts.contains_key(&path) {
            std::fs::remove_file(&path).map_err(StoreError::io("remove", &path))?;
        }
    }
    Ok(())
}
