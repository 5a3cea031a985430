//! A life, as a heart.

use crate::ui::{Model, Outline, Painter, Piece, Rect};

const SMALL: [&str; 4] = ["## ##", "#####", " ### ", "  #  "];
const LARGE: [&str; 6] = [" ## ## ", "#######", "#######", " ##### ", "  ###  ", "   #   "];

/// The heart stands at the left of `area`, in 5 by 2 cells, or in 7 by 3 if there are three rows.
pub fn heart(painter: &mut Painter, area: Rect, is_lost: bool) {
    let theme = painter.theme;
    let rows: &[&str] = if area.height > 2 { &LARGE } else { &SMALL };
    let paint = if is_lost { theme.faint.tone(1) } else { theme.red.solid() };
    let x = i32::from(area.x);
    let y = i32::from(area.y) * 2 + i32::from(area.height > 3);
    let size = (rows[0].len() as i32, rows.len() as i32);
    let piece = Piece::new(Model::Prism(Outline::Heart), paint.color, (x, y), size);
    painter.place(piece, |painter| painter.stencil((x, y), rows, paint));
}
