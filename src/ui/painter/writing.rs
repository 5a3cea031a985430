//! Real text in a frame: the terminal's own letters, over the pixels.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::Painter;
use crate::ui::{self, Letter, Paint, Rect, Rgb, Symbol, text};

/// The style of text. A bare [`Rgb`] is a pen that writes over whatever is behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pen {
    color: Rgb,
    behind: Option<Rgb>,
    is_bold: bool,
}

impl From<Rgb> for Pen {
    fn from(color: Rgb) -> Self {
        Self { color, behind: None, is_bold: false }
    }
}

impl Rgb {
    pub fn bold(self) -> Pen {
        Pen { is_bold: true, ..self.into() }
    }

    pub fn on(self, behind: Self) -> Pen {
        Pen::from(self).on(behind)
    }
}

impl Pen {
    pub fn on(self, behind: Rgb) -> Self {
        Self { behind: Some(behind), ..self }
    }
}

impl Painter<'_> {
    /// Writes one line of text and returns the column after it. Over solid paint it is reversed
    /// when there is no colour.
    pub fn text(&mut self, column: i32, row: i32, line: &str, pen: impl Into<Pen>) -> i32 {
        self.write(column, row, line, pen.into())
    }

    fn write(&mut self, mut column: i32, row: i32, line: &str, pen: Pen) -> i32 {
        if self.layers.is_some() {
            let is_mark = line.trim().chars().nth(1).is_none();
            self.cover_pictures((column, row * 2), (text::width(line).into(), 2), is_mark);
        }
        #[cfg(test)]
        self.note_if_cut(column, row, line);
        if let Some(count) = text::count_simple(line) {
            let (is_ascii, end) = (self.look.ascii, column + count as i32);
            let shown = column.max(self.clip.left().into())..end.min(self.clip.right().into());
            let letters = line.chars().skip((shown.start - column) as usize).take(shown.len());
            let symbols =
                letters.map(|own| Symbol::Char(if is_ascii { text::to_ascii(own) } else { own }));
            self.letter(shown, row, symbols, false, pen);
            return end;
        }
        for grapheme in line.graphemes(true).filter(|g| !g.contains(char::is_control)) {
            let width = i32::from(text::width(grapheme));
            let is_whole = (0..width).all(|part| self.is_visible(column + part, row));
            for part in (0..width).filter(|_| is_whole) {
                let symbol = match (part, self.look.ascii) {
                    (0, false) => self.canvas.symbol_for(grapheme),
                    (0, true) => Symbol::Char(grapheme.chars().next().map_or(' ', text::to_ascii)),
                    (_, false) => Symbol::Tail,
                    (_, true) => Symbol::Char(' '),
                };
                let is_wide = part == 0 && width > 1 && !self.look.ascii;
                let at = column + part;
                self.letter(at..at + 1, row, std::iter::once(symbol), is_wide, pen);
            }
            column += width;
        }
        column
    }

    #[cfg(test)]
    fn note_if_cut(&self, column: i32, row: i32, line: &str) {
        let start = column + (line.len() - line.trim_start().len()) as i32;
        let mut columns = start..start + i32::from(text::width(line.trim()));
        let holds_word = |column: i32| {
            let cell = self.canvas.row(row as usize).nth(column as usize);
            let symbol = cell.and_then(ui::Cell::letter).map(|letter| letter.symbol);
            matches!(symbol, Some(Symbol::Char(letter)) if letter.is_alphanumeric())
        };
        if !columns.clone().all(|column| self.is_visible(column, row)) {
            ui::cut_text::note(line, "is cut off");
        } else if columns.any(holds_word) {
            ui::cut_text::note(line, "lies on other text");
        }
    }

    /// `columns` lie within the clip, and `symbols` has one for each.
    #[inline]
    fn letter(
        &mut self,
        columns: Range<i32>,
        row: i32,
        symbols: impl Iterator<Item = Symbol>,
        is_wide: bool,
        pen: Pen,
    ) {
        if columns.is_empty() || !self.is_visible(columns.start, row) {
            return;
        }
        let (row, Pen { color, behind, is_bold }) = (row as usize, pen);
        if let Some(color) = behind {
            for (x, y) in
                columns.clone().flat_map(|x| [(x as usize, 2 * row), (x as usize, 2 * row + 1)])
            {
                self.canvas.set_pixel(x, y, Paint { color, ..self.canvas.pixel(x, y) });
            }
        }
        let like = Letter { symbol: Symbol::Tail, color, is_bold, is_wide };
        self.canvas.write(columns.start as usize, row, symbols, like);
    }

    /// Text at the left of the first row of `area`, cut at its edge.
    pub fn left(&mut self, area: Rect, line: &str, pen: impl Into<Pen>) {
        self.spans(area, 0, &[(line, pen.into())]);
    }

    pub fn right(&mut self, area: Rect, line: &str, pen: impl Into<Pen>) {
        self.spans(area, area.width.saturating_sub(text::width(line)), &[(line, pen.into())]);
    }

    pub fn center(&mut self, area: Rect, line: &str, pen: impl Into<Pen>) {
        self.center_spans(area, &[(line, pen.into())]);
    }

    /// One centred line in several styles.
    pub fn center_spans(&mut self, area: Rect, spans: &[(&str, Pen)]) {
        let width: u16 = spans.iter().map(|(line, _)| text::width(line)).sum();
        self.spans(area, area.width.saturating_sub(width) / 2, spans);
    }

    /// One line in several styles, `indent` columns into `area`.
    pub fn spans(&mut self, area: Rect, indent: u16, spans: &[(&str, Pen)]) {
        self.within(area, |painter| {
            let mut column = i32::from(area.x + indent);
            for (line, pen) in spans {
                column = painter.text(column, area.y.into(), line, *pen);
            }
        });
    }

    /// Text wrapped at words to fit `area`. Returns the number of rows that it needs.
    pub fn paragraph(&mut self, area: Rect, words: &str, pen: impl Into<Pen>) -> u16 {
        let pen = pen.into();
        let lines = text::wrap(words, area.width);
        for (index, line) in lines.iter().enumerate() {
            self.left(ui::row(area, index as u16), line, pen);
        }
        lines.len() as u16
    }

    /// Text wrapped at words, each line centred.
    pub fn center_paragraph(&mut self, area: Rect, words: &str, pen: impl Into<Pen>) {
        let pen = pen.into();
        for (row, line) in (0..).zip(text::wrap(words, area.width)) {
            self.center(ui::row(area, row), &line, pen);
        }
    }
}
