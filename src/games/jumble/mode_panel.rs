//! What a mode adds to the home screen.

use super::lists::Lists;
use crate::{
    engine::Options,
    game::Scene,
    ui::{Input, Key, Painter, Rect, Span, Theme, text, widgets::Hint},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reaction {
    Ignored,
    Changed,
    Start,
}

/// An option that is on or off. The home screen shows it under the panel, and a click presses `key`.
pub struct Switch {
    pub key: Key,
    pub label: &'static str,
    pub note: &'static str,
    pub is_on: bool,
}

pub trait ModePanel: Send {
    /// One sentence of up to 70 characters on what sets the mode apart.
    fn about(&self) -> &'static str;

    fn input(&mut self, input: &Input) -> Reaction;

    /// `area` is at least 38 by 7, or 78 by 4. `lists` are those whose scoreboards it should show.
    fn draw(&self, painter: &mut Painter, area: Rect, scene: &Scene, lists: &Lists);

    /// What is chosen. The home screen adds the mode's flag and the word lists.
    fn options(&self) -> Options;

    /// Its keys, other than Enter and the switch's.
    fn hints(&self) -> Vec<Hint>;

    fn switch(&self) -> Option<Switch> {
        None
    }
}

/// The top of the scoreboard `board`, in up to `width` columns.
pub fn best_on(board: &str, scene: &Scene, width: u16, theme: &Theme) -> Span<'static> {
    let Some(top) = scene.standings.best_in(board) else {
        return Span::styled("No best yet", theme.text);
    };
    let best = format!("Best {} by {}", top.score, top.name);
    Span::styled(text::shortened(&best, width), theme.accent.bold())
}
