//! The leaderboard page: the streak and record, three lists, and the settings.

use super::keys::{DAILY, DUEL, PRACTICE};
use crate::{
    engine::{Board, Record},
    games::{
        kit::Scene,
        numble::{
            code::SHORTEST,
            plan::{LENGTHS, Round, length_of},
            rules::Numble,
        },
    },
    ui::{
        self, Frame, Rect, chart,
        font::Title,
        text,
        widgets::{button, card, leaderboard, tabs},
    },
};

pub fn draw(frame: &mut Frame, area: Rect, round: Round, rules: &Numble, scene: &Scene) {
    let standings = &scene.standings;
    // Duels are unranked, so they have no board of their own.
    let mode = if round == Round::Duel { Round::Daily } else { round }.mode(rules.length);
    let unplayed = Board::default();
    let board = standings.board(&mode).unwrap_or(&unplayed);
    let (banner, pitch) = match area.height {
        41.. => (10, 2),
        30.. => (10, 1),
        _ => (5, 1),
    };
    let (lists, gap) = (13 * pitch + 1, u16::from(area.height > 22));
    let area = ui::centered(area, (area.width - 1).min(120), banner + lists + 2 + gap);
    draw_record(frame, ui::rows(area, 0, banner), board, scene);
    let title =
        if scene.history.is_shared { "Today, all players".into() } else { format!("Best: {mode}") };
    let [tries, best, history] =
        [(0, "Wins by tries"), (1, &title), (2, "History")].map(|(index, title)| {
            let column = ui::column(ui::rows(area, banner + gap, lists), index, 3);
            let slab = Rect { x: column.x + 1, width: column.width - 1, ..column };
            card(frame, slab, frame.theme.surface);
            let inner = ui::inset(slab, 1 + u16::from(slab.width > 28), 0);
            let inner = ui::rows(inner, pitch - 1, inner.height);
            frame.center(inner, &format!(" {title} "), frame.theme.accent.bold());
            move |index: usize| ui::row(inner, (index as u16 + 1) * pitch)
        });
    draw_tries(frame, tries, board, rules);
    leaderboard(frame, best(0).union(best(11)), &scene.history.board, "No scores yet");
    if scene.history.recent.is_empty() {
        frame.center(history(1), "No games yet", frame.theme.muted);
    }
    for (index, record) in scene.history.recent.iter().take(12).enumerate() {
        draw_past_game(frame, history(index), record);
    }
    draw_settings(frame, ui::row(area, area.height - 1), rules.length);
}

fn draw_record(frame: &mut Frame, area: Rect, board: &Board, scene: &Scene) {
    let (theme, standings) = (frame.theme, &scene.standings);
    let streak = standings.streak;
    let color = if streak.current > 0 { theme.orange } else { theme.grey };
    let days = streak.current.to_string();
    let trophy = ui::column(area, 0, 3);
    let width = (days.len() as u16 * if area.height < 10 { 8 } else { 14 }).min(trophy.width - 8);
    let trophy = ui::centered(trophy, width + 8, area.height);
    Title { words: &days, colors: &[color], entrance: None }.draw(frame, Rect { width, ..trophy });
    for (row, word) in (area.height / 2 - 1..).zip(["day", "streak"]) {
        frame.spans(ui::row(trophy, row), width + 1, &[(word, theme.accent.bold())]);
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
        frame.left(line, label, theme.muted);
        frame.right(line, &value, theme.text.bold());
    }
}

/// The bar that this game added to stands out.
fn draw_tries(frame: &mut Frame, line: impl Fn(usize) -> Rect, board: &Board, rules: &Numble) {
    let (theme, seat) = (frame.theme, &rules.seats[0]);
    let most = board.tries.iter().copied().max().unwrap_or(0).max(1);
    for index in 0..seat.limit() {
        let (line, wins) = (line(index), board.tries.get(index).copied().unwrap_or(0));
        let is_this = seat.has_solved() && index + 1 == seat.tries.len();
        frame.right(Rect { width: 2, ..line }, &(index + 1).to_string(), theme.muted);
        let track = Rect { x: line.x + 3, width: line.width - 8, ..line };
        frame.left(track, &"·".repeat(track.width.into()), theme.faint);
        let color = if is_this { theme.green } else { theme.blue };
        chart::bar(frame, track, wins as f32 / most as f32, color);
        let pen = if wins > 0 { theme.text.bold() } else { theme.muted.into() };
        frame.right(ui::inset(line, 1, 0), &wins.to_string(), pen);
    }
}

fn draw_past_game(frame: &mut Frame, line: Rect, record: &Record) {
    let (theme, setup) = (frame.theme, &record.setup);
    let Some(outcome) = record.result.as_ref().map(|result| result.outcome) else { return };
    let which = setup.daily.map_or_else(
        || text::capitalized(Round::of(&setup.options).name()),
        |date| date.strftime("%b %-d").to_string(),
    );
    let length = length_of(&setup.options).map(|length| format!("  {length} digits"));
    let length = length.ok().filter(|_| line.width > 31).unwrap_or_default();
    let (tries, color) = match outcome.tries.filter(|_| outcome.won) {
        Some(tries) => (format!("in {tries}"), theme.good),
        None => ("lost".into(), theme.bad),
    };
    let spans = [
        (&*format!("{which:9}"), theme.text.into()),
        (&format!("{tries:5}"), color.into()),
        (&length, theme.muted.into()),
    ];
    frame.spans(line, 1, &spans);
    frame.right(ui::inset(line, 1, 0), &outcome.score.to_string(), theme.text.bold());
}

fn draw_settings(frame: &mut Frame, area: Rect, length: usize) {
    let theme = frame.theme;
    let line = ui::centered(area, 74, 1);
    frame.left(line, "Settings: digits", theme.muted);
    let lengths = Rect { x: line.x + 17, width: 11, ..line };
    tabs(frame, lengths, super::LengthTab, LENGTHS, length - SHORTEST, theme.yellow);
    let rounds = [("d Daily", DAILY), ("p Practice", PRACTICE), ("v Duel", DUEL)];
    for (index, (label, key)) in (0..).zip(rounds) {
        button(frame, Rect { x: line.x + 34 + index * 14, width: 12, ..line }, label, None, key);
    }
}
