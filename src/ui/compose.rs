//! Turns a frame's pixels and text into the cells that this terminal can show.

use ratatui::{
    buffer::{Buffer, Cell},
    style::{Color, Modifier},
};

use super::{Depth, Look, Paint, Rgb, text};

const SHADES: [&str; 5] = [" ", "░", "▒", "▓", "█"];
const ASCII_SHADES: [&str; 5] = [" ", ":", "/", "%", "#"];

pub fn compose(buffer: &mut Buffer, pixels: &[Paint], lettered: &[bool], look: Look) {
    // Most cells repeat their neighbour, so reducing only on a change saves nearly all the work.
    let mut last = None;
    for (index, cell) in buffer.content.iter_mut().enumerate() {
        let pair = (pixels[index * 2], pixels[index * 2 + 1]);
        if lettered[index] {
            finish_text(cell, pair.0, look);
            continue;
        }
        let (symbol, fg, bg) = match last {
            Some((same, glyph)) if same == pair => glyph,
            _ => glyph(pair.0, pair.1, look),
        };
        last = Some((pair, (symbol, fg, bg)));
        cell.set_symbol(symbol);
        (cell.fg, cell.bg, cell.modifier) = (fg, bg, Modifier::empty());
    }
    mend_wide_letters(buffer);
}

fn finish_text(cell: &mut Cell, behind: Paint, look: Look) {
    if look.ascii && !(cell.symbol().is_ascii() && cell.symbol().len() == 1) {
        cell.set_char(cell.symbol().chars().next().map_or(' ', text::to_ascii));
    }
    let Color::Rgb(r, g, b) = cell.fg else { return };
    cell.fg = look.depth.reduce(Rgb(r, g, b));
    cell.bg = look.depth.reduce(behind.color);
    if look.depth == Depth::Mono {
        cell.modifier.set(Modifier::REVERSED, behind.tone == Paint::SOLID);
    } else if cell.fg == cell.bg && Rgb(r, g, b) != behind.color {
        let contrast = if behind.color.luma() > 127 { Rgb::BLACK } else { Rgb(170, 170, 170) };
        cell.fg = look.depth.reduce(contrast);
    }
}

fn glyph(top: Paint, bottom: Paint, look: Look) -> (&'static str, Color, Color) {
    let [upper, lower] = [top, bottom].map(|paint| look.depth.reduce(paint.color));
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
                let [grain, face] =
                    [paint.color.lit(0.18), paint.color].map(|c| look.depth.reduce(c));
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
