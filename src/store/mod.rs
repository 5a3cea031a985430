//! Everything that lasts: scores, history, saves and the config, in versioned TOML.
//! `docs/data.md` describes the files.

mod catch_up;
mod config;
mod file;
mod fingerprint;
mod folder;
mod history;
mod migrate;
mod paths;
mod saves;
mod scores;
mod slot;
mod summary;
#[cfg(test)]
mod tests;
mod text;
mod transfer;
mod upkeep;

pub use config::{Config, ConfigError, Section};
pub use file::{
    Document, StoreError, list, read, read_text, set_aside, try_lock, write, write_private,
};
pub use folder::{Store, check_scores, finished_game, glance};
pub use paths::{default_config_file, default_data_dir, expand_home};
pub use scores::ARCADE;
pub use slot::Slot;
pub use summary::Daily;
pub use transfer::Archive;
pub use upkeep::Judge;
