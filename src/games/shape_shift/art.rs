//! The four shapes, and the pictures made of them.

use std::f32::consts::TAU;

use super::shape::Shape;
use crate::{
    engine::Millis,
    ui::{
        self, Depth, Look, Material, Model, Outline, Paint, Painter, Piece, Pose, Rect, Rgb, Theme,
        ease,
    },
};

/// A turning shape takes this many poses, each of which may cost a picture.
const POSES: f32 = 16.0;

impl Shape {
    pub const fn color(self, theme: &Theme) -> Rgb {
        [theme.blue, theme.red, theme.yellow, theme.green][self as usize]
    }

    /// All four reach the bottom of their square, so that they stand on one line.
    fn covers(self, x: i32, y: i32, size: i32) -> bool {
        // Coordinates are doubled, so that pixel centres are whole numbers and both halves match.
        let [u, v] = [x, y].map(|pixel| 2 * pixel + 1 - size);
        let margin = size / 12 * 2;
        v.abs() < size
            && match self {
                Self::Square => u.abs().max((v - margin).abs()) < size - margin,
                Self::Circle => u * u + v * v <= size * size,
                Self::Triangle => u.abs() <= y + 1,
                Self::Diamond => u.abs() + v.abs() <= size,
            }
    }

    /// Without colour only a lit shape is solid.
    fn material(self, lit: bool, look: Look) -> Material {
        let theme = look.theme;
        let hue = self.color(theme);
        let faded = |amount| hue.mix(theme.backdrop, amount);
        let [top, front, side] = match (lit, look.depth) {
            (true, Depth::Basic) => [hue.lit(0.9), hue, hue.lit(-0.42)],
            (true, _) => [hue.lit(0.6), hue.lit(0.12), hue.lit(-0.3)],
            (false, Depth::True) => [0.22, 0.0, -0.42].map(|light| faded(0.4).lit(light)),
            (false, Depth::Basic) => [theme.faint, hue.lit(-0.42), theme.faint],
            (false, _) if theme.backdrop.luma() > hue.luma() => {
                [0.78, 0.5, 0.25].map(|light| hue.lit(light))
            }
            (false, _) => [-0.42, -0.6, -0.76].map(|light| hue.lit(light)),
        };
        let [above, ahead] = if lit { [2, Paint::SOLID] } else { [1, 2] };
        Material { top: top.tone(above), front: front.tone(ahead), side: side.tone(1) }
    }

    /// Draws the shape at rest, `size` pixels wide around the pixel `at`, body included.
    pub fn draw(self, painter: &mut Painter, at: (i32, i32), size: i32, lit: bool) {
        Figure { shape: self, lit, spin: 0.0, is_decoy: false }.draw(painter, at, size);
    }
}

/// A shape as it looks at one moment.
#[derive(Clone, Copy)]
pub struct Figure {
    pub shape: Shape,
    pub lit: bool,
    /// In whole turns about its upright axis.
    pub spin: f32,
    pub is_decoy: bool,
}

impl Figure {
    /// Draws the figure `size` pixels wide around the pixel `(x, y)`, body included.
    pub fn draw(mut self, painter: &mut Painter, (x, y): (i32, i32), size: i32) {
        self.spin = ((self.spin * POSES).round() / POSES).rem_euclid(1.0);
        let outlines = [Outline::Square, Outline::Circle, Outline::Triangle, Outline::Diamond];
        let model = Model::Prism(outlines[self.shape as usize]);
        let hue = self.shape.color(painter.theme);
        let color = if self.lit { hue } else { hue.mix(painter.theme.backdrop, 0.4) };
        let piece = Piece {
            pose: Pose { spin: self.spin, ..Pose::default() },
            drained: f32::from(self.is_decoy && !self.lit),
            ..Piece::new(model, color, (x - size / 2, y - size / 2), (size, size))
        };
        painter.place(piece, |painter| self.draw_cells(painter, (x, y), size));
    }

