//! Our rounded lettering for models: the centre lines of each glyph's strokes.

use glam::{Vec2, vec2};

/// Glyphs are drawn on a grid of this size, from the top left.
const GRID: Vec2 = vec2(4.4, 6.0);
const CURVE_STEPS: u8 = 5;

/// Strokes are parted by `|`. A point after `~` pulls a curve between its neighbours.
fn paths(glyph: char) -> &'static str {
    match glyph.to_ascii_uppercase() {
        'A' => "0,6 2.2,0 4.4,6|.8,4.3 3.6,4.3",
        'B' => {
            ".3,2.9 2.4,2.9 ~3.9,2.9 3.9,1.4 ~3.9,0 2.3,0 .3,0 .3,6 2.5,6 ~4.2,6 4.2,4.4 ~4.2,2.9 2.4,2.9"
        }
        'C' => "4.1,.7 ~3.5,0 2.5,0 ~.1,0 .1,3 ~.1,6 2.5,6 ~3.5,6 4.1,5.3",
        'D' => ".3,0 1.7,0 ~4.3,0 4.3,3 ~4.3,6 1.7,6 .3,6 .3,0",
        'E' => "4,0 .5,0 .5,6 4,6|.5,3 3.4,3",
        'F' => "4,0 .6,0 .6,6|.6,3 3.4,3",
        'G' => "3.9,.5 ~3.3,0 2.5,0 ~0,0 0,3 ~0,6 2.4,6 ~4.3,6 4.3,4.2 4.3,3.2 2.7,3.2",
        'H' => ".2,0 .2,6|4.2,0 4.2,6|.2,3 4.2,3",
        'I' => "2.2,0 2.2,6|.8,0 3.6,0|.8,6 3.6,6",
        'J' => "1.8,0 3.7,0 3.7,4.2 ~3.7,6 2,6 ~.6,6 .4,4.7",
        'K' => ".4,0 .4,6|4,0 .4,3.6|1.7,2.6 4.2,6",
        'L' => ".6,0 .6,6 4,6",
        'M' => "-.2,6 -.1,0 2.2,3.9 4.5,0 4.6,6",
        'N' => ".2,6 .2,0 4.2,6 4.2,0",
        'O' => "2.2,0 ~4.5,0 4.5,3 ~4.5,6 2.2,6 ~-.1,6 -.1,3 ~-.1,0 2.2,0",
        'P' => ".4,6 .4,0 2.4,0 ~4.2,0 4.2,1.8 ~4.2,3.6 2.4,3.6 .4,3.6",
        'Q' => "2.2,0 ~4.4,0 4.4,3 ~4.4,6 2.2,6 ~0,6 0,3 ~0,0 2.2,0|2.6,4.2 4.5,6.3",
        'R' => ".4,6 .4,0 2.4,0 ~4.1,0 4.1,1.7 ~4.1,3.4 2.4,3.4 .4,3.4|2.4,3.4 4.1,6",
        'S' => "3.8,.5 ~3.2,0 2.2,0 ~.4,0 .4,1.5 ~.4,2.6 2.2,3 ~4,3.4 4,4.5 ~4,6 2.1,6 ~1,6 .3,5.4",
        'T' => "0,0 4.4,0|2.2,0 2.2,6",
        'U' => ".2,0 .2,3.9 ~.2,6 2.2,6 ~4.2,6 4.2,3.9 4.2,0",
        'V' => "0,0 2.2,6 4.4,0",
        'W' => "-.5,0 .7,6 2.2,1.9 3.7,6 4.9,0",
        'X' => ".2,0 4.2,6|4.2,0 .2,6",
        'Y' => ".1,0 2.2,3.3 4.3,0|2.2,3.3 2.2,6",
        'Z' => ".3,0 4.1,0 .3,6 4.1,6",
        '0' => "2.2,0 ~4,0 4,2.4 4,3.6 ~4,6 2.2,6 ~.4,6 .4,3.6 .4,2.4 ~.4,0 2.2,0",
        '1' => ".8,1.2 2.4,0 2.4,6|.8,6 3.9,6",
        '2' => ".5,.9 ~1,0 2.2,0 ~3.9,0 3.9,1.6 ~3.9,2.6 2.7,3.7 .5,6 4,6",
        '3' => {
            ".6,.5 ~1.2,0 2.2,0 ~3.8,0 3.8,1.4 ~3.8,2.9 1.9,2.9 ~4,2.9 4,4.4 ~4,6 2.1,6 ~1,6 .4,5.4"
        }
        '4' => "3.3,6 3.3,0 0,4.3 4.3,4.3",
        '5' => "3.7,0 .9,0 .7,2.6 2.1,2.4 ~4,2.3 4,4.2 ~4,6 2,6 ~1,6 .4,5.5",
        '6' => "3.4,.1 ~.4,-.3 .4,3.8 ~.4,6 2.2,6 ~4,6 4,4.2 ~4,2.5 2.3,2.5 ~.9,2.5 .4,3.8",
        '7' => ".3,0 4.1,0 1.6,6",
        '8' => {
            "2.2,2.8 ~.6,2.8 .6,1.4 ~.6,0 2.2,0 ~3.8,0 3.8,1.4 ~3.8,2.8 2.2,2.8 ~.3,2.8 .3,4.4 ~.3,6 2.2,6 ~4.1,6 4.1,4.4 ~4.1,2.8 2.2,2.8"
        }
        '9' => "1,5.9 ~4,6.3 4,2.2 ~4,0 2.2,0 ~.4,0 .4,1.8 ~.4,3.5 2.1,3.5 ~3.5,3.5 4,2.2",
        '!' => "2.2,0 2.2,3.7|2.2,5.95 2.2,6",
        '?' => ".6,.8 ~1.1,0 2.2,0 ~3.8,0 3.8,1.4 ~3.8,2.3 2.9,2.8 ~2.2,3.2 2.2,3.8|2.2,5.95 2.2,6",
        ',' => "2.3,5.5 1.9,6.5",
        '.' => "2.2,5.95 2.2,6",
        '-' => "1,3 3.4,3",
        '+' => ".5,3 3.9,3|2.2,1.3 2.2,4.7",
        ';' => "2.2,1.95 2.2,2|2.3,5.2 1.9,6.5",
        _ => "",
    }
}

