//! The coach's page: skill and luck for the game, and a line for each try.

use crate::ui::{Constraint::Length, Flex, Layout, Span};

use super::{duel, tiles};
use crate::{
    games::numble::{
        coach::{Rating, Remark, Review, Verdict},
        code::{Code, Try},
        rules::Numble,
    },
    ui::{self, Painter, Rect, Rgb, chart, font::Title, text},
};

#[derive(Clone, Copy)]
enum Column {
    Number,
    Possible,
    Played,
    Counts,
    Skill,
    Luck,
    Advised,
    Leaves,
    Verdict,
}

/// Each column's heading, and its width in a narrow window and in a wide one.
const COLUMNS: [(&str, [u16; 2]); 9] = [
    ("Try", [3, 3]),
    ("Secrets possible", [17, 24]),
    ("Played", [8, 8]),
    ("C M W", [7, 7]),
    ("Skill", [7, 17]),
    ("Luck", [6, 17]),
    ("Coach", [8, 8]),
    ("Leaves", [0, 14]),
    ("", [21, 21]),
];
const WIDE: u16 = 120;

const NOTES: [&str; 3] = [
    "Skill: how much a guess could be expected to tell. The coach's is 100.",
    "Luck: how kind the answer was, out of all it might have been. 50 is even.",
    "Leaves: how many secrets stay possible on average, after that guess / after the coach's.",
];

/// One row of the table, cut into its columns.
struct Cells([Rect; 9]);

impl Cells {
    fn of(line: Rect, is_wide: bool) -> Self {
        let widths = COLUMNS.map(|(_, widths)| Length(widths[usize::from(is_wide)]));
        Self(Layout::horizontal(widths).flex(Flex::Center).areas(line))
    }

    fn get(&self, column: Column) -> Rect {
        self.0[column as usize]
    }
}

/// Each frame also takes the review one step further, until it is done.
pub fn draw(painter: &mut Painter, area: Rect, rules: &Numble, seat: usize, review: &mut Review) {
    review.step();
    if !review.is_done() {
        painter.animate();
    }
    let (theme, tries) = (painter.theme, &rules.seats[seat].tries);
    let is_wide = area.width >= WIDE;
    let notes = &NOTES[..2 + usize::from(is_wide)];
    let (count, fixed) = (tries.len() as u16, 4 + notes.len() as u16);
    let fits = |(banner, pitch): &(u16, u16)| banner + count * pitch + fixed <= area.height;
    let (banner, pitch) = [(11, 2), (6, 2), (6, 1)].into_iter().find(fits).unwrap_or((0, 1));
    let [gauges, table, summary, footnotes] =
        Layout::vertical([banner, count * pitch + 2, 2, notes.len() as u16].map(Length))
            .flex(Flex::Center)
            .areas(ui::centered(area, if is_wide { WIDE } else { 78 }, area.height));

    if let Some(rating) = review.rating().filter(|_| banner > 0) {
        draw_gauges(painter, ui::rows(gauges, 0, banner - 1), rating);
    }
    painter.fill(ui::row(table, 0), theme.surface);
    for (cell, (heading, _)) in Cells::of(ui::row(table, 0), is_wide).0.into_iter().zip(COLUMNS) {
        painter.right(cell, heading, theme.muted.bold());
    }
    for (index, &tried) in tries.iter().enumerate() {
        let cells = Cells::of(ui::row(table, pitch * (index as u16 + 1)), is_wide);
        painter.right(cells.get(Column::Number), &(index + 1).to_string(), theme.muted);
        draw_try(painter, &cells, tried);
        match review.remarks.get(index) {
            Some(remark) => {
                draw_remark(painter, &cells, remark, Code::secrets(rules.options.length).len());
            }
            None => painter.right(cells.get(Column::Advised), "…", theme.muted),
        }
    }
    let who = if rules.is_duel() { duel::NAMES[seat] } else { "You" };
    painter.center(summary, &summed_up(review, who), theme.text.bold());
    painter.focus(summary);
    for (line, note) in footnotes.rows().zip(notes) {
        painter.center(line, note, theme.muted);
    }
}

