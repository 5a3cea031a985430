//! Every finished game, one file each, so that play never rereads or rewrites the others.

use std::path::{Path, PathBuf};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{
    Document, StoreError,
    file::{self, slug},
};
use crate::engine::{GameId, Record};

/// Says which game played a daily.
#[derive(Serialize, Deserialize)]
struct Daily {
    id: GameId,
}

impl Document for Daily {}

pub struct History {
    root: PathBuf,
}

impl History {
    pub fn new(data: &Path) -> Self {
        Self { root: data.join("history") }
    }

    pub fn exists(&self) -> bool {
        self.root.exists()
    }

    pub fn path(&self, game: &str, id: &GameId) -> PathBuf {
        self.root.join(slug(game)).join(id.day()).join(format!("{id}.toml"))
    }

    pub fn tally_path(&self, game: &str, mode: &str) -> PathBuf {
        self.root.join(slug(game)).join("tallies").join(format!("{}.toml", slug(mode)))
    }

    fn daily_path(&self, game: &str, mode: &str, date: Date) -> PathBuf {
        self.root.join(slug(game)).join("dailies").join(format!("{date}-{}.toml", slug(mode)))
    }

    pub fn contains(&self, record: &Record) -> bool {
        self.path(&record.setup.game, &record.id).exists()
    }

    /// The game that played this daily, if one has.
    pub fn daily(&self, game: &str, mode: &str, date: Date) -> Result<Option<GameId>, StoreError> {
        match file::read::<Daily>(&self.daily_path(game, mode, date)) {
            Err(error) if error.is_damage() => {
                let mut records = self.records(Some(game)).flatten();
                Ok(records
                    .find(|r| r.setup.daily == Some(date) && r.setup.mode == mode)
                    .map(|r| r.id))
            }
            read => Ok(read?.map(|daily| daily.id)),
        }
    }

    /// Notes that `record` played its daily, unless one already has.
    pub fn mark_daily(&self, record: &Record) -> Result<(), StoreError> {
        let Some(date) = record.setup.daily else { return Ok(()) };
        let path = self.daily_path(&record.setup.game, &record.setup.mode, date);
        if path.exists() { Ok(()) } else { file::write(&path, &Daily { id: record.id.clone() }) }
    }

    /// Lets the next game that is marked be the one that played `record`'s daily.
    pub fn unmark_daily(&self, record: &Record) {
        if let Some(date) = record.setup.daily {
            let _ =
                std::fs::remove_file(self.daily_path(&record.setup.game, &record.setup.mode, date));
        }
    }

    /// The games of one kind or of all, each kind newest first. Files are read as they are asked for.
    pub fn records(
        &self,
        game: Option<&str>,
    ) -> impl Iterator<Item = Result<Record, StoreError>> + use<> {
        let games =
            game.map_or_else(|| file::list(&self.root), |game| vec![self.root.join(slug(game))]);
        let is_day =
            |folder: &PathBuf| file::name_of(folder).starts_with(|c: char| c.is_ascii_digit());
        let days =
            games.into_iter().flat_map(|game| file::list(&game).into_iter().rev()).filter(is_day);
        let paths = days
            .flat_map(|day| file::list(&day).into_iter().rev())
            .filter(|path| file::is_toml(path));
        paths.filter_map(|path| match file::read::<Record>(&path) {
            Ok(Some(Record { result: None, .. })) => {
                Some(Err(StoreError::Damaged { path, why: "it has no result".into() }))
            }
            read => read.transpose(),
        })
    }
}
