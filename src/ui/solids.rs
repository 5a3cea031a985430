//! Shaded solids, lit from the upper left.

use super::{Depth, Look, Material, Model, Paint, Painter, Piece, Rect, Rgb};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Solid {
    Cube,
    Sphere,
    Pyramid,
    Gem,
    /// A dark ball with a pale cross on it, and a fuse at its upper right.
    Bomb,
}

impl Solid {
    #[cfg(test)]
    pub const ALL: [Self; 5] = [Self::Cube, Self::Sphere, Self::Pyramid, Self::Gem, Self::Bomb];

    /// The light on pixel `(x, y)` of this solid when it is `size` pixels square, from -1 to 1;
    /// `None` outside its outline. Drawing and hit tests both come from here.
    pub fn light(self, x: i32, y: i32, size: i32) -> Option<f32> {
        if !(0..size).contains(&x) || !(0..size).contains(&y) {
            return None;
        }
        // From -1 to 1 across the square, at the pixel's centre.
        let unit = |pixel: i32| (2 * pixel + 1 - size) as f32 / size as f32;
        match self {
            Self::Cube if size < 8 => tiny_cube(x, y, size),
            Self::Cube => cube(x, y, size),
            Self::Sphere => sphere(unit(x), unit(y)),
            Self::Pyramid => pyramid(x, y, size),
            Self::Gem => gem(unit(x), unit(y), size),
            Self::Bomb => bomb(unit(x), unit(y), size),
        }
    }

    /// `color` under a light from [`Self::light`]. Without colour, the brighter is the denser.
    pub fn shade(color: Rgb, light: f32, look: Look) -> Paint {
        let tone = match light {
            0.3.. => Paint::SOLID,
            -0.1.. => 3,
            _ => 2,
        };
        // Sixteen colours have only two steps of each hue. The third is white, or black on a white page.
        let shaded = match (look.depth, look.theme.is_light(), light) {
            (Depth::Basic, false, 0.46..) => color.lit(0.9),
            (Depth::Basic, true, 0.3..) => color,
            (Depth::Basic, true, -0.3..) => color.lit(-0.42),
            (Depth::Basic, true, _) => color.lit(-0.76),
            _ => color.lit(light),
        };
        shaded.tone(tone)
    }

    /// Draws it `size` pixels square, with its top left at the pixel `(x, y)`.
    pub fn draw(self, painter: &mut Painter, at: (i32, i32), size: i32, color: Rgb) {
        let piece = Piece::new(Model::Solid(self), color, at, (size, size));
        painter.place(piece, |painter| self.draw_cells(painter, at, size, color));
    }

    fn draw_cells(self, painter: &mut Painter, (x, y): (i32, i32), size: i32, color: Rgb) {
        for down in 0..size {
            for across in 0..size {
                if let Some(light) = self.light(across, down, size) {
                    painter.put(x + across, y + down, Self::shade(color, light, painter.look));
                }
            }
        }
    }
}

/// Seen corner on. Its edges slope by one pixel in two, the line that pixels draw most cleanly.
fn cube(x: i32, y: i32, size: i32) -> Option<f32> {
    let fall = |column: i32| ((2 * column + 1 - size).abs() / 2 + size / 2 % 2) / 2;
    let top = fall(x);
    let rim = 2 * fall(0) - fall(x);
    if y < top || y >= size - top {
        return None;
    }
    let is_bevelled = size >= 20;
    Some(match (y <= rim, 2 * x < size) {
        (true, _) if is_bevelled && y == rim => 0.7,
        (true, _) => 0.48,
        (false, true) if is_bevelled && 2 * (x + 1) >= size => 0.22,
        (false, true) => 0.0,
        (false, false) => -0.42,
    })
}

/// Too small for slopes, so it is seen face on, with its body running up and to the right.
fn tiny_cube(x: i32, y: i32, size: i32) -> Option<f32> {
    let depth = size / 3;
    let past_front = x + 1 + depth - size;
    let above_front = depth - y;
    match (past_front, above_front) {
        (..=0, ..=0) => Some(0.0),
        _ if x < above_front || y + past_front >= size => None,
        _ if above_front >= past_front => Some(0.48),
        _ => Some(-0.42),
    }
}

fn sphere(u: f32, v: f32) -> Option<f32> {
    let depth = 1.03 - u * u - v * v;
    let facing = -0.45 * u - 0.55 * v + 0.7 * depth.max(0.0).sqrt();
    let bands = [(0.97, 0.75), (0.86, 0.32), (0.56, 0.0), (0.2, -0.22), (-2.0, -0.45)];
    bands.iter().find(|(from, _)| depth >= 0.0 && facing >= *from).map(|band| band.1)
}

