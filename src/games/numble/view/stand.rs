//! The large digits on their shelf: the guess being typed, and in the end the secret.

use super::{Lately, pieces::ALL_FLIPPED};
use crate::{
    engine::Millis,
    games::numble::{
        code::{Code, numeral},
        rules::Seat,
    },
    ui::{BlockSize, Depth, Model, Paint, Painter, Piece, Rect, Rgb, ToyBlock, ease, effects},
};

/// Pixels from the foot of the blocks to the bottom of the shelf.
const SHELF: i32 = 3;
/// Columns by which the shelf is wider than its blocks.
const OVERHANG: i32 = 3;
const SINK: Millis = 200;

/// A block in the pixel font; at scale 0, one with the terminal's own digit.
const fn block_size(scale: i32) -> BlockSize {
    match scale {
        0 => BlockSize { width: 5, height: 6, depth: 1, scale },
        _ => BlockSize { width: 7 * scale, height: 9 * scale, depth: scale + 1, scale },
    }
}

/// The rows that a stand needs, with room for a hop.
pub const fn rows(scale: i32) -> u16 {
    let size = block_size(scale);
    (size.height + size.depth + SHELF + 2) as u16 / 2
}

pub struct Stand {
    size: BlockSize,
    length: usize,
    /// The top left of the first block's face.
    origin: (i32, i32),
    pitch: i32,
}

impl Stand {
    /// The largest that fits, at the bottom of `area`.
    pub fn new(painter: &Painter, area: Rect, length: usize) -> Self {
        let (room, count) = (i32::from(area.width) - OVERHANG - 1, length as i32);
        // Blocks may stand so close that each hides part of its neighbour's side.
        let pitch =
            |size: &BlockSize| ((room - size.columns()) / (count - 1)).min(size.columns() + 1);
        let fits = |size: &BlockSize| {
            pitch(size) > size.width
                && size.height + size.depth + SHELF <= i32::from(area.height) * 2
                && (painter.has_half_blocks() || size.scale == 2)
        };
        let size = [3, 2, 1].map(block_size).into_iter().find(fits).unwrap_or(block_size(0));
        let pitch = pitch(&size);
        let width = pitch * (count - 1) + size.columns() + OVERHANG;
        let x = i32::from(area.x) + (i32::from(area.width) - width + 1) / 2 + OVERHANG - 1;
        let y = i32::from(area.bottom()) * 2 - SHELF - size.height;
        let on_whole_cells = size.scale == 0 || !painter.has_half_blocks();
        Self { size, length, origin: (x, y - (y & i32::from(on_whole_cells))), pitch }
    }

    fn face(&self, place: usize) -> (i32, i32) {
        (self.origin.0 + self.pitch * place as i32, self.origin.1)
    }

    fn foot(&self) -> i32 {
        self.origin.1 + self.size.height
    }

    fn draw_shelf(&self, painter: &mut Painter) {
        // Sixteen colours have no brown.
        let color = if painter.look.depth == Depth::Basic {
            painter.theme.faint
        } else {
            painter.theme.wood
        };
        let x = self.origin.0 + 1 - OVERHANG;
        let width = self.face(self.length - 1).0 - self.origin.0 + self.size.width + OVERHANG;
        painter.rect(x, self.foot() + 1, width, 1, color.lit(-0.35).tone(2));
        painter.place(
            Piece::shelf(color, (x, self.foot() + 1), width - 1, self.size.depth + 1),
            |painter| {
                for step in 0..=self.size.depth {
                    painter.rect(x + step + 1, self.foot() - step, width - 1, 1, color.tone(1));
                }
            },
        );
    }

    fn draw_digit(&self, painter: &mut Painter, (x, y): (i32, i32), digit: u8, color: Rgb) {
        // Lettering that needs whole cells cannot move by half of one.
        let coarse = self.size.scale == 0 || !painter.has_half_blocks();
        let y = y - (y & i32::from(coarse));
        ToyBlock { letter: numeral(digit), color, size: self.size }.draw(painter, (x, y));
    }

