//! The one way to choose a mode on a home screen: Tab, or a click on its name.

use super::Game;
use crate::{
    engine::Options,
    ui::{
        Input, Key, Painter, Rect,
        widgets::{Hint, cycle, tabs},
    },
};

#[derive(Clone, Copy)]
struct ModeTab(usize);

#[derive(Clone, Copy)]
pub struct ModePicker {
    game: &'static Game,
    /// The chosen one's place among the game's modes.
    pub chosen: usize,
}

impl ModePicker {
    /// Starts on the mode that `options` ask for.
    pub fn new(game: &'static Game, options: &Options) -> Self {
        let chosen = game.modes.iter().position(|mode| mode.is_asked_for(options)).unwrap_or(0);
        Self { game, chosen }
    }

    /// `options` with the chosen mode's flag, and no other's.
    pub fn apply(self, mut options: Options) -> Options {
        self.game.modes.iter().filter_map(|mode| mode.flag).for_each(|flag| options.remove(flag));
        match self.game.modes[self.chosen].flag {
            Some(flag) => options.with(flag, "true"),
            None => options,
        }
    }

    fn next(self) -> usize {
        cycle::next(self.chosen, self.game.modes.len())
    }

    /// Returns whether `input` was for the picker.
    pub fn input(&mut self, input: &Input) -> bool {
        self.chosen = match input {
            Input::Key(Key::Tab) => self.next(),
            Input::Key(Key::BackTab) => cycle::previous(self.chosen, self.game.modes.len()),
            _ if let Some(ModeTab(index)) = input.target() => index,
            _ => return false,
        };
        true
    }

    pub fn hint(self) -> Hint {
        Hint::key(Key::Tab, self.game.modes[self.next()].name)
    }

    /// Centred on the first row of `area`.
    pub fn draw(self, painter: &mut Painter, area: Rect) {
        let names: Vec<&str> = self.game.modes.iter().map(|mode| mode.name).collect();
        tabs(painter, area, ModeTab, &names, self.chosen, (self.game.color)(painter.theme));
    }
}
