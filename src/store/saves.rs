//! Games in progress. A copy that is playing one holds its lock, so no other copy can take it.

use std::{
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
    sync::mpsc,
    thread::{self, JoinHandle},
};

use super::{
    Store, StoreError,
    file::{self, slug},
};
use crate::engine::Record;

impl Store {
    /// A daily has one place whoever starts it, so that two copies cannot each have their own.
    fn save_path(&self, record: &Record) -> PathBuf {
        let setup = &record.setup;
        let name = setup
            .daily
            .map_or_else(|| record.id.to_string(), |date| format!("{date}-{}", slug(&setup.mode)));
        self.root.join("saves").join(format!("{}.{name}.toml", slug(&setup.game)))
    }

    /// The games in progress that no copy is playing, newest first.
    pub fn saves(&mut self) -> Vec<Record> {
        let mut records = Vec::new();
        for path in file::list(&self.root.join("saves")) {
            if !file::is_toml(&path) || is_in_use(&path) {
                continue;
            }
            match self.read_save(&path) {
                // It was finished, and the copy that played it was killed before it tidied up.
                Ok(Some(record)) if self.history.contains(&record) => remove(&path),
                // A stray copy, as a sync tool leaves, is not the game's place and could never be discarded.
                Ok(record) => {
                    records.extend(record.filter(|record| self.save_path(record) == path));
                }
                Err(error) => self.notices.push(error.to_string()),
            }
        }
        records.sort_by(|a, b| b.id.cmp(&a.id));
        records
    }

    fn read_save(&mut self, path: &Path) -> Result<Option<Record>, StoreError> {
        match file::read(path) {
            Err(error) if error.is_damage() => self.recover(path),
            read => read,
        }
    }

    /// Sets a damaged save aside and puts its last good copy in its place.
    fn recover(&mut self, path: &Path) -> Result<Option<Record>, StoreError> {
        let kept = file::set_aside(path)?;
        let backup = self.read_or_set_aside::<Record>(&backup_of(path))?;
        let outcome = if backup.is_some() {
            "recovered from its last good copy"
        } else {
            "could not be recovered"
        };
        self.notices.push(format!(
            "A saved game was damaged and {outcome}. The file is kept as saves/{kept}."
        ));
        backup.iter().try_for_each(|record| file::write(path, record))?;
        Ok(backup)
    }

    /// Takes the place where `record` is saved, and returns what is in it now. `None` when another
    /// copy is playing it.
    pub fn claim(&mut self, record: &Record) -> Result<Option<(Slot, Option<Record>)>, StoreError> {
        let path = self.save_path(record);
        let lock = file::open_lock(&lock_of(&path))?;
        // A copy that is only listing saves holds the lock for an instant.
        let held_elsewhere = (0..5).all(|_| {
            let busy = matches!(lock.try_lock(), Err(TryLockError::WouldBlock));
            if busy {
                thread::sleep(std::time::Duration::from_millis(4));
            }
            busy
        });
        if held_elsewhere {
            return Ok(None);
        }
        let saved = self.read_save(&path)?;
        Ok(Some((Slot::new(path, lock), saved)))
    }

    /// For a save that reads as TOML but is no possible game. Returns its last good copy.
    pub fn reject_save(&mut self, record: &Record) -> Result<Option<Record>, StoreError> {
        self.recover(&self.save_path(record))
    }
}

fn lock_of(save: &Path) -> PathBuf {
    save.with_extension("lock")
}

fn backup_of(save: &Path) -> PathBuf {
    save.with_extension("bak")
}

fn is_in_use(save: &Path) -> bool {
    File::open(lock_of(save))
        .is_ok_and(|lock| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock)))
}

fn remove(save: &Path) {
    for path in [save.to_owned(), backup_of(save), lock_of(save)] {
        let _ = fs::remove_file(path);
    }
}

/// A record to write, and someone waiting to hear that it is written.
type Job = (Record, Option<mpsc::Sender<()>>);

/// The place of one game in progress. It writes on its own thread, so that no key waits for a disk.
pub struct Slot {
    path: PathBuf,
    writer: Option<(mpsc::Sender<Job>, JoinHandle<()>)>,
    failures: mpsc::Receiver<StoreError>,
    _lock: File,
}

impl Slot {
    fn new(path: PathBuf, lock: File) -> Self {
        let (jobs, queue) = mpsc::channel::<Job>();
        let (report, failures) = mpsc::channel();
        let target = path.clone();
        let writer = thread::spawn(move || {
            while let Ok(first) = queue.recv() {
                // Only the newest matters. Those who wait are answered when their senders drop.
                let mut batch = vec![first];
                batch.extend(queue.try_iter());
                if let Err(error) = write_twice(&target, &batch[batch.len() - 1].0) {
                    let _ = report.send(error);
                }
            }
        });
        Self { path, writer: Some((jobs, writer)), failures, _lock: lock }
    }

    pub fn save_soon(&self, record: &Record) {
        self.send((record.clone(), None));
    }

    /// Returns once the record is on disk, or has failed to get there.
    pub fn save_now(&self, record: &Record) {
        let (done, wait) = mpsc::channel();
        self.send((record.clone(), Some(done)));
        let _ = wait.recv();
    }

    fn send(&self, job: Job) {
        if let Some((jobs, _)) = &self.writer {
            let _ = jobs.send(job);
        }
    }

    /// The latest failure since the last call.
    pub fn failure(&self) -> Option<StoreError> {
        self.failures.try_iter().last()
    }

    /// Forgets the game: it is finished or abandoned.
    pub fn discard(mut self) {
        self.stop_writing();
        remove(&self.path);
    }

    fn stop_writing(&mut self) {
        if let Some((jobs, writer)) = self.writer.take() {
            drop(jobs);
            let _ = writer.join();
        }
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        self.stop_writing();
        if !self.path.exists() {
            let _ = fs::remove_file(lock_of(&self.path));
        }
    }
}

/// The backup is not synced: it is there for a save that something else damages later.
fn write_twice(path: &Path, record: &Record) -> Result<(), StoreError> {
    let text = file::render(path, record)?;
    file::write_private(path, text.as_bytes())?;
    file::write_unsynced(&backup_of(path), &text)
}