    fn draw_gap(&self, painter: &mut Painter, (x, y): (i32, i32), is_next: bool) {
        let (theme, BlockSize { width, height, .. }) = (painter.theme, self.size);
        let thickness = self.size.scale.max(1);
        let has_slab = matches!(painter.look.depth, Depth::True | Depth::Indexed);
        // Without a slab behind it, the line must clear the shelf.
        let lift = if has_slab { thickness } else { self.size.depth + 1 };
        let slab = |painter: &mut Painter, (x, y), (width, height), paint: Paint| {
            let piece = Piece::new(Model::Tile(' ', ' '), paint.color, (x, y), (width, height));
            painter.place(piece, |painter| painter.rect(x, y, width, height, paint));
        };
        if has_slab {
            slab(painter, (x, y), (width, height), theme.raised.tone(1));
        }
        let line = if is_next { theme.accent.solid() } else { theme.faint.tone(2) };
        let top = y + height - thickness - lift;
        slab(painter, (x + thickness, top), (width - 2 * thickness, thickness), line);
    }

    /// The guess so far. The last one stays while its tiles flip, unless the next is begun.
    pub(super) fn draw_entry(
        &self,
        painter: &mut Painter,
        seat: &Seat,
        lately: Lately,
        color: Rgb,
    ) {
        self.draw_shelf(painter);
        let shake = lately.refused.map_or(0.0, |(_, at)| ease::shake(painter.progress(at, 380)));
        let typed = seat.entry.length();
        for place in 0..self.length {
            let (x, y) = self.face(place);
            let x = x + (shake * 2.0).round() as i32;
            let Some(digit) = seat.entry.digit(place) else {
                self.draw_gap(painter, (x, y), place == typed && seat.tries_left() > 0);
                continue;
            };
            let landed = (lately.typed_at.filter(|_| place + 1 == typed))
                .map_or(1.0, |at| ease::out(painter.progress(at, 130)));
            self.draw_digit(
                painter,
                (x, y - ease::between(self.size.depth, 0, landed)),
                digit,
                color,
            );
        }
        let untouched = typed == 0 && lately.typed_at.is_none_or(|at| at <= seat.tried_at);
        if let Some(last) = seat.tries.last().filter(|_| untouched) {
            self.draw_sinking(painter, last.guess, seat.tried_at + ALL_FLIPPED, color);
        }
    }

    fn draw_sinking(&self, painter: &mut Painter, guess: Code, start: Millis, color: Rgb) {
        let gone = painter.progress(start, SINK);
        if gone < 1.0 {
            let drop = ease::between(0, self.size.height + self.size.depth, gone * gone);
            painter.within(
                Rect { height: (self.foot() + 1) as u16 / 2, ..painter.area() },
                |painter| {
                    for (place, digit) in guess.digits().enumerate() {
                        let (x, y) = self.face(place);
                        self.draw_digit(painter, (x, y + drop), digit, color);
                    }
                },
            );
        }
    }

    /// In the place of a secret that may not be shown.
    pub fn draw_hidden(&self, painter: &mut Painter) {
        self.draw_shelf(painter);
        for place in 0..self.length {
            ToyBlock { letter: '?', color: painter.theme.grey, size: self.size }
                .draw(painter, self.face(place));
        }
    }

    /// From `since`, a found secret cheers block by block, and a missed one drops in.
    pub fn draw_secret(&self, painter: &mut Painter, seat: &Seat, since: Option<Millis>, own: Rgb) {
        self.draw_shelf(painter);
        let (theme, found) = (painter.theme, seat.has_solved());
        for (place, digit) in seat.secret.digits().enumerate() {
            let (x, y) = self.face(place);
            let start = since.map(|since| since + 300 + place as Millis * 110);
            let t = start.map_or(1.0, |start| painter.progress(start, 380));
            match (found, t > 0.0) {
                (true, false) => self.draw_digit(painter, (x, y), digit, own),
                (false, false) => self.draw_gap(painter, (x, y), false),
                (true, true) => {
                    let hop = ease::between(0, self.size.depth + 1, ease::arc(t));
                    self.draw_digit(painter, (x, y - hop), digit, theme.green);
                }
                (false, true) => {
                    let fall = ease::between(self.size.height / 2, 0, ease::out(t));
                    self.draw_digit(painter, (x, y - fall), digit, theme.red);
                }
            }
            if let Some(start) = start.filter(|_| found) {
                let middle = (x + self.size.width / 2, y + self.size.height / 2);
                effects::burst(painter, middle, self.size.height as f32, theme.yellow, start + 80);
            }
        }
    }
}
