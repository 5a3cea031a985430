//! The leaderboard page: the player's figures, three lists, and the settings. A small window shows
//! one list at a time.

use super::{NumbleView, bindings::Selection, record};
use crate::{
    engine::{Board, GameOptions, Leaderboard},
    game::Scene,
    games::numble::{
        GAME,
        options::{Format, NumbleOptions},
        rules::Numble,
    },
    ui::{
        self,
        Constraint::{Fill, Length, Max},
        Painter, Rect,
        widgets::{card, leaderboard, shows_on_backdrop, tabs},
    },
};

/// The lists by their short names, in the order in which they stand.
pub const LISTS: [&str; 3] = ["Wins by tries", "Best", "History"];
/// The most lines in a list.
const LINES: u16 = 12;

/// What the three lists show.
struct ListContents<'a> {
    board: &'a Board,
    best: &'a Leaderboard,
    best_title: String,
    rules: &'a Numble,
    scene: &'a Scene,
}

impl ListContents<'_> {
    fn draw(&self, painter: &mut Painter, area: Rect, list: usize, pitch: u16) {
        match list {
            0 => record::draw_chart(painter, area, pitch, self.board, &self.rules.seats[0]),
            1 => leaderboard(painter, area, self.best, "No scores yet"),
            _ => record::draw_history(painter, area, pitch, &self.scene.history.recent),
        }
    }

    fn draw_side_by_side(&self, painter: &mut Painter, area: Rect, pitch: u16) {
        for (list, title) in [LISTS[0], &self.best_title, LISTS[2]].into_iter().enumerate() {
            let slab = ui::indent(ui::column(area, list, 3), 1);
            card(painter, slab, painter.theme.surface);
            let heading = ui::row(slab, pitch - 1);
            painter.center(heading, &format!(" {title} "), painter.theme.accent.bold());
            let inner = ui::inset(slab, 1 + u16::from(slab.width > 28), 0);
            let lines = ui::rows(inner, 2 * pitch - 1, (LINES - 1) * pitch + 1);
            self.draw(painter, lines, list, pitch);
        }
    }

    fn draw_one(&self, painter: &mut Painter, area: Rect, list: usize) {
        let theme = painter.theme;
        tabs(painter, area, Selection, &LISTS, list, theme.blue);
        let slab = ui::rows(area, 1, area.height);
        // An outline would cost two rows.
        if shows_on_backdrop(painter, theme.surface) {
            card(painter, slab, theme.surface);
        }
        let mut inner = ui::inset(slab, 1, u16::from(slab.height > LINES));
        if list == 1 {
            painter.center(inner, &self.best_title, theme.accent.bold());
            inner = ui::rows(inner, 1, inner.height);
        }
        self.draw(painter, inner, list, 1);
    }
}

impl NumbleView {
    pub fn draw_leaderboard(
        &self,
        painter: &mut Painter,
        area: Rect,
        rules: &Numble,
        scene: &Scene,
    ) {
        // Duels are unranked, so they show the daily's board.
        let key = if rules.is_duel() {
            NumbleOptions { format: Format::Daily, ..rules.options }.board()
        } else {
            self.setup.board.clone()
        };
        let unplayed = Board::default();
        let board = scene.standings.board(&key).unwrap_or(&unplayed);
        let own_best = Leaderboard { top: board.top.clone(), own: None };
        let best = if rules.is_duel() { &own_best } else { &scene.history.board };
        let best_title = if scene.history.is_shared && !rules.is_duel() {
            "Today, all players".into()
        } else if rules.is_race {
            "Best races".into()
        } else {
            format!("Best: {}", GAME.label(&key))
        };
        let lists = ListContents { board, best, best_title, rules, scene };
        let settings_rows = self.settings_rows(area, rules);

        let (figures, settings) = if area.width >= 80 && area.height >= 21 {
            let (banner_rows, pitch) = match area.height {
                41.. => (11, 2),
                30.. => (11, 1),
                _ => (5, 1),
            };
            let page = ui::centered(area, (area.width - 1).min(120), area.height);
            let [banner, cards, settings] =
                ui::stack(page, [banner_rows, (LINES + 1) * pitch + 1, 2]);
            let banner = ui::rows(banner, 0, 10);
            record::draw_streak(painter, ui::column(banner, 0, 3), scene.standings.streak.current);
            lists.draw_side_by_side(painter, cards, pitch);
            ([1, 2].map(|column| ui::column(banner, column, 3)), settings)
        } else {
            let [page, settings] = ui::stack(area, [Max(LINES + 12), Length(settings_rows)]);
            let (figures, list) = divide_small(ui::inset(page, 1, 0));
            lists.draw_one(painter, list, self.selection);
            (figures, settings)
        };
        record::draw_figures(painter, figures, board, scene);
        if !rules.is_race {
            self.draw_settings(painter, settings, rules);
        }
    }
}

/// Returns the places of the two tables of figures, and that of the list.
fn divide_small(page: Rect) -> ([Rect; 2], Rect) {
    if page.width >= 78 {
        let [figures, _, list] = ui::beside(page, [22, 4, 48]);
        let [upper, _, lower] = ui::stack(figures, [Length(3), Max(1), Length(3)]);
        return ([upper, lower], ui::centered(list, list.width, LINES + 3));
    }
    let figure_rows = if page.height >= 16 { 5 } else { 3 };
    let [figures, list] =
        ui::stack(ui::centered(page, 50, page.height), [Length(figure_rows), Max(LINES + 3)]);
    let [left, _, right] = ui::beside(figures, [Fill(1), Length(2), Fill(1)]);
    ([left, right], list)
}
