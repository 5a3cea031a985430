//! The drawing kit that every screen shares. A [`Painter`] has two layers: square pixels, two to a
//! cell, and real text over them.

mod block;
mod canvas;
pub mod chart;
mod color;
mod compose;
pub mod contrast;
#[cfg(test)]
pub mod cut_text;
pub mod ease;
pub mod effects;
pub mod font;
mod input;
mod keyboard;
mod look;
mod painter;
mod palette;
mod pictures;
mod piece;
mod render3d;
mod solids;
mod still;
pub mod text;
mod theme;
pub mod widgets;

pub use block::{BlockSize, ToyBlock};
pub use canvas::{Canvas, Cell, Letter, Symbol};
pub use color::{Depth, Material, Paint, Rgb};
pub use compose::{Composer, Glyph};
pub use input::{Input, Key, Target};
pub use keyboard::Keyboard;
pub use look::Look;
pub use painter::{Drawing, Painter, Regions};
pub use pictures::{Picture, Pictures, Placement};
pub use piece::{Model, Outline, Piece, Pose, Scenery};
pub use ratatui::layout::{Constraint, Flex, Layout, Position, Rect, Size};
pub use render3d::{Image, Subject};
pub use solids::{Solid, extrude};
pub use still::Still;
pub use theme::Theme;

/// A `width` by `height` area in the middle of `area`, cut down to fit.
pub fn centered(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    let (x, y) = (area.x + (area.width - width) / 2, area.y + (area.height - height) / 2);
    Rect { x, y, width, height }
}

/// Row `index` of `area`; empty when there is no such row.
pub fn row(area: Rect, index: u16) -> Rect {
    rows(area, index, 1)
}

/// `count` rows of `area` from row `first`, cut down to fit.
pub fn rows(area: Rect, first: u16, count: u16) -> Rect {
    let first = first.min(area.height);
    Rect { y: area.y + first, height: count.min(area.height - first), ..area }
}

/// `area` without a margin of `columns` at each side and `lines` above and below.
pub fn inset(area: Rect, columns: u16, lines: u16) -> Rect {
    area.inner(ratatui::layout::Margin::new(columns, lines))
}

/// Column `index` of `count` equal ones.
pub fn column(area: Rect, index: usize, count: usize) -> Rect {
    let width = area.width / count.max(1) as u16;
    let margin = (area.width - width * count as u16) / 2;
    Rect { x: area.x + margin + width * index as u16, width, ..area }
}

/// Items of these widths side by side in the middle of `area`: as many as fit, with `selected`
/// among them. Each comes with its index.
pub fn scrolled(area: Rect, widths: &[u16], gap: u16, selected: usize) -> Vec<(usize, Rect)> {
    let span = |first: usize, last: usize| {
        widths[first..=last].iter().map(|width| width + gap).sum::<u16>() - gap
    };
    let fits = |first: usize, last: usize| span(first, last) <= area.width;
    let first = (0..selected).find(|&first| fits(first, selected)).unwrap_or(selected);
    let last = (selected..widths.len()).rfind(|&last| fits(first, last)).unwrap_or(selected);
    let mut x = centered(area, span(first, last), 1).x;
    let place = |index: usize| {
        x += widths[index] + gap;
        (index, Rect { x: x - widths[index] - gap, width: widths[index], ..area })
    };
    (first..=last).map(place).collect()
}

/// Bands of these heights, one below another in the middle of `area`.
pub fn stack<const N: usize>(area: Rect, heights: [u16; N]) -> [Rect; N] {
    match centered_starts(area.y, area.height, heights) {
        Some(starts) => starts.map(|(y, height)| Rect { y, height, ..area }),
        None => Layout::vertical(heights).flex(Flex::Center).areas(area),
    }
}

/// Columns of these widths, side by side in the middle of `area`.
pub fn beside<const N: usize>(area: Rect, widths: [u16; N]) -> [Rect; N] {
    match centered_starts(area.x, area.width, widths) {
        Some(starts) => starts.map(|(x, width)| Rect { x, width, ..area }),
        None => Layout::horizontal(widths).flex(Flex::Center).areas(area),
    }
}

/// What `Layout` gives when all the lengths fit. Its solver would be a good part of a first frame.
fn centered_starts<const N: usize>(
    start: u16,
    room: u16,
    lengths: [u16; N],
) -> Option<[(u16, u16); N]> {
    let spare = lengths.into_iter().try_fold(room, u16::checked_sub)?;
    let mut end = start + spare.div_ceil(2);
    Some(lengths.map(|length| {
        end += length;
        (end - length, length)
    }))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn a_stack_is_what_the_solver_would_give(y in 0..9_u16, height in 0..60_u16, heights in prop::array::uniform4(0..15_u16)) {
            let area = Rect::new(3, y, 20, height);
            prop_assert_eq!(stack(area, heights), Layout::vertical(heights).flex(Flex::Center).areas::<4>(area));
        }
    }
}
