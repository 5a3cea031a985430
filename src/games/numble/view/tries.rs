//! The list of tries: each guess, and a chip for each of its counts.

use super::tiles::{self, Turn};
use crate::{
    games::numble::{
        action::Mark,
        code::{Code, numeral},
        rules::Seat,
    },
    ui::{self, Frame, Paint, Rect, Rgb},
};

/// How the list is spaced.
#[derive(Clone, Copy)]
pub struct List {
    /// Columns to a digit.
    digit: u16,
    /// A chip's columns.
    chip: u16,
    /// Rows to a try.
    pitch: u16,
    length: u16,
    limit: u16,
}

impl List {
    /// The roomiest that fits.
    pub fn new(width: u16, height: u16, seat: &Seat) -> Self {
        let (length, limit) = (seat.secret.length() as u16, seat.limit() as u16);
        let pitch = ((height - 1) / limit).clamp(1, 3);
        let roomy = Self { digit: 3, chip: 5, pitch, length, limit };
        if roomy.width() <= width && pitch > 1 {
            roomy
        } else {
            Self { digit: 2, chip: 3, ..roomy }
        }
    }

    fn guess_width(self) -> u16 {
        self.digit * (self.length + 1) - 1
    }

    pub fn width(self) -> u16 {
        3 + self.guess_width() + 3 * (self.chip + 1)
    }

    pub fn height(self) -> u16 {
        1 + self.pitch * self.limit
    }

    fn chip_in(self, line: Rect, tile: usize) -> Rect {
        let x = line.x + 4 + self.guess_width() + tile as u16 * (self.chip + 1);
        Rect { x, width: self.chip, ..line }
    }

    /// `is_open` while the player may still guess.
    pub fn draw(self, frame: &mut Frame, area: Rect, seat: &Seat, is_open: bool) {
        let theme = frame.theme;
        for (tile, letter) in ["C", "M", "W"].into_iter().enumerate() {
            frame.center(self.chip_in(area, tile), letter, tiles::pens(theme)[tile].bold());
        }
        for index in 0..seat.limit() {
            let line = ui::row(area, 1 + index as u16 * self.pitch + u16::from(self.pitch > 2));
            let is_next = is_open && index == seat.tries.len();
            let pen = if is_next { theme.accent.bold() } else { theme.muted.into() };
            frame.right(Rect { width: 2, ..line }, &(index + 1).to_string(), pen);
            let slab = Rect { x: line.x + 3, width: self.guess_width(), ..line };
            let Some(tried) = seat.tries.get(index) else {
                self.draw_slab(frame, slab, theme.surface.into(), false);
                let entry = if is_next { seat.entry } else { Code::default() };
                self.draw_digits(frame, slab, entry, seat, is_next);
                for tile in 0..3 {
                    self.draw_slab(frame, self.chip_in(line, tile), theme.surface.into(), false);
                }
                continue;
            };
            self.draw_slab(frame, slab, theme.raised.into(), true);
            self.draw_digits(frame, slab, tried.guess, seat, false);
            for (tile, count) in tried.counts().into_iter().enumerate() {
                let is_last = index + 1 == seat.tries.len();
                let turn = if is_last { Turn::of(frame, tile, seat.tried_at) } else { Turn::DONE };
                self.draw_chip(
                    frame,
                    self.chip_in(line, tile),
                    tiles::colors(theme)[tile],
                    count,
                    turn,
                );
            }
        }
    }

    /// Behind one line of text, as thick as the pitch allows.
    fn draw_slab(self, frame: &mut Frame, line: Rect, paint: Paint, has_edge: bool) {
        let [x, y, width] = [line.x, line.y * 2, line.width].map(i32::from);
        let spread = i32::from(self.pitch > 2 && frame.has_half_blocks());
        frame.rect(x, y - spread, width, 2 + 2 * spread, paint);
        if has_edge && self.pitch > 1 && frame.has_half_blocks() {
            frame.rect(x, y + 2 + spread, width, 1, paint.color.lit(-0.42));
        }
    }

    /// The player's marks show here too, which is what they are for.
    fn draw_digits(self, frame: &mut Frame, slab: Rect, code: Code, seat: &Seat, is_next: bool) {
        let theme = frame.theme;
        for place in 0..self.length {
            let (letter, pen) = match code.digit(place.into()) {
                Some(digit) => (
                    numeral(digit),
                    match seat.marks[usize::from(digit)] {
                        Mark::Open => theme.text.bold(),
                        Mark::RuledOut => theme.muted.mix(theme.faint, 0.5).into(),
                        Mark::Certain => tiles::certain(theme).bold(),
                    },
                ),
                None if is_next => ('_', theme.accent.into()),
                None => ('·', theme.faint.into()),
            };
            frame.spans(slab, self.digit * (place + 1) - 1, &[(&letter.to_string(), pen)]);
        }
    }

    /// It turns about its upright middle. A count of nothing stays dark, so that the rest stand out.
    fn draw_chip(self, frame: &mut Frame, line: Rect, hue: Rgb, count: u8, turn: Turn) {
        let theme = frame.theme;
        let margin = (f32::from(self.chip) * (1.0 - turn.extent) / 2.0).round() as u16;
        let line = ui::inset(line, margin.min(self.chip / 2), 0);
        let (paint, pen) = if turn.face_up && count > 0 {
            (hue.solid(), theme.ink.bold())
        } else {
            (theme.raised.into(), theme.muted.into())
        };
        self.draw_slab(frame, line, paint, true);
        let letter = if turn.face_up { numeral(count) } else { '?' };
        frame.left(line, &format!("{letter:^0$}", line.width.into()), pen);
    }
}
