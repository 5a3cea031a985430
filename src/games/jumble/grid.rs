//! Places for a heap of blocks: rows and columns, a little out of line where there is room.

use super::tile::{self, Spot, full_height};
use crate::ui::{BlockSize, Rect, effects::scatter};

const MOST_ROWS: i32 = 6;

/// How closely blocks lie.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Packing {
    /// The heap has a margin, and small blocks have gaps between them.
    Loose,
    Tight,
}

pub struct Grid {
    pub columns: usize,
    size: BlockSize,
    origin: (i32, i32),
    /// Pixels across a row.
    span: i32,
    /// Pixels from one row to the next.
    row_height: i32,
    /// How far rows are pushed sideways, like bricks.
    stagger: i32,
}

impl Grid {
    /// The rows of cells that `blocks` of the smallest size need in `width` columns.
    pub fn least_rows(width: u16, blocks: usize) -> u16 {
        let area = |rows| Rect::new(0, 0, width, rows);
        let fits = |&rows: &u16| Self::fits(area(rows), blocks, BlockSize::TINY, Packing::Tight);
        (2..2 * MOST_ROWS as u16).find(fits).unwrap_or(2 * MOST_ROWS as u16)
    }

    pub fn new(area: Rect, blocks: usize) -> Self {
        // Gaps are given up before the blocks become too small to show their points well.
        let loose = tile::sizes().filter(|&size| size != BlockSize::TINY);
        let small = [(BlockSize::SMALL, Packing::Tight), (BlockSize::TINY, Packing::Loose)];
        let (size, packing) = (loose.map(|size| (size, Packing::Loose)).chain(small))
            .find(|&(size, packing)| Self::fits(area, blocks, size, packing))
            .unwrap_or((BlockSize::TINY, Packing::Tight));
        let (_, rows) = Self::roomiest(area, blocks, size, packing);
        let columns = columns(blocks, rows);
        let (width, height) = inner_size(area, packing);
        let spare = width - columns * (size.columns() + 1);
        let stagger = if rows > 1 { (spare / 2).clamp(0, size.columns() / 3) } else { 0 };
        let span = (width - 2 * stagger).min(columns * size.columns() * 3 / 2);
        let row_height =
            ((height - 2) / rows).clamp(full_height(size), full_height(size) * 3 / 2) & !1;
        let left = i32::from(area.x) + (i32::from(area.width) - span + 1) / 2;
        let top =
            i32::from(area.y) * 2 + (((i32::from(area.height) * 2 - row_height * rows) / 2) & !1);
        Self { columns: columns as usize, size, origin: (left, top), span, row_height, stagger }
    }

    fn fits(area: Rect, blocks: usize, size: BlockSize, packing: Packing) -> bool {
        let (percent, _) = Self::roomiest(area, blocks, size, packing);
        percent >= 100
    }

    /// The most room that a block of `size` can have, as a percentage of what it needs, and the
    /// number of rows that gives it.
    fn roomiest(area: Rect, blocks: usize, size: BlockSize, packing: Packing) -> (i32, i32) {
        let (width, height) = inner_size(area, packing);
        let gap = i32::from(size.scale == 0 && packing == Packing::Loose);
        let room = |rows: i32| {
            let across = width / columns(blocks, rows) * 100 / (size.columns() + gap);
            across.min(((height / rows) & !1) * 100 / full_height(size))
        };
        // An odd number of blocks may leave one slot empty.
        let is_even =
            |&rows: &i32| columns(blocks, rows) * rows - blocks as i32 <= blocks as i32 % 2;
        (1..=MOST_ROWS).filter(is_even).map(|rows| (room(rows), rows)).max().unwrap_or((0, 1))
    }

    /// The place of slot `slot`. `key` decides how far it lies out of line.
    pub fn spot(&self, slot: usize, key: u64) -> Spot {
        let columns = self.columns as i32;
        let column = slot as i32 % columns;
        let row = slot as i32 / columns;
        let jitter = |choices: i32, axis: u64| {
            (scatter(key * 2 + axis, slot as u64) * choices as f32) as i32
        };
        let right =
            jitter(self.span / columns - self.size.columns(), 0) + (row % 2 * 2 - 1) * self.stagger;
        let down = jitter((self.row_height - full_height(self.size)) / 2 + 1, 1) * 2;
        let x = self.origin.0 + column * self.span / columns + self.size.columns() / 2 + right;
        let y = self.origin.1 + row * self.row_height + full_height(self.size) + down;
        Spot { foot: (x, y), size: self.size }
    }
}

fn columns(blocks: usize, rows: i32) -> i32 {
    blocks.div_ceil(rows as usize).max(1) as i32
}

/// The pixels that blocks may take.
fn inner_size(area: Rect, packing: Packing) -> (i32, i32) {
    let (across, down) = if packing == Packing::Loose { (3, 2) } else { (0, 0) };
    (i32::from(area.width) - across, i32::from(area.height) * 2 - down)
}
