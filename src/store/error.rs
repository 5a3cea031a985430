//! What can go wrong with a file.

use std::{
    io,
    path::{Path, PathBuf},
};

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("cannot {doing} {}: {cause}", path.display())]
    Io { doing: &'static str, path: PathBuf, cause: io::Error },
    #[error("{} is damaged: {why}", path.display())]
    Damaged { path: PathBuf, why: String },
    #[error("{} is too large: the limit is {} MiB", path.display(), limit >> 20)]
    TooLarge { path: PathBuf, limit: u64 },
    #[error(
        "{} is from a newer version of Blockcade (format {version}; this one reads {known}) and was left untouched",
        path.display()
    )]
    Newer { path: PathBuf, version: u32, known: u32 },
    #[error(
        "Only a part of this saved game is here. Let the rest be copied, or delete {} to do without those moves.",
        path.display()
    )]
    Incomplete { path: PathBuf },
}

impl StoreError {
    /// Returns a function for `map_err`, which adds what was being done and to which file.
    pub fn io(doing: &'static str, path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Io { doing, path: path.to_owned(), cause }
    }

    pub fn damaged(path: &Path, why: impl Into<String>) -> Self {
        Self::Damaged { path: path.to_owned(), why: why.into() }
    }

    pub fn missing(path: &Path) -> Self {
        Self::io("read", path)(io::ErrorKind::NotFound.into())
    }

    pub fn path(&self) -> &Path {
        match self {
            Self::Io { path, .. }
            | Self::Damaged { path, .. }
            | Self::TooLarge { path, .. }
            | Self::Newer { path, .. }
            | Self::Incomplete { path } => path,
        }
    }

    /// Whether the file's contents are at fault, so that setting it aside would help.
    pub fn is_damage(&self) -> bool {
        matches!(self, Self::Damaged { .. } | Self::TooLarge { .. })
    }

    pub fn is_denied(&self) -> bool {
        matches!(self, Self::Io { cause, .. } if cause.kind() == io::ErrorKind::PermissionDenied)
    }

    /// The message for a fault in the data folder `root`, with the mend where there is one.
    pub fn with_mend(&self, root: &Path) -> String {
        let root = root.display();
        if self.is_denied() {
            format!("{self}. Make the data folder yours again: sudo chown -R $USER '{root}'")
        } else {
            self.to_string()
        }
    }
}
