//! Tells a level that somebody played in English from one that was written by hand.
//!
//! A record may come from a build with other word lists, so a word or a heap need not be one of
//! today's. It must only be one that some English list could have given.

use super::{
    language::{LONGEST_DEALT_WORD, english::ACCEPTED, length},
    stage::Stage,
};
use crate::engine::Impossible;

pub fn check(stage: &Stage) -> Result<(), Impossible> {
    let number = stage.level.number();
    if !could_be_dealt(stage) {
        return Err(format!("the heap of level {number} is not one that the game deals").into());
    }
    match stage.words().find(|word| !could_be_a_word(word)) {
        Some(word) => {
            Err(format!("{} in level {number} is not a word", stage.language.shown(word)).into())
        }
        None => Ok(()),
    }
}

fn could_be_dealt(stage: &Stage) -> bool {
    let heap = &stage.heap;
    let fewest_copies = heap.blocks().into_iter().map(|block| heap.copies(block)).min();
    let is_dealt_word = |word: &String| length(word) <= LONGEST_DEALT_WORD && could_be_a_word(word);
    heap.is_balanced(&stage.language)
        && heap.clearance.iter().all(is_dealt_word)
        && heap.gold.is_none_or(|gold| Some(heap.copies(gold)) == fewest_copies)
}

/// Whether it is accepted, or each run of four in it, counting its two ends, is in a word that is.
pub fn could_be_a_word(word: &str) -> bool {
    let marked: Vec<char> = format!("\n{word}\n").chars().collect();
    ACCEPTED.contains(word)
        || marked.windows(4).all(|run| ACCEPTED.0.contains(&String::from_iter(run)))
}
