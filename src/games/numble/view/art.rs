//! The menu's picture and the instructions.

use super::{
    keypad,
    tiles::{self, Turn},
};
use crate::{
    engine::Millis,
    games::{
        kit::lesson,
        numble::{action::Mark, code::Try},
    },
    ui::{self, Block, BlockSize, Frame, Rect, ease},
};

/// A secret block beside the three tiles, which flip when it is selected.
pub fn icon(frame: &mut Frame, area: Rect, selected_at: Option<Millis>) {
    let theme = frame.theme;
    let is_large = area.width >= 24 && area.height >= 11;
    let (size, side) = if is_large { (BlockSize::HUGE, 6) } else { (BlockSize::LARGE, 3) };
    let x = i32::from(area.x) + (i32::from(area.width) - size.columns() - side - 1) / 2;
    let y = (i32::from(area.y * 2 + area.height) - (size.height - size.depth) / 2) & !1;
    let hop = selected_at.map_or(0, |at| ease::between(0, 2, ease::arc(frame.progress(at, 320))));
    Block { letter: '?', color: theme.blue, size }.draw(frame, (x, y - hop));
    for (tile, color) in tiles::colors(theme).into_iter().enumerate() {
        let turn = selected_at.map_or(Turn::DONE, |at| Turn::of(frame, tile, at));
        let width = (side as f32 * turn.extent).round().max(1.0) as i32;
        let paint = if turn.face_up { color.solid() } else { theme.faint.tone(1) };
        let top = y + size.height - side - (2 - tile as i32) * (side + 1);
        frame.rect(x + size.columns() + 1 + (side - width) / 2, top, width, side, paint);
    }
}

pub fn how_to_play(frame: &mut Frame, area: Rect) {
    let steps = [
        (
            "Guess",
            "The secret's digits all differ, and it may start with 0. Type any digits, then Enter.",
        ),
        (
            "Read the tiles",
            "They count digits in the right place, in the wrong place, and not there at all.",
        ),
        (
            "Work it out",
            "Tiles never say which digit. Keep notes: x rules one out, c marks it certain.",
        ),
    ];
    let closing = "You have 10 tries, or 12 for five digits. Fewer tries and less time score more. \
                   In a duel, one player types on QWE, ASD, ZXC and Space.";
    lesson(frame, area, &steps, closing, |frame, step, area| match step {
        0 => draw_example(frame, ui::centered(area, 20, 7)),
        1 => draw_answer(frame, ui::centered(area, 16, 7)),
        _ => {
            let marks = [(1, Mark::Certain), (2, Mark::Open), (7, Mark::RuledOut), (9, Mark::Open)];
            let keys = ui::centered(area, 20, 4);
            for (index, (digit, mark)) in marks.into_iter().enumerate() {
                keypad::draw_key(frame, ui::column(keys, index, marks.len()), digit, mark);
            }
        }
    });
}

fn draw_example(frame: &mut Frame, area: Rect) {
    let theme = frame.theme;
    let rows = [("Secret", "1234", theme.purple), ("Guess", "1122", theme.blue)];
    for (row, (label, digits, color)) in (0..).zip(rows) {
        let line = ui::row(area, 1 + row * 4);
        frame.center(ui::row(area, 2 + row * 4), label, theme.muted);
        for (place, letter) in (0..).zip(digits.chars()) {
            let face = (i32::from(line.x) + 1 + place * 5, i32::from(line.y) * 2);
            Block { letter, color, size: BlockSize::TINY }.draw(frame, face);
        }
    }
}

/// What the example's guess gets.
fn draw_answer(frame: &mut Frame, area: Rect) {
    let theme = frame.theme;
    for (tile, letter) in "112".chars().enumerate() {
        let line = ui::row(area, 1 + tile as u16 * 2);
        Block { letter, color: tiles::colors(theme)[tile], size: BlockSize::TINY }
            .draw(frame, (i32::from(line.x) + 1, i32::from(line.y) * 2));
        frame.spans(line, 6, &[(Try::TILES[tile], tiles::pens(theme)[tile].bold())]);
    }
}
