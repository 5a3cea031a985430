//! Keeps text readable on whatever it lands on, by the contrast ratio of WCAG 2.

use std::sync::LazyLock;

use ratatui::style::Color;

use super::{Depth, Look, Rgb};

pub const LEAST: f32 = 4.5;

/// The light that each value of a channel gives.
static LINEAR: LazyLock<[f32; 256]> = LazyLock::new(|| {
    std::array::from_fn(|value| match value as f32 / 255.0 {
        value @ ..0.04045 => value / 12.92,
        value => ((value + 0.055) / 1.055).powf(2.4),
    })
});

fn luminance(color: Color) -> f32 {
    let Rgb(r, g, b) = Rgb::shown_for(color);
    let [r, g, b] = [r, g, b].map(|value| LINEAR[usize::from(value)]);
    0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05
}

pub fn ratio(a: Color, b: Color) -> f32 {
    let a = luminance(a);
    let b = luminance(b);
    a.max(b) / a.min(b)
}

/// `color` as the terminal has it, made just light or dark enough to be read on `behind`.
pub fn readable(color: Rgb, behind: Color, look: Look) -> Color {
    let [black, white] = match look.depth {
        Depth::True => [Color::Rgb(0, 0, 0), Color::Rgb(255, 255, 255)],
        Depth::Indexed => [16, 231].map(Color::Indexed),
        Depth::Basic => [0, 15].map(Color::Indexed),
        Depth::Mono => return Color::Reset,
    };
    // One of the two is always enough.
    let (towards, last) = if ratio(black, behind) > ratio(white, behind) {
        (Rgb::BLACK, black)
    } else {
        (Rgb::WHITE, white)
    };
    let mut steps = (0..8_u8).map(|step| look.reduce(color.mix(towards, f32::from(step) / 8.0)));
    steps.find(|color| ratio(*color, behind) >= LEAST).unwrap_or(last)
}
