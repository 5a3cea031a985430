//! The player's record on the leaderboard page: its figures, the chart of tries and past games.

use ratatui::widgets::{Row, Table};

use crate::{
    engine::{Board, GameOptions, Record},
    game::Scene,
    games::numble::{options::NumbleOptions, rules::Seat},
    ui::{
        self,
        Constraint::{Fill, Length},
        Line, Painter, Rect, Theme, chart, font, text,
    },
};

const FIGURES_WIDTH: u16 = 22;

/// Draws the current streak in block letters.
pub fn draw_streak(painter: &mut Painter, area: Rect, days: u32) {
    let theme = painter.theme;
    let color = if days > 0 { theme.orange } else { theme.grey };
    let digits = days.to_string();
    let digit_width = if area.height < 10 { 8 } else { 14 };
    let width = (digits.len() as u16 * digit_width).min(area.width - 8);
    let [number, _, label] = ui::beside(area, [width, 1, 7]);
    font::title(painter, number, &digits, &[color], None);
    painter.paragraph(ui::rows(label, area.height / 2 - 1, 2), "day streak", theme.accent.bold());
}

/// Draws six figures in two tables of three rows, one in each of `areas`.
pub fn draw_figures(painter: &mut Painter, areas: [Rect; 2], board: &Board, scene: &Scene) {
    let theme = painter.theme;
    let streak = scene.standings.streak;
    let win_rate = (f64::from(board.won) * 100.0 / f64::from(board.played.max(1))).round();
    let position = match &scene.history.board.own {
        Some((placing, _)) => format!("{} of {}", placing.rank, placing.of),
        None => "none".into(),
    };
    let best_score = board.top.first().map_or(0, |best| best.score);
    let tables = [
        [
            ("Current streak", streak.current.to_string()),
            ("Best streak", streak.best.to_string()),
            ("Best score", best_score.to_string()),
        ],
        [
            ("Played", board.played.to_string()),
            ("Win rate", format!("{win_rate}%")),
            ("Position", position),
        ],
    ];
    for (area, figures) in areas.into_iter().zip(tables) {
        let label_width = figures.iter().map(|(label, _)| text::width(label)).max().unwrap_or(0);
        let value_width = area.width.min(FIGURES_WIDTH).saturating_sub(label_width + 1);
        let rows = figures.map(|(label, value)| {
            // A position among thousands keeps its rank and loses its total.
            let value = text::join_fitting(value.split(" of "), " of ", value_width);
            Row::new([
                Line::styled(label, theme.muted),
                Line::styled(value, theme.text.bold()).right_aligned(),
            ])
        });
        let table = Table::new(rows, [Length(label_width), Fill(1)]);
        painter.render(table, ui::centered(area, FIGURES_WIDTH, 3));
    }
}

/// Draws a bar for each number of tries, in two columns if one would be too long. The bar that this
/// game added to stands out.
pub fn draw_chart(painter: &mut Painter, area: Rect, pitch: u16, board: &Board, seat: &Seat) {
    let theme = painter.theme;
    let most = board.tries.iter().copied().max().unwrap_or(0).max(1);
    let columns = seat.limit().div_ceil(area.height.div_ceil(pitch).into());
    let per_column = seat.limit().div_ceil(columns);
    for index in 0..seat.limit() {
        let column = ui::column(area, index / per_column, columns);
        let line = ui::row(column, (index % per_column) as u16 * pitch);
        let [tries, _, track, total, _] =
            ui::beside(line, [Length(2), Length(1), Fill(1), Length(4), Length(columns as u16)]);
        let wins = board.tries.get(index).copied().unwrap_or(0);
        let is_this_game = seat.has_solved() && index + 1 == seat.tries.len();
        painter.right(tries, &(index + 1).to_string(), theme.muted);
        painter.left(track, &"·".repeat(track.width.into()), theme.faint);
        let color = if is_this_game { theme.green } else { theme.blue };
        chart::bar(painter, track, wins as f32 / most as f32, color);
        let style = if wins > 0 { theme.text.bold() } else { theme.muted.into() };
        painter.right(total, &wins.to_string(), style);
    }
}

/// Draws as many of the latest games as fit.
pub fn draw_history(painter: &mut Painter, area: Rect, pitch: u16, recent: &[Record]) {
    let theme = painter.theme;
    if recent.is_empty() {
        return painter.center(ui::row(area, area.height / 3), "No games yet", theme.muted);
    }
    let has_lengths = area.width > 31;
    let rows = recent.iter().filter_map(|record| past_game(record, has_lengths, theme));
    let rows =
        rows.take(area.height.div_ceil(pitch).into()).map(|row| row.bottom_margin(pitch - 1));
    let widths = [Length(9), Length(5), Fill(1), Length(5)];
    painter.render(Table::new(rows, widths).column_spacing(0), ui::inset(area, 1, 0));
}

fn past_game(record: &Record, with_length: bool, theme: &Theme) -> Option<Row<'static>> {
    let outcome = record.result.as_ref()?.outcome;
    let options = NumbleOptions::read(&record.setup.options).ok()?;
    let which = match record.setup.daily {
        Some(date) => date.strftime("%b %-d").to_string(),
        None if record.setup.race => "Race".into(),
        None => text::capitalized(&options.format.to_string()),
    };
    let ending = match outcome.tries.filter(|_| outcome.won) {
        Some(tries) => Line::styled(format!("in {tries}"), theme.good),
        None => Line::styled("lost", theme.bad),
    };
    let length = if with_length { format!("  {} digits", options.length) } else { String::new() };
    Some(Row::new([
        Line::styled(which, theme.text),
        ending,
        Line::styled(length, theme.muted),
        Line::styled(outcome.score.to_string(), theme.text.bold()).right_aligned(),
    ]))
}
