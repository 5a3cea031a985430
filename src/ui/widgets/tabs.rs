//! A row of labels, one of which is current.

use crate::ui::{self, Painter, Rect, Rgb, Target, text};

/// Centred on one row, and scrolled to the current one where they do not all fit. A click on a
/// label arrives as `target` of its index.
pub fn tabs<T: Send + Sync + 'static>(
    painter: &mut Painter,
    area: Rect,
    target: impl Fn(usize) -> T,
    labels: &[&str],
    current: usize,
    color: Rgb,
) {
    let theme = painter.theme;
    let widths: Vec<u16> = labels.iter().map(|label| text::width(label) + 2).collect();
    for (index, place) in ui::scrolled(ui::row(area, 0), &widths, 1, current) {
        let (paint, pen) = if index == current {
            (color.solid(), theme.ink.bold())
        } else {
            (theme.surface.into(), theme.muted.into())
        };
        painter.fill(place, paint);
        painter.left(place, &format!(" {} ", labels[index]), pen);
        painter.clickable(place, Target::new(target(index)));
    }
}
