//! The games. This is the only list of them; `kit` is what they are built with.

mod field;
mod jumble;
mod kit;
mod numble;
mod shape_clicker;
mod shape_pop;
mod shape_shift;

#[cfg(test)]
pub use kit::testing;
pub use kit::{Cx, Day, Game, Home, Opening, Play, Request, SEED, Scene, Source, Status};

pub static ALL: &[&Game] = &[
    // In menu order.
    &jumble::GAME,
    &numble::GAME,
    &shape_shift::GAME,
    &shape_clicker::GAME,
    &shape_pop::GAME,
];

pub fn find(id: &str) -> Option<&'static Game> {
    ALL.iter().copied().find(|game| game.id == id)
}
