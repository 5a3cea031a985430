//! A word about to be played, with everything about its moment that a charm may ask.

use super::bag::LetterBlock;

pub struct Turn<'a> {
    /// There is at least one.
    pub blocks: &'a [LetterBlock],
    pub length: u32,
    /// The points of the blocks that stay in the hand.
    pub kept_points: u32,
    /// The number of vowels among them.
    pub kept_vowels: usize,
    /// The run's last word, on this floor or an earlier one.
    pub previous: PreviousWord,
    /// Whether no earlier word of the run starts with its letter.
    pub has_new_initial: bool,
    pub commonest: char,
    /// On this floor, before this word.
    pub words_played: u32,
    /// This word is one of them.
    pub words_left: u32,
    pub swaps_left: u32,
    /// How many blocks were swapped since the last word.
    pub swapped: u32,
}

/// No charm is held before the first word, so none meets the default.
#[derive(Clone, Copy, Default)]
pub struct PreviousWord {
    pub length: u32,
    pub last: char,
}

impl Turn<'_> {
    pub fn first(&self) -> LetterBlock {
        self.blocks[0]
    }

    pub fn last(&self) -> LetterBlock {
        self.blocks[self.blocks.len() - 1]
    }

    pub fn points(&self) -> impl Iterator<Item = u32> {
        self.blocks.iter().map(|block| block.points)
    }

    pub fn count(&self, test: impl Fn(&LetterBlock) -> bool) -> u32 {
        self.blocks.iter().filter(|block| test(block)).count() as u32
    }

    pub fn vowels(&self) -> u32 {
        self.count(|block| block.is_vowel)
    }

    /// How many pairs of neighbours pass the test.
    pub fn pairs(&self, test: impl Fn(&LetterBlock, &LetterBlock) -> bool) -> u32 {
        self.blocks.windows(2).filter(|pair| test(&pair[0], &pair[1])).count() as u32
    }

    /// How many blocks share their letter with another.
    pub fn repeats(&self) -> u32 {
        self.count(|block| self.count(|other| other.letter == block.letter) > 1)
    }
}
