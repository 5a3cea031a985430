//! What has been drawn, before it is reduced to what a terminal can show. It is kept as plain
//! numbers, so that filling a rectangle and finding the rows that changed cost next to nothing.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    ops::Range,
};

use super::{Paint, Position, Rect, Rgb, Size};

/// What is written in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Char(char),
    /// Several characters that show as one, by their hash: see [`Canvas::cluster`].
    Cluster(u32),
    /// The second half of a wide symbol.
    Tail,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letter {
    pub symbol: Symbol,
    pub color: Rgb,
    pub is_bold: bool,
    pub is_wide: bool,
}

/// One cell: two pixels, and perhaps a letter that hides them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    upper: u32,
    lower: u32,
    letter: u64,
}

#[derive(Default)]
pub struct Canvas {
    size: Size,
    /// Line by line, two lines to a row.
    pixels: Vec<u32>,
    /// Row by row.
    letters: Vec<u64>,
    /// The rows in which anything has been written. The others have no letters to rub out.
    lettered: Vec<bool>,
    clusters: Vec<(u32, String)>,
    has_wide_letters: bool,
}

const NO_LETTER: u64 = 0;
/// Neither this nor a cluster's hash is a `char`.
const TAIL: u32 = u32::MAX >> 1;
const CLUSTER: u32 = 1 << 31;

#[inline]
fn pack_paint(Paint { color: Rgb(r, g, b), tone }: Paint) -> u32 {
    u32::from_le_bytes([r, g, b, tone])
}

#[inline]
fn unpack_paint(bits: u32) -> Paint {
    let [r, g, b, tone] = bits.to_le_bytes();
    Rgb(r, g, b).tone(tone)
}

impl Letter {
    #[inline]
    fn pack(self) -> u64 {
        let symbol = match self.symbol {
            Symbol::Char(letter) => letter.into(),
            Symbol::Cluster(hash) => hash,
            Symbol::Tail => TAIL,
        };
        let (Rgb(r, g, b), flags) =
            (self.color, 1 | u8::from(self.is_bold) << 1 | u8::from(self.is_wide) << 2);
        u64::from(symbol) << 32 | u64::from(u32::from_le_bytes([r, g, b, flags]))
    }

    fn unpack(bits: u64) -> Option<Self> {
        let ([r, g, b, flags], symbol) = ((bits as u32).to_le_bytes(), (bits >> 32) as u32);
        let symbol = match char::from_u32(symbol) {
            Some(letter) => Symbol::Char(letter),
            None if symbol == TAIL => Symbol::Tail,
            None => Symbol::Cluster(symbol),
        };
        let (is_bold, is_wide) = (flags & 2 != 0, flags & 4 != 0);
        (bits != NO_LETTER).then_some(Self { symbol, color: Rgb(r, g, b), is_bold, is_wide })
    }
}

impl Cell {
    /// The upper pixel, then the lower.
    pub fn pixels(self) -> [Paint; 2] {
        [unpack_paint(self.upper), unpack_paint(self.lower)]
    }

    pub fn letter(self) -> Option<Letter> {
        Letter::unpack(self.letter)
    }
}

