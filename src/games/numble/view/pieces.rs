//! Numble's own pieces: tiles that turn over, and blocks too short for the block font.

use std::f32::consts::PI;

use super::digits::{self, SMALL_FONT_HEIGHT};
use crate::{
    engine::Millis,
    games::numble::{action::DigitMark, code::numeral, rules::FLIP_GAP},
    ui::{BlockSize, Material, Model, Paint, Painter, Piece, Pose, Rgb, ToyBlock},
};

const FLIP: Millis = 280;
pub const ALL_FLIPPED: Millis = 2 * FLIP_GAP + FLIP;
/// Every pose is a picture to be sent, so a flip has no more than these.
const POSES: f32 = 12.0;

/// These two blocks take four rows each.
pub const SHORT: BlockSize =
    BlockSize { width: 7, height: SMALL_FONT_HEIGHT + 2, depth: 1, scale: 1 };
pub const NARROW: BlockSize = BlockSize { width: 5, ..SHORT };

/// How far a tile has turned from its back to its face, from 0 to 1.
#[derive(Clone, Copy, PartialEq)]
pub struct Turn(f32);

impl Turn {
    pub const DONE: Self = Self(1.0);

    /// The three tiles of an answer turn one after another.
    pub fn of(painter: &mut Painter, tile: usize, since: Millis) -> Self {
        Self((painter.progress(since + tile as Millis * FLIP_GAP, FLIP) * POSES).floor() / POSES)
    }

    pub fn is_face_up(self) -> bool {
        self.0 >= 0.5
    }

    /// How much of the tile shows: 1 when it lies flat, 0 when it is edge on.
    pub fn extent(self) -> f32 {
        (self.0 * PI).cos().abs()
    }
}

/// One side of a tile or block.
#[derive(Clone, Copy)]
pub struct Side {
    pub letter: char,
    pub paint: Paint,
    pub ink: Paint,
}

impl Side {
    /// A dark letter on a colour.
    pub fn lit(painter: &Painter, letter: char, hue: Rgb) -> Self {
        Self { letter, paint: hue.solid(), ink: painter.theme.ink.into() }
    }

    /// A coloured letter on a ground that hardly stands out.
    pub fn dim(painter: &Painter, letter: char, ink: Rgb) -> Self {
        Self { letter, paint: painter.theme.surface.tone(1), ink: ink.solid() }
    }

    /// Draws the side squeezed to a height of `shown` pixels about its middle.
    fn draw(self, painter: &mut Painter, (x, y): (i32, i32), size: BlockSize, shown: i32) {
        let BlockSize { width, height, scale, .. } = size;
        let top = y + (height - shown) / 2;
        painter.rect(x, top, width, shown, self.paint);
        if scale == 0 || (scale == 1 && !painter.has_half_blocks()) {
            if shown > height / 2 && self.letter != ' ' {
                let row = (y + (height - 1) / 2) / 2;
                let letter = format!(" {} ", self.letter);
                painter.text(x + (width - 1) / 2 - 1, row, &letter, self.ink.color.bold());
            }
            return;
        }
        for down in 0..shown {
            let source = (2 * down + 1) * height / (2 * shown);
            let is_inked = |&across: &i32| digits::is_inked(self.letter, size, (across, source));
            for across in (0..width).filter(is_inked) {
                painter.put(x + across, top + down, self.ink);
            }
        }
    }
}

#[derive(Clone, Copy)]
pub struct Tile {
    pub face: Side,
    pub back: Side,
    /// Its depth is the edge that shows below the tile.
    pub size: BlockSize,
    pub turn: Turn,
}

impl Tile {
    /// Draws the tile with its top left at the pixel `(x, y)`, turning top over bottom.
    pub fn draw(self, painter: &mut Painter, (x, y): (i32, i32)) {
        let BlockSize { width, height, depth, .. } = self.size;
        let mut side = if self.turn.is_face_up() { self.face } else { self.back };
        let (model, flip) = match self.turn {
            Turn(0.0 | 1.0) => (Model::Tile(side.letter, ' '), 0.0),
            Turn(part) => (Model::Tile(self.face.letter, self.back.letter), 0.5 + part / 2.0),
        };
        let piece = Piece {
            pose: Pose { flip, ..Pose::default() },
            ..Piece::new(model, side.paint.color, (x, y), (width, height + depth))
        };
        painter.place(piece, |painter| {
            let shown = (height as f32 * self.turn.extent()).round() as i32;
            side.paint.color = side.paint.color.lit((self.turn.extent() - 1.0) * 0.5);
            side.draw(painter, (x, y), self.size, shown);
            if painter.has_half_blocks() {
                let edge = side.paint.color.lit(-0.42).tone(side.paint.tone / 2);
                painter.rect(x, y + (height - shown) / 2 + shown, width, depth, edge);
            }
        });
    }
}

/// Like [`ToyBlock::draw`], but it also draws [`SHORT`] and [`NARROW`] blocks.
pub fn draw_block(painter: &mut Painter, (x, y): (i32, i32), block: ToyBlock) {
    let size = block.size;
    if size != SHORT && size != NARROW {
        return block.draw(painter, (x, y));
    }
    painter.place(block.piece((x, y)), |painter| {
        let material = Material::from(block.color);
        painter.rect(x + 1, y - 1, size.width, 1, material.top);
        painter.rect(x + size.width, y, 1, size.height - 1, material.side);
        Side::lit(painter, block.letter, block.color).draw(painter, (x, y), size, size.height);
    });
}

/// A digit's block as the player has marked it. One that is ruled out loses its colour and its body.
pub fn draw_marked(
    painter: &mut Painter,
    at: (i32, i32),
    digit: u8,
    mark: DigitMark,
    size: BlockSize,
) {
    let theme = painter.theme;
    let color = if mark == DigitMark::Certain { theme.purple } else { theme.blue };
    let block = ToyBlock { letter: numeral(digit), color, size };
    if mark != DigitMark::RuledOut {
        return draw_block(painter, at, block);
    }
    painter.place(Piece { drained: 1.0, ..block.piece(at) }, |painter| {
        if size.scale > 0 {
            let side = Side::dim(painter, block.letter, theme.muted);
            return side.draw(painter, at, size, size.height);
        }
        let (x, y) = at;
        painter.rect(x, y, size.width, size.height, theme.surface);
        let row = (y + 1) / 2 + (size.height / 2 - 1) / 2;
        painter.text(x + (size.width - 1) / 2, row, &block.letter.to_string(), theme.muted);
    });
}
