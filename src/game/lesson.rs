//! The layout that every game's instructions share: a row of pictures, each over its caption.

use crate::ui::{self, Painter, Rect, text, widgets::card};

/// Draws a card for each `(heading, caption)` and `closing` below them. `picture` is given the
/// card's index and its space: 20 by 7 cells or more, with three cards.
pub fn lesson(
    painter: &mut Painter,
    area: Rect,
    steps: &[(&str, &str)],
    closing: &str,
    picture: impl Fn(&mut Painter, usize, Rect),
) {
    let theme = painter.theme;
    let area = ui::centered(area, 120, 26);
    let closing = text::wrap(closing, area.width - 2);
    let cards = ui::rows(area, 0, area.height.saturating_sub(closing.len() as u16 + 1));
    for (index, (heading, caption)) in steps.iter().enumerate() {
        let place = ui::inset(ui::column(cards, index, steps.len()), 1, 0);
        card(painter, place, theme.surface);
        let inner = ui::inset(place, 1, 0);
        let art = ui::rows(inner, 1, inner.height.saturating_sub(8));
        painter.within(art, |painter| picture(painter, index, art));
        let words = ui::rows(inner, art.height + 2, 5);
        painter.center(words, heading, theme.accent.bold());
        for (line, caption) in text::wrap(caption, words.width).iter().enumerate() {
            painter.center(ui::row(words, line as u16 + 1), caption, theme.text);
        }
    }
    for (line, words) in closing.iter().enumerate() {
        painter.center(ui::row(area, cards.height + 1 + line as u16), words, theme.muted);
    }
}
