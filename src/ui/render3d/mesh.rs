//! Triangles, and the two ways that we make them: by extruding an outline and by turning a profile.
//! x is to the right, y is up and z is towards the viewer.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Affine3A, Vec2, Vec3, vec3};

#[derive(Clone, Copy)]
pub struct Vertex {
    pub at: Vec3,
    pub normal: Vec3,
}

/// Its corners run anticlockwise when it is seen from outside.
pub type Triangle = [Vertex; 3];

#[derive(Default)]
pub struct Mesh {
    pub triangles: Vec<Triangle>,
}

/// A point of an outline, and the outward normal there.
pub type Rim = (Vec2, Vec2);

/// The outline at `radius` around the anticlockwise polygon `corners`. One corner gives a circle,
/// and two a stroke with round ends.
pub fn rounded(corners: &[Vec2], radius: f32) -> Vec<Rim> {
    let count = corners.len();
    let outward = |from: Vec2, to: Vec2| -(to - from).normalize_or(Vec2::X).perp();
    let mut rim = Vec::new();
    for (index, &corner) in corners.iter().enumerate() {
        let before = outward(corners[(index + count - 1) % count], corner);
        let after = outward(corner, corners[(index + 1) % count]);
        let (turn, step) = match count {
            1 => (TAU, 0.13),
            2 => (TAU / 2.0, 0.45),
            _ => (before.angle_to(after), 0.35),
        };
        if turn < 0.0 {
            // In a notch the two edges meet short of the corner.
            rim.push((corner, (before + after) / (1.0 + before.dot(after))));
            continue;
        }
        let steps = (turn / step).ceil().max(1.0);
        let normal = |step: u8| Vec2::from_angle(turn * f32::from(step) / steps).rotate(before);
        rim.extend((0..=steps as u8).map(|step| (corner, normal(step))));
    }
    rim.into_iter().map(|(corner, out)| (corner + out * radius, out)).collect()
}

impl Mesh {
    /// Joins two rings of equally many vertices.
    fn band(&mut self, upper: &[Vertex], lower: &[Vertex]) {
        for this in 0..upper.len() {
            let next = (this + 1) % upper.len();
            self.triangles.push([upper[this], lower[this], lower[next]]);
            self.triangles.push([upper[this], lower[next], upper[next]]);
        }
    }

    /// Closes a ring with a fan of triangles around its middle.
    fn cap(&mut self, ring: &[Vertex], normal: Vec3) {
        let at = ring.iter().map(|vertex| vertex.at).sum::<Vec3>() / ring.len() as f32;
        for this in 0..ring.len() {
            self.triangles.push([Vertex { at, normal }, ring[this], ring[(this + 1) % ring.len()]]);
        }
    }

    /// Adds a slab from `-front` to `front` whose edges are rounded off by `bevel`. All of `rim`
    /// must be in sight of its middle.
    pub fn extrude(&mut self, rim: &[Rim], front: f32, bevel: f32) {
        let ring = |side: f32, step: u8| -> Vec<Vertex> {
            let (out, up) = (FRAC_PI_2 * f32::from(step) / 2.0).sin_cos();
            let vertex = |&(at, normal): &Rim| Vertex {
                at: (at - normal * bevel * (1.0 - out)).extend(side * (front - bevel * (1.0 - up))),
                normal: (normal.normalize() * out).extend(side * up),
            };
            rim.iter().map(vertex).collect()
        };
        let mut rings = [(1.0, 0), (1.0, 1), (1.0, 2), (-1.0, 2), (-1.0, 1), (-1.0, 0)]
            .map(|(side, step)| ring(side, step));
        self.cap(&rings[0], Vec3::Z);
        rings.windows(2).for_each(|pair| self.band(&pair[0], &pair[1]));
        rings[5].reverse();
        self.cap(&rings[5], Vec3::NEG_Z);
    }

    pub fn ball(middle: Vec3, radius: f32) -> Self {
        let ring = |step: u8| -> Vec<Vertex> {
            let (across, up) = (TAU / 2.0 * f32::from(step) / 20.0).sin_cos();
            let vertex = |normal: Vec3| Vertex { at: middle + normal * radius, normal };
            circle(40, across, up, 0.0).into_iter().map(vertex).collect()
        };
        let mut mesh = Self::default();
        (0..20).for_each(|step| mesh.band(&ring(step), &ring(step + 1)));
        mesh
    }

    /// Adds a flat, convex face. Its border leans outwards, which lights it like a polished edge.
    pub fn facet(&mut self, corners: &[Vec3], border: f32) {
        let middle = corners.iter().sum::<Vec3>() / corners.len() as f32;
        let normal = (corners[1] - corners[0]).cross(corners[2] - corners[0]).normalize();
        let inner = |&at: &Vec3| Vertex { at: at.lerp(middle, border), normal };
        let inner: Vec<_> = corners.iter().map(inner).collect();
        self.cap(&inner, normal);
        for this in 0..corners.len() {
            let next = (this + 1) % corners.len();
            let outward = (corners[next] - corners[this]).cross(normal).normalize();
            let outer = |at: Vec3| Vertex { at, normal: normal + outward * 0.6 };
            self.triangles.push([inner[this], outer(corners[this]), outer(corners[next])]);
            self.triangles.push([inner[this], outer(corners[next]), inner[next]]);
        }
    }

    pub fn append(&mut self, other: Self, change: Affine3A) {
        let moved = |Vertex { at, normal }: Vertex| Vertex {
            at: change.transform_point3(at),
            normal: change.transform_vector3(normal),
        };
        self.triangles.extend(other.triangles.into_iter().map(|triangle| triangle.map(moved)));
    }
}

/// Points around the upright axis, anticlockwise from above, from `shift` of a side past the front.
pub fn circle(sides: u8, radius: f32, height: f32, shift: f32) -> Vec<Vec3> {
    let point = |side: u8| {
        let (x, z) = (TAU * (f32::from(side) + shift) / f32::from(sides)).sin_cos();
        vec3(x * radius, height, z * radius)
    };
    (0..sides).map(point).collect()
}