/// Every place given to a canvas must lie on it.
impl Canvas {
    pub fn new(size: Size, backdrop: Paint) -> Self {
        let cells = usize::from(size.width) * usize::from(size.height);
        let (pixels, letters) = ([pack_paint(backdrop)].repeat(2 * cells), vec![NO_LETTER; cells]);
        let lettered = vec![false; size.height.into()];
        Self { size, pixels, letters, lettered, ..Self::default() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    #[inline]
    fn index(&self, x: usize, y: usize) -> usize {
        y * usize::from(self.size.width) + x
    }

    pub fn pixel(&self, x: usize, y: usize) -> Paint {
        unpack_paint(self.pixels[self.index(x, y)])
    }

    /// Leaves any letter over it.
    #[inline]
    pub fn set_pixel(&mut self, x: usize, y: usize, paint: Paint) {
        let index = self.index(x, y);
        self.pixels[index] = pack_paint(paint);
    }

    /// Paints pixels, and rubs out the letters over them.
    pub fn fill(&mut self, columns: Range<usize>, lines: Range<usize>, paint: Paint) {
        for y in lines.clone() {
            let start = self.index(columns.start, y);
            // In eights, which even a build for size stores at once.
            let (eights, rest) = self.pixels[start..][..columns.len()].as_chunks_mut();
            eights.fill([pack_paint(paint); 8]);
            rest.fill(pack_paint(paint));
            if (y % 2 == 0 || y == lines.start) && self.lettered[y / 2] {
                let start = self.index(columns.start, y / 2);
                self.letters[start..][..columns.len()].fill(NO_LETTER);
            }
        }
    }

    #[inline]
    pub fn rub_out(&mut self, column: usize, row: usize) {
        let index = self.index(column, row);
        self.letters[index] = NO_LETTER;
    }

    /// Writes `symbols` from `column` on, each in the style of `like`.
    #[inline]
    pub fn write(
        &mut self,
        column: usize,
        row: usize,
        symbols: impl Iterator<Item = Symbol>,
        like: Letter,
    ) {
        let (start, end) = (self.index(column, row), self.index(0, row + 1));
        for (letter, symbol) in self.letters[start..end].iter_mut().zip(symbols) {
            *letter = Letter { symbol, ..like }.pack();
        }
        self.lettered[row] = true;
        self.has_wide_letters |= like.is_wide;
    }

    pub fn symbol_for(&mut self, grapheme: &str) -> Symbol {
        if let Ok(letter) = grapheme.parse() {
            return Symbol::Char(letter);
        }
        let mut hasher = DefaultHasher::new();
        grapheme.hash(&mut hasher);
        let hash = hasher.finish() as u32 | CLUSTER;
        self.clusters.push((hash, grapheme.into()));
        Symbol::Cluster(hash)
    }

    /// The characters of a [`Symbol::Cluster`] that was drawn here.
    pub fn cluster(&self, hash: u32) -> &str {
        self.clusters.iter().find(|(own, _)| *own == hash).map_or(" ", |(_, text)| text)
    }

    /// Where one half of a wide letter was drawn over, blanks the other.
    pub fn mend_wide_letters(&mut self) {
        let mut is_owed = false;
        for index in 0..if self.has_wide_letters { self.letters.len() } else { 0 } {
            let letter = Letter::unpack(self.letters[index]);
            if is_owed != letter.is_some_and(|letter| letter.symbol == Symbol::Tail) {
                let half = &mut self.letters[index - usize::from(is_owed)];
                let blank = |half| Letter { symbol: Symbol::Char(' '), is_wide: false, ..half };
                *half = Letter::unpack(*half).map_or(NO_LETTER, |half| blank(half).pack());
            }
            is_owed = letter.is_some_and(|letter| letter.is_wide);
        }
    }

    /// A row's cells, from the left.
    #[inline]
    pub fn row(&self, row: usize) -> impl Iterator<Item = Cell> {
        let (pixels, letters) = self.spans(row);
        let (upper, lower) = self.pixels[pixels].split_at(letters.len());
        let halves = upper.iter().zip(lower).zip(&self.letters[letters]);
        halves.map(|((&upper, &lower), &letter)| Cell { upper, lower, letter })
    }

    /// The ranges of a row's pixels and of its letters.
    fn spans(&self, row: usize) -> (Range<usize>, Range<usize>) {
        let (start, end) = (self.index(0, row), self.index(0, row + 1));
        (2 * start..2 * end, start..end)
    }

    /// `other` is of the same size.
    pub fn has_same_row(&self, other: &Self, row: usize) -> bool {
        let (pixels, letters) = self.spans(row);
        let has_letters = self.lettered[row] || other.lettered[row];
        self.pixels[pixels.clone()] == other.pixels[pixels]
            && (!has_letters || self.letters[letters.clone()] == other.letters[letters])
    }

    /// Copies the cells in `area` of `other`, but not the characters of its clusters.
    pub fn copy(&mut self, other: &Self, area: Rect, to: Position) {
        let [x, y, width, height] = [area.x, area.y, area.width, area.height].map(usize::from);
        let (column, top) = (usize::from(to.x), usize::from(to.y));
        for line in 0..2 * height {
            let (from, start) = (other.index(x, 2 * y + line), self.index(column, 2 * top + line));
            self.pixels[start..][..width].copy_from_slice(&other.pixels[from..][..width]);
        }
        for row in 0..height {
            if self.lettered[top + row] || other.lettered[y + row] {
                let (from, start) = (other.index(x, y + row), self.index(column, top + row));
                self.letters[start..][..width].copy_from_slice(&other.letters[from..][..width]);
                self.lettered[top + row] = true;
            }
        }
        self.has_wide_letters |= other.has_wide_letters;
    }
}
