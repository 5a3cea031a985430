//! Everything that is worked out from the history. Games may be added in any order with the same
//! result, so counting them one by one always equals counting them all again.

use std::{
    collections::{BTreeMap, btree_map::Entry},
    path::{Path, PathBuf},
};

use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, Serialize};

use super::{
    Document, StoreError, file,
    scores::{ARCADE, Scores},
};
use crate::engine::{Count, Finish, GameId, Merit, Millis, Record, Setup};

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

    /// How many ranked games of `mode` scored `score` or more.
    pub fn reaching(&self, mode: &str, score: u32) -> u32 {
        let counts = self.tallies.get(mode).map(|text| parse_tally(text)).unwrap_or_default();
        counts.range(score..).fold(0, |sum, (_, count)| sum.saturating_add(*count))
    }
}

fn parse_tally(text: &str) -> BTreeMap<u32, u32> {
    let pair =
        |pair: &str| pair.split_once(':').and_then(|(a, b)| a.parse().ok().zip(b.parse().ok()));
    text.split(' ').filter_map(pair).collect()
}

/// The game that played a daily.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Daily {
    pub game: String,
    pub mode: String,
    pub id: GameId,
    pub score: u32,
    pub stars: u8,
    /// False for a past date's.
    pub ranked: bool,
    pub kept_streak: bool,
    pub finished_at: Timestamp,
}

impl Daily {
    pub fn of(record: &Record, merit: &Merit) -> Option<Self> {
        let (Setup { game, mode, ranked, .. }, result) =
            (record.setup.clone(), record.result.as_ref()?);
        let (id, score, finished_at) =
            (record.id.clone(), result.outcome.score, result.finished_at);
        let kept_streak = ranked && merit.earns_streak;
        Some(Self { game, mode, id, score, stars: merit.stars, ranked, kept_streak, finished_at })
    }

    /// Of two games of one daily, the smaller is the one that counts.
    pub fn precedence(&self) -> (bool, bool, Timestamp, GameId) {
        (!self.ranked, !self.kept_streak, self.finished_at, self.id.clone())
    }

    pub fn is_of(&self, setup: &Setup) -> bool {
        self.game == setup.game && self.mode == setup.mode
    }
}

/// `summary/DATE.toml`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Day {
    daily: Vec<Daily>,
}

impl Document for Day {}

/// The scores, and those of the other parts that have been asked for.
#[derive(Debug, Default)]
pub struct Summary {
    pub scores: Scores,
    games: BTreeMap<String, GameSummary>,
    days: BTreeMap<Date, Day>,
    /// Where the other parts are. `None` when all are here.
    folder: Option<PathBuf>,
    /// Tallies that games have been added to, by game and mode. A rebuild adds many.
    tallies: BTreeMap<(String, String), BTreeMap<u32, u32>>,
}

fn part<'a, K: Ord + ToString, T: Document + Default>(
    parts: &'a mut BTreeMap<K, T>,
    key: K,
    folder: Option<&Path>,
) -> Result<&'a mut T, StoreError> {
    Ok(match parts.entry(key) {
        Entry::Occupied(known) => known.into_mut(),
        Entry::Vacant(place) => {
            let read = folder.map(|folder| file::read(&part_path(folder, place.key())));
            place.insert(read.transpose()?.flatten().unwrap_or_default())
        }
    })
}

fn part_path(folder: &Path, key: &impl ToString) -> PathBuf {
    folder.join(format!("{}.toml", file::slug(&key.to_string())))
}

impl Summary {
    pub fn stored(root: &Path, scores: Scores) -> Self {
        Self { scores, folder: Some(root.join("summary")), ..Self::default() }
    }

    pub fn game(&mut self, game: &str) -> Result<&GameSummary, StoreError> {
        self.spell_tallies();
        Ok(part(&mut self.games, game.into(), self.folder.as_deref())?)
    }

    pub fn dailies(&mut self, date: Date) -> Result<&[Daily], StoreError> {
        Ok(&part(&mut self.days, date, self.folder.as_deref())?.daily)
    }

    /// The game that has played the daily that `setup` describes.
    pub fn daily(&mut self, setup: &Setup) -> Result<Option<Daily>, StoreError> {
        let Some(date) = setup.daily else { return Ok(None) };
        Ok(self.dailies(date)?.iter().find(|daily| daily.is_of(setup)).cloned())
    }

    pub fn add(&mut self, record: &Record, merit: &Merit) -> Result<(), StoreError> {
        let (Setup { game, mode, ranked, daily, .. }, Some(result)) =
            (&record.setup, &record.result)
        else {
            return Ok(());
        };
        if let Some((date, played)) = daily.zip(Daily::of(record, merit)) {
            self.add_daily(date, played)?;
        }
        let summary = part(&mut self.games, game.clone(), self.folder.as_deref())?;
        add_to_game(summary, record, result, merit);
        if *ranked {
            let stored =
                || summary.tallies.get(mode).map(|text| parse_tally(text)).unwrap_or_default();
            let tally = self.tallies.entry((game.clone(), mode.clone())).or_insert_with(stored);
            *tally.entry(result.outcome.score).or_default() += 1;
            self.scores.rank(record);
        }
        self.scores.games += 1;
        self.scores.bytes +=
            BLOCK + record.actions.iter().map(|line| line.len() as u64 + 8).sum::<u64>();
        Ok(())
    }

