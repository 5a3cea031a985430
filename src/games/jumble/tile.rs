//! A letter block as this game shows it: coloured by its kind, and marked with its points.

use super::language::{Alphabet, capital, is_vowel};
use crate::ui::{
    BlockSize, Depth, Model, Outline, Painter, Piece, Pose, Rect, Rgb, ToyBlock, effects, font,
};

pub const LARGEST_SCALE: i32 = 4;
/// How dark a shadow is.
pub const ON_PAPER: f32 = 0.16;
pub const ON_BOARD: f32 = 0.4;

/// Blocks with the terminal's own letters.
pub const LARGE_LETTERED: BlockSize = BlockSize { width: 7, height: 6, depth: 2, scale: 0 };
pub const LETTERED: BlockSize = BlockSize { width: 5, height: 4, depth: 1, scale: 0 };

/// A block in the pixel font, with one row of text below the letter for its points.
pub const fn pixel_size(scale: i32) -> BlockSize {
    BlockSize { width: 7 * scale, height: 8 * scale + 2, depth: scale + 1, scale }
}

/// Every size of block, largest first.
pub fn sizes() -> impl Iterator<Item = BlockSize> {
    let lettered = [LARGE_LETTERED, LETTERED, BlockSize::SMALL, BlockSize::TINY];
    (1..=LARGEST_SCALE).rev().map(pixel_size).chain(lettered)
}

/// The largest size that `fits` accepts, or else the smallest.
pub fn largest(fits: impl Fn(BlockSize) -> bool) -> BlockSize {
    sizes().find(|&size| fits(size)).unwrap_or(BlockSize::TINY)
}

/// Pixels from the top of a block to its foot, in whole cells.
pub const fn full_height(size: BlockSize) -> i32 {
    (size.height + size.depth + 1) & !1
}

/// How one block looks.
#[derive(Clone, Copy)]
pub struct Face {
    pub letter: char,
    pub color: Rgb,
    /// This is `None` on a typed letter that has no block.
    pub points: Option<u8>,
    pub gold: bool,
}

impl Face {
    pub fn of(letter: char, alphabet: &Alphabet, painter: &Painter) -> Self {
        Self::new(letter, alphabet.points(letter), painter)
    }

    pub fn new(letter: char, points: u32, painter: &Painter) -> Self {
        let theme = painter.theme;
        let color = match points {
            // Sixteen colours have no orange, and yellow is for gold alone.
            _ if is_vowel(letter) && painter.look.depth == Depth::Basic => theme.purple,
            4..=5 if painter.look.depth == Depth::Basic => theme.green,
            _ if is_vowel(letter) => theme.orange,
            0..=1 => theme.blue,
            2..=3 => theme.green,
            4..=5 => theme.purple,
            _ => theme.red,
        };
        Self { letter, color, points: Some(points as u8), gold: false }
    }

    pub fn gilded(self, painter: &Painter) -> Self {
        Self { color: painter.theme.yellow.lit(0.1), gold: true, ..self }
    }

    pub fn stray(letter: char, painter: &Painter) -> Self {
        Self { letter, color: painter.theme.grey, points: None, gold: false }
    }
}

/// Where a block is, and how large.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    /// The pixel in the middle of its foot. On an even row, its labels lie wholly on its face.
    pub foot: (i32, i32),
    pub size: BlockSize,
}

impl Spot {
    /// `count` blocks side by side around `foot`, overlapping if `width` is too little.
    pub fn in_row(
        foot: (i32, i32),
        width: i32,
        size: BlockSize,
        index: usize,
        count: usize,
    ) -> Self {
        let index = index as i32;
        let count = count as i32;
        let pitch = (size.columns() + 1).min(width / count).max(1);
        Self { foot: (foot.0 - pitch * (count - 1) / 2 + pitch * index, foot.1), size }
    }

    pub const fn moved(self, right: i32, down: i32) -> Self {
        Self { foot: (self.foot.0 + right, self.foot.1 + down), ..self }
    }

    /// The top left pixel of its face.
    pub const fn corner(self) -> (i32, i32) {
        (self.foot.0 - self.size.columns() / 2, self.foot.1 - self.size.height)
    }

    pub const fn middle(self) -> (i32, i32) {
        (self.foot.0, self.foot.1 - self.size.height / 2)
    }

    pub fn cells(self) -> Rect {
        self.size.cells(self.corner())
    }

    /// Draws a block in the air.
    pub fn draw_flying(self, painter: &mut Painter, face: Face) {
        let piece = self.piece(face);
        place(painter, piece, face, |painter| self.draw_bare(painter, face));
    }

    /// Draws a block on its way to `goal`, `tumble` of a turn over. A picture can move by single
    /// pixels and is drawn here, while cells move in steps and are drawn at `stepped`.
    pub fn draw_moving(
        self,
        painter: &mut Painter,
        face: Face,
        tumble: f32,
        stepped: Self,
        goal: Self,
    ) {
        let piece = Piece { pose: Pose { flip: tumble, ..Pose::default() }, ..self.piece(face) };
        place(painter, piece, face, |painter| {
            if stepped == goal {
                goal.draw_cells(painter, face);
            } else {
                stepped.draw_bare(painter, face);
            }
        });
    }

