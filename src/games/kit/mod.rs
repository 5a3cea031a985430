//! The contracts between a game and the arcade around it.

mod game;
mod lesson;
mod play;
#[cfg(test)]
pub mod testing;
mod view;

pub use game::{Day, Game, Opening, Plan, SEED, Solver};
pub use lesson::lesson;
pub use play::{Play, Source, open};
pub use view::{Cx, Home, Request, Scene, Status, Summary, View};
