//! Brings a folder of format 1 up to date. Each step is one rename, and every reader knows both
//! places of a game, so a kill at any instant loses nothing and the next launch carries on.

use std::{fs, path::Path};

use super::{StoreError, file, history::History, saves};
use crate::engine::Record;

/// Gives every finished game its own name in its game's folder. Needs the lock.
pub fn history(root: &Path, notices: &mut Vec<String>) -> Result<(), StoreError> {
    let history = History::new(root);
    let incoming = root.join("incoming.toml");
    if let Some(record) = file::read_or_set_aside::<Record>(&incoming, notices)? {
        file::relocate(&incoming, &history.incoming_path(&record.setup.game, &record.id))?;
    }
    for folder in history.games()? {
        for (id, path) in History::files(&folder)? {
            let own = history.path(&file::name_of(&folder), &id);
            if path != own {
                file::relocate(&path, &own)?;
            }
        }
        for inner in file::list(&folder)?.iter().filter(|path| path.extension().is_none()) {
            remove_old_folder(inner)?;
        }
    }
    let _ = fs::remove_file(root.join("stale"));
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
        let (backup, lock) = (path.with_extension("bak"), path.with_extension("lock"));
        if saves::is_locked(&lock) {
            continue;
        }
        let record = match saves::read_head(&path, notices) {
            Ok(Some(record)) => record,
            Ok(None) => continue,
            Err(error) => {
                notices.push(error.to_string());
                continue;
            }
        };
        // A stray copy, as a sync tool leaves, has another name.
        if file::name_of(&path)
            != format!("{}.{}.toml", file::slug(&record.setup.game), saves::stem(&record))
        {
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
