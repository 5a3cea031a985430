//! A soft shadow under a picture, made from its own outline.

use super::Image;

const STRENGTH: u32 = 100;

/// How far a shadow is blurred and dropped, for a piece whose shorter side is `side` pixels.
pub fn softness(side: f32) -> usize {
    if side < 24.0 { 0 } else { (side / 28.0).clamp(1.0, 6.0) as usize }
}

/// The image needs a clear margin of [`margin`] on every side.
pub fn cast(image: &mut Image, softness: usize) {
    let width = usize::from(image.width);
    let mut shade: Vec<u32> = image.pixels.iter().map(|pixel| pixel[3].into()).collect();
    for stride in [1, width, 1, width] {
        shade = blurred(&shade, stride, softness);
    }
    let drop = softness * (2 * width + 1);
    for (pixel, shade) in image.pixels.iter_mut().skip(drop).zip(shade) {
        let own = u32::from(pixel[3]);
        // The shade goes in steps too fine to see, which halve what it adds to the file.
        let shade = (shade * STRENGTH / 255) & !3;
        let both = own + shade * (255 - own) / 255;
        if own < both {
            *pixel = pixel.map(|channel| (u32::from(channel) * own / both) as u8);
            pixel[3] = both as u8;
        }
    }
}

/// The clear pixels that a shadow needs above and left of a picture, and below and right of it.
pub const fn margin(softness: usize) -> (usize, usize) {
    (2 * softness, 4 * softness)
}

/// A box blur along the rows when `stride` is 1, and down the columns when it is the width.
fn blurred(values: &[u32], stride: usize, radius: usize) -> Vec<u32> {
    let mut sums = values.to_vec();
    for index in stride..sums.len() {
        sums[index] += sums[index - stride];
    }
    let mean = |index: usize| {
        let mut last = index + radius * stride;
        while last >= sums.len() {
            last -= stride;
        }
        let before = index.checked_sub((radius + 1) * stride).map_or(0, |before| sums[before]);
        (sums[last] - before) / (2 * radius as u32 + 1)
    };
    (0..values.len()).map(mean).collect()
}
