//! Blockcade, a terminal arcade. Its interface is its command line and its files, so this library
//! exports only [`run`]. `docs/architecture.md` is the guide to the rest.

mod app;
mod audio;
mod calendar;
mod cli;
mod engine;
mod game;
mod games;
mod multiplayer;
mod plain;
mod player;
mod screens;
mod session;
mod ssh;
mod store;
mod sync;
mod terminal;
mod ui;

pub use cli::run;
/// For `benches/skill.rs`.
#[doc(hidden)]
pub use games::skill_test;
