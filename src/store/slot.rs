//! The place of one game in progress: a record, and a log of its moves. Saving appends to the log,
//! so it costs what was added. The lock is a file of its own, because on Windows nobody else can
//! read a file that is locked.
//!
//! A log has every move from the first, so a daily can go on from the log alone when a sync has
//! not brought its record yet. A log of format 2 has only the moves that its record lacks.

use std::{
    fmt::Write as _,
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use super::{Document, StoreError, document, file};
use crate::engine::{Millis, Record};

/// Room for a line for each second of a fortnight, and for the most actions that a game can have.
const LOG_LIMIT: u64 = 2 * Record::LIMIT;

/// How far a game has got.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Reached {
    pub actions: usize,
    pub clock: Millis,
}

impl Reached {
    fn of(record: &Record) -> Self {
        Self { actions: record.actions.len(), clock: record.clock }
    }
}

pub struct Slot {
    path: PathBuf,
    _lock: File,
    log: File,
    /// The length of the log's whole lines. A write that failed may have left more.
    length: u64,
    /// What the record's file holds, once there is one.
    written: Option<Reached>,
    /// What the record and the log hold together.
    logged: Reached,
    /// Whether there was a game here when the slot was taken.
    is_resumed: bool,
}

/// How the reading of a log ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LogEnd {
    /// At its end, or at half a line.
    Whole,
    /// At a move that comes after some which the record lacks.
    Gap,
    /// At a line that makes no sense, or at a move other than the record's.
    Foreign,
}

pub fn log_of(save: &Path) -> PathBuf {
    save.with_extension("log")
}

pub fn lock_of(save: &Path) -> PathBuf {
    save.with_extension("lock")
}

pub fn backup_of(save: &Path) -> PathBuf {
    save.with_extension("bak")
}

/// The log goes first, so that a kill never leaves it alone.
pub fn remove(save: &Path) {
    for path in [log_of(save), backup_of(save), save.to_owned(), lock_of(save)] {
        let _ = fs::remove_file(path);
    }
}

/// Adds the log's lines to `record`. Returns the length of those that were used, and what ended them.
pub fn replay_log(mut log: &File, record: &mut Record) -> io::Result<(u64, LogEnd)> {
    let mut bytes = Vec::new();
    log.rewind()?;
    log.take(LOG_LIMIT).read_to_end(&mut bytes)?;
    let mut length = 0;
    for line in bytes.split_inclusive(|&byte| byte == b'\n') {
        let Some(text) = line.strip_suffix(b"\n") else { break };
        if let Err(end) = replay_line(String::from_utf8_lossy(text).trim_end(), record) {
            return Ok((length, end));
        }
        length += line.len() as u64;
    }
    Ok((length, LogEnd::Whole))
}

/// A line is `clock TIME`, or an action after its number.
fn replay_line(line: &str, record: &mut Record) -> Result<(), LogEnd> {
    let (number, action) = line.split_once(' ').ok_or(LogEnd::Foreign)?;
    let time = action.split(' ').next().and_then(|time| time.parse().ok());
    let time: Millis = time.ok_or(LogEnd::Foreign)?;
    if number != "clock" {
        let number: usize = number.parse().map_err(|_| LogEnd::Foreign)?;
        match record.actions.get(number) {
            Some(known) if known == action => {}
            Some(_) => return Err(LogEnd::Foreign),
            None if number == record.actions.len() => record.actions.push(action.into()),
            None => return Err(LogEnd::Gap),
        }
    }
    record.clock = record.clock.max(time);
    Ok(())
}

impl Slot {
    /// Takes the place at `path`, whose `lock` is held and whose file holds `written`. A log with
    /// no such file continues the `fresh` game. Also returns the game that is saved here, if any.
    pub(super) fn take(
        path: PathBuf,
        lock: File,
        written: Option<Record>,
        fresh: &Record,
    ) -> Result<(Self, Option<Record>), StoreError> {
        let log = file::open_or_create(&log_of(&path))?;
        let reached = written.as_ref().map(Reached::of);
        let mut record = written.unwrap_or_else(|| fresh.clone());
        let (length, end) = replay_log(&log, &mut record).map_err(StoreError::io("read", &path))?;
        if end == LogEnd::Gap {
            return Err(StoreError::Incomplete { path: log_of(&path) });
        }
        let is_resumed = reached.is_some() || length > 0;
        let logged = if is_resumed { Reached::of(&record) } else { Reached::default() };
        let mut slot =
            Self { path, _lock: lock, log, length, written: reached, logged, is_resumed };
        if end == LogEnd::Foreign {
            slot.copy_log_aside()?;
        }
        let _ = slot.log.set_len(length);
        Ok((slot, is_resumed.then_some(record)))
    }

