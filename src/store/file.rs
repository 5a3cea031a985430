//! Reading and writing one file safely: limited in size, and replaced whole or not at all.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Read, Write},
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use tempfile::TempPath;

use super::{StoreError, text};

pub const MIB: u64 = 1 << 20;
/// The wait for a lock is limited, because a suspended copy of the game could hold it for ever.
const LOCK_TIMEOUT: Duration = Duration::from_secs(5);
pub const TEMPORARY: &str = ".writing-";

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
    let text::DecodedText { text, bad_line } = text::decode(&bytes);
    let Some(line) = bad_line else { return Ok(Some(text)) };
    Err(StoreError::damaged(path, format!("line {line}: {}", text::NOT_UTF8)))
}

/// The new contents of a file. They go to a temporary file until they are committed, so that a crash
/// leaves the old or the new. A new file is readable by its owner only, and an old one keeps its
/// permissions. A link stays a link, and a pipe or a device is written to directly.
pub struct Replacement {
    file: BufWriter<File>,
    temporary: Option<TempPath>,
    target: PathBuf,
}

impl Replacement {
    pub fn begin(path: &Path) -> io::Result<Self> {
        let target = follow_links(path);
        let old = fs::metadata(path).ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return Ok(Self { file: BufWriter::new(File::create(path)?), temporary: None, target });
        }
        let folder = folder_of(&target);
        fs::create_dir_all(folder)?;
        let (file, temporary) =
            tempfile::Builder::new().prefix(TEMPORARY).tempfile_in(folder)?.into_parts();
        if let Some(old) = old {
            // A share that has no permissions refuses, and the file then stays private.
            let _ = file.set_permissions(old.permissions());
        }
        Ok(Self { file: BufWriter::new(file), temporary: Some(temporary), target })
    }

    pub fn commit(self) -> io::Result<()> {
        let file = self.file.into_inner()?;
        let Some(temporary) = self.temporary else { return Ok(()) };
        sync(&file)?;
        drop(file);
        rename(&temporary, &self.target)?;
        // This makes the rename survive a power cut, where the platform can.
        let _ = File::open(folder_of(&self.target)).and_then(|folder| sync(&folder));
        Ok(())
    }
}

impl Write for Replacement {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

/// Replaces `path` as a [`Replacement`] does.
pub fn write_private(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    let replace = || {
        let mut new = Replacement::begin(path)?;
        new.write_all(bytes)?;
        new.commit()
    };
    replace().map_err(StoreError::io("write", path))
}

/// Sends a file to the disk, as far as its filesystem allows. On macOS the standard library asks for
/// `F_FULLFSYNC`, which an SMB share refuses although it takes a plain `fsync`.
#[cfg(unix)]
pub fn sync(file: &File) -> io::Result<()> {
    use rustix::io::Errno;
    let is_unsupported = |error: &io::Error| {
        let refusals = [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOTTY, Errno::INVAL, Errno::NOSYS];
        Errno::from_io_error(error).is_some_and(|code| refusals.contains(&code))
    };
    let synced = match file.sync_data() {
        Err(error) if is_unsupported(&error) => rustix::fs::fsync(file).map_err(io::Error::from),
        synced => synced,
    };
    synced.or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

#[cfg(not(unix))]
pub fn sync(file: &File) -> io::Result<()> {
    file.sync_data()
}

/// Replaces a file whole or not at all if the process is killed, but not if the power is cut. There
/// must be only one writer at a time.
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
    retry(is_held, || fs::rename(from, to))
}

/// Tries again for about a second, for as long as the error is of a kind that is brief.
pub(super) fn retry(
    is_brief: impl Fn(&io::Error) -> bool,
    mut attempt: impl FnMut() -> io::Result<()>,
) -> io::Result<()> {
    for doubling in 0..9 {
        match attempt() {
            Err(error) if is_brief(&error) => thread::sleep(Duration::from_millis(2 << doubling)),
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
        age.is_some_and(|age| age > LOCK_TIMEOUT)
    };
    temporaries(folder).filter(is_old).for_each(|path| drop(fs::remove_file(path)));
}

/// Removes every temporary file from a folder in which nobody else can be writing.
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

/// Keeps a damaged file under a name that nothing else uses, and returns that name.
pub fn set_aside(path: &Path) -> Result<String, StoreError> {
    let mut names =
        (1..u32::MAX).map(|number| path.with_added_extension(format!("damaged-{number}")));
    let kept = names.find(|name| !name.exists()).unwrap_or_default();
    fs::rename(path, &kept).map_err(StoreError::io("set aside", path))?;
    Ok(name_of(&kept))
}

pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Opens a file for reading and writing, making it and its folder if need be.
pub fn open_or_create(path: &Path) -> Result<File, StoreError> {
    fs::create_dir_all(folder_of(path))
        .and_then(|()| {
            File::options().create(true).truncate(false).read(true).write(true).open(path)
        })
        .map_err(StoreError::io("write", path))
}

/// Waits for the lock on the file at `path`. The lock goes when the file is dropped.
pub fn lock(path: &Path) -> Result<File, StoreError> {
    let began = Instant::now();
    while began.elapsed() < LOCK_TIMEOUT {
        if let Some(lock) = try_lock(path)? {
            return Ok(lock);
        }
        thread::sleep(Duration::from_millis(2));
    }
    Err(StoreError::io("lock", path)(io::Error::other("another copy of Blockcade is holding it")))
}

/// Like [`lock`], but `None` when someone else has it.
pub fn try_lock(path: &Path) -> Result<Option<File>, StoreError> {
    let lock = open_or_create(path)?;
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
pub fn is_hidden(path: &Path) -> bool {
    name_of(path).starts_with('.')
}

pub fn is_toml(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "toml") && !is_hidden(path)
}

/// Words made safe as part of a file name.
pub fn slug(words: &str) -> String {
    let parts = words.split(|c: char| !c.is_ascii_alphanumeric()).filter(|part| !part.is_empty());
    parts.collect::<Vec<_>>().join("-").chars().take(80).collect()
}
