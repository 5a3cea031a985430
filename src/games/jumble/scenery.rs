//! The two backdrops: light paper for the heap, and night for the board.

use crate::ui::{Painter, Rect, Rgb, Theme};

pub fn paper(painter: &mut Painter, area: Rect) {
    gradient(painter, area, painter.theme.paper, painter.theme.wood);
}

/// A darker strip of the paper, for text.
pub fn ledge(painter: &mut Painter, area: Rect) {
    let theme = painter.theme;
    let tint = if painter.has_gradients() { theme.wood } else { theme.grey };
    painter.fill(area, theme.paper.mix(tint, 0.25));
}

pub fn night(painter: &mut Painter, area: Rect) {
    gradient(painter, area, painter.theme.night, painter.theme.purple);
}

/// The colour of lesser text on the night.
pub fn dim_text(theme: &Theme) -> Rgb {
    theme.grey.lit(0.3)
}

/// `color`, with a little of `tint` towards the bottom. Each row of cells has one colour, so that
/// the gradient costs next to nothing to send.
fn gradient(painter: &mut Painter, area: Rect, color: Rgb, tint: Rgb) {
    let strength = if painter.has_gradients() { 0.11 } else { 0.0 };
    for (index, row) in area.rows().enumerate() {
        let depth = index as f32 / f32::from(area.height);
        painter.fill(row, color.mix(tint, strength * depth * depth));
    }
}
