//! Jumble Word Quest: build words from a heap of letter blocks before time runs out.

// The rules of a quest, which is Classic or Arcade.
mod action;
mod audit;
mod clock;
mod deal;
mod feats;
mod level;
mod options;
mod review;
mod rule_set;
mod rules;
mod stage;

// Playing a quest: on a screen, in plain text and by bots.
mod areas;
pub mod bots;
mod buttons;
mod caption;
mod controls;
mod extras;
mod heap_view;
mod lessons;
mod plain;
mod recap;
mod score_effect;
mod time_bar;
mod view;

// The home screen.
mod home;
mod level_cards;
mod list_chooser;
mod mode_panel;

// Blocks and the board, for any mode.
mod art;
mod blocks;
mod board;
mod board_move;
mod editor;
mod grid;
mod letter_line;
mod scenery;
mod tile;

// Words and their meanings, for any mode.
mod glossary;
mod language;
pub mod lists;
mod meanings;
mod solver;

#[cfg(test)]
mod tests;
pub mod tower;

pub use self::{
    language::{Language, ListError},
    level::HEAP_SIZES,
};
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
