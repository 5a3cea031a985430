//! What lies behind the shapes: a floor, and a beam of light on each stand.

use super::layout::ShiftAreas;
use crate::ui::{self, Painter, Rect, effects};

/// The light turns purple for a twist.
pub fn draw(painter: &mut Painter, area: Rect, areas: &ShiftAreas, is_twisted: bool) {
    let theme = painter.theme;
    let floor = areas.stand(3).y;
    painter
        .fill(ui::rows(area, floor - area.y, area.height), theme.backdrop.mix(theme.surface, 0.5));
    let light = if is_twisted { theme.purple } else { theme.blue };
    for place in 0..4 {
        let button = areas.buttons[place];
        // A beam on the lower of two tiers starts under the upper one.
        let top = if button.y > areas.buttons[0].y { button.y } else { area.y };
        let height = areas.stand(place).y - top;
        effects::beam(painter, Rect { y: top, height, ..button }, areas.size, light);
    }
}
