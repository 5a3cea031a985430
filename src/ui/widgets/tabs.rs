//! A row of labels, one of which is current.

use super::{arrows, cycle};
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
    let row = ui::row(area, 0);
    let all_fit = widths.iter().map(|width| width + 1).sum::<u16>() <= row.width + 1;
    let room = if all_fit { row } else { ui::inset(row, 4, 0) };
    for (index, place) in ui::scrolled(room, &widths, 1, current) {
        let style = if index == current {
            theme.ink.highlighted(color)
        } else {
            theme.muted.on(theme.surface)
        };
        painter.left(place, &format!(" {} ", labels[index]), style);
        painter.clickable(place, Target::new(target(index)));
    }
    if !all_fit {
        let neighbours = [cycle::previous, cycle::next].map(|step| step(current, labels.len()));
        arrows(painter, row, neighbours.map(|index| Target::new(target(index)).into()));
    }
}
