//! The tower against its sky. It is morning at the foot and night at the top.

use crate::{
    engine::Millis,
    games::jumble::tower::{
        climb::{Climb, Phase},
        floors::FLOORS,
    },
    ui::{
        self, BlockSize, Depth, Model, Painter, Piece, Rect, Rgb, Solid, Theme, ToyBlock, ease,
        effects::scatter,
    },
};

/// The columns at the right of the tower for a target, as in `3000!`.
const LABEL: i32 = 5;
const RISING: Millis = 500;
/// From this floor up the stars are out.
const DUSK: usize = 6;

/// The colours of the sky at its top and at the horizon.
fn sky_colors(theme: &Theme, floor: usize) -> [Rgb; 2] {
    let Theme { night, blue, yellow, orange, red, purple, paper, .. } = *theme;
    let dark = |hue: Rgb, amount| night.mix(hue, amount);
    match floor {
        ..=1 => [dark(blue, 0.55), orange.mix(paper, 0.5)],
        2 => [dark(blue, 0.75), blue.mix(paper, 0.7)],
        3 => [dark(blue, 0.9), blue.mix(paper, 0.5)],
        4 => [dark(blue, 0.7), yellow.mix(paper, 0.3)],
        5 => [dark(purple, 0.55), orange],
        6 => [dark(purple, 0.35), red.mix(orange, 0.3)],
        7 => [dark(purple, 0.2), dark(red, 0.6)],
        8 => [dark(blue, 0.08), dark(purple, 0.45)],
        _ => [night, dark(blue, 0.3)],
    }
}

/// One colour to a row, so that the gradient costs next to nothing to send.
fn gradient(painter: &mut Painter, area: Rect, colors: [Rgb; 2]) {
    for row in area.rows() {
        painter.fill(row, shade(painter, area, colors, row.y));
    }
}

fn shade(painter: &Painter, area: Rect, [top, bottom]: [Rgb; 2], row: u16) -> Rgb {
    let depth = f32::from(row.saturating_sub(area.y)) / f32::from(area.height);
    if painter.has_gradients() { top.mix(bottom, depth * depth) } else { top }
}

/// The room in which the floor is played: dark, with a little of the light outside.
pub fn room(painter: &mut Painter, area: Rect, floor: usize) {
    let night = painter.theme.night;
    let share = if painter.has_gradients() { 0.17 } else { 0.0 };
    gradient(painter, area, sky_colors(painter.theme, floor).map(|color| night.mix(color, share)));
}

/// Where the tower stands, in pixels.
struct Site {
    left: i32,
    ground: i32,
    storey: BlockSize,
}

impl Site {
    fn new(area: Rect) -> Self {
        let height = 2 * ((i32::from(area.height) - 4) / FLOORS as i32).max(1);
        let width = (i32::from(area.width) * 2 / 5).min(3 * height + 1) | 1;
        let storey = BlockSize { width, height, depth: (width + 5) / 6, scale: 0 };
        let left = i32::from(area.x) + (i32::from(area.width) - storey.columns() - LABEL) / 2;
        Self { left, ground: i32::from(area.bottom() - 1) * 2, storey }
    }

    fn roof_height(&self) -> i32 {
        self.storey.height + 1
    }

    fn top_of(&self, floor: usize) -> i32 {
        self.ground - floor as i32 * self.storey.height
    }
}

/// The floors reached are built, and the newest is lowered into place from `arrived_at`.
pub fn tower(painter: &mut Painter, area: Rect, climb: &Climb, cleared: usize, arrived_at: Millis) {
    let theme = painter.theme;
    let current = climb.floor().number;
    let is_basic = painter.look.depth == Depth::Basic;
    let colors = if is_basic { [theme.night; 2] } else { sky_colors(theme, current) };
    gradient(painter, area, colors);
    draw_sun_and_stars(painter, area, current);
    let site = Site::new(area);
    painter
        .fill(ui::row(area, area.height - 1), theme.green.mix(colors[0], 0.35).lit(-0.35).tone(1));

    draw_unbuilt(painter, &site, current);
    for floor in 1..=current {
        let landed = if floor == current { painter.progress(arrived_at, RISING) } else { 1.0 };
        let rise = 2 * ease::between(site.storey.height, 0, ease::out(landed));
        let is_lit = floor <= cleared;
        let stone = theme.grey.mix(theme.paper, 0.25).mix(colors[1], 0.15);
        let color = match climb.rule_of(floor) {
            _ if !is_lit && climb.phase != Phase::Lost => theme.yellow,
            Some(_) => theme.red.mix(stone, 0.45),
            None => stone,
        };
        let is_top = floor == current && cleared < FLOORS;
        let storey = Storey { floor, size: site.storey, color, is_lit, is_top };
        storey.draw(painter, (site.left, site.top_of(floor) - rise));
    }
    if cleared == FLOORS {
        draw_roof(painter, &site);
    }
    for floor in cleared + 1..=FLOORS {
        let row = site.top_of(floor) / 2 + (site.storey.height / 2 - 1) / 2;
        let sky = shade(painter, area, colors, row as u16);
        let color =
            if colors[0].mix(colors[1], 0.5).luma() > 120 { theme.ink } else { theme.paper };
        let mark = if climb.rule_of(floor).is_some() { "!" } else { "" };
        let column = (site.left + site.storey.columns() + 1).min(i32::from(area.right()) - LABEL);
        painter.text(column, row, &format!("{}{mark}", climb.target_of(floor)), color.on(sky));
    }
}

