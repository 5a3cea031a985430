//! The header and the footer.

use crate::ui::{Key, Painter, Rect, Target, text};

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

    fn width(&self) -> u16 {
        text::width(&self.keys) + 1 + text::width(&self.does)
    }
}

/// A click on the header's word about the music.
#[derive(Clone, Copy)]
pub struct MusicSwitch;

/// The title at the left; at the right the status, then the music switch.
pub fn header(
    painter: &mut Painter,
    area: Rect,
    title: &str,
    subtitle: &str,
    status: &[String],
    music: &str,
) {
    let theme = painter.theme;
    painter.fill(area, theme.surface);
    let mut right = area.right().saturating_sub(1);
    let mut claim = |width: u16| {
        let place = Rect { x: right.saturating_sub(width), width, ..area };
        right = place.x.saturating_sub(if area.width < 100 && status.len() > 3 { 2 } else { 3 });
        place
    };
    let switch = claim("Music off".len() as u16);
    painter.right(switch, music, theme.muted);
    painter.clickable(switch, Target::new(MusicSwitch));
    for item in status.iter().rev() {
        painter.left(claim(text::width(item)), item, theme.text.bold());
    }
    let place = Rect { x: area.x + 1, width: (right + 1).saturating_sub(area.x), ..area };
    // Where the figures crowd them, the title goes before the subtitle does.
    let both = if subtitle.is_empty() { title.into() } else { format!("{title} · {subtitle}") };
    let short = format!("{} · {subtitle}", title.rsplit(' ').next().unwrap_or(title));
    let fitting = [&both, &short, subtitle, title]
        .into_iter()
        .find(|words| !words.is_empty() && text::width(words) <= place.width);
    painter.left(place, fitting.unwrap_or_default(), theme.accent.bold());
}

/// The screen's own hints at the left, as many as fit, and the global ones at the right.
pub fn footer(painter: &mut Painter, area: Rect, own: &[Hint], global: &[Hint]) {
    painter.fill(area, painter.theme.surface);
    let reserved: u16 = global.iter().map(|hint| hint.width() + 2).sum();
    let split = (area.right() + 1).saturating_sub(reserved);
    for (hints, mut x, end) in
        [(own, area.x + 1, split.saturating_sub(2)), (global, split, area.right())]
    {
        for hint in hints {
            let place = Rect { x, width: hint.width(), ..area };
            if place.right() > end {
                continue;
            }
            let theme = painter.theme;
            let (strong, weak) = if hint.is_banner {
                painter.fill(place, theme.orange.solid());
                (theme.ink, theme.ink)
            } else {
                (theme.text, theme.muted)
            };
            painter.spans(
                place,
                0,
                &[(&hint.keys, strong.bold()), (" ", weak.into()), (&hint.does, weak.into())],
            );
            if let Some(key) = hint.click {
                painter.clickable(place, key);
            }
            x = place.right() + 2;
        }
    }
}
