//! The pictures for the menu and the instructions.

use crate::{
    engine::Millis,
    games::{
        field::{Sprite, pictures},
        kit::lesson,
    },
    ui::{Frame, Rect, Solid, ease},
};

pub fn icon(frame: &mut Frame, area: Rect, selected: Option<Millis>) {
    let t = selected.map_or(1.0, |since| frame.progress(since, 600));
    let mut cube = pictures::centerpiece(Solid::Cube, area, 0);
    let (x, y) = cube.center();
    cube.x += (ease::shake(t) * 1.5) as i32;
    pictures::draw(frame, cube, frame.theme.orange, 0);
    let approach = ease::between(0, 2, ease::arc(t));
    pictures::pointer(frame, (x + cube.size / 4 - approach, y + cube.size / 8 - approach));
}

pub fn how_to_play(frame: &mut Frame, area: Rect) {
    let steps = [
        ("Choose", "Pick a time and a size. For a harder game, set the cube moving."),
        ("Click", "Each cube that you click scores 1, and the next appears at once."),
        pictures::KEYS_STEP,
    ];
    let closing = "Hit as many as you can before 0:00. A miss costs only accuracy.";
    lesson(frame, area, &steps, closing, |frame, step, area| {
        let theme = frame.theme;
        let cube = pictures::centerpiece(Solid::Cube, area, 2);
        let (x, y) = cube.center();
        match step {
            0 => {
                let unit = (i32::from(area.width) - 2) / 9;
                let mut left = x - unit * 9 / 2 - 1;
                for (units, color) in [(2, theme.yellow), (3, theme.red), (4, theme.blue)] {
                    let size = units * unit;
                    let sprite = Sprite::still(Solid::Cube, (left, y + unit * 2 - size), size);
                    pictures::draw(frame, sprite, color, 0);
                    left += size + 1;
                }
            }
            1 => {
                pictures::draw(frame, cube, theme.orange, 0);
                pictures::pointer(frame, (x + 2, y + 1));
                frame.text(cube.x + cube.size + 1, cube.y / 2, "+1", theme.accent.bold());
            }
            _ => pictures::lettered(frame, area, Solid::Cube),
        }
    });
}
