//! The block that stands for a player.

use crate::ui::{self, BlockSize, Painter, Rect, Rgb, ToyBlock};

/// A block in the player's colour that bears their initial, as large as `area` allows.
pub fn draw_avatar(painter: &mut Painter, area: Rect, name: &str, color: Rgb) {
    let [left, top, width, height] = ui::pixels(area);
    let fits = |size: &BlockSize| size.columns() <= width && size.height + size.depth <= height;
    let sizes = [BlockSize::HUGE, BlockSize::LARGE, BlockSize::SMALL];
    let size = sizes.into_iter().find(fits).unwrap_or(BlockSize::TINY);
    let letter = name.chars().find(char::is_ascii_alphanumeric).unwrap_or(' ').to_ascii_uppercase();
    let x = left + (width - size.columns()) / 2;
    let y = top + height / 2 + (size.depth - size.height + 1) / 2;
    ToyBlock { letter, color, size }.draw(painter, (x, y & !1));
}
