//! Every finished game, one file each, so that play never rereads or rewrites the others.
//!
//! A game is first written to `incoming/`, which needs no lock and commits it. Whoever holds the
//! lock moves it into `history/` and counts it. A file is only ever replaced by the same game under
//! another player's name.

use std::path::{Path, PathBuf};

use super::{
    StoreError, document,
    file::{self, slug},
};
use crate::engine::{GameId, Record, is_unprintable};

#[derive(Clone)]
pub struct History {
    pub folder: PathBuf,
    pub incoming: PathBuf,
}

/// A game's file, with the id that the game had while it was in progress.
pub type GameFile = (GameId, PathBuf);

/// A finished game under an id that no other has, and the file that it was read from.
pub struct StoredGame {
    pub record: Record,
    pub path: PathBuf,
}

/// The id that a game's file begins with, without its ending. A sync tool may have added to the
/// name, before the extension or after it.
pub fn origin_of(path: &Path) -> Option<GameId> {
    let name = file::name_of(path);
    let is_conflict = name.contains(".toml.conflict") && !name.contains(".damaged-");
    let start = name.get(..GameId::LENGTH).filter(|_| file::is_toml(path) || is_conflict)?;
    start.to_owned().try_into().ok()
}

/// Reads a finished game. `None` when there is no such file.
pub fn read(path: &Path) -> Result<Option<Record>, StoreError> {
    let Some(mut record) = document::read::<Record>(path)? else { return Ok(None) };
    let result =
        record.result.as_mut().ok_or_else(|| StoreError::damaged(path, "it has no result"))?;
    result.name.retain(|letter| !is_unprintable(letter));
    Ok(Some(record))
}

impl History {
    pub fn new(data: &Path) -> Self {
        Self { folder: data.join("history"), incoming: data.join("incoming") }
    }

    pub fn path(&self, game: &str, id: &GameId) -> PathBuf {
        self.folder.join(slug(game)).join(format!("{id}.toml"))
    }

    pub fn path_of(&self, record: &Record) -> PathBuf {
        self.path(&record.setup.game, &record.id)
    }

    pub fn incoming_path(&self, game: &str, id: &GameId) -> PathBuf {
        self.incoming.join(format!("{id}.{}.toml", slug(game)))
    }

    /// Where a game may be, the newest copy first. The last is format 1's place.
    fn places(&self, game: &str, id: &GameId) -> [PathBuf; 3] {
        let by_day = self.folder.join(slug(game)).join(id.day()).join(format!("{id}.toml"));
        [self.incoming_path(game, id), self.path(game, id), by_day]
    }

    pub fn contains(&self, game: &str, id: &GameId) -> bool {
        self.places(game, id).iter().any(|path| path.exists())
    }

    pub fn record(&self, game: &str, id: &GameId) -> Result<Record, StoreError> {
        let found = self.places(game, id).iter().find_map(|path| read(path).transpose());
        found.unwrap_or_else(|| Err(StoreError::missing(&self.path(game, id))))
    }

    /// The id under which this ending is in `history/`, if it is.
    pub fn stored_id(&self, record: &Record) -> Option<GameId> {
        let ending = record.ending_id();
        let holds_it = |id: &GameId| {
            let held = read(&self.path(&record.setup.game, id));
            held.is_ok_and(|held| held.is_some_and(|held| held.ending_id() == ending))
        };
        [record.id.clone(), record.id.origin(), ending.clone()].into_iter().find(holds_it)
    }

    /// The id for an ending that is not in `history/` yet: its own, unless a file has that name.
    pub fn free_id(&self, record: &Record) -> GameId {
        if self.path_of(record).exists() { record.ending_id() } else { record.id.clone() }
    }

    /// The files of the games that are still to be counted.
    pub fn waiting(&self) -> Result<Vec<GameFile>, StoreError> {
        let paths = file::list(&self.incoming)?.into_iter();
        Ok(paths.filter_map(|path| Some((origin_of(&path)?, path))).collect())
    }

    /// The folders of `history/`: one for each game, and any that a sync tool has made beside them.
    pub fn folders(&self) -> Result<Vec<PathBuf>, StoreError> {
        let mut folders = file::list(&self.folder)?;
        folders.retain(|path| !path.is_file() && !file::is_hidden(path));
        Ok(folders)
    }

