//! Pictures made of blocks: words that drop in, and the menu's icon.

use super::{
    language::{Alphabet, english},
    tile::{self, Face, Spot, full_height},
};
use crate::{
    engine::Millis,
    ui::{self, Painter, Rect, ease},
};

/// The blocks of `word` fall into their places one after another, from `start`.
pub fn drop_in(
    painter: &mut Painter,
    word: &str,
    alphabet: &Alphabet,
    place: impl Fn(usize) -> Spot,
    shadow: f32,
    start: Millis,
) {
    for (index, letter) in word.chars().enumerate() {
        let spot = place(index);
        let face = Face::of(letter, alphabet, painter);
        let t = painter.progress(start + index as Millis * 50, 300);
        match ease::between(-full_height(spot.size), 0, ease::back(t)) {
            0 => spot.draw_on(painter, face, shadow),
            down if t > 0.0 => spot.moved(0, down).draw_flying(painter, face),
            _ => {}
        }
    }
}

/// The blocks of an English `word`. A space is a gap, and a capital is gold.
pub fn row(painter: &mut Painter, word: &str, place: impl Fn(usize) -> Spot) {
    let alphabet = english::alphabet();
    for (index, letter) in word.char_indices().filter(|(_, letter)| *letter != ' ') {
        let face = Face::of(letter.to_ascii_lowercase(), &alphabet, painter);
        let face = if letter.is_ascii_uppercase() { face.gilded(painter) } else { face };
        place(index).draw(painter, face);
    }
}

/// A stack of three blocks. The top one hops when the game is selected.
pub fn icon(painter: &mut Painter, area: Rect, selected: Option<Millis>) {
    let [left, top, width, height] = ui::pixels(area);
    let size = tile::largest(|size| {
        2 * size.columns() < width && size.height + full_height(size) <= height
    });
    let middle = left + width / 2;
    let floor = (top + (height + size.height + full_height(size)) / 2 + 1) & !1;
    let t = selected.map_or(1.0, |since| painter.progress(since, 420));
    let hop = ease::between(0, 1, ease::arc(t)) * 2;
    row(painter, "bc", |index| Spot::in_row((middle, floor), width, size, index, 2));
    row(painter, "a", |_| Spot { foot: (middle, floor - size.height - hop), size });
}
