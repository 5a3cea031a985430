//! Finding the games in progress. A save's place says its game, its age and its options, so only
//! the one that is wanted is ever read.

use std::{
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use super::{
    Store, StoreError, document,
    file::{self, slug},
    history,
    slot::{self, Slot, backup_of, lock_of, log_of},
};
use crate::engine::{GameId, Options, Record, Setup, stable_hash};

fn daily_stem(setup: &Setup) -> Option<String> {
    Some(format!("{}-{}", setup.daily?, slug(&setup.board)))
}

/// A daily has one place whoever starts it, so that two copies cannot each have their own.
pub fn stem(record: &Record) -> String {
    daily_stem(&record.setup).unwrap_or_else(|| record.id.to_string())
}

fn folder(root: &Path, game: &str) -> PathBuf {
    root.join("saves").join(slug(game))
}

fn daily_path(root: &Path, setup: &Setup) -> Option<PathBuf> {
    Some(root.join(format!("saves/dailies/{}.{}.toml", slug(&setup.game), daily_stem(setup)?)))
}

/// How the names of the saves with these options end.
fn suffix(options: &Options) -> String {
    format!(".{:016x}.toml", stable_hash(options.iter().flat_map(<[&str; 2]>::from)))
}

pub fn path(root: &Path, record: &Record) -> PathBuf {
    let setup = &record.setup;
    daily_path(root, setup)
        .unwrap_or_else(|| folder(root, &setup.game).join(stem(record) + &suffix(&setup.options)))
}

pub fn is_locked(path: &Path) -> bool {
    File::open(path)
        .is_ok_and(|lock| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock)))
}

/// Tries a few times to take the lock, because a copy that only lists saves holds it for an instant.
fn is_held_by_another(lock: &File) -> bool {
    for _ in 0..5 {
        if !matches!(lock.try_lock(), Err(TryLockError::WouldBlock)) {
            return false;
        }
        thread::sleep(Duration::from_millis(4));
    }
    true
}

fn recovery_notice(kept: &str, recovered: bool) -> String {
    let outcome =
        if recovered { "recovered from its last good copy" } else { "could not be recovered" };
    format!("A saved game was damaged and {outcome}. The file is kept as {kept}.")
}

/// A save's record, without its log. A damaged one is set aside, and its last good copy put in
/// its place.
pub fn read_record(path: &Path, notices: &mut Vec<String>) -> Result<Option<Record>, StoreError> {
    match document::read(path) {
        Err(error) if error.is_damage() => {
            let kept = file::set_aside(path)?;
            let backup = document::read_or_set_aside::<Record>(&backup_of(path), notices)?;
            notices.push(recovery_notice(&kept, backup.is_some()));
            backup.iter().try_for_each(|record| document::write(path, record))?;
            Ok(backup)
        }
        read => read,
    }
}

impl Store {
    /// The id of a finished game that went on from the save called `origin`.
    pub fn ending_of(&mut self, game: &str, origin: &GameId) -> Option<GameId> {
        if self.upkeep.history.contains(game, origin) {
            return Some(origin.clone());
        }
        let ending = self.game(game).recent().find(|id| id.origin() == *origin);
        ending.filter(|id| self.upkeep.history.contains(game, id))
    }

    /// Whether a game's folder holds a save at `path`. It is removed if its game has been finished,
    /// on another machine or by a copy that was killed before it tidied up.
    fn is_save(&mut self, game: &str, path: &Path) -> bool {
        // A sync tool's copy has a longer name.
        let is_own_name =
            file::name_of(path).len() == GameId::LENGTH + ".0123456789abcdef.toml".len();
        let Some(id) = history::origin_of(path).filter(|_| is_own_name) else { return false };
        let is_finished = self.ending_of(game, &id).is_some();
        if is_finished && !is_locked(&lock_of(path)) {
            slot::remove(path);
        }
        !is_finished
    }

    /// Whether a game other than a daily is waiting to be resumed.
    pub fn has_save(&mut self, game: &str) -> bool {
        let entries = fs::read_dir(folder(&self.upkeep.root, game)).into_iter().flatten().flatten();
        entries
            .map(|entry| entry.path())
            .any(|path| self.is_save(game, &path) && !is_locked(&lock_of(&path)))
    }

    pub fn count_saves(&self, game: &str) -> usize {
        let paths = file::list(&folder(&self.upkeep.root, game)).unwrap_or_default();
        paths.iter().filter(|path| file::is_toml(path)).count()
    }

    pub fn has_begun_daily(&self, setup: &Setup) -> bool {
        let has_moves = |path: &Path| fs::metadata(log_of(path)).is_ok_and(|log| log.len() > 0);
        daily_path(&self.upkeep.root, setup).is_some_and(|path| path.exists() || has_moves(&path))
    }

