//! A toy block with a letter on its face, a lit top and a shaded side.

use super::{Depth, Material, Model, Painter, Piece, Rect, Rgb, font};

/// The size of a block's face, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BlockSize {
    pub width: i32,
    pub height: i32,
    /// How far the body runs up and to the right of the face.
    pub depth: i32,
    /// Pixels to a dot of the block font; 0 for the terminal's own letters.
    pub scale: i32,
}

impl BlockSize {
    pub const TINY: Self = Self { width: 3, height: 2, depth: 1, scale: 0 };
    pub const SMALL: Self = Self { width: 4, height: 4, depth: 1, scale: 0 };
    pub const LARGE: Self = Self { width: 7, height: 9, depth: 2, scale: 1 };
    pub const HUGE: Self = Self { width: 14, height: 18, depth: 3, scale: 2 };

    /// Columns, body included.
    pub const fn columns(self) -> i32 {
        self.width + self.depth
    }

    /// The cells under a block whose face is at the pixel `(x, y)`, for making it clickable.
    pub fn cells(self, (x, y): (i32, i32)) -> Rect {
        let top = (y - self.depth).max(0) / 2;
        let bottom = (y + self.height + 1).max(0) / 2;
        Rect::new(x.max(0) as u16, top as u16, self.columns() as u16, (bottom - top) as u16)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct ToyBlock {
    pub letter: char,
    pub color: Rgb,
    pub size: BlockSize,
}

impl ToyBlock {
    /// Draws it with the top left of its face at the pixel `(x, y)`. Keep `y` even when the
    /// letter is the terminal's own, so that its cell lies wholly on the face.
    pub fn draw(self, painter: &mut Painter, at: (i32, i32)) {
        painter.place(self.piece(at), |painter| self.draw_cells(painter, at));
    }

    /// The piece that it is, with the top left of its face at `(x, y)`.
    pub fn piece(self, (x, y): (i32, i32)) -> Piece {
        let Self { letter, color, size } = self;
        let model = Model::Block(letter.to_ascii_uppercase(), None);
        Piece::new(model, color, (x, y - size.depth), (size.columns(), size.height + size.depth))
    }

    /// Draws it in cells, even where pieces are pictures.
    pub fn draw_cells(self, painter: &mut Painter, (x, y): (i32, i32)) {
        let BlockSize { width, height, depth, scale } = self.size;
        let mut material = Material::from(self.color);
        if painter.look.depth == Depth::Basic {
            // Sixteen colours have nothing lighter than the face in its own hue.
            material.top.color = painter.theme.grey;
        }
        if depth == 1 && !painter.has_half_blocks() {
            // Half a cell would show as no more than an underscore.
            painter.rect(x + 1, y - 2, width, 1, material.top);
        }
        for step in 1..=depth {
            painter.rect(x + step, y - step, width, 1, material.top);
            painter.rect(x + width + step - 1, y - step + 1, 1, height - 1, material.side);
        }
        painter.rect(x, y, width, height, material.front);
        let ink = painter.theme.ink;
        if scale > i32::from(!painter.has_half_blocks()) && font::has_glyph(self.letter) {
            let margin = ((width - font::WIDTH * scale) / 2, (height - font::HEIGHT * scale) / 2);
            font::draw(painter, (x + margin.0, y + margin.1), self.letter, scale, ink);
        } else {
            let letter = self.letter.to_uppercase().to_string();
            let row = (y + 1).div_euclid(2) + (height / 2 - 1) / 2;
            painter.text(x + (width - 1) / 2, row, &letter, ink.bold_on(self.color));
        }
    }
}
