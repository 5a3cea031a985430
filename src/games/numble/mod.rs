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

use crate::game::{Game, Mode, Opening};

pub static GAME: Game = Game {
    id: "numble",
    title: "Numble",
    tagline: "Find the secret number from counts alone, once a day",
    example: "--practice --digits 5",
    color: |theme| theme.green,
    icon: view::icon,
    modes: &[Mode::classic::<view::NumbleView>(view::how_to_play)],
    opening: Opening::Direct,
    solver: Some(solve::SOLVER),
};
