//! What the blocks stand on: the paper, the night, the wooden board and the time bar.

use super::{
    clock::{Clock, URGENT},
    rules::{Phase, Quest},
    stage::Stage,
    tile::{self, Spot},
};
use crate::{
    engine::Millis,
    ui::{Depth, Model, Painter, Piece, Rect, Rgb, Scenery, ease, effects},
};

const REFILL: Millis = 350;
/// With this little time left, the bar is yellow.
const SHORT: Millis = 20_000;

pub fn paper(painter: &mut Painter, area: Rect) {
    wash(painter, area, painter.theme.paper, painter.theme.wood);
}

/// A darker strip of the paper, for text.
pub fn ledge(painter: &mut Painter, area: Rect) {
    let theme = painter.theme;
    let tint = if painter.has_gradients() { theme.wood } else { theme.grey };
    painter.fill(area, theme.paper.mix(tint, 0.25));
}

pub fn night(painter: &mut Painter, area: Rect) {
    wash(painter, area, painter.theme.night, painter.theme.purple);
}

/// `color`, with a little of `tint` towards the bottom. Each row of cells has one colour, so that
/// the gradient costs next to nothing to send.
fn wash(painter: &mut Painter, area: Rect, color: Rgb, tint: Rgb) {
    let strength = if painter.has_gradients() { 0.11 } else { 0.0 };
    for (index, row) in area.rows().enumerate() {
        let depth = index as f32 / f32::from(area.height);
        painter.fill(row, color.mix(tint, strength * depth * depth));
    }
}

/// The board: a slab of wood, seen from the front and a little above.
pub struct Table {
    /// The pixel in the middle of the line that blocks stand on.
    foot: (i32, i32),
    width: i32,
    scale: i32,
}

impl Table {
    /// As wide as `area`, with its blocks standing on the pixel row `floor`.
    pub fn new(area: Rect, floor: i32, scale: i32) -> Self {
        let foot = (i32::from(area.x + area.width / 2), floor);
        Self { foot, width: i32::from(area.width - 2) & !1, scale }
    }

    /// Pixels from the blocks' feet to the bottom of the board.
    pub const fn apron(scale: i32) -> i32 {
        2 * scale + if scale > 1 { 4 } else { 2 }
    }

    /// The place of block `index` in a word of `count`. Long words have smaller blocks.
    pub fn spot(&self, index: usize, count: usize) -> Spot {
        let room = self.width - 4 * self.scale;
        let size =
            tile::largest(|size| size.scale <= self.scale && size.columns() * count as i32 <= room);
        Spot::in_row(self.foot, room, size, index, count)
    }

    /// The row of text on its front edge.
    pub fn edge(&self) -> Rect {
        let (left, row) = (self.foot.0 - self.width / 2, self.foot.1 / 2 + self.scale);
        Rect::new(left as u16, row as u16, self.width as u16, 1)
    }

    pub fn draw(&self, painter: &mut Painter) {
        let theme = painter.theme;
        // Among sixteen colours, wood would be red.
        let wood = if painter.look.depth == Depth::Basic { theme.faint } else { theme.wood };
        let (left, front) = (self.foot.0 - self.width / 2, self.foot.1 + 2 * self.scale);
        let depth = (8 * self.scale).min(self.width / 4);
        let thickness = Self::apron(self.scale) - 2 * self.scale;
        let top = Model::Scenery(Scenery::Board { leans: false });
        let top = Piece::new(top, wood, (left - 1, front - depth), (self.width + 2, depth));
        painter.place(top, |painter| self.draw_top(painter, (left, front), depth, wood));
        painter.rect(left, front, self.width, thickness, wood.lit(-0.4).tone(2));
    }

    fn draw_top(&self, painter: &mut Painter, (left, front): (i32, i32), depth: i32, wood: Rgb) {
        for back in 0..depth {
            let (x, y, width) = (left + back, front - 1 - back, self.width - 2 * back);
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

/// Drains along the top of the night, and runs back up after a word.
#[derive(Default)]
pub struct TimeBar {
    /// Its length in columns, before the refill that may be under way.
    drained: i32,
}

impl TimeBar {
    pub fn draw(&mut self, painter: &mut Painter, night: Rect, quest: &Quest) {
        let Some((Clock { set_at, until, full, .. }, left)) =
            quest.clock.zip(quest.time_left(painter.now))
        else {
            return;
        };
        let theme = painter.theme;
        let width = Millis::from(night.width);
        let columns = (left * width).div_ceil(full);
        if quest.phase == Phase::Playing && left > 0 {
            // When it next loses a column, and when the header's clock next changes.
            painter.wake_at(until - (columns - 1) * full / width);
            painter.follow_countdown(left);
        }
        let color = match left {
            ..=URGENT => theme.red,
            _ if left <= SHORT => theme.yellow,
            _ => theme.green,
        };
        let refill = painter.progress(set_at, REFILL);
        if refill >= 1.0 {
            self.drained = columns as i32;
        }
        let length = ease::between(self.drained, columns as i32, ease::out(refill));
        let (x, y) = (i32::from(night.x), i32::from(night.y) * 2);
        let thickness = bar_thickness(painter, night);
        painter.rect(x, y, width as i32, thickness, theme.night.mix(theme.grey, 0.25));
        painter.rect(x, y, length, thickness, color.lit(-0.12).solid());
    }
}

fn bar_thickness(painter: &Painter, night: Rect) -> i32 {
    if night.height > 16 || !painter.has_half_blocks() { 2 } else { 1 }
}

/// Under the time bar, a dash for each of a ghost's words, as long as its share of the heap.
pub fn ghost_track(painter: &mut Painter, night: Rect, ghost: &Stage) {
    let (thickness, color) =
        (bar_thickness(painter, night), painter.theme.night.mix(painter.theme.paper, 0.45));
    let column = |blocks: usize| (blocks * usize::from(night.width) / ghost.level.blocks) as i32;
    let (left, y) = (i32::from(night.x), i32::from(night.y) * 2 + thickness);
    let mut used = 0;
    for word in ghost.words() {
        let start = column(used);
        used += word.len();
        painter.rect(left + start, y, column(used) - start - 2, thickness, color.solid());
    }
}
