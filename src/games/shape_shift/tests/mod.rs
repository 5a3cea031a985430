mod arcade;
mod classic;
mod flashes;
mod plain;
mod screens;

use proptest::prelude::*;

use super::{
    GAME,
    action::{
        Action::{Press, Rewatch},
        Event,
    },
    rules::{Phase, Shift},
    shape::Shape,
    twist::Twists,
};
use crate::{engine::Run, game::testing};

fn start_with(options: &[(&str, &str)]) -> Run<Shift> {
    testing::start(testing::setup(&GAME, options))
}

fn arcade(seed: u64) -> Run<Shift> {
    start_with(&[("arcade", "true"), ("level", "medium"), ("seed", &seed.to_string())])
}

/// An Arcade game just before the first round whose twists are `wanted`.
fn reach(wanted: impl Fn(Twists) -> bool) -> Run<Shift> {
    let mut run = arcade(7);
    while !wanted(run.rules().round.twists) {
        win_round(&mut run);
    }
    run
}

fn lose_life(run: &mut Run<Shift>) {
    watch(run);
    let right = run.rules().round.answer()[0];
    assert!(run.act(&Press(Shape::ALL[(right as usize + 1) % 4])));
}

/// Runs to the very start of the player's turn, and returns the shapes that lit on the way.
fn watch(run: &mut Run<Shift>) -> Vec<Shape> {
    while !matches!(run.rules().phase, Phase::Turn(_)) {
        run.run_to(run.deadline().unwrap());
    }
    let lit = run.take_events().into_iter().filter_map(|(_, event)| match event {
        Event::Lit(shape) => Some(shape),
        _ => None,
    });
    lit.collect()
}

fn win_round(run: &mut Run<Shift>) {
    let pattern = watch(run);
    for shape in run.rules().round.twists.answer(&pattern) {
        assert!(run.act(&Press(shape)));
    }
}

proptest! {
    #[test]
    fn time_and_saves_change_nothing(seed: u64, moves in prop::collection::vec((0..4000u64, 0..40usize), 0..70)) {
        for arcade in ["false", "true"] {
            let setup = testing::setup(&GAME, &[("arcade", arcade), ("level", "hard"), ("seed", &seed.to_string())]);
            testing::assert_time_and_saves_change_nothing::<Shift, _>(&setup, &moves, |rules, _, pick| {
                Some(match (rules.phase, pick) {
                    (_, 39) => Rewatch,
                    (Phase::Turn(matched), 4..) => Press(rules.round.answer()[matched]),
                    (_, guess) => Press(Shape::ALL[guess % 4]),
                })
            });
        }
    }
}
