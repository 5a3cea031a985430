//! Jumble Word Quest: build words from a heap of letter blocks before time runs out.

mod action;
mod art;
mod blocks;
mod caption;
mod controls;
mod deal;
mod dictionary;
mod home;
mod layout;
mod level;
mod options;
mod review;
mod rules;
mod scenery;
mod solver;
#[cfg(test)]
mod tests;
mod tile;
mod view;
mod words;

use super::kit::{self, Game, Opening};

pub static GAME: Game = Game {
    id: "jumble",
    title: "Jumble Word Quest",
    tagline: "Build words from a heap of letter blocks before time runs out",
    example: "--level moderate",
    arcade: None,
    color: |theme| theme.blue,
    icon: art::icon,
    how_to_play: art::how_to_play,
    opening: Opening::Home(|options, _| Box::new(home::JumbleHome::new(options))),
    mechanics: kit::mechanics::<view::JumbleView>(),
    solver: Some(solver::SOLVER),
};
