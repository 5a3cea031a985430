//! A small software renderer: it turns a piece into a lit, antialiased picture of its model.

mod mesh;
mod models;
mod raster;
mod scenery;
mod shadow;
mod strokes;
#[cfg(test)]
mod tests;

use std::f32::consts::TAU;

use glam::{Mat3, Vec2, Vec3, Vec3Swizzles, vec2, vec3};

use self::{
    mesh::Vertex,
    models::Body,
    raster::{ProjectedFace, Scanline},
};
use super::{Model, Piece, Pose, Position, Rgb, Scenery, Size, Solid, Theme};

/// Poses in a whole turn, and steps of turning to stone. Each is another picture.
const POSES: u8 = 48;
const DRAIN_STEPS: u8 = 8;
/// The direction of the light.
const LIGHT: Vec3 = vec3(-0.45, 0.65, 0.612);
/// A face glints where it points halfway between the light and the eye.
const GLINT: Vec3 = vec3(-0.3, 0.43, 0.851);
/// The direction of the light that the floor reflects.
const BOUNCE: Vec3 = vec3(0.6, -0.79, -0.1);
/// The light that a face square to the viewer catches, and at which it has its own colour.
const NEUTRAL: f32 = 0.56;

/// Everything that a picture depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Subject {
    model: Model,
    color: Rgb,
    /// The piece's box, in real pixels.
    size: Size,
    /// Spin, flip and roll, each in [`POSES`] of a turn.
    pose: [u8; 3],
    drained: u8,
}

/// Pixels with straight alpha, row after row.
pub struct Image {
    pub width: u16,
    pub height: u16,
    /// Where its top left is, from that of the piece's box.
    pub origin: (i32, i32),
    pub pixels: Vec<[u8; 4]>,
}

impl Subject {
    pub fn of(piece: &Piece, cell: Size) -> Self {
        let step =
            |turns: f32| ((turns * f32::from(POSES)).round() as i32).rem_euclid(POSES.into()) as u8;
        let is_round = matches!(piece.model, Model::Solid(Solid::Sphere | Solid::Bomb));
        let Pose { spin, flip, roll } = if is_round { Pose::default() } else { piece.pose };
        let width = piece.size.0 * i32::from(cell.width);
        let height = piece.size.1 * i32::from(cell.height) / 2;
        Self {
            model: piece.model,
            color: piece.color,
            size: Size::new(width.clamp(1, 4096) as u16, height.clamp(1, 4096) as u16),
            pose: [spin, flip, roll].map(step),
            drained: (piece.drained * f32::from(DRAIN_STEPS)).round() as u8,
        }
    }

    pub const fn size(&self) -> Size {
        self.size
    }

    /// Whether it fills a whole field, and is opaque.
    pub const fn is_backdrop(&self) -> bool {
        matches!(self.model, Model::Scenery(Scenery::Sky(_) | Scenery::Floor(_)))
    }

    pub fn pixels(&self) -> usize {
        usize::from(self.size.width) * usize::from(self.size.height)
    }

    /// How unlike it `other` is, if that can stand in for it without misleading anyone.
    pub fn distance(&self, other: &Self) -> Option<u8> {
        let drained = self.drained.abs_diff(other.drained);
        let is_alike =
            (self.model, self.color, self.size) == (other.model, other.color, other.size);
        let turn = |axis: usize| self.pose[axis].abs_diff(other.pose[axis]);
        let turns: u8 = (0..3).map(|axis| turn(axis).min(POSES - turn(axis))).sum();
        (is_alike && drained <= 2).then(|| turns + 4 * drained)
    }

    pub fn render(&self) -> Image {
        if let Model::Scenery(scenery) = self.model {
            return scenery::paint(scenery, self.color, self.size);
        }
        let posed = PosedBody::new(self);
        let softness = shadow::softness(self.size.width.min(self.size.height).into());
        let (before, after) = shadow::margin(softness);
        let (low, high) = bounds(posed.faces.iter().flat_map(|face| face.corners.map(Vec3::xy)));
        let origin = low.floor() - before as f32;
        let size = (high.ceil() + after as f32 - origin).max(Vec2::ONE);
        let width = size.x as u16;
        let height = size.y as u16;
        let mut row = Scanline::new(width.into(), if self.pixels() > 40_000 { 2 } else { 3 });
        let mut pixels = Vec::with_capacity(usize::from(width) * usize::from(height));
        for y in 0..height {
            let start = origin + Vec2::Y * f32::from(y);
            row.scan(&posed.faces, start);
            let middle = |x: u16| start + vec2(f32::from(x) + 0.5, 0.5);
            pixels.extend((0..width).map(|x| posed.pixel(&row, x.into(), middle(x))));
        }
        let mut image = Image { width, height, origin: (origin.x as i32, origin.y as i32), pixels };
        if softness > 0 {
            shadow::cast(&mut image, softness);
        }
        image
    }
}

