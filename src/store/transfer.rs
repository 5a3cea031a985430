//! Export and import: all finished games in one file.

use std::{collections::BTreeMap, fmt::Write, path::Path};

use serde::{Deserialize, Serialize};

use super::{
    Document, Store, StoreError,
    file::{self, MIB},
    fingerprint,
    summary::Daily,
};
use crate::engine::Record;

const LIMIT: u64 = 512 * MIB;
const TABLE: &str = "\n[[game]]\n";

#[derive(Serialize, Deserialize)]
struct Header {
    games: usize,
}

impl Document for Header {
    const VERSION: u32 = Record::VERSION;
}

#[derive(Serialize, Deserialize)]
struct Part<T> {
    game: [T; 1],
}

pub struct Archive {
    pub records: Vec<Record>,
}

impl Archive {
    /// Parsed a game at a time, because a TOML document takes many times its size in memory.
    pub fn read(path: &Path) -> Result<Self, StoreError> {
        let missing = || StoreError::io("read", path)(std::io::ErrorKind::NotFound.into());
        let text = file::read_text(path, LIMIT)?.ok_or_else(missing)?;
        let damaged = |why: String| StoreError::Damaged { path: path.to_owned(), why };
        let starts = text.match_indices(TABLE).map(|(at, _)| at + 1);
        let edges: Vec<usize> = [0].into_iter().chain(starts).chain([text.len()]).collect();
        if edges.windows(2).any(|edge| (edge[1] - edge[0]) as u64 > Record::LIMIT) {
            return Err(damaged(
                "one part of it is too large: the limit for a game is 16 MiB".into(),
            ));
        }
        let Header { games } = file::parse(path, &text[..edges[1]])?;
        let records = edges[1..].windows(2).map(|edge| {
            let part = &text[edge[0]..edge[1]];
            let parsed = toml::from_str::<Part<Record>>(part);
            let lines_before = || super::text::line_at(&text, edge[0]) - 1;
            let Part { game: [record] } =
                parsed.map_err(|error| damaged(file::explain(&error, part, lines_before())))?;
            Ok(record)
        });
        let records = records.collect::<Result<Vec<_>, StoreError>>()?;
        if records.len() != games {
            return Err(damaged(format!(
                "it should hold {games} games but holds {}",
                records.len()
            )));
        }
        Ok(Self { records })
    }

    pub fn text(&self) -> Result<String, StoreError> {
        let path = Path::new("the export");
        let mut text = file::render(path, &Header { games: self.records.len() })?;
        for record in &self.records {
            let part = toml::to_string(&Part { game: [record] }).map_err(std::io::Error::other);
            let _ = write!(text, "\n{}", part.map_err(StoreError::io("write", path))?);
        }
        if text.len() as u64 > LIMIT {
            return Err(StoreError::TooLarge { path: path.into(), limit: LIMIT });
        }
        Ok(text)
    }

    pub fn write(&self, path: &Path) -> Result<(), StoreError> {
        file::write_private(path, self.text()?.as_bytes())
    }
}

impl Store {
    /// Adds the games that are not here, or are here but damaged, and returns how many. If it is cut
    /// short, importing again adds the rest.
    pub fn import(&mut self, records: Vec<Record>) -> Result<usize, StoreError> {
        let lock = file::lock(&self.upkeep.lock_path())?;
        let upkeep = self.upkeep.clone();
        let settled = upkeep.update(&lock).unwrap_or_else(|| upkeep.rebuild(&lock));
        self.adopt(settled).map_or(Ok(()), Err)?;
        let (mut count, mut dailies) = (0, BTreeMap::new());
        for mut record in records {
            let path = upkeep.history.path(&record.setup.game, &record.id);
            match super::history::read(&path) {
                Ok(None) => {}
                Err(error) if error.is_damage() => drop(file::set_aside(&path)?),
                Err(error @ StoreError::Io { .. }) => return Err(error),
                Ok(Some(_)) | Err(_) => continue,
            }
            if count == 0 {
                fingerprint::forget(&upkeep.root);
            }
            if let Some(date) = record.setup.daily.filter(|_| record.setup.ranked) {
                let key = (date, record.setup.game.clone(), record.setup.mode.clone());
                let first = dailies.entry(key).or_insert(self.summary.daily(&record.setup)?);
                record.setup.ranked = self.contest_daily(first, &record)?;
            }
            // Syncing each of many thousands would take minutes; they are synced together below.
            file::write_unsynced(&path, &file::render(&path, &record)?)?;
            count += 1;
        }
        if count > 0 {
            #[cfg(target_os = "linux")]
            let _ = std::fs::File::open(&upkeep.root).map(rustix::fs::syncfs);
            self.adopt(upkeep.rebuild(&lock)).map_or(Ok(()), Err)?;
        }
        Ok(count)
    }

    /// A daily played on two machines counts once: the game that is here, unless only the newcomer
    /// keeps the streak. Returns whether the newcomer counts.
    fn contest_daily(
        &self,
        first: &mut Option<Daily>,
        newcomer: &Record,
    ) -> Result<bool, StoreError> {
        let rival = Daily::of(newcomer, &(self.upkeep.judge)(newcomer));
        let keeps_streak = rival.as_ref().is_some_and(|rival| rival.kept_streak);
        if let Some(first) = first.as_ref().filter(|first| first.id != newcomer.id) {
            if first.kept_streak || !keeps_streak {
                return Ok(false);
            }
            if let Ok(mut beaten) = self.record(&first.game, &first.id) {
                beaten.setup.ranked = false;
                file::write(&self.upkeep.history.path(&first.game, &first.id), &beaten)?;
            }
        }
        *first = rival;
        Ok(true)
    }
}
