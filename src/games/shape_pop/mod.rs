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

use self::classic::Shapes;
use super::clickers::{FieldHome, FieldView};
use crate::game::{Game, Mode, Opening};

pub static GAME: Game = Game {
    id: "shape-pop",
    title: "Shape Pop",
    tagline: "Pop shapes before they vanish; the sooner, the more they pay",
    example: "--time 30 --scale 2 --speed 4",
    color: |theme| theme.purple,
    icon: art::icon,
    modes: &[
        Mode::classic::<FieldView<Shapes>>(art::how_to_play),
        Mode::arcade::<FieldView<Shapes>>(art::how_to_play_arcade),
    ],
    opening: Opening::Panel(FieldHome::<Shapes>::open),
    solver: None,
};
