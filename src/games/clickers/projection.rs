//! From logical coordinates to pixels. Drawing and aiming both get their sprites here, so they
//! cannot disagree.

use std::collections::BTreeMap;

use super::{
    sprite::{POSES, SUBSTEPS, Sprite},
    target::{Axis, FIELD, Target},
};
use crate::{
    engine::Millis,
    ui::{Depth, Look, Position, Rect},
};

/// How long a gliding target keeps each pose.
const POSE_TIME: Millis = 100;
/// However small the field, a target is wide enough to tap and to carry its letter, and it is never
/// drawn at more logical units to a pixel than this, so that sizes still differ.
const SMALLEST_TARGET: i64 = 6;
const MOST_UNITS_IN_A_PIXEL: i64 = 150;
/// How many targets keep their corner, so that sparks and late clicks still find them.
const REMEMBERED: usize = 32;

/// The field as one window shows it.
#[derive(Debug, Default)]
pub struct Projection {
    pub area: Rect,
    look: Look,
    /// The top left cell of each still target that has been drawn, by its number.
    corners: BTreeMap<u32, Position>,
}

impl Projection {
    pub fn new(look: Look, area: Rect) -> Self {
        Self { area, look, corners: BTreeMap::new() }
    }

    /// Follows the window, and gives each new still target its place. A small field enlarges its
    /// targets, so one that would overlap another is drawn at the nearest free place instead.
    pub fn update(&mut self, look: Look, area: Rect, live: &[Target]) {
        if self.area != area || self.look != look {
            *self = Self::new(look, area);
        }
        let still = live.iter().filter(|target| target.design.motion.is_none());
        let (placed, new): (Vec<&Target>, Vec<_>) =
            still.partition(|target| self.corners.contains_key(&target.number));
        let mut taken: Vec<Rect> =
            placed.into_iter().map(|target| self.sprite(target, 0).cells()).collect();
        for target in new {
            let cells = self.nearest_free(self.sprite(target, 0).cells(), &taken);
            self.corners.insert(target.number, cells.as_position());
            taken.push(cells);
        }
        while self.corners.len() > REMEMBERED {
            self.corners.pop_first();
        }
    }

    fn nearest_free(&self, wanted: Rect, taken: &[Rect]) -> Rect {
        let is_free = |cells: &Rect| !taken.iter().any(|other| other.intersects(*cells));
        if is_free(&wanted) {
            return wanted;
        }
        let places = self.area.positions().map(|Position { x, y }| Rect { x, y, ..wanted });
        let free = places.filter(|cells| self.area.union(*cells) == self.area && is_free(cells));
        let distance = |cells: &Rect| cells.x.abs_diff(wanted.x) + 2 * cells.y.abs_diff(wanted.y);
        free.min_by_key(distance).unwrap_or(wanted)
    }

    /// Places stretch with each side of the window, but sizes only with the tighter one. So
    /// shapes keep their proportions and reach every wall.
    pub fn sprite(&self, target: &Target, at: Millis) -> Sprite {
        let design = target.design;
        let pixels = [i64::from(self.area.width), i64::from(self.area.height) * 2];
        let [wide, tall] = [0, 1].map(|axis| design.size * pixels[axis] / FIELD[axis]);
        let least = SMALLEST_TARGET.max(design.size / MOST_UNITS_IN_A_PIXEL);
        let size = wide.min(tall).max(least).min(pixels[1]) & !1;
        let position = target.position(at);
        let room = design.room();
        let steps =
            [0, 1].map(|axis| position[axis] * (pixels[axis] - size) * SUBSTEPS / room[axis]);
        let axis = design.motion.map(|motion| motion.axis);
        let [x, y] = steps.map(|steps| (steps / SUBSTEPS) as i32);
        // Whole rows look crisper, and take fewer bytes.
        let y = if axis == Some(Axis::Vertical) { y } else { y & !1 };
        let (x, y) = match self.corners.get(&target.number).filter(|_| axis.is_none()) {
            Some(corner) => (corner.x.into(), i32::from(corner.y) * 2),
            None => (i32::from(self.area.x) + x, i32::from(self.area.y) * 2 + y),
        };
        // Only true colour can show a position between two pixels, and only a picture can spin.
        let Look { depth, ascii, cell, reduced_motion, .. } = self.look;
        let blends = depth == Depth::True && !ascii;
        let spins = axis.is_some() && cell.is_some() && !reduced_motion;
        Sprite {
            solid: design.shape.into(),
            x,
            y,
            size: size as i32,
            glide: (axis.filter(|_| blends))
                .map(|axis| (axis, steps[axis as usize] % SUBSTEPS))
                .filter(|&(_, substeps)| substeps > 0),
            pose: if spins { at.saturating_sub(target.born) / POSE_TIME % POSES } else { 0 },
            cell,
        }
    }
}
