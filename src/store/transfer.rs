//! Export and import: all finished games in one file.

use std::{fmt::Write, path::Path};

use serde::{Deserialize, Serialize};

use super::{
    Store, StoreError,
    file::{self, MIB, VERSION},
};
use crate::engine::Record;

const LIMIT: u64 = 512 * MIB;
const TABLE: &str = "\n[[game]]\n";

#[derive(Deserialize)]
struct Header {
    games: usize,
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
        if edges
            .windows(2)
            .any(|edge| (edge[1] - edge[0]) as u64 > <Record as file::Document>::LIMIT)
        {
            return Err(damaged(
                "one part of it is too large: the limit for a game is 4 MiB".into(),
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

    pub fn write(&self, path: &Path) -> Result<(), StoreError> {
        let mut text = format!("version = {VERSION}\ngames = {}\n", self.records.len());
        for record in &self.records {
            let part = toml::to_string(&Part { game: [record] }).map_err(std::io::Error::other);
            let _ = write!(text, "\n{}", part.map_err(StoreError::io("write", path))?);
        }
        file::write_private(path, text.as_bytes())
    }
}

impl Store {
    /// Adds the games that are not here yet, and returns how many. If it is cut short, the scores
    /// are rebuilt at the next start and importing again adds the rest.
    pub fn import(&mut self, records: Vec<Record>) -> Result<usize, StoreError> {
        let _lock = self.lock()?;
        self.settle()?;
        let fresh: Vec<Record> =
            records.into_iter().filter(|record| !self.history.contains(record)).collect();
        if fresh.is_empty() {
            return Ok(0);
        }
        self.mark_stale()?;
        let count = fresh.len();
        for mut record in fresh {
            if self.is_second_go(&record)? {
                record.setup.ranked = self.contest_daily(&record)?;
            }
            let path = self.history.path(&record.setup.game, &record.id);
            // Syncing each of many thousands would take minutes; they are synced together below.
            file::write_unsynced(&path, &file::render(&path, &record)?)?;
            self.history.mark_daily(&record)?;
        }
        #[cfg(target_os = "linux")]
        let _ = std::fs::File::open(&self.root).map(rustix::fs::syncfs);
        self.settle()?;
        Ok(count)
    }

    /// A daily played on two machines counts once: the game that is here, unless only the newcomer
    /// keeps the streak. Returns whether the newcomer counts.
    fn contest_daily(&self, newcomer: &Record) -> Result<bool, StoreError> {
        let first = self.played_daily(&newcomer.setup).ok().flatten();
        if newcomer.streak_date().is_none()
            || first.as_ref().is_some_and(|first| first.streak_date().is_some())
        {
            return Ok(false);
        }
        if let Some(mut first) = first {
            first.setup.ranked = false;
            file::write(&self.history.path(&first.setup.game, &first.id), &first)?;
        }
        self.history.unmark_daily(newcomer);
        Ok(true)
    }
}
