//! Reading and writing one file safely: versioned, limited in size, replaced whole or not at all.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::text;
use crate::engine::Record;

pub const MIB: u64 = 1 << 20;
/// A copy that is suspended could hold the lock for ever.
const LOCK_PATIENCE: Duration = Duration::from_secs(5);
pub const TEMPORARY: &str = ".writing-";

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("cannot {doing} {}: {cause}", path.display())]
    Io { doing: &'static str, path: PathBuf, cause: io::Error },
    #[error("{} is damaged: {why}", path.display())]
    Damaged { path: PathBuf, why: String },
    #[error("{} is too large: the limit is {} MiB", path.display(), limit / MIB)]
    TooLarge { path: PathBuf, limit: u64 },
    #[error(
        "{} is from a newer version of Blockcade (format {version}; this one reads {known}) and was left untouched",
        path.display()
    )]
    Newer { path: PathBuf, version: u32, known: u32 },
}

impl StoreError {
    /// For `map_err`.
    pub fn io(doing: &'static str, path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Io { doing, path: path.to_owned(), cause }
    }

    /// Whether the file's contents are at fault, so that setting it aside would help.
    pub fn is_damage(&self) -> bool {
        matches!(self, Self::Damaged { .. } | Self::TooLarge { .. })
    }
}

/// The contents of a file, which gets a `version` line above them.
pub trait Document: Serialize + DeserializeOwned {
    /// The format of this kind of file. Every earlier one must parse as it, or be migrated first.
    const VERSION: u32 = 1;
    /// The largest file that is read or written, in bytes.
    const LIMIT: u64 = 4 * MIB;

    fn to_toml(&self) -> Result<String, toml::ser::Error> {
        toml::to_string_pretty(self)
    }
}

impl Document for Record {
    const VERSION: u32 = 2;
    const LIMIT: u64 = 16 * MIB;
}

/// `None` when there is no such file.
pub fn read_bytes(path: &Path, limit: u64) -> Result<Option<Vec<u8>>, StoreError> {
    let file = match File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        opened => opened.map_err(StoreError::io("read", path))?,
    };
    let too_large = || StoreError::TooLarge { path: path.to_owned(), limit };
    let size = file.metadata().map_or(0, |metadata| metadata.len());
    if size > limit {
        return Err(too_large());
    }
    let mut bytes = Vec::with_capacity(size as usize + 1);
    file.take(limit + 1).read_to_end(&mut bytes).map_err(StoreError::io("read", path))?;
    if bytes.len() as u64 > limit { Err(too_large()) } else { Ok(Some(bytes)) }
}

/// A text file with plain newlines, or `None` when there is no such file.
pub fn read_text(path: &Path, limit: u64) -> Result<Option<String>, StoreError> {
    let Some(bytes) = read_bytes(path, limit)? else { return Ok(None) };
    let text::Decoded { text, bad_line } = text::decode(&bytes);
    let Some(line) = bad_line else { return Ok(Some(text)) };
    let why = format!("line {line}: {}", text::NOT_UTF8);
    Err(StoreError::Damaged { path: path.to_owned(), why })
}

/// `None` when there is no such file.
pub fn read<T: Document>(path: &Path) -> Result<Option<T>, StoreError> {
    read_text(path, T::LIMIT)?.map(|text| parse(path, &text)).transpose()
}

pub fn parse<T: Document>(path: &Path, text: &str) -> Result<T, StoreError> {
    #[derive(Deserialize)]
    struct Header {
        version: Option<u32>,
    }
    let damaged = |why: String| StoreError::Damaged { path: path.to_owned(), why };
    let unreadable = |error: toml::de::Error| damaged(explain(&error, text, 0));
    // Our own files open with the version, which saves parsing them twice. It is judged first
    // because a newer format need not parse as this one.
    let header = toml::from_str::<Header>(text.lines().next().unwrap_or_default());
    let version = match header {
        Ok(Header { version: Some(version) }) => Some(version),
        _ => toml::from_str::<Header>(text).map_err(unreadable)?.version,
    };
    match version {
        Some(version) if (1..=T::VERSION).contains(&version) => {
            toml::from_str(text).map_err(unreadable)
        }
        Some(version) if version > T::VERSION => {
            Err(StoreError::Newer { path: path.to_owned(), version, known: T::VERSION })
        }
        _ if text.trim().is_empty() => Err(damaged("it is empty".into())),
        _ => Err(damaged("it has no format version".into())),
    }
}

