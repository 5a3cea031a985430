//! Looking back at a level: how it went, how it could have been cleared, and the best words missed.

use std::cmp::Reverse;

use super::{language::length, stage::Stage};
use crate::engine::counted;

const MISSED: usize = 4;
/// Words that start alike for this long are taken for forms of one word.
const STEM: usize = 4;

/// The best words that were not played, each with what it would have paid. Where common words were
/// left, they are those that could still have been played. After a perfect level, they are those
/// that beat the player's best.
pub fn missed_words(stage: &Stage) -> Vec<(String, u32)> {
    let left = stage.unused_letters();
    let was_open = stage.language.common.made_from(&left).next().is_some();
    let gold = if was_open { stage.gold() } else { stage.heap.gold };
    let best = stage.played.iter().map(|played| played.pay.total()).max();
    let to_beat = best.filter(|_| stage.is_cleared()).unwrap_or(0);
    let letters = if was_open { &left } else { &stage.heap.letters };
    let mut made: Vec<(&str, u32)> = (stage.language.common.made_from(letters))
        .map(|word| (word, stage.pay_with(word, gold)))
        .filter(|&(word, pay)| pay > to_beat && stage.words().all(|own| own != word))
        .collect();
    made.sort_by_key(|&(word, pay)| Reverse((pay, length(word))));
    let mut missed: Vec<(String, u32)> = Vec::new();
    for (word, pay) in made {
        let stem: String = word.chars().take(STEM).collect();
        if missed.len() < MISSED && !missed.iter().any(|(other, _)| other.starts_with(&stem)) {
            missed.push((word.into(), pay));
        }
    }
    missed
}

/// `1 point`, `2 points`.
pub fn points_text(points: u32) -> String {
    counted(points as usize, "point", "points")
}

/// A word of up to seven letters for how the level went.
pub fn cheer(stage: &Stage) -> &'static str {
    match (stage.stars(), stage.is_cleared()) {
        (3, true) => "perfect",
        (_, true) => "cleared",
        (0, _) => "tough",
        (1, _) => "okay",
        (2, _) => "good",
        _ => "bravo",
    }
}

/// How the level ended, its points and its blocks.
pub fn verdict(stage: &Stage) -> (&'static str, [String; 2]) {
    let blocks = match stage.unused().len() {
        0 => "every block used".into(),
        left => counted(left, "block left over", "blocks left over"),
    };
    let headline = if stage.is_beaten() { "Level complete" } else { "Level ended" };
    (headline, [points_text(stage.score()), blocks])
}

/// The parts of a level's score, under rules that have bonuses.
pub fn sums(stage: &Stage) -> Vec<String> {
    let parts = [
        ("hints -", stage.spent_on_hints),
        ("clear bonus +", stage.bonus.clear),
        ("time bonus +", stage.bonus.time),
    ];
    let parts = parts.iter().filter(|(_, sum)| *sum > 0).map(|(name, sum)| format!("{name}{sum}"));
    [format!("Words {}", stage.paid_by_words())].into_iter().chain(parts).collect()
}
