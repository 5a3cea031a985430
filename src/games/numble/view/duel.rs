//! The game page for two players, side by side.

use super::{
    NumbleView, ending,
    keys::{COACH, DUEL, LETTER_PAD, PRACTICE, SHARE},
    stand::{self, Stand},
    tiles,
    tries::List,
};
use crate::{
    games::{
        kit::Scene,
        numble::{code::numeral, rules::Numble},
    },
    ui::{
        self, Frame, Key, Rect,
        widgets::{button, shows_on_backdrop, toast},
    },
};

pub const NAMES: [&str; 2] = ["Player 1", "Player 2"];
const PAD_WIDTH: u16 = 11;

impl NumbleView {
    pub(super) fn draw_duel(&self, frame: &mut Frame, area: Rect, rules: &Numble, scene: &Scene) {
        let area = ui::centered(area, 190, 52);
        let middle = Rect { x: area.x + area.width / 2, width: 1, ..area };
        if area.width > 90 {
            frame.fill(ui::inset(middle, 0, 1), frame.theme.surface);
        }
        for index in 0..2 {
            self.draw_half(frame, ui::column(area, index, 2), index, rules, scene);
        }
    }

    fn draw_half(
        &self,
        frame: &mut Frame,
        area: Rect,
        index: usize,
        rules: &Numble,
        scene: &Scene,
    ) {
        let (theme, seat) = (frame.theme, &rules.seats[index]);
        let color = [theme.orange, theme.blue][index];
        let is_large = area.height >= 40 && area.width >= 16 * rules.length as u16 + 5;
        let gap = u16::from(area.height >= 26);
        let list_rows = 1 + seat.limit() as u16;
        let room = area.height - list_rows - 2 - 2 * gap;
        let digits = ui::rows(area, 1 + gap, stand::rows(1 + i32::from(is_large)).min(room));
        let status = ui::row(area, 1 + gap + digits.height);
        let stand = Stand::new(frame, digits, rules.length);
        match rules.ended_at {
            Some(_) => stand.draw_secret(frame, seat, rules.ended_at, color),
            None => stand.draw_entry(frame, seat, self.lately[index], color),
        }
        let standing = match rules.ended_at {
            Some(_) if seat.has_solved() => " wins".into(),
            Some(_) => format!(" · {}", ending::reveal(seat)),
            None if seat.tries_left() == 0 => " is out of tries".into(),
            None => [" · letters", " · digits"][index].into(),
        };
        toast(frame, ui::row(area, gap), &format!("{}{standing}", NAMES[index]), color);
        tiles::draw_status(frame, status, seat, self.lately[index]);

        let below = ui::rows(area, 2 + 2 * gap + digits.height, area.height);
        let list = List::new(below.width - PAD_WIDTH - 6, below.height, seat);
        let gutter = (below.width - PAD_WIDTH - list.width()).saturating_sub(2).clamp(1, 4);
        let both = ui::centered(below, list.width() + gutter + PAD_WIDTH, list.height());
        list.draw(frame, both, seat, rules.ended_at.is_none());
        let pad = Rect { x: both.right() - PAD_WIDTH, width: PAD_WIDTH, ..ui::rows(both, 1, 10) };
        if rules.ended_at.is_none() {
            draw_pad(frame, pad, index);
            // Keys without faces would read as more counts.
            if !shows_on_backdrop(frame, theme.raised) {
                for row in Rect::new(pad.x - gutter.div_ceil(2), pad.y, 1, 9).rows() {
                    frame.left(row, "│", theme.faint);
                }
            }
        } else if ending::is_settled(frame, rules, scene) {
            let choices = [
                [("v Rematch", DUEL), ("p Practice", PRACTICE)],
                [("c Coach", COACH), ("s Share", SHARE)],
            ];
            for (row, (label, key)) in (0..).zip(choices[index]) {
                let place = ui::rows(pad, row * 2, 2);
                button(frame, place, label, (key == DUEL).then_some(theme.yellow), key);
            }
        }
    }
}

/// A player's keys as they lie, each with the digit that it types.
fn draw_pad(frame: &mut Frame, area: Rect, seat: usize) {
    let theme = frame.theme;
    for digit in 0..10 {
        let place = match u16::from(digit).checked_sub(1) {
            Some(nth) => {
                Rect { x: area.x + nth % 3 * 4, width: 3, ..ui::rows(area, nth / 3 * 2, 2) }
            }
            None => ui::rows(area, 6, 2),
        };
        let key = Key::Char([LETTER_PAD[usize::from(digit)], numeral(digit)][seat]);
        let name = match seat {
            0 => ui::text::capitalized(&format!("{key}=")),
            _ => String::new(),
        };
        frame.fill(ui::row(place, 0), theme.raised);
        frame.center_spans(
            place,
            &[(&name, theme.accent.bold()), (&digit.to_string(), theme.text.bold())],
        );
        frame.clickable(place, key);
    }
    let (label, key) = [("Tab erase", Key::Tab), ("Backspace", Key::Backspace)][seat];
    button(frame, ui::row(area, 8), label, None, key);
}
