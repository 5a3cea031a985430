//! What a mode adds to the home screen.

use super::lists::Lists;
use crate::{
    engine::Options,
    game::Scene,
    ui::{
        Input, Painter, Rect, Span, Target, Theme, text,
        widgets::{Hint, card},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PanelEvent {
    Ignored,
    Changed,
    Start,
}

pub trait ModePanel: Send {
    /// One sentence of up to 70 characters on what sets the mode apart.
    fn about(&self) -> &'static str;

    fn input(&mut self, input: &Input) -> PanelEvent;

    /// `area` is at least 38 by 7, or 78 by 4. `lists` are those whose scoreboards it should show.
    fn draw(&mut self, painter: &mut Painter, area: Rect, scene: &Scene, lists: &Lists);

    /// What is chosen. The home screen adds the mode's flag and the word lists.
    fn options(&self) -> Options;

    /// Its keys, other than Enter and the one that switches the clock.
    fn hints(&self) -> Vec<Hint>;

    /// Whether the clock is switched off, in a mode that has that choice.
    fn untimed(&self) -> Option<bool> {
        None
    }
}

/// The ground of a card that starts a game when it is clicked. A low one has no room for corners.
pub fn draw_ground(painter: &mut Painter, area: Rect, is_chosen: bool, click: Target) {
    let color = if is_chosen { painter.theme.raised } else { painter.theme.surface };
    if area.height >= 6 {
        card(painter, area, color);
    } else {
        painter.fill(area, color);
    }
    painter.clickable(area, click);
}

/// The top of the scoreboard `board`, in up to `width` columns.
pub fn best_on(board: &str, scene: &Scene, width: u16, theme: &Theme) -> Span<'static> {
    let Some(top) = scene.standings.best_in(board) else {
        return Span::styled("No best yet", theme.text);
    };
    let best = format!("Best {} by {}", top.score, top.name);
    Span::styled(text::shortened(&best, width), theme.accent.bold())
}
