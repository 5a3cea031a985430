//! What letters are worth, and how words are ranked and shown.

use std::cmp::Reverse;

use unicode_normalization::UnicodeNormalization;

use super::dictionary::BLOCKED;
use crate::engine::counted;

pub fn letter_points(letter: char) -> u32 {
    match letter {
        'd' | 'g' => 2,
        'b' | 'c' | 'm' | 'p' => 3,
        'f' | 'h' | 'v' | 'w' | 'y' => 4,
        'k' => 5,
        'j' | 'x' => 8,
        'q' | 'z' => 10,
        _ => 1,
    }
}

pub fn points(word: &str) -> u32 {
    word.chars().map(letter_points).sum()
}

pub fn worth(points: u32) -> String {
    counted(points as usize, "point", "points")
}

/// A Latin letter in lower case and without its accent or width. Anything else is left as it is.
pub fn fold(typed: char) -> char {
    let mut letters = typed.nfkd().filter(|part| part.is_alphabetic());
    match (letters.next(), letters.next()) {
        (Some(plain), None) if plain.is_ascii() => plain.to_ascii_lowercase(),
        _ => typed,
    }
}

/// [`fold`] for text, in which an accent may be a character of its own.
pub fn folded(text: &str) -> String {
    text.nfc().map(fold).collect()
}

pub fn is_vowel(letter: char) -> bool {
    "aeiou".contains(letter)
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

/// By points, then by length, then by the alphabet.
pub fn best_first<'a>(words: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut words: Vec<&str> = words.collect();
    words.sort_by_cached_key(|&word| (Reverse(points(word)), Reverse(word.len()), word));
    words
}

/// A word as the game prints it: in capitals, or as stars when it is on the blocklist.
pub fn shown(word: &str) -> String {
    if BLOCKED.contains(word) { "*".repeat(word.len()) } else { word.to_ascii_uppercase() }
}
