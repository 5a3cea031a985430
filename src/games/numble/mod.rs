//! Numble: find the secret number from counts alone.

mod action;
mod coach;
mod code;
mod feats;
mod options;
mod rules;
mod share;
mod solve;
#[cfg(test)]
mod tests;
mod view;
mod words;

use crate::game::{self, Game, Opening};

pub static GAME: Game = Game {
    id: "numble",
    title: "Numble",
    tagline: "Find the secret number from counts alone, once a day",
    example: "--practice --digits 5",
    arcade: None,
    color: |theme| theme.green,
    icon: view::icon,
    how_to_play: view::how_to_play,
    opening: Opening::Direct,
    mechanics: game::mechanics::<view::NumbleView>(),
    solver: Some(solve::SOLVER),
};
