//! The size classes of a window, and short ways to divide an area.

use std::ops::Range;

use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect};

/// How much room a screen has between the header and the footer. A screen has one layout, and
/// takes from this what to stack, shrink or leave out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    /// Under 80 columns, as on a phone: 40 by 16 or more.
    Narrow,
    /// Under 22 rows, as in an editor's panel: 80 by 10 or more.
    Short,
    /// 80 by 22 or more.
    Full,
}

impl Fit {
    pub fn of(body: Rect) -> Self {
        match (body.width, body.height) {
            (..80, _) => Self::Narrow,
            (_, ..22) => Self::Short,
            _ => Self::Full,
        }
    }
}

/// A `width` by `height` area in the middle of `area`, cut down to fit.
pub fn centered(area: Rect, width: u16, height: u16) -> Rect {
    let width = width.min(area.width);
    let height = height.min(area.height);
    let x = area.x + (area.width - width) / 2;
    let y = area.y + (area.height - height) / 2;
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
    area.inner(Margin::new(columns, lines))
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

/// `area` without its first `columns`.
pub fn indent(area: Rect, columns: u16) -> Rect {
    let columns = columns.min(area.width);
    Rect { x: area.x + columns, width: area.width - columns, ..area }
}

/// Which of `count` items to show in `room` rows, with `selected` near their middle.
pub fn visible(count: usize, room: u16, selected: usize) -> Range<usize> {
    let shown = count.min(room.into());
    let first = selected.saturating_sub(shown / 2).min(count - shown);
    first..first + shown
}

/// Bands of these heights or constraints, one below another in the middle of `area`.
pub fn stack<const N: usize, C: Into<Constraint>>(area: Rect, heights: [C; N]) -> [Rect; N] {
    Layout::vertical(heights).flex(Flex::Center).areas(area)
}

/// Columns of these widths or constraints, side by side in the middle of `area`.
pub fn beside<const N: usize, C: Into<Constraint>>(area: Rect, widths: [C; N]) -> [Rect; N] {
    Layout::horizontal(widths).flex(Flex::Center).areas(area)
}

/// The left, top, width and height of `area` in half-block pixels.
pub fn pixels(area: Rect) -> [i32; 4] {
    [area.x, area.y * 2, area.width, area.height * 2].map(i32::from)
}

/// The pixel in the middle of `area`.
pub fn middle(area: Rect) -> (i32, i32) {
    (i32::from(area.x + area.width / 2), i32::from(area.y * 2 + area.height))
}

/// The rows of a small window that have yet to be given to a part. The most needed take theirs first.
pub struct SpareRows(pub u16);

impl SpareRows {
    pub fn up_to(&mut self, rows: u16) -> u16 {
        let taken = rows.min(self.0);
        self.0 -= taken;
        taken
    }

    pub fn all_or_none(&mut self, rows: u16) -> u16 {
        if rows <= self.0 { self.up_to(rows) } else { 0 }
    }
}
