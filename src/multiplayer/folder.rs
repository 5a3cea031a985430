//! A host's folder belongs to one account. Its saves hold the day's secrets, so no other may read
//! it, and files that another wrote there, root included, could not be opened by the host.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

#[derive(Debug, thiserror::Error)]
pub enum FolderError {
    #[error("{} belongs to another account (uid {owner}); run this as that account", path.display())]
    OtherOwner { path: PathBuf, owner: u32 },
    #[error("cannot make {} a folder that only this account can open: {cause}", path.display())]
    NotPrivate { path: PathBuf, cause: io::Error },
}

/// Makes the folder if need be, and closes it to every other account.
pub fn make_private(root: &Path) -> Result<(), FolderError> {
    check_owner(root)?;
    let made = fs::create_dir_all(root).and_then(|()| close_to_others(root));
    made.map_err(|cause| FolderError::NotPrivate { path: root.into(), cause })
}

/// A folder that does not exist is nobody's.
pub fn check_owner(folder: &Path) -> Result<(), FolderError> {
    match other_owner(folder) {
        Some(owner) => Err(FolderError::OtherOwner { path: folder.into(), owner }),
        None => Ok(()),
    }
}

/// Refuses to make `root` for someone else. Only root can write where it has not been invited, so
/// any other account may use a folder that it is able to write to.
pub fn check_future_owner(root: &Path) -> Result<(), FolderError> {
    check_owner(root)?;
    let absolute = std::path::absolute(root).unwrap_or_else(|_| root.into());
    match absolute.ancestors().find(|folder| folder.exists()) {
        Some(nearest) if is_superuser() => check_owner(nearest),
        _ => Ok(()),
    }
}

#[cfg(unix)]
fn other_owner(folder: &Path) -> Option<u32> {
    let owner = std::os::unix::fs::MetadataExt::uid(&folder.metadata().ok()?);
    (owner != rustix::process::geteuid().as_raw()).then_some(owner)
}

#[cfg(unix)]
fn is_superuser() -> bool {
    rustix::process::geteuid().is_root()
}

#[cfg(unix)]
fn close_to_others(folder: &Path) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;
    let mode = folder.metadata()?.permissions().mode();
    let private = mode & !0o077;
    if mode == private {
        return Ok(());
    }
    fs::set_permissions(folder, fs::Permissions::from_mode(private))
}

#[cfg(not(unix))]
fn other_owner(_: &Path) -> Option<u32> {
    None
}

#[cfg(not(unix))]
fn is_superuser() -> bool {
    false
}

/// On Windows the folder inherits its access from the user's profile, which is theirs alone.
#[cfg(not(unix))]
#[expect(clippy::unnecessary_wraps, reason = "it can fail on Unix")]
fn close_to_others(_: &Path) -> io::Result<()> {
    Ok(())
}
