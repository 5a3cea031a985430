//! Shape Clicker: click as many cubes as you can before the time is up.

mod art;
mod presentation;
mod rules;
#[cfg(test)]
mod tests;

use self::rules::Cubes;
use super::{
    field::{FieldHome, FieldView},
    kit::{self, Game, Opening},
};
use crate::engine::{Kind, OptionSpec};

const SIZES: &[&str] = &["small", "medium", "large", "alternating"];
const MOVES: &[&str] = &["none", "vertical", "horizontal"];

const SIZE: OptionSpec = OptionSpec::new("size", Kind::Choice(SIZES), "The size of the cubes");
const MOVE: OptionSpec =
    OptionSpec::new("move", Kind::Choice(MOVES), "The axis that the cube moves along").or("none");
const SPEED: OptionSpec =
    OptionSpec::new("speed", Kind::Range(0, 5), "How fast a moving cube goes").or("2");

pub static GAME: Game = Game {
    id: "shape-clicker",
    title: "Shape Clicker",
    tagline: "Click as many cubes as you can before the time is up",
    example: "--time 30 --size medium --move horizontal --speed 3",
    arcade: None,
    color: |theme| theme.orange,
    icon: art::icon,
    how_to_play: art::how_to_play,
    opening: Opening::Panel(FieldHome::<Cubes>::open),
    mechanics: kit::mechanics::<FieldView<Cubes>>(),
    solver: None,
};
