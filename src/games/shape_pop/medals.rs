//! Shape Pop's medals, from the easiest.

use crate::{
    engine::{Count, Medal},
    game::Feat,
    games::clickers::{FieldRules, Presentation},
};

pub const fn feats<P: Presentation>() -> [Feat<FieldRules<P>>; 5] {
    [
        Feat {
            medal: Medal {
                name: "No Way Out",
                task: "Pop 15 shapes in a game and let none escape",
                count: Count::Best,
                goal: 15,
            },
            figure: |rules| rules.arena.tally.count(|_| rules.arena.tally.escapes == 0),
        },
        Feat {
            medal: Medal {
                name: "Chain Reaction",
                task: "Pop 4 shapes with one gem",
                count: Count::Best,
                goal: 4,
            },
            figure: |rules| {
                let chains = rules.arena.tally.hits.split(|hit| !hit.chained);
                chains.map(|chain| chain.len() as u32).max().unwrap_or(0)
            },
        },
        Feat {
            medal: Medal {
                name: "Bubble Wrap",
                task: "Pop 2,000 shapes in all",
                count: Count::Total,
                goal: 2000,
            },
            figure: |rules| rules.arena.tally.hits.len() as u32,
        },
        Feat {
            medal: Medal {
                name: "Quick Draw",
                task: "Pop 25 shapes in a game, each within 0.5 s",
                count: Count::Best,
                goal: 25,
            },
            figure: |rules| rules.arena.tally.count(|hit| !hit.chained && hit.age <= 500),
        },
        Feat {
            medal: Medal {
                name: "Tidal Wave",
                task: "Reach wave 12",
                count: Count::Best,
                goal: 12,
            },
            figure: |rules| P::LEVEL.map_or(0, |_| rules.arena.level),
        },
    ]
}
