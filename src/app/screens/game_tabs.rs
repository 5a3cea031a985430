//! The row of games above Scores, the leaderboards and the lobby.

use crate::{
    games,
    ui::{Frame, Input, Key, Rect, widgets::tabs},
};

/// The game that `input` moves to from `current`, if it does.
pub fn pick(input: &Input, current: usize) -> Option<usize> {
    let count = games::ALL.len();
    match *input {
        Input::Key(Key::Left) => Some((current + count - 1) % count),
        Input::Key(Key::Right) => Some((current + 1) % count),
        _ if let Some(GameTab(index)) = input.target() => Some(index),
        _ => None,
    }
}

pub fn draw(frame: &mut Frame, area: Rect, current: usize) {
    let titles: Vec<&str> = games::ALL.iter().map(|game| game.title).collect();
    tabs(frame, area, GameTab, &titles, current, (games::ALL[current].color)(frame.theme));
}

/// A clicked game.
#[derive(Clone, Copy)]
pub struct GameTab(pub usize);
