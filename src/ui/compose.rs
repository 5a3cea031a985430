//! Turns a frame's pixels and text into the cells that this terminal can show.

use ratatui::{
    buffer::{Buffer, Cell},
    style::{Color, Modifier},
};

use super::{Depth, Look, Paint, Rgb, contrast, text};

const SHADES: [&str; 5] = [" ", "░", "▒", "▓", "█"];
const ASCII_SHADES: [&str; 5] = [" ", ":", "/", "%", "#"];

pub fn compose(buffer: &mut Buffer, pixels: &[Paint], lettered: &[bool], look: Look) {
    // Most cells repeat their neighbour, so reducing only on a change saves nearly all the work.
    let (mut last, mut last_text) = (None, None);
    for (index, cell) in buffer.content.iter_mut().enumerate() {
        let pair = (pixels[index * 2], pixels[index * 2 + 1]);
        if lettered[index] {
            finish_text(cell, pair.0, look, &mut last_text);
            continue;
        }
        let (symbol, fg, bg) = match last {
            Some((same, glyph)) if same == pair => glyph,
            _ => glyph(pair.0, pair.1, look),
        };
        last = Some((pair, (symbol, fg, bg)));
        if cell.symbol() != symbol {
            cell.set_symbol(symbol);
        }
        (cell.fg, cell.bg, cell.modifier) = (fg, bg, Modifier::empty());
    }
    mend_wide_letters(buffer);
}

/// A colour, what is behind it, and whether it must be read: rules and dots may stay faint.
type Lettering = (Rgb, Rgb, bool);

fn finish_text(
    cell: &mut Cell,
    behind: Paint,
    look: Look,
    last: &mut Option<(Lettering, [Color; 2])>,
) {
    if look.ascii && !(cell.symbol().is_ascii() && cell.symbol().len() == 1) {
        cell.set_char(cell.symbol().chars().next().map_or(' ', text::to_ascii));
    }
    let Color::Rgb(r, g, b) = cell.fg else { return };
    let is_read = !cell.symbol().starts_with(|c| matches!(c, '─'..='▟' | '·'));
    let lettering = (Rgb(r, g, b), behind.color, is_read);
    let known = last.filter(|(same, _)| *same == lettering);
    let colors = known.map_or_else(|| text_colors(lettering, look), |(_, colors)| colors);
    *last = Some((lettering, colors));
    [cell.fg, cell.bg] = colors;
    if look.depth == Depth::Mono {
        cell.modifier.set(Modifier::REVERSED, behind.tone == Paint::SOLID);
    } else if matches!(cell.fg, Color::Indexed(0..8)) {
        // Many terminals show these eight brighter when bold: black would be grey.
        cell.modifier.remove(Modifier::BOLD);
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

fn glyph(top: Paint, bottom: Paint, look: Look) -> (&'static str, Color, Color) {
    let [upper, lower] = [top, bottom].map(|paint| look.reduce(paint.color));
    let tones = (top.tone.min(Paint::SOLID), bottom.tone.min(Paint::SOLID));
    let densest = usize::from(tones.0.max(tones.1));
    match (look.depth, look.ascii) {
        (Depth::Mono, false) => match tones {
            (Paint::SOLID, 0..=2) => ("▀", upper, lower),
            (0..=2, Paint::SOLID) => ("▄", upper, lower),
            _ => (SHADES[densest], upper, lower),
        },
        (_, false) if upper == lower => (" ", Color::Reset, lower),
        (_, false) => ("▀", upper, lower),
        (_, true) => match tones {
            (0, 0) => (" ", Color::Reset, lower),
            (_, 0) => ("\"", upper, lower),
            (0, _) => ("_", lower, upper),
            _ if look.depth == Depth::Mono => (ASCII_SHADES[densest], upper, lower),
            _ => {
                let paint = if tones.0 >= tones.1 { top } else { bottom };
                let [grain, face] = [paint.color.lit(0.18), paint.color].map(|c| look.reduce(c));
                (ASCII_SHADES[densest], grain, face)
            }
        },
    }
}

/// A wide letter is followed by an empty cell. When one half was drawn over, the other is blanked.
fn mend_wide_letters(buffer: &mut Buffer) {
    let mut owed = false;
    for index in 0..buffer.content.len() {
        let symbol = buffer.content[index].symbol();
        let is_tail = symbol.is_empty();
        let is_head = symbol.len() > 1 && symbol != "▀" && text::width(symbol) > 1;
        if owed != is_tail {
            buffer.content[index - usize::from(owed)].set_symbol(" ");
        }
        owed = is_head;
    }
}
