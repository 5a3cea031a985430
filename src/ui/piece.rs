//! The things that stand on a screen. A view says which stands where and in what pose, and never
//! asks whether it is drawn in cells or as a picture of a model.

use super::{Figurine, Rect, Rgb, Solid};

/// A flat outline with thickness.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outline {
    Square,
    Circle,
    Triangle,
    Diamond,
    Star,
    Heart,
    Pointer,
}

/// What other pieces stand on or in front of. Its picture lies over its version in cells, which
/// shows again wherever something else is drawn in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scenery {
    /// From this colour down to the piece's, behind a city.
    Sky(Rgb),
    /// Tiles of this colour, lit by the piece's.
    Floor(Rgb),
    /// The top of a shelf that leans to the right, as blocks do.
    Shelf,
    /// A slab of wood seen from the front, with its measures in half-cell pixels. Its top narrows
    /// by one of them at each side for each that it runs back.
    Slab { width: u16, depth: u8, thickness: u8 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Model {
    /// A toy block with a letter or digit on its face, and perhaps its points.
    Block(char, Option<u8>),
    /// A thin tile with a character on each side: its face, then its back.
    Tile(char, char),
    /// A letter of a title.
    Letter(char),
    Solid(Solid),
    Prism(Outline),
    /// It has colours of its own.
    Figurine(Figurine),
    Scenery(Scenery),
}

/// How far a piece has turned from rest, in whole turns.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    /// About its upright axis.
    pub spin: f32,
    /// Top over bottom.
    pub flip: f32,
    /// In the plane of the screen.
    pub roll: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    pub model: Model,
    pub color: Rgb,
    /// The top left of the box that it fills at rest, in half-cell pixels and fractions of one.
    pub at: (f32, f32),
    pub size: (i32, i32),
    pub pose: Pose,
    /// How much of it, from the top, has turned to stone: from 0 to 1.
    pub drained: f32,
}

impl Piece {
    pub fn filling(model: Model, color: Rgb, area: Rect) -> Self {
        let [x, y, width, height] = super::pixels(area);
        Self::new(model, color, (x, y), (width, height))
    }

    /// A shelf `width` wide and `depth` deep, whose front edge starts at the pixel `(x, y)`.
    pub fn shelf(color: Rgb, (x, y): (i32, i32), width: i32, depth: i32) -> Self {
        let model = Model::Scenery(Scenery::Shelf);
        Self::new(model, color, (x, y - depth), (width + depth + 1, depth))
    }

    pub const fn is_scenery(&self) -> bool {
        matches!(self.model, Model::Scenery(_))
    }

    /// At rest.
    pub fn new(model: Model, color: Rgb, (x, y): (i32, i32), size: (i32, i32)) -> Self {
        let at = (x as f32, y as f32);
        Self { model, color, at, size, pose: Pose::default(), drained: 0.0 }
    }
}
