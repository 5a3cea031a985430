//! The pictures for the menu and the instructions.

use crate::{
    engine::Millis,
    game::Lesson,
    games::clickers::{Sprite, art},
    ui::{Painter, Rect, Rgb, Solid, ease},
};

/// What a shape pays, and how many sixths of its life have passed by then.
const AGES: [(&str, i32); 3] = [("+100", 0), ("+55", 3), ("+25", 5)];

/// The four solids in a square, two large and two small so that none touches another. Each swells
/// into place in turn as `t` goes from 0 to 1.
fn cluster(painter: &mut Painter, area: Rect, t: f32) {
    let theme = painter.theme;
    let width = i32::from(area.width.saturating_sub(2).min(area.height * 2).min(30));
    let height = (i32::from(area.height) * 2).min(width + 1);
    let x = i32::from(area.x) + (i32::from(area.width) - width) / 2;
    let y = i32::from(area.y) * 2 + i32::from(area.height) - height / 2;
    let large = (height / 2) & !1;
    let small = (width - large - 1) & !1;
    let shapes = [
        (Solid::Gem, theme.purple, large),
        (Solid::Sphere, theme.blue, small),
        (Solid::Cube, theme.red, small),
        (Solid::Pyramid, theme.yellow, large),
    ];
    for (index, (solid, color, full)) in (0..).zip(shapes) {
        let swell = (t * 2.5 - index as f32 / 2.0).clamp(0.0, 1.0);
        let inset = ease::between(full / 3, 0, ease::out(swell));
        let left = x + index % 2 * (width - full);
        let top = y + index / 2 * (height - full);
        solid.draw(painter, (left + inset, top + inset), full - 2 * inset, color);
    }
}

pub fn icon(painter: &mut Painter, area: Rect, selected: Option<Millis>) {
    let t = selected.map_or(1.0, |since| painter.progress(since, 600));
    cluster(painter, area, t);
}

pub fn classic_lesson() -> Lesson {
    let steps = [
        ("Pop", "Shapes appear all over the field. Click each one before it vanishes."),
        ("Be quick", "A new shape pays 100. As its colour drains, that falls to 10."),
        art::KEYS_STEP,
    ];
    let closing = "Classic lasts until 0:00, and a miss there costs only accuracy.";
    Lesson::new(&steps, closing, |painter, step, area| match step {
        0 => cluster(painter, area, 1.0),
        1 => three_spheres(painter, area, painter.theme.orange, AGES),
        _ => art::lettered(painter, area, Solid::Gem),
    })
}

pub fn arcade_lesson() -> Lesson {
    let steps = [
        ("Pop them all", "Click a shape, or type its letter if it has one. Sooner pays more."),
        ("Pop by kind", "The same kind again raises the combo. Another lowers it."),
        ("Three lives", "A bomb costs a life. So does a shape that turns to stone."),
    ];
    let closing = "A gem pops all that it is joined to. A miss resets the combo.\n\
                   There is no clock, but each wave is faster.";
    Lesson::new(&steps, closing, |painter, step, area| {
        let theme = painter.theme;
        match step {
            0 => three_spheres(painter, area, theme.orange, AGES),
            1 => three_spheres(painter, area, theme.blue, [("x1", 0), ("x2", 0), ("x3", 0)]),
            _ => {
                let bomb = art::centerpiece(Solid::Bomb, area, 2);
                bomb.draw(painter, theme.red, 0);
                art::fuse_spark(painter, bomb, 0);
            }
        }
    })
}

/// Each sphere has a label above it, and has aged by some sixths of its life.
fn three_spheres(painter: &mut Painter, area: Rect, color: Rgb, spheres: [(&str, i32); 3]) {
    let (x, y) = art::centerpiece(Solid::Sphere, area, 0).center();
    let size = ((i32::from(area.width) - 2) / 3).min(i32::from(area.height)) & !1;
    for (place, (label, sixths)) in (-1..).zip(spheres) {
        let middle = x + place * (size + 1);
        let sphere =
            Sprite::still(Solid::Sphere, (middle - size / 2, (y - size / 2 + 2) & !1), size);
        sphere.draw(painter, color, size * sixths / 6);
        let column = middle - label.len().div_ceil(2) as i32;
        painter.text(column, sphere.y / 2 - 2, label, painter.theme.accent.bold());
    }
}
