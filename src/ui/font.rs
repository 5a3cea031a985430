//! Our block font: five pixels by seven, flat on a face or extruded as a title.

use super::{
    BlockSize, Depth, Look, Material, Model, Paint, Painter, Piece, Rect, Rgb, ToyBlock, ease,
    extrude,
};
use crate::engine::Millis;

pub const WIDTH: i32 = 5;
pub const HEIGHT: i32 = 7;

/// Cyrillic and Greek capitals, and under each the character that has the same shape.
const LOOKALIKES: [&str; 2] =
    ["АВЕЗІЈКМНОРСТХΑΒΓΕΖΗΙΚΜΝΟΠΡΤΥΦΧ", "ABE3IJKMHOPCTXABГEZHIKMNOПPTYФX"];

/// The character under which this font and the models' lettering keep the capital of `letter`.
pub fn shape_of(letter: char) -> char {
    let capital = letter.to_uppercase().next().unwrap_or(letter);
    let mut pairs = LOOKALIKES[0].chars().zip(LOOKALIKES[1].chars());
    if capital.is_ascii() {
        return capital;
    }
    pairs.find(|&(own, _)| own == capital).map_or(capital, |(_, shape)| shape)
}

/// Whether our fonts can draw it. Other letters must be the terminal's own.
pub fn has_glyph(letter: char) -> bool {
    letter.is_ascii() || !glyph(letter).is_empty()
}

