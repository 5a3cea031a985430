//! Digits in pixels for a face of any size, so that a digit is as bold as what it stands on.

use crate::ui::{BlockSize, font};

/// The rows of the two small fonts. A face needs a pixel more above and below them.
pub const SMALL_FONT_HEIGHT: i32 = 5;

/// As wide as the block font. Curves blur at this height, so these digits have few.
fn short_glyph(letter: char) -> &'static [u8] {
    match letter {
        '0' => b".###. #...# #...# #...# .###.",
        '1' => b".##.. ..#.. ..#.. ..#.. .###.",
        '2' => b"##### ....# ##### #.... #####",
        '3' => b"##### ....# .#### ....# #####",
        '4' => b"#...# #...# ##### ....# ....#",
        '5' => b"##### #.... ##### ....# ####.",
        '6' => b"####. #.... ##### #...# #####",
        '7' => b"##### ....# ...#. ..#.. ..#..",
        '8' => b"##### #...# ##### #...# #####",
        '9' => b"##### #...# ##### ....# .####",
        '?' => b"####. ...#. .###. ..... .#...",
        _ => b"",
    }
}

fn narrow_glyph(letter: char) -> &'static [u8] {
    match letter {
        '0' => b"### #.# #.# #.# ###",
        '1' => b"##. .#. .#. .#. ###",
        '2' => b"### ..# ### #.. ###",
        '3' => b"### ..# .## ..# ###",
        '4' => b"#.# #.# ### ..# ..#",
        '5' => b"### #.. ### ..# ###",
        '6' => b"### #.. ### #.# ###",
        '7' => b"### ..# ..# ..# ..#",
        '8' => b"### #.# ### #.# ###",
        '9' => b"### #.# ### ..# ###",
        '?' => b"### ..# .## ... .#.",
        _ => b"",
    }
}

/// Whether `letter` covers the pixel `(x, y)` of a face of this size, whose scale is 1 or more.
pub fn is_inked(letter: char, face: BlockSize, (x, y): (i32, i32)) -> bool {
    let BlockSize { width, height, scale, .. } = face;
    let is_narrow = width < font::WIDTH + 2;
    let dots = if is_narrow { 3 } else { font::WIDTH };
    let row = y / scale - 1;
    let has_dot = |x: i32| {
        let column = x.div_euclid(scale);
        if height >= (font::HEIGHT + 2) * scale {
            return font::is_inked(letter, column, row);
        }
        let glyph = if is_narrow { narrow_glyph(letter) } else { short_glyph(letter) };
        let is_inside = (0..dots).contains(&column) && row >= 0;
        is_inside && glyph.get((row * (dots + 1) + column) as usize) == Some(&b'#')
    };
    // A face that is wider than it is tall has room for upright strokes twice as thick.
    let weight = if width > height { scale } else { 0 };
    let x = x - (width - dots * scale - weight) / 2;
    has_dot(x) || has_dot(x - weight)
}
