//! Ranked results: the one way that any board is drawn or printed.

use super::{card, shows_on_backdrop};
use crate::{
    engine::{Entry, Leaderboard, TOP, clean_name, clock},
    ui::{self, Painter, Rect, Target, text},
};

/// Columns for the longest name that a host allows.
const NAME_COLUMNS: u16 = 12;

/// A clicked row, counted through all the lists on its screen.
#[derive(Clone, Copy)]
pub struct BoardRow(pub usize);

/// One result in `width` columns, after its rank or some other `label`. The time is left out where
/// it would crowd the name.
pub fn board_line(label: &str, entry: &Entry, width: u16) -> String {
    let name = format!("{label} {}", clean_name(&entry.name, NAME_COLUMNS.into()));
    let has_room = width >= NAME_COLUMNS + text::width(label) + 15 && entry.millis > 0;
    let time = if has_room { format!("{:>7}", clock(entry.millis)) } else { String::new() };
    let figures = format!(" {}{time}", entry.score);
    text::pad(&name, width.saturating_sub(text::width(&figures))) + &figures
}

/// A board on a card of its own, whose rows can be chosen.
pub struct ListedBoard<'a> {
    pub heading: &'a str,
    pub board: &'a Leaderboard,
    pub empty: &'a str,
    /// The number of its first row, and of the chosen one, among all the screen's.
    pub first: usize,
    pub selected: Option<usize>,
    /// What stands before each name, where that is not its rank.
    pub labels: &'a [String],
}

impl ListedBoard<'_> {
    pub fn draw(&self, painter: &mut Painter, area: Rect) {
        let (theme, margin) = (painter.theme, u16::from(area.height > 12));
        // Without a margin there is no row for an outline.
        if margin > 0 || shows_on_backdrop(painter, theme.surface) {
            card(painter, area, theme.surface);
        }
        let inner = ui::inset(area, margin, margin);
        painter.center(inner, self.heading, theme.accent.bold());
        self.draw_rows(painter, ui::rows(inner, 1 + u16::from(inner.height > 20), inner.height));
    }

    fn draw_rows(&self, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        if self.board.top.is_empty() {
            return painter.center(ui::row(area, area.height / 3), self.empty, theme.muted);
        }
        let pitch = if area.height > 18 { 2 } else { 1 };
        let rows = self.board.rows(
            usize::from(area.height.div_ceil(pitch))
                .min(TOP + usize::from(self.selected.is_none())),
        );
        for (index, (rank, entry, is_own)) in rows.into_iter().enumerate() {
            let line = ui::row(area, index as u16 * pitch);
            let is_lit = self.selected.map_or(is_own, |selected| selected == self.first + index);
            let pen = match rank {
                _ if is_lit => theme.ink.bold(),
                _ if is_own => theme.accent.bold(),
                _ => theme.text.into(),
            };
            if is_lit {
                painter.fill(line, theme.yellow.solid());
            }
            let label = self.labels.get(index).map_or_else(|| format!("{rank:>2}."), String::clone);
            painter.left(
                line,
                &(board_line(&label, entry, line.width.saturating_sub(1)) + " "),
                pen,
            );
            if self.selected.is_some() {
                painter.clickable(line, Target::new(BoardRow(self.first + index)));
                is_lit.then(|| painter.focus(line));
            }
        }
    }
}

/// Only the rows, with the player's own lit. `empty` stands in for none.
pub fn leaderboard(painter: &mut Painter, area: Rect, board: &Leaderboard, empty: &str) {
    ListedBoard { heading: "", board, empty, first: 0, selected: None, labels: &[] }
        .draw_rows(painter, area);
}
