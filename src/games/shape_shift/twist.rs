//! What Arcade does to every second round.

use super::shape::{Places, Shape};
use crate::engine::{Random, Seed};

/// From this round on, twists come two at a time.
const FIRST_PAIR: usize = 10;
/// The pattern draws on the streams below this one.
const STREAM: u64 = 1 << 32;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Twist {
    Backwards,
    Swap,
    Decoy,
}

/// The twists of one round. The default is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Twists {
    pub backwards: bool,
    /// Where the shapes go once the pattern has played.
    pub swap: Option<Places>,
    /// This shape plays in the pattern, and is left out of the answer.
    pub decoy: Option<Shape>,
}

impl Twists {
    /// The three kinds take turns, so that a short game meets them all.
    pub fn deal(seed: Seed, round: usize, pattern: &[Shape]) -> Self {
        if round % 2 == 1 {
            return Self::default();
        }
        let mut kinds = [Twist::Backwards, Twist::Swap, Twist::Decoy];
        Random::new(seed, STREAM).shuffle(&mut kinds);
        let turn = kinds[(round / 2 - 1) % 3];
        let has = |kind| if round < FIRST_PAIR { kind == turn } else { kind != turn };
        let mut random = Random::new(seed, STREAM + round as u64);
        Self {
            backwards: has(Twist::Backwards),
            decoy: has(Twist::Decoy).then(|| pattern[random.below(pattern.len())]),
            swap: has(Twist::Swap).then(|| all_moved(&mut random)),
        }
    }

    pub fn count(self) -> u32 {
        u32::from(self.backwards) + u32::from(self.swap.is_some()) + u32::from(self.decoy.is_some())
    }

    /// What must be pressed for `pattern`.
    pub fn answer(self, pattern: &[Shape]) -> Vec<Shape> {
        let kept = pattern.iter().copied().filter(|&shape| Some(shape) != self.decoy);
        if self.backwards { kept.rev().collect() } else { kept.collect() }
    }

    /// What the player is told, in one sentence for each twist.
    pub fn instructions(self) -> String {
        let sentences = [
            self.backwards.then(|| "Repeat it backwards.".into()),
            self.decoy.map(|decoy| format!("Leave out every {}.", decoy.name())),
            self.swap.map(|_| "The shapes change places.".into()),
        ];
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

/// Shuffles until no shape is on its own stand.
fn all_moved(random: &mut Random) -> Places {
    let mut places = Shape::ALL;
    while places.iter().zip(Shape::ALL).any(|(&shape, home)| shape == home) {
        random.shuffle(&mut places);
    }
    places
}
