//! Shape Clicker: click as many cubes as you can before the time is up.

mod arcade;
mod art;
pub mod bots;
mod classic;
mod medals;
mod presentation;
#[cfg(test)]
mod tests;

use self::{arcade::Rush, classic::Cubes};
use super::clickers::{FieldHome, FieldView, ModePage};
use crate::game::{Game, Mode, Opening};

pub static GAME: Game = Game {
    id: "shape-clicker",
    title: "Shape Clicker",
    tagline: "Click as many cubes as you can before the time is up",
    example: "--time 30 --size medium --move horizontal --speed 3",
    color: |theme| theme.orange,
    icon: art::icon,
    modes: &[
        Mode::classic::<FieldView<Cubes>>(art::classic_lesson),
        Mode::arcade::<FieldView<Rush>>(art::arcade_lesson),
    ],
    opening: Opening::Panel(|options, _| {
        FieldHome::open(&GAME, options, &[ModePage::of::<Cubes>, ModePage::of::<Rush>])
    }),
    solver: None,
};
