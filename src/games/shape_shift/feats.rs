//! Shape Shift's medals, and its share card.

use super::{
    round::{AnswerPace, Cleared},
    rules::Shift,
};
use crate::{
    engine::counted,
    game::{Card, Feat, Grade},
};

pub const FEATS: &[Feat<Shift>] = &[
    Feat::best("Magic Seven", "Repeat a pattern of 7 shapes", 7, longest),
    Feat::best("Not a Slip", "Repeat 10 shapes before losing a life", 10, |rules| {
        longest_of(rules.cleared.iter().take_while(|round| !round.missed))
    }),
    Feat::best("Mirror Mind", "Repeat a pattern of 9 shapes backwards", 9, |rules| {
        longest_of(rules.cleared.iter().filter(|round| round.twists.backwards))
    }),
    Feat::best("Untwistable", "Beat 8 twists in one game of Shape Shift", 8, twists_beaten),
    Feat::best("Elephant", "Repeat a pattern of 20 shapes", 20, longest),
];

fn longest_of<'a>(rounds: impl Iterator<Item = &'a Cleared>) -> u32 {
    rounds.last().map_or(0, |round| round.length as u32)
}

fn longest(rules: &Shift) -> u32 {
    longest_of(rules.cleared.iter())
}

fn twists_beaten(rules: &Shift) -> u32 {
    rules.cleared.iter().map(|round| round.twists.count()).sum()
}

/// Such as `11 shapes and 4 twists`; nothing before a round has been completed.
fn boast(rules: &Shift) -> String {
    let shapes = counted(longest(rules) as usize, "shape", "shapes");
    match twists_beaten(rules) as usize {
        _ if rules.cleared.is_empty() => String::new(),
        0 => format!("{shapes} from memory"),
        twists => format!("{shapes} and {}", counted(twists, "twist", "twists")),
    }
}

/// A tile for each of the last rounds, ending with the one that was not completed.
pub fn card(rules: &Shift) -> Card {
    let grade = |round: &Cleared| match round {
        Cleared { missed: true, .. } => Grade::Poor,
        Cleared { pace: AnswerPace::Slow, .. } => Grade::Fair,
        _ if round.twists.count() > 0 => Grade::Great,
        _ => Grade::Good,
    };
    let last = &rules.cleared[rules.cleared.len().saturating_sub(11)..];
    Card { strip: last.iter().map(grade).chain([Grade::Bad]).collect(), boast: boast(rules) }
}
