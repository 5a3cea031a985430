//! What every game is made of. A game is a pure function of its [`Setup`] and a list of timed
//! actions; nothing in here knows a terminal, a wall clock, a file or a speaker.

mod name;
mod options;
mod random;
mod record;
mod rules;
mod run;
#[cfg(test)]
pub mod sample;
mod sound;
mod standings;
mod streak;
mod time;

pub use name::{NAME_LENGTH, clean_name};
pub use options::{Kind, OptionSpec, Options};
pub use random::{Random, Seed};
pub use record::{Finish, GameId, Record, Setup};
pub use rules::{Outcome, Progress, Rules, SeedOnly};
pub use run::{Run, RunError};
pub use sound::{Cue, Sound, Track};
pub use standings::{Board, Entry, Placing, Standings, TOP};
pub use streak::{Streak, WinningDates};
pub use time::{Millis, clock, countdown};
