//! The tries: each guess with its three counts.

use super::{
    grid::{NUMBER_WIDTH, TryGrid},
    pieces::{self, Side, Tile, Turn},
    tiles,
};
use crate::{
    games::numble::{
        action::DigitMark,
        code::{Code, numeral},
        rules::{Numble, Seat},
    },
    ui::{self, BlockSize, Paint, Painter, Rect},
};

/// What stands in one place of the grid: a try, the guess being typed, or nothing.
struct ShownTry {
    code: Code,
    counts: Option<[(u8, Turn); 3]>,
    is_next: bool,
}

impl ShownTry {
    fn of(painter: &mut Painter, seat: &Seat, index: usize, is_next: bool) -> Self {
        let Some(tried) = seat.tries.get(index) else {
            let code = if is_next { seat.entry } else { Code::default() };
            return Self { code, counts: None, is_next };
        };
        let is_last = index + 1 == seat.tries.len();
        let counts = [0, 1, 2].map(|tile| {
            let turn = if is_last { Turn::of(painter, tile, seat.tried_at) } else { Turn::DONE };
            (tried.counts()[tile], turn)
        });
        Self { code: tried.guess, counts: Some(counts), is_next }
    }
}

impl TryGrid {
    /// `blamed` is the number of the try for which a guess has just been refused.
    pub fn draw(
        &self,
        painter: &mut Painter,
        area: Rect,
        rules: &Numble,
        seat: &Seat,
        blamed: Option<usize>,
    ) {
        let theme = painter.theme;
        if rules.options.strict {
            let guess = self.guess_in(area);
            // The word is a column wider than the tightest guess.
            let place = Rect { x: guess.x - 1, width: guess.width + 1, ..guess };
            painter.center(place, "Strict", theme.accent.bold());
        }
        for column in 0..self.columns {
            for (tile, letter) in ["C", "M", "W"].into_iter().enumerate() {
                let place = self.count_in(self.column_in(area, column), tile);
                painter.center(place, letter, tiles::text_colors(theme)[tile].bold());
            }
        }
        for index in 0..self.limit {
            let line = self.line_of(area, index);
            let number = usize::from(index) + 1;
            let is_next = rules.ended_at.is_none() && number == seat.tries.len() + 1;
            let style = if blamed == Some(number) {
                theme.ink.highlighted(theme.red)
            } else if is_next {
                theme.accent.bold()
            } else {
                theme.muted.into()
            };
            painter.left(line, &format!("{number:>2}"), style);
            let shown = ShownTry::of(painter, seat, index.into(), is_next);
            if self.as_blocks.contains(&index) {
                self.draw_blocks(painter, self.top_of(area, index), &shown, seat);
            } else {
                self.draw_line(painter, line, &shown, seat);
            }
        }
    }

    /// Draws a dot beside each try that `ghost` has used, and a star beside the one that won.
    pub fn draw_ghost(&self, painter: &mut Painter, area: Rect, ghost: &Seat) {
        for (index, tried) in (0..).zip(&ghost.tries) {
            let mark = if tried.is_right() { "★" } else { "•" };
            let place = ui::indent(self.line_of(area, index), NUMBER_WIDTH - 1);
            painter.left(place, mark, painter.theme.muted);
        }
    }

    fn draw_blocks(&self, painter: &mut Painter, top: Rect, shown: &ShownTry, seat: &Seat) {
        let theme = painter.theme;
        let size = self.block;
        let y = i32::from(top.y) * 2 + size.depth;
        let socket =
            |painter: &mut Painter, x| painter.rect(x, y, size.width, size.height, theme.surface);
        for place in 0..self.length {
            let x = i32::from(self.block_column(top, place));
            if let Some(digit) = shown.code.digit(place.into()) {
                pieces::draw_marked(painter, (x, y), digit, seat.marks[usize::from(digit)], size);
                continue;
            }
            socket(painter, x);
            if shown.is_next {
                painter.rect(x + 2, y + size.height - 2, size.width - 4, 1, theme.accent.solid());
            }
        }
        for tile in 0..3 {
            let x = i32::from(self.count_in(top, tile).x);
            let Some((count, turn)) = shown.counts.map(|counts| counts[tile]) else {
                socket(painter, x);
                continue;
            };
            // A count of nothing is dark, so that the others stand out.
            let face = match count {
                0 => Side::dim(painter, '0', theme.muted),
                _ => Side::lit(painter, numeral(count), tiles::colors(theme)[tile]),
            };
            let back = Side::dim(painter, '?', theme.muted);
            Tile { face, back, size: BlockSize { depth: 0, ..size }, turn }.draw(painter, (x, y));
        }
    }

    fn draw_line(&self, painter: &mut Painter, line: Rect, shown: &ShownTry, seat: &Seat) {
        let theme = painter.theme;
        let is_made = shown.counts.is_some();
        let ground = if is_made { theme.raised } else { theme.surface };
        self.draw_slab(painter, self.guess_in(line), ground.into(), is_made);
        for place in 0..self.length {
            let (letter, style) = match shown.code.digit(place.into()) {
                Some(digit) => match seat.marks[usize::from(digit)] {
                    DigitMark::Open => (numeral(digit), theme.text.bold()),
                    DigitMark::RuledOut => (numeral(digit), theme.muted.on(theme.backdrop)),
                    DigitMark::Certain => (numeral(digit), tiles::certain(theme).bold()),
                },
                None if shown.is_next => ('_', theme.accent.into()),
                None => ('·', theme.faint.into()),
            };
            painter.left(self.digit_in(line, place), &letter.to_string(), style);
        }
        for tile in 0..3 {
            let place = self.count_in(line, tile);
            let Some((count, turn)) = shown.counts.map(|counts| counts[tile]) else {
                self.draw_slab(painter, place, theme.surface.into(), false);
                continue;
            };
            // A line is too flat to turn top over bottom, so it turns about its upright middle.
            let margin = (f32::from(place.width) * (1.0 - turn.extent()) / 2.0).round() as u16;
            let place = ui::inset(place, margin.min(place.width / 2), 0);
            let (paint, style) = if turn.is_face_up() && count > 0 {
                (tiles::colors(theme)[tile].solid(), theme.ink.bold())
            } else {
                (theme.surface.into(), theme.muted.into())
            };
            self.draw_slab(painter, place, paint, true);
            let letter = if turn.is_face_up() { numeral(count) } else { '?' };
            painter.left(place, &format!("{letter:^0$}", place.width.into()), style);
        }
    }

    /// Draws a slab behind one line of text, as thick as the pitch allows.
    fn draw_slab(&self, painter: &mut Painter, line: Rect, paint: Paint, has_edge: bool) {
        // Under blocks, empty slabs would run into the sockets above them.
        if !has_edge && self.has_blocks() {
            return;
        }
        let [x, y, width] = [line.x, line.y * 2, line.width].map(i32::from);
        let spread = i32::from(self.pitch > 2 && painter.has_half_blocks());
        painter.rect(x, y - spread, width, 2 + 2 * spread, paint);
        if has_edge && self.pitch > 1 && painter.has_half_blocks() {
            painter.rect(x, y + 2 + spread, width, 1, paint.color.lit(-0.42));
        }
    }
}