/// The sun crosses the sky with the floors, and then the moon rises among stars.
fn draw_sun_and_stars(painter: &mut Painter, area: Rect, floor: usize) {
    let theme = painter.theme;
    let [left, top, width, height] = ui::pixels(area);
    for star in 0..floor.saturating_sub(DUSK - 1) as u64 * u64::from(area.width) / 4 {
        let x = left + (scatter(3, star) * width as f32) as i32;
        let y = top + (scatter(4, star).powi(2) * 0.6 * height as f32) as i32;
        painter.tint(x, y, theme.paper, 0.3 + 0.6 * scatter(5, star));
    }
    let sunk = [0.6, 0.3, 0.08, 0.15, 0.3, 0.85, 0.2, 0.12, 0.06][(floor - 1).min(FLOORS - 1)];
    let color = if floor > DUSK { theme.paper } else { theme.yellow.lit(0.4) };
    let radius = width / 9 + 1;
    let x = left + width / 12;
    let y = top + (sunk * height as f32) as i32;
    for down in -radius..=radius {
        for across in -radius..=radius {
            let inside = radius as f32 + 0.6 - (down as f32).hypot(across as f32);
            painter.tint(x + across, y + down, color, inside);
        }
    }
}

/// The floors above `current` and the roof, as a shadow against the sky.
fn draw_unbuilt(painter: &mut Painter, site: &Site, current: usize) {
    let BlockSize { width, height, .. } = site.storey;
    let theme = painter.theme;
    let (color, amount) = if current < DUSK { (theme.ink, 0.25) } else { (theme.paper, 0.14) };
    let eaves = site.top_of(FLOORS);
    for y in eaves - site.roof_height()..site.top_of(current) {
        let inset = (eaves - y).max(0) * width / (2 * site.roof_height());
        let is_joint = y >= eaves && (site.ground - y) % height == 1;
        for x in (inset..width - inset).filter(|_| !is_joint) {
            painter.tint(site.left + x, y, color, amount);
        }
    }
}

struct Storey {
    floor: usize,
    size: BlockSize,
    color: Rgb,
    /// A cleared floor has lights in its windows.
    is_lit: bool,
    /// The highest so far has battlements.
    is_top: bool,
}

impl Storey {
    /// `(x, y)` is the top left of its front.
    fn draw(&self, painter: &mut Painter, (x, y): (i32, i32)) {
        let Self { size, color, .. } = *self;
        let theme = painter.theme;
        let letter = char::from_digit(self.floor as u32, 10).unwrap_or(' ');
        painter.place(ToyBlock { letter, color, size }.piece((x, y)), |painter| {
            painter.rect(x, y, size.width, size.height, color.solid());
            painter.rect(x + size.width, y, size.depth, size.height, color.lit(-0.42).tone(1));
            if painter.has_gradients() {
                self.draw_bricks(painter, (x, y));
            }
            let glass = if self.is_lit { theme.yellow.lit(0.3).tone(2) } else { theme.ink.into() };
            let width = (size.width / 6).max(1);
            for left in [x + width, x + size.width - 2 * width] {
                painter.rect(left, y + size.height / 4, width, size.height / 2, glass);
            }
            for left in (0..size.columns()).step_by(2 * width as usize).filter(|_| self.is_top) {
                let shade = if left < size.width { 0.0 } else { -0.42 };
                let span = width.min(size.columns() - left);
                painter.rect(x + left, y - width, span, width, color.lit(shade).solid());
            }
            let row = y / 2 + (size.height / 2 - 1) / 2;
            painter.text(x + size.width / 2, row, &letter.to_string(), theme.ink.bold_on(color));
        });
    }

    fn draw_bricks(&self, painter: &mut Painter, (x, y): (i32, i32)) {
        let BlockSize { width, height, .. } = self.size;
        for down in 0..height {
            for across in 0..width {
                let brick = (down * width + (across + down % 2) / 2) as u64;
                let speckle = 0.1 * scatter(self.floor as u64, brick).round();
                let shade = if down == height - 1 { 0.22 } else { speckle };
                painter.tint(x + across, y + down, painter.theme.ink, shade);
            }
        }
    }
}

fn draw_roof(painter: &mut Painter, site: &Site) {
    let red = painter.theme.red;
    let width = site.storey.columns() + 2;
    let height = site.roof_height();
    let top = site.top_of(FLOORS) - height;
    let piece =
        Piece::new(Model::Solid(Solid::Pyramid), red, (site.left - 1, top), (width, height + 1));
    painter.place(piece, |painter| {
        for down in 0..height {
            let span = (down + 1) * width / height;
            let left = site.left - 1 + (width - span) / 2;
            painter.rect(left, top + down, span, 1, red.solid());
            painter.rect(left + span - span / 3, top + down, span / 3, 1, red.lit(-0.42).tone(1));
        }
    });
}
