//! Heaps of letters that can be cleared: each is a few common words, jumbled.

use serde::{Deserialize, Serialize};

use super::{
    dictionary::{BLOCKED, COMMON, SHORTEST_WORD},
    level::Level,
    scoring::RuleSet,
    words,
};
use crate::engine::{Random, Seed};

pub const LONGEST_DEALT_WORD: usize = 8;
/// Arcade heaps come from other streams of a seed than Classic ones.
const ARCADE_STREAMS: u64 = 100;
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
    /// In Arcade, the block that doubles its word.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gold: Option<usize>,
}

impl Heap {
    /// Each level has a stream of its own, so its heap is the same wherever the quest began.
    pub fn deal(seed: Seed, level: &Level, rule_set: RuleSet) -> Self {
        let is_arcade = rule_set == RuleSet::Arcade;
        let stream = level.number as u64 + if is_arcade { ARCADE_STREAMS } else { 0 };
        let mut random = Random::new(seed, stream);
        loop {
            let mut clearance = Vec::new();
            if is_arcade {
                clearance.push(draw_word(&mut random, LONGEST_DEALT_WORD, &[]));
            }
            fill(&mut clearance, &mut random, level.blocks);
            let mut heap = Self { letters: clearance.concat(), clearance, gold: None };
            if heap.is_balanced() {
                heap.letters = heap.spell(&heap.jumble(&mut random));
                if !heap.gives_away(&heap.letters) {
                    heap.gold = is_arcade.then(|| heap.choose_gold(&mut random));
                    return heap;
                }
            }
        }
    }

    /// A block whose letter no other has, if there is one, so that typing it is never a choice.
    fn choose_gold(&self, random: &mut Random) -> usize {
        let mut blocks = self.order(0);
        random.shuffle(&mut blocks);
        let copies = |&block: &usize| self.letters.matches(self.letter(block)).count();
        blocks.into_iter().min_by_key(copies).unwrap_or(0)
    }

    pub fn check(&self, level: &Level, rule_set: RuleSet) -> Result<(), String> {
        let number = level.number;
        match (rule_set, self.gold) {
            (RuleSet::Classic, None) => {}
            (RuleSet::Arcade, Some(gold)) if gold < level.blocks => {}
            _ => return Err(format!("the gold block of level {number} does not fit its rules")),
        }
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
    pub fn is_balanced(&self) -> bool {
        let blocks = self.letters.len();
        let vowels = self.letters.chars().filter(|&letter| words::is_vowel(letter)).count();
        let par = blocks as u32 * 7 / 4;
        (33..=45).contains(&(vowels * 100 / blocks))
            && words::points(&self.letters).abs_diff(par) <= 4
    }
}

/// Adds different common words until the lengths of all add up to `blocks`.
fn fill(drawn: &mut Vec<String>, random: &mut Random, blocks: usize) {
    let mut left = blocks - drawn.concat().len();
    while left > 0 {
        let length = SHORTEST_WORD + random.below(LONGEST_DEALT_WORD - SHORTEST_WORD + 1);
        if length == left || length + SHORTEST_WORD <= left {
            drawn.push(draw_word(random, length, drawn));
            left -= length;
        }
    }
}

fn draw_word(random: &mut Random, length: usize, drawn: &[String]) -> String {
    loop {
        let word = COMMON.pick(|bytes| random.below(bytes));
        if word.len() == length && !drawn.iter().any(|other| other == word) {
            return word.into();
        }
    }
}
