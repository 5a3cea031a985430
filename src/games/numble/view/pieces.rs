//! Numble's own pieces: tiles that turn over, and blocks too short for the whole font.

use std::f32::consts::PI;

use crate::{
    engine::Millis,
    games::numble::rules::FLIP_GAP,
    ui::{BlockSize, Material, Model, Paint, Painter, Piece, Pose, Rgb, ToyBlock, font},
};

const FLIP: Millis = 280;
pub const ALL_FLIPPED: Millis = 2 * FLIP_GAP + FLIP;
/// Every pose is a picture to be sent, so a flip has no more than these.
const POSES: f32 = 12.0;

/// Ten of these stand in 40 lines.
pub const SHORT: BlockSize = BlockSize { width: 7, height: 7, depth: 1, scale: 1 };

/// Digits for a [`SHORT`] face, as wide as the font's. Curves blur at this height, so they have few.
fn is_inked_short(letter: char, x: i32, y: i32) -> bool {
    let rows: &[u8] = match letter {
        '0' => b".###. #...# #...# #...# .###.",
        '1' => b".##.. ..#.. ..#.. ..#.. .###.",
        '2' => b"##### ....# ##### #.... #####",
        '3' => b"##### ....# .#### ....# #####",
        '4' => b"#...# #...# ##### ....# ....#",
        '5' => b"##### #.... ##### ....# ####.",
        '6' => b"####. #.... ##### #...# #####",
        '7' => b"##### ....# ...#. ..#.. ..#..",
        '8' => b"##### #...# ##### #...# #####",
        '9' => b"##### #...# ##### ....# .####",
        _ => b"####. ...#. .###. ..... .#...",
    };
    y >= 0 && rows.get((y * (font::WIDTH + 1) + x) as usize) == Some(&b'#')
}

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

    /// How much of it shows: 1 when it lies flat, 0 when it is edge on.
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
    /// Dark on a colour.
    pub fn lit(painter: &Painter, letter: char, hue: Rgb) -> Self {
        Self { letter, paint: hue.solid(), ink: painter.theme.ink.into() }
    }

    /// Coloured, on a ground that hardly stands out.
    pub fn dim(painter: &Painter, letter: char, ink: Rgb) -> Self {
        Self { letter, paint: painter.theme.surface.tone(1), ink: ink.solid() }
    }

    /// Squeezed to `shown` pixels about its middle.
    fn draw(self, painter: &mut Painter, (x, y): (i32, i32), size: BlockSize, shown: i32) {
        let BlockSize { width, height, scale, .. } = size;
        let top = y + (height - shown) / 2;
        painter.rect(x, top, width, shown, self.paint);
        if scale < 2 && !painter.has_half_blocks() {
            if shown > height / 2 && self.letter != ' ' {
                let (column, row) = (x + width / 2 - 1, (y + height / 2) / 2);
                painter.text(column, row, &format!(" {} ", self.letter), self.ink.color.bold());
            }
            return;
        }
        let left = x + (width - font::WIDTH * scale) / 2;
        let is_inked = if height == SHORT.height { is_inked_short } else { font::is_inked };
        for down in 0..shown {
            let row = ((2 * down + 1) * height / (2 * shown)) / scale - 1;
            for dot in (0..font::WIDTH).filter(|&dot| is_inked(self.letter, dot, row)) {
                painter.rect(left + dot * scale, top + down, scale, 1, self.ink);
            }
        }
    }
}

#[derive(Clone, Copy)]
pub struct Tile {
    pub face: Side,
    pub back: Side,
    /// Its depth is the edge that shows below it.
    pub size: BlockSize,
    pub turn: Turn,
}

impl Tile {
    /// With its top left at the pixel `(x, y)`, turning top over bottom.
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

/// Like [`ToyBlock::draw`], for a [`SHORT`] one too.
pub fn draw_block(painter: &mut Painter, (x, y): (i32, i32), block: ToyBlock) {
    if block.size != SHORT {
        return block.draw(painter, (x, y));
    }
    painter.place(block.piece((x, y)), |painter| {
        let material = Material::from(block.color);
        painter.rect(x + 1, y - 1, SHORT.width, 1, material.top);
        painter.rect(x + SHORT.width, y, 1, SHORT.height - 1, material.side);
        Side::lit(painter, block.letter, block.color).draw(painter, (x, y), SHORT, SHORT.height);
    });
}

/// A block whose digit the player has ruled out: it has lost its colour and its body.
pub fn draw_ruled_out(painter: &mut Painter, (x, y): (i32, i32), block: ToyBlock) {
    let (theme, size) = (painter.theme, block.size);
    painter.place(Piece { drained: 1.0, ..block.piece((x, y)) }, |painter| {
        if size.scale > 0 {
            return Side::dim(painter, block.letter, theme.muted).draw(
                painter,
                (x, y),
                size,
                size.height,
            );
        }
        painter.rect(x, y, size.width, size.height, theme.surface);
        let row = (y + 1) / 2 + (size.height / 2 - 1) / 2;
        painter.text(x + (size.width - 1) / 2, row, &block.letter.to_string(), theme.muted);
    });
}
