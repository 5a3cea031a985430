//! What a word list says about a hand. The rules never ask: the answers go into deals and actions.

use std::{cmp::Reverse, collections::BTreeSet};

use super::{
    bag::{self, BLANK, LetterBlock},
    climb::{Climb, Phase},
    deal::TowerDeal,
    floors::{Ascent, FloorRule},
};
use crate::{
    engine::{Random, Seed},
    games::jumble::language::{Dealt, Language, LetterCounts, SHORTEST_WORD, WordList, length},
};

const REDEAL_STREAM: u64 = 1000;
/// How many words are drawn at random for a new hand, before the list is read from its start.
const REDEAL_DRAWS: usize = 200;
/// With fewer blocks than this, a floor would only pass the same few round.
const SMALLEST_BAG: usize = 20;

/// A deal that `language` can be played on, from its first hand to its last floor.
pub fn deal(seed: Seed, ascent: Ascent, language: &Language) -> TowerDeal {
    let bag = bag::letters_for(&language.letter_counts());
    let commonest = bag::commonest(&bag);
    let others = bag.chars().filter(|&letter| letter != commonest).count();
    let hand = ascent.allowance().hand as usize;
    let lengths = language.common.words().map(length);
    let lengths: BTreeSet<usize> =
        lengths.filter(|length| (SHORTEST_WORD..=hand).contains(length)).collect();
    let suits = |rule| match rule {
        FloorRule::LongWords => lengths.last() >= Some(&5),
        FloorRule::ShortWords => lengths.first() <= Some(&6),
        FloorRule::SmallHand => lengths.first() <= Some(&(hand - 2)),
        // With the Key a floor allows six words, and each needs a length of its own.
        FloorRule::NewLengths => lengths.len() >= 6,
        FloorRule::NoCommonest => others >= SMALLEST_BAG,
        _ => true,
    };
    let deal = TowerDeal::new(seed, ascent, bag, &language.alphabet, suits);
    let climb = Climb::new(seed, ascent, deal.clone(), language.alphabet.clone());
    TowerDeal { redeal: redeal_word(&climb, language), ..deal }
}

/// The words of `list` that the hand can make and the floor allows. One pass over the list is
/// quicker than a search for each letter that a blank could be.
fn playable<'a>(
    climb: &'a Climb,
    language: &'a Language,
    list: &'a WordList,
) -> impl Iterator<Item = &'a str> {
    list.words().filter(|word| {
        climb.blocks_for(word).is_ok()
            && climb.allows_length(length(word))
            && !language.is_blocked(word)
    })
}

/// The common word that would pay the most now, and its pay.
pub fn best_word<'a>(climb: &'a Climb, language: &'a Language) -> Option<(&'a str, u32)> {
    let paid = |word| Some((word, climb.payout(&climb.blocks_for(word).ok()?).total()));
    playable(climb, language, &language.common)
        .filter_map(paid)
        .min_by_key(|&(_, pay)| Reverse(pay))
}

/// The accepted word that some blocks stand for. A blank without a letter takes the one that pays
/// the most, and a common word goes before a rare one that pays the same.
pub fn word_of(blocks: &[LetterBlock], climb: &Climb, language: &Language) -> Option<String> {
    let spelled = bag::spell(blocks);
    if !spelled.contains(BLANK) {
        let hand = bag::spell(&climb.hand.blocks);
        let is_accepted = language.accepts(&spelled);
        return if is_accepted { Some(spelled) } else { language.respell(&spelled, &hand) };
    }
    let filled = |letter: char| spelled.replace(BLANK, &letter.to_string());
    let words = language.alphabet.letters().map(filled);
    words.filter(|word| language.accepts(word) && !language.is_blocked(word)).min_by_key(|word| {
        let pay = climb.blocks_preferring(word, blocks).map(|blocks| climb.payout(&blocks).total());
        Reverse((pay, language.common.contains(word)))
    })
}

/// The word to deal the hand again around, if it holds no common one. A list to deal from has one
/// of its words in the first hand of every floor.
pub fn redeal_word(climb: &Climb, language: &Language) -> Option<String> {
    if climb.phase != Phase::Spelling {
        return None;
    }
    let dealt = match &language.dealt {
        Dealt::Every(list) if climb.floor().is_untouched() => Some(list),
        _ => None,
    };
    for list in dealt.into_iter().chain([&language.common]) {
        if playable(climb, language, list).next().is_some() {
            return None;
        }
        if let Some(word) = fitting_word(climb, language, list) {
            return Some(word.into());
        }
    }
    None
}

/// A word that the floor allows, and if possible one that its blocks can spell.
fn fitting_word<'a>(climb: &Climb, language: &Language, list: &'a WordList) -> Option<&'a str> {
    let stock = LetterCounts::of(&climb.hand.all_letters());
    let fits = |word: &&str| {
        length(word) <= climb.hand.size
            && climb.allows_length(length(word))
            && !language.is_blocked(word)
    };
    let first = list.words().find(fits)?;
    let turn = climb.played().count() as u64 * 100 + u64::from(climb.floor().swaps_left);
    let mut random = Random::new(climb.seed, REDEAL_STREAM + turn);
    let drawn = (0..REDEAL_DRAWS).map(|_| list.pick(|count| random.below(count)));
    Some(drawn.filter(fits).find(|word| stock.can_spell(word)).unwrap_or(first))
}
