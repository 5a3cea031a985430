//! The contracts between a game and the arcade around it.

mod definition;
pub mod flags;
mod lesson;
mod mode;
mod mode_picker;
mod play;
mod setup;
mod share;
pub mod skill;
#[cfg(test)]
pub mod testing;
mod view;
mod words;

pub use definition::{Game, Opening, Solver};
pub use lesson::Lesson;
pub use mode::Mode;
pub use mode_picker::ModePicker;
pub use play::{Play, Source};
pub use setup::Day;
pub use share::{Card, Grade, stars_text};
pub use view::{Context, ExtraPage, Feat, Headline, Home, PastGames, Request, Scene, Status, View};
pub use words::{NoMove, Words};