fn summed_up(review: &Review, who: &str) -> String {
    let remarks = &review.remarks;
    match review.rating() {
        None if review.is_done() => format!("{who} made no guess for the coach to look at."),
        None => "The coach is thinking…".into(),
        Some(rating) => {
            let matched = remarks.iter().filter(|remark| remark.rating.skill == 100).count();
            let total = text::counted(remarks.len(), "try", "tries");
            format!("{rating}. {who} played as well as the coach on {matched} of {total}.")
        }
    }
}

fn draw_gauges(painter: &mut Painter, area: Rect, rating: Rating) {
    let theme = painter.theme;
    let digits = if area.height < 10 { 24 } else { 42 };
    let [skill_label, skill, luck_label, luck] =
        Layout::horizontal([6, digits, 12, digits].map(Length)).flex(Flex::Center).areas(area);
    let gauges = [
        ("Skill", Some(rating.skill), theme.green, skill_label, skill),
        ("Luck", rating.luck, theme.yellow, luck_label, luck),
    ];
    for (name, figure, color, label, place) in gauges {
        let Some(words) = figure.map(|figure| figure.to_string()) else { continue };
        painter.right(ui::row(label, label.height / 2), name, theme.accent.bold());
        let place = Rect { width: digits / 3 * words.len() as u16 + 2, ..place }.intersection(area);
        Title { words: &words, colors: &[color], entrance: None }.draw(painter, place);
    }
}

fn draw_try(painter: &mut Painter, cells: &Cells, tried: Try) {
    let theme = painter.theme;
    painter.right(cells.get(Column::Played), &tried.guess.to_string(), theme.text.bold());
    for (tile, count) in tried.counts().into_iter().enumerate() {
        let pen = tiles::pens(theme)[tile];
        painter.spans(
            ui::indent(cells.get(Column::Counts), 2 + 2 * tile as u16),
            [Span::styled(count.to_string(), pen)],
        );
    }
}

/// A figure at the right of its cell, after a bar where there is room for one.
fn draw_meter(
    painter: &mut Painter,
    cell: Rect,
    figure: &str,
    digits: u16,
    fraction: f32,
    color: Rgb,
) {
    let track = Rect { x: cell.x + 2, width: cell.width.saturating_sub(digits + 3), ..cell };
    if track.width >= 8 {
        painter.left(track, &"·".repeat(track.width.into()), painter.theme.faint);
        chart::bar(painter, track, fraction, color);
    }
    painter.right(cell, figure, painter.theme.text.bold());
}

fn draw_remark(painter: &mut Painter, cells: &Cells, remark: &Remark, secrets: usize) {
    let theme = painter.theme;
    // By logarithm, so that each halving shortens the bar by as much.
    let fraction = (remark.possible as f32 + 1.0).ln() / (secrets as f32 + 1.0).ln();
    let possible = remark.possible.to_string();
    draw_meter(painter, cells.get(Column::Possible), &possible, 5, fraction, theme.blue);
    let Rating { skill, luck } = remark.rating;
    for (column, figure, color) in
        [(Column::Skill, Some(skill), theme.green), (Column::Luck, luck, theme.yellow)]
    {
        let words = figure.map_or("-".into(), |figure| figure.to_string());
        let fraction = f32::from(figure.unwrap_or(0)) / 100.0;
        draw_meter(painter, cells.get(column), &words, 3, fraction, color);
    }
    painter.right(
        cells.get(Column::Advised),
        &remark.guesses[1].0.to_string(),
        theme.accent.bold(),
    );
    let leaves = remark.guesses.map(|(_, rest)| format!("{rest:.*}", usize::from(rest < 100.0)));
    painter.right(cells.get(Column::Leaves), &leaves.join(" / "), theme.muted);
    let color = match remark.verdict {
        Verdict::Solved | Verdict::Best => theme.good,
        Verdict::Possible => theme.text,
        Verdict::RepeatsDigit | Verdict::RuledOutBy(_) => theme.warn,
    };
    painter.spans(
        ui::indent(cells.get(Column::Verdict), 2),
        [Span::styled(remark.verdict.to_string(), color)],
    );
}
