//! The last step of a picture: it puts the pixels into the buffer as half blocks, and reduces every
//! colour to one that the terminal has. It comes last because a widget restyles its whole area,
//! which would recolour the top of a `▀`.

use std::num::NonZero;

use ratatui::{
    buffer::{Buffer, Cell, CellDiffOption, CellWidth},
    style::{Color, Modifier},
};

use super::{Depth, Look, Paint, Rgb, contrast, plane::Plane};

const SHADES: [char; 5] = [' ', '░', '▒', '▓', '█'];
const ASCII_SHADES: [char; 5] = [' ', ':', '/', '%', '#'];
/// The symbol of the cell that a wide letter runs into. It differs from every real symbol, so
/// ratatui's diff redraws that cell when the letter goes.
pub const SECOND_HALF: &str = "";

/// This spares ratatui's diff from looking up the width of every half block.
const ONE_COLUMN: CellDiffOption = CellDiffOption::ForcedWidth(NonZero::<u16>::MIN);

pub fn compose(buffer: &mut Buffer, plane: &Plane, look: Look) {
    let mut colors = Colors { look, reduced: [None; 256], last_text: None };
    let width = usize::from(buffer.area.width.max(1));
    for (cells, (upper, lower, has_text)) in buffer.content.chunks_mut(width).zip(plane.rows()) {
        if has_text.contains(&true) {
            mend_wide_letters(cells, has_text);
        }
        let mut column = 0;
        while column < width {
            let top = upper[column];
            let bottom = lower[column];
            if has_text[column] {
                finish_text(&mut cells[column], top, &mut colors);
                column += 1;
                continue;
            }
            let (symbol, fg, bg) = half_blocks(top, bottom, &mut colors);
            // Most cells repeat their neighbour.
            while column < width
                && !has_text[column]
                && upper[column] == top
                && lower[column] == bottom
            {
                let cell = &mut cells[column];
                // An empty cell is a space too, and is the cheaper one to make and compare.
                *cell = match symbol {
                    ' ' => Cell::EMPTY,
                    '▀' => const { Cell::new("▀") },
                    other => Cell::from(other),
                };
                cell.set_fg(fg).set_bg(bg).set_diff_option(ONE_COLUMN);
                column += 1;
            }
        }
    }
}

pub fn is_wide(cell: &Cell) -> bool {
    // No letter of one or two bytes is, which spares nearly all of them the look-up.
    cell.symbol().len() > 2 && cell.cell_width() > 1
}

/// Where one half of a wide letter was drawn over, this blanks the other.
fn mend_wide_letters(row: &mut [Cell], has_text: &[bool]) {
    let mut follows_wide = false;
    for column in 0..=row.len() {
        let text = row.get(column).filter(|_| has_text[column]);
        let is_second_half = text.is_some_and(|cell| cell.symbol() == SECOND_HALF);
        let starts_wide = text.is_some_and(is_wide);
        if follows_wide != is_second_half {
            row[column - usize::from(follows_wide)].set_char(' ');
        }
        follows_wide = starts_wide;
    }
}

fn finish_text(cell: &mut Cell, behind: Paint, colors: &mut Colors) {
    let color = match cell.fg {
        Color::Rgb(r, g, b) => Rgb(r, g, b),
        _ => colors.look.theme.text,
    };
    let is_decoration = cell.symbol().starts_with(|first| matches!(first, '─'..='▟' | '·'));
    [cell.fg, cell.bg] = colors.of_text(TextCell { color, behind: behind.color, is_decoration });
    // Many terminals show these eight colours brighter when bold, so that black would be grey.
    let is_bold =
        cell.modifier.contains(Modifier::BOLD) && !matches!(cell.fg, Color::Indexed(0..8));
    let is_reversed = colors.look.depth == Depth::Mono && behind.tone == Paint::SOLID;
    cell.modifier = Modifier::empty();
    cell.modifier.set(Modifier::BOLD, is_bold);
    cell.modifier.set(Modifier::REVERSED, is_reversed);
}

#[derive(Clone, Copy, PartialEq)]
struct TextCell {
    color: Rgb,
    behind: Rgb,
    /// Rules and dots need not be read, so they may stay faint.
    is_decoration: bool,
}

/// The terminal's colours for those of one picture, remembered because finding one is slow.
struct Colors {
    look: Look,
    /// Each colour has one place here, which a later one may take.
    reduced: [Option<(Rgb, Color)>; 256],
    last_text: Option<(TextCell, [Color; 2])>,
}

impl Colors {
    fn reduce(&mut self, color: Rgb) -> Color {
        let place =
            usize::from(color.0) * 7 + usize::from(color.1) * 13 + usize::from(color.2) * 31;
        let known = &mut self.reduced[place % 256];
        known.take_if(|(other, _)| *other != color);
        known.get_or_insert_with(|| (color, self.look.reduce(color))).1
    }

    /// The foreground, then the background.
    fn of_text(&mut self, text: TextCell) -> [Color; 2] {
        if let Some((_, known)) = self.last_text.filter(|(last, _)| *last == text) {
            return known;
        }
        let TextCell { color, behind, is_decoration } = text;
        let mut fg = self.reduce(color);
        let bg = self.reduce(behind);
        let has_vanished = fg == bg && color != behind;
        if has_vanished || (!is_decoration && contrast::ratio(fg, bg) < contrast::LEAST) {
            fg = contrast::readable(color, bg, self.look);
        }
        self.last_text = Some((text, [fg, bg]));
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
