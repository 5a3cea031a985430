mod calendar;
mod coach;
mod looks;
mod merit;
mod rules;
mod screens;
mod small;
mod strict;
mod words;

use super::{
    GAME,
    action::{Action, Move},
    code::Code,
    rules::{Event, Numble, Refusal},
};
use crate::{
    engine::{Millis, Run, Seed},
    game::testing::{self, BODY, Screen},
    ui::Look,
};

fn code(digits: &str) -> Code {
    digits.parse().unwrap()
}

/// A game on seed 7, whose secret is 3974, unless `options` name another.
fn start(options: &[(&str, &str)]) -> Run<Numble> {
    testing::start(testing::setup(&GAME, &[&[("seed", "7")], options].concat()))
}

/// The daily of [`testing::DAY`], whose secret is 0725.
fn daily() -> Run<Numble> {
    testing::start(testing::setup(&GAME, &[]))
}

fn race() -> Run<Numble> {
    testing::start(GAME.race(&GAME.race_options(), Seed(7)).unwrap())
}

fn guess(run: &mut Run<Numble>, seat: usize, guess: Code) -> bool {
    run.act(&Action { seat, play: Move::Guess(guess) })
}

fn guess_all(run: &mut Run<Numble>, guesses: &[&str]) {
    for digits in guesses {
        guess(run, 0, code(digits));
    }
}

fn solve(run: &mut Run<Numble>, seat: usize) {
    let secret = run.rules().seats[seat].secret;
    assert!(guess(run, seat, secret));
}

/// Makes `count` more guesses that cannot be right, because each repeats a digit.
fn miss(run: &mut Run<Numble>, seat: usize, count: usize) {
    for _ in 0..count {
        let used = run.rules().seats[seat].tries.len();
        let length = run.rules().options.length;
        assert!(guess(run, seat, code(&format!("{:0length$}", used * 11))));
    }
}

/// Why each guess since the last call was refused.
fn refusals(run: &mut Run<Numble>) -> Vec<Refusal> {
    let why = |(_, event)| if let Event::Refused { why, .. } = event { Some(why) } else { None };
    run.take_events().into_iter().filter_map(why).collect()
}

/// A new game with its view.
fn open(options: &[(&str, &str)]) -> Screen {
    GAME.resume(&start(options))
}

/// Draws the game, and returns how soon it wants to be drawn again.
fn next_frame(screen: &mut Screen) -> Option<Millis> {
    screen.show(BODY, Look::default(), &testing::scene()).1
}

fn let_the_coach_finish(screen: &mut Screen) -> &mut Screen {
    while next_frame(screen).is_some() {}
    screen
}
