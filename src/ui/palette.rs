//! Each theme in 256 and in 16 colours.
//!
//! The nearest of a terminal's colours is often the wrong one: navy comes out grey and wood comes
//! out mustard. So a palette names the terminal's colour for each of the theme's own, at each step
//! of light, and any other colour takes the entry that it is nearest to.

use std::sync::LazyLock;

use super::{Depth, Rgb, Theme};

/// The steps of a hue, as [`Rgb::lit`] takes them.
const LIGHTS: [f32; 8] = [0.78, 0.5, 0.25, 0.0, -0.22, -0.42, -0.6, -0.76];

struct Choices {
    /// Backdrop, surface, raised, faint, muted, text, paper, ink and night.
    neutrals: [u8; 9],
    /// Accent, good, warn and bad.
    signals: [u8; 4],
    /// Red, orange, yellow, green, blue, purple, wood and grey, at each of [`LIGHTS`].
    ramps: [[u8; 8]; 8],
}

const DARK_256: Choices = Choices {
    neutrals: [233, 17, 60, 60, 146, 255, 230, 233, 233],
    signals: [221, 114, 215, 210],
    ramps: [
        [224, 217, 210, 204, 167, 131, 88, 52],
        [230, 223, 216, 209, 173, 130, 94, 52],
        [230, 229, 222, 221, 178, 136, 94, 58],
        [194, 157, 120, 77, 71, 28, 22, 22],
        [195, 153, 117, 75, 32, 25, 24, 17],
        [225, 183, 177, 141, 98, 55, 54, 17],
        [223, 180, 137, 130, 94, 52, 52, 233],
        [189, 189, 146, 146, 103, 60, 60, 17],
    ],
};

const LIGHT_256: Choices = Choices {
    neutrals: [231, 254, 188, 249, 239, 234, 230, 233, 17],
    signals: [55, 22, 94, 124],
    ramps: [
        [224, 217, 210, 204, 161, 125, 88, 52],
        [223, 223, 216, 208, 166, 130, 94, 52],
        [230, 229, 221, 220, 172, 136, 94, 58],
        [194, 157, 114, 77, 34, 28, 22, 22],
        [195, 153, 117, 75, 32, 25, 24, 17],
        [225, 183, 177, 141, 98, 55, 54, 17],
        [223, 180, 137, 94, 94, 52, 52, 233],
        [254, 252, 250, 247, 244, 241, 238, 236],
    ],
};

const HIGH_CONTRAST_256: Choices = Choices {
    neutrals: [16, 234, 237, 243, 252, 231, 231, 16, 16],
    signals: [227, 75, 227, 209],
    ramps: [
        [224, 216, 209, 202, 166, 88, 52, 52],
        [230, 222, 215, 214, 172, 94, 94, 52],
        [230, 229, 228, 227, 184, 142, 58, 58],
        [195, 122, 79, 43, 36, 29, 23, 23],
        [195, 153, 117, 75, 32, 25, 24, 17],
        [225, 225, 218, 175, 132, 96, 53, 53],
        [253, 250, 246, 242, 240, 238, 236, 234],
        [255, 253, 251, 249, 245, 242, 239, 236],
    ],
};

/// Terminals disagree on these sixteen, so only hue and brightness are relied on.
const DARK_16: Choices = Choices {
    neutrals: [0, 0, 4, 8, 7, 15, 15, 0, 0],
    signals: [11, 10, 11, 9],
    ramps: [
        [15, 9, 9, 9, 1, 1, 1, 0],
        [15, 11, 3, 3, 3, 1, 1, 0],
        [15, 11, 11, 11, 3, 3, 3, 0],
        [15, 10, 10, 10, 2, 2, 2, 0],
        [15, 14, 14, 14, 6, 6, 4, 0],
        [15, 13, 13, 13, 5, 5, 5, 0],
        [7, 3, 3, 1, 1, 0, 0, 0],
        [15, 7, 7, 7, 8, 8, 8, 0],
    ],
};

