//! Export and import: all finished games in one file, which is read and written a game at a time.

use std::{
    collections::HashSet,
    fs::File,
    io::{self, BufRead, BufReader, Read, Seek, Write},
    path::{Path, PathBuf},
};

use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::{Deserialize, Serialize};

use super::{
    Document, Store, StoreError, document,
    file::{self, MIB},
    fingerprint,
    history::{self, History},
    text::NOT_UTF8,
    upkeep,
};
use crate::engine::{GameId, Record};

const LIMIT: u64 = 512 * MIB;
const TABLE: &[u8] = b"[[game]]";

#[derive(Serialize, Deserialize)]
struct ExportHeader {
    games: usize,
}

impl Document for ExportHeader {
    const VERSION: u32 = Record::VERSION;
}

#[derive(Serialize, Deserialize)]
struct GameTable<T> {
    game: [T; 1],
}

/// The games that a data folder holds now, ready to be written out.
pub struct Export {
    history: History,
    endings: HashSet<GameId>,
}

impl Export {
    /// A game that cannot be read is left out, and named in one of the store's notices.
    pub fn of(store: &mut Store) -> Result<Self, StoreError> {
        let endings = store.records()?.map(|record| record.ending_id()).collect();
        Ok(Self { history: store.upkeep.history.clone(), endings })
    }

    pub fn count(&self) -> usize {
        self.endings.len()
    }

    pub fn holds(&self, record: &Record) -> bool {
        self.endings.contains(&record.ending_id())
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let header =
            document::render(Path::new("the export"), &ExportHeader { games: self.count() });
        let header = header.map_err(io::Error::other)?;
        out.write_all(header.as_bytes())?;
        let mut size = header.len() as u64;
        let mut written = 0;
        let found = self.history.all().map_err(io::Error::other)?.flatten();
        for record in found.map(|found| found.record).filter(|record| self.holds(record)) {
            let part = toml::to_string(&GameTable { game: [record] }).map_err(io::Error::other)?;
            size += part.len() as u64 + 1;
            if size > LIMIT {
                let too_large = StoreError::TooLarge { path: "the export".into(), limit: LIMIT };
                return Err(io::Error::other(too_large));
            }
            write!(out, "\n{part}")?;
            written += 1;
        }
        if written == self.count() {
            Ok(())
        } else {
            Err(io::Error::other("the history changed meanwhile, so try again"))
        }
    }
}

/// An export on disk. It can be read more than once, even if it came through a pipe.
pub struct Archive {
    path: PathBuf,
    file: File,
}

impl Archive {
    pub fn open(path: &Path) -> Result<Self, StoreError> {
        let open = || {
            let mut file = File::open(path)?;
            if !file.metadata()?.is_file() {
                let mut copy = tempfile::tempfile()?;
                io::copy(&mut file.take(LIMIT + 1), &mut copy)?;
                file = copy;
            }
            Ok((file.metadata()?.len(), file))
        };
        let (size, file) = open().map_err(StoreError::io("read", path))?;
        if size > LIMIT {
            return Err(StoreError::TooLarge { path: path.into(), limit: LIMIT });
        }
        Ok(Self { path: path.into(), file })
    }

    /// Its games from the start. It fails at once if the file is no export. The last item is an
    /// error if the file is damaged or cut short.
    pub fn games(
        &mut self,
    ) -> Result<impl Iterator<Item = Result<Record, StoreError>> + '_, StoreError> {
        let path = &self.path;
        self.file.rewind().map_err(StoreError::io("read", path))?;
        let decoded = DecodeReaderBytesBuilder::new().strip_bom(true).build(&self.file);
        let mut parts = Parts { path, reader: BufReader::new(decoded), lines: 0, next: Vec::new() };
        let ExportHeader { games } = document::parse(path, &parts.read()?)?;
        let mut count = 0;
        let mut next_game = move || {
            let lines_before = parts.lines;
            let text = parts.read()?;
            if text.is_empty() && count == games {
                return Ok(None);
            } else if text.is_empty() {
                let why = format!("it should hold {games} games but holds {count}");
                return Err(StoreError::damaged(path, why));
            }
            count += 1;
            let GameTable { game: [record] } = document::parse_part(path, &text, lines_before)?;
            Ok(Some(record))
        };
        let mut has_failed = false;
        Ok(std::iter::from_fn(move || {
            let game = if has_failed { None } else { next_game().transpose() }?;
            has_failed = game.is_err();
            Some(game)
        }))
    }
}

