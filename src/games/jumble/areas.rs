//! Where everything goes, at any window size.

use crate::ui::{
    Constraint::{Fill, Length},
    Layout,
};

use super::{
    scenery::Table,
    tile::{self, LARGEST_SCALE, Spot, pixel_size, stature},
};
use crate::ui::{self, BlockSize, Rect, effects::scatter};

const BUTTON: u16 = 11;
const EXTRA: u16 = 14;

pub struct Areas {
    /// The light part, which holds the heap and its line of letters.
    pub paper: Rect,
    pub heap: Rect,
    pub letters: Rect,
    pub night: Rect,
    /// Over the board, where the blocks of a word would stand.
    pub meaning: Rect,
    pub table: Table,
    /// Arcade's line, between its two controls.
    pub extras: [Rect; 3],
    /// The caption, between its two buttons.
    pub controls: [Rect; 3],
}

impl Areas {
    pub fn new(area: Rect) -> Self {
        let [paper, night] = Layout::vertical([Length(area.height / 2), Fill(1)]).areas(area);
        let [heap, letters] = Layout::vertical([Fill(1), Length(1)]).areas(paper);
        // The time bar, the blocks on their board, Arcade's line and the controls.
        let heights = |scale: i32| {
            let board = (stature(pixel_size(scale)) + Table::apron(scale)) as u16 / 2;
            [1, board, 1, scale.min(2) as u16]
        };
        let rows = |scale| heights(scale).iter().sum::<u16>();
        let fits = |&scale: &i32| rows(scale) <= night.height && 64 * scale <= area.width.into();
        let scale = (1..=LARGEST_SCALE).rev().find(fits).unwrap_or(1);
        let scene = ui::centered(night, 88 * scale as u16, rows(scale));
        let [_, board, extras, controls] =
            Layout::vertical(heights(scale).map(Length)).areas(scene);
        let floor = i32::from(board.y) * 2 + stature(pixel_size(scale));
        let flanked = |row: Rect, side: u16| {
            let row = ui::centered(row, (row.width - 2).min(96), row.height);
            Layout::horizontal([Length(side), Fill(1), Length(side)]).areas(row)
        };
        Self {
            paper,
            heap,
            letters,
            night,
            meaning: ui::inset(ui::rows(board, 0, 1 + 2 * scale as u16), 4, 0),
            table: Table::new(scene, floor, scale),
            extras: flanked(extras, EXTRA),
            controls: flanked(controls, BUTTON),
        }
    }
}

/// Places for a heap of blocks: rows and columns, knocked out of line.
pub struct Grid {
    pub columns: usize,
    size: BlockSize,
    origin: (i32, i32),
    /// Pixels across a row, and from one row to the next.
    span: i32,
    row_height: i32,
    /// How far rows are pushed sideways, like bricks.
    stagger: i32,
}

impl Grid {
    pub fn new(area: Rect, blocks: usize) -> Self {
        let (width, height) = (i32::from(area.width) - 3, i32::from(area.height) * 2 - 2);
        // The number of rows that leaves the most room for a block of this size, after that room
        // as a percentage of the block. Small blocks need a gap to be told apart.
        let roomiest = |size: BlockSize| {
            let room = |rows: i32| {
                let needed = size.columns() + i32::from(size.scale == 0);
                let across = width / (blocks as i32 / rows) * 100 / needed;
                across.min(((height / rows) & !1) * 100 / stature(size))
            };
            let rows = (1..=6).filter(|rows| blocks as i32 % rows == 0);
            rows.map(|rows| (room(rows), rows)).max().unwrap_or((0, 1))
        };
        let size = tile::largest(|size| roomiest(size).0 >= 100);
        let rows = roomiest(size).1;
        let columns = blocks as i32 / rows;
        let stagger = i32::from(rows > 1)
            * ((width - columns * (size.columns() + 1)) / 2).clamp(0, size.columns() / 3);
        let span = (width - 2 * stagger).min(columns * size.columns() * 3 / 2);
        let row_height = ((height - 2) / rows).clamp(stature(size), stature(size) * 3 / 2) & !1;
        let top = i32::from(area.y) * 2 + (((height + 2 - row_height * rows) / 2) & !1);
        let origin = (i32::from(area.x) + 2 + (width - span) / 2, top);
        Self { columns: columns as usize, size, origin, span, row_height, stagger }
    }

    /// The place of slot `slot`. `key` decides how it is knocked out of line.
    pub fn spot(&self, slot: usize, key: u64) -> Spot {
        let columns = self.columns as i32;
        let (column, row) = (slot as i32 % columns, slot as i32 / columns);
        let knock = |choices: i32, axis: u64| {
            (scatter(key * 2 + axis, slot as u64) * choices as f32) as i32
        };
        let right =
            knock(self.span / columns - self.size.columns(), 0) + (row % 2 * 2 - 1) * self.stagger;
        let down = knock((self.row_height - stature(self.size)) / 2 + 1, 1) * 2;
        let x = self.origin.0 + column * self.span / columns + self.size.columns() / 2 + right;
        let y = self.origin.1 + row * self.row_height + stature(self.size) + down;
        Spot { foot: (x, y), size: self.size }
    }
}
