//! The board that words stand on: a slab of wood, seen from the front and a little above.

use super::tile::{self, LARGEST_SCALE, Spot, full_height, pixel_size};
use crate::ui::{self, BlockSize, Depth, Model, Painter, Piece, Rect, Rgb, Scenery, effects};

/// The measures of one size of board, in pixels.
#[derive(Clone, Copy)]
struct Measures {
    /// The blocks of a short word.
    block: BlockSize,
    /// How much of the top shows in front of the blocks, and how much in all.
    lip: i32,
    depth: i32,
    /// The height of the front edge.
    thickness: i32,
}

impl Measures {
    const SMALLEST: Self = Self { block: BlockSize::TINY, lip: 0, depth: 2, thickness: 2 };

    /// The largest that fits in `area`.
    fn within(area: Rect) -> Self {
        let scaled = (1..=LARGEST_SCALE).rev().map(|scale| Self {
            block: pixel_size(scale),
            lip: 2 * scale,
            depth: 8 * scale,
            thickness: if scale > 1 { 4 } else { 2 },
        });
        let lettered = [
            Self { block: tile::LARGE_LETTERED, lip: 2, depth: 6, thickness: 2 },
            Self { block: tile::LETTERED, lip: 2, depth: 4, thickness: 2 },
            Self { block: tile::LETTERED, ..Self::SMALLEST },
        ];
        let fits = |measures: &Self| {
            let scale = measures.block.scale;
            measures.rows() <= area.height && (scale <= 1 || 64 * scale <= area.width.into())
        };
        scaled.chain(lettered).find(fits).unwrap_or(Self::SMALLEST)
    }

    fn rows(self) -> u16 {
        (full_height(self.block) + self.lip + self.thickness) as u16 / 2
    }
}

#[derive(Clone, Copy)]
pub struct WordBoard {
    /// The cells of the board and of the blocks on it.
    pub area: Rect,
    measures: Measures,
}

impl WordBoard {
    pub const LEAST_ROWS: u16 = 3;

    /// The largest board that fits, in the middle of `area`.
    pub fn new(area: Rect) -> Self {
        let measures = Measures::within(area);
        let width = 88 * measures.block.scale.max(1) as u16;
        Self { area: ui::centered(area, width, measures.rows()), measures }
    }

    fn width(&self) -> i32 {
        i32::from(self.area.width.saturating_sub(2)) & !1
    }

    /// The pixel in the middle of the line that blocks stand on.
    fn foot(&self) -> (i32, i32) {
        let middle = self.area.x + self.area.width / 2;
        (middle.into(), i32::from(self.area.y) * 2 + full_height(self.measures.block))
    }

    /// The columns that a word may take.
    fn room(&self) -> i32 {
        self.width() - 2 * self.measures.lip
    }

    /// How many blocks can stand on it without overlapping.
    pub fn capacity(&self) -> usize {
        (self.room() / BlockSize::TINY.columns()) as usize
    }

    /// The place of block `index` in a word of `count`. Long words have smaller blocks.
    pub fn spot(&self, index: usize, count: usize) -> Spot {
        let size = tile::largest(|size| {
            size.height <= self.measures.block.height
                && size.columns() * count as i32 <= self.room()
        });
        Spot::in_row(self.foot(), self.room(), size, index, count)
    }

    /// The row of text on its front edge.
    pub fn edge(&self) -> Rect {
        let (middle, floor) = self.foot();
        let left = middle - self.width() / 2;
        Rect::new(left as u16, (floor + self.measures.lip) as u16 / 2, self.width() as u16, 1)
    }

    /// The rows above its top, which are free while no block stands on it.
    pub fn above(&self) -> Rect {
        let Measures { block, lip, depth, .. } = self.measures;
        ui::rows(self.area, 0, (full_height(block) + lip - depth) as u16 / 2)
    }

    pub fn draw(&self, painter: &mut Painter) {
        let theme = painter.theme;
        // Among sixteen colours, wood would be red.
        let wood = if painter.look.depth == Depth::Basic { theme.faint } else { theme.wood };
        let width = self.width();
        let left = self.edge().x.into();
        let front = i32::from(self.edge().y) * 2;
        let depth = self.measures.depth.min(width / 4);
        let thickness = self.measures.thickness;
        // The picture is a column wider at each side, and so hides the steps of the cells.
        let wider = width + 2;
        let slab =
            Scenery::Slab { width: wider as u16, depth: depth as u8, thickness: thickness as u8 };
        let corner = (left - 1, front - depth);
        let piece = Piece::new(Model::Scenery(slab), wood, corner, (wider, depth + thickness));
        painter.place(piece, |painter| {
            self.draw_top(painter, (left, front), depth, wood);
            painter.rect(left, front, width, thickness, wood.lit(-0.4).tone(2));
        });
    }

    fn draw_top(&self, painter: &mut Painter, (left, front): (i32, i32), depth: i32, wood: Rgb) {
        for back in 0..depth {
            let x = left + back;
            let y = front - 1 - back;
            let width = self.width() - 2 * back;
            if !painter.has_gradients() {
                painter.rect(x, y, width, 1, wood.lit(if back == 0 { 0.3 } else { 0.0 }).tone(1));
                continue;
            }
            let light = if back == 0 { 0.26 } else { 0.12 - 0.42 * back as f32 / depth as f32 };
            painter.rect(x, y, width, 1, wood.lit(light).tone(1));
            for streak in (0..3).filter(|_| back > 0) {
                let chance = |salt: u64| effects::scatter(back as u64, streak * 2 + salt);
                let start = (streak as f32 + chance(0) * 0.5) / 3.0 * width as f32;
                let length = (0.05 + 0.11 * chance(1)) * width as f32;
                painter.rect(x + start as i32, y, length as i32, 1, wood.lit(light - 0.07).tone(1));
            }
        }
    }
}
