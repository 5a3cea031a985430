//! The coach's page: a line for each try.

use super::{duel, tiles};
use crate::{
    games::numble::{
        coach::{Remark, Review, Verdict},
        code::{Code, Try},
        rules::Numble,
    },
    ui::{self, Frame, Rect, chart, font::Title, text},
};

const WIDTH: u16 = 78;
/// Each column's heading, and where its right edge is.
const COLUMNS: [(&str, u16); 7] = [
    ("Try", 3),
    ("Secrets possible", 20),
    ("Played", 28),
    ("C M W", 35),
    ("Leaves", 42),
    ("Coach", 50),
    ("Leaves", 57),
];

fn cell(line: Rect, column: usize) -> Rect {
    Rect { width: COLUMNS[column].1, ..line }
}

/// Each frame also takes the review one step further, until it is done.
pub fn draw(frame: &mut Frame, area: Rect, rules: &Numble, seat: usize, review: &mut Review) {
    review.step();
    if !review.is_done() {
        frame.animate();
    }
    let (theme, tries) = (frame.theme, &rules.seats[seat].tries);
    let count = tries.len() as u16;
    let pitch = if 2 * count + 6 <= area.height { 2 } else { 1 };
    let height = count * pitch + 6;
    let title = [10, 6, 0].into_iter().find(|rows| height + rows + rows / 10 * 6 <= area.height);
    let title = title.unwrap_or(0);
    let area = ui::centered(area, WIDTH, height + title);
    if title > 0 {
        Title { words: "Coach", colors: &tiles::colors(theme)[..2], entrance: None }
            .draw(frame, ui::rows(area, 0, title - 1));
    }
    let table = ui::rows(area, title, height);
    frame.fill(ui::row(table, 0), theme.surface);
    for (column, (heading, _)) in COLUMNS.iter().enumerate() {
        frame.right(cell(table, column), heading, theme.muted.bold());
    }
    for (index, &tried) in tries.iter().enumerate() {
        let line = ui::row(table, pitch * (index as u16 + 1));
        frame.right(cell(line, 0), &(index + 1).to_string(), theme.muted);
        draw_try(frame, line, tried);
        match review.remarks.get(index) {
            Some(remark) => draw_remark(frame, line, remark, Code::secrets(rules.length).len()),
            None => frame.right(cell(line, 5), "…", theme.muted),
        }
    }
    let who = if rules.is_duel() { duel::NAMES[seat] } else { "You" };
    let matched = review.remarks.iter().filter(|remark| remark.guesses[0].0 == remark.guesses[1].0);
    let summary = match text::counted(tries.len(), "try", "tries") {
        _ if !review.is_done() => "The coach is thinking…".into(),
        _ if tries.is_empty() => format!("{who} made no guess for the coach to look at."),
        total => format!("{who} played as well as the coach on {} of {total}.", matched.count()),
    };
    frame.center(ui::row(table, height - 4), &summary, theme.text.bold());
    let notes = [
        "Leaves: how many secrets stay possible after that guess, on average.",
        "A good guess splits them into many small groups, even if it cannot win.",
    ];
    for (row, note) in (height - 2..).zip(notes) {
        frame.center(ui::row(table, row), note, theme.muted);
    }
}

fn draw_try(frame: &mut Frame, line: Rect, tried: Try) {
    let theme = frame.theme;
    frame.right(cell(line, 2), &tried.guess.to_string(), theme.text.bold());
    for (tile, count) in tried.counts().into_iter().enumerate() {
        let place = Rect { width: COLUMNS[3].1 - 4 + 2 * tile as u16, ..line };
        frame.right(place, &count.to_string(), tiles::pens(theme)[tile]);
    }
}

fn draw_remark(frame: &mut Frame, line: Rect, remark: &Remark, secrets: usize) {
    let theme = frame.theme;
    // By logarithm, so that each halving shortens the bar by as much.
    let fraction = (remark.possible as f32 + 1.0).ln() / (secrets as f32 + 1.0).ln();
    chart::bar(frame, Rect { x: line.x + 4, width: 10, ..line }, fraction, theme.blue);
    frame.right(cell(line, 1), &remark.possible.to_string(), theme.text.bold());
    frame.right(cell(line, 5), &remark.guesses[1].0.to_string(), theme.accent.bold());
    for (column, (_, rest)) in [4, 6].into_iter().zip(remark.guesses) {
        let decimals = usize::from(rest < 100.0);
        frame.right(cell(line, column), &format!("{rest:.decimals$}"), theme.muted);
    }
    let (words, color) = match remark.verdict {
        Verdict::Solved => ("Found it".into(), theme.good),
        Verdict::Best => ("The coach agrees".into(), theme.good),
        Verdict::Possible => ("Could have been it".into(), theme.text),
        Verdict::RepeatsDigit => ("Repeats a digit".into(), theme.warn),
        Verdict::RuledOutBy(number) => (format!("Ruled out by try {number}"), theme.warn),
    };
    frame.spans(line, COLUMNS[6].1 + 2, &[(&words, color.into())]);
}
