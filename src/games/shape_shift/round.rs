//! One round, while it is played and once it is completed.

use super::{shape::Shape, twist::Twists};
use crate::engine::Millis;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    /// Rounds are counted from 1.
    pub number: usize,
    pub pattern: Vec<Shape>,
    pub twists: Twists,
    /// The time within which an answer raises the combo, in a mode that times answers.
    pub fuse: Option<Millis>,
    pub rewatched: bool,
    /// Whether the round has cost a life.
    pub missed: bool,
}

impl Round {
    pub fn answer(&self) -> Vec<Shape> {
        self.twists.answer(&self.pattern)
    }
}

/// How an answer did against the fuse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerPace {
    Untimed,
    Quick,
    Slow,
}

/// How a completed round went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cleared {
    pub length: usize,
    pub twists: Twists,
    pub missed: bool,
    pub pace: AnswerPace,
    pub points: u32,
}
