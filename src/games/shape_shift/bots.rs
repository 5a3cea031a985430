//! Models of people playing Arcade, for the skill test.

use super::{
    GAME,
    action::Action,
    round::Round,
    rules::{Phase, Shift},
    shape::Shape,
};
use crate::{
    engine::{Millis, Random, Rules, Run, Seed},
    game::skill::{self, Bot, Trial},
};

/// The bots draw on random streams far from those that deal.
const STREAM: u64 = u64::MAX;

struct Person {
    /// The length at which half of their answers fail. A pattern that grows by one is rehearsed
    /// every round, so this is above a span for patterns seen once.
    span: f64,
    /// The chance that a finger hits the wrong key.
    slip: f64,
    /// The time before the first press, and for each press.
    reaction: f64,
    pace: f64,
}

impl Person {
    fn of(bot: Bot) -> Self {
        let (span, slip, reaction, pace) = match bot {
            Bot::Novice => (6.0, 0.015, 900.0, 750.0),
            Bot::Regular => (10.0, 0.006, 600.0, 480.0),
            Bot::Expert => (15.0, 0.002, 400.0, 300.0),
            Bot::Masher => (0.0, 1.0, 0.0, 60.0),
        };
        Self { span, slip, reaction, pace }
    }

    /// The place in the answer from which they only guess. Each earlier try has taught them a little.
    fn forgets_at(&self, round: &Round, tries: u32, random: &mut Random) -> usize {
        let load = round.pattern.len() as f64 * effort(round);
        let margin = self.span + 0.5 * f64::from(tries) - load;
        let length = round.answer().len();
        let recalls = chance(random) < 1.0 / (1.0 + (-margin / (0.1 * self.span + 0.1)).exp());
        if recalls { length } else { random.below(length) }
    }
}

/// How much more a round takes of memory, and of time, than a plain one.
fn effort(round: &Round) -> f64 {
    let twists = round.twists;
    let costs =
        [(twists.backwards, 1.3), (twists.swap.is_some(), 1.15), (twists.decoy.is_some(), 1.1)];
    costs.into_iter().filter_map(|(applies, cost)| applies.then_some(cost)).product()
}

/// A random number from 0 up to 1.
fn chance(random: &mut Random) -> f64 {
    random.below(10_000) as f64 / 10_000.0
}

fn play(bot: Bot, seed: Seed) -> Run<Shift> {
    let options = [("arcade", "true"), ("level", "medium"), ("seed", &seed.to_string())];
    let mut run = skill::start::<Shift>(skill::setup(&GAME, &options));
    let person = Person::of(bot);
    let mut random = Random::new(seed, STREAM - bot as u64);
    let mut tries = 0;
    while run.rules().outcome().is_none() {
        while !matches!(run.rules().phase, Phase::Turn(_)) {
            run.run_to(run.deadline().unwrap());
        }
        let round = run.rules().round.clone();
        tries = if round.missed { tries + 1 } else { 0 };
        let forgets_at = person.forgets_at(&round, tries, &mut random);
        run.run_to(run.clock() + person.reaction as Millis);
        for (place, right) in round.answer().into_iter().enumerate() {
            let pause = person.pace * effort(&round).powi(2) * (0.6 + 0.8 * chance(&mut random));
            run.run_to(run.clock() + pause as Millis);
            let knows = place < forgets_at && chance(&mut random) >= person.slip;
            let shape = if knows { right } else { Shape::ALL[random.below(4)] };
            run.act(&Action::Press(shape));
            if shape != right {
                break;
            }
        }
    }
    run
}

pub fn trial() -> Trial {
    Trial::run(GAME.title, play)
}
