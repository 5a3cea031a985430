//! The game page for one player: the tries, and beside or below them the guess, tiles and keypad.

use super::{NumbleView, grid::TryGrid, keypad, shelf::Shelf, spaced, status, tiles};
use crate::{
    game::Scene,
    games::numble::rules::Numble,
    ui::{self, Fit, Flex, Layout, Painter, Rect, Size},
};

/// The ghost's label starts at this column, after the tabs.
const GHOST_INDENT: u16 = 22;

/// One size of the controls: everything on the page but the tries.
#[derive(Clone, Copy)]
struct ControlsSize {
    width: u16,
    /// The rows of the guess, the tiles, the status line, the keys and the buttons. Where the tiles
    /// have none, they take turns with the guess.
    rows: [u16; 5],
}

impl ControlsSize {
    fn height(self) -> u16 {
        self.rows.iter().sum()
    }
}

const HUGE: ControlsSize = ControlsSize { width: 122, rows: [18, 15, 2, 5, 2] };
const LARGE: ControlsSize = ControlsSize { width: 84, rows: [13, 11, 2, 5, 2] };
/// This size and those below it also fit 40 columns.
const USUAL: ControlsSize = ControlsSize { width: 52, rows: [8, 6, 2, 4, 2] };
const SMALLER_ROWS: [[u16; 5]; 7] = [
    [7, 6, 1, 4, 1],
    [6, 5, 1, 3, 1],
    [6, 0, 1, 4, 1],
    [5, 0, 1, 3, 1],
    [4, 0, 1, 3, 1],
    [3, 0, 1, 3, 1],
    [2, 0, 1, 3, 1],
];
/// In a narrow window, the tries grow only once the controls have this many rows.
const CONTROLS_FIRST: u16 = 16;

/// Where everything stands.
struct BoardAreas {
    grid: TryGrid,
    tries: Rect,
    controls: [Rect; 5],
}

impl BoardAreas {
    /// The tries are what the player studies, so they take room first.
    fn new(painter: &Painter, area: Rect, rules: &Numble) -> Self {
        let below_tabs = ui::rows(area, 1, area.height);
        let is_stacked = Fit::of(area) == Fit::Narrow;
        let room = if is_stacked {
            Size::new(area.width, below_tabs.height.saturating_sub(CONTROLS_FIRST))
        } else {
            Size::new(area.width - USUAL.width - 2, below_tabs.height)
        };
        let grid = TryGrid::new(painter, room, &rules.seats[0]);
        let left_over = if is_stacked {
            Size::new(area.width, below_tabs.height - grid.height())
        } else {
            Size::new(area.width - grid.width() - 1, area.height)
        };
        let size = largest_controls(painter, left_over);
        let [tries, controls] = if is_stacked {
            let gap = left_over.height.saturating_sub(size.height()).min(1);
            ui::stack(below_tabs, [grid.height() + gap, left_over.height - gap])
        } else {
            let gutter = ((left_over.width + 1 - size.width) / 2).clamp(1, 8);
            spaced(area, [grid.width(), size.width], gutter)
        };
        let tries = ui::centered(tries.intersection(below_tabs), grid.width(), grid.height());
        let controls = divide(ui::centered(controls, size.width, controls.height), size);
        Self { grid, tries, controls }
    }
}

fn largest_controls(painter: &Painter, room: Size) -> ControlsSize {
    // The largest font needs half blocks, and the large sizes need a margin.
    let large = [HUGE, LARGE].into_iter().skip(usize::from(!painter.has_half_blocks()));
    let large = large.filter(|size| size.width < room.width && size.height() + 2 <= room.height);
    let width = USUAL.width.min(room.width);
    let others =
        [USUAL.rows].into_iter().chain(SMALLER_ROWS).map(|rows| ControlsSize { width, rows });
    let smallest = ControlsSize { width, rows: SMALLER_ROWS[SMALLER_ROWS.len() - 1] };
    large.chain(others).find(|size| size.height() <= room.height).unwrap_or(smallest)
}

fn divide(area: Rect, size: ControlsSize) -> [Rect; 5] {
    let spare = area.height.saturating_sub(size.height());
    let [guess, tiles, status, keys, buttons] = size.rows;
    // The first spare row goes to the legend under the tiles.
    let tiles = if tiles > 0 { tiles + spare.min(1) } else { 0 };
    let rows = [guess, tiles, status, keys, buttons];
    Layout::vertical(rows).flex(Flex::Center).spacing((spare / 6).min(2)).areas(area)
}

impl NumbleView {
    pub fn draw_board(&self, painter: &mut Painter, area: Rect, rules: &Numble, scene: &Scene) {
        let theme = painter.theme;
        let seat = &rules.seats[0];
        let feedback = self.feedback[0];
        let BoardAreas { grid, tries, controls } = BoardAreas::new(painter, area, rules);
        let [guess, counts, line, keys, buttons] = controls;
        grid.draw(painter, tries, rules, seat, feedback.blamed());
        let is_playing = rules.ended_at.is_none();
        let is_typing = is_playing && seat.entry.length() > 0;
        if counts.height > 0 {
            tiles::draw(painter, counts, seat, is_typing);
        }
        match self.marking {
            Some(mark) => status::ask_for_digit(painter, line, mark),
            None => status::draw(painter, line, seat, feedback.refusal()),
        }
        painter.focus(line);
        let shelf = Shelf::new(painter, guess, rules.options.length);
        if !is_playing {
            self.draw_ending(painter, keys, buttons, rules, scene);
            if rules.may_reveal() {
                return shelf.draw_secret(painter, seat, rules.ended_at, theme.blue);
            }
            return shelf.draw_hidden(painter);
        }
        if counts.height == 0 && !is_typing && !seat.tries.is_empty() {
            tiles::draw(painter, guess, seat, false);
        } else {
            shelf.draw_entry(painter, seat, feedback, theme.blue);
        }
        keypad::draw(painter, keys, seat);
        if !scene.watching {
            keypad::draw_buttons(painter, buttons, seat, self.marking);
        }
    }
}

/// Shows only how many tries the ghost has used, since its digits and counts would be clues.
pub fn draw_ghost(painter: &mut Painter, area: Rect, rules: &Numble, ghost: &Numble) {
    let BoardAreas { grid, tries, .. } = BoardAreas::new(painter, area, rules);
    grid.draw_ghost(painter, tries, &ghost.seats[0]);
    if rules.ended_at.is_none() {
        painter.left(ui::indent(area, GHOST_INDENT), "• ghost", painter.theme.muted);
    }
}