/// Straight pieces of centre line, for a glyph `height` tall around `middle`, with y upwards.
pub fn segments(glyph: char, middle: Vec2, height: f32) -> Vec<[Vec2; 2]> {
    let point = |text: &str| {
        let (x, y) = text.trim_start_matches('~').split_once(',')?;
        let from_middle = vec2(x.parse().ok()?, y.parse().ok()?) - GRID / 2.0;
        Some(middle + from_middle * vec2(1.0, -1.0) * height / GRID.y)
    };
    let mut segments = Vec::new();
    for path in paths(glyph).split('|') {
        let (mut line, mut pull) = (Vec::<Vec2>::new(), None);
        for (word, to) in path.split(' ').filter_map(|word| Some((word, point(word)?))) {
            match (pull.take(), line.last().copied()) {
                _ if word.starts_with('~') => pull = Some(to),
                (Some(pull), Some(from)) => line.extend((1..=CURVE_STEPS).map(|step| {
                    let t = f32::from(step) / f32::from(CURVE_STEPS);
                    from.lerp(pull, t).lerp(pull.lerp(to, t), t)
                })),
                _ => line.push(to),
            }
        }
        segments.extend(line.windows(2).map(|pair| [pair[0], pair[1]]));
    }
    segments
}

/// Lettering on a face.
pub struct Label {
    segments: Vec<[Vec2; 2]>,
    middle: Vec2,
    reach: Vec2,
    /// Half the width of a stroke.
    radius: f32,
}

impl Label {
    pub fn new(text: &str, middle: Vec2, height: f32) -> Self {
        let (pitch, count) = (height * 0.9, text.chars().count() as f32);
        let glyph = |(index, glyph): (usize, char)| {
            let across = (index as f32 - (count - 1.0) / 2.0) * pitch;
            segments(glyph, middle + Vec2::X * across, height)
        };
        let segments = text.chars().enumerate().flat_map(glyph).collect();
        let reach = vec2(pitch * count / 2.0 + height * 0.25, height * 0.8);
        Self { segments, middle, reach, radius: height * 0.115 }
    }

    /// How much of a pixel `pixel` wide at `point` is inked, from 0 to 1.
    pub fn ink(&self, point: Vec2, pixel: f32) -> f32 {
        if (point - self.middle).abs().cmpgt(self.reach).any() {
            return 0.0;
        }
        let squared = |&[from, to]: &[Vec2; 2]| {
            let along = ((point - from).dot(to - from) / from.distance_squared(to)).clamp(0.0, 1.0);
            point.distance_squared(from.lerp(to, along))
        };
        let distance = self.segments.iter().map(squared).fold(f32::MAX, f32::min).sqrt();
        (0.5 + (self.radius - distance) / pixel).clamp(0.0, 1.0)
    }
}
