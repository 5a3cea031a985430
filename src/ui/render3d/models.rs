//! What each [`Model`] is made of, and the angle that it is seen from.

use std::f32::consts::TAU;

use glam::{Affine3A, Mat3, Vec2, Vec3, vec2, vec3};

use super::{
    mesh::{Mesh, circle, rounded},
    strokes::{Label, segments},
};
use crate::ui::{Figurine, Model, Outline, Rgb, Solid, Theme};

#[derive(Default)]
pub struct Body {
    pub mesh: Mesh,
    /// Turns it from facing the viewer to how it rests.
    pub view: Mat3,
    /// Whether it is stretched to fill its box, or keeps its proportions.
    pub stretches: bool,
    /// What is fitted to the box, where that is not the mesh itself.
    pub extent: Option<Vec2>,
    /// Lettering on its front and on its back.
    pub labels: [Vec<Label>; 2],
    /// The colour of each triangle. Empty where the whole body has its piece's.
    pub colors: Vec<Rgb>,
}

/// Shows `right` degrees of its right side and `top` degrees of its top.
fn view(right: f32, top: f32) -> Mat3 {
    Mat3::from_rotation_x(top.to_radians()) * Mat3::from_rotation_y(-right.to_radians())
}

fn slab(half: Vec3, bevel: f32) -> Mesh {
    let corners = [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)];
    let radius = bevel.max(half.truncate().min_element() * 0.16);
    let corners = corners.map(|corner| Vec2::from(corner) * (half.truncate() - radius));
    let mut mesh = Mesh::default();
    mesh.extrude(&rounded(&corners, radius), half.z, bevel);
    mesh
}

impl Body {
    /// `size` is its box, in pixels.
    pub fn of(model: Model, size: Vec2) -> Self {
        match model {
            Model::Block(letter, points) => block(letter, points, size),
            Model::Tile(face, back) => tile([face, back], size),
            Model::Letter(glyph) => letter(glyph),
            Model::Solid(Solid::Sphere) => sphere(),
            Model::Solid(Solid::Cube) => cube(),
            Model::Solid(Solid::Pyramid) => pyramid(),
            Model::Solid(Solid::Gem) => gem(),
            Model::Solid(Solid::Bomb) => bomb(),
            Model::Prism(outline) => prism(outline),
            Model::Figurine(dots) => figurine(dots),
            Model::Scenery(_) => Self::default(),
        }
    }
}

fn block(letter: char, points: Option<u8>, size: Vec2) -> Body {
    let half = size / size.min_element();
    // Points would be a smudge on a smaller face.
    let points = points.filter(|_| size.y >= 36.0);
    let face = || {
        let Some(points) = points else {
            let height = half.y.min(half.x * 1.15) * 1.04;
            return vec![Label::new(&letter.to_string(), Vec2::ZERO, height)];
        };
        let small = (17.0 / size.min_element()).max(0.3);
        let corner = half - small * vec2(if points > 9 { 0.9 } else { 0.5 }, 0.6) - 0.2;
        vec![
            Label::new(&letter.to_string(), vec2(-small * 0.5, small * 0.35), 1.12 - small * 0.4),
            Label::new(&points.to_string(), corner * vec2(1.0, -1.0), small),
        ]
    };
    let mesh = slab(half.extend(0.85), 0.16);
    let labels = [face(), face()];
    Body { mesh, view: view(13.0, 13.0), stretches: true, labels, ..Body::default() }
}

fn tile(sides: [char; 2], size: Vec2) -> Body {
    let half = size / size.min_element();
    let height = half.y.min(half.x * 1.2) * 1.08;
    let labels = sides.map(|side| vec![Label::new(&side.to_string(), Vec2::ZERO, height)]);
    let mesh = slab(half.extend(0.24), 0.1);
    Body { mesh, view: view(0.0, -17.0), stretches: true, labels, ..Body::default() }
}

fn letter(glyph: char) -> Body {
    let mut mesh = Mesh::default();
    for stroke in segments(glyph, Vec2::ZERO, 6.0) {
        mesh.extrude(&rounded(&stroke, 0.84), 1.1, 0.36);
    }
    let extent = Some(vec2(6.1, 8.1));
    Body { mesh, view: view(15.0, 15.0), stretches: true, extent, ..Body::default() }
}

