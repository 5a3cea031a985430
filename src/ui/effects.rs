//! Bursts, floating scores and confetti. Each is a function of its age, so none has state and
//! none touches the game's randomness.

use std::f32::consts::TAU;

use super::{Depth, Model, Painter, Piece, Pose, Rect, Rgb, Solid, Style, ease, text};
use crate::engine::Millis;

pub const BURST: Millis = 450;
const BURST_STEPS: f32 = 13.0;
pub const FLOAT: Millis = 700;

/// A repeatable number from 0 to 1, for looks only.
pub fn scatter(key: u64, index: u64) -> f32 {
    let mut bits =
        (key ^ index.rotate_left(32)).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 31).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    (bits >> 40) as f32 / (1 << 24) as f32
}

/// Shards that fly about `reach` pixels from the pixel `(x, y)`, and fall.
pub fn burst(painter: &mut Painter, (x, y): (i32, i32), reach: f32, color: Rgb, start: Millis) {
    let t = painter.progress(start, BURST);
    if t >= 1.0 || painter.now < start {
        return;
    }
    // Shards move in every other frame, which takes half the bytes.
    let t = (t * BURST_STEPS).floor() / BURST_STEPS;
    let key = start ^ (x as u64) << 20;
    let shards = (10.0 + reach) as u64;
    for shard in (0..shards).filter(|&shard| t < 0.55 + 0.45 * scatter(key, shard + 200)) {
        let angle = TAU * (shard as f32 + scatter(key, shard)) / shards as f32;
        let distance =
            reach * (0.45 + 0.75 * scatter(key, shard + 100)) * (0.25 + 0.75 * ease::out(t));
        let across = x + (angle.cos() * distance).round() as i32;
        let down = y + (angle.sin() * distance + reach * 0.6 * t * t).round() as i32;
        let size = if t < 0.35 && shard % 2 == 0 && reach > 6.0 { 2 } else { 1 };
        let light = [0.5, 0.0, -0.25][shard as usize % 3];
        painter.place(chip(color, (across, down), size, shard), |painter| {
            painter.rect(across, down, size, size, color.lit(light).solid());
        });
    }
}

/// A small cube, in one of three poses.
pub fn chip(color: Rgb, at: (i32, i32), size: i32, number: u64) -> Piece {
    let pose = Pose { roll: (number % 3) as f32 / 12.0, ..Pose::default() };
    Piece { pose, ..Piece::new(Model::Solid(Solid::Cube), color, at, (size, size)) }
}

/// Text centred on a cell that rises and goes. With reduced motion it stands still.
pub fn float(
    painter: &mut Painter,
    (column, row): (i32, i32),
    label: &str,
    style: Style,
    start: Millis,
) {
    if !(start..start + FLOAT).contains(&painter.now) {
        return;
    }
    painter.decorate_at(start + FLOAT);
    let rise = if painter.look.reduced_motion {
        0
    } else {
        ease::between(0, 3, ease::out(painter.progress(start, FLOAT)))
    };
    painter.text(column - i32::from(text::width(label)) / 2, (row - rise).max(1), label, style);
}

/// Coloured flakes that fall through `area` for `duration`.
pub fn confetti(painter: &mut Painter, area: Rect, start: Millis, duration: Millis) {
    let t = painter.progress(start, duration);
    if t >= 1.0 {
        return;
    }
    let hues = painter.theme.hues();
    let height = f32::from(area.height) * 2.0;
    painter.within(area, |painter| {
        for flake in 0..u64::from(area.width.min(120)) {
            let fall = (t - 0.45 * scatter(1, flake)) / (0.35 + 0.2 * scatter(2, flake));
            let sway = (fall * 9.0 + scatter(3, flake) * TAU).sin() * 1.6;
            let x = f32::from(area.x) + scatter(4, flake) * f32::from(area.width) + sway;
            let y = f32::from(area.y) * 2.0 + (fall * height).floor();
            let at = (x as i32, y as i32);
            let hue = hues[flake as usize % hues.len()];
            if (0.0..1.0).contains(&fall) {
                painter
                    .place(chip(hue, at, 1, flake), |painter| painter.put(at.0, at.1, hue.solid()));
            }
        }
    });
}

/// A soft pool of light around the pixel `(x, y)`, where the terminal can show one. In 256
/// colours it is flat.
pub fn glow(
    painter: &mut Painter,
    (x, y): (i32, i32),
    (wide, tall): (i32, i32),
    color: Rgb,
    strength: f32,
) {
    if !matches!(painter.look.depth, Depth::True | Depth::Indexed) || wide <= 0 || tall <= 0 {
        return;
    }
    for down in -tall..tall {
        for across in -wide..wide {
            let u = (across as f32 + 0.5) / wide as f32;
            let v = (down as f32 + 0.5) / tall as f32;
            // In steps, so that neighbouring cells share colours and a frame stays small.
            let steps = if painter.has_smooth_motion() { 24.0 } else { 6.0 };
            let level = ((1.0 - (u * u + v * v)).max(0.0).powi(2) * steps).round() / steps;
            let level = match level {
                _ if painter.has_gradients() => level,
                0.1.. => 0.62,
                _ => 0.0,
            };
            if level > 0.0 {
                painter.tint(x + across, y + down, color, strength * level);
            }
        }
    }
}

/// A cone of light that widens down the middle of `area`, to about `width` pixels. Only true colour
/// can show one.
pub fn beam(painter: &mut Painter, area: Rect, width: i32, color: Rgb) {
    if !painter.has_gradients() {
        return;
    }
    let middle = i32::from(area.x + area.width / 2);
    let lines = i32::from(area.height) * 2;
    for line in 0..lines {
        let y = i32::from(area.y) * 2 + line;
        if painter.has_smooth_motion() {
            // Beside smooth pieces, bands and steps would show.
            let depth = (line + 1) as f32 / lines as f32;
            let reach = width as f32 * (0.25 + 0.4 * depth);
            for across in -(reach as i32)..reach as i32 {
                let nearness = 1.0 - ((across as f32 + 0.5) / reach).powi(2);
                painter.tint(middle + across, y, color, 0.14 * depth * nearness);
            }
        } else {
            // In cells it has a few bands, so that neighbouring cells share their colours.
            let depth = (line | 1) + 1;
            let strength = (depth * 4 / lines + 1) as f32 * 0.022;
            let reach = width / 6 + width * 2 / 5 * depth / lines;
            painter.rect(
                middle - reach,
                y,
                2 * reach,
                1,
                painter.theme.backdrop.mix(color, strength),
            );
        }
    }
}

/// How far along an effect of `steps` steps is, from above 0 to 1. Pictures move smoothly, but
/// cells move a whole step at a time, which takes fewer bytes.
pub fn progress_in_steps(painter: &mut Painter, start: Millis, step: Millis, steps: Millis) -> f32 {
    if painter.has_smooth_motion() {
        return painter.progress(start, steps * step).max(0.05);
    }
    let taken = painter.now.saturating_sub(start) / step + 1;
    painter.decorate_at(start + taken * step);
    taken as f32 / steps as f32
}
