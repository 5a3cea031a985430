//! What a finished quest is worth telling: its medals and its share card.

use std::cmp::Reverse;

use super::{language::length, level::LEVELS, rules::Quest, stage::PlayedWord};
use crate::{
    engine::{Count, Medal},
    game::{Card, Feat, Grade},
};

const LONGEST_STRIP: usize = 12;

const fn feat(
    name: &'static str,
    task: &'static str,
    (count, goal): (Count, u32),
    figure: fn(&Quest) -> u32,
) -> Feat<Quest> {
    Feat { medal: Medal { name, task, count, goal }, figure }
}

pub const FEATS: &[Feat<Quest>] = &[
    feat("Clean Sweep", "Use every block of a heap", (Count::Best, 1), cleared),
    feat("Wordsmith", "Play 250 words", (Count::Total, 250), |quest| played(quest).count() as u32),
    feat("Mouthful", "Play a word of ten letters", (Count::Best, 10), longest),
    feat("Midas Touch", "Score 300 with one gold word", (Count::Best, 300), |quest| {
        let gold = played(quest).filter(|played| played.pay.gold);
        gold.map(|played| played.pay.total()).max().unwrap_or(0)
    }),
    feat(
        "Perfect Quest",
        "Clear all three heaps, timed and with no hint",
        (Count::Best, LEVELS.len() as u32),
        |quest| {
            let unaided = quest.stages().iter().all(|stage| stage.spent_on_hints == 0);
            if unaided && quest.clock.is_some() { cleared(quest) } else { 0 }
        },
    ),
];

fn played(quest: &Quest) -> impl Iterator<Item = &PlayedWord> {
    quest.stages().iter().flat_map(|stage| &stage.played)
}

fn cleared(quest: &Quest) -> u32 {
    quest.stages().iter().filter(|stage| stage.unused.is_empty()).count() as u32
}

fn longest(quest: &Quest) -> u32 {
    played(quest).map(|played| length(&played.word) as u32).max().unwrap_or(0)
}

/// A tile for each word by its length; of a long quest, for the longest words.
pub fn card(quest: &Quest) -> Card {
    let mut lengths: Vec<_> =
        played(quest).map(|played| length(&played.word)).enumerate().collect();
    lengths.sort_by_key(|&(_, length)| Reverse(length));
    lengths.truncate(LONGEST_STRIP);
    lengths.sort_unstable();
    let grade = |(_, length)| match length {
        8.. => Grade::Great,
        6.. => Grade::Good,
        4.. => Grade::Fair,
        _ => Grade::Poor,
    };
    let is_swept = cleared(quest) as usize == quest.stages().len();
    let boast = match longest(quest) {
        0 => String::new(),
        ..8 if is_swept => "every block used".into(),
        length @ (8 | 11 | 18) => format!("an {length}-letter word"),
        length => format!("a {length}-letter word"),
    };
    Card { strip: lengths.into_iter().map(grade).collect(), boast }
}
