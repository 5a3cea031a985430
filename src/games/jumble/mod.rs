//! Jumble Word Quest: build words from a heap of letter blocks before time runs out.

mod action;
mod areas;
mod art;
mod audit;
mod blocks;
mod board;
pub mod bots;
mod caption;
mod clock;
mod controls;
mod deal;
mod dictionary;
mod extras;
mod feats;
mod flourish;
mod glossary;
mod home;
mod language;
mod level;
mod lists;
mod meanings;
mod options;
mod plain;
mod recap;
mod review;
mod rules;
mod scenery;
mod scoring;
mod solver;
mod stage;
#[cfg(test)]
mod tests;
mod tile;
mod view;
mod words;

use crate::game::{Game, Mode, Opening};

pub static GAME: Game = Game {
    id: "jumble",
    title: "Jumble Word Quest",
    tagline: "Build words from a heap of letter blocks before time runs out",
    example: "--level moderate",
    color: |theme| theme.blue,
    icon: art::icon,
    modes: &[
        Mode::classic::<view::JumbleView>(art::how_to_play),
        Mode::arcade::<view::JumbleView>(art::arcade_extras),
    ],
    opening: Opening::Home(|options, _| Box::new(home::JumbleHome::new(options))),
    solver: Some(solver::SOLVER),
};
