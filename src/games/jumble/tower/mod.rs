//! The Tower: nine floors of targets, with charms that change which words are worth finding.
//!
//! `climb` is the game itself, and `rules` fits it to the arcade. A charm is one entry in `charms`.

mod action;
mod bag;
mod bots;
mod charms;
mod climb;
mod deal;
mod feats;
mod floors;
mod hand;
mod offer;
mod options;
mod payout;
mod plain;
mod rules;
mod search;
pub mod skill;
mod tally;
#[cfg(test)]
mod tests;
mod turn;
mod view;
mod wording;

pub use view::TowerPanel;

use crate::{
    engine::{GameOptions, Options},
    game::Mode,
};

pub const MODE: Mode = Mode {
    name: "Tower",
    flag: Some(options::TOWER.name),
    ..Mode::classic::<view::TowerView>(view::lesson)
};

/// The options that open this week's tower.
pub fn weekly() -> Options {
    options::TowerOptions::weekly().write()
}
