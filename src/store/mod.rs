//! Everything that lasts: scores, history, saves and the config, in versioned TOML.
//! `docs/data.md` describes the files.

mod config;
mod file;
mod folder;
mod history;
mod paths;
mod saves;
mod scores;
#[cfg(test)]
mod tests;
mod text;
mod transfer;

pub use config::{Config, ConfigError, Section};
pub use file::{
    Document, StoreError, lock, read, read_text, set_aside, try_lock, write, write_private,
};
pub use folder::{Store, check_scores};
pub use paths::{default_config_file, default_data_dir, expand_home};
pub use saves::Slot;
pub use transfer::Archive;
