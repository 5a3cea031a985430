//! One of several pages, with an arrow at each side.

use crate::ui::{self, Key, Painter, Rect, text};

/// Centred on one row. Its arrows press Shift-Tab and Tab; with one page there are none.
pub fn stepper(painter: &mut Painter, area: Rect, label: &str, index: usize, count: usize) {
    let theme = painter.theme;
    let label = text::capitalized(label);
    if count < 2 {
        return painter.center(area, &label, theme.text.bold());
    }
    let position = format!("  {} of {count}", index + 1);
    let place = ui::centered(area, text::width(&label) + text::width(&position) + 8, 1);
    painter.center_spans(place, &[(&label, theme.text.bold()), (&position, theme.muted.into())]);
    painter.clickable(place, Key::Tab);
    painter.left(place, " < ", theme.accent.bold().on(theme.raised));
    painter.right(place, " > ", theme.accent.bold().on(theme.raised));
    painter.clickable(Rect { width: 3, ..place }, Key::BackTab);
}