    /// The newest save that no copy is playing, dailies aside: with these options, or with any.
    /// Asking for any also takes back [`Self::decline_save`], since the player is choosing afresh.
    pub fn find_save(&mut self, game: &str, options: Option<&Options>) -> Option<Record> {
        if options.is_none() {
            self.declined = None;
        }
        self.newest_save(game, options, false)
    }

    /// The newest save with these options that a copy is playing.
    pub fn find_open_save(&mut self, game: &str, options: Option<&Options>) -> Option<Record> {
        self.newest_save(game, options, true)
    }

    fn newest_save(
        &mut self,
        game: &str,
        options: Option<&Options>,
        is_open: bool,
    ) -> Option<Record> {
        let root = self.upkeep.root.clone();
        let wanted = options.map(suffix).unwrap_or_default();
        let declined = self.declined.as_ref().map(|record| path(&root, record));
        let mut places = self.or_tell(file::list(&folder(&root, game)))?;
        places.retain(|place| {
            place.to_string_lossy().ends_with(&wanted) && Some(place) != declined.as_ref()
        });
        places.into_iter().rev().find_map(|place| {
            let fits = self.is_save(game, &place) && is_locked(&lock_of(&place)) == is_open;
            if fits { self.read_save(&place) } else { None }
        })
    }

    /// The game at `place` with its log's moves, without taking the place.
    fn read_save(&mut self, place: &Path) -> Option<Record> {
        let read = read_record(place, &mut self.notices);
        let mut record = self.or_tell(read)??;
        // A file that is not in its game's place could never be discarded.
        if path(&self.upkeep.root, &record) != place {
            return None;
        }
        let _ = File::open(log_of(place)).and_then(|log| slot::replay_log(&log, &mut record));
        Some(record)
    }

    /// Every game in progress, dailies included.
    pub(super) fn all_saves(&mut self) -> Result<Vec<Record>, StoreError> {
        let mut saves = Vec::new();
        for folder in file::list(&self.upkeep.root.join("saves"))? {
            let places = if folder.is_dir() { file::list(&folder)? } else { Vec::new() };
            let places = places.iter().filter(|place| file::is_toml(place));
            saves.extend(places.filter_map(|place| self.read_save(place)));
        }
        Ok(saves)
    }

    /// Saves another folder's game in progress here. Of two attempts at one daily, the one with more
    /// moves goes on, and this folder's is kept under another name if it gives way.
    pub(super) fn adopt_save(&mut self, save: &Record) -> Result<(), StoreError> {
        let is_finished = self.ending_of(&save.setup.game, &save.id).is_some();
        if is_finished || self.puzzle(&save.setup).is_some() {
            return Ok(());
        }
        match self.claim(save)? {
            Some((slot, None)) => slot.close(save),
            Some((slot, Some(own))) if own.actions.len() < save.actions.len() => {
                let place = path(&self.upkeep.root, &own);
                document::write(&place.with_extension("replaced"), &own)?;
                slot.discard();
                self.claim(save)?.map_or(Ok(()), |(slot, _)| slot.close(save))
            }
            _ => Ok(()),
        }
    }

    /// Notes that the player chose a new game over this save. It stays until one replaces it.
    pub fn decline_save(&mut self, save: Record) {
        self.declined = Some(save);
    }

    /// Discards the declined save if `new`, which has just been saved or stored, replaces it.
    pub fn replace_declined(&mut self, new: &Record) {
        let is_replaced = |old: &mut Record| {
            old.setup.game == new.setup.game
                && old.id != new.id.origin()
                && new.setup.daily.is_none()
                && !new.setup.race
        };
        if let Some(old) = self.declined.take_if(is_replaced)
            && let Ok(Some((slot, _))) = self.claim(&old)
        {
            slot.discard();
        }
    }

    /// Takes the place where `record` is saved, and returns what is in it now. `None` when another
    /// copy is playing it.
    pub fn claim(&mut self, record: &Record) -> Result<Option<(Slot, Option<Record>)>, StoreError> {
        let path = path(&self.upkeep.root, record);
        let lock = file::open_or_create(&lock_of(&path))?;
        if is_held_by_another(&lock) {
            return Ok(None);
        }
        // A sync may bring the backup before the record.
        let backup = || document::read(&backup_of(&path)).ok().flatten();
        let written = match read_record(&path, &mut self.notices)? {
            None if let Some(backup) = backup() => {
                document::write(&path, &backup)?;
                Some(backup)
            }
            written => written,
        };
        Slot::take(path, lock, written, record).map(Some)
    }

    /// Sets aside a save that parses but that the rules refuse. Returns an earlier copy to try.
    pub fn reject_save(&mut self, slot: &mut Slot) -> Option<Record> {
        let (kept, record) = self.or_tell(slot.fall_back())?;
        self.notices.push(recovery_notice(&kept, record.is_some()));
        record
    }
}
