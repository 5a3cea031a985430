//! From logical coordinates to pixels. Drawing and aiming both start from a [`Sprite`], so they
//! cannot disagree.

use super::target::{Axis, FIELD, Shape, Target};
use crate::{
    engine::Millis,
    ui::{Model, Paint, Painter, Piece, Pose, Position, Rect, Rgb, Size, Solid},
};

/// The positions that a gliding target takes between one pixel and the next.
const SUBSTEPS: i64 = 4;
/// A gliding target turns through these poses in a quarter turn, and then looks the same again.
const POSES: Millis = 12;
const POSE_TIME: Millis = 100;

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

/// The field as one window shows it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Viewport {
    pub area: Rect,
    /// Whether the terminal has the colours to show a position between two pixels.
    blends: bool,
    spins: bool,
    cell: Option<Size>,
}

impl Viewport {
    pub fn new(painter: &Painter, area: Rect) -> Self {
        let (blends, cell) =
            (painter.has_gradients() && painter.has_half_blocks(), painter.look.cell);
        Self { area, blends, spins: cell.is_some() && !painter.look.reduced_motion, cell }
    }

    /// Places stretch with each side of the window, but sizes only with the tighter one. So
    /// shapes keep their proportions, reach every wall, and never grow into one another.
    pub fn sprite(&self, target: &Target, at: Millis) -> Sprite {
        let design = target.design;
        let pixels = [i64::from(self.area.width), i64::from(self.area.height) * 2];
        let [wide, tall] = [0, 1].map(|axis| design.size * pixels[axis] / FIELD[axis]);
        let size = wide.min(tall) & !1;
        let (position, room) = (target.position(at), design.room());
        let steps =
            [0, 1].map(|axis| position[axis] * (pixels[axis] - size) * SUBSTEPS / room[axis]);
        let axis = design.motion.map(|motion| motion.axis);
        let [x, y] = steps.map(|steps| (steps / SUBSTEPS) as i32);
        // Whole rows look crisper, and take fewer bytes.
        let y = if axis == Some(Axis::Vertical) { y } else { y & !1 };
        Sprite {
            solid: design.shape.into(),
            x: i32::from(self.area.x) + x,
            y: i32::from(self.area.y) * 2 + y,
            size: size as i32,
            lead: (axis.filter(|_| self.blends))
                .map(|axis| (axis, steps[axis as usize] % SUBSTEPS))
                .filter(|&(_, substeps)| substeps > 0),
            pose: if self.spins && axis.is_some() {
                at.saturating_sub(target.born) / POSE_TIME % POSES
            } else {
                0
            },
            cell: self.cell,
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
    lead: Option<(Axis, i64)>,
    pose: Millis,
    /// The size of a cell, where it may be shown as a picture.
    cell: Option<Size>,
}

impl Sprite {
    pub fn still(solid: Solid, (x, y): (i32, i32), size: i32) -> Self {
        Self { solid, x, y, size, lead: None, pose: 0, cell: None }
    }

    pub fn center(&self) -> (i32, i32) {
        (self.x + self.size / 2, self.y + self.size / 2)
    }

    /// As far between two pixels as it has glided.
    pub fn piece(&self, color: Rgb) -> Piece {
        let mut at = [self.x as f32, self.y as f32];
        if let Some((axis, substeps)) = self.lead {
            at[axis as usize] += substeps as f32 / SUBSTEPS as f32;
        }
        let piece = Piece::new(Model::Solid(self.solid), color, (0, 0), (self.size, self.size));
        let pose = Pose { spin: self.pose as f32 / (4 * POSES) as f32, ..Pose::default() };
        Piece { at: at.into(), pose, ..piece }
    }

    /// The light on a pixel from each of the two whole positions that the sprite lies between.
    fn lights(&self, across: i32, down: i32) -> [Option<f32>; 2] {
        let here = self.solid.light(across, down, self.size);
        let ahead = match self.lead {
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
        let lead = self.lead.map_or(0, |(_, substeps)| substeps);
        let lights = self.lights(across, down);
        let blends = || {
            let covered = |lights: [Option<f32>; 2]| lights.map(|light| light.is_some());
            matches!(self.lead, Some((Axis::Vertical, _)))
                || covered(self.lights(across, down ^ 1)) == covered(lights)
        };
        match lights {
            [Some(here), None] if blends() => Some((here, SUBSTEPS - lead)),
            [None, Some(ahead)] if blends() => Some((ahead, lead)),
            _ => Some((lights[usize::from(lead * 2 >= SUBSTEPS)]?, SUBSTEPS)),
        }
    }

    /// Whether any of it is drawn in `cell`. Cells stand in until a picture arrives, so both count.
    pub fn covers(&self, cell: Position) -> bool {
        let (across, down) = (i32::from(cell.x) - self.x, i32::from(cell.y) * 2 - self.y);
        (down..=down + 1).any(|down| self.pixel(across, down).is_some())
            || self.cell.is_some_and(|size| self.piece(Rgb::WHITE).covers(cell, size))
    }

    /// `paint` is given a row of the sprite, from 0, and the light on one of its pixels.
    pub fn draw(&self, painter: &mut Painter, paint: impl Fn(i32, f32) -> Paint) {
        for down in 0..=self.size {
            for across in 0..=self.size {
                let (x, y) = (self.x + across, self.y + down);
                match self.pixel(across, down) {
                    Some((light, SUBSTEPS)) => painter.put(x, y, paint(down, light)),
                    Some((light, part)) => {
                        painter.tint(x, y, paint(down, light).color, part as f32 / SUBSTEPS as f32);
                    }
                    None => {}
                }
            }
        }
    }
}
