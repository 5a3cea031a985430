//! The four shapes, and the pictures made of them.

use super::rules::{LIVES, Shape};
use crate::{
    engine::Millis,
    games::kit::lesson,
    ui::{self, Depth, Frame, Look, Material, Paint, Rect, Rgb, Theme, ease, effects},
};

/// From one heart to the next, in dots.
pub const HEART_PITCH: i32 = 6;

impl Shape {
    pub const fn color(self, theme: &Theme) -> Rgb {
        [theme.blue, theme.red, theme.yellow, theme.green][self as usize]
    }

    /// All four reach the bottom of their square, so that they stand on one line.
    fn covers(self, x: i32, y: i32, size: i32) -> bool {
        // Doubled, so that pixel centres are whole numbers and both halves match.
        let (u, v) = (2 * x + 1 - size, 2 * y + 1 - size);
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
        let (hue, theme) = (self.color(look.theme), look.theme);
        let faded = |amount| hue.mix(theme.backdrop, amount);
        let [top, front, side] = match (lit, look.depth) {
            (true, Depth::Basic) => [hue.lit(0.9), hue, hue.lit(-0.42)],
            (true, _) => [hue.lit(0.6), hue.lit(0.12), hue.lit(-0.3)],
            (false, Depth::True) => [0.22, 0.0, -0.42].map(|light| faded(0.4).lit(light)),
            // The two steps of a hue are too alike, so only the edges keep it.
            (false, Depth::Basic) => [hue.lit(-0.42), theme.faint, hue.lit(-0.42)],
            (false, _) => [faded(0.45), faded(0.64), theme.raised],
        };
        let [above, ahead] = if lit { [2, Paint::SOLID] } else { [1, 2] };
        Material { top: top.tone(above), front: front.tone(ahead), side: side.tone(1) }
    }

    /// Draws it `size` pixels wide around the pixel `(x, y)`, body included.
    pub fn draw(self, frame: &mut Frame, (x, y): (i32, i32), size: i32, lit: bool) {
        // A body would blur the smallest shapes, so they only get a bevel.
        let depth = (size + 1) / 8;
        let size = if depth == 0 { (size - 1) | 1 } else { (size - depth) & !1 };
        let (left, top) = (x - (size + depth) / 2, y - (size - depth) / 2);
        let material = self.material(lit, frame.look);
        let covers = |across: i32, down: i32| self.covers(across, down, size);
        let face = || {
            let square = (0..size * size).map(|at| (at % size, at / size));
            square.filter(|&(across, down)| covers(across, down))
        };
        // The body runs up and to the right, and so does the line between its top and its side.
        for (across, down) in face().filter(|&(across, down)| !covers(across + 1, down - 1)) {
            let is_top = match self {
                Self::Square => !covers(across, down - 1),
                Self::Circle => across + down < size - 1,
                Self::Triangle | Self::Diamond => false,
            };
            for step in 1..=depth {
                let paint = if is_top { material.top } else { material.side };
                frame.put(left + across + step, top + down - step, paint);
            }
        }
        let is_bevelled =
            frame.has_gradients() && frame.has_half_blocks() && (size >= 10 || depth == 0);
        for (across, down) in face() {
            let light = match (covers(across - 1, down - 1), covers(across + 1, down + 1)) {
                (false, true) if is_bevelled => 0.16,
                (true, false) if is_bevelled => -0.16,
                _ => 0.0,
            };
            let color = material.front.color.lit(light);
            frame.put(left + across, top + down, Paint { color, ..material.front });
        }
    }
}

/// The four in a square, as large as `area` allows. `pose` says whether each is lit, and how many
/// pixels it has hopped.
fn quartet(frame: &mut Frame, area: Rect, pose: impl Fn(Shape) -> (bool, i32)) {
    let size = i32::from((area.width / 2).min(area.height));
    let (x, y) = middle(area);
    for shape in Shape::ALL {
        let (lit, hop) = pose(shape);
        let (right, below) = (shape as i32 % 2, shape as i32 / 2);
        let at = (
            x - size / 2 - i32::from(1 - area.width % 2) + right * (size + 1),
            y - size / 2 + below * size - hop,
        );
        shape.draw(frame, at, size - 1, lit);
    }
}

