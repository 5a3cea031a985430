//! What sets the modes apart. Each is one value here, and the rest of the game follows it.

use super::{round::Round, shape::Shape, twist::Twists};
use crate::engine::{Millis, Random, Seed};

/// With a beat this long, fewer than three shapes light up in a second.
pub const CALM_BEAT: Millis = 340;

pub struct RuleSet {
    /// The length of the pattern in round 1.
    first_length: usize,
    /// The shapes that may follow a pattern.
    next_shapes: fn(&[Shape]) -> Vec<Shape>,
    /// The twists of a round, given its number and its pattern.
    twists: fn(Seed, usize, &[Shape]) -> Twists,
    fuse: fn(&Round) -> Option<Millis>,
    shortest_beat: Millis,
    /// What a round pays before the combo, given the time that is left on its fuse.
    pub points: fn(&Round, Millis) -> u32,
    /// The scores that earn one, two and three stars.
    pub pars: [u32; 3],
    pub always_asks_name: bool,
    /// What the home screen says of the mode.
    pub summary: &'static str,
    /// What plain play says of these rules, after the basics.
    pub help: &'static [&'static str],
}

pub const CLASSIC: RuleSet = RuleSet {
    first_length: 1,
    next_shapes: |_| Shape::ALL.into(),
    twists: |_, _, _| Twists::default(),
    fuse: |_| None,
    shortest_beat: 0,
    points: |_, _| 1,
    pars: [4, 8, 12],
    always_asks_name: true,
    summary: "Count your rounds, at your own pace",
    help: &[],
};

pub const ARCADE: RuleSet = RuleSet {
    first_length: 2,
    next_shapes: balanced_shapes,
    twists: Twists::deal,
    fuse: |round| Some(arcade_fuse(round)),
    shortest_beat: CALM_BEAT,
    points: arcade_points,
    pars: [300, 1800, 5000],
    always_asks_name: false,
    summary: "Twists, a fuse and a combo",
    help: &[
        "Every second round has a twist, which is said first.",
        "Long patterns and twists pay more. Quick answers do too, and raise the combo.",
    ],
};

impl RuleSet {
    /// Deals the round that follows `last`. For the first round, `last` is the default one.
    pub fn round_after(&self, last: &Round, seed: Seed) -> Round {
        let number = last.number + 1;
        let mut pattern = last.pattern.clone();
        while pattern.len() < last.number + self.first_length {
            let allowed = (self.next_shapes)(&pattern);
            pattern.push(allowed[Random::new(seed, pattern.len() as u64).below(allowed.len())]);
        }
        let twists = (self.twists)(seed, number, &pattern);
        let round = Round { number, pattern, twists, ..Round::default() };
        Round { fuse: (self.fuse)(&round), ..round }
    }

    /// The time that a shape takes in a pattern of `length`, with its gap. Each shape that is added
    /// takes 4% off `first_beat`, down to 40% of it.
    pub fn beat(&self, first_beat: Millis, length: usize) -> Millis {
        let micros = (1..length.min(31)).fold(first_beat * 1000, |time, _| time * 96 / 100);
        (micros / 1000).max(first_beat * 2 / 5).max(self.shortest_beat)
    }
}

/// Leaves out a shape that would come a third time in a row, or that is two ahead of the rarest.
/// One deal is then about as hard as another, and a decoy never takes most of an answer.
fn balanced_shapes(pattern: &[Shape]) -> Vec<Shape> {
    let count = |shape| pattern.iter().filter(|&&other| other == shape).count();
    let rarest = Shape::ALL.map(count).into_iter().min().unwrap_or(0);
    let fits = |&shape: &Shape| count(shape) < rarest + 2 && !pattern.ends_with(&[shape, shape]);
    Shape::ALL.into_iter().filter(fits).collect()
}

/// Each twist makes the fuse half as long again.
fn arcade_fuse(round: &Round) -> Millis {
    (2000 + 600 * round.answer().len() as Millis) * Millis::from(2 + round.twists.count()) / 2
}

/// A whole fuse doubles the points.
fn arcade_points(round: &Round, fuse_left: Millis) -> u32 {
    let base = 10 * round.pattern.len() as u32 * (1 + round.twists.count());
    base + (Millis::from(base) * fuse_left / arcade_fuse(round)) as u32
}
