//! Shape Pop's medals, from the easiest.

use crate::{
    game::Feat,
    games::clickers::{FieldRules, Presentation},
};

pub const fn feats<P: Presentation>() -> [Feat<FieldRules<P>>; 5] {
    [
        Feat::best("No Way Out", "Pop 15 shapes in a game and let none escape", 15, |rules| {
            if rules.arena.tally.escapes == 0 { rules.arena.tally.hits.len() as u32 } else { 0 }
        }),
        Feat::best("Chain Reaction", "Pop 4 shapes with one gem", 4, |rules| {
            let chains = rules.arena.tally.hits.split(|hit| !hit.chained);
            chains.map(|chain| chain.len() as u32).max().unwrap_or(0)
        }),
        Feat::total("Bubble Wrap", "Pop 2,000 shapes in all", 2000, |rules| {
            rules.arena.tally.hits.len() as u32
        }),
        Feat::best("Quick Draw", "Pop 25 shapes in a game, each within 0.5 s", 25, |rules| {
            rules.arena.tally.count(|hit| !hit.chained && hit.age <= 500)
        }),
        Feat::best("Tidal Wave", "Reach wave 12", 12, |rules| {
            P::LEVEL.map_or(0, |_| rules.arena.level)
        }),
    ]
}
