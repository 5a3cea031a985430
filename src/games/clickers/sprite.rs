//! A target as pixels: what is drawn of it, and which cells it covers.

use super::target::{Axis, Shape};
use crate::{
    engine::Millis,
    ui::{Model, Painter, Piece, Pose, Position, Rect, Rgb, Size, Solid},
};

/// The positions that a gliding target takes between one pixel and the next.
pub const SUBSTEPS: i64 = 4;
/// A gliding target turns through these poses in a quarter turn, and then looks the same again.
pub const POSES: Millis = 12;

impl From<Shape> for Solid {
    fn from(shape: Shape) -> Self {
        match shape {
            Shape::Cube | Shape::GoldCube => Self::Cube,
            Shape::Sphere => Self::Sphere,
            Shape::Pyramid => Self::Pyramid,
            Shape::Gem => Self::Gem,
            Shape::Bomb => Self::Bomb,
        }
    }
}

/// A target at one moment, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sprite {
    pub solid: Solid,
    pub x: i32,
    pub y: i32,
    pub size: i32,
    /// How many substeps it is past `(x, y)`, and along which axis.
    pub glide: Option<(Axis, i64)>,
    pub pose: Millis,
    /// The size of a cell, where it may be shown as a picture.
    pub cell: Option<Size>,
}

impl Sprite {
    pub fn still(solid: Solid, (x, y): (i32, i32), size: i32) -> Self {
        Self { solid, x, y, size, glide: None, pose: 0, cell: None }
    }

    pub fn center(&self) -> (i32, i32) {
        (self.x + self.size / 2, self.y + self.size / 2)
    }

    /// The cells of its bounding box.
    pub fn cells(&self) -> Rect {
        let [x, y, size] = [self.x, self.y, self.size].map(|pixels| pixels as u16);
        Rect::new(x, y / 2, size, (y + size).div_ceil(2) - y / 2)
    }

    /// The piece stands as far between two pixels as the sprite has glided.
    pub fn piece(&self, color: Rgb) -> Piece {
        let mut at = [self.x as f32, self.y as f32];
        if let Some((axis, substeps)) = self.glide {
            at[axis as usize] += substeps as f32 / SUBSTEPS as f32;
        }
        let piece = Piece::new(Model::Solid(self.solid), color, (0, 0), (self.size, self.size));
        let pose = Pose { spin: self.pose as f32 / (4 * POSES) as f32, ..Pose::default() };
        Piece { at: at.into(), pose, ..piece }
    }

    /// The light on a pixel from each of the two whole positions that the sprite lies between.
    fn lights(&self, across: i32, down: i32) -> [Option<f32>; 2] {
        let here = self.solid.light(across, down, self.size);
        let ahead = match self.glide {
            None => here,
            Some((Axis::Horizontal, _)) => self.solid.light(across - 1, down, self.size),
            Some((Axis::Vertical, _)) => self.solid.light(across, down - 1, self.size),
        };
        [here, ahead]
    }

    /// The light on a pixel, and in how many of the substeps the sprite covers it. Only the outline
    /// is ever part covered, and in sideways motion only its upright parts: the rest keeps to the
    /// nearer position, which looks crisper and keeps a frame small.
    fn pixel(&self, across: i32, down: i32) -> Option<(f32, i64)> {
        let glide = self.glide.map_or(0, |(_, substeps)| substeps);
        let lights = self.lights(across, down);
        let blends = || {
            let covered = |lights: [Option<f32>; 2]| lights.map(|light| light.is_some());
            matches!(self.glide, Some((Axis::Vertical, _)))
                || covered(self.lights(across, down ^ 1)) == covered(lights)
        };
        match lights {
            [Some(here), None] if blends() => Some((here, SUBSTEPS - glide)),
            [None, Some(ahead)] if blends() => Some((ahead, glide)),
            _ => Some((lights[usize::from(glide * 2 >= SUBSTEPS)]?, SUBSTEPS)),
        }
    }

    /// Whether any of it is drawn in `cell`. Cells stand in until a picture arrives, so both count.
    pub fn covers(&self, cell: Position) -> bool {
        let across = i32::from(cell.x) - self.x;
        let down = i32::from(cell.y) * 2 - self.y;
        (down..=down + 1).any(|down| self.pixel(across, down).is_some())
            || self.cell.is_some_and(|size| self.piece(Rgb::WHITE).covers(cell, size))
    }

    /// Draws it with its top `drained` rows turned to stone.
    pub fn draw(&self, painter: &mut Painter, color: Rgb, drained: i32) {
        if self.size > 0 {
            let piece = Piece { drained: drained as f32 / self.size as f32, ..self.piece(color) };
            painter.place(piece, |painter| self.draw_cells(painter, color, drained));
        }
    }

    fn draw_cells(&self, painter: &mut Painter, color: Rgb, drained: i32) {
        let stone = painter.theme.grey.lit(-0.2);
        for down in 0..=self.size {
            for across in 0..=self.size {
                let Some((light, part)) = self.pixel(across, down) else { continue };
                let paint = if down < drained {
                    stone.lit(light * 0.7).tone(1)
                } else {
                    Solid::shade(color, light, painter.look)
                };
                let x = self.x + across;
                let y = self.y + down;
                if part == SUBSTEPS {
                    painter.put(x, y, paint);
                } else {
                    painter.tint(x, y, paint.color, part as f32 / SUBSTEPS as f32);
                }
            }
        }
    }

    /// Draws a key cap in its middle, which is dark while a wrong key has `locked` the keys.
    pub fn draw_letter(&self, painter: &mut Painter, letter: char, locked: bool) {
        let theme = painter.theme;
        let (x, y) = self.center();
        let column = x - 2;
        let row = y / 2;
        let (cap, ink) = match self.solid {
            _ if locked => (theme.night.tone(0), theme.grey.into()),
            Solid::Bomb => (theme.night.tone(0), theme.red.bold()),
            _ => (theme.paper.solid(), theme.ink.bold()),
        };
        let letter = letter.to_ascii_uppercase();
        let side = (self.size / 3).clamp(3, 7);
        let target = self.piece(cap.color);
        let inset = (self.size - side) as f32 / 2.0;
        let model = Model::Tile(letter, ' ');
        let at = (target.at.0 + inset, target.at.1 + inset);
        let piece = Piece { model, at, size: (side, side), pose: Pose::default(), ..target };
        painter.place(piece, |painter| {
            painter.rect(column, row * 2, 3, 2, cap);
            painter.text(column, row, &format!("[{letter}]"), ink);
        });
    }
}
