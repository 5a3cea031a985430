//! The keys and clicks that press a stand.

use crate::ui::{Input, Key, Keyboard};

pub const REWATCH: Key = Key::Char('w');
/// The arrows are in the order of a dance mat, and of vi.
const ARROWS: [(Key, char); 4] =
    [(Key::Left, '←'), (Key::Down, '↓'), (Key::Up, '↑'), (Key::Right, '→')];

/// A click on a stand, counted from 0.
#[derive(Clone, Copy)]
pub struct ClickedStand(pub usize);

fn home_row(keyboard: Keyboard, place: usize) -> char {
    keyboard.at(['a', 's', 'd', 'f'][place])
}

pub fn pressed_place(input: &Input, keyboard: Keyboard) -> Option<usize> {
    match *input {
        Input::Key(Key::Char(digit @ '1'..='4')) => Some(digit as usize - '1' as usize),
        Input::Key(Key::Char(key)) => (0..4).find(|&place| home_row(keyboard, place) == key),
        Input::Key(key) => ARROWS.iter().position(|&(arrow, _)| arrow == key),
        _ => input.target().map(|ClickedStand(place)| place),
    }
}

/// The keys that press a stand, other than its digit.
pub fn other_keys(keyboard: Keyboard, place: usize) -> String {
    format!("{} {}", home_row(keyboard, place), ARROWS[place].1)
}
