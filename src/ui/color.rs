//! Colour. Everything is drawn in RGB and reduced to what the terminal has at the last moment.

use ratatui::style::{Color, Style};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rgb(pub u8, pub u8, pub u8);

impl Rgb {
    pub const WHITE: Self = Self(255, 255, 255);
    pub const BLACK: Self = Self(0, 0, 0);

    /// What a terminal shows for `color`, as far as that is known.
    pub fn shown_for(color: Color) -> Self {
        match color {
            Color::Rgb(r, g, b) => Self(r, g, b),
            Color::Indexed(index) => super::palette::shown(index),
            _ => Self::BLACK,
        }
    }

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

    /// As bold text over whatever is behind it.
    pub fn bold(self) -> Style {
        Style::from(self).bold()
    }

    pub fn on(self, behind: Self) -> Style {
        Style::from(self).bg(behind.into())
    }

    pub fn bold_on(self, behind: Self) -> Style {
        self.on(behind).bold()
    }

    /// As bold text on a strip that stands out even without colour, where it is reversed.
    pub fn highlighted(self, behind: Self) -> Style {
        self.bold_on(behind).reversed()
    }
}

impl From<Rgb> for Color {
    fn from(Rgb(r, g, b): Rgb) -> Self {
        Self::Rgb(r, g, b)
    }
}

/// A bare colour is text that is written over whatever is behind it.
impl From<Rgb> for Style {
    fn from(color: Rgb) -> Self {
        Self::new().fg(color.into())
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
