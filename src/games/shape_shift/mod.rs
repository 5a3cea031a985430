//! Shape Shift: watch a pattern of shapes, then repeat it.

mod art;
mod home;
mod options;
mod rules;
#[cfg(test)]
mod tests;
mod view;

use super::kit::{self, Game, Opening};

const LEVELS: &[&str] = &["easy", "medium", "hard"];

pub static GAME: Game = Game {
    id: "shape-shift",
    title: "Shape Shift",
    tagline: "Watch a pattern of shapes, then repeat it",
    example: "--level hard",
    arcade: None,
    color: |theme| theme.red,
    icon: art::icon,
    how_to_play: art::how_to_play,
    opening: Opening::Home(|options, _| Box::new(home::ShiftHome::new(options))),
    mechanics: kit::mechanics::<view::ShiftView>(),
    solver: None,
};
