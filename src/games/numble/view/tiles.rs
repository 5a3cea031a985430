//! The three score tiles, and the legend under them.

use super::pieces::{SHORT, Side, Tile, Turn};
use crate::{
    games::numble::{
        code::{Try, numeral},
        rules::Seat,
    },
    ui::{self, BlockSize, Depth, Painter, Rect, Rgb, Size, Theme},
};

const MEANINGS: [&str; 3] = ["in its place", "elsewhere", "no match"];

pub const fn colors(theme: &Theme) -> [Rgb; 3] {
    [theme.green, theme.yellow, theme.grey]
}

/// The tiles' colours as they are used for text.
pub fn text_colors(theme: &Theme) -> [Rgb; 3] {
    [as_text(theme.green, theme), theme.warn, theme.muted]
}

/// The colour of a digit marked certain. It is no tile's colour, because a mark is a note and not
/// an answer.
pub fn certain(theme: &Theme) -> Rgb {
    as_text(theme.purple, theme)
}

fn as_text(hue: Rgb, theme: &Theme) -> Rgb {
    if theme.backdrop.luma() > hue.luma() { hue.lit(-0.52) } else { hue.lit(0.1) }
}

/// The largest face that fits a column of this size, with a row to spare for its name if it can.
fn face_size(room: Size) -> BlockSize {
    let (height, scale) = match room.height {
        15.. => (27, 3),
        11.. => (18, 2),
        6.. => (9, 1),
        4.. => (SHORT.height, 1),
        3 => (5, 0),
        _ => (3, 0),
    };
    let width = (12 * scale + 1).max(5).min(i32::from(room.width) - 2);
    BlockSize { width, height, depth: 1, scale }
}

/// Draws the tiles, and in the rows that are left their names and what those mean. While `is_stale`
/// they dim, since under a new guess they would seem to be about its digits.
pub fn draw(painter: &mut Painter, area: Rect, seat: &Seat, is_stale: bool) {
    let theme = painter.theme;
    let size = face_size(ui::column(area, 0, 3).as_size());
    let strip = ui::centered(area, (size.width as u16 + 2) * 3, area.height);
    for (tile, meaning) in MEANINGS.into_iter().enumerate() {
        let place = ui::column(strip, tile, 3);
        let color = text_colors(theme)[tile];
        let count = |tries_ago| {
            seat.tries.iter().rev().nth(tries_ago).map(|tried: &Try| numeral(tried.counts()[tile]))
        };
        let turn = count(0).map_or(Turn::DONE, |_| Turn::of(painter, tile, seat.tried_at));
        // A count must be read while the next guess is typed. Only a question mark may fade.
        let ink = if painter.look.depth == Depth::Basic { theme.text } else { color };
        let has_pixel_digits = painter.has_half_blocks() && size.scale > 0;
        let faded = if has_pixel_digits { color.mix(theme.surface, 0.4) } else { color };
        let dim = |count: Option<char>| {
            Side::dim(painter, count.unwrap_or('?'), if count.is_some() { ink } else { faded })
        };
        let face = match count(0) {
            Some(count) if !is_stale || turn != Turn::DONE => {
                Side::lit(painter, count, colors(theme)[tile])
            }
            last => dim(last),
        };
        let back = dim(count(1));
        Tile { face, back, size, turn }
            .draw(painter, (i32::from(place.x) + 1, i32::from(place.y) * 2));
        let legend = ui::rows(place, size.height as u16 / 2 + 1, 2);
        let lines = [(Try::TILES[tile], color.bold()), (meaning, theme.muted.into())];
        for (line, (words, style)) in legend.rows().zip(lines) {
            painter.center(line, words, style);
        }
    }
}
