//! Moves, and how a record spells them.
//!
//! The rules never look a word up. A submitted word is judged here and the action states the
//! verdict, so a record plays out the same under any later word list, or with none.

use std::str::FromStr;

use super::{board_move::BoardMove, language::Remaining, stage::Stage};

#[derive(Clone, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    #[strum(to_string = "{0}")]
    Board(BoardMove),
    Shuffle,
    /// The board's word was accepted, and this is what the heap can still make.
    #[strum(to_string = "word {0} {1}")]
    Word(String, Remaining),
    /// The board's word was submitted and is not one.
    Refused,
    /// Undo the last word.
    TakeBack,
    /// Buy the next letter of this word.
    #[strum(to_string = "hint {0}")]
    Hint(String),
    /// End the level, whatever is left.
    End,
    /// Complete a level in which only rare words are left.
    Pass,
    /// Start the next level.
    Next,
}

impl Action {
    /// Submits the board, with today's word list as the judge.
    pub fn submit(stage: &Stage) -> Self {
        match stage.playable() {
            _ if stage.board.is_empty() => Self::Pass,
            Some(blocks) => Self::word(stage, &blocks),
            None => Self::Refused,
        }
    }

    /// The moves that play `blocks`, which spell an accepted word.
    pub fn play(stage: &Stage, blocks: &[usize]) -> Vec<Self> {
        let clear = (!stage.board.is_empty()).then_some(BoardMove::Clear);
        let moves = clear.into_iter().chain(blocks.iter().copied().map(BoardMove::Take));
        moves.map(Self::Board).chain([Self::word(stage, blocks)]).collect()
    }

    fn word(stage: &Stage, blocks: &[usize]) -> Self {
        let remaining = stage.language.remaining(&stage.letters_after(blocks));
        Self::Word(stage.heap.spell(blocks), remaining)
    }
}

impl FromStr for Action {
    type Err = ();

    fn from_str(line: &str) -> Result<Self, ()> {
        Ok(match line.splitn(3, ' ').collect::<Vec<_>>()[..] {
            ["shuffle"] => Self::Shuffle,
            ["word", word, rest] => Self::Word(word.into(), rest.parse().or(Err(()))?),
            ["refused"] => Self::Refused,
            ["take-back"] => Self::TakeBack,
            ["hint", word] => Self::Hint(word.into()),
            ["end"] => Self::End,
            ["pass"] => Self::Pass,
            ["next"] => Self::Next,
            _ => Self::Board(line.parse()?),
        })
    }
}
