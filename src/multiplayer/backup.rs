//! A host's folder as one gzipped tar file, taken while people play.
//!
//! Every file is replaced whole, and a game only ever moves from a save's log to its record, to
//! `incoming` and to `history`. They are copied in that order, so no game can slip between them.

use std::{
    cmp::Reverse,
    fs::{self, File},
    io,
    path::Path,
};

use anyhow::{Context, ensure};
use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use jiff::Timestamp;

use super::folder;
use crate::store;

/// What a host makes again by itself.
const LEFT_OUT: [&str; 6] = ["guests", "control", "lock", "profile.lock", "summary", "fingerprint"];

fn append(
    archive: &mut tar::Builder<impl io::Write>,
    path: &Path,
    name: &Path,
) -> anyhow::Result<()> {
    if path.is_dir() {
        let mut inside = store::list(path)?;
        // Saves come before incoming and that before history, and a log before its record.
        inside.sort_by_key(|path| {
            (path.extension().is_none_or(|kind| kind != "log"), Reverse(path.clone()))
        });
        for path in inside {
            let own = path.file_name().unwrap_or_default().to_string_lossy();
            if !own.starts_with('.') && !LEFT_OUT.contains(&&*own) {
                append(archive, &path, &name.join(&*own))?;
            }
        }
        return Ok(());
    }
    let bytes = match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(()),
        read => read.with_context(|| format!("cannot read {}", path.display()))?,
    };
    let mut header = tar::Header::new_gnu();
    header.set_size(bytes.len() as u64);
    header.set_mode(0o600);
    header.set_mtime(Timestamp::now().as_second() as u64);
    Ok(archive.append_data(&mut header, name, &*bytes)?)
}

/// Returns the number of players' folders.
pub fn write(root: &Path, to: &Path) -> anyhow::Result<usize> {
    let beside =
        to.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let cannot = || format!("cannot write {}", to.display());
    let temporary =
        tempfile::Builder::new().prefix(".backup-").tempfile_in(beside).with_context(cannot)?;
    let mut archive = tar::Builder::new(GzEncoder::new(temporary, Compression::fast()));
    append(&mut archive, root, Path::new("host"))?;
    let temporary = archive.into_inner().and_then(GzEncoder::finish).with_context(cannot)?;
    temporary.as_file().sync_all().with_context(cannot)?;
    temporary.persist(to).with_context(cannot)?;
    Ok(store::list(&root.join("players"))?.len())
}

/// Unpacks beside `root` and checks all of it first, so that a damaged file changes nothing.
pub fn restore(from: &Path, root: &Path) -> anyhow::Result<usize> {
    folder::check_future_owner(root)?;
    ensure!(
        store::list(root)?.is_empty(),
        "{} already holds a host; restore into an empty folder",
        root.display()
    );
    let file = File::open(from).with_context(|| format!("cannot read {}", from.display()))?;
    let data = root.parent().unwrap_or(root);
    let scratch = fs::create_dir_all(data)
        .and_then(|()| tempfile::Builder::new().prefix(".restoring-").tempdir_in(data));
    let scratch = scratch.with_context(|| format!("cannot write to {}", data.display()))?;
    let unpack = || {
        let mut archive = tar::Archive::new(GzDecoder::new(file));
        archive.unpack(scratch.path())?;
        // The checksum comes after the last file.
        io::copy(&mut archive.into_inner(), &mut io::sink())
    };
    unpack().with_context(|| {
        format!("nothing was restored: {} is damaged, or is not a host's backup", from.display())
    })?;
    let unpacked = scratch.path().join("host");
    ensure!(
        ["host_key", "host.toml"].iter().all(|name| unpacked.join(name).is_file()),
        "nothing was restored: {} is not a host's backup",
        from.display()
    );
    folder::make_private(&unpacked)?;
    let _ = fs::remove_dir(root);
    fs::rename(unpacked, root).with_context(|| format!("cannot write {}", root.display()))?;
    Ok(store::list(&root.join("players"))?.len())
}
