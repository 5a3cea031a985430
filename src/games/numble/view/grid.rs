//! Where each part of each try stands. Tries are blocks where there is room, lines of text where
//! there is less, and two columns of lines where the window is short.

use std::ops::Range;

use super::pieces::SHORT;
use crate::{
    games::numble::rules::Seat,
    ui::{self, BlockSize, Painter, Rect, Size},
};

/// The columns for a try's number, and for a ghost's mark after it.
pub const NUMBER_WIDTH: u16 = 3;

/// One way to lay a try out, in columns.
#[derive(Clone, Copy)]
struct Spacing {
    /// From the edge of a guess to its first digit.
    inset: u16,
    /// From one digit to the next.
    digit: u16,
    /// From the guess to the first count.
    gap: u16,
    count_width: u16,
    count_gap: u16,
}

const ROOMY: Spacing = Spacing { inset: 2, digit: 3, gap: 1, count_width: 5, count_gap: 1 };
const USUAL: Spacing = Spacing { inset: 1, digit: 2, gap: 1, count_width: 3, count_gap: 1 };
/// Two columns of these fit the narrowest window.
const TIGHT: Spacing = Spacing { inset: 1, digit: 1, gap: 0, count_width: 3, count_gap: 0 };

/// The sizes of block, largest first, each with the fewest tries that must fit as such blocks.
const BLOCKS: [(BlockSize, u16); 2] = [(BlockSize::LARGE, 10), (SHORT, 6)];

const fn block_rows(size: BlockSize) -> u16 {
    (size.height + size.depth + 1) as u16 / 2
}

#[derive(Clone)]
pub struct TryGrid {
    spacing: Spacing,
    pub length: u16,
    pub limit: u16,
    pub columns: u16,
    /// The rows for a try that is a line of text.
    pub pitch: u16,
    /// The tries that are blocks: the latest, where not all of them fit.
    pub as_blocks: Range<u16>,
    pub block: BlockSize,
}

impl TryGrid {
    /// The largest grid that fits `room`, or else the smallest there is.
    pub fn new(painter: &Painter, room: Size, seat: &Seat) -> Self {
        let limit = seat.limit() as u16;
        let lines = Self {
            spacing: USUAL,
            length: seat.secret.length() as u16,
            limit,
            columns: if room.height > limit { 1 } else { 2 },
            pitch: (room.height.saturating_sub(1) / limit).clamp(1, 3),
            as_blocks: 0..0,
            block: SHORT,
        };
        let blocks = BLOCKS.into_iter().filter_map(|(block, fewest)| {
            let count =
                (room.height.saturating_sub(1 + limit) / (block_rows(block) - 1)).min(limit);
            let end = (seat.tries.len() as u16 + 1).clamp(count, limit);
            let digit = block.columns() as u16 + 1;
            (count >= fewest && painter.has_half_blocks()).then_some(Self {
                spacing: Spacing { inset: 3, digit, gap: 4, count_width: 7, count_gap: 1 },
                pitch: 1,
                as_blocks: end - count..end,
                block,
                ..lines
            })
        });
        let roomy = (lines.pitch > 1).then_some(Self { spacing: ROOMY, ..lines.clone() });
        let smallest =
            Self { spacing: if lines.columns > 1 { TIGHT } else { USUAL }, ..lines.clone() };
        let mut choices = blocks.chain(roomy).chain([lines.clone()]);
        choices.find(|grid| grid.width() <= room.width).unwrap_or(smallest)
    }

    pub fn has_blocks(&self) -> bool {
        !self.as_blocks.is_empty()
    }

    fn guess_width(&self) -> u16 {
        2 * self.spacing.inset + self.spacing.digit * (self.length - 1) + 1
    }

    fn column_width(&self) -> u16 {
        let Spacing { gap, count_width, count_gap, .. } = self.spacing;
        NUMBER_WIDTH + self.guess_width() + gap + 3 * count_width + 2 * count_gap
    }

    pub fn width(&self) -> u16 {
        self.columns * (self.column_width() + 1) - 1
    }

    fn tries_per_column(&self) -> u16 {
        self.limit.div_ceil(self.columns)
    }

    pub fn height(&self) -> u16 {
        self.rows_above(self.tries_per_column())
    }

    /// The rows that the heading and the first `count` tries of a column take.
    fn rows_above(&self, count: u16) -> u16 {
        let blocks = count.clamp(self.as_blocks.start, self.as_blocks.end) - self.as_blocks.start;
        1 + blocks * block_rows(self.block) + (count - blocks) * self.pitch
    }

    /// The part of `area` that holds a column, its heading included.
    pub fn column_in(&self, area: Rect, column: u16) -> Rect {
        Rect { width: self.column_width(), ..ui::indent(area, column * (self.column_width() + 1)) }
    }

    /// The first row of a try.
    pub fn top_of(&self, area: Rect, index: u16) -> Rect {
        let column = self.column_in(area, index / self.tries_per_column());
        ui::row(column, self.rows_above(index % self.tries_per_column()))
    }

    /// The row in which a try has its number.
    pub fn line_of(&self, area: Rect, index: u16) -> Rect {
        let rows =
            if self.as_blocks.contains(&index) { block_rows(self.block) } else { self.pitch - 1 };
        let top = self.top_of(area, index);
        Rect { y: top.y + rows / 2, ..top }
    }

    pub fn guess_in(&self, line: Rect) -> Rect {
        Rect { x: line.x + NUMBER_WIDTH, width: self.guess_width(), ..line }
    }

    /// The column at which a digit's block starts.
    pub fn block_column(&self, line: Rect, place: u16) -> u16 {
        self.guess_in(line).x + self.spacing.digit * place
    }

    /// The cell of a digit that is text.
    pub fn digit_in(&self, line: Rect, place: u16) -> Rect {
        Rect { x: self.block_column(line, place) + self.spacing.inset, width: 1, ..line }
    }

    pub fn count_in(&self, line: Rect, tile: usize) -> Rect {
        let Spacing { gap, count_width, count_gap, .. } = self.spacing;
        let x = self.guess_in(line).right() + gap + tile as u16 * (count_width + count_gap);
        Rect { x, width: count_width, ..line }
    }
}
