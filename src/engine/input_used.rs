//! Whether a game of aim was played by mouse or by keys, which boards and cards say because the two
//! are not equally hard.

use serde::{Deserialize, Serialize};

use super::Record;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum InputUsed {
    Mouse,
    Keys,
    Both,
}

impl InputUsed {
    /// A game in which it matters begins the action for each hit with `click` or `key`. Any other
    /// game gives `None`.
    pub fn of(record: &Record) -> Option<Self> {
        let has = |verb| record.actions.iter().any(|line| line.split(' ').nth(1) == Some(verb));
        match (has("click"), has("key")) {
            (true, true) => Some(Self::Both),
            (true, false) => Some(Self::Mouse),
            (false, true) => Some(Self::Keys),
            (false, false) => None,
        }
    }

    pub fn in_words(self) -> &'static str {
        match self {
            Self::Mouse => "by mouse",
            Self::Keys => "by keys",
            Self::Both => "by mouse and keys",
        }
    }
}
