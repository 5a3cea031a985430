//! A small sample of the skill test. `cargo bench --bench skill` runs all of it.

use super::*;
use crate::games::jumble::tower::{
    bots::{Climber, Picks},
    skill::{Runs, starts},
};

#[test]
fn vocabulary_and_charms_both_carry_a_climber_higher() {
    let starts = starts(15, Ascent::FIRST);
    let floors =
        |climber, picks| Runs::of(Climber { picks, ..climber }, &starts).median(Climb::cleared);
    let short = floors(Climber::SHORT_WORDS, Picks::Random);
    let novice = floors(Climber::NOVICE, Picks::Random);
    let expert = floors(Climber::EXPERT, Picks::Random);
    let charmless = floors(Climber::EXPERT, Picks::Nothing);
    assert!(short <= novice && novice >= 3, "{short}, {novice}");
    assert!(expert >= novice + 2 && expert >= charmless + 2, "{novice}, {charmless}, {expert}");
}
