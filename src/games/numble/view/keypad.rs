//! The ten keys with their marks, and the buttons under them.

use super::{
    keys::{CERTAIN, RULE_OUT},
    pieces, tiles,
};
use crate::{
    games::numble::{action::Mark, code::numeral, rules::Seat},
    ui::{self, BlockSize, Key, Painter, Rect, Target, ToyBlock, widgets::button},
};

/// A click on a digit's mark.
#[derive(Clone, Copy)]
pub struct MarkAt(pub usize);

/// The rows that the keys and their marks need.
pub const fn rows(scale: i32) -> u16 {
    if scale > 1 { 5 } else { 4 }
}

/// One key with its mark below it, in [`rows`] of them.
pub fn draw_key(painter: &mut Painter, area: Rect, digit: u8, mark: Mark) {
    let theme = painter.theme;
    let size = match (area.height > 4, painter.has_half_blocks()) {
        (true, _) => BlockSize { width: 5, height: 6, depth: 1, scale: 0 },
        (false, true) => BlockSize { width: 3, height: 4, depth: 1, scale: 0 },
        (false, false) => BlockSize::TINY,
    };
    let x = i32::from(area.x) + (i32::from(area.width) - size.columns()) / 2;
    let y = i32::from(area.y) * 2 + if size.height == 4 { 1 } else { 2 };
    let face = Rect { x: x as u16, width: size.width as u16, ..area };
    let block = |color| ToyBlock { letter: numeral(digit), color, size };
    match mark {
        Mark::Open => block(theme.blue).draw(painter, (x, y)),
        Mark::Certain => block(theme.purple).draw(painter, (x, y)),
        Mark::RuledOut => pieces::draw_ruled_out(painter, (x, y), block(theme.blue)),
    }
    let (note, pen) = match mark {
        Mark::Open => ("·", theme.muted.into()),
        Mark::RuledOut => ("out", theme.bad.into()),
        Mark::Certain => ("yes", tiles::certain(theme).bold()),
    };
    painter.center(ui::row(face, area.height - 1), note, pen);
}

pub fn draw(painter: &mut Painter, area: Rect, seat: &Seat) {
    let strip = ui::centered(area, 80, area.height);
    for column in 0..10 {
        // As on the keyboard, 0 comes last.
        let digit = (column + 1) % 10;
        let place = ui::column(strip, column, 10);
        draw_key(painter, place, digit as u8, seat.marks[digit]);
        painter.clickable(place, Key::Char(numeral(digit as u8)));
        painter.clickable(ui::row(place, place.height - 1), Target::new(MarkAt(digit)));
    }
}

pub fn draw_buttons(painter: &mut Painter, area: Rect, seat: &Seat, marking: Option<Mark>) {
    let theme = painter.theme;
    let is_full = seat.entry.length() == seat.secret.length();
    let buttons = [
        ("x Rule out", RULE_OUT, (marking == Some(Mark::RuledOut)).then_some(theme.red)),
        ("c Certain", CERTAIN, (marking == Some(Mark::Certain)).then_some(theme.purple)),
        ("Erase", Key::Backspace, None),
        ("Enter", Key::Enter, is_full.then_some(theme.yellow)),
    ];
    let strip = ui::centered(area, 80, area.height);
    for (index, (label, key, lit)) in buttons.into_iter().enumerate() {
        let place = ui::column(strip, index, buttons.len());
        button(painter, Rect { width: place.width - 1, ..place }, label, lit, key);
    }
}
