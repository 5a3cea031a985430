//! Colours by role. No screen names a colour of its own.

#![expect(clippy::unreadable_literal, reason = "colours read best as RRGGBB")]

use super::Rgb;

#[derive(Debug, PartialEq, Eq)]
pub struct Theme {
    pub name: &'static str,
    pub backdrop: Rgb,
    /// Bars, panels and cards.
    pub surface: Rgb,
    /// Controls, and the selected card.
    pub raised: Rgb,
    pub text: Rgb,
    pub muted: Rgb,
    /// Rules, tracks and empty slots; too weak for text that matters.
    pub faint: Rgb,
    /// The four below are readable as text on `backdrop` and `surface`.
    pub accent: Rgb,
    pub good: Rgb,
    pub warn: Rgb,
    pub bad: Rgb,
    /// Text on `paper` and on any of the hues.
    pub ink: Rgb,
    /// Light in every theme.
    pub paper: Rgb,
    /// Dark in every theme.
    pub night: Rgb,
    pub wood: Rgb,
    pub grey: Rgb,
    pub blue: Rgb,
    pub green: Rgb,
    pub yellow: Rgb,
    pub orange: Rgb,
    pub red: Rgb,
    pub purple: Rgb,
}

impl Theme {
    pub const NAMES: &[&str] = &[Self::DARK.name, Self::LIGHT.name, Self::HIGH_CONTRAST.name];
    pub const ALL: [&Self; 3] = [&Self::DARK, &Self::LIGHT, &Self::HIGH_CONTRAST];

    pub const DARK: Self = Self {
        name: "dark",
        backdrop: Rgb::hex(0x111322),
        surface: Rgb::hex(0x1e2138),
        raised: Rgb::hex(0x313553),
        text: Rgb::hex(0xeeeef8),
        muted: Rgb::hex(0x9b9fbd),
        faint: Rgb::hex(0x4d516c),
        accent: Rgb::hex(0xffcd4f),
        good: Rgb::hex(0x78de85),
        warn: Rgb::hex(0xffb454),
        bad: Rgb::hex(0xff7080),
        ink: Rgb::hex(0x161728),
        paper: Rgb::hex(0xf3eee0),
        night: Rgb::hex(0x111322),
        wood: Rgb::hex(0x8a5a36),
        grey: Rgb::hex(0x9a9eb0),
        blue: Rgb::hex(0x5fbdf7),
        green: Rgb::hex(0x6fdc7f),
        yellow: Rgb::hex(0xffd24f),
        orange: Rgb::hex(0xff9850),
        red: Rgb::hex(0xff6b7f),
        purple: Rgb::hex(0xc08cff),
    };

    pub const LIGHT: Self = Self {
        name: "light",
        backdrop: Rgb::hex(0xfaf7f0),
        surface: Rgb::hex(0xe9e5da),
        raised: Rgb::hex(0xd3cec0),
        text: Rgb::hex(0x1f2133),
        muted: Rgb::hex(0x585b70),
        faint: Rgb::hex(0xb0aca2),
        accent: Rgb::hex(0x5838b8),
        good: Rgb::hex(0x147333),
        warn: Rgb::hex(0x995500),
        bad: Rgb::hex(0xbd2038),
        night: Rgb::hex(0x26293e),
        blue: Rgb::hex(0x4aa8ee),
        green: Rgb::hex(0x4cc866),
        yellow: Rgb::hex(0xf2bb2e),
        orange: Rgb::hex(0xf78a3c),
        red: Rgb::hex(0xf55d73),
        purple: Rgb::hex(0xad7af5),
        ..Self::DARK
    };

    /// Hues after Okabe and Ito's palette, which stay apart under the common kinds of colour
    /// blindness; good and bad are blue and orange.
    pub const HIGH_CONTRAST: Self = Self {
        name: "high-contrast",
        backdrop: Rgb::BLACK,
        surface: Rgb::hex(0x181818),
        raised: Rgb::hex(0x3a3a3a),
        text: Rgb::WHITE,
        muted: Rgb::hex(0xd0d0d0),
        faint: Rgb::hex(0x787878),
        accent: Rgb::hex(0xf0e442),
        good: Rgb::hex(0x56b4e9),
        warn: Rgb::hex(0xf0e442),
        bad: Rgb::hex(0xff8a3d),
        ink: Rgb::BLACK,
        paper: Rgb::WHITE,
        night: Rgb::BLACK,
        wood: Rgb::hex(0x707070),
        grey: Rgb::hex(0xb4b4b4),
        blue: Rgb::hex(0x56b4e9),
        green: Rgb::hex(0x00c896),
        yellow: Rgb::hex(0xf0e442),
        orange: Rgb::hex(0xe69f00),
        red: Rgb::hex(0xf06a10),
        purple: Rgb::hex(0xdc89b7),
    };

    pub fn named(name: &str) -> &'static Self {
        Self::ALL.into_iter().find(|theme| theme.name == name).unwrap_or(&Self::DARK)
    }

    pub fn is_light(&self) -> bool {
        self.backdrop.luma() > self.text.luma()
    }

    /// The hues, in rainbow order.
    pub const fn hues(&self) -> [Rgb; 6] {
        [self.red, self.orange, self.yellow, self.green, self.blue, self.purple]
    }
}