    fn draw_cells(self, painter: &mut Painter, (x, y): (i32, i32), size: i32) {
        // A body would blur the smallest shapes, so they only get a bevel.
        let depth = (size + 1) / 8;
        let size = if depth == 0 { (size - 1) | 1 } else { (size - depth) & !1 };
        let left = x - (size + depth) / 2;
        let top = y - (size - depth) / 2;
        let material = self.shape.material(self.lit, painter.look);
        let center = (size - 1) as f32 / 2.0;
        let breadth = (self.spin * TAU).cos().abs().max(0.2);
        let unturned = |across: i32| (center + (across as f32 - center) / breadth).round() as i32;
        let covers = |across: i32, down: i32| self.shape.covers(unturned(across), down, size);
        let face = || {
            let square = (0..size * size).map(|at| (at % size, at / size));
            square.filter(|&(across, down)| covers(across, down))
        };
        // The body runs up and to the right, and so does the line between its top and its side.
        for (across, down) in face().filter(|&(across, down)| !covers(across + 1, down - 1)) {
            let is_top = match self.shape {
                Shape::Square => !covers(across, down - 1),
                Shape::Circle => across + down < size - 1,
                Shape::Triangle | Shape::Diamond => false,
            };
            for step in 1..=depth {
                let paint = if is_top { material.top } else { material.side };
                painter.put(left + across + step, top + down - step, paint);
            }
        }
        let is_bevelled =
            painter.has_gradients() && painter.has_half_blocks() && (size >= 10 || depth == 0);
        for (across, down) in face() {
            let light = match (covers(across - 1, down - 1), covers(across + 1, down + 1)) {
                (false, true) if is_bevelled => 0.16,
                (true, false) if is_bevelled => -0.16,
                _ => 0.0,
            };
            let color = material.front.color.lit(light);
            painter.put(left + across, top + down, Paint { color, ..material.front });
        }
        if self.is_decoy {
            let paint =
                if self.lit { painter.theme.ink.into() } else { painter.theme.text.solid() };
            let margin = size / 5;
            let stroke = (size / 7).max(1);
            for step in margin..=size - margin - stroke {
                painter.rect(left + step, top + step, stroke, stroke, paint);
                painter.rect(left + size - stroke - step, top + step, stroke, stroke, paint);
            }
        }
    }
}

/// The four shapes in a square, as large as `area` allows. `pose` says whether each is lit, and
/// how many pixels it has hopped.
pub fn two_by_two(painter: &mut Painter, area: Rect, pose: impl Fn(Shape) -> (bool, i32)) {
    let size = i32::from((area.width / 2).min(area.height));
    let (x, y) = ui::middle(area);
    for shape in Shape::ALL {
        let (lit, hop) = pose(shape);
        let right = shape as i32 % 2;
        let below = shape as i32 / 2;
        let at = (
            x - size / 2 - i32::from(1 - area.width % 2) + right * (size + 1),
            y - size / 2 + below * size - hop,
        );
        shape.draw(painter, at, size - 1, lit);
    }
}

pub fn icon(painter: &mut Painter, area: Rect, selected: Option<Millis>) {
    let t = selected.map_or(1.0, |since| painter.progress(since, 600));
    two_by_two(painter, area, |shape| (true, i32::from((t * 4.0) as usize == shape as usize)));
}

/// Lit shapes side by side in the middle of `area`, `pitch` columns apart.
pub fn row(painter: &mut Painter, area: Rect, shapes: &[Shape], pitch: u16) {
    let row = ui::centered(area, pitch * shapes.len() as u16, area.height);
    let size = i32::from(pitch.min(area.height * 2 + 1)) - 1;
    for (index, shape) in shapes.iter().enumerate() {
        shape.draw(painter, ui::middle(ui::column(row, index, shapes.len())), size, true);
    }
}

/// The four shapes side by side, hopping in turn from `since`.
pub fn hopping(painter: &mut Painter, area: Rect, since: Millis) {
    let size =
        i32::from((area.width / 4).saturating_sub(2).min((area.height * 2).saturating_sub(3)));
    for shape in Shape::ALL {
        let hop = ease::arc(painter.progress(since + shape as Millis * 130, 380));
        let (x, y) = ui::middle(ui::column(area, shape as usize, 4));
        shape.draw(painter, (x, y + 1 - ease::between(0, 3, hop)), size, true);
    }
}
