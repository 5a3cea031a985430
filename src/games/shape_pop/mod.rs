//! Shape Pop: pop shapes before they vanish; the sooner, the more they pay.

mod arcade;
mod art;
pub mod bots;
mod classic;
mod medals;
mod points;
mod presentation;
#[cfg(test)]
mod tests;
mod volley;

use self::{arcade::Waves, classic::Shapes};
use super::clickers::{FieldHome, FieldView, ModePage};
use crate::game::{Game, Mode, Opening};

pub static GAME: Game = Game {
    id: "shape-pop",
    title: "Shape Pop",
    tagline: "Pop shapes before they vanish; the sooner, the more they pay",
    example: "--time 30 --scale 2 --speed 4",
    color: |theme| theme.purple,
    icon: art::icon,
    modes: &[
        Mode::classic::<FieldView<Shapes>>(art::classic_lesson),
        Mode::arcade::<FieldView<Waves>>(art::arcade_lesson),
    ],
    opening: Opening::Panel(|options, _| {
        FieldHome::open(&GAME, options, &[ModePage::of::<Shapes>, ModePage::of::<Waves>])
    }),
    solver: None,
};
