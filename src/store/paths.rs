//! Where files go by default.

use std::path::{Path, PathBuf};

use directories::{BaseDirs, ProjectDirs};

fn project() -> Option<ProjectDirs> {
    ProjectDirs::from("", "", "blockcade")
}

pub fn default_data_dir() -> Option<PathBuf> {
    Some(project()?.data_dir().to_owned())
}

pub fn default_config_file() -> Option<PathBuf> {
    Some(project()?.config_dir().join("config.toml"))
}

/// A leading `~` means the home folder, as it would in a shell.
pub fn expand_home(path: &Path) -> PathBuf {
    match (path.strip_prefix("~"), BaseDirs::new()) {
        (Ok(rest), Some(base)) => base.home_dir().join(rest),
        _ => path.to_owned(),
    }
}

/// Reads a path on the command line, where a shell may not have expanded its `~`.
pub fn parse_path(text: &str) -> Result<PathBuf, &'static str> {
    if text.is_empty() { Err("the path is empty") } else { Ok(expand_home(text.as_ref())) }
}
