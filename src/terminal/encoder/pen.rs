//! Cells as bytes, with no colour or cursor move sent twice.

use std::io::Write;

use ratatui::{
    buffer::{Cell, CellWidth},
    layout::Position,
    style::{Color, Modifier},
};

/// Where the terminal writes next, and in what style.
#[derive(Default)]
pub struct Pen {
    /// `None` when it is not known.
    cursor: Option<Position>,
    fg: Color,
    bg: Color,
    modifier: Modifier,
}

impl Pen {
    pub fn move_to(&mut self, to: Position, out: &mut Vec<u8>) {
        match self.cursor.replace(to) {
            Some(from) if from == to => {}
            Some(from) if from.y == to.y && from.x < to.x => {
                _ = write!(out, "\x1b[{}C", to.x - from.x);
            }
            _ => _ = write!(out, "\x1b[{};{}H", to.y + 1, to.x + 1),
        }
    }

    /// Something else has moved the cursor.
    pub fn lose_cursor(&mut self) {
        self.cursor = None;
    }

    /// `columns` is the window's width.
    pub fn write(&mut self, at: Position, cell: &Cell, columns: u16, out: &mut Vec<u8>) {
        let (symbol, fg, bg) = self.cheapest_spelling(cell);
        self.move_to(at, out);
        self.set_style(fg, bg, cell.modifier, out);
        // A terminal that counts a wide symbol as narrow would keep the old letter beside it.
        if cell.cell_width() > 1 {
            out.extend(b"  ");
            self.lose_cursor();
            self.move_to(at, out);
        }
        out.extend(symbol.as_bytes());
        // Terminals agree on the width of only these.
        let is_narrow = symbol.chars().all(|letter| matches!(letter, ' '..='~' | '─'..='▟'));
        self.cursor = (is_narrow && at.x + 1 < columns).then_some(Position { x: at.x + 1, ..at });
    }

    /// The symbol and colours that look like `cell` with the fewest changes of colour.
    fn cheapest_spelling<'a>(&self, cell: &'a Cell) -> (&'a str, Color, Color) {
        let kept = |fg: Color, bg: Color| u8::from(self.fg == fg) + u8::from(self.bg == bg);
        match cell.symbol() {
            "▀" if kept(cell.bg, cell.fg) > kept(cell.fg, cell.bg) => ("▄", cell.bg, cell.fg),
            " " if !cell.modifier.contains(Modifier::REVERSED) => (" ", self.fg, cell.bg),
            symbol => (symbol, cell.fg, cell.bg),
        }
    }

    fn set_style(&mut self, fg: Color, bg: Color, modifier: Modifier, out: &mut Vec<u8>) {
        if (fg, bg, modifier) == (self.fg, self.bg, self.modifier) {
            return;
        }
        out.extend(b"\x1b[");
        for (flag, on, off) in [(Modifier::BOLD, "1;", "22;"), (Modifier::REVERSED, "7;", "27;")] {
            if self.modifier.contains(flag) != modifier.contains(flag) {
                out.extend(if modifier.contains(flag) { on } else { off }.as_bytes());
            }
        }
        if fg != self.fg {
            write_color(fg, 30, out);
        }
        if bg != self.bg {
            write_color(bg, 40, out);
        }
        // Each code ends in a semicolon, and the last must not.
        out.pop();
        out.push(b'm');
        *self = Self { fg, bg, modifier, cursor: self.cursor };
    }
}

/// `base` is 30 for the foreground and 40 for the background.
fn write_color(color: Color, base: u8, out: &mut Vec<u8>) {
    let _ = match color {
        Color::Rgb(r, g, b) => write!(out, "{};2;{r};{g};{b};", base + 8),
        Color::Indexed(index @ 0..8) => write!(out, "{};", base + index),
        Color::Indexed(index @ 8..16) => write!(out, "{};", base + 52 + index),
        Color::Indexed(index) => write!(out, "{};5;{index};", base + 8),
        _ => write!(out, "{};", base + 9),
    };
}
