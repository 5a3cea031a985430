//! The large digits on their shelf: the guess being typed, and in the end the secret.

use super::{
    Feedback,
    pieces::{self, ALL_FLIPPED, NARROW, SHORT},
};
use crate::{
    engine::Millis,
    games::numble::{
        code::{Code, numeral},
        rules::Seat,
    },
    ui::{BlockSize, Depth, Model, Paint, Painter, Piece, Rect, Rgb, ToyBlock, ease, effects},
};

/// The pixels from the foot of the blocks to the bottom of the plank, where there is room for it.
const PLANK: i32 = 3;
/// The columns by which the plank is wider than its blocks.
const OVERHANG: i32 = 3;
const SINK: Millis = 200;

const fn block_size(scale: i32) -> BlockSize {
    BlockSize { width: 7 * scale, height: 9 * scale, depth: scale + 1, scale }
}

/// The sizes of block, largest first, each with the pixels that it must have below it. The small
/// ones do without their plank.
fn block_sizes(painter: &Painter) -> Vec<(BlockSize, i32)> {
    let mut sizes = if painter.has_half_blocks() {
        let large = [3, 2, 1].map(|scale| (block_size(scale), PLANK));
        large.into_iter().chain([(SHORT, 0), (NARROW, 0)]).collect()
    } else {
        vec![(block_size(2), PLANK), (BlockSize { width: 5, height: 6, depth: 1, scale: 0 }, 0)]
    };
    sizes.push((BlockSize::SMALL, 0));
    sizes
}

/// The rows that blocks of this scale need, with their plank and room for a hop.
pub const fn rows(scale: i32) -> u16 {
    let size = block_size(scale);
    (size.height + size.depth + PLANK + 2) as u16 / 2
}

pub struct Shelf {
    size: BlockSize,
    length: usize,
    /// The top left of the first block's face.
    origin: (i32, i32),
    pitch: i32,
    has_plank: bool,
    /// Whether the lettering needs whole cells, and so cannot move by half of one.
    is_on_cells: bool,
}

impl Shelf {
    /// The largest shelf that fits, at the bottom of `area`.
    pub fn new(painter: &Painter, area: Rect, length: usize) -> Self {
        let room = i32::from(area.width) - OVERHANG - 1;
        let count = length as i32;
        // Blocks may stand so close that each hides part of its neighbour's side.
        let pitch =
            |size: BlockSize| ((room - size.columns()) / (count - 1)).min(size.columns() + 1);
        let spare = |size: BlockSize| i32::from(area.height) * 2 - size.height - size.depth;
        let size = block_sizes(painter)
            .into_iter()
            .find(|&(size, below)| pitch(size) > size.width && spare(size) >= below)
            .map_or(BlockSize::TINY, |(size, _)| size);
        let is_on_cells = size.scale == 0 || !painter.has_half_blocks();
        let below =
            if is_on_cells { spare(size).clamp(0, PLANK + 1) & !1 } else { spare(size).min(PLANK) };
        let pitch = pitch(size).max(size.width);
        let width = pitch * (count - 1) + size.columns() + OVERHANG;
        let x = i32::from(area.x) + (i32::from(area.width) - width + 1) / 2 + OVERHANG - 1;
        let y = i32::from(area.bottom()) * 2 - below - size.height;
        Self { size, length, origin: (x, y), pitch, has_plank: below >= 2, is_on_cells }
    }

    fn face(&self, place: usize) -> (i32, i32) {
        (self.origin.0 + self.pitch * place as i32, self.origin.1)
    }

    fn foot(&self) -> i32 {
        self.origin.1 + self.size.height
    }

    fn draw_plank(&self, painter: &mut Painter) {
        if !self.has_plank {
            return;
        }
        let theme = painter.theme;
        // Sixteen colours have no brown.
        let color = if painter.look.depth == Depth::Basic { theme.faint } else { theme.wood };
        let x = self.origin.0 + 1 - OVERHANG;
        let width = self.face(self.length - 1).0 - self.origin.0 + self.size.width + OVERHANG;
        painter.rect(x, self.foot() + 1, width, 1, color.lit(-0.35).tone(2));
        let plank = Piece::shelf(color, (x, self.foot() + 1), width - 1, self.size.depth + 1);
        painter.place(plank, |painter| {
            for step in 0..=self.size.depth {
                painter.rect(x + step + 1, self.foot() - step, width - 1, 1, color.tone(1));
            }
        });
    }

