//! A letter block as this game shows it: coloured by its kind, and marked with its points.

use super::words::{is_vowel, letter_points};
use crate::ui::{Block, BlockSize, Depth, Frame, Rect, Rgb};

pub const LARGEST_SCALE: i32 = 4;
/// How dark a shadow is.
pub const ON_PAPER: f32 = 0.16;
pub const ON_BOARD: f32 = 0.4;

/// Blocks with the terminal's own letters, largest first.
const LETTERED: [BlockSize; 4] = [
    BlockSize { width: 7, height: 6, depth: 2, scale: 0 },
    BlockSize { width: 5, height: 4, depth: 1, scale: 0 },
    BlockSize::SMALL,
    BlockSize::TINY,
];

/// A block in the pixel font, with one row of text below the letter for its points.
pub const fn pixel_size(scale: i32) -> BlockSize {
    BlockSize { width: 7 * scale, height: 8 * scale + 2, depth: scale + 1, scale }
}

/// The first size that `fits` accepts, largest first. The smallest when it accepts none.
pub fn largest(fits: impl Fn(BlockSize) -> bool) -> BlockSize {
    let mut sizes = (1..=LARGEST_SCALE).rev().map(pixel_size).chain(LETTERED);
    sizes.find(|&size| fits(size)).unwrap_or(BlockSize::TINY)
}

/// Pixels from the top of a block to its foot, in whole cells.
pub const fn stature(size: BlockSize) -> i32 {
    (size.height + size.depth + 1) & !1
}

pub fn color(letter: char, frame: &Frame) -> Rgb {
    let theme = frame.theme;
    match letter_points(letter) {
        // Sixteen colours have no orange, and red is taken.
        _ if is_vowel(letter) && frame.look.depth == Depth::Basic => theme.yellow,
        _ if is_vowel(letter) => theme.orange,
        1 => theme.blue,
        2..=3 => theme.green,
        4..=5 => theme.purple,
        _ => theme.red,
    }
}

/// Where a block is, and how large.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pose {
    /// The pixel in the middle of its foot. On an even row, its labels lie wholly on its face.
    pub foot: (i32, i32),
    pub size: BlockSize,
}

impl Pose {
    /// `count` blocks side by side around `foot`, overlapping if `width` is too little.
    pub fn in_row(
        foot: (i32, i32),
        width: i32,
        size: BlockSize,
        index: usize,
        count: usize,
    ) -> Self {
        let (index, count) = (index as i32, count as i32);
        let pitch = (size.columns() + 1).min(width / count);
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

    /// A block in the air. Text cannot move by half cells, so it has none.
    pub fn draw_flying(self, frame: &mut Frame, letter: char, color: Rgb) {
        let letter = if self.has_pixel_letter(frame) { letter } else { ' ' };
        Block { letter, color, size: self.size }.draw(frame, self.corner());
    }

    pub fn draw(self, frame: &mut Frame, letter: char, color: Rgb) {
        let (x, y) = self.corner();
        Block { letter, color, size: self.size }.draw(frame, (x, y));
        if self.size.height < 4 {
            return;
        }
        let (row, margin) = (self.foot.1.div_euclid(2) - 1, i32::from(self.size.width > 5));
        let pen = color.mix(frame.theme.ink, 0.86).on(color);
        let points = letter_points(letter).to_string();
        frame.text(x + self.size.width - margin - points.len() as i32, row, &points, pen);
        if self.has_pixel_letter(frame) {
            frame.text(x + margin, row, &letter.to_ascii_uppercase().to_string(), pen);
        }
    }

    /// Its shadow on whatever it stands on, falling to the right, where there is the detail for it.
    pub fn draw_shadow(self, frame: &mut Frame, strength: f32) {
        if !frame.has_half_blocks() || frame.look.depth == Depth::Basic {
            return;
        }
        let (left, ink) = (self.corner().0, frame.theme.ink);
        let reach = self.size.depth;
        for rise in 0..=reach {
            for x in 0..self.size.width {
                frame.tint(left + 1 + rise + x, self.foot.1 - rise, ink, strength);
            }
        }
    }

    fn has_pixel_letter(self, frame: &Frame) -> bool {
        self.size.scale > i32::from(!frame.has_half_blocks())
    }
}
