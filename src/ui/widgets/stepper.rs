//! One of several pages, with an arrow at each side.

use crate::ui::{self, Frame, Key, Rect, text};

/// Centred on one row. Its arrows press Shift-Tab and Tab; with one page there are none.
pub fn stepper(frame: &mut Frame, area: Rect, label: &str, index: usize, count: usize) {
    let theme = frame.theme;
    let label = text::capitalized(label);
    if count < 2 {
        return frame.center(area, &label, theme.text.bold());
    }
    let position = format!("  {} of {count}", index + 1);
    let place = ui::centered(area, text::width(&label) + text::width(&position) + 8, 1);
    frame.center_spans(place, &[(&label, theme.text.bold()), (&position, theme.muted.into())]);
    frame.clickable(place, Key::Tab);
    frame.left(place, " < ", theme.accent.bold().on(theme.raised));
    frame.right(place, " > ", theme.accent.bold().on(theme.raised));
    frame.clickable(Rect { width: 3, ..place }, Key::BackTab);
}