    /// How much of the game is saved, once its record has been written.
    pub fn saved(&self) -> Option<Reached> {
        self.written.map(|_| self.logged)
    }

    pub fn is_resumed(&self) -> bool {
        self.is_resumed
    }

    /// Once this returns, a kill loses nothing. To outlast a power cut, [`Self::sync`] too.
    pub fn save(&mut self, record: &Record) -> Result<(), StoreError> {
        if self.written.is_none() {
            self.write_record(record)?;
        }
        let mut lines = String::new();
        for (number, action) in record.actions.iter().enumerate().skip(self.logged.actions) {
            let _ = writeln!(lines, "{number} {action}");
        }
        if record.clock > self.logged.clock {
            let _ = writeln!(lines, "clock {}", record.clock);
        }
        if self.length + lines.len() as u64 > LOG_LIMIT {
            self.write_record(record)?;
            self.log.set_len(0).map_err(StoreError::io("write", &self.path))?;
            self.length = 0;
        } else {
            self.append(&lines).map_err(StoreError::io("write", &self.path))?;
        }
        self.logged = Reached::of(record);
        Ok(())
    }

    fn append(&mut self, lines: &str) -> io::Result<()> {
        self.log.seek(SeekFrom::Start(self.length))?;
        self.log
            .write_all(lines.as_bytes())
            .inspect_err(|_| drop(self.log.set_len(self.length)))?;
        self.length += lines.len() as u64;
        Ok(())
    }

    pub fn sync(&self) -> Result<(), StoreError> {
        file::sync(&self.log).map_err(StoreError::io("write", &self.path))
    }

    /// The backup is not synced: it is there for a save that something else damages later.
    fn write_record(&mut self, record: &Record) -> Result<(), StoreError> {
        let text = document::render(&self.path, record)?;
        file::sweep(file::folder_of(&self.path));
        file::write_private(&self.path, text.as_bytes())?;
        self.written = Some(Reached::of(record));
        file::write_unsynced(&backup_of(&self.path), &text)
    }

    /// Saves for the last time, and brings the record's own file up to date if there is room.
    pub fn close(mut self, record: &Record) -> Result<(), StoreError> {
        let saved = self.save(record);
        if saved.is_ok() && self.written == Some(self.logged) {
            return saved;
        }
        self.write_record(record).or(saved)
    }

    /// Keeps the newest part of the save, which is the log or else the record, under another name.
    /// Returns that name, and the game that is left.
    pub(super) fn fall_back(&mut self) -> Result<(String, Option<Record>), StoreError> {
        let kept = if self.written == Some(self.logged) {
            let kept = file::set_aside(&self.path)?;
            let _ = file::relocate(&backup_of(&self.path), &self.path);
            kept
        } else {
            self.copy_log_aside()?
        };
        self.log.set_len(0).map_err(StoreError::io("write", &self.path))?;
        let record: Option<Record> = document::read(&self.path).ok().flatten();
        self.length = 0;
        self.written = record.as_ref().map(Reached::of);
        self.logged = self.written.unwrap_or_default();
        Ok((kept, record))
    }

    /// Keeps the log as it is now under another name. Returns the copy's name.
    fn copy_log_aside(&mut self) -> Result<String, StoreError> {
        let copy = self.path.with_extension("moves");
        let mut write_copy = || {
            self.log.rewind()?;
            io::copy(&mut self.log, &mut File::create(&copy)?)
        };
        write_copy().map_err(StoreError::io("write", &copy))?;
        file::set_aside(&copy)
    }

    /// Forgets the game, which is finished or abandoned.
    pub fn discard(self) {
        remove(&self.path);
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let log = log_of(&self.path);
        // The file is looked at by name, since a sync may have put another in its place.
        if self.written.is_none() && fs::metadata(&log).is_ok_and(|log| log.len() == 0) {
            let _ = fs::remove_file(log);
            let _ = fs::remove_file(lock_of(&self.path));
        }
    }
}