/// Rows from the top, parted by spaces.
fn glyph(letter: char) -> &'static [u8] {
    match shape_of(letter) {
        'A' => b".###. #...# #...# ##### #...# #...# #...#",
        'B' => b"####. #...# #...# ####. #...# #...# ####.",
        'C' => b".#### #.... #.... #.... #.... #.... .####",
        'D' => b"####. #...# #...# #...# #...# #...# ####.",
        'E' => b"##### #.... #.... ####. #.... #.... #####",
        'F' => b"##### #.... #.... ####. #.... #.... #....",
        'G' => b".#### #.... #.... #..## #...# #...# .####",
        'H' => b"#...# #...# #...# ##### #...# #...# #...#",
        'I' => b"##### ..#.. ..#.. ..#.. ..#.. ..#.. #####",
        'J' => b"..### ....# ....# ....# #...# #...# .###.",
        'K' => b"#...# #...# #..#. ###.. #..#. #...# #...#",
        'L' => b"#.... #.... #.... #.... #.... #.... #####",
        'M' => b"#...# ##.## #.#.# #.#.# #...# #...# #...#",
        'N' => b"#...# ##..# ###.# #.### #..## #...# #...#",
        // No word mixes letters with digits, and a mark in the zero makes it an 8.
        'O' | '0' => b".###. #...# #...# #...# #...# #...# .###.",
        'P' => b"####. #...# #...# ####. #.... #.... #....",
        'Q' => b".###. #...# #...# #...# #.#.# #..#. .##.#",
        'R' => b"####. #...# #...# ####. #..#. #...# #...#",
        'S' => b".#### #.... #.... .###. ....# ....# ####.",
        'T' => b"##### ..#.. ..#.. ..#.. ..#.. ..#.. ..#..",
        'U' => b"#...# #...# #...# #...# #...# #...# .###.",
        'V' => b"#...# #...# #...# #...# ##.## .###. ..#..",
        'W' => b"#...# #...# #.#.# #.#.# #.#.# #.#.# .#.#.",
        'X' => b"#...# #...# .#.#. ..#.. .#.#. #...# #...#",
        'Y' => b"#...# #...# #...# .###. ..#.. ..#.. ..#..",
        'Z' => b"##### ....# ...#. ..#.. .#... #.... #####",
        'Ä' => b".#.#. ..... .###. #...# ##### #...# #...#",
        'Å' => b"..#.. ..... .###. #...# ##### #...# #...#",
        'Ö' => b".#.#. ..... .###. #...# #...# #...# .###.",
        'Ü' => b".#.#. ..... #...# #...# #...# #...# .###.",
        'Ñ' => b".###. ..... #...# ##..# #.#.# #..## #...#",
        'Æ' => b".#### #.#.. #.#.. ##### #.#.. #.#.. #.###",
        'Ø' => b".###. #..## #..## #.#.# ##..# ##..# .###.",
        'Б' => b"##### #.... #.... ####. #...# #...# ####.",
        'Г' => b"##### #.... #.... #.... #.... #.... #....",
        'Ґ' => b"....# ##### #.... #.... #.... #.... #....",
        'Д' => b"..##. .#.#. .#.#. .#.#. .#.#. ##### #...#",
        'Ё' => b".#.#. ..... ##### #.... ####. #.... #####",
        'Є' => b".#### #.... #.... ####. #.... #.... .####",
        'Ж' => b"#.#.# #.#.# #.#.# .###. #.#.# #.#.# #.#.#",
        'И' => b"#...# #...# #..## #.#.# ##..# #...# #...#",
        'Ї' => b".#.#. ..... .###. ..#.. ..#.. ..#.. .###.",
        'Й' => b".###. ..... #...# #..## #.#.# ##..# #...#",
        'Л' => b"..### .#..# .#..# .#..# .#..# .#..# #...#",
        'П' => b"##### #...# #...# #...# #...# #...# #...#",
        'У' => b"#...# #...# #...# .#### ....# ....# ####.",
        'Ф' => b"..#.. .###. #.#.# #.#.# #.#.# .###. ..#..",
        'Ц' => b"#..#. #..#. #..#. #..#. #..#. ##### ....#",
        'Ч' => b"#...# #...# #...# .#### ....# ....# ....#",
        'Ш' => b"#.#.# #.#.# #.#.# #.#.# #.#.# #.#.# #####",
        'Щ' => b"#.#.# #.#.# #.#.# #.#.# #.#.# ##### ....#",
        'Ъ' => b"##... .#... .#... .###. .#..# .#..# .###.",
        'Ы' => b"#...# #...# #...# ###.# #.#.# #.#.# ###.#",
        'Ь' => b"#.... #.... #.... ####. #...# #...# ####.",
        'Э' => b"####. ....# ....# .#### ....# ....# ####.",
        'Ю' => b"#.### #.#.# #.#.# ###.# #.#.# #.#.# #.###",
        'Я' => b".#### #...# #...# .#### .#..# #...# #...#",
        'Δ' => b"..#.. ..#.. .#.#. .#.#. #...# #...# #####",
        'Θ' => b".###. #...# #...# ##### #...# #...# .###.",
        'Λ' => b"..#.. ..#.. .#.#. .#.#. #...# #...# #...#",
        'Ξ' => b"##### ..... ..... .###. ..... ..... #####",
        'Σ' => b"##### #.... .#... ..#.. .#... #.... #####",
        'Ψ' => b"#.#.# #.#.# #.#.# .###. ..#.. ..#.. ..#..",
        'Ω' => b".###. #...# #...# #...# .#.#. .#.#. ##.##",
        '1' => b"..#.. ###.. ..#.. ..#.. ..#.. ..#.. #####",
        '2' => b"####. ....# ....# .###. #.... #.... #####",
        '3' => b"####. ....# ....# .###. ....# ....# ####.",
        '4' => b"#..#. #..#. #..#. ##### ...#. ...#. ...#.",
        '5' => b"##### #.... #.... ####. ....# ....# ####.",
        '6' => b".###. #.... #.... ####. #...# #...# .###.",
        '7' => b"##### ....# ....# ...#. ..#.. ..#.. ..#..",
        '8' => b".###. #...# #...# .###. #...# #...# .###.",
        '9' => b".###. #...# #...# .#### ....# ....# .###.",
        '!' => b"..#.. ..#.. ..#.. ..#.. ..#.. ..... ..#..",
        '?' => b"####. ....# ....# ..##. ..#.. ..... ..#..",
        _ => b"",
    }
}

/// The glyphs that thickening by a whole dot would close up, in a bold of their own.
fn bold_glyph(letter: char) -> Option<&'static str> {
    Some(match letter.to_ascii_uppercase() {
        'G' => ".####. ##.... ##.... ##.### ##..## ##..## .####.",
        'M' => "##...## ###.### ####### ##.#.## ##.#.## ##...## ##...##",
        'N' => "##...## ###..## ####.## ##.#### ##..### ##...## ##...##",
        'O' => ".#####. ##...## ##...## ##...## ##...## ##...## .#####.",
        'Q' => ".#####. ##...## ##...## ##...## ##.#.## ##..##. .###.##",
        'V' => "##...## ##...## ##...## .##.##. .##.##. ..###.. ...#...",
        'W' => "##....## ##....## ##.##.## ##.##.## ##.##.## ######## .##..##.",
        '0' => ".####. ##..## ##..## ##..## ##..## ##..## .####.",
        _ => return None,
    })
}

