//! Shape Clicker's medals, from the easiest.

use crate::{
    engine::{Count, Medal},
    game::Feat,
    games::clickers::{FieldRules, HitTally, ModeRules, Shape, TOP_COMBO},
};

pub fn golds(tally: &HitTally) -> u32 {
    tally.count(|hit| hit.target.design.shape == Shape::GoldCube)
}

pub const fn feats<S: ModeRules>() -> [Feat<FieldRules<S>>; 5] {
    [
        Feat {
            medal: Medal {
                name: "Steady Hand",
                task: "Hit 15 cubes in a row",
                count: Count::Best,
                goal: 15,
            },
            figure: |rules| rules.arena.tally.best_run,
        },
        Feat {
            medal: Medal {
                name: "Cube Crusher",
                task: "Hit 1,000 cubes in all",
                count: Count::Total,
                goal: 1000,
            },
            figure: |rules| rules.arena.tally.hits.len() as u32,
        },
        Feat {
            medal: Medal {
                name: "Time Bandit",
                task: "Catch 12 gold cubes in one game",
                count: Count::Best,
                goal: 12,
            },
            figure: |rules| golds(&rules.arena.tally),
        },
        Feat {
            medal: Medal {
                name: "Dead Eye",
                task: "Hit 75 cubes in a game without a miss",
                count: Count::Best,
                goal: 75,
            },
            figure: |rules| rules.arena.tally.count(|_| rules.arena.tally.misses.is_empty()),
        },
        Feat {
            medal: Medal {
                name: "Full Tilt",
                task: "Hit 200 cubes at Combo x5 in one game",
                count: Count::Best,
                goal: 200,
            },
            figure: |rules| rules.arena.tally.count(|hit| hit.combo == TOP_COMBO),
        },
    ]
}
