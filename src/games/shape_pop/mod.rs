//! Shape Pop: pop shapes before they vanish; the sooner, the more they pay.

mod art;
mod presentation;
mod rules;
#[cfg(test)]
mod tests;

use self::rules::Shapes;
use super::{
    field::{FieldHome, FieldView},
    kit::{self, Game, Opening},
};
use crate::engine::{Kind, OptionSpec};

const SCALE: OptionSpec =
    OptionSpec::new("scale", Kind::Range(1, 5), "The size of the shapes").or("3");
const SPEED: OptionSpec =
    OptionSpec::new("speed", Kind::Range(1, 5), "How soon they vanish, from 3 s to 0.7 s").or("2");

pub static GAME: Game = Game {
    id: "shape-pop",
    title: "Shape Pop",
    tagline: "Pop shapes before they vanish; the sooner, the more they pay",
    example: "--time 30 --scale 2 --speed 4",
    arcade: None,
    color: |theme| theme.purple,
    icon: art::icon,
    how_to_play: art::how_to_play,
    opening: Opening::Panel(FieldHome::<Shapes>::open),
    mechanics: kit::mechanics::<FieldView<Shapes>>(),
    solver: None,
};
