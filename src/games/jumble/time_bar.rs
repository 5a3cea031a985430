//! The time bar, and a ghost's track under it.

use super::{
    clock::{LevelClock, URGENT},
    rules::{Phase, Quest},
    stage::Stage,
};
use crate::{
    engine::Millis,
    ui::{self, Painter, Rect, ease},
};

const REFILL: Millis = 350;
/// With this little time left, the bar is yellow.
const SHORT: Millis = 20_000;

/// The bar drains along the top of the night, and runs back up after a word.
#[derive(Default)]
pub struct TimeBar {
    /// Its length in columns, before the refill that may be under way.
    drained: i32,
}

impl TimeBar {
    pub fn draw(&mut self, painter: &mut Painter, night: Rect, quest: &Quest) {
        let Some((LevelClock { set_at, until, full, .. }, left)) =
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
        let [x, y, ..] = ui::pixels(night);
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
    let thickness = bar_thickness(painter, night);
    let color = painter.theme.night.mix(painter.theme.paper, 0.45);
    let column = |blocks: usize| (blocks * usize::from(night.width) / ghost.level.blocks()) as i32;
    let left = i32::from(night.x);
    let y = i32::from(night.y) * 2 + thickness;
    let mut used = 0;
    for played in &ghost.played {
        let start = column(used);
        used += played.blocks.len();
        painter.rect(left + start, y, column(used) - start - 2, thickness, color.solid());
    }
}
