//! The leaderboard page: the streak and record, three lists, and the settings.

use super::NumbleView;
use crate::{
    engine::{Board, GameOptions, Record},
    game::Scene,
    games::numble::{
        options::{Format, NumbleOptions},
        rules::Numble,
    },
    ui::{
        self,
        Constraint::Length,
        Flex, Layout, Painter, Rect, Span, chart,
        font::Title,
        text,
        widgets::{card, leaderboard},
    },
};

/// The lines in each list.
const LINES: u16 = 12;

impl NumbleView {
    pub(super) fn draw_leaderboard(
        &self,
        painter: &mut Painter,
        area: Rect,
        rules: &Numble,
        scene: &Scene,
    ) {
        // Duels are unranked, so they have no board of their own.
        let mode = if rules.is_duel() {
            NumbleOptions { format: Format::Daily, ..rules.options }.board()
        } else {
            self.setup.mode.clone()
        };
        let unplayed = Board::default();
        let board = scene.standings.board(&mode).unwrap_or(&unplayed);
        let (banner, pitch) = match area.height {
            41.. => (11, 2),
            30.. => (11, 1),
            _ => (5, 1),
        };
        let [record, lists, settings] =
            Layout::vertical([banner, (LINES + 1) * pitch + 1, 2].map(Length))
                .flex(Flex::Center)
                .areas(ui::centered(area, (area.width - 1).min(120), area.height));
        draw_record(painter, ui::rows(record, 0, 10), board, scene);
        let title = match mode {
            _ if scene.history.is_shared => "Today, all players".into(),
            _ if rules.is_race => "Best races".into(),
            mode => format!("Best: {mode}"),
        };
        let [tries, best, history] = [(0, "Wins by tries"), (1, &title), (2, "History")]
            .map(|(index, title)| draw_card(painter, ui::column(lists, index, 3), title, pitch));
        draw_tries(painter, |index| ui::row(tries, index as u16 * pitch), board, rules);
        leaderboard(painter, best, &scene.history.board, "No scores yet");
        if scene.history.recent.is_empty() {
            painter.center(
                ui::row(history, history.height / 3),
                "No games yet",
                painter.theme.muted,
            );
        }
        for (line, record) in history.rows().step_by(pitch.into()).zip(&scene.history.recent) {
            draw_past_game(painter, line, record);
        }
        if !rules.is_race {
            self.draw_settings(painter, settings, rules);
        }
    }
}

/// Returns the room under its title.
fn draw_card(painter: &mut Painter, column: Rect, title: &str, pitch: u16) -> Rect {
    let slab = Rect { x: column.x + 1, width: column.width - 1, ..column };
    card(painter, slab, painter.theme.surface);
    painter.center(ui::row(slab, pitch - 1), &format!(" {title} "), painter.theme.accent.bold());
    let inner = ui::inset(slab, 1 + u16::from(slab.width > 28), 0);
    ui::rows(inner, 2 * pitch - 1, (LINES - 1) * pitch + 1)
}

fn draw_record(painter: &mut Painter, area: Rect, board: &Board, scene: &Scene) {
    let (theme, standings) = (painter.theme, &scene.standings);
    let streak = standings.streak;
    let color = if streak.current > 0 { theme.orange } else { theme.grey };
    let days = streak.current.to_string();
    let trophy = ui::column(area, 0, 3);
    let width = (days.len() as u16 * if area.height < 10 { 8 } else { 14 }).min(trophy.width - 8);
    let trophy = ui::centered(trophy, width + 8, area.height);
    Title { words: &days, colors: &[color], entrance: None }
        .draw(painter, Rect { width, ..trophy });
    for (row, word) in (area.height / 2 - 1..).zip(["day", "streak"]) {
        painter.spans(
            ui::indent(ui::row(trophy, row), width + 1),
            [Span::styled(word, theme.accent.bold())],
        );
    }
    let rate = (u64::from(board.won) * 200).checked_div(board.played.into()).map(|r| r.div_ceil(2));
    let place = scene.history.board.own.as_ref().map(|(place, _)| *place);
    let figures = [
        (1, 0, "Current streak", days),
        (1, 1, "Best streak", streak.best.to_string()),
        (2, 0, "Played", board.played.to_string()),
        (2, 1, "Win rate", format!("{}%", rate.unwrap_or(0))),
        (2, 2, "Position", place.map_or("none".into(), |at| format!("{} of {}", at.rank, at.of))),
        (1, 2, "Best score", board.top.first().map_or(0, |best| best.score).to_string()),
    ];
    for (column, row, label, value) in figures {
        let line = ui::row(ui::centered(ui::column(area, column, 3), 22, 3), row);
        painter.left(line, label, theme.muted);
        painter.right(line, &value, theme.text.bold());
    }
}

/// The bar that this game added to stands out.
fn draw_tries(painter: &mut Painter, line: impl Fn(usize) -> Rect, board: &Board, rules: &Numble) {
    let (theme, seat) = (painter.theme, &rules.seats[0]);
    let most = board.tries.iter().copied().max().unwrap_or(0).max(1);
    for index in 0..seat.limit() {
        let (line, wins) = (line(index), board.tries.get(index).copied().unwrap_or(0));
        let is_this = seat.has_solved() && index + 1 == seat.tries.len();
        painter.right(Rect { width: 2, ..line }, &(index + 1).to_string(), theme.muted);
        let track = Rect { x: line.x + 3, width: line.width - 8, ..line };
        painter.left(track, &"·".repeat(track.width.into()), theme.faint);
        let color = if is_this { theme.green } else { theme.blue };
        chart::bar(painter, track, wins as f32 / most as f32, color);
        let pen = if wins > 0 { theme.text.bold() } else { theme.muted.into() };
        painter.right(ui::inset(line, 1, 0), &wins.to_string(), pen);
    }
}

fn draw_past_game(painter: &mut Painter, line: Rect, record: &Record) {
    let (theme, setup) = (painter.theme, &record.setup);
    let Some(outcome) = record.result.as_ref().map(|result| result.outcome) else { return };
    let Ok(options) = NumbleOptions::read(&setup.options) else { return };
    let which = match setup.daily {
        Some(date) => date.strftime("%b %-d").to_string(),
        None if setup.race => "Race".into(),
        None => text::capitalized(&options.format.to_string()),
    };
    let length =
        if line.width > 31 { format!("  {} digits", options.length) } else { String::new() };
    let (tries, color) = match outcome.tries.filter(|_| outcome.won) {
        Some(tries) => (format!("in {tries}"), theme.good),
        None => ("lost".into(), theme.bad),
    };
    let spans = [
        Span::styled(format!("{which:9}"), theme.text),
        Span::styled(format!("{tries:5}"), color),
        Span::styled(&length, theme.muted),
    ];
    painter.spans(ui::indent(line, 1), spans);
    painter.right(ui::inset(line, 1, 0), &outcome.score.to_string(), theme.text.bold());
}
