//! The letters that have blocks, what each is worth, and how other text becomes those letters.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::without_accent;

pub const MOST_POINTS: u32 = 10;

/// The scripts whose letters take one cell each and read from left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Script {
    Latin,
    Greek,
    Cyrillic,
}

impl Script {
    pub fn of(letter: char) -> Option<Self> {
        match letter {
            '×' | '÷' | '\u{387}' | '\u{482}'..='\u{489}' => None,
            'A'..='Z' | 'a'..='z' | 'À'..='\u{2af}' | '\u{1e00}'..='\u{1eff}' => Some(Self::Latin),
            '\u{386}'..='\u{3ce}' | '\u{1f00}'..='\u{1ffc}' => Some(Self::Greek),
            '\u{400}'..='\u{52f}' => Some(Self::Cyrillic),
            _ => None,
        }
    }
}

/// A record spells it as each letter with its points, such as `a1 b3 c3`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Alphabet(BTreeMap<char, u32>);

impl Alphabet {
    pub fn letters(&self) -> impl Iterator<Item = char> {
        self.0.keys().copied()
    }

    /// The first and last letters of its script, in capitals.
    pub fn range(&self) -> [char; 2] {
        match self.script() {
            Some(Script::Greek) => ['Α', 'Ω'],
            Some(Script::Cyrillic) => ['А', 'Я'],
            _ => ['A', 'Z'],
        }
    }

    fn script(&self) -> Option<Script> {
        self.letters().next().and_then(Script::of)
    }

    pub fn has(&self, letter: char) -> bool {
        self.0.contains_key(&letter)
    }

    /// Whether every character of `word` has a block.
    pub fn spells(&self, word: &str) -> bool {
        word.chars().all(|letter| self.has(letter))
    }

    /// Whether `letter` is of this alphabet's script, though it may have no block.
    pub fn is_of_its_script(&self, letter: char) -> bool {
        Script::of(letter) == self.script()
    }

    pub fn points(&self, letter: char) -> u32 {
        self.0.get(&letter).copied().unwrap_or(0)
    }

    pub fn word_points(&self, word: &str) -> u32 {
        word.chars().map(|letter| self.points(letter)).sum()
    }

    /// `text` in lower case, and without the accents that have no block of their own. Whatever is
    /// no letter stays as it is.
    pub fn fold(&self, text: &str) -> String {
        fold(text, |letter| self.has(letter))
    }
}

/// [`Alphabet::fold`] for an alphabet that is known only by which letters `has_block`.
pub fn fold(text: &str, has_block: impl Fn(char) -> bool) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let mut folded = String::with_capacity(text.len());
    for letter in text.nfkc().flat_map(char::to_lowercase) {
        match letter {
            _ if has_block(letter) => folded.push(letter),
            _ if is_combining_mark(letter) => {}
            'ß' => folded.push_str("ss"),
            'æ' => folded.push_str("ae"),
            'œ' => folded.push_str("oe"),
            'ς' => folded.push('σ'),
            _ => folded.push(without_accent(letter)),
        }
    }
    folded
}

impl FromIterator<(char, u32)> for Alphabet {
    fn from_iter<I: IntoIterator<Item = (char, u32)>>(points: I) -> Self {
        Self(points.into_iter().collect())
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{0:?} is not a letter with its points")]
pub struct AlphabetError(String);

impl TryFrom<String> for Alphabet {
    type Error = AlphabetError;

    fn try_from(text: String) -> Result<Self, AlphabetError> {
        let read = |entry: &str| {
            let mut characters = entry.chars();
            let letter = characters.next().filter(|&letter| Script::of(letter).is_some())?;
            let points = characters.as_str().parse().ok()?;
            (1..=MOST_POINTS).contains(&points).then_some((letter, points))
        };
        text.split(' ').map(|entry| read(entry).ok_or(AlphabetError(entry.into()))).collect()
    }
}

impl From<Alphabet> for String {
    fn from(alphabet: Alphabet) -> Self {
        let entries = alphabet.0.iter().map(|(letter, points)| format!("{letter}{points}"));
        entries.collect::<Vec<_>>().join(" ")
    }
}
