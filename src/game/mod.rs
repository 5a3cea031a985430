//! The contracts between a game and the arcade around it.

pub mod flags;
mod game;
mod lesson;
mod play;
mod share;
pub mod skill;
#[cfg(test)]
pub mod testing;
mod view;
mod words;

pub use game::{Arcade, Day, Game, Opening, Solver, mechanics};
pub use lesson::lesson;
pub use play::{Play, Source};
pub use share::{Card, Grade, stars_text};
pub use view::{Context, Feat, History, Home, Request, Scene, Status, Summary, View};
pub use words::Words;
