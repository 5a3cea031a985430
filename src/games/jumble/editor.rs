//! The keys and clicks that edit the word on the board, in every mode.
//!
//! A typed letter that has no block is a stray. It stands among the board's blocks and marks the
//! word as wrong until it is erased, so that typing `fired` never plays FIRE.

use super::board_move::BoardMove;
use crate::ui::{Input, Key};

pub const CLEAR: Key = Key::Ctrl('u');
/// The key that erases a word in a shell. Alt-Backspace arrives as it too.
const ERASE_WORD: Key = Key::Ctrl('w');
pub const SHUFFLE: Key = Key::Char(' ');
/// This many are enough to mark any word.
const MOST_STRAYS: usize = 6;

/// Something that can be clicked in the heap or on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Block(usize),
    /// The stray with this index, and its letter.
    Stray(usize, char),
}

/// The part of a word in the making that the rules never see.
#[derive(Default)]
pub struct WordEditor {
    /// The slot that the arrows have reached. Typing or clicking hides it.
    pub cursor: Option<usize>,
    /// Each stray is the number of blocks before it on the board, and its letter.
    pub strays: Vec<(usize, char)>,
    /// Whether the player has done anything but press Enter. Until then an Enter is taken for one
    /// too many from the screen before, and is no mistake.
    pub has_begun: bool,
}

impl WordEditor {
    /// The move for a click, an erasing key, or Tab on a block. `slots` holds the block in each slot.
    pub fn input(&mut self, input: &Input, board: &[usize], slots: &[usize]) -> Option<BoardMove> {
        self.has_begun |= !matches!(input, Input::Key(Key::Enter) | Input::Hover(_));
        let item = match *input {
            Input::Key(CLEAR | ERASE_WORD) => {
                self.strays.clear();
                return Some(BoardMove::Clear);
            }
            Input::Key(Key::Backspace | Key::Delete) => self.items_on(board).pop()?,
            Input::Key(Key::Tab) => Item::Block(*slots.get(self.cursor?)?),
            _ => input.target().inspect(|_| self.cursor = None)?,
        };
        self.pick_up(item, board)
    }

    /// Moves a block to or from the board, or throws a stray away.
    fn pick_up(&mut self, item: Item, board: &[usize]) -> Option<BoardMove> {
        match item {
            Item::Block(block) if let Some(place) = board.iter().position(|&own| own == block) => {
                for (before, _) in self.strays.iter_mut().filter(|(before, _)| *before > place) {
                    *before -= 1;
                }
                Some(BoardMove::Return(block))
            }
            Item::Block(block) => Some(BoardMove::Take(block)),
            Item::Stray(index, _) => {
                if index < self.strays.len() {
                    self.strays.remove(index);
                }
                None
            }
        }
    }

    /// Adds a stray after the `blocks` that are on the board.
    pub fn add_stray(&mut self, letter: char, blocks: usize) {
        if self.strays.len() < MOST_STRAYS {
            self.strays.push((blocks, letter));
        }
    }

    /// The blocks of `board` and the strays among them, from the left.
    pub fn items_on(&self, board: &[usize]) -> Vec<Item> {
        let mut items: Vec<Item> = board.iter().copied().map(Item::Block).collect();
        for (index, &(before, letter)) in self.strays.iter().enumerate().rev() {
            items.insert(before.min(board.len()), Item::Stray(index, letter));
        }
        items
    }
}
