//! The half-block pixels of one picture, two to a cell.

use std::ops::Range;

use super::{Paint, Position, Size};

/// A ratatui cell has one symbol and two colours but no tone, so art is gathered here and put into
/// the buffer last. Every place given to a plane must lie on it.
pub struct Plane {
    width: usize,
    /// Line by line, two lines to a row.
    pixels: Vec<Paint>,
    /// Row by row, whether the buffer's cell holds text, which hides the two pixels.
    has_text: Vec<bool>,
}

impl Plane {
    pub fn new(size: Size, backdrop: Paint) -> Self {
        let width = usize::from(size.width);
        let cells = width * usize::from(size.height);
        Self { width, pixels: vec![backdrop; 2 * cells], has_text: vec![false; cells] }
    }

    /// A change made through this leaves any text over the pixel.
    pub fn pixel_mut(&mut self, x: usize, y: usize) -> &mut Paint {
        &mut self.pixels[y * self.width + x]
    }

    /// Paints pixels, and erases the text over them.
    pub fn fill(&mut self, columns: Range<usize>, lines: Range<usize>, paint: Paint) {
        for y in lines {
            self.pixels[y * self.width..][columns.clone()].fill(paint);
            self.has_text[y / 2 * self.width..][columns.clone()].fill(false);
        }
    }

    /// For each row, its upper pixels, its lower pixels, and which of its cells hold text.
    pub fn rows(&self) -> impl Iterator<Item = (&[Paint], &[Paint], &[bool])> {
        let width = self.width.max(1);
        let rows = self.pixels.chunks(2 * width).zip(self.has_text.chunks(width));
        rows.map(move |(pixels, has_text)| (&pixels[..width], &pixels[width..], has_text))
    }

    #[cfg(test)]
    pub fn has_text(&self, cell: Position) -> bool {
        self.has_text[usize::from(cell.y) * self.width + usize::from(cell.x)]
    }

    pub fn cover_with_text(&mut self, cell: Position) {
        self.has_text[usize::from(cell.y) * self.width + usize::from(cell.x)] = true;
    }
}
