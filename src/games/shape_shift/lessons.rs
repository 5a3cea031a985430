//! The instructions, in pictures.

use super::{
    action::Shape::{self, Circle, Diamond, Square, Triangle},
    art::{Figure, hearts, middle, quartet},
};
use crate::{
    game::Lesson,
    ui::{self, Painter, Rect, effects},
};

pub fn classic() -> Lesson {
    let steps = [
        ("Watch", "Shapes light up one after another, each with its own note."),
        ("Repeat", "On your turn, press 1 to 4 or click the shapes, in the same order."),
        ("Keep going", "Every round adds a shape and is a little faster. You have three lives."),
    ];
    let closing = "Each round that you complete scores 1. Your turn has no time limit.\n\
                   The arrow keys and the home row work too, as shown under each shape.";
    Lesson::new(&steps, closing, |painter, step, area| match step {
        0 => {
            let size = i32::from(area.width.min(area.height * 2)) * 3 / 4;
            let reach = (i32::from(area.width) / 2, i32::from(area.height));
            effects::glow(painter, middle(area), reach, painter.theme.red, 0.8);
            Circle.draw(painter, middle(area), size, true);
        }
        1 => draw_keys(painter, area),
        _ => draw_run(painter, area),
    })
}

/// The four shapes with their keys beside them.
fn draw_keys(painter: &mut Painter, area: Rect) {
    let inner = ui::inset(area, 2, 0);
    quartet(painter, inner, |shape| (shape == Circle, 0));
    let (x, y) = middle(inner);
    let size = i32::from((inner.width / 2).min(inner.height));
    for key in 0..4 {
        let column = [x - size - 2, x + size + 1][key % 2];
        let row = (y + [-size, size][key / 2] / 2) / 2;
        painter.text(column, row, &(key + 1).to_string(), painter.theme.text.bold());
    }
}

/// A pattern of three, and the lives that are left.
fn draw_run(painter: &mut Painter, area: Rect) {
    let (x, y) = middle(area);
    let pitch = (i32::from(area.width) + 1) / 3;
    for (place, shape) in (-1..).zip([Square, Diamond, Triangle]) {
        shape.draw(painter, (x + place * pitch, y - pitch / 2 - 1), pitch - 1, true);
    }
    let scale = (i32::from(area.width) / 17).clamp(1, 2);
    hearts(painter, (x - 17 * scale / 2, (y + 3) & !1), scale, 2);
}

pub fn arcade() -> Lesson {
    let steps = [
        ("Backwards", "Repeat the pattern from its last shape to its first."),
        ("Swap", "The shapes change places before your turn. Follow them, not the keys."),
        ("Decoy", "One shape is marked. Leave it out, however often it plays."),
    ];
    let closing = "Every second round has a twist, and pays double. Beat the fuse for a bonus\n\
                   and a combo of up to x5. A mistake resets the combo.";
    Lesson::new(&steps, closing, |painter, step, area| {
        let shown = [Square, Circle, Triangle];
        let (answer, sign): (&[Shape], _) = match step {
            0 => (&[Triangle, Circle, Square], "press"),
            1 => (&[Circle, Triangle, Square], "move to"),
            _ => (&[Square, Triangle], "press"),
        };
        let tall = (area.height.saturating_sub(1) / 2).min(area.width / 6 + 1);
        let block = ui::centered(area, area.width, 2 * tall + 1);
        draw_row(painter, ui::rows(block, 0, tall), &shown, (step == 2).then_some(Circle));
        painter.center(ui::row(block, tall), &format!("↓ {sign} ↓"), painter.theme.muted);
        draw_row(painter, ui::rows(block, tall + 1, tall), answer, None);
    })
}

fn draw_row(painter: &mut Painter, area: Rect, shapes: &[Shape], decoy: Option<Shape>) {
    let pitch = (area.width + 1) / 3;
    let row = ui::centered(area, pitch * shapes.len() as u16, area.height);
    let size = i32::from(pitch.min(area.height * 2 + 1)) - 1;
    for (index, &shape) in shapes.iter().enumerate() {
        let is_decoy = Some(shape) == decoy;
        let figure = Figure { shape, lit: !is_decoy, spin: 0.0, is_decoy };
        figure.draw(painter, middle(ui::column(row, index, shapes.len())), size);
    }
}
