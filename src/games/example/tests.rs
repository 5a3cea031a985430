//! Keeps Echo off the list of games, except in the tests that ask for it: `app/tests/echo.rs`.

use std::{cell::Cell, ops::Deref, slice};

use crate::{game::Game, games::LIST};

thread_local! {
    static IS_LISTED: Cell<bool> = const { Cell::new(false) };
}

/// The list of games, which holds Echo only in a test that has called [`Listed::add_echo`].
pub struct Listed;

pub static ALL: &Listed = &Listed;

fn listed() -> &'static [&'static Game] {
    &LIST[..LIST.len() - usize::from(!IS_LISTED.get())]
}

impl Listed {
    pub fn add_echo(&self) -> &'static Game {
        IS_LISTED.set(true);
        self[self.len() - 1]
    }
}

impl Deref for Listed {
    type Target = [&'static Game];

    fn deref(&self) -> &Self::Target {
        listed()
    }
}

impl IntoIterator for &Listed {
    type Item = &'static &'static Game;
    type IntoIter = slice::Iter<'static, &'static Game>;

    fn into_iter(self) -> Self::IntoIter {
        listed().iter()
    }
}