/// Whether `letter` has ink at column `x` and row `y` of its grid.
pub fn is_inked(letter: char, x: i32, y: i32) -> bool {
    (0..WIDTH).contains(&x)
        && y >= 0
        && glyph(letter).get((y * (WIDTH + 1) + x) as usize) == Some(&b'#')
}

/// Draws `letter` flat, `scale` pixels to a dot, with its top left at the pixel `(x, y)`.
pub fn draw(
    painter: &mut Painter,
    (x, y): (i32, i32),
    letter: char,
    scale: i32,
    paint: impl Into<Paint>,
) {
    let paint = paint.into();
    for dot in (0..WIDTH * HEIGHT).filter(|dot| is_inked(letter, dot % WIDTH, dot / WIDTH)) {
        painter.rect(x + dot % WIDTH * scale, y + dot / WIDTH * scale, scale, scale, paint);
    }
}

/// Draws words in extruded letters, as large as `area` allows. The font needs five rows, and seven
/// columns a letter. `_` holds a letter's place. The letters take `colors` in turn, and from
/// `entrance` they drop in one after another.
pub fn title(
    painter: &mut Painter,
    area: Rect,
    words: &str,
    colors: &[Rgb],
    entrance: Option<Millis>,
) {
    let Some(style) = lettering(painter, area, words) else {
        return small_title(painter, area, words, colors);
    };
    let mut x = i32::from(area.x) + (i32::from(area.width) - style.width(words)) / 2;
    let top = i32::from(area.y) * 2 + (i32::from(area.height) * 2 - style.height()) / 2;
    let y = (top + style.depth + 1) & !1;
    for (index, letter) in words.chars().enumerate() {
        let landed =
            entrance.map_or(1.0, |start| painter.progress(start + index as Millis * 35, 320));
        let rise = ease::between(3 * style.scale.1, 0, ease::back(landed));
        let material = material(colors[index % colors.len()], painter.look);
        let face = style.face(letter);
        let depth = style.depth;
        let size = (face.0 + depth, face.1 + depth);
        let model = Model::Letter(letter.to_ascii_uppercase());
        if !glyph(letter).is_empty() {
            let piece = Piece::new(model, material.front.color, (x, y - rise - depth), size);
            painter.place(piece, |painter| {
                let covers = |x, y| style.covers(letter, x, y);
                extrude(painter, (x, y - rise), face, style.body(painter.look), material, covers);
            });
        }
        x += style.advance(letter);
    }
}

/// The columns that a [`title`] would take in `area`.
pub fn title_width(painter: &Painter, area: Rect, words: &str) -> u16 {
    let style = lettering(painter, area, words);
    style.map_or(4 * words.chars().count() as i32, |style| style.width(words)) as u16
}

fn lettering(painter: &Painter, area: Rect, words: &str) -> Option<&'static Lettering> {
    let fits = |style: &Lettering| {
        style.width(words) <= area.width.into()
            && style.height() <= i32::from(area.height) * 2
            && (painter.has_half_blocks() || style.scale.1 % 2 == 0)
    };
    LETTERINGS.iter().find(|style| fits(style))
}

/// Without room for the font, a title is a row of the smallest blocks, or else spaced text.
fn small_title(painter: &mut Painter, area: Rect, words: &str, colors: &[Rgb]) {
    let size = BlockSize::TINY;
    let width = words.chars().count() as i32 * size.columns();
    if width > area.width.into() || area.height < 2 {
        let letters = words.to_uppercase().replace('_', " ");
        let spaced: String = letters.chars().flat_map(|letter| [letter, ' ']).collect();
        return painter.center(
            super::row(area, area.height / 2),
            spaced.trim_end(),
            painter.theme.accent.bold(),
        );
    }
    let left = i32::from(area.x) + (i32::from(area.width) - width) / 2;
    let y = 2 * i32::from(area.y + area.height / 2);
    for (index, letter) in words.chars().enumerate().filter(|(_, letter)| !" _".contains(*letter)) {
        let color = colors[index % colors.len()];
        ToyBlock { letter, color, size }.draw(painter, (left + index as i32 * size.columns(), y));
    }
}

