//! Moves a selection among `count` items, where the first follows the last.

use crate::ui::{Input, Key};

pub fn next(index: usize, count: usize) -> usize {
    (index + 1) % count.max(1)
}

pub fn previous(index: usize, count: usize) -> usize {
    (index + count.max(1) - 1) % count.max(1)
}

/// Where an arrow, Tab or Shift-Tab moves the selection. `None` for any other input.
pub fn by_key(index: usize, count: usize, input: &Input) -> Option<usize> {
    match input {
        Input::Key(Key::Right | Key::Down | Key::Tab) => Some(next(index, count)),
        Input::Key(Key::Left | Key::Up | Key::BackTab) => Some(previous(index, count)),
        _ => None,
    }
}

pub fn by_key_or_wheel(index: usize, count: usize, input: &Input) -> Option<usize> {
    match input {
        Input::Scroll(1) => Some(next(index, count)),
        Input::Scroll(-1) => Some(previous(index, count)),
        _ => by_key(index, count, input),
    }
}
