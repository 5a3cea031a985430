//! How one player's terminal shows things.

use ratatui::style::Color;

use super::{Depth, Rgb, Size, Theme, palette};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub theme: &'static Theme,
    pub depth: Depth,
    pub ascii: bool,
    pub reduced_motion: bool,
    /// The size of a cell in pixels, where pieces are shown as images.
    pub cell: Option<Size>,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            theme: &Theme::DARK,
            depth: Depth::True,
            ascii: false,
            reduced_motion: false,
            cell: None,
        }
    }
}

impl Look {
    /// The terminal's colour for `color`.
    pub fn reduce(self, color: Rgb) -> Color {
        match self.depth {
            Depth::True => Color::Rgb(color.0, color.1, color.2),
            Depth::Mono => Color::Reset,
            depth => Color::Indexed(palette::index(self.theme, depth, color)),
        }
    }
}
