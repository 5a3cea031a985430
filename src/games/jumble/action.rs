//! Moves, and how a record spells them.
//!
//! The rules never open the dictionary. A submitted word is judged here and the action states the
//! verdict, so a record plays out the same under any later dictionary.

use std::{fmt, str::FromStr};

use super::{language::Remaining, rules::Quest, stage::Stage};

const REMAINING: [(Remaining, &str); 3] =
    [(Remaining::Common, "common"), (Remaining::Rare, "rare"), (Remaining::Nothing, "none")];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Stand a block of the heap on the board.
    Take(usize),
    /// Put a block of the board back.
    Return(usize),
    Clear,
    Shuffle,
    /// The board's word was accepted, and this is what the heap can still make.
    Word(String, Remaining),
    /// The board's word was submitted and is not one.
    Refused,
    /// Undo the last word.
    TakeBack,
    /// Buy the next letter of this word.
    Hint(String),
    /// End the level, whatever is left.
    End,
    /// Complete a level in which only rare words are left.
    Pass,
    /// Start the next level.
    Next,
}

impl Action {
    /// Submits the board, with today's dictionary as the judge.
    pub fn submit(quest: &Quest) -> Self {
        let word = quest.word();
        if word.is_empty() {
            Self::Pass
        } else if quest.stage().language.accepts(&word) {
            Self::Word(word, quest.stage().language.remaining(&quest.heap_letters()))
        } else {
            Self::Refused
        }
    }

    /// The moves that play `blocks`, which spell an accepted word.
    pub fn play(stage: &Stage, blocks: &[usize]) -> Vec<Self> {
        let rest: Vec<usize> =
            stage.unused.iter().copied().filter(|block| !blocks.contains(block)).collect();
        let remaining = stage.language.remaining(&stage.heap.spell(&rest));
        let clear = (!stage.board.is_empty()).then_some(Self::Clear);
        let takes = blocks.iter().copied().map(Self::Take);
        clear
            .into_iter()
            .chain(takes)
            .chain([Self::Word(stage.heap.spell(blocks), remaining)])
            .collect()
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Take(block) => write!(f, "take {block}"),
            Self::Return(block) => write!(f, "return {block}"),
            Self::Clear => f.write_str("clear"),
            Self::Shuffle => f.write_str("shuffle"),
            Self::Word(word, remaining) => {
                write!(f, "word {word} {}", REMAINING[*remaining as usize].1)
            }
            Self::Refused => f.write_str("refused"),
            Self::TakeBack => f.write_str("take-back"),
            Self::Hint(word) => write!(f, "hint {word}"),
            Self::End => f.write_str("end"),
            Self::Pass => f.write_str("pass"),
            Self::Next => f.write_str("next"),
        }
    }
}

impl FromStr for Action {
    type Err = ();

    fn from_str(line: &str) -> Result<Self, ()> {
        Ok(match line.splitn(3, ' ').collect::<Vec<_>>()[..] {
            ["take", block] => Self::Take(block.parse().or(Err(()))?),
            ["return", block] => Self::Return(block.parse().or(Err(()))?),
            ["clear"] => Self::Clear,
            ["shuffle"] => Self::Shuffle,
            ["word", word, verdict] => {
                let (remaining, _) =
                    REMAINING.iter().find(|(_, name)| *name == verdict).ok_or(())?;
                Self::Word(word.into(), *remaining)
            }
            ["refused"] => Self::Refused,
            ["take-back"] => Self::TakeBack,
            ["hint", word] => Self::Hint(word.into()),
            ["end"] => Self::End,
            ["pass"] => Self::Pass,
            ["next"] => Self::Next,
            _ => return Err(()),
        })
    }
}
