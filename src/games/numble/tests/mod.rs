mod calendar;
mod coach;
mod rules;
mod screens;

use super::{
    GAME,
    action::{Action, Move},
    code::Code,
    rules::Numble,
};
use crate::{engine::Run, games::kit::testing};

fn code(digits: &str) -> Code {
    digits.parse().unwrap()
}

/// A game on seed 7, unless `options` name another.
fn start(options: &[(&str, &str)]) -> Run<Numble> {
    testing::start(testing::setup(&GAME, &[&[("seed", "7")], options].concat()))
}

fn guess(run: &mut Run<Numble>, seat: usize, guess: Code) -> bool {
    run.act(&Action { seat, play: Move::Guess(guess) })
}

fn solve(run: &mut Run<Numble>, seat: usize) {
    let secret = run.rules().seats[seat].secret;
    assert!(guess(run, seat, secret));
}

/// Makes `count` more guesses that cannot be right, because each repeats a digit.
fn miss(run: &mut Run<Numble>, seat: usize, count: usize) {
    for _ in 0..count {
        let (used, length) = (run.rules().seats[seat].tries.len(), run.rules().length);
        assert!(guess(run, seat, code(&format!("{:0length$}", used * 11))));
    }
}
