//! Turns a canvas's cells into the glyphs that a terminal can show.

use ratatui::style::{Color, Modifier};

use super::{Cell, Depth, Letter, Look, Paint, Rgb, Symbol, contrast};

const SHADES: [char; 5] = [' ', '░', '▒', '▓', '█'];
const ASCII_SHADES: [char; 5] = [' ', ':', '/', '%', '#'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph {
    pub symbol: Symbol,
    pub fg: Color,
    pub bg: Color,
    pub modifier: Modifier,
}

impl Glyph {
    /// What a cleared screen shows.
    pub const BLANK: Self = Self::plain((' ', Color::Reset, Color::Reset));

    const fn plain((symbol, fg, bg): (char, Color, Color)) -> Self {
        Self { symbol: Symbol::Char(symbol), fg, bg, modifier: Modifier::empty() }
    }
}

/// A colour, what is behind it, and whether it must be read: rules and dots may stay faint.
type Lettering = (Rgb, Rgb, bool);

/// Most letters have the colours of their neighbour, whose contrast need not be worked out again.
pub struct Composer {
    look: Look,
    last_text: Option<(Lettering, [Color; 2])>,
}

impl Composer {
    pub fn new(look: Look) -> Self {
        Self { look, last_text: None }
    }

    pub fn glyph(&mut self, cell: Cell) -> Glyph {
        let [top, bottom] = cell.pixels();
        match cell.letter() {
            Some(letter) => self.text(letter, top),
            None => Glyph::plain(half_blocks(top, bottom, self.look)),
        }
    }

    fn text(&mut self, Letter { symbol, color, is_bold, .. }: Letter, behind: Paint) -> Glyph {
        let lettering = (color, behind.color, !matches!(symbol, Symbol::Char('─'..='▟' | '·')));
        let known = self.last_text.filter(|(same, _)| *same == lettering);
        let [fg, bg] = known.map_or_else(|| text_colors(lettering, self.look), |known| known.1);
        self.last_text = Some((lettering, [fg, bg]));
        let mut modifier = Modifier::empty();
        // Many terminals show these eight brighter when bold: black would be grey.
        modifier.set(Modifier::BOLD, is_bold && !matches!(fg, Color::Indexed(0..8)));
        let is_reversed = self.look.depth == Depth::Mono && behind.tone == Paint::SOLID;
        modifier.set(Modifier::REVERSED, is_reversed);
        Glyph { symbol, fg, bg, modifier }
    }
}

fn text_colors((color, behind, is_read): Lettering, look: Look) -> [Color; 2] {
    let (fg, bg) = (look.reduce(color), look.reduce(behind));
    [
        if is_read || (fg == bg && color != behind) {
            contrast::readable(color, bg, look)
        } else {
            fg
        },
        bg,
    ]
}

fn half_blocks(top: Paint, bottom: Paint, look: Look) -> (char, Color, Color) {
    let (upper, lower) = (look.reduce(top.color), look.reduce(bottom.color));
    let tones = (top.tone.min(Paint::SOLID), bottom.tone.min(Paint::SOLID));
    let densest = usize::from(tones.0.max(tones.1));
    match (look.depth, look.ascii) {
        (Depth::Mono, false) => match tones {
            (Paint::SOLID, 0..=2) => ('▀', upper, lower),
            (0..=2, Paint::SOLID) => ('▄', upper, lower),
            _ => (SHADES[densest], upper, lower),
        },
        (_, false) if upper == lower => (' ', Color::Reset, lower),
        (_, false) => ('▀', upper, lower),
        (_, true) => match tones {
            (0, 0) => (' ', Color::Reset, lower),
            (_, 0) => ('"', upper, lower),
            (0, _) => ('_', lower, upper),
            _ if look.depth == Depth::Mono => (ASCII_SHADES[densest], upper, lower),
            _ => {
                let paint = if tones.0 >= tones.1 { top } else { bottom };
                let [grain, face] = [paint.color.lit(0.18), paint.color].map(|c| look.reduce(c));
                (ASCII_SHADES[densest], grain, face)
            }
        },
    }
}

#[cfg(test)]
impl super::Drawing {
    /// The cells that a terminal would show.
    pub fn buffer(&self) -> ratatui::buffer::Buffer {
        let mut buffer = ratatui::buffer::Buffer::empty(self.canvas.size().into());
        let mut composer = Composer::new(self.look);
        let drawn = (0..buffer.area.height.into()).flat_map(|row| self.canvas.row(row));
        for (drawn, cell) in drawn.zip(&mut buffer.content) {
            let glyph = composer.glyph(drawn);
            match glyph.symbol {
                Symbol::Char(letter) => cell.set_char(letter),
                Symbol::Cluster(hash) => cell.set_symbol(self.canvas.cluster(hash)),
                Symbol::Tail => cell.set_symbol(""),
            };
            (cell.fg, cell.bg, cell.modifier) = (glyph.fg, glyph.bg, glyph.modifier);
        }
        buffer
    }

    /// How soon it asks for the next frame, of either kind.
    pub fn next_in(&self) -> Option<crate::engine::Millis> {
        self.wake_in.into_iter().flatten().min()
    }
}
