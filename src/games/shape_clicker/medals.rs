//! Shape Clicker's medals, from the easiest.

use crate::{
    game::Feat,
    games::clickers::{FieldRules, HitTally, ModeRules, Shape, TOP_COMBO},
};

pub fn golds(tally: &HitTally) -> u32 {
    tally.count(|hit| hit.target.design.shape == Shape::GoldCube)
}

pub const fn feats<S: ModeRules>() -> [Feat<FieldRules<S>>; 5] {
    [
        Feat::best("Steady Hand", "Hit 15 cubes in a row", 15, |rules| rules.arena.tally.best_run),
        Feat::total("Cube Crusher", "Hit 1,000 cubes in all", 1000, |rules| {
            rules.arena.tally.hits.len() as u32
        }),
        Feat::best("Time Bandit", "Catch 12 gold cubes in one game", 12, |rules| {
            golds(&rules.arena.tally)
        }),
        Feat::best("Dead Eye", "Hit 75 cubes in a game without a miss", 75, |rules| {
            if rules.arena.tally.misses.is_empty() {
                rules.arena.tally.hits.len() as u32
            } else {
                0
            }
        }),
        Feat::best("Full Tilt", "Hit 200 cubes at Combo x5 in one game", 200, |rules| {
            rules.arena.tally.count(|hit| hit.combo == TOP_COMBO)
        }),
    ]
}
