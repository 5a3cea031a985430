//! A language as the game needs it: an alphabet with points, and the words made of it.
//!
//! A letter is a `char` in lower case, and a word is a string of them. This folder uses nothing
//! else in the crate, so that the benchmark can include it.

mod alphabet;
pub mod english;
mod entries;
mod familiar;
mod letters;
mod own;
mod spelling;
mod word_list;

use std::{cmp::Reverse, collections::BTreeMap, sync::Arc};

pub use self::{
    alphabet::Alphabet,
    letters::{LetterCounts, alphabetical, capital, is_vowel, length, without_accent},
    own::ListError,
    word_list::{WordList, add_up},
};

pub const SHORTEST_WORD: usize = 3;
pub const LONGEST_DEALT_WORD: usize = 8;

/// What some letters can still make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Remaining {
    Common,
    Rare,
    #[strum(serialize = "none")]
    Nothing,
}

/// What a hundred letters of common words hold on average. Heaps are dealt near it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Average {
    pub vowels: usize,
    pub points: u32,
}

/// The words that heaps are built from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Dealt {
    /// Plenty of words of each length, from which heaps of average worth are chosen.
    Balanced(WordList),
    /// A list of which every word must come up, however long or odd it is.
    Every(WordList),
}

impl Dealt {
    pub fn list(&self) -> &WordList {
        let (Self::Balanced(list) | Self::Every(list)) = self;
        list
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Language {
    pub alphabet: Alphabet,
    /// Every word that scores.
    accepted: WordList,
    /// The words that most speakers know. Hints and reviews are made of them.
    pub common: WordList,
    /// The words that the game never deals, suggests or spells out.
    blocked: WordList,
    pub dealt: Dealt,
    pub average: Average,
    /// Whether the built-in meanings apply to its words.
    pub is_english: bool,
    /// The meanings that a list gives in its second column.
    pub meanings: BTreeMap<String, String>,
}

impl Language {
    pub fn english() -> Arc<Self> {
        Arc::new(Self {
            accepted: english::ACCEPTED.clone(),
            common: english::COMMON.clone(),
            blocked: english::BLOCKED.clone(),
            dealt: Dealt::Balanced(english::COMMON.clone()),
            is_english: true,
            ..Self::without_words(english::alphabet())
        })
    }

    /// What a record alone tells of its language. That is enough to replay it.
    pub fn without_words(alphabet: Alphabet) -> Self {
        Self {
            alphabet,
            accepted: WordList::default(),
            common: WordList::default(),
            blocked: WordList::default(),
            dealt: Dealt::Every(WordList::default()),
            average: english::AVERAGE,
            is_english: false,
            meanings: BTreeMap::new(),
        }
    }

    /// The same words, with the points that a game began with.
    pub fn with_alphabet(&self, alphabet: Alphabet) -> Self {
        Self { alphabet, ..self.clone() }
    }

    /// This language with `words` accepted and common too.
    pub fn with_words(&self, words: &[&str]) -> Self {
        let with = |list: &WordList| list.words().chain(words.iter().copied()).collect();
        Self { accepted: with(&self.accepted), common: with(&self.common), ..self.clone() }
    }

    pub fn accepts(&self, word: &str) -> bool {
        self.accepted.contains(word)
    }

    pub fn has_meanings(&self) -> bool {
        self.is_english || !self.meanings.is_empty()
    }

    pub fn is_blocked(&self, word: &str) -> bool {
        self.blocked.contains(word)
    }

    /// The accepted word that `typed` stands for, among those that `letters` make. A keyboard may
    /// lack Ñ, so MANANA stands for MAÑANA unless it is a word as it is.
    pub fn respell(&self, typed: &str, letters: &str) -> Option<String> {
        let stock = LetterCounts::of(letters);
        if self.accepts(typed) && stock.can_spell(typed) {
            return Some(typed.into());
        }
        let mut stems = vec![String::new()];
        for plain in typed.chars().map(without_accent) {
            let twins = || self.alphabet.letters().filter(|&own| without_accent(own) == plain);
            stems = stems
                .iter()
                .flat_map(|stem| twins().map(move |letter| format!("{stem}{letter}")))
                .filter(|stem| stock.can_spell(stem) && self.accepted.has_word_starting(stem))
                .collect();
        }
        // An accent that was typed is meant, though it may stand on the wrong one of two twins.
        let accents = |word: &str| word.chars().filter(|&own| without_accent(own) != own).count();
        stems.into_iter().find(|word| self.accepts(word) && accents(word) >= accents(typed))
    }

    pub fn remaining(&self, letters: &str) -> Remaining {
        if self.common.made_from(letters).next().is_some() {
            Remaining::Common
        } else if self.suggestions(letters).next().is_some() {
            Remaining::Rare
        } else {
            Remaining::Nothing
        }
    }

    /// The accepted words in `letters` that may be shown, in alphabetical order.
    pub fn suggestions<'a>(&'a self, letters: &str) -> impl Iterator<Item = &'a str> + use<'a> {
        self.accepted.made_from(letters).filter(|word| !self.is_blocked(word))
    }

    /// Sorts by points, then by length, then by the alphabet.
    pub fn best_first<'a>(&self, words: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
        let mut words: Vec<&str> = words.collect();
        words.sort_by_cached_key(|&word| {
            (Reverse(self.alphabet.word_points(word)), Reverse(length(word)), word)
        });
        words
    }

    /// A word as the game prints it: in capitals, or as stars when it is on the blocklist.
    pub fn shown(&self, word: &str) -> String {
        let is_blocked = self.is_blocked(word);
        word.chars().map(|letter| if is_blocked { '*' } else { capital(letter) }).collect()
    }

    /// How often each letter occurs in the words that are dealt.
    pub fn letter_counts(&self) -> LetterCounts {
        self.dealt.list().words().flat_map(str::chars).collect()
    }
}
