//! The counting of a word's pay, beat by beat: its blocks, then its charms, then the total.

use super::{
    climb::PlayedWord,
    payout::{Boost, Factors},
};
use crate::engine::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beat {
    /// The block at this place in the word.
    Block(usize),
    /// The charm at this place.
    Charm(usize, Boost),
    Total,
}

impl Beat {
    const fn duration(self) -> Millis {
        match self {
            Self::Block(_) => 90,
            Self::Charm(..) => 330,
            Self::Total => 900,
        }
    }
}

/// The rules keep its time, so that its sounds come as events and a replay shows it as it was seen.
#[derive(Clone, Debug, PartialEq)]
pub struct Tally {
    pub word: PlayedWord,
    /// Each beat so far, and when it began.
    pub begun: Vec<(Beat, Millis)>,
}

impl Tally {
    pub fn new(word: PlayedWord, now: Millis) -> Self {
        Self { word, begun: vec![(Beat::Block(0), now)] }
    }

    pub fn current(&self) -> (Beat, Millis) {
        self.begun[self.begun.len() - 1]
    }

    pub fn deadline(&self) -> Millis {
        let (beat, since) = self.current();
        since + beat.duration()
    }

    /// Begins the next beat, if there is one.
    pub fn advance(&mut self, now: Millis) -> Option<Beat> {
        let blocks = (0..self.word.blocks.len()).map(Beat::Block);
        let charms =
            self.word.payout.steps().into_iter().map(|(place, boost)| Beat::Charm(place, boost));
        let next = blocks.chain(charms).chain([Beat::Total]).nth(self.begun.len())?;
        self.begun.push((next, now));
        Some(next)
    }

    /// When `beat` began, if it has.
    pub fn began(&self, beat: Beat) -> Option<Millis> {
        self.begun.iter().find(|(begun, _)| *begun == beat).map(|&(_, at)| at)
    }

    /// What has been counted so far.
    pub fn factors(&self) -> Factors {
        self.begun.iter().fold(Factors::default(), |factors, &(beat, _)| match beat {
            Beat::Block(place) => {
                let block = self.word.blocks[place];
                let more = u32::from(place >= 2) + u32::from(block.is_gold);
                factors.boosted(Boost::Points(block.points)).boosted(Boost::Multiplier(more))
            }
            Beat::Charm(_, boost) => factors.boosted(boost),
            Beat::Total => factors,
        })
    }
}
