//! Ranked results: the one way that any board is drawn or printed.

use ratatui::widgets::{Row, Table};

use super::{card, shows_on_backdrop};
use crate::{
    engine::{Entry, Leaderboard, TOP, clean_name, clock},
    ui::{
        self,
        Constraint::{Fill, Length},
        Line, Painter, Rect, Target, text,
    },
};

/// Columns for the longest name that a host allows.
const NAME_COLUMNS: u16 = 12;

/// A clicked row, counted through all the lists on its screen.
#[derive(Clone, Copy)]
pub struct BoardRow(pub usize);

/// The name, and the input that was used where that matters. If `width` is tight the input
/// shrinks to its first letter, and then the name gives way.
fn player(entry: &Entry, width: u16) -> String {
    let name = clean_name(&entry.name, NAME_COLUMNS.into());
    let Some(input) = entry.input.map(|input| input.to_string()) else { return name };
    let whole = format!("{name} ({input})");
    if text::width(&whole) <= width {
        return whole;
    }
    let name = clean_name(&name, width.saturating_sub(4).into());
    format!("{name} ({})", &input[..1])
}

/// One result in `width` columns, after its rank or some other `label`. The time is left out where
/// it would crowd the name.
pub fn board_line(label: &str, entry: &Entry, width: u16) -> String {
    let has_room = width >= NAME_COLUMNS + text::width(label) + 15 && entry.millis > 0;
    let time = if has_room { format!("{:>7}", clock(entry.millis)) } else { String::new() };
    let figures = format!(" {}{time}", entry.score);
    let room = width.saturating_sub(text::width(&figures));
    let name = player(entry, room.saturating_sub(text::width(label) + 1));
    text::pad(&format!("{label} {name}"), room) + &figures
}

/// A board on a card of its own.
pub struct ListedBoard<'a> {
    heading: &'a str,
    board: &'a Leaderboard,
    empty: &'a str,
    first: usize,
    selected: Option<usize>,
    labels: &'a [String],
}

impl<'a> ListedBoard<'a> {
    /// A board with its ranks, whose rows cannot be chosen. `empty` stands in for no rows.
    pub fn new(heading: &'a str, board: &'a Leaderboard, empty: &'a str) -> Self {
        Self { heading, board, empty, first: 0, selected: None, labels: &[] }
    }

    /// `first` is the number of its first row, and `selected` of the chosen one, among all the screen's.
    pub fn with_selection(self, first: usize, selected: usize) -> Self {
        Self { first, selected: Some(selected), ..self }
    }

    /// Puts `labels` before the names, in place of the ranks.
    pub fn with_labels(self, labels: &'a [String]) -> Self {
        Self { labels, ..self }
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        let margin = u16::from(area.height > 12);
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
        let room = area.height.div_ceil(pitch);
        // A list that can be chosen from scrolls; any other ends with the player's own row.
        let most = if self.selected.is_some() { TOP } else { usize::from(room).min(TOP + 1) };
        let rows = self.board.rows(most);
        let chosen = self
            .selected
            .and_then(|selected| selected.checked_sub(self.first))
            .filter(|chosen| *chosen < rows.len());
        let shown = ui::visible(rows.len(), room, chosen.unwrap_or(0));
        let label = |index: usize| {
            self.labels.get(index).map_or_else(|| format!("{:>2}.", rows[index].0), String::clone)
        };
        let label_width = shown.clone().map(|index| text::width(&label(index))).max().unwrap_or(0);
        let highest = rows.iter().map(|(_, entry, _)| entry.score).max().unwrap_or(0);
        let score_width = text::width(&highest.to_string());
        let has_inputs = rows.iter().any(|(_, entry, _)| entry.input.is_some());
        let has_times = area.width >= NAME_COLUMNS + label_width + if has_inputs { 20 } else { 16 };
        let time_width = if has_times { 7 } else { 0 };
        let name_width = area.width.saturating_sub(label_width + score_width + time_width + 3);
        let row = |index: usize| {
            let (_, entry, is_own) = rows[index];
            let is_lit = self.selected.map_or(is_own, |_| chosen == Some(index));
            let style = match () {
                () if is_lit => theme.ink.highlighted(theme.yellow),
                () if is_own => theme.accent.bold(),
                () => theme.text.into(),
            };
            let is_timed = has_times && entry.millis > 0;
            let time = if is_timed { clock(entry.millis) + " " } else { String::new() };
            let cells = [
                Line::from(label(index)).right_aligned(),
                Line::from(player(entry, name_width)),
                Line::from(entry.score.to_string()).right_aligned(),
                Line::from(time).right_aligned(),
            ];
            Row::new(cells).style(style).bottom_margin(pitch - 1)
        };
        let widths = [Length(label_width), Fill(1), Length(score_width), Length(time_width)];
        painter.render(Table::new(shown.clone().map(row), widths), area);
        let lines = area.rows().step_by(pitch.into()).filter(|_| self.selected.is_some());
        for (index, line) in shown.zip(lines) {
            painter.clickable(line, Target::new(BoardRow(self.first + index)));
            if chosen == Some(index) {
                painter.focus(line);
            }
        }
    }
}

/// Only the rows, with the player's own lit. `empty` stands in for none.
pub fn leaderboard(painter: &mut Painter, area: Rect, board: &Leaderboard, empty: &str) {
    ListedBoard::new("", board, empty).draw_rows(painter, area);
}
