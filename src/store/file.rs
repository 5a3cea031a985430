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

/// The version of every format in this folder.
pub const VERSION: u32 = 1;
pub const MIB: u64 = 1 << 20;
/// A copy that is suspended could hold the lock for ever.
const LOCK_PATIENCE: Duration = Duration::from_secs(5);

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("cannot {doing} {}: {cause}", path.display())]
    Io { doing: &'static str, path: PathBuf, cause: io::Error },
    #[error("{} is damaged: {why}", path.display())]
    Damaged { path: PathBuf, why: String },
    #[error("{} is too large: the limit is {} MiB", path.display(), limit / MIB)]
    TooLarge { path: PathBuf, limit: u64 },
    #[error(
        "{} is from a newer version of Blockcade (format {version}; this one reads {VERSION}) and was left untouched",
        path.display()
    )]
    Newer { path: PathBuf, version: u32 },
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
    /// The largest file that is read, in bytes.
    const LIMIT: u64 = 4 * MIB;

    fn to_toml(&self) -> Result<String, toml::ser::Error> {
        toml::to_string_pretty(self)
    }
}

impl Document for Record {}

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

pub fn read_text(path: &Path, limit: u64) -> Result<Option<String>, StoreError> {
    let Some(bytes) = read_bytes(path, limit)? else { return Ok(None) };
    match text::decode(&bytes) {
        Some((text, encoding)) if encoding.is_unicode() => Ok(Some(text)),
        _ => Err(StoreError::Damaged { path: path.to_owned(), why: "it is not UTF-8 text".into() }),
    }
}

/// `None` when there is no such file.
pub fn read<T: Document>(path: &Path) -> Result<Option<T>, StoreError> {
    read_text(path, T::LIMIT)?.map(|text| parse(path, &text)).transpose()
}

pub fn parse<T: DeserializeOwned>(path: &Path, text: &str) -> Result<T, StoreError> {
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
        Some(VERSION) => toml::from_str(text).map_err(unreadable),
        Some(version) if version > VERSION => {
            Err(StoreError::Newer { path: path.to_owned(), version })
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
    Ok(format!("version = {VERSION}\n{body}"))
}

pub fn write<T: Document>(path: &Path, document: &T) -> Result<(), StoreError> {
    write_private(path, render(path, document)?.as_bytes())
}

/// Replaces `path` through a synced temporary file, so that a crash leaves the old or the new.
/// A new file is readable by its owner only; an old one keeps its permissions.
pub fn write_private(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    // A link stays a link, and a pipe or a device is written to and not replaced.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let (folder, old) = (folder_of(&target), fs::metadata(path).ok());
    let replace = || {
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return fs::write(path, bytes);
        }
        fs::create_dir_all(folder)?;
        let mut temporary = tempfile::Builder::new().prefix(".writing-").tempfile_in(folder)?;
        temporary.as_file_mut().write_all(bytes)?;
        if let Some(old) = &old {
            temporary.as_file().set_permissions(old.permissions())?;
        }
        temporary.as_file().sync_all()?;
        temporary.persist(&target)?;
        sync_folder(folder);
        Ok(())
    };
    replace().map_err(StoreError::io("write", path))
}

/// Whole or not at all if the process is killed, but not if the power is cut. One writer at a time.
pub fn write_unsynced(path: &Path, text: &str) -> Result<(), StoreError> {
    let fresh = path.with_extension("new");
    (fs::create_dir_all(folder_of(path)))
        .and_then(|()| fs::write(&fresh, text))
        .and_then(|()| fs::rename(&fresh, path))
        .map_err(StoreError::io("write", path))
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
        .and_then(|()| File::options().create(true).truncate(false).write(true).open(path))
        .map_err(StoreError::io("write", path))
}

/// Waits for the lock on a data folder.
pub fn lock(folder: &Path) -> Result<File, StoreError> {
    let began = Instant::now();
    while began.elapsed() < LOCK_PATIENCE {
        if let Some(lock) = try_lock(folder)? {
            return Ok(lock);
        }
        thread::sleep(Duration::from_millis(2));
    }
    Err(StoreError::io("lock", folder)(io::Error::other("another copy of Blockcade is holding it")))
}

/// Like [`lock`], but `None` when someone else has it.
pub fn try_lock(folder: &Path) -> Result<Option<File>, StoreError> {
    let lock = open_lock(&folder.join("lock"))?;
    Ok((!matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock))).then_some(lock))
}

/// The entries of `folder` in order of name; none when it cannot be listed.
pub fn list(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> =
        fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

pub fn is_toml(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "toml")
}

/// Words made safe as part of a file name.
pub fn slug(words: &str) -> String {
    let parts = words.split(|c: char| !c.is_ascii_alphanumeric()).filter(|part| !part.is_empty());
    parts.collect::<Vec<_>>().join("-").chars().take(80).collect()
}
