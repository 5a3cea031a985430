//! The stage behind the shapes: a floor, and a beam of light on each stand.

use super::layout::Areas;
use crate::ui::{Frame, Rect};

/// The light turns purple for a twist.
pub fn draw(frame: &mut Frame, areas: &Areas, is_twisted: bool) {
    let theme = frame.theme;
    frame.fill(areas.floor, theme.backdrop.mix(theme.surface, 0.5));
    if !frame.has_gradients() {
        return;
    }
    let light = if is_twisted { theme.purple } else { theme.blue };
    let Rect { y: top, height, .. } = areas.wall;
    for (depth, row) in (1..).zip(top..top + height) {
        // In a few bands, so that neighbouring cells share their colours.
        let strength = (depth * 4 / i32::from(height) + 1) as f32 * 0.022;
        let color = theme.backdrop.mix(light, strength);
        let reach = areas.size / 6 + areas.size * 2 / 5 * depth / i32::from(height);
        for place in 0..4 {
            frame.rect(areas.rest(place).0 - reach, i32::from(row) * 2, 2 * reach, 2, color);
        }
    }
}
