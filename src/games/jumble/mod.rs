//! Jumble Word Quest: build words from a heap of letter blocks before time runs out.

mod action;
mod areas;
mod art;
mod audit;
mod blocks;
mod board;
pub mod bots;
mod buttons;
mod caption;
mod clock;
mod controls;
mod deal;
mod extras;
mod feats;
mod flourish;
mod glossary;
mod grid;
mod heap;
mod home;
mod language;
mod lessons;
mod level;
mod level_cards;
mod list_chooser;
pub mod lists;
mod meanings;
mod mode_panel;
mod options;
mod plain;
mod recap;
mod review;
mod rule_set;
mod rules;
mod scenery;
mod solver;
mod stage;
mod strays;
#[cfg(test)]
mod tests;
mod tile;
mod time_bar;
pub mod tower;
mod view;

pub use self::language::{Language, ListError};
use crate::game::{Game, Mode, Opening};

pub static GAME: Game = Game {
    id: "jumble",
    title: "Jumble Word Quest",
    tagline: "Build words from a heap of letter blocks before time runs out",
    example: "--level moderate",
    color: |theme| theme.blue,
    icon: art::icon,
    modes: &[
        Mode::classic::<view::JumbleView>(lessons::classic),
        Mode::arcade::<view::JumbleView>(lessons::arcade),
        tower::MODE,
    ],
    opening: Opening::Home(|options, _| Box::new(home::JumbleHome::new(options))),
    solver: Some(solver::SOLVER),
};
