//! The block that stands for a player.

use crate::ui::{BlockSize, Painter, Rect, Rgb, ToyBlock};

/// A block in the player's colour that bears their initial, as large as `area` allows.
pub fn draw_avatar(painter: &mut Painter, area: Rect, name: &str, color: Rgb) {
    let fits = |size: &BlockSize| {
        size.columns() <= area.width.into()
            && size.height + size.depth <= i32::from(area.height) * 2
    };
    let sizes = [BlockSize::HUGE, BlockSize::LARGE, BlockSize::SMALL];
    let size = sizes.into_iter().find(fits).unwrap_or(BlockSize::TINY);
    let letter = name.chars().find(char::is_ascii_alphanumeric).unwrap_or(' ').to_ascii_uppercase();
    let x = i32::from(area.x) + (i32::from(area.width) - size.columns()) / 2;
    let y = i32::from(area.y * 2 + area.height) + (size.depth - size.height + 1) / 2;
    ToyBlock { letter, color, size }.draw(painter, (x, y & !1));
}