fn prism(outline: Outline) -> Body {
    let polygon = |corners: u8, radius: &dyn Fn(u8) -> f32| -> Vec<Vec2> {
        let angle = |corner: u8| TAU * (0.25 + f32::from(corner) / f32::from(corners));
        (0..corners).map(|corner| Vec2::from_angle(angle(corner)) * radius(corner)).collect()
    };
    let points = |points: &[(f32, f32)]| points.iter().copied().map(Vec2::from).collect();
    // Each part is the corners of a polygon, and the radius by which it is rounded.
    let parts: Vec<(Vec<Vec2>, f32)> = match outline {
        Outline::Square => {
            vec![(points(&[(0.8, 0.8), (-0.8, 0.8), (-0.8, -0.8), (0.8, -0.8)]), 0.2)]
        }
        Outline::Circle => vec![(vec![Vec2::ZERO], 1.0)],
        Outline::Triangle => vec![(points(&[(0.0, 0.85), (-0.9, -0.8), (0.9, -0.8)]), 0.17)],
        Outline::Diamond => vec![(polygon(4, &|_| 0.9), 0.16)],
        Outline::Star => vec![(polygon(10, &|corner| [0.9, 0.4][usize::from(corner % 2)]), 0.14)],
        Outline::Pointer => vec![
            (points(&[(-0.55, 0.9), (-0.55, -0.45), (0.45, -0.05)]), 0.14),
            (points(&[(-0.1, -0.1), (0.2, -0.8)]), 0.18),
        ],
        Outline::Heart => vec![
            (points(&[(-0.45, 0.35), (-0.2, 0.1)]), 0.55),
            (points(&[(0.45, 0.35), (0.2, 0.1)]), 0.55),
            (points(&[(-0.73, 0.07), (0.0, -0.72), (0.73, 0.07)]), 0.16),
        ],
    };
    let mut mesh = Mesh::default();
    for (corners, radius) in parts {
        mesh.extrude(&rounded(&corners, radius), 0.27, 0.13);
    }
    Body { mesh, view: view(17.0, 15.0), ..Body::default() }
}

/// A bar for each dot. Those away from the edge are longer, which rounds the figure out.
fn figurine(figurine: Figurine) -> Body {
    let dots: Vec<_> = figurine.dots(&Theme::DARK).collect();
    let mut mesh = Mesh::default();
    let mut colors = Vec::new();
    for &(column, row, paint) in &dots {
        let neighbours = dots.iter().filter(|(x, y, _)| x.abs_diff(column) + y.abs_diff(row) == 1);
        let half = vec3(0.5, 0.5, if neighbours.count() == 4 { 1.0 } else { 0.7 });
        let middle =
            vec3((column - Figurine::DOTS / 2) as f32, (Figurine::DOTS / 2 - row) as f32, 0.0);
        for (across, up) in [(Vec3::X, Vec3::Y), (Vec3::Y, Vec3::Z), (Vec3::Z, Vec3::X)] {
            for across in [across, -across] {
                let out = across.cross(up);
                let corners = [across + up, up - across, -across - up, across - up];
                mesh.facet(&corners.map(|corner| middle + (corner + out) * half), 0.14);
            }
        }
        colors.resize(mesh.triangles.len(), paint.color);
    }
    Body { mesh, view: view(20.0, 14.0), colors, extent: Some(Vec2::splat(7.8)), ..Body::default() }
}

fn sphere() -> Body {
    Body { mesh: Mesh::ball(Vec3::ZERO, 1.0), ..Body::default() }
}

fn cube() -> Body {
    Body { mesh: slab(Vec3::ONE, 0.17), view: view(38.0, 27.0), ..Body::default() }
}

fn pyramid() -> Body {
    let mut mesh = Mesh::default();
    let mut base = circle(4, 1.06, -0.6, 0.5);
    for side in 0..4 {
        mesh.facet(&[Vec3::Y * 1.15, base[side], base[(side + 1) % 4]], 0.09);
    }
    base.reverse();
    mesh.facet(&base, 0.09);
    Body { mesh, view: view(27.0, 17.0), ..Body::default() }
}

fn gem() -> Body {
    let mut mesh = Mesh::default();
    let table = circle(8, 0.6, 0.8, 0.0);
    let girdle = circle(8, 1.04, 0.3, 0.5);
    mesh.facet(&table, 0.07);
    for (this, next) in (0..8).map(|side| (side, (side + 1) % 8)) {
        mesh.facet(&[table[this], girdle[this], table[next]], 0.12);
        mesh.facet(&[table[next], girdle[this], girdle[next]], 0.12);
        mesh.facet(&[girdle[this], Vec3::NEG_Y * 1.08, girdle[next]], 0.08);
    }
    Body { mesh, view: view(8.0, 14.0), ..Body::default() }
}

fn bomb() -> Body {
    let mut mesh = Mesh::ball(vec3(0.0, -0.2, 0.0), 0.8);
    let mut neck = Mesh::default();
    neck.extrude(&rounded(&[Vec2::ZERO], 0.24), 0.14, 0.05);
    let upright = Affine3A::from_rotation_x(-1.3);
    mesh.append(neck, Affine3A::from_translation(Vec3::Y * 0.64) * upright);
    let fuse = [vec2(0.0, 0.75), vec2(0.08, 0.88), vec2(0.28, 0.95), vec2(0.55, 0.88)];
    fuse.windows(2).for_each(|stroke| mesh.extrude(&rounded(stroke, 0.05), 0.05, 0.04));
    let labels = [vec![Label::new("X", vec2(0.0, -0.2), 0.72)], Vec::new()];
    Body { mesh, labels, extent: Some(Vec2::splat(2.0)), ..Body::default() }
}
