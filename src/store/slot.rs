//! The place of one game in progress: a record, and a log of what has been played since it was
//! written. Saving appends to the log, so it costs what was added. The log also carries the lock.

use std::{
    fmt::Write as _,
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use super::{Document, StoreError, file};
use crate::engine::{Millis, Record};

/// Room for a line for each second of a fortnight, and for the most actions that a game can have.
const LOG_LIMIT: u64 = 2 * Record::LIMIT;

pub struct Slot {
    path: PathBuf,
    log: File,
    /// The length of the log's whole lines. A write that failed may have left more.
    length: u64,
    /// The number of actions and the clock that are on disk, once there is a record.
    saved: Option<(usize, Millis)>,
}

pub fn log_of(save: &Path) -> PathBuf {
    save.with_extension("log")
}

pub fn backup_of(save: &Path) -> PathBuf {
    save.with_extension("bak")
}

pub fn remove(save: &Path) {
    for path in [save.to_owned(), backup_of(save), log_of(save)] {
        let _ = fs::remove_file(path);
    }
}

/// Adds the log's lines to `record`, and returns the length of those that make sense. A line is
/// `clock TIME`, or an action after its number, so that one the record already has is skipped.
pub fn replay_log(log: &File, record: &mut Record) -> io::Result<u64> {
    let mut bytes = Vec::new();
    { log }.rewind()?;
    log.take(LOG_LIMIT).read_to_end(&mut bytes)?;
    let mut apply = |line: &[u8]| {
        let (number, rest) = str::from_utf8(line).ok()?.strip_suffix('\n')?.split_once(' ')?;
        let at: Millis = rest.split(' ').next()?.parse().ok()?;
        if number != "clock" {
            let number =
                number.parse::<usize>().ok().filter(|&number| number <= record.actions.len())?;
            record.actions.extend((record.actions.len() == number).then(|| rest.into()));
        }
        record.clock = record.clock.max(at);
        Some(line.len() as u64)
    };
    Ok(bytes.split_inclusive(|&byte| byte == b'\n').map_while(&mut apply).sum())
}

impl Slot {
    /// `log` is locked, and `saved` is what the record at `path` holds, which the log is added to.
    pub(super) fn new(
        path: PathBuf,
        log: File,
        saved: Option<&mut Record>,
    ) -> Result<Self, StoreError> {
        let mut slot = Self { path, log, length: 0, saved: None };
        if let Some(record) = saved {
            slot.length =
                replay_log(&slot.log, record).map_err(StoreError::io("read", &slot.path))?;
            slot.saved = Some((record.actions.len(), record.clock));
        }
        let _ = slot.log.set_len(slot.length);
        Ok(slot)
    }

    /// The number of actions and the clock that are saved.
    pub fn saved(&self) -> Option<(usize, Millis)> {
        self.saved
    }

    /// Once this returns, a kill loses nothing. To outlast a power cut, [`Self::sync`] too.
    pub fn save(&mut self, record: &Record) -> Result<(), StoreError> {
        let Some((count, clock)) = self.saved else { return self.write_whole(record) };
        let mut lines = String::new();
        for (number, action) in (count..).zip(&record.actions[count..]) {
            let _ = writeln!(lines, "{number} {action}");
        }
        if record.clock > clock {
            let _ = writeln!(lines, "clock {}", record.clock);
        }
        if self.length + lines.len() as u64 > LOG_LIMIT {
            return self.write_whole(record);
        }
        (self.log.seek(SeekFrom::Start(self.length)))
            .and_then(|_| self.log.write_all(lines.as_bytes()))
            .inspect_err(|_| drop(self.log.set_len(self.length)))
            .map_err(StoreError::io("write", &self.path))?;
        self.length += lines.len() as u64;
        self.saved = Some((record.actions.len(), record.clock));
        Ok(())
    }

    pub fn sync(&self) -> Result<(), StoreError> {
        self.log.sync_data().map_err(StoreError::io("write", &self.path))
    }

    /// The backup is not synced: it is there for a save that something else damages later.
    fn write_whole(&mut self, record: &Record) -> Result<(), StoreError> {
        let text = file::render(&self.path, record)?;
        file::sweep(file::folder_of(&self.path));
        file::write_private(&self.path, text.as_bytes())?;
        self.saved = Some((record.actions.len(), record.clock));
        file::write_unsynced(&backup_of(&self.path), &text)?;
        self.log.set_len(0).map_err(StoreError::io("write", &self.path))?;
        self.length = 0;
        Ok(())
    }

    /// Saves for the last time, and folds the log into the record if there is room.
    pub fn close(mut self, record: &Record) -> Result<(), StoreError> {
        let saved = self.save(record);
        if self.length == 0 && saved.is_ok() { saved } else { self.write_whole(record).or(saved) }
    }

    /// For a save that reads well but is no possible game: keeps the suspect part under another
    /// name, and returns that name and what is left.
    pub fn fall_back(&mut self) -> Result<(String, Option<Record>), StoreError> {
        let kept = if self.length > 0 {
            let copy = self.path.with_extension("moves");
            let mut copied = File::create(&copy).map_err(StoreError::io("write", &copy))?;
            (self.log.rewind().and_then(|()| io::copy(&mut self.log, &mut copied)))
                .and_then(|_| self.log.set_len(0))
                .map_err(StoreError::io("write", &copy))?;
            file::set_aside(&copy)?
        } else {
            let kept = file::set_aside(&self.path)?;
            let _ = file::relocate(&backup_of(&self.path), &self.path);
            kept
        };
        let record: Option<Record> = file::read(&self.path).ok().flatten();
        (self.length, self.saved) =
            (0, record.as_ref().map(|record| (record.actions.len(), record.clock)));
        Ok((kept, record))
    }

    /// Forgets the game: it is finished or abandoned.
    pub fn discard(self) {
        remove(&self.path);
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        if self.saved.is_none() {
            let _ = fs::remove_file(log_of(&self.path));
        }
    }
}
