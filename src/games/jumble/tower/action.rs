//! Moves, and how a record spells them. A move states whatever a word list had to say about it, so
//! a record plays out the same without the list.

use std::{fmt, str::FromStr};

use crate::games::jumble::board_move::BoardMove;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Action {
    pub step: Step,
    /// The hand that the step leaves has no word, and is dealt again around this one.
    pub redeal: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Board(BoardMove),
    /// Stand a blank on the board as this letter.
    TakeBlank(usize, char),
    /// Play an accepted word. `missed` is a common one that would have paid more.
    Word {
        word: String,
        missed: Option<String>,
    },
    Swap(Vec<usize>),
    /// Take an offer by its place, giving up the charm at the place `replaced`.
    Choose {
        offer: usize,
        replaced: Option<usize>,
    },
    Skip,
    /// Cut the counting of the last word short.
    Hurry,
}

impl From<Step> for Action {
    fn from(step: Step) -> Self {
        Self { step, redeal: None }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.step {
            Step::Board(board_move) => board_move.fmt(f),
            Step::TakeBlank(block, letter) => write!(f, "take {block} as {letter}"),
            Step::Word { word, missed: None } => write!(f, "word {word}"),
            Step::Word { word, missed: Some(missed) } => write!(f, "word {word} missing {missed}"),
            Step::Swap(blocks) => {
                f.write_str("swap")?;
                blocks.iter().try_for_each(|block| write!(f, " {block}"))
            }
            Step::Choose { offer, replaced: None } => write!(f, "choose {offer}"),
            Step::Choose { offer, replaced: Some(place) } => {
                write!(f, "choose {offer} replacing {place}")
            }
            Step::Skip => f.write_str("skip"),
            Step::Hurry => f.write_str("hurry"),
        }?;
        self.redeal.iter().try_for_each(|word| write!(f, ", redeal {word}"))
    }
}

impl FromStr for Action {
    type Err = ();

    fn from_str(line: &str) -> Result<Self, ()> {
        let (step, redeal) = match line.split_once(", redeal ") {
            Some((step, word)) => (step, Some(word.into())),
            None => (line, None),
        };
        let number = |text: &str| text.parse::<usize>().or(Err(()));
        let step = match step.split(' ').collect::<Vec<_>>()[..] {
            ["take", block, "as", letter] => {
                Step::TakeBlank(number(block)?, letter.parse().or(Err(()))?)
            }
            ["word", word] => Step::Word { word: word.into(), missed: None },
            ["word", word, "missing", missed] => {
                Step::Word { word: word.into(), missed: Some(missed.into()) }
            }
            ["swap", ref blocks @ ..] => {
                Step::Swap(blocks.iter().copied().map(number).collect::<Result<_, ()>>()?)
            }
            ["choose", offer] => Step::Choose { offer: number(offer)?, replaced: None },
            ["choose", offer, "replacing", place] => {
                Step::Choose { offer: number(offer)?, replaced: Some(number(place)?) }
            }
            ["skip"] => Step::Skip,
            ["hurry"] => Step::Hurry,
            _ => Step::Board(step.parse()?),
        };
        Ok(Self { step, redeal })
    }
}
