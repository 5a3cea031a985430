//! What lies behind the targets: a dusk sky, a far skyline and a tiled floor. It never moves and is
//! made of flat runs, so uncovering it costs few bytes.

use crate::ui::{
    self,
    Constraint::{Fill, Length},
    Depth, Dusk, Layout, Model, Painter, Piece, Rect, Rgb, Scenery,
    effects::scatter,
};

pub fn draw(painter: &mut Painter, area: Rect, sky: Rgb) {
    let theme = painter.theme;
    let [above, below] = Layout::vertical([Length(area.height * 3 / 4), Fill(1)]).areas(area);
    match painter.look.depth {
        Depth::True => {
            let glow = theme.backdrop.mix(sky, 0.38);
            let bands = [0.0, 0.2, 0.4, 0.6, 0.8, 1.0].map(|part| theme.backdrop.mix(glow, part));
            let piece = |scenery, area| Piece::filling(Model::Scenery(scenery), glow, area);
            painter.place(piece(Scenery::Sky(theme.backdrop), above), |painter| {
                draw_sky(painter, above, &bands);
                draw_skyline(painter, above, theme.backdrop.mix(glow, 0.15), None);
            });
            painter.place(piece(Scenery::Floor(theme.backdrop), below), |painter| {
                draw_floor(painter, below, |rank| {
                    let contrast = 0.05 * (4 - rank).max(0) as f32;
                    [-contrast, contrast].map(|shift| theme.backdrop.mix(glow, 0.3 + shift))
                });
            });
        }
        Depth::Indexed => {
            let Dusk { sky, towers, windows, floor } = Dusk::new(theme, sky);
            draw_sky(painter, above, &[&[theme.backdrop], &sky[..]].concat());
            draw_skyline(painter, above, towers, Some(windows));
            draw_floor(painter, below, |rank| if rank < 3 { floor } else { [floor[0]; 2] });
        }
        Depth::Basic | Depth::Mono => draw_dotted_floor(painter, below),
    }
}

/// `bands` run from the top, and narrow towards the horizon.
fn draw_sky(painter: &mut Painter, area: Rect, bands: &[Rgb]) {
    for row in 0..area.height {
        let lowness = f32::from(row + 1) / f32::from(area.height);
        let band = (lowness.powi(2) * (bands.len() - 1) as f32).round() as usize;
        painter.fill(ui::row(area, row), bands[band]);
    }
}

fn draw_skyline(painter: &mut Painter, area: Rect, color: Rgb, windows: Option<Rgb>) {
    let unit = (area.height / 8).max(2);
    let tallest = f32::from(area.height) / 2.0;
    let mut x = area.x;
    for number in 0.. {
        let width = unit + (scatter(1, number) * f32::from(unit) * 1.5) as u16;
        // A valley in the middle leads the eye into the field.
        let outwards = f32::from(x.abs_diff(area.x + area.width / 2)) / f32::from(area.width);
        let height = ((0.4 + scatter(2, number)) * (0.1 + outwards) * tallest) as u16;
        let tower = Rect::new(x, area.bottom().saturating_sub(height), width, height);
        painter.fill(tower, color);
        if let Some(light) = windows {
            let cells = ui::inset(tower, 1, 0).positions().filter(|cell| (cell.x - x) % 2 == 1);
            for cell in cells.filter(|cell| scatter(cell.x.into(), cell.y.into()) < 0.35) {
                painter.put(cell.x.into(), i32::from(cell.y) * 2 + 1, light);
            }
        }
        x += width;
        if x >= area.right() {
            break;
        }
    }
}

/// How near a line of the floor is: 1 at the bottom of `lines`, and less towards the horizon.
fn nearness(line: i32, lines: i32) -> f32 {
    0.3 + 0.7 * (line + 1) as f32 / lines as f32
}

/// `tiles` gives the two colours of each rank, from 0 at the front. Far ranks should fade into one
/// colour, or they would flicker.
fn draw_floor(painter: &mut Painter, area: Rect, tiles: impl Fn(i32) -> [Rgb; 2]) {
    let [left, width, lines] = [area.x, area.width, area.height * 2].map(i32::from);
    for line in 0..lines {
        let y = i32::from(area.y) * 2 + line;
        let near = nearness(line, lines);
        let rank = (2.1 / near - 2.1) as i32;
        let [dark, light] = tiles(rank);
        let tile = near * width as f32 / 4.5;
        let edge = |file: i32| left + width / 2 + ((file as f32 - 0.5) * tile).round() as i32;
        painter.rect(left, y, width, 1, dark);
        for file in (-8..=8).filter(|file| (file + rank) % 2 == 0) {
            painter.rect(edge(file), y, edge(file + 1) - edge(file), 1, light);
        }
    }
}

fn draw_dotted_floor(painter: &mut Painter, area: Rect) {
    let lines = i32::from(area.height);
    for line in 0..lines {
        let tile = nearness(line, lines) * f32::from(area.width) / 7.0;
        for file in -12..=12 {
            let column = i32::from(area.x + area.width / 2) + (file as f32 * tile).round() as i32;
            painter.text(column, i32::from(area.y) + line, "·", painter.theme.faint);
        }
    }
}
