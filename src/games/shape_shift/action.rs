//! What a player can do, and what comes of it.

use std::str::FromStr;

use super::{
    round::Cleared,
    shape::{Places, Shape},
    twist::Twists,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Action {
    #[strum(to_string = "press {0}")]
    Press(Shape),
    /// Plays the pattern from its start without costing a life, once in a round.
    Rewatch,
}

impl FromStr for Action {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let mut all = Shape::ALL.into_iter().map(Self::Press).chain([Self::Rewatch]);
        all.find(|action| action.to_string() == text).ok_or(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Announced(Twists),
    Lit(Shape),
    /// The shapes set off for these places.
    Moved(Places),
    YourTurn,
    Right(Shape),
    /// What was pressed, and how many right presses came before it.
    Wrong(Shape, usize),
    FuseOut,
    Combo {
        from: u8,
        to: u8,
    },
    RoundComplete(Cleared),
    Rewatching,
}
