//! A host's folder as one gzipped tar file, taken while people play.
//!
//! Every file is replaced whole, and a game only ever moves from a save's log to its record, to
//! `incoming` and to `history`. They are copied in that order, so no game can slip between them.

use std::{
    cmp::Reverse,
    collections::HashSet,
    ffi::OsStr,
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use jiff::Timestamp;

use super::folder;
use crate::{engine::counted, store};

/// The one folder in a backup, which holds everything else.
const TOP: &str = "host";
/// What a host makes again by itself. Lock files must be among them, because Windows lets nobody
/// read a file that is locked.
const LEFT_OUT: [&str; 5] = ["guests", "control", "lock", "summary", "fingerprint"];

/// Visits each file that a backup holds, with the name that it has there.
fn walk(
    path: &Path,
    name: &Path,
    visit: &mut dyn FnMut(&Path, &Path) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    if !path.is_dir() {
        return visit(path, name);
    }
    let mut entries = store::list(path)?;
    // Backwards by name, saves come before incoming and that before history.
    entries.sort_by_key(|entry| (!has_extension(entry, "log"), Reverse(entry.clone())));
    for entry in entries {
        let own = entry.file_name().unwrap_or_default();
        let is_made_again =
            LEFT_OUT.map(OsStr::new).contains(&own) || has_extension(&entry, "lock");
        let is_hidden = own.as_encoded_bytes().starts_with(b".");
        // An operator's word lists may have any name.
        if !is_hidden && (!is_made_again || name.ends_with("words")) {
            walk(&entry, &name.join(own), visit)?;
        }
    }
    Ok(())
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own == extension)
}

fn count_players(root: &Path) -> anyhow::Result<usize> {
    Ok(store::list(&root.join("players"))?.len())
}

/// Returns the number of players' folders.
pub fn write(root: &Path, out: &mut dyn Write) -> anyhow::Result<usize> {
    let mut archive = tar::Builder::new(GzEncoder::new(out, Compression::fast()));
    walk(root, TOP.as_ref(), &mut |path, name| {
        let bytes = match fs::read(path) {
            // The game has moved on, to a folder that is still to be copied.
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(()),
            read => read.with_context(|| format!("cannot read {}", path.display()))?,
        };
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        header.set_mode(0o600);
        header.set_mtime(Timestamp::now().as_second() as u64);
        Ok(archive.append_data(&mut header, name, &*bytes)?)
    })?;
    archive.into_inner()?.finish()?;
    count_players(root)
}

/// The player and the id of the finished game that a file in a backup holds, if it holds one.
fn finished_game(name: &Path) -> Option<PathBuf> {
    let mut parts = name.strip_prefix(Path::new(TOP).join("players")).ok()?.iter();
    let player = parts.next()?;
    let is_finished =
        parts.next().is_some_and(|folder| folder == "history" || folder == "incoming");
    let id = parts.next_back()?.to_str()?.split('.').next()?;
    let is_id = id.get(..8).is_some_and(|date| date.bytes().all(|byte| byte.is_ascii_digit()));
    (is_finished && is_id).then(|| Path::new(player).join(id))
}

/// Fails with what would be lost if a new backup of `root` took the place of `file`.
pub fn check_replaceable(file: &Path, root: &Path) -> anyhow::Result<()> {
    let mut secrets = None;
    let mut games = HashSet::new();
    let mut read = || {
        for entry in tar::Archive::new(GzDecoder::new(File::open(file)?)).entries()? {
            let mut entry = entry?;
            let name = entry.path()?.into_owned();
            games.extend(finished_game(&name));
            if name == Path::new(TOP).join("host.toml") {
                entry.by_ref().take(4096).read_to_end(secrets.insert(Vec::new()))?;
            }
        }
        io::Result::Ok(())
    };
    let is_whole = read().is_ok();
    let secrets = secrets.filter(|_| is_whole).context("it is not a host's backup")?;
    ensure!(secrets == fs::read(root.join("host.toml"))?, "it is the backup of another host");
    walk(root, TOP.as_ref(), &mut |_, name| {
        if let Some(game) = finished_game(name) {
            games.remove(&game);
        }
        Ok(())
    })?;
    ensure!(games.is_empty(), "{} in it would be lost", counted(games.len(), "game", "games"));
    Ok(())
}

/// Unpacks beside `root` and checks all of it first, so that a damaged file changes nothing.
/// Returns the number of players' folders.
pub fn restore(from: &Path, root: &Path) -> anyhow::Result<usize> {
    folder::check_future_owner(root)?;
    ensure!(
        store::list(root)?.is_empty(),
        "{} already holds a host; restore into an empty folder",
        root.display()
    );
    let file = File::open(from).with_context(|| format!("cannot read {}", from.display()))?;
    let data = root.parent().unwrap_or(root);
    let cannot_write = || format!("cannot write to {}", data.display());
    fs::create_dir_all(data).with_context(cannot_write)?;
    let scratch =
        tempfile::TempDir::with_prefix_in(".restoring-", data).with_context(cannot_write)?;
    // What is unpacked must be as private as the folder that it becomes.
    folder::make_private(scratch.path())?;
    let unpack = || {
        let mut archive = tar::Archive::new(GzDecoder::new(file));
        archive.unpack(scratch.path())?;
        // The checksum comes after the last file.
        io::copy(&mut archive.into_inner(), &mut io::sink())
    };
    if let Err(error) = unpack() {
        let why = match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => cannot_write(),
            _ => format!("{} is damaged, or is not a host's backup", from.display()),
        };
        return Err(error).context(format!("nothing was restored: {why}"));
    }
    let unpacked = scratch.path().join(TOP);
    ensure!(
        ["host_key", "host.toml"].iter().all(|name| unpacked.join(name).is_file()),
        "nothing was restored: {} is not a host's backup",
        from.display()
    );
    folder::make_private(&unpacked)?;
    let _ = fs::remove_dir(root);
    fs::rename(unpacked, root).with_context(cannot_write)?;
    count_players(root)
}