impl Piece {
    /// Whether its picture shows in the cell at `position`, where cells are `cell` pixels large.
    pub fn covers(&self, position: Position, cell: Size) -> bool {
        let corner = vec2(position.x.into(), f32::from(position.y) * 2.0) - Vec2::from(self.at);
        let extent = vec2(self.size.0 as f32, self.size.1 as f32);
        if corner.cmplt(-extent / 4.0 - 2.0).any() || corner.cmpgt(extent * 1.25).any() {
            return false;
        }
        let subject = Subject::of(self, cell);
        let faces = PosedBody::new(&subject).faces;
        let scale = vec2(cell.width.into(), f32::from(cell.height) / 2.0);
        let sample = |index: u8| vec2(f32::from(index % 3) * 0.5, f32::from(index / 3) * 0.5);
        (0..15).any(|index| raster::contains(&faces, (corner + sample(index)) * scale))
    }
}

fn bounds(points: impl Iterator<Item = Vec2>) -> (Vec2, Vec2) {
    let around = points.map(|point| (point, point)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
    around.unwrap_or_default()
}

/// A body in its pose, fitted to its box.
struct PosedBody<'a> {
    subject: &'a Subject,
    body: Body,
    turn: Mat3,
    faces: Vec<ProjectedFace>,
    /// The width of a pixel on the model.
    pixel_width: f32,
}

impl<'a> PosedBody<'a> {
    fn new(subject: &'a Subject) -> Self {
        let size = vec2(subject.size.width.into(), subject.size.height.into());
        let body = Body::of(subject.model, size);
        let at_rest =
            body.mesh.triangles.iter().flatten().map(|vertex| (body.view * vertex.at).xy());
        let (low, high) =
            body.extent.map_or_else(|| bounds(at_rest), |extent| (extent / -2.0, extent / 2.0));
        let fit = size / (high - low);
        let scale = if body.stretches { fit } else { Vec2::splat(fit.min_element()) };
        let [spin, flip, roll] = subject.pose.map(|step| TAU * f32::from(step) / f32::from(POSES));
        let turn = Mat3::from_rotation_z(roll)
            * body.view
            * Mat3::from_rotation_x(flip)
            * Mat3::from_rotation_y(spin);
        let project = |vertex: Vertex| {
            let at = turn * vertex.at;
            ((at.xy() - low.midpoint(high)) * scale * vec2(1.0, -1.0) + size / 2.0).extend(at.z)
        };
        let faces = body.mesh.triangles.iter().enumerate();
        let faces =
            faces.map(|(index, triangle)| ProjectedFace { corners: triangle.map(project), index });
        let faces = faces.filter(|face| face.area() > 1e-3).collect();
        Self { subject, body, turn, faces, pixel_width: 1.0 / scale.min_element() }
    }

    /// Each face in a pixel is lit once, and counts for as many samples as it has.
    fn pixel(&self, row: &Scanline, column: usize, middle: Vec2) -> [u8; 4] {
        let mut sum = Vec3::ZERO;
        let mut count = 0;
        let mut last = None;
        for face in row.faces(column) {
            let color = match last {
                Some((same, color)) if same == face => color,
                _ => self.light(&self.faces[usize::from(face)], middle),
            };
            sum += color;
            count += 1;
            last = Some((face, color));
        }
        let [r, g, b] = (sum / count.max(1) as f32).to_array().map(|channel| channel as u8);
        [r, g, b, (count * 255 / row.samples.pow(2)) as u8]
    }

    fn light(&self, face: &ProjectedFace, point: Vec2) -> Vec3 {
        let weights = face.weights(point);
        let [a, b, c] = self.body.mesh.triangles[face.index];
        let at = Mat3::from_cols(a.at, b.at, c.at) * weights;
        // The middle of the pixel may lie outside the face, where its normals mean nothing.
        let own_normal =
            (Mat3::from_cols(a.normal, b.normal, c.normal) * weights.max(Vec3::ZERO)).normalize();
        let normal = self.turn * own_normal;
        let down = point.y / f32::from(self.subject.size.height);
        let direct = normal.dot(LIGHT) - NEUTRAL;
        let light = direct * if direct > 0.0 { 0.85 } else { 0.56 }
            + 0.3 * normal.dot(BOUNCE).max(0.0).powi(3)
            + 0.16 * (0.45 - down);
        let glint = 0.75 * normal.dot(GLINT).max(0.0).powi(48);
        let own_color = self.body.colors.get(face.index).copied().unwrap_or(self.subject.color);
        let color = self.paint(own_color, at, own_normal, down).lit(light.max(-0.72)).lit(glint);
        vec3(color.0.into(), color.1.into(), color.2.into())
    }

    fn paint(&self, color: Rgb, at: Vec3, normal: Vec3, down: f32) -> Rgb {
        let Subject { model, drained, .. } = *self.subject;
        let Theme { grey, ink, paper, .. } = Theme::DARK;
        let is_stone =
            drained >= DRAIN_STEPS || down.max(0.0) * f32::from(DRAIN_STEPS) < f32::from(drained);
        let color = match model {
            _ if is_stone => grey.lit(-0.42),
            Model::Solid(Solid::Bomb) if at.y > 0.79 => paper,
            Model::Solid(Solid::Bomb) => color.lit(-0.55),
            _ => color,
        };
        let (labels, point) = match normal.z {
            0.6.. => (&self.body.labels[0][..], at.xy()),
            ..-0.6 => (&self.body.labels[1][..], at.xy() * vec2(1.0, -1.0)),
            _ => (&[][..], Vec2::ZERO),
        };
        let inked =
            labels.iter().map(|label| label.ink(point, self.pixel_width)).fold(0.0, f32::max);
        color.mix(if color.luma() < 110 { paper } else { ink }, inked)
    }
}
