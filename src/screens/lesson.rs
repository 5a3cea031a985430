//! `How to play`: one page for one mode, shown before its first game and by the help key.

use super::screen::{Chrome, Nav, Route, Screen};
use crate::{
    engine::{Options, Seed},
    game::{Game, Lesson, Mode, flags},
    player::Player,
    ui::{
        self,
        Constraint::{Fill, Length},
        Fit, Input, Key, Painter, Rect,
        widgets::{Hint, button},
    },
};

const WARM_UP: Key = Key::Char('w');

/// What lies beneath the lesson.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Beneath {
    /// Something that is safe to go back to.
    Page,
    /// A game whose clock starts when the lesson closes, and which Esc must not start.
    Game,
}

pub struct LessonScreen {
    game: &'static Game,
    mode: &'static Mode,
    lesson: Lesson,
    beneath: Beneath,
    /// The options of an unranked round, which is offered before the only go at a daily.
    warm_up: Option<Options>,
}

impl LessonScreen {
    pub fn new(game: &'static Game, mode: &'static Mode, beneath: Beneath) -> Self {
        Self { game, mode, lesson: (mode.lesson)(), beneath, warm_up: None }
    }

    /// Offers an unranked round by the same rules first.
    pub fn with_warm_up(mut self, options: Options) -> Self {
        self.warm_up = Some(options.with(flags::SEED.name, Seed::fresh()));
        self
    }

    /// Tab leads to the other modes, except where a game waits to be played by this one.
    fn next_mode(&self) -> Option<&'static Mode> {
        let modes = self.game.modes;
        let place = modes.iter().position(|mode| mode.name == self.mode.name)?;
        (modes.len() > 1 && self.beneath == Beneath::Page)
            .then(|| &modes[(place + 1) % modes.len()])
    }

    fn draw_buttons(&self, painter: &mut Painter, area: Rect) {
        let label = if self.beneath == Beneath::Game { "Play" } else { "Got it" };
        let mut place = ui::centered(area, 16, 2);
        if self.warm_up.is_some() {
            let [play, _, warm_up] = ui::beside(area, [16, 2, 16]);
            button(painter, warm_up, "w Warm up", None, WARM_UP);
            place = play;
        }
        painter.focus(place);
        button(painter, place, label, Some(painter.theme.yellow), Key::Enter);
    }
}

impl Screen for LessonScreen {
    fn chrome(&self, _: Fit) -> Chrome {
        let hints = [
            Some(Hint::key(Key::Enter, "continue")),
            self.warm_up.as_ref().map(|_| Hint::key(WARM_UP, "warm up")),
            self.next_mode().map(|mode| Hint::key(Key::Tab, format!("{} rules", mode.name))),
        ];
        Chrome {
            escape: Some(if self.beneath == Beneath::Game { "back" } else { "close" }),
            ..Chrome::menu(self.game.title, hints.into_iter().flatten().collect())
        }
    }

    fn input(&mut self, input: &Input, player: &mut Player) -> Nav {
        let nav = match input {
            _ if self.lesson.input(input) => return Nav::Stay,
            Input::Key(Key::Esc) if self.beneath == Beneath::Game => return Nav::BackTwice,
            Input::Key(Key::Enter | Key::Esc | Key::F(1) | Key::Char('?')) => Nav::Back,
            Input::Key(Key::Tab) if let Some(mode) = self.next_mode() => {
                Nav::Replace(Route::Lesson(self.game, mode))
            }
            &Input::Key(WARM_UP) if let Some(options) = &self.warm_up => {
                Nav::Open(Route::WarmUp(self.game, options.clone()))
            }
            _ => return Nav::Stay,
        };
        player.note_seen(&self.game.topic(self.mode));
        nav
    }

    fn draw(&mut self, painter: &mut Painter, area: Rect) {
        let is_full = Fit::of(area) == Fit::Full;
        let area = ui::centered(area, area.width - 2, 31);
        let margin = Length((area.height > 24).into());
        let bands =
            [Length(1), margin, Fill(1), Length(is_full.into()), Length(1 + u16::from(is_full))];
        let [heading, _, page, _, buttons] = ui::stack(area, bands);
        let mode = self.mode.flag.map_or(String::new(), |_| format!(": {}", self.mode.name));
        let warning = if self.warm_up.is_some() { " · one go only" } else { "" };
        painter.center(heading, &format!("How to play{mode}{warning}"), painter.theme.text.bold());
        self.lesson.draw(painter, page);
        self.draw_buttons(painter, buttons);
    }
}
