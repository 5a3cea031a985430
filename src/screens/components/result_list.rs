//! The keys of a list of results, and what stands in for an empty one.

use super::game_card::draw_icon;
use crate::{
    engine::Record,
    game::Game,
    screens::route::{Nav, Route},
    ui::{
        self, Input, Key, Painter, Rect,
        widgets::{BoardRow, Hint, cycle},
    },
};

pub fn result_hints() -> [Hint; 3] {
    [
        Hint::keys("↑↓", "choose"),
        Hint::key(Key::Enter, "replay"),
        Hint::key(Key::Char('g'), "ghost"),
    ]
}

/// Moves a selection among `count` rows. Returns whether the input opens the selected one.
pub fn select(selected: &mut usize, count: usize, input: &Input) -> bool {
    if let Some(BoardRow(index)) = input.target() {
        return std::mem::replace(selected, index) == index;
    }
    *selected = cycle::by_key_or_wheel(*selected, count, input).unwrap_or(*selected);
    matches!(input, Input::Key(Key::Enter | Key::Char('g' | 's')))
}

/// Where an input that [`select`] took leads, for the selected record.
pub fn open(record: Record, input: &Input) -> Nav {
    let record = Box::new(record);
    Nav::Open(match input {
        Input::Key(Key::Char('s')) => Route::ShareGame(record),
        Input::Key(Key::Char('g')) => Route::GhostOf(record),
        _ => Route::Replay(record),
    })
}

/// An invitation, in the place of a board that nobody is on.
pub fn draw_empty(painter: &mut Painter, area: Rect, game: &Game, words: &str) {
    let lines = if area.width < 78 { 2 } else { 1 };
    let gap = u16::from(area.height > 9);
    let art = (area.height / 2).clamp(6, 16);
    let [icon, _, line, tagline] = ui::stack(area, [art, gap, lines, lines]);
    draw_icon(painter, icon, game);
    painter.center_paragraph(line, words, painter.theme.accent.bold());
    painter.center_paragraph(tagline, game.tagline, painter.theme.muted);
}
