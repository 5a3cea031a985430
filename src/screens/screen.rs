//! What the arcade asks of each of its screens. A screen takes what it needs from the player when
//! it is entered, ticked or given input, and draws from that alone.

pub use super::route::{Nav, Route};
use crate::{
    engine::{Millis, Music, Setup},
    game::{Game, Mode, Status},
    player::Player,
    ui::{Fit, Input, Painter, Rect, widgets::Hint},
};

/// How long a result ignores keys, so that late typing cannot dismiss it.
pub const GUARD: Millis = 500;

/// What the letter keys are for, which decides whether they are shortcuts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typing {
    Menu,
    /// A game is running; a stray key must not quit it.
    Play,
    Letters,
    /// Every character is text, in its own case.
    Text,
}

/// How much of the mouse a screen takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mouse {
    /// None, so that text can be selected.
    Free,
    #[default]
    Clicks,
    Motion,
}

/// What the help key does.
#[derive(Clone, Copy)]
pub enum Help {
    Nothing,
    Lesson(&'static Game, &'static Mode),
    /// The screen gets it as F1.
    Own,
}

/// What a screen asks of the arcade around it: the header, the footer, the keys and the music.
pub struct Chrome {
    pub title: &'static str,
    pub status: Status,
    pub typing: Typing,
    pub mouse: Mouse,
    pub music: Music,
    pub help: Help,
    /// What Esc does, for the footer.
    pub escape: Option<&'static str>,
}

impl Chrome {
    pub fn menu(title: &'static str, hints: Vec<Hint>) -> Self {
        Self {
            title,
            status: Status { hints, ..Status::default() },
            typing: Typing::Menu,
            mouse: Mouse::Clicks,
            music: Music::default(),
            help: Help::Nothing,
            escape: Some("back"),
        }
    }

    /// The chrome for one of a game's own screens.
    pub fn of(game: &'static Game, status: Status, escape: &'static str) -> Self {
        let mouse = if status.follows_pointer { Mouse::Motion } else { Mouse::Clicks };
        let escape = status.escape.or(Some(escape));
        let help = Help::Lesson(game, &game.modes[0]);
        Self { status, mouse, help, escape, ..Self::menu(game.title, vec![]) }
    }

    pub fn subtitled(mut self, subtitle: impl Into<String>) -> Self {
        self.status.subtitle = subtitle.into();
        self
    }
}

pub trait Screen: Send {
    /// `fit` is that of the area that it is about to be drawn in.
    fn chrome(&self, fit: Fit) -> Chrome;

    fn input(&mut self, input: &Input, player: &mut Player) -> Nav;

    fn draw(&mut self, painter: &mut Painter, area: Rect);

    /// It has come to the top, for the first time or again.
    fn enter(&mut self, _player: &mut Player) {}

    /// Time has passed while it is on top.
    fn tick(&mut self, _player: &mut Player) -> Nav {
        Nav::Stay
    }

    /// It is being covered, hidden or closed. No clock of its own may run until the next tick.
    fn leave(&mut self, _player: &mut Player) {}

    /// Like `leave`, when the player will need a moment on coming back.
    fn interrupt(&mut self, player: &mut Player) {
        self.leave(player);
    }

    /// It is going for good, after `leave`.
    fn close(&mut self, _player: &mut Player) {}

    fn after_frame(&mut self, _player: &mut Player) {}

    /// Whether it must go on even when it cannot be shown.
    fn is_live(&self) -> bool {
        false
    }

    /// The game whose save it holds.
    fn holds(&self) -> Option<&Setup> {
        None
    }
}
