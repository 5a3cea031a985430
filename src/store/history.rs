//! Every finished game, one file each, so that play never rereads or rewrites the others.
//!
//! A game is first written to `incoming/`, which needs no lock and commits it. Whoever holds the
//! lock moves it into `history/` and counts it.

use std::{
    collections::BTreeMap,
    io,
    path::{Path, PathBuf},
};

use super::{
    StoreError,
    file::{self, slug},
};
use crate::engine::{GameId, Record};

/// Files by game and id.
type Index = BTreeMap<(String, GameId), PathBuf>;

#[derive(Clone)]
pub struct History {
    pub folder: PathBuf,
    pub incoming: PathBuf,
}

/// The id that a game's file is named after. A sync tool may have added to the name.
pub fn id_of(path: &Path) -> Option<GameId> {
    let name = file::name_of(path);
    name.get(..GameId::LENGTH).filter(|_| file::is_toml(path))?.to_owned().try_into().ok()
}

pub fn read(path: &Path) -> Result<Option<Record>, StoreError> {
    match file::read::<Record>(path)? {
        Some(Record { result: None, .. }) => {
            Err(StoreError::Damaged { path: path.into(), why: "it has no result".into() })
        }
        record => Ok(record),
    }
}

impl History {
    pub fn new(data: &Path) -> Self {
        Self { folder: data.join("history"), incoming: data.join("incoming") }
    }

    pub fn path(&self, game: &str, id: &GameId) -> PathBuf {
        self.folder.join(slug(game)).join(format!("{id}.toml"))
    }

    pub fn incoming_path(&self, game: &str, id: &GameId) -> PathBuf {
        self.incoming.join(format!("{id}.{}.toml", slug(game)))
    }

    /// Where a game may be, the latest word on it first. The last is format 1's place.
    fn places(&self, game: &str, id: &GameId) -> [PathBuf; 3] {
        let by_day = self.folder.join(slug(game)).join(id.day()).join(format!("{id}.toml"));
        [self.incoming_path(game, id), self.path(game, id), by_day]
    }

    pub fn contains(&self, game: &str, id: &GameId) -> bool {
        self.places(game, id).iter().any(|path| path.exists())
    }

    fn find(&self, game: &str, id: &GameId) -> Option<Result<Record, StoreError>> {
        self.places(game, id).iter().find_map(|path| read(path).transpose())
    }

    pub fn record(&self, game: &str, id: &GameId) -> Result<Record, StoreError> {
        self.find(game, id).unwrap_or_else(|| {
            Err(StoreError::io("read", &self.path(game, id))(io::ErrorKind::NotFound.into()))
        })
    }

    /// The games that are still to be counted: each one's game, id and file.
    pub fn waiting(&self) -> Result<Vec<(String, GameId, PathBuf)>, StoreError> {
        let named = |path: PathBuf| {
            let game = file::name_of(&path).split('.').nth(1)?.to_owned();
            Some((game, id_of(&path)?, path))
        };
        Ok(file::list(&self.incoming)?.into_iter().filter_map(named).collect())
    }

    /// The folder of each game that has a history. A name that no game could have is litter.
    pub fn games(&self) -> Result<Vec<PathBuf>, StoreError> {
        let mut folders = file::list(&self.folder)?;
        folders.retain(|folder| {
            let name = file::name_of(folder);
            slug(&name).to_lowercase() == name
        });
        Ok(folders)
    }

    /// One file for each id in a game's folder and its folders of days: the one under its own name
    /// if there are copies.
    pub fn files(folder: &Path) -> Result<BTreeMap<GameId, PathBuf>, StoreError> {
        let mut files = BTreeMap::new();
        for path in file::list(folder)? {
            let name = file::name_of(&path);
            if name.len() == 8 && name.bytes().all(|byte| byte.is_ascii_digit()) {
                for (id, path) in Self::files(&path)? {
                    files.entry(id).or_insert(path);
                }
            } else if let Some(id) = id_of(&path)
                && (name == format!("{id}.toml") || !files.contains_key(&id))
            {
                files.insert(id, path);
            }
        }
        Ok(files)
    }

    /// The file of each game in the history, of one kind or of all.
    fn index(&self, only: Option<&str>) -> Result<Index, StoreError> {
        let mut index = Index::new();
        for folder in self.games()? {
            let game = file::name_of(&folder);
            if only.is_none_or(|only| only == game) {
                let files = Self::files(&folder)?.into_iter();
                index.extend(files.map(|(id, path)| ((game.clone(), id), path)));
            }
        }
        Ok(index)
    }

    fn read_all(&self, index: Index) -> impl Iterator<Item = Result<Record, StoreError>> + use<> {
        let history = self.clone();
        index.into_iter().filter_map(move |((game, id), path)| {
            // It may have been moved since it was listed.
            let found = read(&path).transpose().or_else(|| history.find(&game, &id))?;
            let is_stray = |record: &Record| record.id != id || slug(&record.setup.game) != game;
            (!found.as_ref().is_ok_and(is_stray)).then_some(found)
        })
    }

    /// The games in the history, without those that wait. Files are read as they are asked for.
    pub fn stored(
        &self,
    ) -> Result<impl Iterator<Item = Result<Record, StoreError>> + use<>, StoreError> {
        Ok(self.read_all(self.index(None)?))
    }

    /// Every finished game of one kind or of all.
    pub fn records(
        &self,
        only: Option<&str>,
    ) -> Result<impl Iterator<Item = Result<Record, StoreError>> + use<>, StoreError> {
        // Listed first, so that one which moves into the history meanwhile is not missed.
        let waiting = self.waiting()?;
        let mut index = self.index(only)?;
        let waiting = waiting.into_iter().filter(|(game, ..)| only.is_none_or(|only| only == game));
        index.extend(waiting.map(|(game, id, path)| ((game, id), path)));
        Ok(self.read_all(index))
    }
}
