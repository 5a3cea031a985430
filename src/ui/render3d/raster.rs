//! Finds which triangle is nearest at each sample of a picture.

use glam::{Vec2, Vec3, Vec3Swizzles, vec2};

/// A triangle on the screen: x and y in pixels, y downwards, and z towards the viewer.
#[derive(Clone, Copy)]
pub struct ProjectedFace {
    pub corners: [Vec3; 3],
    /// Its place in the mesh.
    pub index: usize,
}

impl ProjectedFace {
    /// Twice its area; positive when it faces the viewer.
    pub fn area(&self) -> f32 {
        let [a, b, c] = self.corners.map(Vec3::xy);
        (c - a).perp_dot(b - a)
    }

    /// The share of each corner in `point`. All are positive inside.
    pub fn weights(&self, point: Vec2) -> Vec3 {
        let [a, b, c] = self.corners.map(|corner| corner.xy() - point);
        Vec3::new(c.perp_dot(b), a.perp_dot(c), b.perp_dot(a)) / self.area()
    }
}

/// A little slack, so that rounding leaves no crack between neighbours.
const INSIDE: f32 = -1e-4;

pub fn contains(faces: &[ProjectedFace], point: Vec2) -> bool {
    faces.iter().any(|face| face.weights(point).min_element() >= INSIDE)
}

/// The samples of one row of pixels. Working a row at a time keeps them in the processor's cache.
pub struct Scanline {
    /// Samples along each side of a pixel.
    pub samples: usize,
    width: usize,
    /// The nearest face at each sample, and its depth.
    nearest: Vec<(Option<u16>, f32)>,
}

impl Scanline {
    pub fn new(width: usize, samples: usize) -> Self {
        Self { samples, width: width * samples, nearest: Vec::new() }
    }

    /// Samples the row of pixels from `origin`.
    pub fn scan(&mut self, faces: &[ProjectedFace], origin: Vec2) {
        self.nearest.clear();
        self.nearest.resize(self.width * self.samples, (None, f32::MIN));
        let step = 1.0 / self.samples as f32;
        for (number, face) in (0..).zip(faces) {
            let heights = Vec3::from(face.corners.map(|corner| corner.y));
            if heights.min_element() > origin.y + 1.0 || heights.max_element() < origin.y {
                continue;
            }
            let [a, b, c] = face.corners;
            let slope = Vec3::new(c.y - b.y, a.y - c.y, b.y - a.y) * step / face.area();
            let depths = Vec3::new(a.z, b.z, c.z);
            for (line, samples) in self.nearest.chunks_mut(self.width).enumerate() {
                let first = face.weights(origin + vec2(0.5, line as f32 + 0.5) * step);
                let (from, to) = span(first, slope, self.width);
                let depth = first.dot(depths);
                let rise = slope.dot(depths);
                for (column, sample) in samples.iter_mut().enumerate().take(to).skip(from) {
                    let depth = depth + rise * column as f32;
                    if depth > sample.1 {
                        *sample = (Some(number), depth);
                    }
                }
            }
        }
    }

    /// The faces at the samples of one pixel.
    pub fn faces(&self, column: usize) -> impl Iterator<Item = u16> {
        let lines = self.nearest.chunks(self.width);
        lines
            .flat_map(move |line| &line[column * self.samples..][..self.samples])
            .filter_map(|sample| sample.0)
    }
}

/// The samples of a line at which no weight is negative.
fn span(first: Vec3, slope: Vec3, width: usize) -> (usize, usize) {
    let mut from = 0.0_f32;
    let mut to = width as f32;
    for (weight, slope) in first.to_array().into_iter().zip(slope.to_array()) {
        let crossing = (INSIDE - weight) / slope;
        if slope > 0.0 {
            from = from.max(crossing.ceil());
        } else if slope < 0.0 {
            to = to.min(crossing.floor() + 1.0);
        } else if weight < INSIDE {
            to = 0.0;
        }
    }
    (from as usize, to as usize)
}
