//! Backdrops. They are painted rather than modelled, to match their versions in cells.

use glam::{Vec2, vec2};

use super::Image;
use crate::ui::{Rgb, Scenery, Size, effects::scatter};

pub fn paint(scenery: Scenery, color: Rgb, Size { width, height }: Size) -> Image {
    let size = vec2(width.into(), height.into());
    let mut pixels = Vec::with_capacity(usize::from(width) * usize::from(height));
    let across = || (0..width).map(|x| f32::from(x) + 0.5);
    let opaque = |Rgb(r, g, b)| [r, g, b, 255];
    for y in (0..height).map(|y| f32::from(y) + 0.5) {
        match scenery {
            Scenery::Sky(backdrop) => {
                let sky = backdrop.mix(color, (y / size.y).powi(2) * 1.05);
                pixels.extend(across().map(|_| opaque(sky)));
            }
            Scenery::Floor(backdrop) => {
                let tile = |x| backdrop.mix(color, floor(vec2(x, y), size));
                pixels.extend(across().map(tile).map(opaque));
            }
            Scenery::Shelf => {
                // Both sides run back to the right, at 45 degrees.
                let sides = [size.y - y, size.x - y];
                pixels.extend(across().map(|x| planks(vec2(x, y), size, sides, color)));
            }
            Scenery::Slab { width, depth, thickness } => {
                let unit = size / vec2(width.into(), f32::from(depth + thickness));
                let top = unit.y * f32::from(depth);
                pixels.extend(across().map(|x| slab(vec2(x, y), size, unit, top, color)));
            }
        }
    }
    let mut image = Image { width, height, origin: (0, 0), pixels };
    if let Scenery::Sky(backdrop) = scenery {
        stars(&mut image, color);
        city(&mut image, backdrop.mix(color, 0.55), None, 3);
        city(&mut image, backdrop.mix(color, 0.15), Some(color), 1);
    }
    image
}

fn fill(image: &mut Image, [left, top, width, height]: [usize; 4], Rgb(r, g, b): Rgb) {
    for row in image.pixels.chunks_mut(image.width.into()).skip(top).take(height) {
        row.iter_mut().skip(left).take(width).for_each(|pixel| *pixel = [r, g, b, 255]);
    }
}

fn stars(image: &mut Image, glow: Rgb) {
    let size = vec2(image.width.into(), image.height.into());
    for star in 0..u64::from(image.width / 12) {
        let at = vec2(scatter(7, star), scatter(8, star).powi(2) * 0.7) * size;
        let side = 1 + usize::from(star % 4 == 0);
        let color = glow.lit(0.15 + 0.45 * scatter(9, star));
        fill(image, [at.x as usize, at.y as usize, side, side], color);
    }
}

/// A row of towers, lower in the middle, which leads the eye into the field.
fn city(image: &mut Image, color: Rgb, windows: Option<Rgb>, key: u64) {
    let width = usize::from(image.width);
    let ground = usize::from(image.height);
    let storey = (ground / 44).max(3);
    let mut x = 0_usize;
    for tower in 0.. {
        let rooms = 3 + (scatter(key, tower) * 4.0) as usize;
        let outwards = x.abs_diff(width / 2) as f32 / width as f32;
        let rise = (0.4 + scatter(key + 1, tower)) * (0.12 + outwards) * ground as f32;
        let height = (rise * if windows.is_some() { 0.46 } else { 0.6 }) as usize;
        fill(image, [x, ground - height, rooms * storey, height], color);
        let places =
            (0..rooms - 1).flat_map(|room| (0..height / storey).map(move |floor| (room, floor)));
        for (room, floor) in places {
            let chance = scatter(tower, (room * 64 + floor) as u64);
            if let Some(light) = windows.filter(|_| chance < 0.22) {
                let left = x + room * storey + storey * 3 / 4;
                let top = ground - height + floor * storey + storey / 2;
                fill(image, [left, top, storey / 2, storey / 2], light.lit(chance));
            }
        }
        x += rooms * storey;
        if x >= width {
            break;
        }
    }
}

/// How much of the sky's glow the tiled floor takes at a point.
fn floor(at: Vec2, size: Vec2) -> f32 {
    let near = 0.3 + 0.7 * at.y / size.y;
    let tile = near * size.x / 4.5;
    let rank = 2.1 / near - 2.1;
    let file = (at.x - size.x / 2.0) / tile + 0.5;
    // This goes from -1 on one tile to 1 on the next, across about a pixel.
    let side = |tiles: f32, per_pixel: f32| {
        (((tiles - 0.5).rem_euclid(2.0) - 1.0).abs().mul_add(2.0, -1.0) / per_pixel)
            .clamp(-1.0, 1.0)
    };
    let slant = 1.0 / tile + (file - 0.5).abs() * 0.7 / (size.y * near);
    let chequer = side(file, slant) * side(rank, 1.47 / (size.y * near * near));
    // Far tiles fade into the haze.
    0.3 + chequer * 0.042 * (4.9 - rank).max(0.0) + 0.22 * (1.0 - at.y / size.y).powi(4)
}

/// `unit` is the size of a half-cell pixel, and `top` the height of the slab's top.
fn slab(at: Vec2, size: Vec2, unit: Vec2, top: f32, wood: Rgb) -> [u8; 4] {
    if at.y < top {
        let slant = (top - at.y) * unit.x / unit.y;
        return planks(at, vec2(size.x, top), [slant, size.x - slant], wood);
    }
    // The front is flat where text can stand on it, and rounds off at its ends and its foot.
    let radius = unit.min_element();
    let outwards = vec2(radius - at.x.min(size.x - at.x), radius - (size.y - at.y)).max(Vec2::ZERO);
    let inside = (radius - outwards.length() + 0.5).clamp(0.0, 1.0);
    let foot = if at.y > top + 2.0 * unit.y { outwards.y } else { 0.0 };
    let Rgb(r, g, b) = wood.lit(-0.4 - 0.25 * (outwards.x.max(foot) / radius).powi(2));
    [r, g, b, (inside * 255.0) as u8]
}

/// A wooden top of `size`, which at this height reaches from `left` to `right`.
fn planks(at: Vec2, size: Vec2, [left, right]: [f32; 2], wood: Rgb) -> [u8; 4] {
    let back = size.y - at.y;
    let depth = back / size.y;
    let inside = ((at.x - left).min(right - at.x) * 0.7 + 0.5).clamp(0.0, 1.0);
    let along = (at.x - left) / (right - left);
    let planks = depth.powf(1.3) * (size.y / 18.0).ceil().min(6.0);
    let wave = (along * 9.0 + planks.floor() * 2.4).sin();
    let grain = (planks * 26.0 + wave * 2.2).sin();
    let light = match planks.fract() {
        _ if back < 2.5 => 0.34,
        ..0.07 if planks > 1.0 => -0.2 - 0.3 * depth,
        // The grain has only two tones, which keeps the file small.
        _ => 0.12 - 0.4 * depth - if grain > 0.55 { 0.06 } else { 0.0 },
    };
    let Rgb(r, g, b) = wood.lit(light);
    [r, g, b, (inside * 255.0) as u8]
}
