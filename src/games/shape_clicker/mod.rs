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
use crate::{
    engine::Options,
    game::{Game, Home, Mode, Opening},
};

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
    opening: Opening::Panel(|options, _| home(options)),
    solver: None,
};

fn home(options: &Options) -> Box<dyn Home> {
    FieldHome::open(
        &GAME,
        options,
        vec![ModePage::of::<Cubes>(options), ModePage::of::<Rush>(options)],
    )
}
