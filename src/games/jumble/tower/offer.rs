//! What the player chooses from after a floor: a charm, or a change to the bag.

use serde::{Deserialize, Serialize};

use super::{bag::LetterBlock, charms::Charm};
use crate::games::jumble::language::capital;

/// What polishing adds to a block's points.
const POLISH: u32 = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Offer {
    Charm(&'static Charm),
    Gild(char),
    Polish(char),
    /// These letters leave the bag.
    Drop(String),
    Blank,
}

impl Offer {
    pub fn name(&self) -> String {
        match self {
            Self::Charm(charm) => charm.name.into(),
            Self::Gild(letter) => format!("Gild {}", capital(*letter)),
            Self::Polish(letter) => format!("Polish {}", capital(*letter)),
            Self::Drop(_) => "Clear-out".into(),
            Self::Blank => "Blank".into(),
        }
    }

    pub fn text(&self, commonest: char) -> String {
        match self {
            Self::Charm(charm) => charm.text(commonest),
            Self::Gild(letter) => {
                format!("Every {} turns gold, and gives +1 multiplier.", capital(*letter))
            }
            Self::Polish(letter) => format!("Every {} is worth {POLISH} more.", capital(*letter)),
            Self::Drop(letters) => {
                let letters: Vec<String> = letters.chars().map(|c| capital(c).into()).collect();
                format!("Drop every {} from the bag.", letters.join(", "))
            }
            Self::Blank => "Start each floor with a blank, which can be any letter.".into(),
        }
    }

    /// Makes its change, if it is one to the bag. A new block gets the number `id`.
    pub fn change(&self, bag: &mut Vec<LetterBlock>, id: usize) {
        match self {
            Self::Charm(_) => {}
            Self::Gild(letter) => bearing(bag, *letter).for_each(|block| block.is_gold = true),
            Self::Polish(letter) => bearing(bag, *letter).for_each(|block| block.points += POLISH),
            Self::Drop(letters) => bag.retain(|block| !letters.contains(block.letter)),
            Self::Blank => bag.push(LetterBlock::blank(id)),
        }
    }
}

fn bearing(bag: &mut [LetterBlock], letter: char) -> impl Iterator<Item = &mut LetterBlock> {
    bag.iter_mut().filter(move |block| block.letter == letter)
}

impl From<Offer> for String {
    fn from(offer: Offer) -> Self {
        match offer {
            Offer::Charm(charm) => format!("charm {}", charm.name),
            Offer::Gild(letter) => format!("gild {letter}"),
            Offer::Polish(letter) => format!("polish {letter}"),
            Offer::Drop(letters) => format!("drop {letters}"),
            Offer::Blank => "blank".into(),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("the Tower has no offer {0:?}")]
pub struct UnknownOffer(String);

impl TryFrom<String> for Offer {
    type Error = UnknownOffer;

    fn try_from(text: String) -> Result<Self, UnknownOffer> {
        let offer = match text.split_once(' ') {
            Some(("charm", name)) => Charm::named(name).map(Self::Charm),
            Some(("gild", letter)) => letter.parse().ok().map(Self::Gild),
            Some(("polish", letter)) => letter.parse().ok().map(Self::Polish),
            Some(("drop", letters)) => Some(Self::Drop(letters.into())),
            _ => (text == "blank").then_some(Self::Blank),
        };
        offer.ok_or(UnknownOffer(text))
    }
}