    pub fn draw(self, painter: &mut Painter, face: Face) {
        self.draw_on(painter, face, 0.0);
    }

    /// Draws a block at rest, with a shadow as dark as `shadow`.
    pub fn draw_on(self, painter: &mut Painter, face: Face, shadow: f32) {
        place(painter, self.piece(face), face, |painter| {
            self.draw_shadow(painter, shadow);
            self.draw_cells(painter, face);
        });
        if face.gold {
            // In cells, its star is part of its caption.
            let (x, y) = self.corner();
            let side = (self.size.width / 2).max(2);
            let corner = (x - side / 3, y - side * 2 / 3);
            let star = Model::Prism(Outline::Star);
            painter.place(Piece::new(star, painter.theme.orange, corner, (side, side)), |_| {});
        }
    }

    fn piece(self, face: Face) -> Piece {
        let block = ToyBlock { letter: face.letter, color: face.color, size: self.size };
        Piece {
            model: Model::Block(capital(face.letter), face.points),
            ..block.piece(self.corner())
        }
    }

    /// The block without any text, which cannot move by half cells.
    fn draw_bare(self, painter: &mut Painter, face: Face) {
        let letter = if self.has_pixel_letter(painter, face.letter) { face.letter } else { ' ' };
        ToyBlock { letter, color: face.color, size: self.size }.draw_cells(painter, self.corner());
    }

    fn draw_cells(self, painter: &mut Painter, Face { letter, color, points, gold }: Face) {
        let (x, y) = self.corner();
        let row = self.foot.1.div_euclid(2) - 1;
        let margin = i32::from(self.size.width > 5);
        let style = painter.theme.ink.on(color);
        let points = points.map_or("?".into(), |points| points.to_string());
        let right = x + self.size.width - margin - points.len() as i32;
        if self.size.height < 4 {
            // One row holds the letter and its points. A star or a second digit takes the margin.
            ToyBlock { letter: ' ', color, size: self.size }.draw_cells(painter, (x, y));
            painter.text(right - 1, row, &capital(letter).to_string(), style.bold());
            painter.text(right, row, &points, color.mix(painter.theme.ink, 0.72).on(color));
            if gold && right - 1 > x {
                painter.text(x, row, "★", style);
            }
            return;
        }
        ToyBlock { letter, color, size: self.size }.draw_cells(painter, (x, y));
        let is_captioned = self.has_pixel_letter(painter, letter);
        if gold && self.size.scale > 1 {
            self.draw_rim(painter, color.lit(0.75));
        }
        if gold {
            let column = if is_captioned { x + self.size.width / 2 } else { x + margin };
            painter.text(column, row, "★", style);
        }
        painter.text(right, row, &points, style);
        if is_captioned {
            painter.text(x + margin, row, &capital(letter).to_string(), style);
        }
    }

    fn draw_rim(self, painter: &mut Painter, color: Rgb) {
        let (x, y) = self.corner();
        let BlockSize { width, height, .. } = self.size;
        painter.rect(x, y, width, 1, color.solid());
        for side in [x, x + width - 1] {
            painter.rect(side, y, 1, height, color.solid());
        }
    }

    /// The light that a gold block sheds around it.
    pub fn draw_halo(self, painter: &mut Painter) {
        let reach = (self.size.columns() + 1, self.size.height + 3);
        let color = painter.theme.yellow;
        if painter.has_gradients() {
            effects::glow(painter, self.middle(), reach, color, 0.9);
        }
    }

    /// Its shadow on whatever it stands on, falling to the right, where there is the detail for it.
    fn draw_shadow(self, painter: &mut Painter, strength: f32) {
        // The smallest blocks lie too close together for one.
        if strength == 0.0
            || self.size == BlockSize::TINY
            || !painter.has_half_blocks()
            || painter.look.depth == Depth::Basic
        {
            return;
        }
        let left = self.corner().0;
        let ink = painter.theme.ink;
        let reach = self.size.depth;
        for rise in 0..=reach {
            for x in 0..self.size.width {
                painter.tint(left + 1 + rise + x, self.foot.1 - rise, ink, strength);
            }
        }
    }

    fn has_pixel_letter(self, painter: &Painter, letter: char) -> bool {
        self.size.scale > i32::from(!painter.has_half_blocks()) && font::has_glyph(letter)
    }
}

/// Stands a block on the screen. One whose letter our fonts lack is drawn in cells, with the
/// terminal's own.
fn place(painter: &mut Painter, piece: Piece, face: Face, cells: impl FnOnce(&mut Painter)) {
    if font::has_glyph(face.letter) { painter.place(piece, cells) } else { cells(painter) }
}
