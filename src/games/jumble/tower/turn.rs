//! A word about to be played, with everything about its moment that a charm may ask.

use super::bag::LetterBlock;

pub struct Turn<'a> {
    /// The word's blocks, of which there is at least one.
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
    /// How many words were played on this floor before this one.
    pub words_played: u32,
    /// How many words the floor still allows, this one included.
    pub words_left: u32,
    pub swaps_left: u32,
    /// How many blocks were swapped since the last word.
    pub swapped: u32,
}

/// The default stands in before the run's first word, when no charm is held that could read it.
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
