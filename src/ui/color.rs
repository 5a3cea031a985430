//! Colour. Everything is drawn in RGB and reduced to what the terminal has at the last moment.

use ratatui::style::Color;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rgb(pub u8, pub u8, pub u8);

impl Rgb {
    pub const WHITE: Self = Self(255, 255, 255);
    pub const BLACK: Self = Self(0, 0, 0);

    pub const fn hex(value: u32) -> Self {
        Self((value >> 16) as u8, (value >> 8) as u8, value as u8)
    }

    /// `amount` of the way to `other`, from 0 to 1.
    pub fn mix(self, other: Self, amount: f32) -> Self {
        let amount = amount.clamp(0.0, 1.0);
        let blend = |from: u8, to: u8| {
            (f32::from(from) + (f32::from(to) - f32::from(from)) * amount + 0.5) as u8
        };
        Self(blend(self.0, other.0), blend(self.1, other.1), blend(self.2, other.2))
    }

    /// Lit when `light` is above 0 and shaded below, from -1 to 1. Shadows lean blue, which
    /// keeps them from looking muddy.
    pub fn lit(self, light: f32) -> Self {
        if light >= 0.0 { self.mix(Self::WHITE, light) } else { self.mix(Self(12, 8, 36), -light) }
    }

    pub fn luma(self) -> u8 {
        ((u32::from(self.0) * 77 + u32::from(self.1) * 150 + u32::from(self.2) * 29) >> 8) as u8
    }

    /// As paint that is solid even without colour.
    pub const fn solid(self) -> Paint {
        self.tone(Paint::SOLID)
    }

    pub const fn tone(self, tone: u8) -> Paint {
        Paint { color: self, tone }
    }
}

/// A pixel: its colour, and the density that stands in for it without colour. A bare [`Rgb`] is
/// backdrop, which is blank there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Paint {
    pub color: Rgb,
    /// From 0, blank, to [`Self::SOLID`].
    pub tone: u8,
}

impl Paint {
    pub const SOLID: u8 = 4;
}

impl From<Rgb> for Paint {
    fn from(color: Rgb) -> Self {
        color.tone(0)
    }
}

/// The three faces of anything extruded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Material {
    pub top: Paint,
    pub front: Paint,
    pub side: Paint,
}

impl From<Rgb> for Material {
    fn from(color: Rgb) -> Self {
        Self { top: color.lit(0.5).tone(2), front: color.solid(), side: color.lit(-0.42).tone(1) }
    }
}

/// How many colours the terminal has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString)]
pub enum Depth {
    #[default]
    #[strum(to_string = "truecolor")]
    True,
    #[strum(to_string = "256")]
    Indexed,
    #[strum(to_string = "16")]
    Basic,
    #[strum(to_string = "never")]
    Mono,
}

impl Depth {
    pub fn reduce(self, color: Rgb) -> Color {
        match self {
            Self::True => Color::Rgb(color.0, color.1, color.2),
            Self::Indexed => Color::Indexed(nearest_indexed(color)),
            Self::Basic => Color::Indexed(nearest_basic(color)),
            Self::Mono => Color::Reset,
        }
    }
}

fn extremes(Rgb(r, g, b): Rgb) -> (u8, u8) {
    (r.min(g).min(b), r.max(g).max(b))
}

/// The cube has nothing between 0 and 95, so by plain distance every shaded face would turn grey.
/// A colour with a clear hue stays in the cube instead.
fn nearest_indexed(color: Rgb) -> u8 {
    let (low, high) = extremes(color);
    let least_hue = if high < 90 { 44 } else { 36 };
    if high - low < least_hue {
        return match color.luma() {
            0..4 => 16,
            247.. => 231,
            luma => 232 + (luma.saturating_sub(3) / 10).min(23),
        };
    }
    16 + nearest_in_cube(color)
}

/// Rounding each channel alone turns brown mauve and dark orange olive. Hue is where the middle
/// channel stands between the other two, so that is what is kept best.
fn nearest_in_cube(color: Rgb) -> u8 {
    const LEVELS: [i32; 6] = [0, 95, 135, 175, 215, 255];
    let mut channels = [(color.0, 36), (color.1, 6), (color.2, 1)];
    channels.sort_unstable();
    let [low, middle, high] = channels.map(|(value, _)| i32::from(value));
    let around = |value: i32| {
        let below = LEVELS.partition_point(|level| *level <= value) - 1;
        below..=(below + 1).min(5)
    };
    let hue = |low: i32, middle: i32, high: i32| 200 * (middle - low) / (high - low).max(1);
    let mut best = (i32::MAX, 0);
    for top in around(high.max(LEVELS[1])) {
        for bottom in around(low).map(|bottom| bottom.min(top - 1)) {
            for between in bottom..=top {
                let [l, m, h] = [bottom, between, top].map(|step| LEVELS[step]);
                let error = (hue(l, m, h) - hue(low, middle, high)).abs()
                    + (h - high).abs()
                    + (l - low).abs() / 2;
                best = best.min((
                    error,
                    bottom * channels[0].1 + between * channels[1].1 + top * channels[2].1,
                ));
            }
        }
    }
    best.1 as u8
}

/// Terminals disagree on these sixteen, so only hue and brightness are matched.
fn nearest_basic(color: Rgb) -> u8 {
    let (low, high) = extremes(color);
    if high < 72 {
        return 0;
    }
    if high - low < 50 {
        return match color.luma() {
            0..62 => 0,
            62..125 => 8,
            125..215 => 7,
            _ => 15,
        };
    }
    let threshold = low + ((u16::from(high - low) * 9) / 20) as u8;
    let on = |value: u8| u8::from(value > threshold);
    let hue = on(color.0) | on(color.1) << 1 | on(color.2) << 2;
    if high > 195 { hue + 8 } else { hue }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::Theme;

    #[test]
    fn dark_yellow_stays_brown_and_dark_red_red_in_256_colours() {
        assert_eq!([Rgb(148, 119, 46), Rgb(95, 43, 55)].map(nearest_indexed), [94, 52]);
    }

    #[test]
    fn every_block_keeps_a_shaded_side_in_few_colours() {
        for theme in Theme::ALL {
            for hue in theme.hues() {
                let material = Material::from(hue);
                for depth in [Depth::Indexed, Depth::Basic] {
                    let [front, side] =
                        [material.front, material.side].map(|p| depth.reduce(p.color));
                    assert_ne!(front, side, "{} {hue:?} {depth:?}", theme.name);
                    assert_ne!(front, depth.reduce(theme.backdrop));
                }
            }
        }
    }
}
