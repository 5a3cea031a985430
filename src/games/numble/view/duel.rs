//! The game page for two players, side by side.

use super::{
    NumbleView,
    bindings::{AGAIN, COACH, PRACTICE, SHARE, letter_pad},
    ending,
    grid::TryGrid,
    shelf::{self, Shelf},
    status::{self, PLAYER_NAMES},
};
use crate::{
    game::Scene,
    games::numble::{code::numeral, rules::Numble},
    ui::{
        self,
        Constraint::{Fill, Length},
        Key, Keyboard, Layout, Painter, Rect, Size, Span, text,
        widgets::{button, shows_on_backdrop, toast},
    },
};

const PAD_WIDTH: u16 = 11;
/// Two boards need this much room, which a window of 80x23 has between its header and footer.
const SMALLEST: Size = Size::new(80, 21);

pub fn fits(area: Rect) -> bool {
    area.width >= SMALLEST.width && area.height >= SMALLEST.height
}

pub fn draw_too_small(painter: &mut Painter, area: Rect) {
    let [heading, need] = ui::stack(area, [1, 1]);
    painter.center(heading, "Window too small for the duel", painter.theme.warn.bold());
    painter.center(need, "need 80x23", painter.theme.text);
}

impl NumbleView {
    pub fn draw_duel(&self, painter: &mut Painter, area: Rect, rules: &Numble, scene: &Scene) {
        let [area, note] =
            Layout::vertical([Fill(1), Length(1)]).areas(ui::centered(area, 190, 62));
        if rules.ended_at.is_none() && !scene.watching {
            let layout = scene.keyboard.to_string().to_uppercase();
            let words = format!("The letters are for a {layout} keyboard. Change it in Settings.");
            painter.center(note, &words, painter.theme.muted);
        }
        let middle = Rect { x: area.x + area.width / 2, width: 1, ..area };
        if area.width > 90 {
            painter.fill(ui::inset(middle, 0, 1), painter.theme.surface);
        }
        for index in 0..2 {
            self.draw_half(painter, ui::column(area, index, 2), index, rules, scene);
        }
    }

    fn draw_half(
        &self,
        painter: &mut Painter,
        area: Rect,
        index: usize,
        rules: &Numble,
        scene: &Scene,
    ) {
        let theme = painter.theme;
        let seat = &rules.seats[index];
        let color = [theme.orange, theme.blue][index];
        let gap = u16::from(area.height >= 26);
        let shared = area.height - 2 - 2 * gap;
        let grid_under = |shelf_rows: u16| {
            let room =
                Size::new(area.width - PAD_WIDTH - 5, shared.saturating_sub(shelf_rows).max(1));
            TryGrid::new(painter, room, seat)
        };
        // The tries grow first: the guess is large only where that costs them no blocks.
        let is_large = area.height >= 40
            && area.width >= 16 * rules.options.length as u16 + 5
            && grid_under(shelf::rows(2)).has_blocks() == grid_under(shelf::rows(1)).has_blocks();
        let shelf_rows = shelf::rows(1 + i32::from(is_large)).min(shared - 1 - seat.limit() as u16);
        let grid = grid_under(shelf_rows);
        let bands = [Length(gap), Length(1), Length(shelf_rows), Length(1 + gap), Fill(1)];
        let [_, name, digits, line, below] = Layout::vertical(bands).areas(area);
        let shelf = Shelf::new(painter, digits, rules.options.length);
        match rules.ended_at {
            Some(_) => shelf.draw_secret(painter, seat, rules.ended_at, color),
            None => shelf.draw_entry(painter, seat, self.feedback[index], color),
        }
        let standing = match rules.ended_at {
            Some(_) if seat.has_solved() => " wins".into(),
            Some(_) => format!(" · {}", ending::reveal(seat)),
            None if seat.tries_left() == 0 => " is out of tries".into(),
            None => [" · letters", " · digits"][index].into(),
        };
        toast(painter, name, &format!("{}{standing}", PLAYER_NAMES[index]), color);
        status::draw(painter, ui::row(line, 0), seat, self.feedback[index].refusal());

        let gutter = (below.width - PAD_WIDTH - grid.width()).saturating_sub(2).clamp(1, 4);
        let both = ui::centered(below, grid.width() + gutter + PAD_WIDTH, grid.height());
        grid.draw(painter, both, rules, seat, self.feedback[index].blamed());
        let pad = Rect { x: both.right() - PAD_WIDTH, width: PAD_WIDTH, ..ui::rows(both, 1, 10) };
        if rules.ended_at.is_none() {
            draw_pad(painter, pad, index, scene.keyboard);
            // Keys without faces would read as more counts.
            if !shows_on_backdrop(painter, theme.raised) {
                for row in Rect::new(pad.x - gutter.div_ceil(2), pad.y, 1, 9).rows() {
                    painter.left(row, "│", theme.faint);
                }
            }
        } else if ending::is_settled(painter, rules, scene) {
            let choices = [
                [("r Rematch", AGAIN), ("p Practice", PRACTICE)],
                [("c Coach", COACH), ("s Share", SHARE)],
            ];
            for (row, (label, key)) in (0..).zip(choices[index]) {
                let place = ui::rows(pad, row * 2, 2);
                button(painter, place, label, (key == AGAIN).then_some(theme.yellow), key);
            }
        }
    }
}

/// Draws a player's keys as they lie, each with the digit that it types.
fn draw_pad(painter: &mut Painter, area: Rect, seat: usize, keyboard: Keyboard) {
    let theme = painter.theme;
    for digit in 0..10 {
        let place = match u16::from(digit).checked_sub(1) {
            Some(nth) => {
                Rect { x: area.x + nth % 3 * 4, width: 3, ..ui::rows(area, nth / 3 * 2, 2) }
            }
            None => ui::rows(area, 6, 2),
        };
        let key = Key::Char([letter_pad(keyboard)[usize::from(digit)], numeral(digit)][seat]);
        let name = if seat == 0 { text::capitalized(&format!("{key}=")) } else { String::new() };
        let name = Span::styled(name, theme.accent.bold());
        painter.fill(ui::row(place, 0), theme.raised);
        painter.center_spans(place, [name, Span::styled(digit.to_string(), theme.text.bold())]);
        painter.clickable(place, key);
    }
    let (label, key) = [("Tab erase", Key::Tab), ("Backspace", Key::Backspace)][seat];
    button(painter, ui::row(area, 8), label, None, key);
}
