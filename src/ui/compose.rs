//! The last step of a picture: it puts the pixels into the buffer as half blocks, and reduces every
//! colour to one that the terminal has. It comes last because a widget restyles its whole area,
//! which would recolour the top of a `▀`.

use std::collections::HashMap;

use ratatui::{
    buffer::{Buffer, Cell, CellWidth},
    style::{Color, Modifier},
};

use super::{Depth, Look, Paint, Position, Rgb, contrast, plane::Plane};

const SHADES: [char; 5] = [' ', '░', '▒', '▓', '█'];
const ASCII_SHADES: [char; 5] = [' ', ':', '/', '%', '#'];
/// The symbol of the cell that a wide letter runs into. It differs from every real symbol, so
/// ratatui's diff redraws that cell when the letter goes.
pub const SECOND_HALF: &str = "";

pub fn compose(buffer: &mut Buffer, plane: &Plane, look: Look) {
    let mut colors = Colors { look, reduced: HashMap::new(), last_text: None };
    let mut last_art: Option<([Paint; 2], Cell)> = None;
    let width = usize::from(buffer.area.width.max(1));
    for (row, cells) in (0..).zip(buffer.content.chunks_mut(width)) {
        mend_wide_letters(cells, |column| plane.has_text(Position::new(column as u16, row)));
        for (column, cell) in (0..).zip(cells) {
            let at = Position::new(column, row);
            let halves = plane.halves(at);
            if plane.has_text(at) {
                finish_text(cell, halves[0], &mut colors);
                continue;
            }
            // Most cells repeat their neighbour.
            last_art.take_if(|(known, _)| *known != halves);
            let (_, art) = last_art.get_or_insert_with(|| {
                let (symbol, fg, bg) = half_blocks(halves[0], halves[1], &mut colors);
                let mut art = Cell::from(symbol);
                art.set_fg(fg).set_bg(bg);
                (halves, art)
            });
            cell.clone_from(art);
        }
    }
}

/// Where one half of a wide letter was drawn over, this blanks the other.
fn mend_wide_letters(row: &mut [Cell], has_text: impl Fn(usize) -> bool) {
    let mut follows_wide = false;
    for column in 0..=row.len() {
        let text = row.get(column).filter(|_| has_text(column));
        let is_second_half = text.is_some_and(|cell| cell.symbol() == SECOND_HALF);
        let is_wide = text.is_some_and(|cell| cell.cell_width() > 1);
        if follows_wide != is_second_half {
            row[column - usize::from(follows_wide)].set_char(' ');
        }
        follows_wide = is_wide;
    }
}

fn finish_text(cell: &mut Cell, behind: Paint, colors: &mut Colors) {
    let color = match cell.fg {
        Color::Rgb(r, g, b) => Rgb(r, g, b),
        _ => colors.look.theme.text,
    };
    let is_decoration = cell.symbol().starts_with(|first| matches!(first, '─'..='▟' | '·'));
    [cell.fg, cell.bg] = colors.of_text(Lettering { color, behind: behind.color, is_decoration });
    // Many terminals show these eight colours brighter when bold, so that black would be grey.
    let is_bold =
        cell.modifier.contains(Modifier::BOLD) && !matches!(cell.fg, Color::Indexed(0..8));
    let is_reversed = colors.look.depth == Depth::Mono && behind.tone == Paint::SOLID;
    cell.modifier = Modifier::empty();
    cell.modifier.set(Modifier::BOLD, is_bold);
    cell.modifier.set(Modifier::REVERSED, is_reversed);
}

#[derive(Clone, Copy, PartialEq)]
struct Lettering {
    color: Rgb,
    behind: Rgb,
    /// Rules and dots need not be read, so they may stay faint.
    is_decoration: bool,
}

/// The terminal's colours for those of one picture, each worked out once.
struct Colors {
    look: Look,
    reduced: HashMap<Rgb, Color>,
    last_text: Option<(Lettering, [Color; 2])>,
}

impl Colors {
    fn reduce(&mut self, color: Rgb) -> Color {
        let look = self.look;
        match look.depth {
            Depth::True | Depth::Mono => look.reduce(color),
            _ => *self.reduced.entry(color).or_insert_with(|| look.reduce(color)),
        }
    }

    /// The foreground, then the background.
    fn of_text(&mut self, lettering: Lettering) -> [Color; 2] {
        if let Some((_, known)) = self.last_text.filter(|(last, _)| *last == lettering) {
            return known;
        }
        let Lettering { color, behind, is_decoration } = lettering;
        let mut fg = self.reduce(color);
        let bg = self.reduce(behind);
        let has_vanished = fg == bg && color != behind;
        if has_vanished || (!is_decoration && contrast::ratio(fg, bg) < contrast::LEAST) {
            fg = contrast::readable(color, bg, self.look);
        }
        self.last_text = Some((lettering, [fg, bg]));
        [fg, bg]
    }
}

fn half_blocks(top: Paint, bottom: Paint, colors: &mut Colors) -> (char, Color, Color) {
    let look = colors.look;
    let upper = colors.reduce(top.color);
    let lower = colors.reduce(bottom.color);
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
                let [grain, face] = [paint.color.lit(0.18), paint.color].map(|c| colors.reduce(c));
                (ASCII_SHADES[densest], grain, face)
            }
        },
    }
}
