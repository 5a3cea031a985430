//! Paths on the command line.

use std::path::PathBuf;

use crate::store;

/// A leading `~` means the home folder, even where no shell has seen it.
pub fn path(text: &str) -> Result<PathBuf, &'static str> {
    if text.is_empty() { Err("the path is empty") } else { Ok(store::expand_home(text.as_ref())) }
}
