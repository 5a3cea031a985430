//! A finished game's card for a friend.

use super::{arena::TOP_COMBO, presentation::Presentation, rules::FieldRules};
use crate::{
    engine::Millis,
    game::{Card, Grade},
};

/// How many equal stretches of the game a card grades.
const STRETCHES: Millis = 10;

pub fn card<P: Presentation>(rules: &FieldRules<P>) -> Card {
    let tally = &rules.arena.tally;
    let length = rules.ended.unwrap_or(0).min(rules.arena.ends.unwrap_or(Millis::MAX)).max(1);
    let grade = |stretch: Millis| {
        let within = |at: &Millis| (at * STRETCHES / length).min(STRETCHES - 1) == stretch;
        let hits = tally.count(|hit| within(&hit.at));
        let misses = tally.misses.iter().filter(|at| within(at)).count() as u32;
        let is_peak = if P::HAS_COMBO {
            tally.count(|hit| within(&hit.at) && hit.combo == TOP_COMBO) * 2 > hits
        } else {
            Millis::from(hits) * STRETCHES > tally.hits.len() as Millis
        };
        match misses {
            _ if tally.lives_lost.iter().any(within) => Grade::Bad,
            _ if misses * 2 >= hits => Grade::Poor,
            0 if is_peak => Grade::Great,
            _ if misses * 8 <= hits => Grade::Good,
            _ => Grade::Fair,
        }
    };
    let run = format!("{} in a row", tally.best_run);
    let boast = match P::LEVEL {
        Some(level) => format!("{} {}, {run}", level.to_lowercase(), rules.arena.level),
        None => format!("{run}, {}% accurate", tally.accuracy()),
    };
    Card { strip: (0..STRETCHES).map(grade).collect(), boast }
}
