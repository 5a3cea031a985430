//! The game page for one player: the tries at the left, and the guess, tiles and keypad beside them.

use super::{
    NumbleView, keypad,
    list::List,
    stand::{self, Stand},
    status, tiles,
};
use crate::{
    game::Scene,
    games::numble::{action::Mark, rules::Numble},
    ui::{self, Constraint::Length, Flex, Layout, Painter, Rect, Size, Span},
};

/// The stage's columns at each scale, from 1.
const STAGE_WIDTHS: [u16; 3] = [52, 84, 122];
/// Where the ghost's label starts: after the tabs.
const GHOST_INDENT: u16 = 22;

/// The parts of the stage, from the top: digits, tiles, status, keys and buttons.
const fn heights(scale: i32) -> [u16; 5] {
    [stand::rows(scale), tiles::rows(scale), 2, keypad::rows(scale), 2]
}

const fn stage_width(scale: i32) -> u16 {
    STAGE_WIDTHS[scale as usize - 1]
}

/// Where everything stands. The tries are what the player studies, so they take room first.
struct Areas {
    list: List,
    tries: Rect,
    scale: i32,
    stage: [Rect; 5],
}

impl Areas {
    fn new(painter: &Painter, area: Rect, rules: &Numble) -> Self {
        let below_tabs = ui::rows(area, 1, area.height);
        let room = Size::new(area.width - stage_width(1) - 2, below_tabs.height);
        let list = List::new(painter, room, &rules.seats[0]);
        let fits = |&scale: &i32| {
            list.width() + 2 + stage_width(scale) <= area.width
                && heights(scale).iter().sum::<u16>() + 2 <= area.height
                && (painter.has_half_blocks() || scale == 2)
        };
        let scale = [3, 2].into_iter().find(fits).unwrap_or(1);
        let gutter = ((area.width - list.width() - stage_width(scale)) / 2).clamp(1, 8);
        let [side, stage] = Layout::horizontal([list.width(), stage_width(scale)].map(Length))
            .flex(Flex::Center)
            .spacing(gutter)
            .areas(area);
        let tries = ui::centered(side.intersection(below_tabs), side.width, list.height());

        let mut heights = heights(scale);
        let spare = area.height - heights.iter().sum::<u16>();
        // The first spare row goes to the legend under the tiles.
        heights[1] += spare.min(1);
        let stage = Layout::vertical(heights.map(Length))
            .flex(Flex::Center)
            .spacing((spare / 6).min(2))
            .areas(stage);
        Self { list, tries, scale, stage }
    }
}

impl NumbleView {
    pub(super) fn draw_board(
        &self,
        painter: &mut Painter,
        area: Rect,
        rules: &Numble,
        scene: &Scene,
    ) {
        let (theme, seat, lately) = (painter.theme, &rules.seats[0], self.lately[0]);
        let Areas { list, tries, scale, stage } = Areas::new(painter, area, rules);
        let [digits, counts, line, keys, buttons] = stage;
        list.draw(painter, tries, rules, seat, lately.blamed());
        let is_typing = rules.ended_at.is_none() && seat.entry.length() > 0;
        tiles::draw(painter, counts, scale, seat, is_typing);
        match self.marking {
            Some(Mark::RuledOut) => painter.center(line, "Rule out which digit?", theme.bad.bold()),
            Some(_) => {
                painter.center(line, "Which digit is certain?", tiles::certain(theme).bold())
            }
            None => status::draw(painter, line, seat, lately.refusal()),
        }
        painter.focus(line);
        let stand = Stand::new(painter, digits, rules.options.length);
        if rules.ended_at.is_none() {
            stand.draw_entry(painter, seat, lately, theme.blue);
            keypad::draw(painter, keys, seat);
            if !scene.watching {
                keypad::draw_buttons(painter, buttons, seat, self.marking);
            }
            return;
        }
        self.draw_ending(painter, keys, buttons, rules, scene);
        if rules.may_reveal() {
            stand.draw_secret(painter, seat, rules.ended_at, theme.blue);
        } else {
            stand.draw_hidden(painter);
        }
    }
}

/// Only how many tries the ghost has used: its digits and counts would be clues.
pub fn draw_ghost(painter: &mut Painter, area: Rect, rules: &Numble, ghost: &Numble) {
    let Areas { list, tries, .. } = Areas::new(painter, area, rules);
    list.draw_ghost(painter, tries, &ghost.seats[0]);
    if rules.ended_at.is_none() {
        painter
            .spans(ui::indent(area, GHOST_INDENT), [Span::styled("• ghost", painter.theme.muted)]);
    }
}
