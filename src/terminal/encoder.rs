//! Pictures to bytes: only the cells that changed, and no colour or cursor move sent twice.

use ratatui::style::{Color, Modifier};

use crate::ui::{Canvas, Composer, Drawing, Glyph, Look, Paint, Position, Rect, Size, Symbol};

#[derive(Default)]
pub struct Encoder {
    /// What the terminal shows. Empty when that is unknown.
    shown: Canvas,
    /// The look in which each of its rows was sent; `None` for one that is still blank.
    looks: Vec<Option<Look>>,
    pen: Pen,
    /// The row at which the last frame ran out of budget.
    resume_at: u16,
}

/// Where the terminal writes next, and in what style.
#[derive(Default)]
struct Pen {
    cursor: Option<(u16, u16)>,
    fg: Color,
    bg: Color,
    modifier: Modifier,
}

impl Encoder {
    /// Forgets what the terminal shows, so that the next frame paints everything.
    pub fn forget(&mut self) {
        *self = Self::default();
    }

    pub fn clear_if_unknown(&mut self, size: Size, out: &mut Vec<u8>) {
        if self.shown.size() != size {
            self.forget();
            (self.shown, self.looks) =
                (Canvas::new(size, Paint::default()), vec![None; size.height.into()]);
            out.extend(b"\x1b[0m\x1b[2J");
        }
    }

    /// Appends what turns the shown picture into `picture`: nothing if they are the same. It stops
    /// at the end of the row that passes `budget` bytes, and returns whether it got through.
    pub fn encode(&mut self, picture: &Drawing, budget: usize, out: &mut Vec<u8>) -> bool {
        let start = out.len();
        self.clear_if_unknown(picture.canvas.size(), out);
        let height = picture.canvas.size().height;
        let first = std::mem::take(&mut self.resume_at);
        let mut complete = true;
        for row in (first..height).chain(0..first) {
            if out.len() - start > budget {
                (self.resume_at, complete) = (row, false);
                break;
            }
            self.encode_row(picture, row, out);
        }
        complete
    }

    /// Leaves the cursor where a screen reader or magnifier should look.
    pub fn rest_cursor(&mut self, at: Position, out: &mut Vec<u8>) {
        self.pen.move_to(at.x, at.y, out);
        self.pen.cursor = Some((at.x, at.y));
    }

    fn encode_row(&mut self, Drawing { canvas, look, .. }: &Drawing, row: u16, out: &mut Vec<u8>) {
        let (y, width) = (usize::from(row), canvas.size().width);
        let last_look = self.looks[y].replace(*look);
        let is_same_look = last_look == Some(*look);
        if is_same_look && canvas.has_same_row(&self.shown, y) {
            return;
        }
        let (mut before, mut after) = (last_look.map(Composer::new), Composer::new(*look));
        let mut last = None;
        for (cells, column) in self.shown.row(y).zip(canvas.row(y)).zip(0..width) {
            if is_same_look && cells.0 == cells.1 {
                continue;
            }
            // Most changes repeat their neighbour's.
            let change = match last {
                Some((same, change)) if same == cells => change,
                _ => {
                    let shown = before.as_mut().map_or(Glyph::BLANK, |own| own.glyph(cells.0));
                    let glyph = after.glyph(cells.1);
                    // With few colours, cells that differ may still look the same.
                    (glyph != shown && glyph.symbol != Symbol::Tail).then(|| self.pen.choose(glyph))
                }
            };
            let is_repeat = last.replace((cells, change)).is_some_and(|(same, _)| same == cells);
            let Some(glyph) = change else { continue };
            self.pen.move_to(column, row, out);
            if !is_repeat {
                self.pen.set_style(glyph, out);
            }
            print(glyph.symbol, canvas, out);
            // The terminal may disagree about the width of anything else, so it is not trusted.
            let is_plain = matches!(glyph.symbol, Symbol::Char(' '..='~' | '─'..='▟'));
            self.pen.cursor = (is_plain && column + 1 < width).then_some((column + 1, row));
        }
        self.shown.copy(canvas, Rect::new(0, row, width, 1), Position::new(0, row));
    }
}

fn print(symbol: Symbol, canvas: &Canvas, out: &mut Vec<u8>) {
    match symbol {
        Symbol::Char(letter @ ' '..='~') => out.push(letter as u8),
        Symbol::Char(letter) => out.extend(letter.encode_utf8(&mut [0; 4]).as_bytes()),
        Symbol::Cluster(hash) => out.extend(canvas.cluster(hash).as_bytes()),
        Symbol::Tail => {}
    }
}

impl Pen {
    fn move_to(&mut self, column: u16, row: u16, out: &mut Vec<u8>) {
        match self.cursor {
            Some(cursor) if cursor == (column, row) => {}
            Some((from, same)) if same == row && from < column => {
                sequence(&[column - from], b'C', out);
            }
            _ => sequence(&[row + 1, column + 1], b'H', out),
        }
    }

    /// What shows the same as `glyph` with the fewest changes of colour.
    fn choose(&self, glyph: Glyph) -> Glyph {
        let Glyph { symbol, fg, bg, modifier } = glyph;
        let kept = |fg: Color, bg: Color| u8::from(self.fg == fg) + u8::from(self.bg == bg);
        match symbol {
            Symbol::Char('▀') if kept(bg, fg) > kept(fg, bg) => {
                Glyph { symbol: Symbol::Char('▄'), fg: bg, bg: fg, modifier }
            }
            Symbol::Char(' ') if !modifier.contains(Modifier::REVERSED) => {
                Glyph { fg: self.fg, ..glyph }
            }
            _ => glyph,
        }
    }

