//! The ratatui `Backend` of every session, local or over SSH.
//!
//! crossterm's backend asks the local tty for its size, and writes all that it is given. This one
//! answers from memory, and holds changed cells until the link has room for them.

mod pen;

use std::{convert::Infallible, mem};

use ratatui::{
    backend::{Backend, ClearType, WindowSize},
    buffer::{Cell, CellWidth},
    layout::{Position, Size},
};

use self::pen::Pen;

#[derive(Default)]
pub struct Encoder {
    size: Size,
    /// By row and then by column, the newest cell that the terminal has yet to be sent. ratatui
    /// takes a cell as shown once it is here, and a queue would replay frames that are long gone.
    /// A row with nothing to send is empty.
    pending: Vec<Vec<Option<Cell>>>,
    /// Whether the screen must be cleared before anything is written.
    must_clear: bool,
    /// The row at which the last frame ran out of budget.
    resume_at: u16,
    /// Where the cursor rests between frames, for a screen reader or magnifier. It stays hidden.
    focus: Position,
    pen: Pen,
}

impl Encoder {
    pub fn new(size: Size) -> Self {
        let pending = vec![Vec::new(); size.height.into()];
        Self { size, pending, must_clear: true, ..Self::default() }
    }

    pub fn send_clear(&mut self, out: &mut Vec<u8>) {
        if mem::take(&mut self.must_clear) {
            out.extend(b"\x1b[0m\x1b[2J");
        }
    }

    /// Appends the pending cells, up to the end of the row that passes `budget` bytes. Returns
    /// whether they all went.
    pub fn send_cells(&mut self, budget: usize, out: &mut Vec<u8>) -> bool {
        let start = out.len();
        self.send_clear(out);
        let first = mem::take(&mut self.resume_at);
        for row in (first..self.size.height).chain(0..first) {
            if out.len() - start > budget {
                self.resume_at = row;
                return false;
            }
            for (at, cell) in cells_of(row, &mem::take(&mut self.pending[usize::from(row)])) {
                self.pen.write(at, cell, self.size.width, out);
            }
        }
        true
    }

    pub fn move_cursor(&mut self, to: Position, out: &mut Vec<u8>) {
        self.pen.move_to(to, out);
    }

    /// Something else has moved the cursor.
    pub fn lose_cursor(&mut self) {
        self.pen.lose_cursor();
    }

    /// The cells that have yet to be sent.
    pub fn pending_cells(&self) -> impl Iterator<Item = Position> {
        (0..).zip(&self.pending).flat_map(|(row, cells)| cells_of(row, cells)).map(|(at, _)| at)
    }

    /// Drops the pending cells at the places that `is_hidden` picks.
    pub fn discard(&mut self, is_hidden: impl Fn(Position) -> bool) {
        for (row, cells) in (0..).zip(&mut self.pending) {
            for (column, cell) in (0..).zip(cells) {
                cell.take_if(|_| is_hidden(Position::new(column, row)));
            }
        }
    }

    /// Ends a frame by leaving the cursor on the focus.
    pub fn rest_cursor(&mut self, out: &mut Vec<u8>) {
        self.pen.move_to(self.focus, out);
    }
}

fn cells_of(row: u16, cells: &[Option<Cell>]) -> impl Iterator<Item = (Position, &Cell)> {
    (0..).zip(cells).filter_map(move |(x, cell)| Some((Position::new(x, row), cell.as_ref()?)))
}

impl Backend for Encoder {
    type Error = Infallible;

