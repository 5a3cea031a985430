//! The player's moves, and how a record spells them.

use std::{fmt, str::FromStr};

use super::target::Target;
use crate::engine::Millis;

/// A target by its number, and how old it was in the picture that the player answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeenTarget {
    pub target: u32,
    pub age: Millis,
}

impl SeenTarget {
    /// `target` at the moment of its life that is nearest to the game time `at`.
    pub fn of(target: &Target, at: Millis) -> Self {
        let age = at.min(target.vanishes() - 1).saturating_sub(target.born);
        Self { target: target.number, age }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Click(SeenTarget),
    Key(SeenTarget),
    /// A click in the field that hit nothing.
    Miss,
    WrongKey,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Click(SeenTarget { target, age }) => write!(f, "click {target} {age}"),
            Self::Key(SeenTarget { target, age }) => write!(f, "key {target} {age}"),
            Self::Miss => f.write_str("miss"),
            Self::WrongKey => f.write_str("wrong-key"),
        }
    }
}

impl FromStr for Action {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let seen_target = |target: &str, age: &str| {
            let target = target.parse().map_err(drop)?;
            Ok(SeenTarget { target, age: age.parse().map_err(drop)? })
        };
        match text.splitn(3, ' ').collect::<Vec<_>>()[..] {
            ["click", target, age] => seen_target(target, age).map(Self::Click),
            ["key", target, age] => seen_target(target, age).map(Self::Key),
            ["miss"] => Ok(Self::Miss),
            ["wrong-key"] => Ok(Self::WrongKey),
            _ => Err(()),
        }
    }
}
