//! Backgrounds: cards, and coloured strips for short messages.

use ratatui::widgets::{Block, Paragraph};

use crate::ui::{self, Depth, Painter, Rect, Rgb, Text, text};

pub fn shows_on_backdrop(painter: &Painter, color: Rgb) -> bool {
    let depth = painter.look.depth;
    depth != Depth::Mono
        && painter.look.reduce(color) != painter.look.reduce(painter.theme.backdrop)
}

/// A filled rectangle with clipped corners. Where its colour would not show, it is an outline.
pub fn card(painter: &mut Painter, area: Rect, color: Rgb) {
    if area.width < 2 || area.height < 2 {
        return painter.fill(area, color);
    }
    if shows_on_backdrop(painter, color) {
        let [x, y, width, height] = ui::pixels(area);
        let corner = i32::from(painter.has_half_blocks());
        painter.rect(x + corner, y, width - 2 * corner, height, color);
        return painter.rect(x, y + corner, width, height - 2 * corner, color);
    }
    painter.fill(area, color);
    painter.render(Block::bordered().border_style(painter.theme.faint), area);
}

/// A short message on a coloured strip, centred at the top of `area`.
pub fn toast(painter: &mut Painter, area: Rect, message: &str, color: Rgb) {
    let lines = text::wrap(message, area.width.saturating_sub(6));
    let width = lines.iter().map(|line| text::width(line)).max().unwrap_or(0) + 4;
    let strip = ui::centered(ui::rows(area, 0, lines.len() as u16), width, lines.len() as u16);
    painter.fill(strip, color.solid());
    let lines: Text = lines.into_iter().collect();
    painter.render(Paragraph::new(lines).centered().style(painter.theme.ink.bold_on(color)), strip);
}
