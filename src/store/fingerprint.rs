//! Tells whether anything has touched the history or its summaries since they last agreed.
//!
//! Adding, replacing or removing a file changes its folder's times, and there is one folder for
//! each game, so the cost does not grow with the history. A file that is completed or made readable
//! in place changes no folder, so the files that could not be read are listed and tried again.

use std::{
    fmt::Write,
    fs::{self, File, Metadata},
    io,
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use super::{
    StoreError, file,
    history::{self, History},
};

/// Longer than the tick of any filesystem's clock.
const TICK: Duration = Duration::from_secs(4);
/// Raised when the same history would be summed up differently: new medals, say, or new pars.
const SUMMARY_VERSION: u32 = 2;
/// What comes before the list of the files that could not be read.
const UNREAD: &str = "unread:\n";

fn path(root: &Path) -> PathBuf {
    root.join("fingerprint")
}

/// The time of the last change to the inode, which no tool can copy from another machine.
#[cfg(unix)]
fn changed_at(file: &Metadata) -> (i64, i64) {
    use std::os::unix::fs::MetadataExt;
    (file.ctime(), file.ctime_nsec())
}

#[cfg(not(unix))]
fn changed_at(file: &Metadata) -> Option<SystemTime> {
    file.created().ok()
}

fn describe(paths: &[PathBuf]) -> String {
    let mut text = String::new();
    for path in paths {
        if let Ok(file) = fs::metadata(path) {
            let name = file::name_of(path);
            let modified = file.modified().ok();
            let _ = writeln!(text, "{name} {} {modified:?} {:?}", file.len(), changed_at(&file));
        }
    }
    text
}

/// A change within the same tick would leave a folder's time as it is, unless that is set back.
fn set_back(folder: &Path) {
    let settled = SystemTime::now() - TICK;
    if fs::metadata(folder).and_then(|folder| folder.modified()).is_ok_and(|time| time > settled) {
        let _ = open_folder(folder).and_then(|folder| folder.set_modified(settled));
    }
}

/// The history as it stood at one moment.
pub struct Fingerprint(String);

impl Fingerprint {
    /// The caller holds the lock.
    pub fn of_history(root: &Path) -> Result<Self, StoreError> {
        let folders = History::new(root).folders()?;
        for folder in &folders {
            set_back(folder);
        }
        Ok(Self(describe(&folders)))
    }

    /// Says that the summaries, as they are now, agree with that history but for the `unread` files.
    pub fn keep(self, root: &Path, unread: &[PathBuf]) -> Result<(), StoreError> {
        set_back(&root.join("summary"));
        let mut text = self.with_summaries(root) + UNREAD;
        for file in unread {
            let _ = writeln!(text, "{}", file.strip_prefix(root).unwrap_or(file).display());
        }
        file::write_unsynced(&path(root), &text)
    }

    fn with_summaries(&self, root: &Path) -> String {
        let summaries = describe(&[root.join("summary"), root.join("scores.toml")]);
        format!("{SUMMARY_VERSION}\n{}{summaries}", self.0)
    }
}

/// The fingerprint on disk, and the files that could not be read when it was taken. A folder with no
/// history and no summaries needs none.
fn read(root: &Path) -> (String, Vec<PathBuf>) {
    let text = fs::read_to_string(path(root)).unwrap_or_else(|_| format!("{SUMMARY_VERSION}\n"));
    let (kept, unread) = text.split_once(UNREAD).unwrap_or((&text, ""));
    (kept.into(), unread.lines().map(|file| root.join(file)).collect())
}

pub fn unread_files(root: &Path) -> Vec<PathBuf> {
    read(root).1
}

pub fn matches(root: &Path) -> bool {
    let (kept, unread) = read(root);
    let Ok(folders) = History::new(root).folders() else { return false };
    Fingerprint(describe(&folders)).with_summaries(root) == kept
        && !unread.iter().any(|file| matches!(history::read(file), Ok(Some(_))))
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
