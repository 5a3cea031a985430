//! One floor's blocks: those in the hand, and those still in the bag in the order of drawing.

use std::collections::VecDeque;

use super::bag::LetterBlock;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hand {
    pub blocks: Vec<LetterBlock>,
    /// Blocks that leave the hand go to the back of it, so it never runs out.
    pile: VecDeque<LetterBlock>,
    /// How many blocks it is filled up to.
    pub size: usize,
}

impl Hand {
    pub fn new(pile: Vec<LetterBlock>, size: usize) -> Self {
        let mut hand = Self { blocks: Vec::new(), pile: pile.into(), size };
        hand.refill();
        hand
    }

    /// The blocks that stay in the hand when `taken` leave it.
    pub fn without(&self, taken: &[LetterBlock]) -> impl Iterator<Item = LetterBlock> {
        self.blocks.iter().copied().filter(|block| !block.is_among(taken))
    }

    /// Every letter of this floor, in the hand or not.
    pub fn all_letters(&self) -> String {
        self.blocks.iter().chain(&self.pile).map(|block| block.letter).collect()
    }

    pub fn get(&self, id: usize) -> Option<LetterBlock> {
        self.blocks.iter().copied().find(|block| block.id == id)
    }

    /// The best block for `letter` that is not among `used`. A blank is the last resort.
    pub fn pick(&self, letter: char, used: &[LetterBlock]) -> Option<LetterBlock> {
        let fitting = self.blocks.iter().filter(|block| block.letter == letter || block.is_blank);
        let free = fitting.filter(|block| !block.is_among(used));
        free.copied().min_by_key(|block| (block.is_blank, !block.is_gold))
    }

    /// Sends the blocks that pass the test to the bag, and draws as many.
    pub fn replace(&mut self, is_leaving: impl Fn(&LetterBlock) -> bool) {
        self.pile.extend(self.blocks.extract_if(.., |block| is_leaving(block)));
        self.refill();
    }

    /// Deals a new hand that holds the letters of a word. `make` supplies any that the bag lacks.
    pub fn redeal(&mut self, word: &str, mut make: impl FnMut(char) -> LetterBlock) {
        self.pile.extend(self.blocks.drain(..));
        for letter in word.chars() {
            let found = self.pile.iter().position(|block| block.letter == letter);
            let block = found.and_then(|place| self.pile.remove(place));
            self.blocks.push(block.unwrap_or_else(|| make(letter)));
        }
        self.refill();
    }

    fn refill(&mut self) {
        let wanted = self.size.saturating_sub(self.blocks.len()).min(self.pile.len());
        self.blocks.extend(self.pile.drain(..wanted));
    }
}
