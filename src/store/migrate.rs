//! Brings a folder of format 1 up to date. Each step is one rename, and every reader knows both
//! places of a game, so a kill at any instant loses nothing and the next launch carries on.
//! Records of formats 1 and 2 are read as they are, and never rewritten.

use std::{fs, path::Path};

use super::{StoreError, document, file, history::History, saves};
use crate::engine::Record;

/// Takes up the game that format 1 was storing when it was killed. The caller holds the lock.
pub fn unfinished_store(root: &Path, notices: &mut Vec<String>) -> Result<(), StoreError> {
    let incoming = root.join("incoming.toml");
    if let Some(record) = document::read_or_set_aside::<Record>(&incoming, notices)? {
        let place = History::new(root).incoming_path(&record.setup.game, &record.id);
        file::relocate(&incoming, &place)?;
    }
    let _ = fs::remove_file(root.join("stale"));
    Ok(())
}

/// Removes what is left inside each game's folder once its games have moved up into it.
pub fn remove_old_folders(history: &History) -> Result<(), StoreError> {
    for folder in history.folders()? {
        for inner in file::list(&folder).iter().flatten().filter(|path| path.extension().is_none())
        {
            remove_old_folder(inner)?;
        }
    }
    Ok(())
}

/// Empties a folder of the summaries of format 1, and removes it if nothing else is in it.
fn remove_old_folder(folder: &Path) -> Result<(), StoreError> {
    if ["tallies", "dailies"].contains(&&*file::name_of(folder)) {
        for path in file::list(folder)? {
            if fs::read(&path).is_ok_and(|text| text.starts_with(b"version = 1\n")) {
                let _ = fs::remove_file(path);
            }
        }
    }
    file::sweep_all(folder);
    let _ = fs::remove_dir(folder);
    Ok(())
}

/// Moves the saves that lie side by side into a folder for each game.
pub fn saves(root: &Path, notices: &mut Vec<String>) -> Result<(), StoreError> {
    for path in file::list(&root.join("saves"))?.into_iter().filter(|path| file::is_toml(path)) {
        let backup = path.with_extension("bak");
        let lock = path.with_extension("lock");
        if saves::is_locked(&lock) {
            continue;
        }
        let read = saves::read_record(&path, notices);
        let Ok(Some(record)) = read.inspect_err(|error| notices.push(error.to_string())) else {
            continue;
        };
        // A stray copy, as a sync tool leaves, has another name.
        let name = format!("{}.{}.toml", file::slug(&record.setup.game), saves::stem(&record));
        if file::name_of(&path) != name {
            continue;
        }
        let place = saves::path(root, &record);
        if !place.exists() {
            let _ = file::relocate(&backup, &place.with_extension("bak"));
            file::relocate(&path, &place)?;
            let _ = fs::remove_file(lock);
        }
    }
    Ok(())
}
