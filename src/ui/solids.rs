//! Shaded solids, lit from the upper left.

use super::{Frame, Material, Paint, Rgb};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solid {
    Cube,
    Sphere,
    Pyramid,
    Gem,
}

impl Solid {
    pub const ALL: [Self; 4] = [Self::Cube, Self::Sphere, Self::Pyramid, Self::Gem];

    /// The light on pixel `(x, y)` of this solid when it is `size` pixels square, from -1 to 1;
    /// `None` outside its outline. Drawing and hit tests both come from here.
    pub fn light(self, x: i32, y: i32, size: i32) -> Option<f32> {
        if !(0..size).contains(&x) || !(0..size).contains(&y) {
            return None;
        }
        let unit = |pixel: i32| (2 * pixel + 1 - size) as f32 / size as f32;
        let (u, v) = (unit(x), unit(y));
        let side = u.abs();
        match self {
            // Edges slope by one pixel in two, the line that pixels draw most cleanly.
            Self::Cube if v.abs() > 1.0 - side / 2.0 + 0.01 => None,
            Self::Cube if v < -side / 2.0 => Some(0.42),
            Self::Cube => Some(if u < 0.0 { 0.0 } else { -0.4 }),
            Self::Sphere => {
                let depth = 1.03 - u * u - v * v;
                let facing = -0.45 * u - 0.55 * v + 0.7 * depth.max(0.0).sqrt();
                let bands = [(0.97, 0.7), (0.86, 0.32), (0.56, 0.0), (0.2, -0.22), (-2.0, -0.45)];
                bands.iter().find(|(from, _)| depth >= 0.0 && facing >= *from).map(|band| band.1)
            }
            Self::Pyramid if side > (v + 1.0) / 1.6 + 1.0 / size as f32 => None,
            Self::Pyramid if v > 1.0 - (u - 0.2).abs() * 0.35 => None,
            Self::Pyramid if u > 0.1 * (v + 1.0) => Some(-0.4),
            Self::Pyramid => Some(if v < -0.45 { 0.32 } else { 0.0 }),
            Self::Gem if v < -0.3 => {
                let table = side < 0.25 + (v + 1.0) * 0.3;
                let facet = if table {
                    0.6
                } else if u < 0.0 {
                    0.32
                } else {
                    0.0
                };
                (side <= 0.55 + (v + 1.0) * 0.7).then_some(facet)
            }
            Self::Gem => {
                let reach = (1.0 - v) / 1.3 + 0.5 / size as f32;
                let facet = if side < reach * 0.42 {
                    0.0
                } else if u < 0.0 {
                    -0.18
                } else {
                    -0.45
                };
                (side <= reach).then_some(facet)
            }
        }
    }

    /// Draws it `size` pixels square, with its top left at the pixel `(x, y)`.
    pub fn draw(self, frame: &mut Frame, (x, y): (i32, i32), size: i32, color: Rgb) {
        for down in 0..size {
            for across in 0..size {
                if let Some(light) = self.light(across, down, size) {
                    frame.put(x + across, y + down, shaded(color, light));
                }
            }
        }
    }
}

fn shaded(color: Rgb, light: f32) -> Paint {
    let tone = match light {
        0.2.. => Paint::SOLID,
        -0.1.. => 3,
        -0.3.. => 2,
        _ => 1,
    };
    color.lit(light).tone(tone)
}

/// Draws a flat shape with thickness. Its face is `width` by `height` pixels with its top left at
/// `(x, y)`, and covers the pixels where `covers` says so; the body runs `depth` pixels up and right.
pub fn extrude(
    frame: &mut Frame,
    (x, y): (i32, i32),
    (width, height): (i32, i32),
    depth: i32,
    material: Material,
    covers: impl Fn(i32, i32) -> bool,
) {
    let face: Vec<bool> = (0..width * height).map(|at| covers(at % width, at / width)).collect();
    let covered = |across: i32, down: i32| {
        (0..width).contains(&across)
            && (0..height).contains(&down)
            && face[(down * width + across) as usize]
    };
    let pixels =
        || (0..width * height).filter(|&at| face[at as usize]).map(|at| (at % width, at / width));
    for (across, down) in pixels().filter(|&(across, down)| !covered(across + 1, down - 1)) {
        // An edge belongs to the top when the shape ends above it sooner than it does to its right.
        let open =
            |dx: i32, dy: i32| (1..=2).filter(|n| !covered(across + dx * n, down + dy * n)).count();
        let upward = open(0, -1) > open(1, 0)
            || (open(0, -1) == 2 && covered(across - 2, down) && !covered(across - 2, down - 1));
        let paint = if upward { material.top } else { material.side };
        for step in 1..=depth {
            frame.put(x + across + step, y + down - step, paint);
        }
    }
    for (across, down) in pixels() {
        frame.put(x + across, y + down, material.front);
    }
}