    fn set_style(&mut self, Glyph { fg, bg, modifier, .. }: Glyph, out: &mut Vec<u8>) {
        let mut codes = Codes::default();
        for (flag, on, off) in [(Modifier::BOLD, 1, 22), (Modifier::REVERSED, 7, 27)] {
            if self.modifier.contains(flag) != modifier.contains(flag) {
                codes.push(&[if modifier.contains(flag) { on } else { off }]);
            }
        }
        if fg != self.fg {
            codes.push_color(fg, 30);
        }
        if bg != self.bg {
            codes.push_color(bg, 40);
        }
        if codes.length > 0 {
            sequence(&codes.numbers[..codes.length], b'm', out);
        }
        (self.fg, self.bg, self.modifier) = (fg, bg, modifier);
    }
}

/// The numbers of one change of style.
#[derive(Default)]
struct Codes {
    numbers: [u16; 12],
    length: usize,
}

impl Codes {
    fn push(&mut self, numbers: &[u16]) {
        self.numbers[self.length..][..numbers.len()].copy_from_slice(numbers);
        self.length += numbers.len();
    }

    /// `base` is 30 for the foreground and 40 for the background.
    fn push_color(&mut self, color: Color, base: u16) {
        match color {
            Color::Rgb(r, g, b) => self.push(&[base + 8, 2, r.into(), g.into(), b.into()]),
            Color::Indexed(index @ 0..8) => self.push(&[base + u16::from(index)]),
            Color::Indexed(index @ 8..16) => self.push(&[base + 52 + u16::from(index)]),
            Color::Indexed(index) => self.push(&[base + 8, 5, index.into()]),
            _ => self.push(&[base + 9]),
        }
    }
}

/// By hand, because `write!` here would be most of a frame's time.
fn sequence(numbers: &[u16], last: u8, out: &mut Vec<u8>) {
    out.push(0x1b);
    for (index, &number) in numbers.iter().enumerate() {
        out.push(if index == 0 { b'[' } else { b';' });
        digits(number, out);
    }
    out.push(last);
}

fn digits(number: u16, out: &mut Vec<u8>) {
    if number >= 10 {
        digits(number / 10, out);
    }
    out.push(b'0' + (number % 10) as u8);
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::ui::{Depth, Painter, Rgb};

    fn picture(marks: &[(i32, i32, usize)]) -> Drawing {
        // So that the look changes between some frames, and not between others.
        let depth = if marks.len() % 4 == 3 { Depth::Indexed } else { Depth::True };
        let mut painter = Painter::new(Size::new(12, 4), Look { depth, ..Look::default() }, 0);
        for &(x, y, kind) in marks {
            let color = Rgb(kind as u8 % 3 * 100, 9, 9);
            match kind {
                0..6 => painter.put(x, y, color),
                _ => drop(painter.text(
                    x,
                    y / 2,
                    ["ab", "太", "é·", "e\u{302}", "e\u{303}"][kind - 6],
                    color.bold(),
                )),
            }
        }
        painter.finish()
    }

    /// Each cell's letter and the colours of its two halves, however they were spelt.
    fn seen(terminal: &vt100::Parser) -> Vec<String> {
        let cell = |index: u16| {
            let cell = terminal.screen().cell(index / 12, index % 12).unwrap();
            let (fg, bg) = (cell.fgcolor(), cell.bgcolor());
            match cell.contents() {
                _ if cell.is_wide_continuation() => String::new(),
                "▀" => format!("{fg:?} {bg:?}"),
                "▄" => format!("{bg:?} {fg:?}"),
                " " | "" => format!("{bg:?} {bg:?}"),
                letter => format!("{letter} {fg:?} {bg:?} {}", cell.bold()),
            }
        };
        (0..48).map(cell).collect()
    }

    #[test]
    fn an_unchanged_picture_costs_nothing_and_a_colour_is_sent_once() {
        let (mut encoder, mut out) = (Encoder::default(), Vec::new());
        encoder.encode(&picture(&[]), usize::MAX, &mut out);
        assert_eq!(String::from_utf8_lossy(&out).matches("48;2").count(), 1);
        out.clear();
        encoder.encode(&picture(&[]), usize::MAX, &mut out);
        assert!(out.is_empty());
    }

    proptest! {
        #[test]
        fn changes_sent_in_parts_end_as_a_whole_repaint_would(
            frames in prop::collection::vec(prop::collection::vec((-1..13i32, 0..8i32, 0..11usize), 0..30), 1..5),
            budget in 20..400usize,
        ) {
            let (mut encoder, mut parts, mut whole) = (Encoder::default(), Vec::new(), Vec::new());
            let last = picture(&frames[frames.len() - 1]);
            for marks in &frames {
                encoder.encode(&picture(marks), budget, &mut parts);
            }
            while !encoder.encode(&last, budget, &mut parts) {}
            Encoder::default().encode(&last, usize::MAX, &mut whole);
            let [parts, whole] = [parts, whole].map(|bytes| {
                let mut terminal = vt100::Parser::new(4.try_into().unwrap(), 12.try_into().unwrap(), 0);
                terminal.process(&bytes);
                seen(&terminal)
            });
            prop_assert_eq!(parts, whole);
        }
    }
}
