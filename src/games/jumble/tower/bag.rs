//! The blocks of a run.

use crate::games::jumble::language::{Alphabet, LetterCounts, is_vowel};

/// What a blank shows until it is given a letter.
pub const BLANK: char = '?';
/// The blocks that letters share by their frequency. Rare letters get one each on top.
const SHARED_BLOCKS: u64 = 60;
/// A letter that is rarer than one in this many belongs to borrowed words, and gets no block.
const RAREST: u64 = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LetterBlock {
    /// Its number, which it keeps for the whole run. Actions name blocks by it.
    pub id: usize,
    pub letter: char,
    pub points: u32,
    pub is_vowel: bool,
    /// A gold block adds 1 to its word's multiplier.
    pub is_gold: bool,
    pub is_blank: bool,
}

impl LetterBlock {
    pub fn new(id: usize, letter: char, alphabet: &Alphabet) -> Self {
        Self {
            points: alphabet.points(letter),
            is_blank: false,
            ..Self::blank(id).standing_for(letter)
        }
    }

    pub const fn blank(id: usize) -> Self {
        Self { id, letter: BLANK, points: 0, is_vowel: false, is_gold: false, is_blank: true }
    }

    pub fn is_among(&self, blocks: &[Self]) -> bool {
        blocks.iter().any(|other| other.id == self.id)
    }

    /// This block with another letter. A blank is still worth nothing.
    pub fn standing_for(self, letter: char) -> Self {
        Self { letter, is_vowel: is_vowel(letter), ..self }
    }
}

/// The letters of a new bag, for words that use each letter this often.
pub fn letters_for(uses: &LetterCounts) -> String {
    let uses = || uses.iter().map(|(letter, count)| (letter, u64::from(count)));
    let total: u64 = uses().map(|(_, count)| count).sum();
    let blocks = |count: u64| ((count * SHARED_BLOCKS + total / 2) / total).max(1) as usize;
    uses()
        .filter(|&(_, count)| count * RAREST > total)
        .flat_map(|(letter, count)| std::iter::repeat_n(letter, blocks(count)))
        .collect()
}

/// The letter with the most blocks: E, in English.
pub fn commonest(bag: &str) -> char {
    LetterCounts::of(bag).iter().max_by_key(|&(_, count)| count).map_or(BLANK, |(letter, _)| letter)
}

pub fn spell(blocks: &[LetterBlock]) -> String {
    blocks.iter().map(|block| block.letter).collect()
}

pub fn ids(blocks: &[LetterBlock]) -> Vec<usize> {
    blocks.iter().map(|block| block.id).collect()
}
