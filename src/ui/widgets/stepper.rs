//! One of several pages, with an arrow at each side.

use crate::ui::{self, Input, Key, Painter, Rect, Span, text};

/// Centred on one row. Its arrows press Shift-Tab and Tab; with one page there are none.
pub fn stepper(painter: &mut Painter, area: Rect, label: &str, index: usize, count: usize) {
    let theme = painter.theme;
    let label = text::capitalized(label);
    if count < 2 {
        return painter.center(area, &label, theme.text.bold());
    }
    let position = Some(format!("  {} of {count}", index + 1))
        .filter(|position| text::width(&label) + text::width(position) + 8 <= area.width)
        .unwrap_or_default();
    let place = ui::centered(area, text::width(&label) + text::width(&position) + 8, 1);
    painter.center_spans(
        place,
        [Span::styled(&label, theme.text.bold()), Span::styled(&position, theme.muted)],
    );
    painter.clickable(place, Key::Tab);
    arrows(painter, place, [Key::BackTab.into(), Key::Tab.into()]);
}

/// An arrow at each end of the first row of `area`, and what a click on each means.
pub fn arrows(painter: &mut Painter, area: Rect, [back, forward]: [Input; 2]) {
    let style = painter.theme.accent.bold_on(painter.theme.raised);
    let row = ui::row(area, 0);
    painter.left(row, " < ", style);
    painter.right(row, " > ", style);
    painter.clickable(Rect { width: 3, ..row }, back);
    painter.clickable(ui::indent(row, row.width.saturating_sub(3)), forward);
}
