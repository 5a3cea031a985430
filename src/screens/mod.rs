//! The arcade's own screens.

mod about;
mod calendar;
mod colours;
mod game_tabs;
mod home;
mod leaders;
pub mod lesson;
mod lobby;
mod medals;
mod menu;
mod offer;
mod open;
mod pause;
mod play;
mod replay;
mod results;
mod room;
mod scores;
pub mod screen;
mod settings;
mod share;
mod stage;
mod today;
mod watch;

pub use lesson::Lesson;
pub use open::first;
