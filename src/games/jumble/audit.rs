//! Tells a level that somebody played from one that was written by hand.
//!
//! A record may come from a build with other word lists, so a word or a Classic heap need not be
//! one of today's. It must only be one that some list could have given.

use super::{deal::Heap, dictionary::ACCEPTED, stage::Stage, words::shown};
use crate::engine::Seed;

pub fn check(stage: &Stage, seed: Seed) -> Result<(), String> {
    let (heap, number) = (&stage.heap, stage.level.number);
    let is_dealt = if stage.is_arcade() {
        // Long words pay so much more that even a fair-looking heap could be a forgery.
        *heap == Heap::deal(seed, stage.level, stage.rule_set)
    } else {
        heap.is_balanced() && heap.clearance.iter().all(|word| could_be_a_word(word))
    };
    if !is_dealt {
        return Err(format!("the heap of level {number} is not one that the game deals"));
    }
    match stage.words().find(|word| !could_be_a_word(word)) {
        Some(word) => Err(format!("{} in level {number} is not a word", shown(word))),
        None => Ok(()),
    }
}

/// Whether it is accepted, or each run of four in it, counting its two ends, is in a word that is.
fn could_be_a_word(word: &str) -> bool {
    let marked = format!("\n{word}\n");
    ACCEPTED.contains(word)
        || (4..=marked.len()).all(|end| ACCEPTED.0.contains(&marked[end - 4..end]))
}
