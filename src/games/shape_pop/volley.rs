//! Arcade's shapes come several at a time, so that there is an order to choose.

use crate::{
    engine::{Millis, Random, Seed},
    games::clickers::{Design, FIELD, Shape},
};

const KINDS: [Shape; 3] = [Shape::Cube, Shape::Sphere, Shape::Pyramid];
/// Each target has a plot of this grid to itself.
const GRID: [i64; 2] = [5, 3];
/// What a target leaves free of its plot. A row of cells is twice as coarse as a column.
const MARGIN: [i64; 2] = [0, 220];
/// The time allowed for each shape in the first wave, and the percentage that each wave keeps.
const FIRST_PACE: Millis = 1350;
const PACE_KEPT: Millis = 87;
const LAST_PACE: Millis = 100;
/// Streams below this belong to the targets.
const STREAM: u64 = 1 << 32;

/// Deals volleys, from the seed alone.
#[derive(Debug, PartialEq, Eq)]
pub struct Volleys {
    seed: Seed,
    pub dealt: u32,
    /// The kind that ended the last volley begins the next, so a run can go on through both.
    carried: Shape,
    /// The plots of the last volley stay empty, so that a late click lands on nothing new.
    last_plots: Vec<i64>,
}

impl Volleys {
    pub fn new(seed: Seed) -> Self {
        Self { seed, dealt: 0, carried: KINDS[0], last_plots: Vec::new() }
    }

    /// Each target's design and place.
    pub fn deal(&mut self, wave: u32) -> Vec<(Design, [i64; 2])> {
        let mut random = Random::new(self.seed, STREAM + u64::from(self.dealt));
        let mut shapes = self.shapes(wave, &mut random);
        random.shuffle(&mut shapes);
        let pace =
            (1..wave.min(30)).fold(FIRST_PACE, |pace, _| pace * PACE_KEPT / 100).max(LAST_PACE);
        let count = shapes.len() as Millis;
        let size = if wave <= 4 { 1060 } else { 850 };
        let design = |shape, lifetime| Design { shape, size, motion: None, lifetime };
        // The shapes vanish one by one, so the most urgent may not be of the kind that keeps the combo.
        let lifetimes = (0..).map(|turn| pace * count + pace * turn / 2);
        let timed = shapes.into_iter().zip(lifetimes);
        let mut designs: Vec<_> = timed.map(|(shape, life)| design(shape, Some(life))).collect();
        let bombs = match wave {
            1 => usize::from(self.dealt >= 2),
            2..=4 => 1,
            _ => 1 + random.below(2),
        };
        designs.extend(vec![design(Shape::Bomb, None); bombs]);

        let mut plots: Vec<i64> =
            (0..GRID[0] * GRID[1]).filter(|plot| !self.last_plots.contains(plot)).collect();
        random.shuffle(&mut plots);
        plots.truncate(designs.len());
        let places: Vec<_> = plots.iter().map(|&plot| place(plot, size, &mut random)).collect();
        self.last_plots = plots;
        self.dealt += 1;
        designs.into_iter().zip(places).collect()
    }

    /// Two kinds, and now and then a gem: five at most.
    fn shapes(&mut self, wave: u32, random: &mut Random) -> Vec<Shape> {
        let count = match wave {
            1 => 3,
            2 | 3 => 4,
            _ => 4 + random.below(2),
        };
        let others: Vec<Shape> = KINDS.into_iter().filter(|kind| *kind != self.carried).collect();
        let next = others[random.below(others.len())];
        let mut shapes = vec![self.carried; 1 + random.below(count - 1)];
        shapes.resize(count, next);
        self.carried = next;
        if self.dealt % 3 == 1 {
            shapes.truncate(4);
            shapes.push(Shape::Gem);
        }
        shapes
    }
}

fn place(plot: i64, size: i64, random: &mut Random) -> [i64; 2] {
    let index = [plot % GRID[0], plot / GRID[0]];
    [0, 1].map(|axis| {
        let side = FIELD[axis] / GRID[axis];
        let slack = side - size - MARGIN[axis];
        index[axis] * side + MARGIN[axis] / 2 + random.below(slack as usize + 1) as i64
    })
}
