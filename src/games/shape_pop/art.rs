//! The pictures for the menu and the instructions.

use crate::{
    engine::Millis,
    game::Lesson,
    games::clickers::{Sprite, art},
    ui::{Painter, Rect, Solid, ease},
};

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
        let (left, top) = (x + index % 2 * (width - full), y + index / 2 * (height - full));
        solid.draw(painter, (left + inset, top + inset), full - 2 * inset, color);
    }
}

pub fn icon(painter: &mut Painter, area: Rect, selected: Option<Millis>) {
    let t = selected.map_or(1.0, |since| painter.progress(since, 600));
    cluster(painter, area, t);
}

pub fn how_to_play() -> Lesson {
    let steps = [
        ("Pop", "Shapes appear all over the field. Click each one before it vanishes."),
        ("Be quick", "A new shape pays 100. As its colour drains, that falls to 10."),
        art::KEYS_STEP,
    ];
    let closing = "Classic lasts until 0:00, and a miss there costs only accuracy.";
    Lesson::new(&steps, closing, |painter, step, area| match step {
        0 => cluster(painter, area, 1.0),
        1 => {
            let (x, y) = art::centerpiece(Solid::Sphere, area, 0).center();
            let size = ((i32::from(area.width) - 2) / 3) & !1;
            for (index, points) in (0..).zip(["+100", "+55", "+25"]) {
                let left = x - size / 2 + (index - 1) * (size + 1);
                let sphere = Sprite::still(Solid::Sphere, (left, (y - size / 2 + 2) & !1), size);
                let drained = [0, size / 2, size * 5 / 6][index as usize];
                art::draw(painter, sphere, painter.theme.orange, drained);
                painter.text(
                    left + size / 2 - 2,
                    sphere.y / 2 - 2,
                    points,
                    painter.theme.accent.bold(),
                );
            }
        }
        _ => art::lettered(painter, area, Solid::Gem),
    })
}

pub fn how_to_play_arcade() -> Lesson {
    let steps = [
        ("Pop by kind", "The same kind again raises the combo. Another lowers it."),
        ("Use gems", "A gem pops all that it is joined to, and keeps your combo."),
        ("Leave bombs", "A bomb costs a life. So does a shape that turns to stone."),
    ];
    let closing = "Each wave is faster, and you have three lives. A miss resets the combo.";
    Lesson::new(&steps, closing, |painter, step, area| {
        let theme = painter.theme;
        let (x, y) = art::centerpiece(Solid::Sphere, area, 0).center();
        let size = (((i32::from(area.width) - 2) / 3) & !1).min(i32::from(area.height));
        let nth = |solid, index: i32, top: i32| {
            Sprite::still(solid, (x - size / 2 + (index - 1) * (size + 1), top & !1), size)
        };
        match step {
            0 => {
                for index in 0..3 {
                    let sphere = nth(Solid::Sphere, index, y - size / 2 + 2);
                    art::draw(painter, sphere, theme.blue, 0);
                    let combo = format!("x{}", index + 1);
                    painter.text(
                        sphere.center().0 - 1,
                        sphere.y / 2 - 2,
                        &combo,
                        theme.accent.bold(),
                    );
                }
            }
            1 => {
                let gem = nth(Solid::Gem, 1, y - size - 1);
                for (solid, index, color) in
                    [(Solid::Cube, 0, theme.yellow), (Solid::Pyramid, 2, theme.green)]
                {
                    let neighbour = nth(solid, index, y + 1);
                    art::dotted_line(painter, gem.center(), neighbour.center(), 2, theme.purple);
                    art::draw(painter, neighbour, color, 0);
                }
                art::draw(painter, gem, theme.purple, 0);
            }
            _ => {
                let bomb = art::centerpiece(Solid::Bomb, area, 2);
                art::draw(painter, bomb, theme.red, 0);
                art::fizz(painter, bomb, 0);
            }
        }
    })
}