    /// The files in `history/`, and the folders that this account may not list.
    pub fn files(&self) -> Result<(Vec<GameFile>, Vec<StoreError>), StoreError> {
        let mut files = Vec::new();
        let mut denied = Vec::new();
        let mut folders = self.folders()?;
        while let Some(folder) = folders.pop() {
            let paths = match file::list(&folder) {
                Err(error) if error.is_denied() => {
                    denied.push(error);
                    continue;
                }
                listed => listed?,
            };
            for path in paths {
                if let Some(origin) = origin_of(&path) {
                    files.push((origin, path));
                } else if is_folder_of_a_day(&path) {
                    folders.push(path);
                }
            }
        }
        Ok((files, denied))
    }

    /// Each game once, oldest first, and an error for each file that cannot be read. Files are read
    /// as they are asked for.
    pub fn all(
        &self,
    ) -> Result<impl Iterator<Item = Result<StoredGame, StoreError>> + use<>, StoreError> {
        // These are listed first, so that one which moves into the history meanwhile is not missed.
        self.stored_and(self.waiting()?)
    }

    /// Reads the games in `history/` together with the files in `waiting`.
    pub fn stored_and(
        &self,
        waiting: Vec<GameFile>,
    ) -> Result<impl Iterator<Item = Result<StoredGame, StoreError>> + use<>, StoreError> {
        let (mut files, denied) = self.files()?;
        files.extend(waiting);
        files.sort_by(|a, b| a.0.cmp(&b.0));
        let history = self.clone();
        let mut files = files.into_iter().peekable();
        let groups = std::iter::from_fn(move || {
            let (origin, first) = files.next()?;
            let mut paths = vec![first];
            while let Some((_, path)) = files.next_if(|(next, _)| *next == origin) {
                paths.push(path);
            }
            Some(history.read_endings(paths))
        });
        Ok(denied.into_iter().map(Err).chain(groups.flatten()))
    }

    /// Reads files that began as one save, and returns one game for each different ending.
    fn read_endings(&self, paths: Vec<PathBuf>) -> Vec<Result<StoredGame, StoreError>> {
        let mut copies = Vec::new();
        let mut errors = Vec::new();
        for path in paths {
            match self.read_listed(&path) {
                Ok(record) => copies.extend(record.map(|record| StoredGame { record, path })),
                Err(error) => errors.push(error),
            }
        }
        // A file under its own name keeps its id.
        copies.sort_by_key(|copy| copy.path != self.path_of(&copy.record));
        let mut games: Vec<StoredGame> = Vec::new();
        for mut copy in copies {
            let is_same =
                |game: &&mut StoredGame| game.record.ending_id() == copy.record.ending_id();
            if let Some(game) = games.iter_mut().find(is_same) {
                // A waiting copy of a stored game brings a new name.
                if copy.path.starts_with(&self.incoming) {
                    game.record.result = copy.record.result;
                }
                continue;
            }
            let place = self.path_of(&copy.record);
            let is_taken = |game: &StoredGame| self.path_of(&game.record) == place;
            if games.iter().any(is_taken) || errors.iter().any(|error| error.path() == place) {
                copy.record.id = copy.record.ending_id();
            }
            games.push(copy);
        }
        games.into_iter().map(Ok).chain(errors.into_iter().map(Err)).collect()
    }

    /// Reads a file that may have moved from `incoming/` since it was listed.
    fn read_listed(&self, path: &Path) -> Result<Option<Record>, StoreError> {
        if let Some(record) = read(path)? {
            return Ok(Some(record));
        }
        match file::name_of(path).split('.').collect::<Vec<_>>()[..] {
            [id, game, "toml"] => read(&self.folder.join(game).join(format!("{id}.toml"))),
            _ => Ok(None),
        }
    }
}

/// Format 1 had a folder for each day, such as `20261225`.
fn is_folder_of_a_day(path: &Path) -> bool {
    let name = file::name_of(path);
    name.len() == 8 && name.bytes().all(|byte| byte.is_ascii_digit()) && path.is_dir()
}
