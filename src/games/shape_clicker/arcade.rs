//! Arcade: cubes shrink and speed up, a run raises the combo, and gold buys time.

use crate::{
    engine::{Millis, Seed},
    games::clickers::{ArcadeOptions, Arena, Axis, Design, Event, Hit, ModeRules, Motion, Shape},
};

const CLOCK: Millis = 60_000;
const POINTS: u32 = 10;
/// The combo rises with each run of this many hits.
const RUN_FOR_A_STEP: u32 = 3;
const GOLD_SECONDS: i8 = 5;
const MISS_SECONDS: i8 = -1;
const GOLD_LIFETIME: Millis = 2000;
/// The fewest cubes before the first gold one. Each later wait is longer, so that the game ends.
const FIRST_WAIT: u32 = 5;
const CUBES_IN_A_LEVEL: u32 = 15;
/// Each level's size and speed. The last goes on for good.
const LEVELS: [(i64, i64); 12] = [
    (1700, 0),
    (1500, 1),
    (1300, 1),
    (1300, 2),
    (1100, 2),
    (1100, 3),
    (900, 3),
    (900, 4),
    (700, 3),
    (700, 4),
    (700, 5),
    (700, 6),
];

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Rush {
    golds_dealt: u32,
    since_gold: u32,
}

impl ModeRules for Rush {
    type Options = ArcadeOptions<{ 3 << 32 }>;

    const HAS_COMBO: bool = true;
    const HAS_OVERTIME: bool = true;

    fn start(_: Self::Options, _: Seed, arena: &mut Arena) -> Self {
        arena.ends = Some(CLOCK);
        // Keeping clear of more would drive the largest cubes into the corners.
        arena.dealer.clear_of = 1;
        Self::default()
    }

    fn pars(_: Self::Options) -> [u32; 3] {
        [800, 3400, 8500]
    }

    fn due(&self, arena: &Arena) -> Option<Millis> {
        arena.live.is_empty().then_some(0)
    }

    fn advance(&mut self, arena: &mut Arena, now: Millis, events: &mut Vec<Event>) {
        let level = arena.dealer.next_number() / CUBES_IN_A_LEVEL + 1;
        if level > arena.level {
            arena.level = level;
            events.push(Event::Level(level));
        }
        let (size, speed) = LEVELS[(level as usize).min(LEVELS.len()) - 1];
        arena.live.push(arena.dealer.deal(now, |random| {
            let axis = [Axis::Horizontal, Axis::Vertical][random.below(2)];
            let motion =
                (speed > 0).then_some(Motion { axis, speed: speed * [1, -1][random.below(2)] });
            let wait = FIRST_WAIT + self.golds_dealt + random.below(4) as u32;
            if self.since_gold < wait {
                self.since_gold += 1;
                return Design { shape: Shape::Cube, size, motion, lifetime: None };
            }
            *self = Self { golds_dealt: self.golds_dealt + 1, since_gold: 0 };
            Design { shape: Shape::GoldCube, size, motion, lifetime: Some(GOLD_LIFETIME) }
        }));
    }

    fn hit(&mut self, arena: &mut Arena, hit: Hit, events: &mut Vec<Event>) {
        if (arena.tally.run + 1).is_multiple_of(RUN_FOR_A_STEP) {
            arena.raise_combo(events);
        }
        arena.pay(hit, POINTS, events);
        if hit.target.design.shape == Shape::GoldCube {
            arena.add_seconds(GOLD_SECONDS, hit.at, events);
        }
    }

    fn missed(&mut self, arena: &mut Arena, now: Millis, events: &mut Vec<Event>) {
        arena.add_seconds(MISS_SECONDS, now, events);
    }
}
