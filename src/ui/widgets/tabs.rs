//! A row of labels, one of which is current.

use crate::ui::{Frame, Rect, Rgb, Spot, text};

/// Centred on one row. A click on a label arrives as `Spot(group, its index)`.
pub fn tabs(
    frame: &mut Frame,
    area: Rect,
    group: &'static str,
    labels: &[&str],
    current: usize,
    color: Rgb,
) {
    let theme = frame.theme;
    let total: u16 = labels.iter().map(|label| text::width(label) + 3).sum();
    let mut x = area.x + area.width.saturating_sub(total - 1) / 2;
    for (index, label) in labels.iter().enumerate() {
        let place = Rect { x, width: text::width(label) + 2, height: 1, ..area };
        let (paint, pen) = if index == current {
            (color.solid(), theme.ink.bold())
        } else {
            (theme.surface.into(), theme.muted.into())
        };
        frame.fill(place, paint);
        frame.left(place, &format!(" {label} "), pen);
        frame.clickable(place, Spot(group, index));
        x = place.right() + 1;
    }
}
