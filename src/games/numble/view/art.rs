//! The menu's picture and the instructions.

use super::{
    keypad,
    pieces::{Side, Tile, Turn},
    tiles,
};
use crate::{
    engine::Millis,
    game::Lesson,
    games::numble::{action::DigitMark, code::Try},
    ui::{self, BlockSize, Painter, Rect, ToyBlock, ease},
};

/// Draws a secret block beside the three tiles, which flip when it is selected.
pub fn icon(painter: &mut Painter, area: Rect, selected_at: Option<Millis>) {
    let theme = painter.theme;
    let is_large = area.width >= 24 && area.height >= 11;
    let (size, side) = if is_large { (BlockSize::HUGE, 5) } else { (BlockSize::LARGE, 3) };
    // The tiles hover in front of the block's shaded side.
    let beside = size.columns() - 1;
    let x = i32::from(area.x) + (i32::from(area.width) - beside - side) / 2;
    let y = (i32::from(area.y * 2 + area.height) - (size.height - size.depth) / 2) & !1;
    let hop = selected_at.map_or(0, |at| ease::between(0, 2, ease::arc(painter.progress(at, 320))));
    ToyBlock { letter: '?', color: theme.blue, size }.draw(painter, (x, y - hop));
    for (tile, color) in tiles::colors(theme).into_iter().enumerate() {
        let turn = selected_at.map_or(Turn::DONE, |at| Turn::of(painter, tile, at));
        let top = y + size.height - side - (2 - tile as i32) * (side + 1);
        let face = Side::lit(painter, ' ', color);
        let back = Side::dim(painter, ' ', color);
        let size = BlockSize { width: side, height: side, depth: 0, scale: 1 };
        Tile { face, back, size, turn }.draw(painter, (x + beside, top));
    }
}

pub fn how_to_play() -> Lesson {
    let steps = [
        (
            "Guess",
            "The secret's digits all differ, and it may start with 0. Type any digits, then Enter.",
        ),
        (
            "Read the tiles",
            "They count digits in the right place, in the wrong place, and with no match.",
        ),
        (
            "Work it out",
            "Tiles never say which digit. Keep notes: x rules one out, c marks it certain.",
        ),
    ];
    let closing = "You have 10 tries, or 12 for five digits. Fewer tries and less time score more. \
                   Tab leads to the leaderboard, strict play and the duel.";
    Lesson::new(&steps, closing, |painter, step, area| {
        let is_large = area.width >= 36 && area.height >= 15 && painter.has_half_blocks();
        let size = if is_large { BlockSize::LARGE } else { BlockSize::TINY };
        let notes = ui::centered(area, if is_large { 36 } else { 20 }, 4 + u16::from(is_large));
        match step {
            0 => draw_example(painter, area, size),
            1 => draw_answer(painter, area, size),
            _ => draw_notes(painter, notes),
        }
    })
}

/// Draws a block at the top left of `area`, in [`rows`] of it.
fn place_block(painter: &mut Painter, area: Rect, block: ToyBlock) {
    block.draw(painter, (area.x.into(), i32::from(area.y) * 2 + 2));
}

const fn rows(size: BlockSize) -> u16 {
    (size.height + 3) as u16 / 2
}

fn draw_example(painter: &mut Painter, area: Rect, size: BlockSize) {
    let theme = painter.theme;
    let pitch = (size.columns() as u16).max(5);
    let area = ui::centered(area, 4 * pitch, 2 * rows(size) + 3);
    let lines = [("Secret", "1234", theme.purple), ("Guess", "1122", theme.blue)];
    for (index, (label, digits, color)) in (0..).zip(lines) {
        let line = ui::rows(area, index * (rows(size) + 2), area.height);
        for (place, letter) in digits.chars().enumerate() {
            place_block(painter, ui::column(line, place, 4), ToyBlock { letter, color, size });
        }
        painter.center(ui::row(line, rows(size)), label, theme.muted);
    }
}

/// Draws what the example's guess gets: side by side when large, and otherwise one above another.
fn draw_answer(painter: &mut Painter, area: Rect, size: BlockSize) {
    let theme = painter.theme;
    for (tile, letter) in "112".chars().enumerate() {
        let (place, label) = if size == BlockSize::LARGE {
            let place = ui::centered(ui::column(area, tile, 3), 9, rows(size) + 1);
            (place, ui::row(place, rows(size)))
        } else {
            let place = ui::rows(ui::centered(area, 14, 7), tile as u16 * 2, 2);
            (place, Rect { x: place.x + 5, ..ui::row(place, 1) })
        };
        place_block(painter, place, ToyBlock { letter, color: tiles::colors(theme)[tile], size });
        painter.left(label, Try::TILES[tile], tiles::text_colors(theme)[tile].bold());
    }
}

fn draw_notes(painter: &mut Painter, area: Rect) {
    let marks = [
        (1, DigitMark::Certain),
        (2, DigitMark::Open),
        (7, DigitMark::RuledOut),
        (9, DigitMark::Open),
    ];
    for (index, (digit, mark)) in marks.into_iter().enumerate() {
        keypad::draw_key(painter, ui::column(area, index, marks.len()), digit, mark);
    }
}
