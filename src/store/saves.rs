//! Finding the games in progress. A save's place says its game, its age and its options, so only
//! the one that is wanted is ever read.

use std::{
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use super::{
    Store, StoreError,
    file::{self, slug},
    history,
    slot::{self, Slot, backup_of, log_of},
};
use crate::engine::{GameId, Options, Record, Setup};

fn daily_stem(setup: &Setup) -> Option<String> {
    Some(format!("{}-{}", setup.daily?, slug(&setup.mode)))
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

/// How the names of the saves with these options end: their FNV-1a hash, which no release changes.
fn ending(options: &Options) -> String {
    let bytes = options
        .iter()
        .flat_map(|(name, value)| name.bytes().chain([0]).chain(value.bytes()).chain([0]));
    let hash = bytes.fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    });
    format!(".{hash:016x}.toml")
}

pub fn path(root: &Path, record: &Record) -> PathBuf {
    let setup = &record.setup;
    daily_path(root, setup)
        .unwrap_or_else(|| folder(root, &setup.game).join(stem(record) + &ending(&setup.options)))
}

pub fn is_locked(path: &Path) -> bool {
    File::open(path)
        .is_ok_and(|lock| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock)))
}

fn recovery_notice(kept: &str, recovered: bool) -> String {
    let outcome =
        if recovered { "recovered from its last good copy" } else { "could not be recovered" };
    format!("A saved game was damaged and {outcome}. The file is kept as {kept}.")
}

/// A save's record. A damaged one is set aside, and its last good copy put in its place.
pub fn read_head(path: &Path, notices: &mut Vec<String>) -> Result<Option<Record>, StoreError> {
    match file::read(path) {
        Err(error) if error.is_damage() => {
            let kept = file::set_aside(path)?;
            let backup = file::read_or_set_aside::<Record>(&backup_of(path), notices)?;
            notices.push(recovery_notice(&kept, backup.is_some()));
            backup.iter().try_for_each(|record| file::write(path, record))?;
            Ok(backup)
        }
        read => read,
    }
}

impl Store {
    /// Whether a game's folder holds a save at `path`. It is removed if the copy that finished it
    /// was killed before it tidied up.
    fn is_save(&self, game: &str, path: &Path) -> bool {
        // A sync tool's copy has a longer name.
        let is_own_name =
            file::name_of(path).len() == GameId::LENGTH + ".0123456789abcdef.toml".len();
        let Some(id) = history::id_of(path).filter(|_| is_own_name) else { return false };
        let is_finished = self.upkeep.history.contains(game, &id);
        if is_finished && !is_locked(&log_of(path)) {
            slot::remove(path);
        }
        !is_finished
    }

    /// Whether a game other than a daily is waiting to be resumed.
    pub fn has_save(&self, game: &str) -> bool {
        let entries = fs::read_dir(folder(&self.upkeep.root, game)).into_iter().flatten().flatten();
        entries
            .map(|entry| entry.path())
            .any(|path| self.is_save(game, &path) && !is_locked(&log_of(&path)))
    }

    pub fn count_saves(&self, game: &str) -> usize {
        let paths = file::list(&folder(&self.upkeep.root, game)).unwrap_or_default();
        paths.iter().filter(|path| file::is_toml(path)).count()
    }

    pub fn has_begun_daily(&self, setup: &Setup) -> bool {
        daily_path(&self.upkeep.root, setup).is_some_and(|path| path.exists())
    }

    /// The newest save that no copy is playing, dailies aside: with these options, or with any.
    pub fn find_save(&mut self, game: &str, options: Option<&Options>) -> Option<Record> {
        self.find_saves(game, options, false)
    }

    /// The newest save with these options that a copy is playing, as it began.
    pub fn find_open_save(&mut self, game: &str, options: Option<&Options>) -> Option<Record> {
        self.find_saves(game, options, true)
    }

    fn find_saves(
        &mut self,
        game: &str,
        options: Option<&Options>,
        in_use: bool,
    ) -> Option<Record> {
        let (root, ending) = (self.upkeep.root.clone(), options.map(ending).unwrap_or_default());
        let listed = file::list(&folder(&root, game));
        for place in self.or_tell(listed)?.into_iter().rev() {
            if !place.to_string_lossy().ends_with(&ending)
                || !self.is_save(game, &place)
                || is_locked(&log_of(&place)) != in_use
            {
                continue;
            }
            let read = read_head(&place, &mut self.notices);
            // A file that is not in its game's place could never be discarded.
            if let Some(mut record) =
                self.or_tell(read).flatten().filter(|record| path(&root, record) == place)
            {
                let _ =
                    File::open(log_of(&place)).and_then(|log| slot::replay_log(&log, &mut record));
                return Some(record);
            }
        }
        None
    }

    /// Takes the place where `record` is saved, and returns what is in it now. `None` when another
    /// copy is playing it.
    pub fn claim(&mut self, record: &Record) -> Result<Option<(Slot, Option<Record>)>, StoreError> {
        let path = path(&self.upkeep.root, record);
        let log = file::open_lock(&log_of(&path))?;
        // A copy that is only listing saves holds the lock for an instant.
        let is_held = |_| {
            let is_held = matches!(log.try_lock(), Err(TryLockError::WouldBlock));
            if is_held {
                thread::sleep(Duration::from_millis(4));
            }
            is_held
        };
        if (0..5).all(is_held) {
            return Ok(None);
        }
        let mut saved = read_head(&path, &mut self.notices)?;
        Ok(Some((Slot::new(path, log, saved.as_mut())?, saved)))
    }

    /// For a save that reads well but is no possible game. Returns what can be tried instead.
    pub fn reject_save(&mut self, slot: &mut Slot) -> Option<Record> {
        let fallen_back = slot.fall_back();
        let (kept, record) = self.or_tell(fallen_back)?;
        self.notices.push(recovery_notice(&kept, record.is_some()));
        record
    }
}
