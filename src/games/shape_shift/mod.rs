//! Shape Shift: watch a pattern of shapes, then repeat it.

mod action;
mod art;
pub mod bots;
mod feats;
mod home;
mod lessons;
mod options;
mod round;
mod rule_set;
mod rules;
mod shape;
#[cfg(test)]
mod tests;
mod twist;
mod view;
mod words;

use self::{home::ShiftHome, view::ShiftView};
use crate::game::{Game, Mode, Opening};

pub static GAME: Game = Game {
    id: "shape-shift",
    title: "Shape Shift",
    tagline: "Watch a pattern of shapes, then repeat it",
    example: "--level hard",
    color: |theme| theme.red,
    icon: art::icon,
    modes: &[
        Mode::classic::<ShiftView>(lessons::classic),
        Mode::arcade::<ShiftView>(lessons::arcade),
    ],
    opening: Opening::Home(|options, returning| Box::new(ShiftHome::new(options, returning))),
    solver: None,
};
