//! A game as lines of text, for plain play.

use crate::engine::{Millis, Rules};

type Reading<R> = Result<Vec<<R as Rules>::Action>, NoMove>;

/// Every line is written to be heard: short, most important first, and without art.
pub struct Words<R: Rules> {
    /// How to play, and what can be typed.
    pub help: fn(&R) -> Vec<String>,
    /// How the game stands at this game time, or how it ended.
    pub look: fn(&R, Millis) -> Vec<String>,
    /// The moves that a trimmed line in lower case stands for, or the answer to one that makes none.
    pub read: fn(&str, &R) -> Reading<R>,
    /// What to say of an event, given the rules just after it and its game time.
    pub tell: fn(&R::Event, &R, Millis) -> Vec<String>,
    /// Whether the rules are only showing something, which a reader need not wait for.
    pub is_showing: fn(&R) -> bool,
    /// False where text that stays on screen makes the game easier.
    pub ranked: bool,
}

/// What the player is told when a line or a key makes no move: why not, or what they asked to know.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct NoMove(String);

impl<S: Into<String>> From<S> for NoMove {
    fn from(words: S) -> Self {
        Self(words.into())
    }
}
