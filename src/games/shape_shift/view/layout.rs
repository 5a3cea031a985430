//! Where everything stands, at any size of window.

use crate::ui::{Constraint::Length, Flex, Layout};

use crate::ui::{self, Rect};

pub struct Areas {
    /// The width of a shape, in pixels.
    pub size: i32,
    /// All that is free above the shapes while they rest.
    pub sky: Rect,
    pub caption: Rect,
    pub fuse: Rect,
    /// The shapes, with room to lift above them and their stands below.
    pub buttons: Rect,
    pub keys: Rect,
    pub reminder: Rect,
    pub lives: Rect,
    pub pips: Rect,
    pub ghost: Rect,
    pub combo: Rect,
    pub wall: Rect,
    pub floor: Rect,
}

impl Areas {
    pub fn new(area: Rect) -> Self {
        let size = (area.width * 3 / 16 + 2).min((area.height - 10) * 3 / 2).min(64);
        let tall = size * 3 / 5 + 3;
        let scale = if size >= 26 && area.height >= tall + 11 { 2 } else { 1 };
        let stage = ui::centered(area, (size * 5 / 4 + 2) * 4, area.height);
        let [_, caption, fuse, buttons, keys, _, reminder, _, below] =
            Layout::vertical([1, 1, 1, tall, 1, 1, 1, 1, 2 * scale].map(Length))
                .flex(Flex::Center)
                .areas(stage);
        let (below, side) = (ui::inset(below, 2, 0), 17 * scale);
        let [lives, between, combo] =
            Layout::horizontal([side, below.width - 2 * side, side].map(Length)).areas(below);
        let between = ui::centered(between, between.width - 4, 2);
        let above_floor = buttons.bottom() - 1 - area.y;
        let above_shapes = above_floor - 1 - size / 2;
        Self {
            size: size.into(),
            sky: ui::rows(area, above_shapes.saturating_sub(13), above_shapes.min(13)),
            caption,
            fuse,
            buttons,
            keys,
            reminder,
            lives,
            pips: ui::row(between, 0),
            ghost: ui::row(between, 1),
            combo,
            wall: ui::rows(area, 0, above_floor),
            floor: ui::rows(area, above_floor, area.height),
        }
    }

    /// The column of the shape that is `place` from the left.
    pub fn button(&self, place: usize) -> Rect {
        ui::column(self.buttons, place, 4)
    }

    pub fn stand(&self, place: usize) -> Rect {
        let button = self.button(place);
        ui::centered(ui::rows(button, button.height - 2, 2), self.size as u16 + 1, 2)
    }

    /// The pixel at the middle of a shape that rests there.
    pub fn rest(&self, place: usize) -> (i32, i32) {
        let button = self.button(place);
        (i32::from(button.x + button.width / 2), i32::from(self.stand(place).y) * 2 - self.size / 2)
    }
}
