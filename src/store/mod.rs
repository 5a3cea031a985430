//! Everything that lasts: scores, history, saves and the config, in versioned TOML.
//! `docs/data.md` describes the files.

mod catch_up;
mod config;
mod document;
mod error;
mod file;
mod fingerprint;
mod folder;
mod glance;
mod history;
mod migrate;
mod paths;
mod puzzle;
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
pub use document::{Document, read, render, write};
pub use error::StoreError;
pub use file::{Replacement, list, read_text, set_aside, try_lock, write_private};
pub use folder::Store;
pub use glance::{check_folder, finished_game, glance, scoreboard_name};
pub use paths::{default_config_file, default_data_dir, expand_home, parse_path};
pub use puzzle::PlayedPuzzle;
pub use scores::{ARCADE_STREAK, RANKED_STREAK};
pub use slot::Slot;
pub use transfer::{Archive, Export};
pub use upkeep::Judge;
