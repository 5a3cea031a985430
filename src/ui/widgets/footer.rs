//! The footer: the keys that work now. Without a keyboard, it is how they are pressed.

use crate::ui::{self, Key, Painter, Rect, Span, Style, text};

/// A key that works now, for the footer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    keys: String,
    does: String,
    click: Option<Key>,
    is_banner: bool,
}

impl Hint {
    /// One key. Clicking the hint presses it.
    pub fn key(key: Key, does: impl Into<String>) -> Self {
        Self { keys: key.to_string(), does: does.into(), click: Some(key), is_banner: false }
    }

    /// A family of keys, such as `1-4`.
    pub fn keys(keys: impl Into<String>, does: impl Into<String>) -> Self {
        Self { keys: keys.into(), does: does.into(), click: None, is_banner: false }
    }

    /// Not a key but news that must stay in sight, on a coloured strip.
    pub fn banner(headline: &str, detail: &str) -> Self {
        Self { is_banner: true, ..Self::keys(format!(" {headline}"), format!("{detail} ")) }
    }

    /// The one key that it stands for.
    pub fn pressed(&self) -> Option<Key> {
        self.click
    }

    #[cfg(test)]
    pub fn does(&self) -> &str {
        &self.does
    }

    pub fn width(&self) -> u16 {
        text::width(&self.keys) + 1 + text::width(&self.does)
    }

    fn draw(&self, painter: &mut Painter, place: Rect, is_compact: bool) {
        let theme = painter.theme;
        let behind = match self.click {
            _ if self.is_banner => theme.ink.highlighted(theme.orange),
            Some(_) if is_compact => theme.text.on(theme.raised),
            _ => Style::new(),
        };
        let [strong, weak] =
            if self.is_banner { [theme.ink; 2] } else { [theme.text, theme.muted] };
        let keys = Span::styled(&self.keys, behind.fg(strong.into()).bold());
        let does = Span::styled(format!(" {}", self.does), behind.fg(weak.into()).not_bold());
        painter.spans(place, [keys, does]);
        if let Some(key) = self.click {
            painter.clickable(place, key);
        }
    }
}

const GAP: u16 = 2;

/// The global hints at the right of the last row, and as many of the screen's own as fit before
/// them. In a compact window the hints look like buttons, and those that can be tapped come first.
pub fn footer(painter: &mut Painter, area: Rect, own: &[Hint], global: &[Hint], is_compact: bool) {
    painter.fill(area, painter.theme.surface);
    let mut free: Vec<Rect> = ui::inset(area, 1, 0).rows().collect();
    let Some(last) = free.last_mut() else { return };
    for hint in global.iter().rev() {
        let width = hint.width().min(last.width);
        hint.draw(painter, ui::indent(*last, last.width - width), is_compact);
        last.width = last.width.saturating_sub(width + GAP);
    }
    let mut by_need: Vec<usize> = (0..own.len()).collect();
    if is_compact {
        by_need.sort_by_key(|&index| own[index].click.is_none() && !own[index].is_banner);
    }
    let mut placed = Vec::new();
    let mut spare: Vec<u16> = free.iter().map(|row| row.width).collect();
    for index in by_need {
        if let Some(row) = spare.iter().position(|spare| *spare >= own[index].width()) {
            spare[row] = spare[row].saturating_sub(own[index].width() + GAP);
            placed.push((index, row));
        }
    }
    placed.sort_unstable();
    for (index, row) in placed {
        let hint = &own[index];
        hint.draw(painter, Rect { width: hint.width(), ..free[row] }, is_compact);
        free[row] = ui::indent(free[row], hint.width() + GAP);
    }
}
