//! English, for the screens that are not yet handed a language.

pub use super::language::{
    Remaining, SHORTEST_WORD,
    english::{ACCEPTED, BLOCKED, COMMON},
};

pub fn remaining(letters: &str) -> Remaining {
    super::language::Language::english().remaining(letters)
}
