//! Typed letters that the heap does not have. They stand among the board's blocks and mark the
//! word as wrong until they are mended, so that typing `fired` never plays FIRE.

/// This many are enough to mark any word.
const MOST_STRAYS: usize = 6;

/// Something that can be clicked in the heap or on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Block(usize),
    /// The stray with this index, and its letter.
    Stray(usize, char),
}

impl Item {
    pub fn block(self) -> Option<usize> {
        match self {
            Self::Block(block) => Some(block),
            Self::Stray(..) => None,
        }
    }
}

/// Each stray is the number of blocks before it on the board, and its letter.
#[derive(Default)]
pub struct Strays(Vec<(usize, char)>);

impl Strays {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn last(&self) -> Option<char> {
        self.0.last().map(|&(_, letter)| letter)
    }

    pub fn add(&mut self, letter: char, board: &[usize]) {
        if self.0.len() < MOST_STRAYS {
            self.0.push((board.len(), letter));
        }
    }

    /// What stands on the board, from the left.
    pub fn among(&self, board: &[usize]) -> Vec<Item> {
        let mut items: Vec<Item> = board.iter().copied().map(Item::Block).collect();
        for (index, &(after, letter)) in self.0.iter().enumerate().rev() {
            items.insert(after.min(board.len()), Item::Stray(index, letter));
        }
        items
    }

    /// Takes `item` off the board, and closes the gap.
    pub fn remove(&mut self, item: Item, board: &[usize]) {
        match item {
            Item::Stray(index, _) if index < self.0.len() => _ = self.0.remove(index),
            Item::Stray(..) => {}
            Item::Block(block) => {
                let place = board.iter().position(|&other| other == block).unwrap_or(usize::MAX);
                for (after, _) in self.0.iter_mut().filter(|(after, _)| *after > place) {
                    *after -= 1;
                }
            }
        }
    }
}
