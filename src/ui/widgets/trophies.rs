//! Stars, a medal, and the colour that goes with a player's name.

use std::f32::consts::TAU;

use crate::{
    engine::Millis,
    ui::{
        self, Material, Model, Outline, Painter, Piece, Pose, Rect, Rgb, Solid, Theme, ease,
        effects, extrude,
    },
};

/// From one star's landing to the next.
pub const STAR_GAP: Millis = 260;
const FALL: Millis = 300;
/// Dot by dot, for the sizes at which a formula gives a blob.
const SMALL_STARS: [&[&str]; 2] = [
    &["...#...", "..###..", "#######", ".#####.", "..###..", ".##.##."],
    &[
        "....#....",
        "...###...",
        "...###...",
        "#########",
        ".#######.",
        "..#####..",
        "..#####..",
        ".###.###.",
        ".#.....#.",
    ],
];

/// The same for everyone who sees it.
pub fn player_color(name: &str, theme: &Theme) -> Rgb {
    let hues = theme.hues();
    hues[name.bytes().fold(0, |sum: usize, byte| (sum * 31 + usize::from(byte)) % 1009)
        % hues.len()]
}

/// For each of up to eight names in turn, its own colour, or the next that nobody has.
pub fn distinct_colors<'a>(names: impl IntoIterator<Item = &'a str>, theme: &Theme) -> Vec<Rgb> {
    let all = [&theme.hues()[..], &[theme.grey, theme.wood.lit(0.25)]].concat();
    let mut taken = Vec::new();
    for name in names {
        let own = player_color(name, theme);
        let free = std::iter::once(own).chain(all.iter().copied()).find(|own| !taken.contains(own));
        taken.push(free.unwrap_or(own));
    }
    taken
}

fn in_star(x: i32, y: i32, size: i32) -> bool {
    if let Some(rows) = SMALL_STARS.iter().find(|rows| rows[0].len() as i32 >= size) {
        return rows.get(y as usize).and_then(|row| row.as_bytes().get(x as usize)) == Some(&b'#');
    }
    let half = size as f32 / 2.0;
    let u = (x as f32 + 0.5 - half) / half;
    let v = (y as f32 + 0.5 - half * 1.08) / half;
    // Folded into one half of one point, whose edge runs from the tip to the notch.
    let angle =
        ((u.atan2(-v) / (TAU / 5.0)).rem_euclid(1.0) - 0.5).abs().mul_add(-TAU / 5.0, TAU / 10.0);
    let across = u.hypot(v) * angle.sin();
    let up = u.hypot(v) * angle.cos();
    up + across * 2.3 <= 1.1
}

/// Three places side by side, the first `earned` filled. From `since` those land one by one.
pub fn stars(painter: &mut Painter, area: Rect, earned: u8, since: Option<Millis>) {
    let theme = painter.theme;
    let size = ((i32::from((area.width / 3).min(area.height * 2)) - 1).max(7) - 1) | 1;
    let depth = size / 9;
    for star in 0..3 {
        let place = ui::column(area, star.into(), 3);
        let x = i32::from(place.x) + (i32::from(place.width) - size) / 2;
        let y = i32::from(place.y * 2 + place.height) - size / 2;
        let lands = since.map(|since| since + Millis::from(star) * STAR_GAP);
        let landed = if star < earned {
            lands.map_or(1.0, |lands| painter.progress(lands.saturating_sub(FALL / 2), FALL))
        } else {
            0.0
        };
        let is_lit = landed > 0.0;
        let color = if is_lit { theme.yellow } else { theme.faint };
        let edge = if is_lit { theme.orange.lit(-0.2).tone(2) } else { theme.surface.into() };
        let front = if is_lit { Material::from(color).front } else { color.tone(1) };
        let material = Material { front, top: edge, side: edge };
        let y = y - if is_lit { ease::between(size / 2, 0, ease::back(landed)) } else { 0 };
        let piece = Piece {
            pose: Pose { spin: landed, ..Pose::default() },
            ..Piece::new(Model::Prism(Outline::Star), color, (x, y), (size, size))
        };
        painter.place(piece, |painter| {
            extrude(painter, (x, y), (size, size), depth, material, |x, y| in_star(x, y, size));
        });
        if let Some(lands) = lands.filter(|_| star < earned) {
            effects::burst(painter, (x + size / 2, y + size / 2), size as f32, theme.yellow, lands);
        }
    }
}

/// A star on a disc as tall as `area`. Without a colour it has yet to be earned.
pub fn medal(painter: &mut Painter, area: Rect, color: Option<Rgb>) {
    let theme = painter.theme;
    let [x, y, _, size] = ui::pixels(area);
    let [disc, star] = color.map_or([theme.raised.tone(1), theme.faint.tone(2)], |color| {
        [color.tone(2), theme.paper.solid()]
    });
    let flat = |paint| Material { top: paint, front: paint, side: paint };
    let piece = Piece::new(Model::Prism(Outline::Circle), disc.color, (x, y), (size, size));
    painter.place(piece, |painter| {
        let covers = |x, y| Solid::Sphere.light(x, y, size).is_some();
        extrude(painter, (x, y), (size, size), 0, flat(disc), covers);
    });
    let side = (size * 2 / 3) | 1;
    let at = (x + (size - side) / 2, y + (size - side) / 2);
    let piece = Piece::new(Model::Prism(Outline::Star), star.color, at, (side, side));
    painter.place(piece, |painter| {
        extrude(painter, at, (side, side), 0, flat(star), |x, y| in_star(x, y, side));
    });
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn eight_players_have_eight_colours_and_the_first_keeps_their_own() {
        let names = ["ann", "bob", "dee", "eve", "finn", "christopher", "gus", "kit"];
        let colors = distinct_colors(names, &Theme::DARK);
        assert_eq!(colors[0], player_color("ann", &Theme::DARK));
        assert_eq!(HashSet::<Rgb>::from_iter(colors).len(), 8);
    }
}
