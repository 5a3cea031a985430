//! The moves that only rearrange the board. They are the same in every mode.

use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum BoardMove {
    /// Stand a block on the board.
    #[strum(to_string = "take {0}")]
    Take(usize),
    /// Stand two at once, for a key such as ß that stands for two letters.
    #[strum(to_string = "take {0} {1}")]
    TakeTwo(usize, usize),
    /// Put a block of the board back.
    #[strum(to_string = "return {0}")]
    Return(usize),
    Clear,
}

impl BoardMove {
    /// The board after this move, if the move changes it. Only blocks of `stock` can be taken.
    pub fn apply(self, board: &[usize], stock: &[usize]) -> Option<Vec<usize>> {
        let is_free = |block| stock.contains(&block) && !board.contains(&block);
        let mut after = board.to_vec();
        match self {
            Self::Take(block) if is_free(block) => after.push(block),
            Self::TakeTwo(first, second)
                if first != second && is_free(first) && is_free(second) =>
            {
                after.extend([first, second]);
            }
            Self::Return(block) => after.retain(|&other| other != block),
            Self::Clear => after.clear(),
            _ => {}
        }
        (after != board).then_some(after)
    }
}

impl FromStr for BoardMove {
    type Err = ();

    fn from_str(line: &str) -> Result<Self, ()> {
        let number = |text: &str| text.parse().or(Err(()));
        Ok(match line.split(' ').collect::<Vec<_>>()[..] {
            ["take", block] => Self::Take(number(block)?),
            ["take", first, second] => Self::TakeTwo(number(first)?, number(second)?),
            ["return", block] => Self::Return(number(block)?),
            ["clear"] => Self::Clear,
            _ => return Err(()),
        })
    }
}