    fn add_daily(&mut self, date: Date, played: Daily) -> Result<(), StoreError> {
        let dailies = &mut part(&mut self.days, date, self.folder.as_deref())?.daily;
        for name in [&played.game, ARCADE].into_iter().filter(|_| played.kept_streak) {
            self.scores.streaks.entry(name.into()).or_default().insert(date);
        }
        dailies.push(played);
        dailies.sort_by_cached_key(|daily| {
            (daily.game.clone(), daily.mode.clone(), daily.precedence())
        });
        dailies.dedup_by(|later, earlier| {
            (&later.game, &later.mode) == (&earlier.game, &earlier.mode)
        });
        let best = |game: &[Daily]| {
            game.iter().filter(|daily| daily.ranked).map(|daily| u32::from(daily.stars)).max()
        };
        let stars: Vec<u32> = dailies.chunk_by(|a, b| a.game == b.game).filter_map(best).collect();
        let [games, most] = self.scores.best_day;
        self.scores.best_day = [games.max(stars.len() as u32), most.max(stars.iter().sum())];
        Ok(())
    }

    /// A game that has been counted has a new name.
    pub fn rename(&mut self, record: &Record) {
        let mut entries = self.scores.boards.iter_mut().flat_map(|board| &mut board.top);
        if let Some((entry, result)) =
            entries.find(|entry| entry.id == record.id).zip(record.result.as_ref())
        {
            entry.name.clone_from(&result.name);
        }
    }

    fn spell_tallies(&mut self) {
        for ((game, mode), counts) in std::mem::take(&mut self.tallies) {
            let pairs: Vec<String> =
                counts.iter().map(|(score, count)| format!("{score}:{count}")).collect();
            self.games.entry(game).or_default().tallies.insert(mode, pairs.join(" "));
        }
    }

    /// Writes the parts that are here. Nothing is synced: the fingerprint exposes what a power cut
    /// leaves. Needs the lock.
    pub fn write(&mut self, root: &Path) -> Result<(), StoreError> {
        self.spell_tallies();
        let folder = root.join("summary");
        let mut texts = BTreeMap::new();
        for (game, summary) in &self.games {
            texts.insert(part_path(&folder, game), file::render(&folder, summary)?);
        }
        for (date, day) in self.days.iter().filter(|(_, day)| !day.daily.is_empty()) {
            texts.insert(part_path(&folder, date), file::render(&folder, day)?);
        }
        if self.folder.is_none() {
            reconcile(&folder, &mut texts)?;
        }
        texts.iter().try_for_each(|(path, text)| file::write_unsynced(path, text))?;
        let path = root.join("scores.toml");
        file::write_unsynced(&file::follow_links(&path), &file::render(&path, &self.scores)?)
    }
}

/// Given every part, removes the files of no part, and drops the texts that are there already.
fn reconcile(folder: &Path, texts: &mut BTreeMap<PathBuf, String>) -> Result<(), StoreError> {
    for path in file::list(folder)?.into_iter().filter(|path| file::is_toml(path)) {
        let old = file::read_text(&path, Day::LIMIT).ok().flatten().unwrap_or_default();
        if texts.get(&path) == Some(&old) {
            texts.remove(&path);
        } else if let Err(newer @ StoreError::Newer { .. }) = file::parse::<Day>(&path, &old) {
            return Err(newer);
        } else if !texts.contains_key(&path) {
            std::fs::remove_file(&path).map_err(StoreError::io("remove", &path))?;
        }
    }
    Ok(())
}

fn add_to_game(summary: &mut GameSummary, record: &Record, result: &Finish, merit: &Merit) {
    summary.played += 1;
    summary.millis = summary.millis.saturating_add(record.clock);
    summary.stars += u32::from(merit.stars);
    // A chosen seed or a past date can be learnt by heart, so only ranked games earn medals.
    let feats = merit.feats.iter().filter(|(_, figure)| record.setup.ranked && *figure > 0);
    for &(medal, figure) in feats {
        let progress = summary.feats.entry(medal.name.into()).or_default();
        *progress = match medal.count {
            Count::Best => figure.max(*progress),
            Count::Total => figure.saturating_add(*progress),
        };
    }
    let item = format!("{:015}/{}", result.finished_at.as_millisecond(), record.id);
    let mut recent: Vec<&str> = summary.recent.split_terminator(' ').collect();
    recent.insert(recent.partition_point(|other| *other > item.as_str()), &item);
    recent.truncate(RECENT);
    summary.recent = recent.join(" ");
}