/// What is wrong and on which line, for a `text` that starts after `skipped` lines of its file.
pub fn explain(error: &toml::de::Error, text: &str, skipped: usize) -> String {
    let line = skipped + text::line_at(text, error.span().map_or(0, |span| span.start));
    let message: String = error.message().chars().filter(|c| !c.is_control()).take(160).collect();
    format!("line {line}: {message}")
}

pub fn render<T: Document>(path: &Path, document: &T) -> Result<String, StoreError> {
    let body =
        document.to_toml().map_err(io::Error::other).map_err(StoreError::io("write", path))?;
    let text = format!("version = {}\n{body}", T::VERSION);
    if text.len() as u64 > T::LIMIT {
        return Err(StoreError::TooLarge { path: path.to_owned(), limit: T::LIMIT });
    }
    Ok(text)
}

pub fn write<T: Document>(path: &Path, document: &T) -> Result<(), StoreError> {
    write_private(path, render(path, document)?.as_bytes())
}

/// Replaces `path` through a synced temporary file, so that a crash leaves the old or the new.
/// A new file is readable by its owner only; an old one keeps its permissions.
pub fn write_private(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    // A link stays a link, and a pipe or a device is written to and not replaced.
    let target = follow_links(path);
    let (folder, old) = (folder_of(&target), fs::metadata(path).ok());
    let replace = || {
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return fs::write(path, bytes);
        }
        fs::create_dir_all(folder)?;
        let mut temporary = tempfile::Builder::new().prefix(TEMPORARY).tempfile_in(folder)?;
        temporary.as_file_mut().write_all(bytes)?;
        if let Some(old) = &old {
            temporary.as_file().set_permissions(old.permissions())?;
        }
        temporary.as_file().sync_all()?;
        let temporary = temporary.into_temp_path();
        rename(&temporary, &target)?;
        sync_folder(folder);
        Ok(())
    };
    replace().map_err(StoreError::io("write", path))
}

/// Whole or not at all if the process is killed, but not if the power is cut. One writer at a time.
pub fn write_unsynced(path: &Path, text: &str) -> Result<(), StoreError> {
    let fresh = path.with_file_name(format!("{TEMPORARY}{}.tmp", name_of(path)));
    (fs::create_dir_all(folder_of(path)))
        .and_then(|()| fs::write(&fresh, text))
        .and_then(|()| rename(&fresh, path))
        .inspect_err(|_| drop(fs::remove_file(&fresh)))
        .map_err(StoreError::io("write", path))
}

/// Moves a file, making its new folder if need be.
pub fn relocate(from: &Path, to: &Path) -> Result<(), StoreError> {
    fs::create_dir_all(folder_of(to))
        .and_then(|()| rename(from, to))
        .map_err(StoreError::io("write", to))
}

/// On Windows a virus scanner or an indexer may hold either file for a moment.
fn rename(from: &Path, to: &Path) -> io::Result<()> {
    const SHARING_VIOLATION: i32 = 32;
    let is_held = |error: &io::Error| {
        cfg!(windows)
            && (error.kind() == io::ErrorKind::PermissionDenied
                || error.raw_os_error() == Some(SHARING_VIOLATION))
    };
    #[cfg(test)]
    super::tests::faults::strike(from)?;
    retry(is_held, || fs::rename(from, to))
}

/// Tries for about a second while the error is one that `passes`.
pub(super) fn retry(
    passes: impl Fn(&io::Error) -> bool,
    mut attempt: impl FnMut() -> io::Result<()>,
) -> io::Result<()> {
    for doubling in 0..9 {
        match attempt() {
            Err(error) if passes(&error) => thread::sleep(Duration::from_millis(2 << doubling)),
            ended => return ended,
        }
    }
    attempt()
}

