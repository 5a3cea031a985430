//! What letters are worth, and how words are ranked and shown.

pub use super::language::is_vowel;
use super::language::{Language, english};
use crate::engine::counted;

pub fn letter_points(letter: char) -> u32 {
    english::alphabet().points(letter)
}

pub fn worth(points: u32) -> String {
    counted(points as usize, "point", "points")
}

pub fn fold(typed: char) -> char {
    folded(&typed.to_string()).parse().unwrap_or(typed)
}

pub fn folded(text: &str) -> String {
    english::alphabet().fold(text)
}

/// A key to sort letters by. No blocklisted word has its letters in this order.
pub fn consonants_first(letter: char) -> (bool, char) {
    (is_vowel(letter), letter)
}

pub fn sorted(letters: &str) -> Vec<char> {
    let mut letters: Vec<char> = letters.chars().collect();
    letters.sort_unstable();
    letters
}

pub fn best_first<'a>(words: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    Language::english().best_first(words)
}

pub fn shown(word: &str) -> String {
    Language::english().shown(word)
}
