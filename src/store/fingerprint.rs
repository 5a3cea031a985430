//! Tells whether anything has touched the history or its summaries since they last agreed.
//!
//! Adding, replacing or removing a file changes its folder's times, and there is one folder for
//! each game, so the cost does not grow with the history.

use std::{
    fmt::Write,
    fs::{self, File, Metadata},
    io,
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use super::{StoreError, file, history::History};

/// Longer than the tick of any filesystem's clock.
const TICK: Duration = Duration::from_secs(4);
/// Raised when the same history would be summed up differently: new medals, say, or new pars.
const SUMMARY_VERSION: u32 = 1;

fn path(root: &Path) -> PathBuf {
    root.join("fingerprint")
}

fn folders(root: &Path) -> Result<Vec<PathBuf>, StoreError> {
    Ok([History::new(root).games()?, vec![root.join("summary")]].concat())
}

/// The time of the last change to the inode, which no tool can copy from another machine.
#[cfg(unix)]
fn changed(file: &Metadata) -> (i64, i64) {
    use std::os::unix::fs::MetadataExt;
    (file.ctime(), file.ctime_nsec())
}

#[cfg(not(unix))]
fn changed(file: &Metadata) -> Option<SystemTime> {
    file.created().ok()
}

fn take(root: &Path) -> Result<String, StoreError> {
    let mut text = format!("{SUMMARY_VERSION}\n");
    for path in folders(root)?.into_iter().chain([root.join("scores.toml")]) {
        if let Ok(file) = fs::metadata(&path) {
            let (name, modified) = (file::name_of(&path), file.modified().ok());
            let _ = writeln!(text, "{name} {} {modified:?} {:?}", file.len(), changed(&file));
        }
    }
    Ok(text)
}

pub fn matches(root: &Path) -> bool {
    let kept = fs::read_to_string(path(root)).unwrap_or_else(|_| format!("{SUMMARY_VERSION}\n"));
    take(root).is_ok_and(|now| now == kept)
}

/// Says that the summaries agree with the history as it is now. Needs the lock.
pub fn keep(root: &Path) -> Result<(), StoreError> {
    // A change within the same tick would leave a folder's time as it is, unless that is set back.
    let settled = SystemTime::now() - TICK;
    for folder in folders(root)? {
        if fs::metadata(&folder)
            .and_then(|folder| folder.modified())
            .is_ok_and(|time| time > settled)
        {
            let _ = open_folder(&folder).and_then(|folder| folder.set_modified(settled));
        }
    }
    file::write_unsynced(&path(root), &take(root)?)
}

pub fn forget(root: &Path) {
    let _ = fs::remove_file(path(root));
}

#[cfg(not(windows))]
fn open_folder(folder: &Path) -> io::Result<File> {
    File::open(folder)
}

#[cfg(windows)]
fn open_folder(folder: &Path) -> io::Result<File> {
    use std::os::windows::fs::OpenOptionsExt;
    const BACKUP_SEMANTICS: u32 = 0x0200_0000;
    File::options().write(true).custom_flags(BACKUP_SEMANTICS).open(folder)
}
