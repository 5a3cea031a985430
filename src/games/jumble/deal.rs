//! Heaps of letters that can be cleared: each is a few common words, jumbled.

use serde::{Deserialize, Serialize};

use super::{
    dictionary::{BLOCKED, COMMON, SHORTEST_WORD},
    level::Level,
    words,
};
use crate::engine::{Random, Seed};

const LONGEST_DEALT_WORD: usize = 8;
/// Nearly every shuffle is harmless at once; only a heap from a doctored file could need more.
const SHUFFLE_TRIES: usize = 50;

/// One heap for each level of the quest.
#[derive(Debug, Serialize, Deserialize)]
pub struct Deal {
    pub heaps: Vec<Heap>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Heap {
    /// The blocks as they first lie. Actions name a block by its index here.
    pub letters: String,
    /// Words that use every block.
    pub clearance: Vec<String>,
}

impl Heap {
    /// Each level has a stream of its own, so its heap is the same wherever the quest began.
    pub fn deal(seed: Seed, level: &Level) -> Self {
        let mut random = Random::new(seed, level.number as u64);
        loop {
            let clearance = draw_words(&mut random, level.blocks);
            let mut heap = Self { letters: clearance.concat(), clearance };
            if heap.is_balanced() {
                heap.letters = heap.spell(&heap.jumble(&mut random));
                if !heap.gives_away(&heap.letters) {
                    return heap;
                }
            }
        }
    }

    pub fn check(&self, level: &Level) -> Result<(), String> {
        let number = level.number;
        if self.letters.len() != level.blocks
            || !self.letters.bytes().all(|b| b.is_ascii_lowercase())
        {
            return Err(format!("level {number} needs {} letters from a to z", level.blocks));
        }
        if self.clearance.iter().any(|word| word.len() < SHORTEST_WORD)
            || words::sorted(&self.clearance.concat()) != words::sorted(&self.letters)
        {
            return Err(format!("the words of level {number} do not clear its letters"));
        }
        Ok(())
    }

    pub fn letter(&self, block: usize) -> char {
        self.letters.as_bytes()[block].into()
    }

    pub fn spell(&self, blocks: &[usize]) -> String {
        blocks.iter().map(|&block| self.letter(block)).collect()
    }

    /// The blocks in reading order after so many shuffles. This is for looks: no rule depends on
    /// it, so it may consult the dictionary.
    pub fn order(&self, shuffles: u64) -> Vec<usize> {
        match shuffles {
            0 => (0..self.letters.len()).collect(),
            _ => self.jumble(&mut Random::new(Seed(shuffles), 0)),
        }
    }

    fn jumble(&self, random: &mut Random) -> Vec<usize> {
        let mut order = self.order(0);
        for _ in 0..SHUFFLE_TRIES {
            random.shuffle(&mut order);
            if !self.gives_away(&self.spell(&order)) {
                break;
            }
        }
        order
    }

    /// Whether `line` spells a word of the clearance, a long common word or a blocklisted one.
    fn gives_away(&self, line: &str) -> bool {
        let mut runs = (SHORTEST_WORD..=LONGEST_DEALT_WORD.min(line.len()))
            .flat_map(|length| (length..=line.len()).map(move |end| &line[end - length..end]));
        self.clearance.iter().any(|word| line.contains(word))
            || runs.any(|run| {
                BLOCKED.contains(run) || (run.len() > SHORTEST_WORD && COMMON.contains(run))
            })
    }

    /// Enough vowels to play with, and a worth near the average, so that scores compare.
    fn is_balanced(&self) -> bool {
        let blocks = self.letters.len();
        let vowels = self.letters.chars().filter(|&letter| words::is_vowel(letter)).count();
        let par = blocks as u32 * 7 / 4;
        (33..=45).contains(&(vowels * 100 / blocks))
            && words::points(&self.letters).abs_diff(par) <= 4
    }
}

/// Different common words whose lengths add up to `blocks`.
fn draw_words(random: &mut Random, mut blocks: usize) -> Vec<String> {
    let mut drawn: Vec<String> = Vec::new();
    while blocks > 0 {
        let length = SHORTEST_WORD + random.below(LONGEST_DEALT_WORD - SHORTEST_WORD + 1);
        if length != blocks && length + SHORTEST_WORD > blocks {
            continue;
        }
        loop {
            let word = COMMON.pick(|bytes| random.below(bytes));
            if word.len() == length && !drawn.iter().any(|other| other == word) {
                drawn.push(word.into());
                break;
            }
        }
        blocks -= length;
    }
    drawn
}
