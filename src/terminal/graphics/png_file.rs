//! A picture as a PNG file with a palette, which is about a third the size of one in full colour.
//! A lit model is a few ramps of colour, so a palette loses next to nothing.

use std::{cmp::Reverse, collections::HashMap};

use crate::ui::Image;

type Pixel = [u8; 4];

/// How far apart two colours may be and share an entry; the first that leaves few enough is used.
const TOLERANCES: [u8; 5] = [0, 4, 7, 12, u8::MAX];

fn distance(a: Pixel, b: Pixel) -> u8 {
    let colour = (0..3).map(|channel| a[channel].abs_diff(b[channel])).max().unwrap_or(0);
    let seen = u16::from(colour) * u16::from(a[3].max(b[3])) / 255;
    // Part-covered pixels are single ones along an edge, where an error does not show.
    let edge = if a[3].max(b[3]) < 255 && a[3].min(b[3]) > 100 { 4 } else { 1 };
    (seen as u8).max(a[3].abs_diff(b[3])) / edge
}

/// The palette, and each colour's place in it. Common colours come first, and so stay exact.
fn choose(colours: &[Pixel], tolerance: u8) -> Option<(Vec<Pixel>, HashMap<Pixel, u8>)> {
    let (mut palette, mut places) = (Vec::new(), HashMap::new());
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

pub fn encode(image: &Image) -> Option<Vec<u8>> {
    let runs = || image.pixels.chunk_by(PartialEq::eq);
    let mut counts = HashMap::<Pixel, usize>::new();
    runs().for_each(|run| *counts.entry(run[0]).or_default() += run.len());
    let mut colours: Vec<Pixel> = counts.keys().copied().collect();
    colours.sort_by_cached_key(|colour| (Reverse(counts[colour]), *colour));
    let tolerances = &TOLERANCES[usize::from(colours.len() > 256)..];
    let (palette, places) = tolerances.iter().find_map(|&tolerance| choose(&colours, tolerance))?;
    let indices: Vec<u8> =
        runs().flat_map(|run| std::iter::repeat_n(places[&run[0]], run.len())).collect();
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, image.width.into(), image.height.into());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.iter().flat_map(|pixel| &pixel[..3]).copied().collect::<Vec<_>>());
    encoder.set_trns(palette.iter().map(|pixel| pixel[3]).collect::<Vec<_>>());
    encoder.set_deflate_compression(png::DeflateCompression::Level(6));
    encoder.set_filter(png::Filter::NoFilter);
    encoder.write_header().ok()?.write_image_data(&indices).ok()?;
    Some(file)
}
