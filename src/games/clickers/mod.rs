//! What Shape Clicker and Shape Pop share: targets that appear and are hit or get away, the field
//! that they appear in, and the panel beside it.
//!
//! A mode of either game is one type, with a [`ModeRules`] for its rules and a [`Presentation`] for
//! its screens.

mod action;
mod aim;
mod arena;
pub mod art;
pub mod bots;
mod colors;
mod feedback;
mod field;
mod ghost;
mod home;
mod hud;
mod layout;
mod mode_rules;
mod options;
mod panel;
mod presentation;
mod projection;
mod report;
mod rules;
mod scenery;
mod share;
mod sparks;
mod sprite;
mod tally;
mod target;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod view;

pub use arena::{Arena, Event, TOP_COMBO};
pub use colors::TargetColors;
pub use home::{FieldHome, ModePage};
pub use mode_rules::ModeRules;
pub use options::{ArcadeOptions, ClassicOptions, INPUT, InputDevice, TIME, TargetOptions};
pub use panel::{PanelControls, time_dropdown};
pub use presentation::{FieldStyle, Presentation};
pub use report::GameReport;
pub use rules::FieldRules;
pub use sprite::Sprite;
pub use tally::{Hit, HitTally};
pub use target::{Axis, Design, FIELD, Motion, Shape, Target};
pub use view::FieldView;
