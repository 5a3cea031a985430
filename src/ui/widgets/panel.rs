//! Things that other things stand on.

use crate::ui::{self, Depth, Frame, Rect, Rgb, text};

pub fn shows_on_backdrop(frame: &Frame, color: Rgb) -> bool {
    let depth = frame.look.depth;
    depth != Depth::Mono && frame.look.reduce(color) != frame.look.reduce(frame.theme.backdrop)
}

/// A slab with clipped corners. Where its colour would not show, it is an outline.
pub fn card(frame: &mut Frame, area: Rect, color: Rgb) {
    if area.width < 2 || area.height < 2 {
        return frame.fill(area, color);
    }
    if shows_on_backdrop(frame, color) {
        let [x, y, width, height] =
            [area.x, area.y * 2, area.width, area.height * 2].map(i32::from);
        let corner = i32::from(frame.has_half_blocks());
        frame.rect(x + corner, y, width - 2 * corner, height, color);
        return frame.rect(x, y + corner, width, height - 2 * corner, color);
    }
    frame.fill(area, color);
    let (pen, rule) = (frame.theme.faint, "─".repeat(usize::from(area.width) - 2));
    frame.left(area, &format!("┌{rule}┐"), pen);
    frame.left(ui::row(area, area.height - 1), &format!("└{rule}┘"), pen);
    for line in 1..area.height - 1 {
        frame.left(ui::row(area, line), "│", pen);
        frame.right(ui::row(area, line), "│", pen);
    }
}

/// A short message on a coloured strip, centred at the top of `area`.
pub fn toast(frame: &mut Frame, area: Rect, message: &str, color: Rgb) {
    let lines = text::wrap(message, area.width.saturating_sub(6));
    let width = lines.iter().map(|line| text::width(line)).max().unwrap_or(0) + 4;
    let strip = ui::centered(ui::rows(area, 0, lines.len() as u16), width, lines.len() as u16);
    frame.fill(strip, color.solid());
    for (index, line) in lines.iter().enumerate() {
        let line = format!("{}{line}", " ".repeat(usize::from(width - text::width(line)) / 2));
        frame.left(ui::row(strip, index as u16), &text::pad(&line, width), frame.theme.ink.bold());
    }
}
