//! The stage behind the shapes: a floor, and a beam of light on each stand.

use super::layout::Areas;
use crate::ui::{Painter, Rect, Rgb};

/// The light turns purple for a twist.
pub fn draw(painter: &mut Painter, areas: &Areas, is_twisted: bool) {
    let theme = painter.theme;
    painter.fill(areas.floor, theme.backdrop.mix(theme.surface, 0.5));
    if !painter.has_gradients() {
        return;
    }
    let light = if is_twisted { theme.purple } else { theme.blue };
    let Rect { y: top, height, .. } = areas.wall;
    if painter.has_pictures() {
        return draw_soft_beams(painter, areas, light);
    }
    for (depth, row) in (1..).zip(top..top + height) {
        // In a few bands, so that neighbouring cells share their colours.
        let strength = (depth * 4 / i32::from(height) + 1) as f32 * 0.022;
        let color = theme.backdrop.mix(light, strength);
        let reach = areas.size / 6 + areas.size * 2 / 5 * depth / i32::from(height);
        for place in 0..4 {
            painter.rect(areas.rest(place).0 - reach, i32::from(row) * 2, 2 * reach, 2, color);
        }
    }
}

/// Beside smooth pieces, bands and steps would show.
fn draw_soft_beams(painter: &mut Painter, areas: &Areas, light: Rgb) {
    let (top, lines) = (i32::from(areas.wall.y) * 2, i32::from(areas.wall.height) * 2);
    for line in 0..lines {
        let depth = (line + 1) as f32 / lines as f32;
        let reach = areas.size as f32 * (0.25 + 0.4 * depth);
        for across in -(reach as i32)..reach as i32 {
            let nearness = 1.0 - ((across as f32 + 0.5) / reach).powi(2);
            for place in 0..4 {
                painter.tint(
                    areas.rest(place).0 + across,
                    top + line,
                    light,
                    0.14 * depth * nearness,
                );
            }
        }
    }
}