/// White is the page, so nothing that stands on it is.
const LIGHT_16: Choices = Choices {
    neutrals: [15, 15, 7, 7, 0, 0, 15, 0, 0],
    signals: [4, 2, 0, 1],
    ramps: [
        [7, 9, 9, 9, 1, 1, 1, 0],
        [7, 11, 3, 3, 3, 1, 1, 0],
        [7, 11, 11, 11, 3, 3, 3, 0],
        [7, 10, 10, 10, 2, 2, 2, 0],
        [7, 14, 14, 14, 6, 6, 4, 0],
        [7, 13, 13, 13, 5, 5, 5, 0],
        [7, 3, 3, 1, 1, 0, 0, 0],
        [7, 7, 7, 7, 8, 8, 8, 0],
    ],
};

const HIGH_CONTRAST_16: Choices = {
    // Its wood is a grey, and every other grey is near to one of that ramp's steps.
    let mut ramps = DARK_16.ramps;
    ramps[6] = [15, 7, 7, 8, 8, 8, 0, 0];
    Choices { neutrals: [0, 0, 4, 8, 7, 15, 15, 0, 0], signals: [11, 14, 11, 9], ramps }
};

/// The clickers' backdrop in 256 colours, where the faint tints of true colour would turn to mud.
pub struct Dusk<C> {
    /// The bands below the theme's backdrop, down to the horizon.
    pub sky: [C; 4],
    pub towers: C,
    pub windows: C,
    pub floor: [C; 2],
}

/// Blue and then purple, for a dark theme and then for a light one.
const DUSKS: [Dusk<u8>; 4] = [
    Dusk { sky: [17, 18, 19, 25], towers: 232, windows: 94, floor: [234, 235] },
    Dusk { sky: [17, 53, 54, 90], towers: 232, windows: 94, floor: [234, 235] },
    Dusk { sky: [195, 195, 153, 153], towers: 252, windows: 230, floor: [254, 255] },
    Dusk { sky: [225, 225, 189, 189], towers: 252, windows: 230, floor: [254, 255] },
];

impl Dusk<Rgb> {
    pub fn new(theme: &Theme, hue: Rgb) -> Self {
        let dusk = &DUSKS[2 * usize::from(theme.is_light()) + usize::from(hue == theme.purple)];
        Self {
            sky: dusk.sky.map(shown),
            towers: shown(dusk.towers),
            windows: shown(dusk.windows),
            floor: dusk.floor.map(shown),
        }
    }
}

type Entries = Vec<(Rgb, u8)>;

impl Choices {
    /// Earlier entries win a tie.
    fn entries(&self, theme: &Theme) -> Entries {
        let &Theme { backdrop, surface, raised, faint, muted, text, paper, ink, night, .. } = theme;
        let neutrals = [backdrop, surface, raised, faint, muted, text, paper, ink, night];
        let signals = [theme.accent, theme.good, theme.warn, theme.bad];
        let hues = theme.hues().into_iter().chain([theme.wood, theme.grey]);
        let steps = hues.flat_map(|hue| LIGHTS.map(|light| hue.lit(light)));
        let chosen = self.neutrals.iter().chain(&self.signals).chain(self.ramps.as_flattened());
        neutrals.into_iter().chain(signals).chain(steps).zip(chosen.copied()).collect()
    }
}

/// In the order of [`Theme::ALL`], for 256 colours and then for 16.
static PALETTES: LazyLock<[[Entries; 2]; 3]> = LazyLock::new(|| {
    let choices =
        [[DARK_256, DARK_16], [LIGHT_256, LIGHT_16], [HIGH_CONTRAST_256, HIGH_CONTRAST_16]];
    std::array::from_fn(|theme| {
        choices[theme].each_ref().map(|choices| choices.entries(Theme::ALL[theme]))
    })
});

/// The colours of the [`DUSKS`], which stand for themselves.
static EXACT: LazyLock<Entries> = LazyLock::new(|| {
    let indices =
        |dusk: &Dusk<u8>| dusk.sky.into_iter().chain(dusk.floor).chain([dusk.towers, dusk.windows]);
    DUSKS.iter().flat_map(indices).map(|index| (shown(index), index)).collect()
});

