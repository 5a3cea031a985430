//! The three score tiles, and the status line that says the same.

use std::f32::consts::PI;

use super::Lately;
use crate::{
    engine::Millis,
    games::numble::{
        code::{Try, numeral},
        rules::{FLIP_GAP, Refusal, Seat},
    },
    ui::{self, Frame, Paint, Rect, Rgb, Theme, font},
};

const FLIP: Millis = 280;
pub const ALL_FLIPPED: Millis = 2 * FLIP_GAP + FLIP;

pub const fn colors(theme: &Theme) -> [Rgb; 3] {
    [theme.green, theme.yellow, theme.grey]
}

/// The same three, for text.
pub fn pens(theme: &Theme) -> [Rgb; 3] {
    [as_text(theme.green, theme), theme.warn, theme.muted]
}

/// For a digit marked certain. It is no tile's colour, because a mark is a note and not an answer.
pub fn certain(theme: &Theme) -> Rgb {
    as_text(theme.purple, theme)
}

fn as_text(hue: Rgb, theme: &Theme) -> Rgb {
    if theme.backdrop.luma() > hue.luma() { hue.lit(-0.45) } else { hue }
}

/// Where a tile is in its flip.
#[derive(Clone, Copy)]
pub struct Turn {
    pub face_up: bool,
    /// How much of it shows: 1 when it lies flat, 0 when it is edge on.
    pub extent: f32,
}

impl Turn {
    pub const DONE: Self = Self { face_up: true, extent: 1.0 };

    pub fn of(frame: &mut Frame, tile: usize, since: Millis) -> Self {
        let t = frame.progress(since + tile as Millis * FLIP_GAP, FLIP);
        Self { face_up: t >= 0.5, extent: (t * PI).cos().abs() }
    }
}

/// The rows that the tiles need, with their edge.
pub const fn rows(scale: i32) -> u16 {
    (9 * scale + 2) as u16 / 2 + 1
}

pub fn draw(frame: &mut Frame, area: Rect, scale: i32, seat: &Seat) {
    let strip = ui::centered(area, (12 * scale as u16 + 3) * 3, area.height);
    for tile in 0..3 {
        let place = ui::inset(ui::column(strip, tile, 3), 1, 0);
        let turn = match seat.tries.last() {
            Some(_) => Turn::of(frame, tile, seat.tried_at),
            None => Turn { face_up: false, extent: 1.0 },
        };
        let count = seat.tries.last().filter(|_| turn.face_up).map(|last| last.counts()[tile]);
        draw_tile(frame, ui::rows(place, 0, rows(scale) - 1), scale, tile, count, turn.extent);
    }
}

/// A tile turning about its middle. Without a `count` its back shows.
fn draw_tile(
    frame: &mut Frame,
    face: Rect,
    scale: i32,
    tile: usize,
    count: Option<u8>,
    extent: f32,
) {
    let theme = frame.theme;
    let hue = colors(theme)[tile];
    let shade = |color: Rgb| color.lit((extent - 1.0) * 0.5);
    let (paint, ink, letter): (Paint, Paint, char) = match count {
        Some(count) => (shade(hue).solid(), theme.ink.into(), numeral(count)),
        None => (shade(theme.raised).tone(1), hue.mix(theme.raised, 0.35).solid(), '?'),
    };
    let [x, top, width, full] = [face.x, face.y * 2, face.width, face.height * 2].map(i32::from);
    let height = (full as f32 * extent).round() as i32;
    let y = top + (full - height) / 2;
    frame.rect(x, y, width, height, paint);
    if frame.has_half_blocks() {
        frame.rect(x, y + height, width, 1, paint.color.lit(-0.42).tone(paint.tone / 2));
    }
    let pen = if count.is_some() { theme.ink.bold() } else { theme.text.into() };
    if frame.has_half_blocks() || scale == 2 {
        let left = x + (width - font::WIDTH * scale) / 2;
        for down in 0..height {
            let dot_row = ((2 * down + 1) * full / (2 * height)) / scale - 1;
            for dot in (0..font::WIDTH).filter(|&dot| font::is_inked(letter, dot, dot_row)) {
                frame.rect(left + dot * scale, y + down, scale, 1, ink);
            }
        }
    } else if height > full / 2 {
        frame.center(ui::row(face, face.height / 2), &format!(" {letter} "), pen);
    }
    if height == full {
        frame.center(ui::row(face, face.height - 1), Try::TILES[tile], pen);
    }
}

/// The last guess and its counts, or why a guess was refused.
pub(super) fn draw_status(frame: &mut Frame, area: Rect, seat: &Seat, lately: Lately) {
    let (theme, length) = (frame.theme, seat.secret.length());
    match (lately.refused, seat.tries.last()) {
        (Some((Refusal::TooShort, _)), _) => {
            frame.center(
                area,
                &format!("Too short: a guess has {length} digits"),
                theme.bad.bold(),
            );
        }
        (Some((Refusal::Repeated(guess, number), _)), _) => {
            frame.center(
                area,
                &format!("Already tried {guess}, on try {number}"),
                theme.bad.bold(),
            );
        }
        (None, Some(last)) => {
            let [correct, misplaced, wrong] = last.counts();
            let pens = pens(theme).map(Rgb::bold);
            let spans = [
                (&*format!("{}: ", last.guess), theme.text.bold()),
                (&format!("{correct} correct, "), pens[0]),
                (&format!("{misplaced} misplaced, "), pens[1]),
                (&format!("{wrong} wrong"), pens[2]),
            ];
            frame.center_spans(area, &spans);
        }
        (None, None) => {
            frame.center(area, &format!("The secret has {length} different digits"), theme.text);
        }
    }
}