/// Its nearest edge runs from the apex to a corner of the base, right of the middle.
fn pyramid(x: i32, y: i32, size: i32) -> Option<f32> {
    let half = size / 2;
    let skirt = size / 7;
    let height = size - skirt;
    let corner = size * 2 / 3;
    let (left, right) = if y < height {
        let reach = 1 + (2 * y * (half - 1) + height / 2) / (2 * (height - 1)).max(1);
        (half - reach, half + reach)
    } else {
        let below = y + 1 - height;
        (corner * below / (skirt + 1), size - (size - corner) * below / (skirt + 1))
    };
    let ridge = half + ((corner - half) * y + size / 2) / size;
    (left..right).contains(&x).then_some(match ridge - x {
        ..=0 => -0.42,
        1 if size >= 16 => 0.4,
        _ => 0.1,
    })
}

/// A brilliant from the side: a flat crown over facets that meet in a point.
fn gem(u: f32, v: f32, size: i32) -> Option<f32> {
    let (half_width, [left, middle, right]) = if v < -0.3 {
        (0.52 + (v + 1.0) * 0.8, [0.36, 0.66, 0.1])
    } else {
        ((1.0 - v) / 1.3 + 0.8 / size as f32, [0.0, -0.2, -0.45])
    };
    match u / half_width {
        -1.0..-0.42 => Some(left),
        -0.42..=0.42 => Some(middle),
        0.42..=1.0 => Some(right),
        _ => None,
    }
}

/// Its ball is as wide as four fifths of the square, and sits at the bottom.
fn bomb(u: f32, v: f32, size: i32) -> Option<f32> {
    let pixel = 2.0 / size as f32;
    let across = u / 0.8;
    let down = (v - 0.2) / 0.8;
    let out = across.hypot(down);
    if out > 1.03 {
        let is_neck = u.abs() < 0.25 && (-0.8..0.0).contains(&v);
        let is_fuse = (0.0..0.6).contains(&u) && v < pixel.max(0.14) - 1.0 + (0.2 - u).max(0.0);
        return if is_fuse { Some(0.75) } else { is_neck.then_some(-0.2) };
    }
    let is_cross = out < 0.7 && (across.abs() - down.abs()).abs() < (pixel * 0.62).max(0.17);
    Some(match across + down {
        _ if is_cross => 0.75,
        ..0.5 => -0.4,
        _ => -0.58,
    })
}

/// A slab whose front is the cells of `front`, and whose top is `depth` pixels deep.
pub fn shelf(painter: &mut Painter, front: Rect, depth: i32, material: Material) {
    let [x, y, width, height] = super::pixels(front);
    let has_pictures = painter.has_pictures();
    painter.fill(front, material.front);
    painter.place(Piece::shelf(material.top.color, (x, y), width, depth), |painter| {
        // Cells lie under a shelf's picture too, and their steps would stick out from it.
        if has_pictures {
            painter.rect(x + depth, y - depth, width - depth, depth, material.top);
        } else {
            extrude(painter, (x, y), (width, height), depth, material, |_, _| true);
        }
    });
}

/// Draws a flat shape with thickness. Its face is `width` by `height` pixels with its top left at
/// `(x, y)`, and covers the pixels where `covers` says so; the body runs `depth` pixels up and right.
pub fn extrude(
    painter: &mut Painter,
    (x, y): (i32, i32),
    (width, height): (i32, i32),
    depth: i32,
    material: Material,
    covers: impl Fn(i32, i32) -> bool,
) {
    let mut face = Vec::with_capacity((width * height).max(0) as usize);
    let mut pixels = Vec::new();
    for down in 0..height {
        for across in 0..width {
            let is_covered = covers(across, down);
            face.push(is_covered);
            pixels.extend(is_covered.then_some((across, down)));
        }
    }
    let covered = |across: i32, down: i32| {
        (0..width).contains(&across)
            && (0..height).contains(&down)
            && face[(down * width + across) as usize]
    };
    for &(across, down) in pixels.iter().filter(|(across, down)| !covered(across + 1, down - 1)) {
        // An edge belongs to the top when the shape ends above it sooner than it does to its right.
        let open =
            |dx: i32, dy: i32| (1..=2).filter(|n| !covered(across + dx * n, down + dy * n)).count();
        let upward = open(0, -1) > open(1, 0)
            || (open(0, -1) == 2 && covered(across - 2, down) && !covered(across - 2, down - 1));
        let paint = if upward { material.top } else { material.side };
        for step in 1..=depth {
            painter.put(x + across + step, y + down - step, paint);
        }
    }
    for (across, down) in pixels {
        painter.put(x + across, y + down, material.front);
    }
}