/// The terminal's colour that stands for `color`.
pub fn index(theme: &Theme, depth: Depth, color: Rgb) -> u8 {
    if depth == Depth::Indexed
        && let Some((_, index)) = EXACT.iter().find(|(exact, _)| *exact == color)
    {
        return *index;
    }
    let theme = Theme::ALL.iter().position(|known| known.name == theme.name).unwrap_or(0);
    nearest(&PALETTES[theme][usize::from(depth == Depth::Basic)], color)
}

fn nearest(entries: &Entries, color: Rgb) -> u8 {
    let distance = |other: Rgb| {
        let r = i32::from(color.0) - i32::from(other.0);
        let g = i32::from(color.1) - i32::from(other.1);
        let b = i32::from(color.2) - i32::from(other.2);
        // A change of hue is worse than one of brightness.
        r * r + g * g + b * b + (r - g).pow(2) + (g - b).pow(2)
    };
    entries.iter().min_by_key(|(own, _)| distance(*own)).map_or(0, |(_, index)| *index)
}

/// What xterm shows for one of its 256 colours.
pub fn shown(index: u8) -> Rgb {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let basic = |on: u8| Rgb((index & 1) * on, (index >> 1 & 1) * on, (index >> 2 & 1) * on);
    match index {
        4 => Rgb(0, 0, 238),
        7 => Rgb(229, 229, 229),
        8 => Rgb(127, 127, 127),
        12 => Rgb(92, 92, 255),
        0..8 => basic(205),
        9..16 => basic(255),
        16..232 => {
            Rgb(level((index - 16) / 36), level((index - 16) / 6 % 6), level((index - 16) % 6))
        }
        232.. => Rgb(8 + (index - 232) * 10, 8 + (index - 232) * 10, 8 + (index - 232) * 10),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::{Look, Material, Solid};

    fn every_palette() -> impl Iterator<Item = (&'static Theme, Depth)> {
        Theme::ALL.into_iter().flat_map(|theme| [(theme, Depth::Indexed), (theme, Depth::Basic)])
    }

    #[test]
    fn navy_stays_navy_and_wood_brown_in_256_colours() {
        let theme = &Theme::DARK;
        let [navy, wood] =
            [theme.surface, theme.wood].map(|color| shown(index(theme, Depth::Indexed, color)));
        assert_eq!([navy, wood], [Rgb(0, 0, 95), Rgb(175, 95, 0)]);
    }

    #[test]
    fn a_grey_stays_grey_in_sixteen_colours_at_high_contrast() {
        for level in 0..=255 {
            let shown = index(&Theme::HIGH_CONTRAST, Depth::Basic, Rgb(level, level, level));
            assert!([0, 4, 7, 8, 15].contains(&shown), "{level} is {shown}");
        }
    }

    #[test]
    fn no_face_of_a_cube_is_lost_in_the_backdrop() {
        for (theme, depth) in every_palette() {
            let look = Look { theme, depth, ..Look::default() };
            for hue in theme.hues() {
                let faces = [0.7, 0.48, 0.0, -0.42].map(|light| Solid::shade(hue, light, look));
                let shown = faces.map(|face| look.reduce(face.color));
                assert!(!shown.contains(&look.reduce(theme.backdrop)), "{} {depth:?}", theme.name);
            }
        }
    }

    #[test]
    fn every_block_keeps_a_colour_of_its_own_and_a_shaded_side() {
        for (theme, depth) in every_palette() {
            let mut taken = vec![index(theme, depth, theme.backdrop)];
            for Material { front, side, .. } in theme.hues().map(Material::from) {
                let [front, side] = [front, side].map(|paint| index(theme, depth, paint.color));
                assert!(
                    front != side && !taken.contains(&front),
                    "{} {depth:?} {front}",
                    theme.name
                );
                taken.push(front);
            }
        }
    }
}
