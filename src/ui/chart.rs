//! Bars and charts, in pixels so that they work without colour and in ASCII.

use super::{Painter, Rect, Rgb};

/// A horizontal bar across `area`, filled to `fraction`.
pub fn bar(painter: &mut Painter, area: Rect, fraction: f32, color: Rgb) {
    let filled = (f32::from(area.width) * fraction.clamp(0.0, 1.0)).ceil() as u16;
    painter.fill(Rect { width: filled, ..area }, color.solid());
}

/// Upright columns standing on the bottom of `area`, the tallest reaching its top. They are
/// `step` cells apart, and get a shaded side where there is room.
pub fn columns(painter: &mut Painter, area: Rect, step: u16, values: &[(u32, Rgb)]) {
    let tallest = values.iter().map(|(value, _)| *value).max().unwrap_or(0).max(1);
    let floor = i32::from(area.bottom()) * 2;
    let room = f64::from(area.height) * 2.0;
    let width = i32::from(step.saturating_sub(1).max(1));
    painter.within(area, |painter| {
        for (index, &(value, color)) in values.iter().enumerate() {
            let x = i32::from(area.x) + index as i32 * i32::from(step);
            let height = (room * f64::from(value) / f64::from(tallest)).ceil() as i32;
            if height == 0 {
                painter.rect(x, floor - 1, width, 1, painter.theme.faint.tone(1));
                continue;
            }
            painter.rect(x, floor - height, width, height, color.solid());
            if width > 2 {
                painter.rect(x + width - 1, floor - height, 1, height, color.lit(-0.42).tone(2));
            }
        }
    });
}
