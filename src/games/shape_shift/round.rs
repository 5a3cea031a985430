//! One round: its pattern, how fast it plays and what it pays.

use super::{action::Shape, options::ShiftOptions, twist::Twists};
use crate::engine::{Millis, Random, Seed};

/// Arcade never lights three shapes in a second.
pub const CALM_BEAT: Millis = 340;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    /// From 1.
    pub number: usize,
    pub pattern: Vec<Shape>,
    pub twists: Twists,
    pub rewatched: bool,
    /// Whether it has cost a life.
    pub missed: bool,
}

/// How a completed round went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cleared {
    pub length: usize,
    pub twists: Twists,
    pub missed: bool,
    /// Whether it beat the fuse.
    pub quick: bool,
    pub points: u32,
}

impl Round {
    /// The one after this. The default round is the one before the first.
    pub fn next(&self, seed: Seed, options: ShiftOptions) -> Self {
        let (number, arcade) = (self.number + 1, options.is_arcade());
        let mut pattern = self.pattern.clone();
        while pattern.len() < number + usize::from(arcade) {
            let allowed = if arcade { even_choices(&pattern) } else { Shape::ALL.into() };
            pattern.push(allowed[Random::new(seed, pattern.len() as u64).below(allowed.len())]);
        }
        let twists = if arcade { Twists::deal(seed, number, &pattern) } else { Twists::default() };
        Self { number, pattern, twists, ..Self::default() }
    }

    pub fn answer(&self) -> Vec<Shape> {
        self.twists.answer(&self.pattern)
    }

    /// The time a shape takes, its gap included: 4% less for each one more, down to 40%.
    pub fn beat(&self, options: ShiftOptions) -> Millis {
        let first = options.level.first_beat();
        let micros = (1..self.pattern.len().min(31)).fold(first * 1000, |time, _| time * 96 / 100);
        (micros / 1000).max(first * 2 / 5).max(if options.is_arcade() { CALM_BEAT } else { 0 })
    }

    /// The time within which an Arcade answer is quick. Each twist adds half as much again.
    pub fn fuse(&self) -> Millis {
        (2000 + 600 * self.answer().len() as Millis) * Millis::from(2 + self.twists.count()) / 2
    }

    /// Arcade's points before the combo, with `left` of the fuse. A whole fuse doubles them.
    pub fn points(&self, left: Millis) -> u32 {
        let base = 10 * self.pattern.len() as u32 * (1 + self.twists.count());
        base + (Millis::from(base) * left / self.fuse()) as u32
    }
}

/// What may come next in Arcade: never a third alike in a row, nor a shape that is two ahead of
/// the rarest. So one deal is about as hard as another, and a decoy never takes most of an answer.
fn even_choices(pattern: &[Shape]) -> Vec<Shape> {
    let count = |shape| pattern.iter().filter(|&&other| other == shape).count();
    let rarest = Shape::ALL.map(count).into_iter().min().unwrap_or(0);
    let fits = |&shape: &Shape| count(shape) < rarest + 2 && !pattern.ends_with(&[shape, shape]);
    Shape::ALL.into_iter().filter(fits).collect()
}
