//! The four shapes, and the pictures made of them.

use super::rules::Shape;
use crate::{
    engine::Millis,
    games::kit::lesson,
    ui::{self, Frame, Material, Paint, Rect, Rgb, Theme, ease, effects, extrude},
};

impl Shape {
    pub const fn color(self, theme: &Theme) -> Rgb {
        [theme.blue, theme.red, theme.yellow, theme.green][self as usize]
    }

    fn covers(self, x: i32, y: i32, size: i32) -> bool {
        // Doubled, so that pixel centres are whole numbers and both halves match.
        let (u, v) = (2 * x + 1 - size, 2 * y + 1 - size);
        match self {
            Self::Square => u.abs().max(v.abs()) <= size * 7 / 8,
            Self::Circle => u * u + v * v <= size * size,
            Self::Triangle => u.abs() <= y + 1 && v <= size * 7 / 8,
            Self::Diamond => u.abs() + v.abs() <= size,
        }
    }

    /// Draws it `size` pixels wide around the pixel `(x, y)`, body included. `glow` runs from 0,
    /// resting, to 1, lit; without colour only a lit shape is solid.
    pub fn draw(self, frame: &mut Frame, (x, y): (i32, i32), size: i32, glow: f32) {
        let depth = (size / 7).max(1);
        let size = (size - depth) & !1;
        let theme = frame.theme;
        let color =
            self.color(theme).mix(theme.backdrop, 0.36).mix(self.color(theme).lit(0.15), glow);
        let mut material = Material::from(color);
        material.top.color = color.lit(0.22 + 0.3 * glow);
        if glow < 0.5 {
            material.front.tone = 2;
            material.top.tone = 1;
        }
        let (left, top) = (x - (size + depth) / 2, y - (size - depth) / 2);
        let covers = |x: i32, y: i32| self.covers(x, y, size);
        extrude(frame, (left, top), (size, size), depth, material, covers);
        if !frame.has_gradients() {
            return;
        }
        for down in 0..size {
            let light = 0.16 - 0.3 * down as f32 / size as f32;
            for across in (0..size).filter(|&across| covers(across, down)) {
                frame.put(
                    left + across,
                    top + down,
                    Paint { color: color.lit(light), ..material.front },
                );
            }
        }
    }
}

/// The four in a square, as large as `area` allows.
fn quartet(frame: &mut Frame, area: Rect, look: impl Fn(Shape) -> (f32, i32)) {
    let size = i32::from((area.width / 2).min(area.height));
    let (x, y) = middle(area);
    for shape in Shape::ALL {
        let (glow, hop) = look(shape);
        let (right, below) = (shape as i32 % 2, shape as i32 / 2);
        let at = (x - (size + 1) / 2 + right * (size + 1), y - size / 2 + below * size - hop);
        shape.draw(frame, at, size - i32::from(size > 7), glow);
    }
}

/// The pixel in the middle of `area`.
pub fn middle(area: Rect) -> (i32, i32) {
    (i32::from(area.x + area.width / 2), i32::from(area.y * 2 + area.height))
}

pub fn icon(frame: &mut Frame, area: Rect, selected: Option<Millis>) {
    let t = selected.map_or(1.0, |since| frame.progress(since, 600));
    quartet(frame, area, |shape| (1.0, i32::from((t * 4.0) as usize == shape as usize)));
}

/// The four side by side, hopping in turn from `since`.
pub fn parade(frame: &mut Frame, area: Rect, since: Millis) {
    let size =
        i32::from((area.width / 4).saturating_sub(3).min((area.height * 2).saturating_sub(3)));
    for shape in Shape::ALL {
        let hop = ease::arc(frame.progress(since + shape as Millis * 130, 380));
        let (x, y) = middle(ui::column(area, shape as usize, 4));
        shape.draw(frame, (x, y + 1 - ease::between(0, 3, hop)), size, 1.0);
    }
}

pub fn heart(frame: &mut Frame, (x, y): (i32, i32), paint: Paint) {
    for (down, row) in ["## ##", "#####", " ### ", "  #  "].into_iter().enumerate() {
        for (across, _) in row.match_indices('#') {
            frame.put(x + across as i32, y + down as i32, paint);
        }
    }
}

pub fn how_to_play(frame: &mut Frame, area: Rect) {
    let steps = [
        ("Watch", "Shapes light up one after another, each with its own note."),
        ("Repeat", "On your turn, press 1 to 4 or click the shapes, in the same order."),
        ("Keep going", "Every round adds a shape and is a little faster. You have three lives."),
    ];
    let closing =
        "Your score is the number of rounds you complete. Take your time: there is no clock.";
    lesson(frame, area, &steps, closing, |frame, step, area| {
        let theme = frame.theme;
        let (x, y) = middle(area);
        match step {
            0 => {
                let size = i32::from(area.height * 2 - 2);
                effects::glow(frame, (x, y), (size, size * 2 / 3), theme.red, 0.4);
                Shape::Circle.draw(frame, (x, y), size, 1.0);
            }
            1 => {
                quartet(frame, area, |shape| (f32::from(shape == Shape::Circle), 0));
                let reach = i32::from(area.height) + 2;
                for (key, (right, below)) in
                    [(-1, -1), (1, -1), (-1, 1), (1, 1)].into_iter().enumerate()
                {
                    let row = (y + below * i32::from(area.height) / 2) / 2;
                    frame.text(x + right * reach, row, &(key + 1).to_string(), theme.text.bold());
                }
            }
            _ => {
                for (index, paint) in [theme.red.solid(), theme.red.solid(), theme.faint.tone(1)]
                    .into_iter()
                    .enumerate()
                {
                    heart(frame, (x - 9 + index as i32 * 7, (y + 2) & !1), paint);
                    [Shape::Circle, Shape::Diamond, Shape::Triangle][index].draw(
                        frame,
                        (x - 6 + index as i32 * 7, y - 3),
                        7,
                        1.0,
                    );
                }
            }
        }
    });
}
