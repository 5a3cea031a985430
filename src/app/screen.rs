//! What the arcade asks of each of its screens.

use super::Player;
use crate::{
    engine::{Millis, Music},
    games::{Game, Status},
    ui::{Frame, Input, Rect, widgets::Hint},
};

/// How long a result ignores keys, so that late typing cannot dismiss it.
pub const GUARD: Millis = 500;

pub type Screens = Vec<Box<dyn Screen>>;

pub enum Nav {
    Stay,
    /// Closes the current screen or leaves it beneath, then opens the others; the last is on top.
    Go {
        close: bool,
        open: Screens,
    },
}

impl Nav {
    pub const BACK: Self = Self::Go { close: true, open: Vec::new() };

    pub fn open(screen: impl Screen + 'static) -> Self {
        Self::push(vec![Box::new(screen)])
    }

    pub fn push(open: Screens) -> Self {
        Self::Go { close: false, open }
    }

    pub fn replace(open: Screens) -> Self {
        Self::Go { close: true, open }
    }
}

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

/// What surrounds a screen.
pub struct Chrome {
    pub title: &'static str,
    pub status: Status,
    pub typing: Typing,
    pub music: Music,
    /// Whose instructions the help key shows.
    pub help: Option<&'static Game>,
    /// What Esc does, for the footer.
    pub escape: Option<&'static str>,
}

impl Chrome {
    pub fn menu(title: &'static str, hints: Vec<Hint>) -> Self {
        let status = Status { hints, ..Status::default() };
        Self {
            title,
            status,
            typing: Typing::Menu,
            music: Music::default(),
            help: None,
            escape: Some("back"),
        }
    }
}

pub trait Screen {
    fn chrome(&self, player: &Player) -> Chrome;

    fn input(&mut self, input: &Input, player: &mut Player) -> Nav;

    fn draw(&mut self, frame: &mut Frame, area: Rect, player: &Player);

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
}