/// Where a link leads, whether or not anything is there yet.
pub fn follow_links(path: &Path) -> PathBuf {
    let next = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), next).take(40).last().unwrap_or_default()
}

/// Removes the temporary files that killed writers left. A live writer's is never this old.
pub fn sweep(folder: &Path) {
    let is_old = |path: &PathBuf| {
        let age = fs::metadata(path).ok().and_then(|file| file.modified().ok()?.elapsed().ok());
        age.is_some_and(|age| age > LOCK_PATIENCE)
    };
    temporaries(folder).filter(is_old).for_each(|path| drop(fs::remove_file(path)));
}

/// For a folder in which nobody else can be writing.
pub fn sweep_all(folder: &Path) {
    temporaries(folder).for_each(|path| drop(fs::remove_file(path)));
}

fn temporaries(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .filter(|entry| entry.file_name().as_encoded_bytes().starts_with(TEMPORARY.as_bytes()))
        .map(|entry| entry.path())
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Makes a rename survive a power cut, where the platform can.
pub fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

/// Keeps a damaged file under a name that nothing else uses, and returns that name.
pub fn set_aside(path: &Path) -> Result<String, StoreError> {
    let mut number = 1;
    while path.with_added_extension(format!("damaged-{number}")).exists() {
        number += 1;
    }
    let kept = path.with_added_extension(format!("damaged-{number}"));
    fs::rename(path, &kept).map_err(StoreError::io("set aside", path))?;
    Ok(name_of(&kept))
}

pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Opens a file that exists only to be locked. The lock goes when the file is dropped.
pub fn open_lock(path: &Path) -> Result<File, StoreError> {
    fs::create_dir_all(folder_of(path))
        .and_then(|()| {
            File::options().create(true).truncate(false).read(true).write(true).open(path)
        })
        .map_err(StoreError::io("write", path))
}

/// Waits for the lock on the file at `path`.
pub fn lock(path: &Path) -> Result<File, StoreError> {
    let began = Instant::now();
    while began.elapsed() < LOCK_PATIENCE {
        if let Some(lock) = try_lock(path)? {
            return Ok(lock);
        }
        thread::sleep(Duration::from_millis(2));
    }
    Err(StoreError::io("lock", path)(io::Error::other("another copy of Blockcade is holding it")))
}

/// Like [`lock`], but `None` when someone else has it.
pub fn try_lock(path: &Path) -> Result<Option<File>, StoreError> {
    let lock = open_lock(path)?;
    Ok((!matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock))).then_some(lock))
}

/// The entries of `folder` in order of name; none when there is no such folder.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>, StoreError> {
    let listed =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = match listed {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        listed => listed.map_err(StoreError::io("list", folder))?,
    };
    paths.sort_unstable_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
    Ok(paths)
}

/// Whether it is one of the hidden files that file managers and sync tools leave.
fn is_hidden(path: &Path) -> bool {
    name_of(path).starts_with('.')
}

/// Reads a file that can be done without; a damaged one is kept under another name.
pub fn read_or_set_aside<T: Document>(
    path: &Path,
    notices: &mut Vec<String>,
) -> Result<Option<T>, StoreError> {
    unless_damaged(path, read(path), notices)
}

/// What was `read` from `path`, or nothing if the file is damaged and has been set aside.
pub fn unless_damaged<T>(
    path: &Path,
    read: Result<Option<T>, StoreError>,
    notices: &mut Vec<String>,
) -> Result<Option<T>, StoreError> {
    match read {
        Err(error) if error.is_damage() => {
            let kept = set_aside(path)?;
            notices.push(format!("{} was damaged. It is kept as {kept}.", name_of(path)));
            Ok(None)
        }
        read => read,
    }
}

pub fn is_toml(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "toml") && !is_hidden(path)
}

/// Words made safe as part of a file name.
pub fn slug(words: &str) -> String {
    let parts = words.split(|c: char| !c.is_ascii_alphanumeric()).filter(|part| !part.is_empty());
    parts.collect::<Vec<_>>().join("-").chars().take(80).collect()
}
