//! The screen's three parts, the time bar, and the look of a target.

use super::{
    aim::GRACE,
    round::LAST_SECONDS,
    sprite::{Sprite, Viewport},
    target::Target,
};
use crate::{
    engine::Millis,
    ui::{self, Frame, Look, Paint, Rect, Rgb, Solid, Theme},
};

/// The same before a game and during it, so that nothing jumps at the start.
pub struct Layout {
    pub panel: Rect,
    pub time_bar: Rect,
    pub field: Rect,
}

impl Layout {
    pub fn of(area: Rect) -> Self {
        let width = (area.width / 5).clamp(24, 30).min(area.width);
        let beside = Rect { x: area.x + width, width: area.width - width, ..area };
        Self {
            panel: Rect { width, ..area },
            time_bar: ui::row(beside, 0),
            field: ui::rows(beside, 1, area.height),
        }
    }
}

/// Returns how soon it shortens.
pub fn draw_time_bar(frame: &mut Frame, area: Rect, left: Millis, limit: Millis) -> Millis {
    let theme = frame.theme;
    let columns = Millis::from(area.width);
    let filled = (left * columns).div_ceil(limit);
    let color = match left {
        ..=LAST_SECONDS => theme.red,
        _ if left * 2 <= limit => theme.yellow,
        _ => theme.green,
    };
    let (x, y) = (area.x.into(), i32::from(area.y) * 2);
    let height = if frame.has_half_blocks() { 1 } else { 2 };
    frame.rect(x, y, area.width.into(), height, theme.raised);
    frame.rect(x, y, filled as i32, height, color.solid());
    left - filled.saturating_sub(1) * limit / columns
}

/// Neighbours in time lie far apart on the rainbow.
pub fn color_of(target: &Target, theme: &Theme) -> Rgb {
    let hues = [theme.orange, theme.blue, theme.red, theme.green, theme.purple, theme.yellow];
    hues[target.number as usize % hues.len()]
}

/// A solid whose colour has drained from its top `drained` rows, leaving stone.
pub fn ageing(color: Rgb, drained: i32, look: Look) -> impl Fn(i32, f32) -> Paint {
    let stone = look.theme.grey.lit(-0.2);
    move |row, light| {
        if row < drained {
            stone.lit(light * 0.7).tone(1)
        } else {
            Solid::shade(color, light, look.depth)
        }
    }
}

/// Draws a live target, and asks for the frame in which it next looks different.
pub fn draw_target(frame: &mut Frame, viewport: Viewport, target: &Target) {
    let sprite = viewport.sprite(target, frame.now);
    let mut drained = 0;
    if let Some(lifetime) = target.design.lifetime {
        let rows = sprite.size.max(1) as Millis;
        drained = (frame.now - target.born) * rows / lifetime;
        frame.wake_at(target.born + ((drained + 1) * lifetime).div_ceil(rows));
    }
    if target.design.motion.is_some() {
        let has_moved = |at: &Millis| viewport.sprite(target, *at) != sprite;
        let soon = frame.now + 100;
        frame.wake_at((frame.now..soon).find(has_moved).unwrap_or(soon));
    }
    sprite.draw(frame, ageing(color_of(target, frame.theme), drained as i32, frame.look));
}

/// A target that got away shrinks to nothing, in the time for which a click still catches it.
pub fn draw_escape(frame: &mut Frame, viewport: Viewport, target: &Target) {
    let gone = frame.progress(target.vanishes(), GRACE);
    let Sprite { solid, x, y, size, .. } = viewport.sprite(target, frame.now);
    let inset = ((size / 2) as f32 * gone).ceil() as i32;
    Sprite::still(solid, (x + inset, y + inset), size - 2 * inset)
        .draw(frame, ageing(frame.theme.grey, size, frame.look));
}

/// A key cap in the middle of `sprite`.
pub fn draw_letter(frame: &mut Frame, sprite: Sprite, letter: char, locked: bool) {
    let theme = frame.theme;
    let (x, y) = sprite.center();
    let (column, row) = (x - 2, y / 2);
    let (cap, ink) = if locked {
        (theme.night.tone(0), theme.grey.into())
    } else {
        (theme.paper.solid(), theme.ink.bold())
    };
    frame.rect(column, row * 2, 3, 2, cap);
    frame.text(column, row, &format!("[{}]", letter.to_ascii_uppercase()), ink);
}
