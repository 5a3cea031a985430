//! The tries: each guess with its three counts.

use super::{
    list::{List, NUMBER},
    pieces::{self, Side, Tile, Turn},
    tiles,
};
use crate::{
    games::numble::{
        action::Mark,
        code::{Code, numeral},
        rules::{Numble, Seat},
    },
    ui::{self, BlockSize, Paint, Painter, Rect, Span, ToyBlock},
};

impl List {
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
            painter.center(self.guess_in(area), "Strict", theme.accent.bold());
        }
        for (tile, letter) in ["C", "M", "W"].into_iter().enumerate() {
            painter.center(self.chip_in(area, tile), letter, tiles::pens(theme)[tile].bold());
        }
        for index in 0..self.limit {
            let (line, number) = (self.line_of(area, index), usize::from(index) + 1);
            let is_next = rules.ended_at.is_none() && number == seat.tries.len() + 1;
            let label = Rect { width: 2, ..line };
            let mut pen = if is_next { theme.accent.bold() } else { theme.muted.into() };
            if blamed == Some(number) {
                painter.fill(label, theme.red.solid());
                pen = theme.ink.bold();
            }
            painter.left(label, &format!("{number:>2}"), pen);
            let row = Row::of(painter, seat, index.into(), is_next);
            if self.tall.contains(&index) {
                self.draw_blocks(painter, ui::row(area, self.top_of(index)), &row, seat);
            } else {
                self.draw_line(painter, line, &row, seat);
            }
        }
    }

    /// A dot beside each try that `ghost` has used, and a star beside the one that won.
    pub fn draw_ghost(&self, painter: &mut Painter, area: Rect, ghost: &Seat) {
        for (index, tried) in (0..).zip(&ghost.tries) {
            let mark = if tried.is_right() { "★" } else { "•" };
            painter.spans(
                ui::indent(self.line_of(area, index), NUMBER - 1),
                [Span::styled(mark, painter.theme.muted)],
            );
        }
    }

    /// The player's marks show here too, which is what they are for.
    fn draw_blocks(&self, painter: &mut Painter, top: Rect, row: &Row, seat: &Seat) {
        let (theme, size) = (painter.theme, self.block);
        let y = i32::from(top.y) * 2 + size.depth;
        let socket =
            |painter: &mut Painter, x| painter.rect(x, y, size.width, size.height, theme.surface);
        for place in 0..self.length {
            let x = i32::from(self.guess_in(top).x + self.indents(place).0);
            let Some(digit) = row.code.digit(place.into()) else {
                socket(painter, x);
                if row.is_next {
                    painter.rect(
                        x + 2,
                        y + size.height - 2,
                        size.width - 4,
                        1,
                        theme.accent.solid(),
                    );
                }
                continue;
            };
            let block = |color| ToyBlock { letter: numeral(digit), color, size };
            match seat.marks[usize::from(digit)] {
                Mark::Open => pieces::draw_block(painter, (x, y), block(theme.blue)),
                Mark::Certain => pieces::draw_block(painter, (x, y), block(theme.purple)),
                Mark::RuledOut => pieces::draw_ruled_out(painter, (x, y), block(theme.blue)),
            }
        }
        for tile in 0..3 {
            let x = i32::from(self.chip_in(top, tile).x);
            let Some((count, turn)) = row.counts.map(|counts| counts[tile]) else {
                socket(painter, x);
                continue;
            };
            let face = match count {
                0 => Side::dim(painter, '0', theme.muted),
                _ => Side::lit(painter, numeral(count), tiles::colors(theme)[tile]),
            };
            let (back, size) =
                (Side::dim(painter, '?', theme.muted), BlockSize { depth: 0, ..size });
            Tile { face, back, size, turn }.draw(painter, (x, y));
        }
    }

    fn draw_line(&self, painter: &mut Painter, line: Rect, row: &Row, seat: &Seat) {
        let (theme, guess, is_made) = (painter.theme, self.guess_in(line), row.counts.is_some());
        self.draw_slab(
            painter,
            guess,
            if is_made { theme.raised } else { theme.surface }.into(),
            is_made,
        );
        for place in 0..self.length {
            let (letter, pen) = match row.code.digit(place.into()) {
                Some(digit) => match seat.marks[usize::from(digit)] {
                    Mark::Open => (numeral(digit), theme.text.bold()),
                    Mark::RuledOut => (numeral(digit), theme.muted.on(theme.backdrop)),
                    Mark::Certain => (numeral(digit), tiles::certain(theme).bold()),
                },
                None if row.is_next => ('_', theme.accent.into()),
                None => ('·', theme.faint.into()),
            };
            painter.spans(
                ui::indent(guess, self.indents(place).1),
                [Span::styled(letter.to_string(), pen)],
            );
        }
        for tile in 0..3 {
            let chip = self.chip_in(line, tile);
            let Some((count, turn)) = row.counts.map(|counts| counts[tile]) else {
                self.draw_slab(painter, chip, theme.surface.into(), false);
                continue;
            };
            // It is too flat to turn top over bottom, so it turns about its upright middle.
            let margin = (f32::from(chip.width) * (1.0 - turn.extent()) / 2.0).round() as u16;
            let chip = ui::inset(chip, margin.min(chip.width / 2), 0);
            let (paint, pen) = if turn.is_face_up() && count > 0 {
                (tiles::colors(theme)[tile].solid(), theme.ink.bold())
            } else {
                (theme.surface.into(), theme.muted.into())
            };
            self.draw_slab(painter, chip, paint, true);
            let letter = if turn.is_face_up() { numeral(count) } else { '?' };
            painter.left(chip, &format!("{letter:^0$}", chip.width.into()), pen);
        }
    }

    /// Behind one line of text, as thick as the pitch allows.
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

/// What stands in one place of the list: a try, the guess being typed, or nothing.
struct Row {
    code: Code,
    /// A count of nothing is drawn dark, so that the rest stand out.
    counts: Option<[(u8, Turn); 3]>,
    is_next: bool,
}

impl Row {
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
