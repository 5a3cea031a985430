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
    rules::Numble,
};
use crate::{
    engine::{Millis, Run, Seed},
    game::{Context, Play, Request, Scene, Source, testing},
    ui::{Input, Key, Look, Rect, testing::paint},
};

fn code(digits: &str) -> Code {
    digits.parse().unwrap()
}

/// A game on seed 7, whose secret is 3974, unless `options` name another.
fn start(options: &[(&str, &str)]) -> Run<Numble> {
    testing::start(testing::setup(&GAME, &[&[("seed", "7")], options].concat()))
}

fn race() -> Run<Numble> {
    testing::start(GAME.race(&GAME.race_options(), Seed(7)).unwrap())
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
        let used = run.rules().seats[seat].tries.len();
        let length = run.rules().options.length;
        assert!(guess(run, seat, code(&format!("{:0length$}", used * 11))));
    }
}

/// A game with its view, as the arcade holds it.
struct Screen(Box<dyn Play>);

impl Screen {
    fn of(run: &Run<Numble>) -> Self {
        Self(GAME.open(Source::Saved(run.record().clone())).unwrap())
    }

    fn press(&mut self, input: impl Into<Input>) -> Vec<Request> {
        let mut cx = Context::default();
        self.0.input(&input.into(), 0, &mut cx);
        cx.requests
    }

    fn keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.press(match key {
                '\r' => Key::Enter,
                '\t' => Key::Tab,
                '<' => Key::Backspace,
                _ => Key::Char(key),
            });
        }
        self
    }

    fn wait(&mut self, millis: Millis) -> &mut Self {
        self.0.run_to(self.0.clock() + millis, &mut Context::default());
        self
    }

    fn moves(&self) -> Vec<&str> {
        self.0.record().actions.iter().filter_map(|line| Some(line.split_once(' ')?.1)).collect()
    }

    fn picture(&mut self) -> String {
        self.picture_with(&testing::scene())
    }

    fn picture_with(&mut self, standings: &Scene) -> String {
        testing::picture(80, 22, 0, |painter, area, _| {
            self.0.draw(painter, area, standings, None);
        })
    }

    /// Draws it, and returns how soon it wants to be drawn again.
    fn draw(&mut self, area: Rect, look: Look, standings: &Scene) -> Option<Millis> {
        paint(area.as_size(), look, 0, |painter| self.0.draw(painter, area, standings, None))
            .1
            .next_in()
    }

    fn next_frame(&mut self) -> Option<Millis> {
        self.draw(Rect::new(0, 0, 80, 22), Look::default(), &testing::scene())
    }
}
