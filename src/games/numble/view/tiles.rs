//! The three score tiles, and the legend under them.

use super::pieces::{Side, Tile, Turn};
use crate::{
    games::numble::{
        code::{Try, numeral},
        rules::Seat,
    },
    ui::{self, BlockSize, Depth, Painter, Rect, Rgb, Theme},
};

const MEANINGS: [&str; 3] = ["in its place", "elsewhere", "no match"];

pub const fn colors(theme: &Theme) -> [Rgb; 3] {
    [theme.green, theme.yellow, theme.grey]
}

/// The same three, for text.
pub fn pens(theme: &Theme) -> [Rgb; 3] {
    [as_text(theme.green, theme), theme.warn, theme.muted]
}

/// For a digit marked certain. It is no tile's colour, because a mark is a note and not an answer.
pub fn certain(theme: &Theme) -> Rgb {
    as_text(theme.purple, theme)
}

fn as_text(hue: Rgb, theme: &Theme) -> Rgb {
    if theme.backdrop.luma() > hue.luma() { hue.lit(-0.52) } else { hue.lit(0.1) }
}

/// The rows that the tiles need, with their names. Given one more, they say what those mean.
pub const fn rows(scale: i32) -> u16 {
    (9 * scale + 2) as u16 / 2 + 1
}

/// While `is_stale` they dim: under a new guess they would seem to be about the digits above them.
pub fn draw(painter: &mut Painter, area: Rect, scale: i32, seat: &Seat, is_stale: bool) {
    let theme = painter.theme;
    let size = BlockSize { width: 12 * scale + 1, height: 9 * scale, depth: 1, scale };
    let strip = ui::centered(area, (size.width as u16 + 2) * 3, area.height);
    for (tile, meaning) in MEANINGS.into_iter().enumerate() {
        let place = ui::inset(ui::column(strip, tile, 3), 1, 0);
        let (hue, pen) = (colors(theme)[tile], pens(theme)[tile]);
        let mut counts = seat.tries.iter().rev().map(|tried| numeral(tried.counts()[tile]));
        let (last, before) = (counts.next(), counts.next());
        let turn = last.map_or(Turn::DONE, |_| Turn::of(painter, tile, seat.tried_at));
        // A count must be read while the next guess is typed. Only a question mark may fade.
        let ink = if painter.look.depth == Depth::Basic { theme.text } else { pen };
        let faded = if painter.has_half_blocks() { pen.mix(theme.surface, 0.4) } else { pen };
        let dim = |count: Option<char>| {
            Side::dim(painter, count.unwrap_or('?'), if count.is_some() { ink } else { faded })
        };
        let face = match last {
            Some(count) if !is_stale || turn != Turn::DONE => Side::lit(painter, count, hue),
            _ => dim(last),
        };
        let back = dim(before);
        Tile { face, back, size, turn }.draw(painter, (place.x.into(), i32::from(place.y) * 2));
        painter.center(ui::row(place, rows(scale) - 1), Try::TILES[tile], pen.bold());
        if area.height > rows(scale) {
            painter.center(ui::row(place, rows(scale)), meaning, theme.muted);
        }
    }
}
