//! What a finished run is worth telling: its medals and its share card.

use super::{
    climb::{Floor, Phase},
    floors::{Ascent, FLOORS},
    rules::Tower,
    wording,
};
use crate::game::{Card, Feat, Grade};

pub const FEATS: &[Feat<Tower>] = &[
    Feat::best("Top Floor", "Clear all nine floors of the Tower", FLOORS as u32, |tower| {
        tower.climb.cleared() as u32
    }),
    Feat::best("Towering Word", "Score 3000 with one word in the Tower", 3000, |tower| {
        tower.climb.best_word().map_or(0, |word| word.payout.total())
    }),
    Feat::best("Charmed Life", "Have five charms boost one word", 5, |tower| {
        tower.climb.played().map(|word| word.payout.steps().len() as u32).max().unwrap_or(0)
    }),
    Feat::best("Steeplejack", "Win the Tower's fifth ascent", Ascent::LAST.0, |tower| {
        if tower.climb.phase == Phase::Won { tower.climb.ascent.0 } else { 0 }
    }),
];

/// A tile for each floor, by the words that it took. It names no charm, which would spoil a seed.
pub fn card(tower: &Tower) -> Card {
    let grade = |floor: &Floor| match floor.played.len() {
        _ if !floor.is_cleared() => Grade::Bad,
        1 => Grade::Great,
        2 => Grade::Good,
        3 => Grade::Fair,
        _ => Grade::Poor,
    };
    Card {
        strip: tower.climb.floors.iter().map(grade).collect(),
        boast: wording::floors_cleared(&tower.climb),
    }
}
