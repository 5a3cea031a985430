//! What a finished quest is worth telling: its medals and its share card.

use std::cmp::Reverse;

use super::{language::length, level::Level, rules::Quest, stage::PlayedWord};
use crate::game::{Card, Feat, Grade};

const LONGEST_STRIP: usize = 12;

pub const FEATS: &[Feat<Quest>] = &[
    Feat::best("Clean Sweep", "Use every block of a heap", 1, cleared),
    Feat::total("Wordsmith", "Play 250 words", 250, |quest| played(quest).count() as u32),
    Feat::best("Mouthful", "Play a word of ten letters", 10, longest),
    Feat::best("Midas Touch", "Score 300 with one gold word", 300, |quest| {
        let gold = played(quest).filter(|played| played.pay.gold);
        gold.map(|played| played.pay.total()).max().unwrap_or(0)
    }),
    Feat::best(
        "Perfect Quest",
        "Clear all three heaps, timed and with no hint",
        Level::ALL.len() as u32,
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
    quest.stages().iter().filter(|stage| stage.is_cleared()).count() as u32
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
