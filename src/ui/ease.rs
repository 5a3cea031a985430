//! Easing curves. Each takes progress from 0 to 1.

use std::f32::consts::PI;

/// Starts fast and settles.
pub fn out(t: f32) -> f32 {
    1.0 - (1.0 - t).powi(3)
}

/// Overshoots a little, then settles.
pub fn back(t: f32) -> f32 {
    let t = t - 1.0;
    1.0 + t * t * (2.7 * t + 1.7)
}

/// Up and down again: 0 at both ends and 1 in the middle.
pub fn arc(t: f32) -> f32 {
    4.0 * t * (1.0 - t)
}

/// Side to side between -1 and 1, dying away.
pub fn shake(t: f32) -> f32 {
    (t * 6.0 * PI).sin() * (1.0 - t)
}

/// The whole number `t` of the way from `from` to `to`.
pub fn between(from: i32, to: i32, t: f32) -> i32 {
    from + ((to - from) as f32 * t).round() as i32
}
