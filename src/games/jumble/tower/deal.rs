//! Everything about a run that is settled before its first word. Offers do not depend on what the
//! player has chosen, so everyone who plays a seed faces the same choices.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{
    charms::{CHARMS, Charm, Power},
    floors::{Ascent, FLOORS, FloorRule},
    offer::Offer,
};
use crate::{
    engine::{Random, Seed},
    games::jumble::language::{Alphabet, LetterCounts},
};

/// Streams of the seed. Each floor mixes its bag with the stream of its own number.
const RULES_STREAM: u64 = 100;
const OFFERS_STREAM: u64 = 101;
/// From the choice after this floor on, the last offer always changes the bag. It is also made
/// after one earlier floor.
const BAG_OFFERS_FROM: usize = 6;
const DROPPED_LETTERS: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TowerDeal {
    /// The letter of each block.
    pub bag: String,
    /// One for each of [`Ascent::ruled_floors`].
    pub rules: Vec<FloorRule>,
    /// What is offered after each floor but the last.
    pub offers: Vec<[Offer; 3]>,
    /// The word around which the first hand is dealt again, if it has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub redeal: Option<String>,
    /// The letters' points, unless they are those of English.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub alphabet: Option<Alphabet>,
}

impl TowerDeal {
    /// `suits` says whether the word list can be played under a rule.
    pub fn new(
        seed: Seed,
        ascent: Ascent,
        bag: String,
        alphabet: &Alphabet,
        suits: impl Fn(FloorRule) -> bool,
    ) -> Self {
        let mut rules = FloorRule::VARIANTS.to_vec();
        Random::new(seed, RULES_STREAM).shuffle(&mut rules);
        rules.retain(|&rule| suits(rule));
        rules.truncate(ascent.ruled_floors().len());
        let offers = offers(&mut Random::new(seed, OFFERS_STREAM), &bag, alphabet);
        Self { bag, rules, offers, redeal: None, alphabet: None }
    }
}

fn offers(random: &mut Random, bag: &str, alphabet: &Alphabet) -> Vec<[Offer; 3]> {
    let mut charms: Vec<&Charm> = CHARMS.iter().collect();
    random.shuffle(&mut charms);
    let mut changes = bag_changes(random, bag, alphabet);
    let early_change = 3 + random.below(BAG_OFFERS_FROM - 3);
    let mut offer = |floor: usize, place: usize| {
        let is_change = place == 2 && (floor >= BAG_OFFERS_FROM || floor == early_change);
        changes.pop_if(|_| is_change).unwrap_or_else(|| {
            let next = charms.iter().position(|charm| is_timely(charm, floor));
            Offer::Charm(charms.remove(next.unwrap_or(0)))
        })
    };
    (1..FLOORS).map(|floor| [0, 1, 2].map(|place| offer(floor, place))).collect()
}

/// Whether a charm can be of use when it is offered after this floor.
fn is_timely(charm: &Charm, floor: usize) -> bool {
    match charm.power {
        Power::PerCharm(_) | Power::CopyOldest => floor >= 3,
        Power::GrowPoints(_) | Power::GrowMultiplier(_) | Power::Gild(_) => floor <= 5,
        _ => true,
    }
}

/// One change of each kind, in a random order.
fn bag_changes(random: &mut Random, bag: &str, alphabet: &Alphabet) -> Vec<Offer> {
    let counts = LetterCounts::of(bag);
    let mut letters: Vec<char> = counts.iter().map(|(letter, _)| letter).collect();
    letters.sort_by_key(|&letter| Reverse(counts.count(letter)));
    let mut common_letter = || letters.get(random.below(letters.len().div_ceil(4))).copied();
    let mut changes = vec![Offer::Blank];
    changes.extend(common_letter().map(Offer::Gild));
    changes.extend(common_letter().map(Offer::Polish));
    if letters.len() > 3 * DROPPED_LETTERS {
        letters.sort_by_key(|&letter| Reverse(alphabet.points(letter)));
        changes.push(Offer::Drop(letters[..DROPPED_LETTERS].iter().collect()));
    }
    random.shuffle(&mut changes);
    changes
}
