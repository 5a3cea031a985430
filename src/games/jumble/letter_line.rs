//! The line of text under a heap or a hand that lists its letters.

use super::{
    editor::Item,
    language::{alphabetical, capital},
    scenery,
    tile::Face,
};
use crate::ui::{self, Painter, Rect, Target};

const LABEL: &str = "Letters";

/// The rows that [`draw`] needs for `count` of them.
pub fn rows(count: usize, width: u16) -> u16 {
    (LABEL.len() as u16 + 1 + 2 * count as u16).div_ceil(width.max(2) & !1)
}

/// `Letters A B B ...`, for blocks and their faces. A click on a letter takes its block. The line
/// is placed for `most` letters, so that it stays put as it shortens.
pub fn draw(painter: &mut Painter, area: Rect, mut listed: Vec<(usize, Face)>, most: usize) {
    let theme = painter.theme;
    listed.sort_by_key(|(_, face)| alphabetical(face.letter));
    let first = LABEL.len() as u16 + 1;
    let line = ui::centered(area, first + 2 * most as u16 - 1, area.height);
    let wrap = area.width.max(2) & !1;
    scenery::ledge(painter, area);
    painter.left(line, LABEL, theme.ink.mix(theme.paper, 0.25));
    for (offset, (block, face)) in (first..).step_by(2).zip(listed) {
        let place = Rect::new(line.x + offset % wrap, line.y + offset / wrap, 1, 1);
        if face.gold {
            painter.fill(place, theme.yellow.solid());
        }
        painter.left(place, &capital(face.letter).to_string(), theme.ink.bold());
        painter.clickable(Rect { width: 2, ..place }, Target::new(Item::Block(block)));
    }
}