/// Thin strokes read best with one body that fades into the backdrop; a lit top would blur them.
fn material(hue: Rgb, Look { theme, .. }: Look) -> Material {
    let (face, body) = if theme.is_light() {
        (hue.mix(Rgb::BLACK, 0.23), hue.mix(theme.backdrop, 0.55))
    } else {
        (hue, hue.mix(theme.backdrop, 0.3).lit(-0.5))
    };
    Material { front: face.solid(), top: body.tone(1), side: body.tone(1) }
}

/// A size of title lettering.
struct Lettering {
    /// Pixels to a dot, across and down.
    scale: (i32, i32),
    /// Pixels by which upright strokes are thickened.
    weight: i32,
    depth: i32,
}

const LETTERINGS: [Lettering; 5] = [
    Lettering { scale: (3, 3), weight: 1, depth: 3 },
    Lettering { scale: (2, 2), weight: 1, depth: 2 },
    Lettering { scale: (1, 1), weight: 1, depth: 1 },
    Lettering { scale: (1, 1), weight: 0, depth: 1 },
    Lettering { scale: (1, 2), weight: 1, depth: 1 },
];

impl Lettering {
    fn bold_glyph(&self, letter: char) -> Option<&'static [u8]> {
        bold_glyph(letter).filter(|_| self.weight == self.scale.0).map(str::as_bytes)
    }

    fn face(&self, letter: char) -> (i32, i32) {
        let bold = self.bold_glyph(letter).map(|rows| rows.len() as i32 / HEIGHT);
        (bold.unwrap_or(WIDTH * self.scale.0 + self.weight), HEIGHT * self.scale.1)
    }

    fn covers(&self, letter: char, x: i32, y: i32) -> bool {
        if let Some(rows) = self.bold_glyph(letter) {
            return rows[(y / self.scale.1 * (self.face(letter).0 + 1) + x) as usize] == b'#';
        }
        let inked = |x: i32| x >= 0 && is_inked(letter, x / self.scale.0, y / self.scale.1);
        inked(x) || inked(x - self.weight)
    }

    /// How deep its body is drawn in cells. Sixteen colours have no shade to stand behind a face,
    /// and a pale body as thick as the strokes would fill a small letter's holes.
    fn body(&self, look: Look) -> i32 {
        match look.depth {
            Depth::Basic => 0,
            Depth::True | Depth::Indexed if look.theme.is_light() && self.scale.0 == 1 => 0,
            _ => self.depth,
        }
    }

    fn advance(&self, letter: char) -> i32 {
        if letter == ' ' { 3 * self.scale.0 } else { self.face(letter).0 + self.depth + 1 }
    }

    fn width(&self, words: &str) -> i32 {
        words.chars().map(|letter| self.advance(letter)).sum::<i32>() - 1
    }

    fn height(&self) -> i32 {
        HEIGHT * self.scale.1 + self.depth + 1
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::ui::Theme;

    #[test]
    fn a_face_stands_further_from_the_backdrop_than_its_body_in_every_theme() {
        for theme in Theme::ALL {
            for Material { front, side, .. } in
                theme.hues().map(|hue| material(hue, Look { theme, ..Look::default() }))
            {
                let [face, body] =
                    [front, side].map(|paint| paint.color.luma().abs_diff(theme.backdrop.luma()));
                assert!(face >= 100 && face / 2 >= body, "{}: {face} and {body}", theme.name);
            }
        }
    }

    #[test]
    fn glyphs_that_look_alike_differ_in_a_good_part_of_their_ink_at_every_size() {
        for (style, [a, b]) in LETTERINGS.iter().flat_map(|style| {
            [['W', 'H'], ['M', 'H'], ['N', 'H'], ['0', '8']].map(|pair| (style, pair))
        }) {
            let ink = |letter| -> HashSet<_> {
                let (width, height) = style.face(letter);
                let pixels = (0..width * height).map(|at| (at % width, at / width));
                pixels.filter(|&(x, y)| style.covers(letter, x, y)).collect()
            };
            let differing = ink(a).symmetric_difference(&ink(b)).count();
            assert!(differing * 8 >= ink(b).len(), "{a} and {b} at {:?}", style.scale);
        }
    }

    #[test]
    fn every_letter_and_digit_has_a_whole_glyph_of_its_own() {
        for (kind, count) in [('A'..='Z', 26), ('0'..='9', 10)] {
            let glyphs: HashSet<_> = kind.map(glyph).collect();
            assert_eq!(glyphs.len(), count);
            assert!(glyphs.iter().all(|glyph| glyph.len() == 41));
        }
    }
}