    fn draw<'a, I>(&mut self, content: I) -> Result<(), Infallible>
    where
        I: Iterator<Item = (u16, u16, &'a Cell)>,
    {
        for (column, row, cell) in content.filter(|(.., cell)| cell.cell_width() > 0) {
            let pending = &mut self.pending[usize::from(row)];
            pending.resize(self.size.width.into(), None);
            pending[usize::from(column)] = Some(cell.clone());
            if cell.cell_width() > 1
                && let Some(covered) = pending.get_mut(usize::from(column) + 1)
            {
                *covered = None;
            }
        }
        Ok(())
    }

    fn hide_cursor(&mut self) -> Result<(), Infallible> {
        self.set_cursor_position(Position::ORIGIN)
    }

    fn show_cursor(&mut self) -> Result<(), Infallible> {
        Ok(())
    }

    fn get_cursor_position(&mut self) -> Result<Position, Infallible> {
        Ok(self.focus)
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, position: P) -> Result<(), Infallible> {
        self.focus = position.into();
        Ok(())
    }

    fn clear(&mut self) -> Result<(), Infallible> {
        *self = Self::new(self.size);
        Ok(())
    }

    /// A full-screen `Terminal` only ever clears everything.
    fn clear_region(&mut self, _: ClearType) -> Result<(), Infallible> {
        self.clear()
    }

    fn size(&self) -> Result<Size, Infallible> {
        Ok(self.size)
    }

    fn window_size(&mut self) -> Result<WindowSize, Infallible> {
        Ok(WindowSize { columns_rows: self.size, pixels: Size::ZERO })
    }

    /// The session sends the cells itself, together with the frame's pictures.
    fn flush(&mut self) -> Result<(), Infallible> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use ratatui::Terminal;

    use super::*;
    use crate::ui::{Depth, Look, Painter, Rgb};

    const WORDS: [&str; 5] = ["ab", "太", "é·", "e\u{302}", "e\u{303}"];

    fn terminal() -> Terminal<Encoder> {
        Terminal::new(Encoder::new(Size::new(12, 4))).unwrap()
    }

    fn send(
        terminal: &mut Terminal<Encoder>,
        look: Look,
        budget: usize,
        draw: impl FnOnce(&mut Painter),
    ) -> (Vec<u8>, bool) {
        let Ok(_) = terminal.draw(|frame| {
            let mut painter = Painter::new(frame.buffer_mut(), look, 0);
            draw(&mut painter);
            painter.finish();
        });
        let mut out = Vec::new();
        let is_complete = terminal.backend_mut().send_cells(budget, &mut out);
        terminal.backend_mut().rest_cursor(&mut out);
        (out, is_complete)
    }

    fn send_marks(
        terminal: &mut Terminal<Encoder>,
        marks: &[(i32, i32, usize)],
        budget: usize,
        out: &mut Vec<u8>,
    ) -> bool {
        // The look changes between some frames, and not between others.
        let depth = if marks.len() % 4 == 3 { Depth::Indexed } else { Depth::True };
        let (bytes, is_complete) =
            send(terminal, Look { depth, ..Look::default() }, budget, |painter| {
                for &(x, y, kind) in marks {
                    let color = Rgb(kind as u8 % 3 * 100, 9, 9);
                    match kind {
                        0..6 => painter.put(x, y, color),
                        _ => _ = painter.text(x, y / 2, WORDS[kind - 6], color.bold()),
                    }
                }
            });
        out.extend(bytes);
        is_complete
    }

    fn emulator(bytes: &[u8]) -> vt100::Parser {
        let mut emulator = vt100::Parser::new(4.try_into().unwrap(), 12.try_into().unwrap(), 0);
        emulator.process(bytes);
        emulator
    }

    /// Each cell's letter and the colours of its two halves, however they were spelt.
    fn seen(terminal: &vt100::Parser) -> Vec<String> {
        let cell = |index: u16| {
            let cell = terminal.screen().cell(index / 12, index % 12).unwrap();
            let fg = cell.fgcolor();
            let bg = cell.bgcolor();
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
        let mut terminal = terminal();
        let mut out = Vec::new();
        send_marks(&mut terminal, &[], usize::MAX, &mut out);
        assert_eq!(String::from_utf8_lossy(&out).matches("48;2").count(), 1);
        out.clear();
        send_marks(&mut terminal, &[], usize::MAX, &mut out);
        assert!(out.is_empty());
    }

    #[test]
    fn an_emoji_leaves_no_old_letter_on_a_terminal_that_counts_it_as_narrow() {
        let mut terminal = terminal();
        let bytes = ["Free", "❤️"].map(|words| {
            let write = |painter: &mut Painter| _ = painter.text(0, 0, words, Rgb::WHITE);
            send(&mut terminal, Look::default(), usize::MAX, write).0
        });
        assert_eq!(emulator(&bytes.concat()).screen().contents().trim(), "❤️");
    }

    proptest! {
        #[test]
        fn changes_sent_in_parts_end_as_a_whole_repaint_would(
            frames in prop::collection::vec(prop::collection::vec((-1..13i32, 0..8i32, 0..11usize), 0..30), 1..5),
            budget in 20..400usize,
        ) {
            let mut slow = terminal();
            let mut parts = Vec::new();
            for marks in &frames {
                send_marks(&mut slow, marks, budget, &mut parts);
            }
            let last = &frames[frames.len() - 1];
            while !send_marks(&mut slow, last, budget, &mut parts) {}
            let mut whole = Vec::new();
            send_marks(&mut terminal(), last, usize::MAX, &mut whole);
            prop_assert_eq!(seen(&emulator(&parts)), seen(&emulator(&whole)));
        }
    }
}
