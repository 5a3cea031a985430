//! A picture reduced to a palette. A lit model is a few ramps of colour, so that loses next to
//! nothing, and it makes a PNG file about a third the size.

use std::{cmp::Reverse, collections::HashMap};

use crate::ui::{Image, Size};

/// Red, green, blue and straight alpha.
pub type Pixel = [u8; 4];

/// How far apart two colours may be and share an entry. The first that leaves few enough is used.
const TOLERANCES: [u8; 5] = [0, 4, 7, 12, u8::MAX];

pub struct Indexed {
    pub size: Size,
    /// Where its top left is, in pixels from that of the piece's box.
    pub origin: (i32, i32),
    pub palette: Vec<Pixel>,
    /// Row after row.
    pub indices: Vec<u8>,
}

impl Indexed {
    /// Colours that differ by up to `tolerance` may share an entry even where there is room for both.
    pub fn of(image: &Image, tolerance: u8) -> Self {
        let runs = || image.pixels.chunk_by(PartialEq::eq);
        let mut counts = HashMap::<Pixel, usize>::new();
        runs().for_each(|run| *counts.entry(run[0]).or_default() += run.len());
        let mut colours: Vec<Pixel> = counts.keys().copied().collect();
        colours.sort_by_cached_key(|colour| (Reverse(counts[colour]), *colour));
        let least = tolerance.max(u8::from(colours.len() > 256));
        let (palette, places) = (TOLERANCES.into_iter().filter(|&tolerance| tolerance >= least))
            .find_map(|tolerance| choose(&colours, tolerance))
            .expect("at the last tolerance every colour shares one entry");
        let indices =
            runs().flat_map(|run| std::iter::repeat_n(places[&run[0]], run.len())).collect();
        Self { size: Size::new(image.width, image.height), origin: image.origin, palette, indices }
    }
}

fn distance(a: Pixel, b: Pixel) -> u8 {
    let colour = (0..3).map(|channel| a[channel].abs_diff(b[channel])).max().unwrap_or(0);
    let seen = u16::from(colour) * u16::from(a[3].max(b[3])) / 255;
    // Part-covered pixels are single ones along an edge, where an error does not show.
    let edge = if a[3].max(b[3]) < 255 && a[3].min(b[3]) > 100 { 4 } else { 1 };
    (seen as u8).max(a[3].abs_diff(b[3])) / edge
}

/// The palette, and each colour's place in it. Common colours come first, and so stay exact.
fn choose(colours: &[Pixel], tolerance: u8) -> Option<(Vec<Pixel>, HashMap<Pixel, u8>)> {
    let mut palette = Vec::new();
    let mut places = HashMap::new();
    for &colour in colours {
        let nearest = (0..palette.len()).min_by_key(|&place| distance(palette[place], colour));
        let place = nearest.filter(|&place| distance(palette[place], colour) <= tolerance);
        let place = place.unwrap_or_else(|| {
            palette.push(colour);
            palette.len() - 1
        });
        places.insert(colour, u8::try_from(place).ok()?);
    }
    Some((palette, places))
}
