//! Text and widgets: the terminal's own letters, over the pixels.

use std::fmt::Debug;

use ratatui::{
    buffer::{Buffer, Cell},
    layout::HorizontalAlignment::{Center, Right},
    style::{Color, Modifier},
    widgets::{Paragraph, Widget, Wrap},
};

use super::Painter;
use crate::ui::{
    Line, Paint, Position, Rect, Rgb, Size, Span, Style, Text,
    compose::{SECOND_HALF, is_wide},
    text,
};

/// The symbol of a cell in which a widget has written nothing.
const UNTOUCHED: &str = "";

impl Painter<'_> {
    /// Renders any ratatui widget through the clip. What lies behind it stays wherever it neither
    /// writes nor sets a background. Give it only the rows that fit: see [`crate::ui::visible`].
    pub fn render(&mut self, widget: impl Widget + Debug, area: Rect) {
        #[cfg(test)]
        let described = format!("{widget:?}");
        let mut rendered = untouched(area.as_size());
        widget.render(rendered.area, &mut rendered);
        #[cfg(test)]
        crate::ui::cut_text::check_widget(&described, &rendered);
        self.paste(&rendered, area.x.into(), area.y.into());
    }

    /// One line in the first row of `area`, aligned as it says and cut at the edge.
    pub fn line<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) {
        let line = line.into();
        let spare = || area.width.saturating_sub(line.width() as u16);
        let indent = match line.alignment {
            Some(Center) => spare() / 2,
            Some(Right) => spare(),
            _ => 0,
        };
        self.within(area, |painter| {
            painter.line_at((area.x + indent).into(), area.y.into(), &line);
        });
    }

    /// Writes from a cell that may lie outside the window. Returns the column after the text.
    pub fn text(&mut self, column: i32, row: i32, words: &str, style: impl Into<Style>) -> i32 {
        self.line_at(column, row, &Span::styled(words, style).into())
    }

    pub fn left(&mut self, area: Rect, words: &str, style: impl Into<Style>) {
        self.line(area, Span::styled(words, style));
    }

    pub fn right(&mut self, area: Rect, words: &str, style: impl Into<Style>) {
        self.line(area, Span::styled(words, style).into_right_aligned_line());
    }

    pub fn center(&mut self, area: Rect, words: &str, style: impl Into<Style>) {
        self.line(area, Span::styled(words, style).into_centered_line());
    }

    /// One line in several styles.
    pub fn spans<'t>(&mut self, area: Rect, spans: impl IntoIterator<Item = Span<'t>>) {
        self.line(area, Line::from_iter(spans));
    }

    pub fn center_spans<'t>(&mut self, area: Rect, spans: impl IntoIterator<Item = Span<'t>>) {
        self.line(area, Line::from_iter(spans).centered());
    }

    /// Text wrapped at words to fit `area`. Returns the number of rows that it needs.
    pub fn wrapped<'t>(&mut self, area: Rect, text: impl Into<Text<'t>>) -> u16 {
        let paragraph = Paragraph::new(text).wrap(Wrap { trim: true });
        let height = paragraph.line_count(area.width) as u16;
        self.render(paragraph, Rect { height: height.min(area.height), ..area });
        height
    }

    /// Like [`Self::wrapped`], in one style.
    pub fn paragraph(&mut self, area: Rect, words: &str, style: impl Into<Style>) -> u16 {
        self.wrapped(area, Text::styled(words, style))
    }

    pub fn center_paragraph(&mut self, area: Rect, words: &str, style: impl Into<Style>) {
        let style = style.into();
        let lines = words.lines().map(|line| Line::styled(line, style).centered());
        self.wrapped(area, lines.collect::<Text>());
    }

    fn line_at(&mut self, column: i32, row: i32, line: &Line) -> i32 {
        let width = line.width().min(usize::from(u16::MAX)) as u16;
        let mut rendered = untouched(Size::new(width, 1));
        rendered.set_line(0, 0, line, width);
        self.paste(&rendered, column, row);
        column + i32::from(width)
    }

    /// Copies what a widget wrote to its place, and cuts that out of the pictures under it.
    fn paste(&mut self, rendered: &Buffer, left: i32, top: i32) {
        let rows = rendered.content.chunks(usize::from(rendered.area.width.max(1)));
        for (row, cells) in (top..).zip(rows) {
            #[cfg(test)]
            self.check_place(cells, left, row);
            if self.has_pictures() {
                self.cut_out(cells, left, row);
            }
            let mut cells = (left..).zip(cells);
            while let Some((column, cell)) = cells.next() {
                if is_written(cell) {
                    let is_wide = is_wide(cell);
                    self.paste_cell(cell, column, row, is_wide);
                    is_wide.then(|| cells.next());
                }
            }
        }
    }

    fn cut_out(&mut self, cells: &[Cell], left: i32, row: i32) {
        let is_mark = cells.iter().filter(|cell| !cell.symbol().trim().is_empty()).count() < 2;
        let mut column = left;
        for run in cells.chunk_by(|a, b| is_written(a) == is_written(b)) {
            if is_written(&run[0]) {
                self.cover_pictures((column, 2 * row), (run.len() as i32, 2), is_mark);
            }
            column += run.len() as i32;
        }
    }

    fn paste_cell(&mut self, cell: &Cell, column: i32, row: i32, is_wide: bool) {
        if !self.is_visible(column, row) || !self.is_visible(column + i32::from(is_wide), row) {
            return;
        }
        let at = Position::new(column as u16, row as u16);
        let is_ascii = self.look.ascii;
        let pasted = self.text_cell(at, cell);
        match cell.symbol().chars().next().filter(|first| !first.is_control()) {
            Some(first) if is_ascii => _ = pasted.set_char(text::to_ascii(first)),
            Some(_) => {}
            None => _ = pasted.set_char(' '),
        }
        if is_wide {
            let second_half = if is_ascii { " " } else { SECOND_HALF };
            self.text_cell(Position { x: at.x + 1, ..at }, cell).set_symbol(second_half);
        }
    }

    /// Makes a cell text, as a copy of `like`, and returns it.
    fn text_cell(&mut self, at: Position, like: &Cell) -> &mut Cell {
        if let Color::Rgb(r, g, b) = like.bg {
            for y in [2 * at.y, 2 * at.y + 1] {
                let pixel = self.plane.pixel_mut(at.x.into(), y.into());
                pixel.color = Rgb(r, g, b);
                if like.modifier.contains(Modifier::REVERSED) {
                    pixel.tone = Paint::SOLID;
                }
            }
        }
        self.plane.cover_with_text(at);
        let cell = &mut self.buffer[at];
        cell.clone_from(like);
        cell
    }

    #[cfg(test)]
    fn check_place(&self, cells: &[Cell], left: i32, row: i32) {
        let is_letter = |cell: &Cell| cell.symbol().starts_with(char::is_alphanumeric);
        let holds_letter = |column: i32| {
            let at = Position::new(column as u16, row as u16);
            self.plane.has_text(at) && is_letter(&self.buffer[at])
        };
        let inked = (left..).zip(cells).filter(|(_, cell)| !cell.symbol().trim().is_empty());
        let mut columns = inked.map(|(column, _)| column);
        if !columns.clone().all(|column| self.is_visible(column, row)) {
            crate::ui::cut_text::note(cells, "is cut off");
        } else if columns.any(holds_letter) {
            crate::ui::cut_text::note(cells, "lies on other text");
        }
    }
}

fn untouched(size: Size) -> Buffer {
    let content = (0..Rect::from(size).area()).map(|_| const { Cell::new(UNTOUCHED) }).collect();
    Buffer { area: size.into(), content }
}

fn is_written(cell: &Cell) -> bool {
    cell.symbol() != UNTOUCHED || cell.bg != Color::Reset
}
