//! Shards, rings and glitter. Each is a function of its age. In cells it moves in few, whole
//! steps, so that a burst at every hit still fits a slow link.

use std::f32::consts::TAU;

use super::sprite::Sprite;
use crate::{
    engine::Millis,
    ui::{
        Depth, Model, Outline, Painter, Piece, Rgb, Solid, ease,
        effects::{self, chip, scatter},
    },
};

const STEP: Millis = 50;
const STEPS: Millis = 6;
const TWINKLE: Millis = 350;

/// How far along an effect from `start` is, while it lasts.
pub fn effect_progress(painter: &mut Painter, start: Millis) -> Option<f32> {
    let step = painter.now.checked_sub(start)? / STEP;
    if step >= STEPS || painter.look.reduced_motion {
        return None;
    }
    Some(effects::progress_in_steps(painter, start, STEP, STEPS))
}

/// What is left of `sprite` flies apart, `force` times as far as it was wide, and falls.
pub fn shatter(painter: &mut Painter, sprite: Sprite, color: Rgb, force: f32, start: Millis) {
    let Some(t) = effect_progress(painter, start) else { return };
    let (x, y) = sprite.center();
    let reach = sprite.size as f32 * force + 2.0;
    let shards = 7 + reach as u64 / 4;
    for shard in (0..shards).filter(|&shard| t < 0.6 + 0.6 * scatter(start, shard + 200)) {
        let angle = TAU * (shard as f32 + scatter(start, shard)) / shards as f32;
        let distance = reach * (0.6 + 0.5 * scatter(start, shard + 100)) * ease::out(t * 0.8);
        let flown = (angle.cos() * distance, angle.sin() * distance + reach * 0.3 * t * t);
        let across = x + flown.0.round() as i32 - 1;
        let down = (y + flown.1.round() as i32) & !1;
        let at = (x as f32 + flown.0 - 1.0, y as f32 + flown.1);
        let size = if t < 0.6 && sprite.size >= 24 { 4 } else { 2 };
        painter.place(Piece { at, ..chip(color, (across, down), size, shard) }, |painter| {
            if t < 0.6 {
                painter.rect(across, down, size, size / 2, color.lit(0.48).solid());
                painter.rect(across, down + size / 2, size, size / 2, color.solid());
            } else {
                painter.put(across, down, color.solid());
            }
        });
    }
}

/// `mark` in a cell, or a small star. A `+` is a smaller one.
fn spark(painter: &mut Painter, (column, row): (i32, i32), mark: &str, color: Rgb) {
    let side = if mark == "+" { 1 } else { 2 };
    let mut star = Piece::new(Model::Prism(Outline::Star), color, (0, 0), (side, side));
    star.at = ((column * 2 + 1 - side) as f32 / 2.0, (row * 4 + 2 - side) as f32 / 2.0);
    painter.place(star, |painter| {
        painter.text(column, row, mark, color.bold());
    });
}

/// `count` marks that spread from the edge of `sprite` in a circle.
pub fn ring(
    painter: &mut Painter,
    sprite: Sprite,
    mark: &str,
    count: u8,
    color: Rgb,
    start: Millis,
) {
    let Some(t) = effect_progress(painter, start) else { return };
    let (x, y) = sprite.center();
    let radius = sprite.size as f32 * (0.5 + 0.7 * ease::out(t));
    for index in 0..count {
        let (sin, cos) = (TAU * f32::from(index) / f32::from(count) + t / 2.0).sin_cos();
        let cell = (x + (cos * radius) as i32, (y + (sin * radius) as i32) / 2);
        spark(painter, cell, mark, color);
    }
}

/// Stars at the corners of `sprite`, which twinkle.
pub fn glitter(painter: &mut Painter, sprite: Sprite, twinkle: usize) {
    let Sprite { x, y, size, .. } = sprite;
    let right = x + size;
    let bottom = (y + size - 1) / 2;
    let corners = [(x - 1, y / 2), (right, y / 2), (right, bottom), (x - 1, bottom)];
    for (index, (column, row)) in corners.into_iter().enumerate() {
        spark(painter, (column, row), ["*", "+"][(index + twinkle) % 2], painter.theme.warn);
    }
}

/// The spark at the end of a bomb's fuse. Without colour, the bomb is also labelled.
pub fn fuse_spark(painter: &mut Painter, sprite: Sprite, twinkle: usize) {
    let column = sprite.x + (sprite.size * 4 + 4) / 5;
    spark(painter, (column, sprite.y / 2), ["*", "+"][twinkle % 2], painter.theme.warn);
    if painter.look.depth == Depth::Mono {
        let bottom = (sprite.y + sprite.size - 1) / 2;
        painter.text(sprite.center().0 - 2, bottom, "BOMB", painter.theme.text.bold());
    }
}

/// Counts up a few times a second, for whatever twinkles.
pub fn twinkle_step(painter: &mut Painter) -> usize {
    if painter.look.reduced_motion {
        return 0;
    }
    painter.decorate_at((painter.now / TWINKLE + 1) * TWINKLE);
    (painter.now / TWINKLE) as usize
}

/// From one pixel to another, with a dot at every `stride` pixels.
pub fn dotted_line(
    painter: &mut Painter,
    from: (i32, i32),
    to: (i32, i32),
    stride: i32,
    color: Rgb,
) {
    let dots = ((to.0 - from.0).abs().max((to.1 - from.1).abs()) / stride).max(1);
    for t in (0..=dots).map(|dot| dot as f32 / dots as f32) {
        let x = ease::between(from.0, to.0, t);
        let y = ease::between(from.1, to.1, t);
        let dot = Piece::new(Model::Solid(Solid::Sphere), color, (x, y), (1, 1));
        painter.place(dot, |painter| painter.put(x, y, color.solid()));
    }
}
