//! The pictures for the menu and the instructions.

use crate::{
    engine::Millis,
    game::Lesson,
    games::clickers::art,
    ui::{self, Painter, Rect, Solid, ease},
};

pub fn icon(painter: &mut Painter, area: Rect, selected: Option<Millis>) {
    let t = selected.map_or(1.0, |since| painter.progress(since, 600));
    let mut cube = art::centerpiece(Solid::Cube, area, 0);
    let (x, y) = cube.center();
    cube.x += (ease::shake(t) * 1.5) as i32;
    cube.draw(painter, painter.theme.orange, 0);
    let approach = ease::between(0, 2, ease::arc(t));
    art::pointer(painter, (x + cube.size / 4 - approach, y + cube.size / 8 - approach));
}

pub fn classic_lesson() -> Lesson {
    let steps = [
        ("Choose", "Pick a time and a size. For a harder game, set the cube moving."),
        ("Click", "Each cube that you click scores 1, and the next appears at once."),
        art::KEYS_STEP,
    ];
    let closing = "Hit as many as you can before 0:00. In Classic a miss costs only accuracy.";
    Lesson::new(&steps, closing, |painter, step, area| match step {
        0 => three_cubes(painter, area),
        1 => clicked_cube(painter, area, "+1"),
        _ => art::lettered(painter, area, Solid::Cube),
    })
}

pub fn arcade_lesson() -> Lesson {
    let steps = [
        ("Hit the cube", "Click it, or type its letter if it has one. Each cube pays 10."),
        ("Do not miss", "Three in a row raise the combo, up to x5. A miss resets it."),
        ("Catch gold", "A glittering cube adds five seconds, but soon turns to stone."),
    ];
    let closing = "You have a minute, and every miss costs a second.\n\
                   After every 15 cubes they get smaller or faster.";
    Lesson::new(&steps, closing, |painter, step, area| match step {
        0 => clicked_cube(painter, area, "+10"),
        1 => art::draw_meter(painter, ui::centered(area, 14, 2), 4),
        _ => {
            let cube = art::centerpiece(Solid::Cube, area, 2);
            cube.draw(painter, painter.theme.yellow, 0);
            art::glitter(painter, cube, 0);
        }
    })
}

fn clicked_cube(painter: &mut Painter, area: Rect, points: &str) {
    let cube = art::centerpiece(Solid::Cube, ui::inset(area, 3, 0), 2);
    let (x, y) = cube.center();
    cube.draw(painter, painter.theme.orange, 0);
    art::pointer(painter, (x + 2, y + 1));
    painter.text(cube.x + cube.size + 1, cube.y / 2, points, painter.theme.accent.bold());
}

/// Three cubes in a row, whose sizes are in ninths of the width.
fn three_cubes(painter: &mut Painter, area: Rect) {
    let theme = painter.theme;
    let (x, y) = art::centerpiece(Solid::Cube, area, 2).center();
    let unit = (i32::from(area.width) - 2) / 9;
    let mut left = x - unit * 9 / 2 - 1;
    for (units, color) in [(2, theme.yellow), (3, theme.red), (4, theme.blue)] {
        let size = units * unit;
        Solid::Cube.draw(painter, (left, y + unit * 2 - size), size, color);
        left += size + 1;
    }
}
