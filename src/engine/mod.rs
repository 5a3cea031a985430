//! What every game is made of. A game is a pure function of its [`Setup`] and a list of timed
//! actions; nothing in here knows a terminal, a wall clock, a file or a speaker.

mod assets;
mod error;
mod input_used;
mod medal;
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
mod text;
mod time;

pub use assets::Assets;
pub use error::{Allowed, Impossible, OptionError};
pub use input_used::InputUsed;
pub use medal::{Count, Medal, Merit};
pub use name::{NAME_LENGTH, clean_name};
pub use options::{GameOptions, Kind, OptionSpec, Options, Recurrence, Scope};
pub use random::{Random, Seed};
pub use record::{CommonAction, Finish, GameId, Record, Setup, stable_hash};
pub use rules::{Outcome, Pause, Progress, Rules, SeedOnly, Start, stars_for};
pub use run::{Run, RunError};
pub use sound::{Cue, Music, Track};
pub use standings::{Board, Entry, Leaderboard, Placing, RACE_BOARD, Standings, TOP, shared_place};
pub use streak::{DAYS_AHEAD, Streak, WinningDates};
pub use text::{capitalized, counted, is_unprintable, printable};
pub use time::{Millis, clock, countdown, long_countdown};