    fn draw_digit(&self, painter: &mut Painter, (x, y): (i32, i32), digit: u8, color: Rgb) {
        let y = y - (y & i32::from(self.is_on_cells));
        let block = ToyBlock { letter: numeral(digit), color, size: self.size };
        pieces::draw_block(painter, (x, y), block);
    }

    fn draw_gap(&self, painter: &mut Painter, (x, y): (i32, i32), is_next: bool) {
        let theme = painter.theme;
        let BlockSize { width, height, .. } = self.size;
        let thickness = self.size.scale.max(1);
        let has_slab = matches!(painter.look.depth, Depth::True | Depth::Indexed);
        // Without a slab behind it, the line must clear the plank.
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

    /// Draws the guess so far. The last one stays while its tiles flip, unless the next is begun.
    pub(super) fn draw_entry(
        &self,
        painter: &mut Painter,
        seat: &Seat,
        feedback: Feedback,
        color: Rgb,
    ) {
        self.draw_plank(painter);
        let shake = feedback.refused.map_or(0.0, |(_, at)| ease::shake(painter.progress(at, 380)));
        let typed = seat.entry.length();
        for place in 0..self.length {
            let (x, y) = self.face(place);
            let x = x + (shake * 2.0).round() as i32;
            let Some(digit) = seat.entry.digit(place) else {
                self.draw_gap(painter, (x, y), place == typed && seat.tries_left() > 0);
                continue;
            };
            let landed = (feedback.typed_at.filter(|_| place + 1 == typed))
                .map_or(1.0, |at| ease::out(painter.progress(at, 130)));
            let height = ease::between(self.size.depth, 0, landed);
            self.draw_digit(painter, (x, y - height), digit, color);
        }
        let untouched = typed == 0 && feedback.typed_at.is_none_or(|at| at <= seat.tried_at);
        if let Some(last) = seat.tries.last().filter(|_| untouched) {
            self.draw_sinking(painter, last.guess, seat.tried_at + ALL_FLIPPED, color);
        }
    }

    fn draw_sinking(&self, painter: &mut Painter, guess: Code, start: Millis, color: Rgb) {
        let gone = painter.progress(start, SINK);
        if gone < 1.0 {
            let drop = ease::between(0, self.size.height + self.size.depth, gone * gone);
            let above_plank = Rect { height: (self.foot() + 1) as u16 / 2, ..painter.area() };
            painter.within(above_plank, |painter| {
                for (place, digit) in guess.digits().enumerate() {
                    let (x, y) = self.face(place);
                    self.draw_digit(painter, (x, y + drop), digit, color);
                }
            });
        }
    }

    /// Draws question marks in the place of a secret that may not be shown.
    pub fn draw_hidden(&self, painter: &mut Painter) {
        self.draw_plank(painter);
        for place in 0..self.length {
            let block = ToyBlock { letter: '?', color: painter.theme.grey, size: self.size };
            pieces::draw_block(painter, self.face(place), block);
        }
    }

    /// From `since`, a found secret hops block by block, and a missed one drops in.
    pub fn draw_secret(&self, painter: &mut Painter, seat: &Seat, since: Option<Millis>, own: Rgb) {
        self.draw_plank(painter);
        let theme = painter.theme;
        let found = seat.has_solved();
        for (place, digit) in seat.secret.digits().enumerate() {
            let (x, y) = self.face(place);
            let start = since.map(|since| since + 300 + place as Millis * 110);
            let progress = start.map_or(1.0, |start| painter.progress(start, 380));
            match (found, progress > 0.0) {
                (true, false) => self.draw_digit(painter, (x, y), digit, own),
                (false, false) => self.draw_gap(painter, (x, y), false),
                (true, true) => {
                    let hop = ease::between(0, self.size.depth + 1, ease::arc(progress));
                    self.draw_digit(painter, (x, y - hop), digit, theme.green);
                }
                (false, true) => {
                    let fall = ease::between(self.size.height / 2, 0, ease::out(progress));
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
