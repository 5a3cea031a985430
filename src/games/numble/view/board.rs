//! The game page for one player: the tries at the left, and the guess, tiles and keypad beside them.

use super::{NumbleView, keypad, stand, stand::Stand, tiles, tries::List};
use crate::{
    games::{
        kit::Scene,
        numble::{action::Mark, code::Try, rules::Numble},
    },
    ui::{self, Frame, Rect},
};

/// The columns that the narrowest list of five digits takes, with its margin.
const LIST: u16 = 28;

/// The parts of the stage, from the top: digits, tiles, status, keys and buttons.
const fn heights(scale: i32) -> [u16; 5] {
    [stand::rows(scale), tiles::rows(scale), 2, keypad::rows(scale), 2]
}

const fn stage_width(scale: i32) -> u16 {
    40 * scale as u16 + 12
}

impl NumbleView {
    pub(super) fn draw_board(&self, frame: &mut Frame, area: Rect, rules: &Numble, scene: &Scene) {
        let (theme, seat) = (frame.theme, &rules.seats[0]);
        let fits = |&scale: &i32| {
            LIST + stage_width(scale) <= area.width
                && heights(scale).iter().sum::<u16>() < area.height
                && (frame.has_half_blocks() || scale == 2)
        };
        let scale = [3, 2].into_iter().find(fits).unwrap_or(1);
        let room = area.width - stage_width(scale);
        let list = List::new(room - 2, area.height - 1, seat);
        let margin = (room - list.width()) / 3;
        let gutter = margin.clamp(1, 8);
        let x = area.x + (room - list.width() - gutter).div_ceil(2);
        let side = Rect { x, width: list.width(), ..ui::rows(area, 1, area.height) };
        draw_side(frame, side, list, rules);

        let needed: u16 = heights(scale).iter().sum();
        let gap = ((area.height - needed) / 5).min(2);
        let stage = Rect { x: side.right() + gutter, width: stage_width(scale), ..area };
        let mut rest = ui::centered(stage, stage.width, needed + 4 * gap);
        let [digits, counts, status, keys, buttons] = heights(scale).map(|height| {
            let part = ui::rows(rest, 0, height);
            rest = ui::rows(rest, height + gap, rest.height);
            part
        });
        tiles::draw(frame, counts, scale, seat);
        match self.marking {
            Some(Mark::RuledOut) => frame.center(status, "Rule out which digit?", theme.bad.bold()),
            Some(_) => {
                frame.center(status, "Which digit is certain?", tiles::certain(theme).bold());
            }
            None => tiles::draw_status(frame, status, seat, self.lately[0]),
        }
        let stand = Stand::new(frame, digits, rules.length);
        if rules.ended_at.is_some() {
            self.draw_ending(frame, keys, buttons, rules, scene);
            return stand.draw_secret(frame, seat, rules.ended_at, theme.blue);
        }
        stand.draw_entry(frame, seat, self.lately[0], theme.blue);
        keypad::draw(frame, keys, seat);
        if !scene.watching {
            keypad::draw_buttons(frame, buttons, seat, self.marking);
        }
    }
}

/// The list, and where it leaves room, what its three letters stand for.
fn draw_side(frame: &mut Frame, area: Rect, list: List, rules: &Numble) {
    let legend = if area.height >= list.height() + 4 { 4 } else { 0 };
    let area = ui::centered(area, area.width, list.height() + legend);
    list.draw(frame, area, &rules.seats[0], rules.ended_at.is_none());
    let theme = frame.theme;
    let meanings = ["in its place", "elsewhere", "no match"];
    for (tile, (name, meaning)) in Try::TILES.iter().zip(meanings).enumerate() {
        let line = ui::row(area, list.height() + 1 + tile as u16);
        let name = format!("{:10}", ui::text::capitalized(name));
        let pen = tiles::pens(theme)[tile].bold();
        frame.spans(line, 3, &[(&name, pen), (meaning, theme.muted.into())]);
    }
}