/// The pixel in the middle of `area`.
pub fn middle(area: Rect) -> (i32, i32) {
    (i32::from(area.x + area.width / 2), i32::from(area.y * 2 + area.height))
}

pub fn icon(frame: &mut Frame, area: Rect, selected: Option<Millis>) {
    let t = selected.map_or(1.0, |since| frame.progress(since, 600));
    quartet(frame, area, |shape| (true, i32::from((t * 4.0) as usize == shape as usize)));
}

/// The four side by side, hopping in turn from `since`.
pub fn parade(frame: &mut Frame, area: Rect, since: Millis) {
    let size =
        i32::from((area.width / 4).saturating_sub(3).min((area.height * 2).saturating_sub(3)));
    for shape in Shape::ALL {
        let hop = ease::arc(frame.progress(since + shape as Millis * 130, 380));
        let (x, y) = middle(ui::column(area, shape as usize, 4));
        shape.draw(frame, (x, y + 1 - ease::between(0, 3, hop)), size, true);
    }
}

/// The row of hearts, 17 by 4 dots of `scale` pixels, with its top left at the pixel `(x, y)`.
pub fn hearts(frame: &mut Frame, (x, y): (i32, i32), scale: i32, lives: u8) {
    let theme = frame.theme;
    for life in 0..LIVES {
        let paint = if life < lives { theme.red.solid() } else { theme.faint.tone(1) };
        for (down, row) in (0..).zip(["## ##", "#####", " ### ", "  #  "]) {
            for (dot, _) in row.match_indices('#') {
                let across = i32::from(life) * HEART_PITCH + dot as i32;
                frame.rect(x + across * scale, y + down * scale, scale, scale, paint);
            }
        }
    }
}

pub fn how_to_play(frame: &mut Frame, area: Rect) {
    let steps = [
        ("Watch", "Shapes light up one after another, each with its own note."),
        ("Repeat", "On your turn, press 1 to 4 or click the shapes, in the same order."),
        ("Keep going", "Every round adds a shape and is a little faster. You have three lives."),
    ];
    let closing = "Each round that you complete scores 1. Your turn has no time limit.";
    lesson(frame, area, &steps, closing, |frame, step, area| match step {
        0 => {
            let size = i32::from(area.width.min(area.height * 2)) * 3 / 4;
            let reach = (i32::from(area.width) / 2, i32::from(area.height));
            effects::glow(frame, middle(area), reach, frame.theme.red, 0.8);
            Shape::Circle.draw(frame, middle(area), size, true);
        }
        1 => draw_keys(frame, area),
        _ => draw_run(frame, area),
    });
}

/// The four shapes with their keys beside them.
fn draw_keys(frame: &mut Frame, area: Rect) {
    let inner = ui::inset(area, 2, 0);
    quartet(frame, inner, |shape| (shape == Shape::Circle, 0));
    let (x, y) = middle(inner);
    let size = i32::from((inner.width / 2).min(inner.height));
    for key in 0..4 {
        let column = [x - size - 2, x + size + 1][key % 2];
        let row = (y + [-size, size][key / 2] / 2) / 2;
        frame.text(column, row, &(key + 1).to_string(), frame.theme.text.bold());
    }
}

/// A pattern of three, and the lives that are left.
fn draw_run(frame: &mut Frame, area: Rect) {
    let (x, y) = middle(area);
    let pitch = (i32::from(area.width) + 1) / 3;
    for (place, shape) in (-1..).zip([Shape::Square, Shape::Diamond, Shape::Triangle]) {
        shape.draw(frame, (x + place * pitch, y - pitch / 2 - 1), pitch - 1, true);
    }
    let scale = (i32::from(area.width) / 17).clamp(1, 2);
    hearts(frame, (x - 17 * scale / 2, (y + 3) & !1), scale, 2);
}
