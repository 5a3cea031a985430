//! The instructions, in pictures.

use super::{
    art::{self, two_by_two},
    shape::Shape::{self, Circle, Diamond, Square, Triangle},
};
use crate::{
    game::Lesson,
    ui::{self, Painter, Rect, effects, widgets::heart},
};

const SCORING: &str = "Each round that you complete scores 1. Your turn has no time limit.";

pub fn classic() -> Lesson {
    basics(&format!("{SCORING}\nThe arrow keys and the home row press the shapes too."))
}

pub fn about() -> Lesson {
    basics(&format!(
        "{SCORING}\nHow it is built: in Rust, drawn with ratatui. Each shape is a formula in \
         half-cell pixels, or a 3D model in real pixels. Its note is synthesised."
    ))
}

fn basics(closing: &str) -> Lesson {
    let steps = [
        ("Watch", "Shapes light up one after another, each with its own note."),
        ("Repeat", "On your turn, press 1 to 4 or click the shapes, in the same order."),
        ("Keep going", "Every round adds a shape and is a little faster. You have three lives."),
    ];
    Lesson::new(&steps, closing, |painter, step, area| match step {
        0 => draw_lit_shape(painter, area),
        1 => draw_keys(painter, area),
        _ => draw_lives(painter, area),
    })
}

pub fn arcade() -> Lesson {
    let steps = [
        ("Repeat", "Watch the shapes light up. Then click them, or press 1 to 4, in order."),
        ("Mind the twist", "Every second round has one, such as backwards. It is announced first."),
        ("Beat the fuse", "A quick answer pays more, and raises the combo up to x5."),
    ];
    let closing = "Each round adds a shape. A mistake costs the combo and one of three lives.\n\
                   A fuse that burns out costs no life.";
    Lesson::new(&steps, closing, |painter, step, area| match step {
        0 => draw_keys(painter, area),
        1 => draw_backwards(painter, area),
        _ => draw_fuse(painter, area),
    })
}

fn draw_lit_shape(painter: &mut Painter, area: Rect) {
    let size = i32::from(area.width.min(area.height * 2)) * 3 / 4;
    let reach = (i32::from(area.width) / 2, i32::from(area.height));
    effects::glow(painter, ui::middle(area), reach, painter.theme.red, 0.8);
    Circle.draw(painter, ui::middle(area), size, true);
}

/// The four shapes with their keys beside them.
fn draw_keys(painter: &mut Painter, area: Rect) {
    let inner = ui::inset(area, 2, 0);
    two_by_two(painter, inner, |shape| (shape == Circle, 0));
    let (x, y) = ui::middle(inner);
    let size = i32::from((inner.width / 2).min(inner.height));
    for key in 0..4 {
        let column = [x - size - 2, x + size + 1][key % 2];
        let row = (y + [-size, size][key / 2] / 2) / 2;
        painter.text(column, row, &(key + 1).to_string(), painter.theme.text.bold());
    }
}

/// A pattern of three, and the lives that are left.
fn draw_lives(painter: &mut Painter, area: Rect) {
    let heart_rows = if area.height >= 11 { 3 } else { 2 };
    let [shapes, _, lives] = ui::stack(area, [row_height(area), 1, heart_rows]);
    draw_row(painter, shapes, [Square, Diamond, Triangle]);
    for (life, place) in ui::beside(lives, [2 + 2 * heart_rows; 3]).into_iter().enumerate() {
        heart(painter, place, life == 2);
    }
}

fn draw_backwards(painter: &mut Painter, area: Rect) {
    let [shown, sign, answer] = ui::stack(area, [row_height(area), 1, row_height(area)]);
    draw_row(painter, shown, [Square, Circle, Triangle]);
    painter.center(sign, "↓ backwards ↓", painter.theme.muted);
    draw_row(painter, answer, [Triangle, Circle, Square]);
}

fn draw_fuse(painter: &mut Painter, area: Rect) {
    let theme = painter.theme;
    let [fuse, _, shapes, _, combo] = ui::stack(area, [1, 1, row_height(area), 1, 1]);
    painter.fill(ui::inset(fuse, 1, 0), theme.raised.tone(1));
    painter.fill(ui::inset(fuse, fuse.width / 4, 0), theme.yellow.solid());
    draw_row(painter, shapes, [Diamond, Square, Circle]);
    painter.center(combo, "Quick! Combo x3", theme.accent.bold());
}

/// The height of a row of three shapes, when two such rows must fit.
fn row_height(area: Rect) -> u16 {
    (area.height.saturating_sub(1) / 2).min(area.width / 6 + 1)
}

fn draw_row(painter: &mut Painter, area: Rect, shapes: [Shape; 3]) {
    art::row(painter, area, &shapes, ((area.width + 1) / 3).min(area.height * 2 + 2));
}