/// Splits an export before each `[[game]]`, because TOML takes many times its size to parse.
struct Parts<'a, R> {
    path: &'a Path,
    reader: R,
    /// How many lines the parts so far have held.
    lines: usize,
    /// The first line of the next part.
    next: Vec<u8>,
}

impl<R: BufRead> Parts<'_, R> {
    /// The next part, which is empty at the end of the file.
    fn read(&mut self) -> Result<String, StoreError> {
        let mut part = std::mem::take(&mut self.next);
        loop {
            let start = part.len();
            let mut limited = (&mut self.reader).take(Record::LIMIT + 1 - start as u64);
            let length =
                limited.read_until(b'\n', &mut part).map_err(StoreError::io("read", self.path))?;
            if part.len() as u64 > Record::LIMIT {
                let why = "one part of it is too large: the limit for a game is 16 MiB";
                return Err(StoreError::damaged(self.path, why));
            }
            if length == 0 || part[start..].trim_ascii() == TABLE {
                self.next = part.split_off(start);
                break;
            }
        }
        let text = String::from_utf8(part).map_err(|error| {
            let good = &error.as_bytes()[..error.utf8_error().valid_up_to()];
            let line = self.lines + good.split(|&byte| byte == b'\n').count();
            StoreError::damaged(self.path, format!("line {line}: {NOT_UTF8}"))
        })?;
        self.lines += text.lines().count();
        Ok(text)
    }
}

impl Store {
    /// Adds the games that are not here, or are here but damaged, and returns how many. If it is cut
    /// short, importing again adds the rest.
    pub fn import(
        &mut self,
        records: impl IntoIterator<Item = Result<Record, StoreError>>,
    ) -> Result<usize, StoreError> {
        let lock = file::lock(&self.upkeep.lock_path())?;
        let mut report = self.upkeep.update(&lock).unwrap_or_else(|| self.upkeep.rebuild(&lock));
        let failure = report.failure.take();
        self.take_report(report);
        failure.map_or(Ok(()), Err)?;
        let mut count = 0;
        for record in records {
            count += usize::from(self.add_imported(record?)?);
        }
        if count > 0 {
            #[cfg(target_os = "linux")]
            let _ = File::open(&self.upkeep.root).map(rustix::fs::syncfs);
            self.take_report(self.upkeep.rebuild(&lock));
        }
        Ok(count)
    }

    /// Returns whether the game was new.
    fn add_imported(&self, mut record: Record) -> Result<bool, StoreError> {
        let history = &self.upkeep.history;
        if history.stored_id(&record).is_some() {
            return Ok(false);
        }
        // A damaged file is repaired by its game. Any other keeps its name.
        if upkeep::make_room(&history.path_of(&record)).is_err() {
            record.id = record.ending_id();
        }
        let path = history.path_of(&record);
        if history::read(&path).is_err_and(|error| !error.is_damage()) {
            // The file's name says that it holds this very ending.
            return Ok(false);
        }
        upkeep::make_room(&path)?;
        fingerprint::forget(&self.upkeep.root);
        // Syncing each of many thousands would take minutes, so they are synced together.
        file::write_unsynced(&path, &document::render(&path, &record)?)?;
        Ok(true)
    }

    /// Takes in the finished games and the saves of another player's folder, which stays as it is.
    /// Returns how many finished games were new.
    pub fn merge(&mut self, other: &Path) -> Result<usize, StoreError> {
        let mut other = Self::open(other, self.upkeep.judge);
        let found = other.upkeep.history.all()?;
        let whole = found.filter(|found| !found.as_ref().is_err_and(StoreError::is_damage));
        let added = self.import(whole.map(|found| found.map(|found| found.record)))?;
        for save in other.all_saves()? {
            self.adopt_save(&save)?;
        }
        Ok(added)
    }
}
