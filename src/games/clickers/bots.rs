//! A model of a hand on a mouse, for both games' skill tests.

use super::{
    FieldRules, ModeRules,
    action::{Action, SeenTarget},
    target::{FIELD, Target},
};
use crate::{
    engine::{Millis, Random, Rules, Run, Seed},
    game::{
        Game,
        skill::{self, Bot},
    },
};

/// Times follow Fitts's law, and clicks scatter normally about the middle of a target.
pub struct Hand {
    random: Random,
    pointer: [f64; 2],
    /// Milliseconds before it moves, and for each doubling of distance over size.
    reaction: f64,
    per_bit: f64,
    /// The scatter: a share of the target's size, a tremor, and milliseconds of the target's motion.
    care: f64,
    tremor: f64,
    lag: f64,
}

fn middle(target: &Target, at: Millis) -> [f64; 2] {
    target.position(at).map(|side| (side + target.design.size / 2) as f64)
}

impl Hand {
    fn new(bot: Bot, seed: Seed) -> Self {
        let [reaction, per_bit, care, tremor, lag] = match bot {
            Bot::Novice | Bot::Masher => [480.0, 280.0, 0.18, 80.0, 35.0],
            Bot::Regular => [330.0, 190.0, 0.15, 50.0, 20.0],
            Bot::Expert => [220.0, 120.0, 0.13, 25.0, 10.0],
        };
        let random = Random::new(seed, u64::MAX);
        let pointer = FIELD.map(|side| side as f64 / 2.0);
        Self { random, pointer, reaction, per_bit, care, tremor, lag }
    }

    /// A random number above 0 and below 1.
    pub fn chance(&mut self) -> f64 {
        (self.random.below(1 << 20) as f64 + 0.5) / f64::from(1 << 20)
    }

    fn normal(&mut self) -> f64 {
        (-2.0 * self.chance().ln()).sqrt() * (std::f64::consts::TAU * self.chance()).cos()
    }

    pub fn distance(&self, target: &Target, at: Millis) -> f64 {
        let [x, y] = middle(target, at);
        (x - self.pointer[0]).hypot(y - self.pointer[1])
    }

    /// Moves to `target`, and returns how long that takes.
    fn reach(&mut self, target: &Target, now: Millis) -> Millis {
        let size = target.design.size as f64;
        let bits = (self.distance(target, now) / size + 1.0).log2();
        let time = (self.reaction + self.per_bit * bits) * (0.18 * self.normal()).exp();
        let arrives = now + time as Millis;
        let [here, next] = [arrives, arrives + 10].map(|at| middle(target, at));
        let speed = (next[0] - here[0]).hypot(next[1] - here[1]) / 10.0;
        let scatter = self.care * size + self.tremor + self.lag * speed;
        self.pointer = here.map(|side| side + scatter * self.normal());
        time as Millis
    }
}

/// Plays an Arcade game to its end. `choose` picks the target to go for; the masher ignores it, and
/// clicks anywhere eight times a second.
pub fn play<S: ModeRules>(
    game: &Game,
    bot: Bot,
    seed: Seed,
    choose: impl Fn(&mut Hand, &FieldRules<S>, Millis) -> Option<Target>,
) -> Run<FieldRules<S>> {
    let setup = skill::setup(game, &[("arcade", "true"), ("seed", &seed.to_string())]);
    let mut run = skill::start::<FieldRules<S>>(setup);
    let mut hand = Hand::new(bot, seed);
    while run.rules().outcome().is_none() {
        let now = run.clock();
        if bot == Bot::Masher {
            hand.pointer = FIELD.map(|side| side as f64 * hand.chance());
            run.run_to(now + 125);
        } else if let Some(target) = choose(&mut hand, run.rules(), now) {
            run.run_to(now + hand.reach(&target, now));
            // Nobody clicks on a target that they have seen go.
            if !run.rules().arena.live.contains(&target) {
                continue;
            }
        } else {
            run.run_to(run.deadline().expect("a game under way goes on"));
            continue;
        }
        let now = run.clock();
        let is_under =
            |target: &&Target| hand.distance(target, now) < target.design.size as f64 / 2.0;
        let struck = run.rules().arena.live.iter().find(is_under);
        run.act(&struck.map_or(Action::Miss, |target| Action::Click(SeenTarget::of(target, now))));
        run.take_events();
    }
    run
}
