//! Pieces of the pictures in both games' instructions and menu cards.

use super::sprite::Sprite;
pub use super::{
    hud::draw_meter,
    sparks::{fuse_spark, glitter},
};
use crate::ui::{self, Depth, Model, Outline, Painter, Piece, Rect, Solid};

/// The lesson's card on playing by keyboard.
pub const KEYS_STEP: (&str, &str) =
    ("Or type", "With Input on Keys, press its letter. A wrong key costs half a second.");

/// The largest solid that fits `area` with `margin` pixels to spare, in its middle.
pub fn centerpiece(solid: Solid, area: Rect, margin: i32) -> Sprite {
    let [left, top, width, height] = ui::pixels(area);
    let size = (width.min(height) - margin).clamp(4, 28) & !1;
    Sprite::still(solid, (left + (width - size) / 2, top + (height - size) / 2), size)
}

/// A mouse pointer with its tip at the pixel `(x, y)`.
pub fn pointer(painter: &mut Painter, (x, y): (i32, i32)) {
    let theme = painter.theme;
    let piece = Piece::new(Model::Prism(Outline::Pointer), theme.text, (x, y), (4, 5));
    // On a white page, sixteen colours make a cube's side as black as text.
    let is_hidden = painter.look.depth == Depth::Basic && theme.is_light();
    let paint = if is_hidden { theme.accent } else { theme.text }.solid();
    let arrow = ["#", "##", "###", "####", "# #"];
    painter.place(piece, |painter| painter.stencil((x, y), &arrow, paint));
}

/// The picture for [`KEYS_STEP`].
pub fn lettered(painter: &mut Painter, area: Rect, solid: Solid) {
    let sprite = centerpiece(solid, area, 2);
    sprite.draw(painter, painter.theme.green, 0);
    sprite.draw_letter(painter, 'j', false);
}
