//! Shape Shift: watch a pattern of shapes, then repeat it.

mod action;
mod art;
pub mod bots;
mod feats;
mod home;
mod lessons;
mod options;
mod round;
mod rules;
#[cfg(test)]
mod tests;
mod twist;
mod view;
mod words;

use crate::game::{self, Arcade, Game, Opening};

pub static GAME: Game = Game {
    id: "shape-shift",
    title: "Shape Shift",
    tagline: "Watch a pattern of shapes, then repeat it",
    example: "--level hard",
    arcade: Some(Arcade { how_to_play: lessons::arcade }),
    color: |theme| theme.red,
    icon: art::icon,
    how_to_play: lessons::classic,
    opening: Opening::Home(|options, returning| Box::new(home::ShiftHome::new(options, returning))),
    mechanics: game::mechanics::<view::ShiftView>(),
    solver: None,
};
