//! The ten keys with their marks, and the buttons under them.

use super::{
    bindings::{CERTAIN, MarkAt, RULE_OUT},
    pieces::{self, SHORT},
    tiles,
};
use crate::{
    games::numble::{action::DigitMark, code::numeral, rules::Seat},
    ui::{self, BlockSize, Constraint, Key, Layout, Painter, Rect, Target, text, widgets::button},
};

/// The keys and the buttons spread no wider than this.
const WIDEST: u16 = 90;

/// Draws one key with its mark below it, in three to five rows.
pub fn draw_key(painter: &mut Painter, area: Rect, digit: u8, mark: DigitMark) {
    let theme = painter.theme;
    // The face starts this many pixels down, so that a digit of the terminal's lies wholly on it.
    let (size, top) = match (area.height, painter.has_half_blocks()) {
        (5.., true) => (SHORT, 1),
        (5.., false) => (BlockSize { width: 5, height: 6, depth: 1, scale: 0 }, 2),
        (4, true) => (BlockSize { width: 3, height: 4, depth: 1, scale: 0 }, 1),
        _ => (BlockSize::TINY, 2),
    };
    let x = i32::from(area.x) + (i32::from(area.width) - size.columns()) / 2;
    pieces::draw_marked(painter, (x, i32::from(area.y) * 2 + top), digit, mark, size);
    let (note, style) = match mark {
        DigitMark::Open => ("·", theme.muted.into()),
        DigitMark::RuledOut => ("out", theme.bad.into()),
        DigitMark::Certain => ("yes", tiles::certain(theme).bold()),
    };
    let face = Rect { x: x as u16, width: size.width as u16, ..area };
    painter.center(ui::row(face, area.height - 1), note, style);
}

pub fn draw(painter: &mut Painter, area: Rect, seat: &Seat) {
    let strip = ui::centered(area, WIDEST, area.height);
    for column in 0..10 {
        // As on the keyboard, 0 comes last.
        let digit = (column + 1) % 10;
        let place = ui::column(strip, column, 10);
        draw_key(painter, place, digit as u8, seat.marks[digit]);
        painter.clickable(place, Key::Char(numeral(digit as u8)));
        painter.clickable(ui::row(place, place.height - 1), Target::new(MarkAt(digit)));
    }
}

pub fn draw_buttons(painter: &mut Painter, area: Rect, seat: &Seat, marking: Option<DigitMark>) {
    let theme = painter.theme;
    let is_full = seat.entry.length() == seat.secret.length();
    let buttons = [
        ("x Rule out", RULE_OUT, (marking == Some(DigitMark::RuledOut)).then_some(theme.red)),
        ("c Certain", CERTAIN, (marking == Some(DigitMark::Certain)).then_some(theme.purple)),
        ("Erase", Key::Backspace, None),
        ("Enter", Key::Enter, is_full.then_some(theme.yellow)),
    ];
    let widths = buttons.map(|(label, ..)| Constraint::Min(text::width(label) + 2));
    let places: [Rect; 4] =
        Layout::horizontal(widths).spacing(1).areas(ui::centered(area, WIDEST, area.height));
    for (place, (label, key, lit)) in places.into_iter().zip(buttons) {
        button(painter, place, label, lit, key);
    }
}
