//! What Shape Clicker and Shape Pop share: targets that come and are hit or get away, the field
//! that they appear in, and the panel beside it.
//!
//! A game supplies a [`Script`] for each of its two sets of rules, a [`Variety`] for its Classic
//! options and a [`Presentation`] for its screens.

mod action;
mod aim;
mod arena;
pub mod art;
pub mod bots;
mod ghost;
mod home;
mod hud;
mod options;
mod panel;
mod picture;
mod presentation;
mod reactions;
mod report;
mod rules;
mod scenery;
mod script;
mod sparks;
mod sprite;
mod stage;
mod tally;
mod target;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod view;

pub use arena::{Arena, Event, TOP_COMBO};
pub use home::FieldHome;
pub use options::{Device, FieldOptions, INPUT, TIME, Variety};
pub use presentation::Presentation;
pub use report::{Report, seconds};
pub use rules::FieldRules;
pub use script::Script;
pub use sprite::Sprite;
pub use stage::Palette;
pub use tally::{Hit, Tally};
pub use target::{Axis, Design, FIELD, Motion, Shape, Target};
pub use view::FieldView;
