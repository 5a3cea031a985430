//! The coach's page: skill and luck for the game, and a row for each try.

use ratatui::widgets::{Row, Table};

use super::{bindings::Selection, status, tiles};
use crate::{
    games::numble::{
        coach::{Coaching, Judgement, Rating, Remark},
        code::{Code, Try},
        rules::Numble,
    },
    ui::{
        self, Flex, Layout, Line, Painter, Rect, Span, SpareRows, Target, Theme, chart, font, text,
        widgets::{arrows, cycle},
    },
};

/// The columns of the table at one width. Those of no width are left out.
struct TableSize {
    /// The try, secrets possible, the guess, its counts, skill, luck, the coach's guess, what the
    /// two guesses leave, and the judgement.
    widths: [u16; 9],
    headings: [&'static str; 9],
    notes: &'static [&'static str],
}

const HEADINGS: [&str; 9] =
    ["Try", "Secrets possible", "Played", "C M W", "Skill", "Luck", "Coach", "Leaves", ""];
const SKILL_NOTE: &str = "Skill: how much a guess could be expected to tell. The coach's is 100.";
const LUCK_NOTE: &str = "Luck: how kind the answer was, out of all it might have been. 50 is even.";
const LEAVES_NOTE: &str =
    "Leaves: how many secrets stay possible on average, after that guess / after the coach's.";

const WIDE: TableSize = TableSize {
    widths: [3, 24, 8, 7, 17, 17, 8, 14, 22],
    headings: HEADINGS,
    notes: &[SKILL_NOTE, LUCK_NOTE, LEAVES_NOTE],
};
const USUAL: TableSize = TableSize {
    widths: [3, 17, 8, 7, 7, 6, 8, 0, 22],
    headings: HEADINGS,
    notes: &[SKILL_NOTE, LUCK_NOTE],
};
const NARROW: TableSize = TableSize {
    widths: [2, 6, 7, 6, 6, 5, 6, 0, 0],
    headings: ["", "Left", "Played", "C M W", "Skill", "Luck", "Coach", "", ""],
    notes: &[
        "Left: secrets possible before a try.",
        "Skill: how much it could tell, of 100.",
        "Luck: how kind its answer. 50 is even.",
    ],
};

impl TableSize {
    fn width(&self) -> u16 {
        self.widths.iter().sum()
    }

    fn has_judgements(&self) -> bool {
        self.widths[8] > 0
    }

    /// A row of the table, whose cells are right-aligned unless they say otherwise.
    fn row<'a>(&self, cells: [Line<'a>; 9]) -> Row<'a> {
        let shown = cells.into_iter().zip(self.widths).filter(|(_, width)| *width > 0);
        let aligned =
            |cell: Line<'a>| if cell.alignment.is_some() { cell } else { cell.right_aligned() };
        Row::new(shown.map(|(cell, _)| aligned(cell)))
    }
}

pub struct CoachPage<'a> {
    pub rules: &'a Numble,
    pub seat: usize,
    pub coaching: &'a Coaching,
    /// The try that stays in sight where not all of them fit.
    pub selected: usize,
}

impl CoachPage<'_> {
    fn tries(&self) -> &[Try] {
        &self.rules.seats[self.seat].tries
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        let size =
            [&WIDE, &USUAL].into_iter().find(|size| size.width() <= area.width).unwrap_or(&NARROW);
        let count = self.tries().len() as u16;
        let summary = self.summary();
        let summary_rows = text::height(&summary, area.width - 2);

        // The table comes first, then the notes, then the space between them and the large figures.
        let room = area.height - 1 - summary_rows;
        let has_stepper = count > 0 && (count > room || !size.has_judgements());
        let shown = count.min(room - u16::from(has_stepper));
        let mut spare = SpareRows(room - u16::from(has_stepper) - shown);
        let note_rows = spare.all_or_none(size.notes.len() as u16);
        let gap = spare.all_or_none(2) / 2;
        let mut banner_rows = if size.has_judgements() { spare.all_or_none(6) } else { 0 };
        let pitch = if spare.all_or_none(count) > 0 { 2 } else { 1 };
        if banner_rows > 0 && area.width >= WIDE.width() {
            banner_rows += spare.all_or_none(5);
        }
        let rows =
            [banner_rows, 1 + shown * pitch, has_stepper.into(), gap, summary_rows, gap, note_rows];
        let [banner, table, stepper, _, conclusion, _, notes] = ui::stack(area, rows);

        if let Some(rating) = self.coaching.rating().filter(|_| banner_rows > 0) {
            draw_ratings(painter, ui::rows(banner, 0, banner_rows - 1), rating);
        }
        let table = ui::centered(table, size.width(), table.height);
        self.draw_table(painter, table, size, pitch, has_stepper);
        if has_stepper {
            self.draw_stepper(painter, ui::centered(stepper, NARROW.width(), 1));
        }
        painter.center_paragraph(ui::inset(conclusion, 1, 0), &summary, theme.text.bold());
        painter.focus(conclusion);
        for (line, note) in notes.rows().zip(size.notes) {
            painter.center(line, note, theme.muted);
        }
    }

    fn summary(&self) -> String {
        let who = if self.rules.is_duel() { status::PLAYER_NAMES[self.seat] } else { "You" };
        let remarks = &self.coaching.remarks;
        match self.coaching.rating() {
            None if self.coaching.is_done() => {
                format!("{who} made no guess for the coach to look at.")
            }
            None => "The coach is thinking…".into(),
            Some(rating) => {
                let matched = remarks.iter().filter(|remark| remark.rating.skill == 100).count();
                let total = text::counted(remarks.len(), "try", "tries");
                format!("{rating}. {who} played as well as the coach on {matched} of {total}.")
            }
        }
    }

    fn draw_table(
        &self,
        painter: &mut Painter,
        area: Rect,
        size: &TableSize,
        pitch: u16,
        is_selectable: bool,
    ) {
        let theme = painter.theme;
        let header =
            size.row(size.headings.map(Line::from)).style(theme.muted.bold_on(theme.surface));
        let shown = ui::visible(self.tries().len(), (area.height - 1) / pitch, self.selected);
        let rows = shown.clone().map(|index| {
            let is_selected = is_selectable && index == self.selected;
            size.row(self.cells(index, is_selected, theme)).bottom_margin(pitch - 1)
        });
        let widths = size.widths.into_iter().filter(|width| *width > 0);
        let table =
            Table::new(rows, widths).header(header.bottom_margin(pitch - 1)).column_spacing(0);
        painter.render(table, area);

        let lines = area.rows().skip(pitch.into()).step_by(pitch.into());
        for (index, line) in shown.zip(lines) {
            painter.clickable(line, Target::new(Selection(index)));
            if let Some(remark) = self.coaching.remarks.get(index) {
                self.draw_bars(painter, Layout::horizontal(size.widths).areas(line), remark);
            }
        }
    }

    fn cells(&self, index: usize, is_selected: bool, theme: &Theme) -> [Line<'static>; 9] {
        let tried = self.tries()[index];
        let style =
            if is_selected { theme.ink.highlighted(theme.yellow) } else { theme.muted.into() };
        let number = Line::from(Span::styled(format!("{:>2}", index + 1), style));
        let figure = |words: String| Line::styled(words, theme.text.bold());
        let played = figure(tried.guess.to_string());
        let counts = tried.counts().into_iter().zip(tiles::text_colors(theme));
        let counts: Line =
            counts.map(|(count, color)| Span::styled(format!(" {count}"), color)).collect();
        let Some(remark) = self.coaching.remarks.get(index) else {
            let blank = Line::default;
            let waiting = Line::styled("…", theme.muted);
            return [number, blank(), played, counts, blank(), blank(), waiting, blank(), blank()];
        };
        let leaves = [remark.played.leaves, remark.advised.leaves]
            .map(|secrets| format!("{secrets:.*}", usize::from(secrets < 100.0)));
        [
            number,
            figure(remark.possible.to_string()),
            played,
            counts,
            figure(remark.rating.skill.to_string()),
            figure(remark.rating.luck.map_or("-".into(), |luck| luck.to_string())),
            Line::styled(remark.advised.guess.to_string(), theme.accent.bold()),
            Line::styled(leaves.join(" / "), theme.muted),
            Line::from_iter(["  ".into(), judgement(remark, theme)]).left_aligned(),
        ]
    }

    /// Draws a bar before each figure whose cell has room for one.
    fn draw_bars(&self, painter: &mut Painter, cells: [Rect; 9], remark: &Remark) {
        let theme = painter.theme;
        let [_, possible, _, _, skill, luck, ..] = cells;
        let secrets = Code::secrets(self.rules.options.length).len();
        // The scale is logarithmic, so that each halving shortens the bar by as much.
        let share_left = (remark.possible as f32).ln_1p() / (secrets as f32).ln_1p();
        let bars = [
            (possible, 5, share_left, theme.blue),
            (skill, 3, f32::from(remark.rating.skill) / 100.0, theme.green),
            (luck, 3, f32::from(remark.rating.luck.unwrap_or(0)) / 100.0, theme.yellow),
        ];
        for (cell, digits, fraction, color) in bars {
            let track =
                Rect { x: cell.x + 2, width: cell.width.saturating_sub(digits + 3), ..cell };
            if track.width >= 8 {
                painter.left(track, &"·".repeat(track.width.into()), theme.faint);
                chart::bar(painter, track, fraction, color);
            }
        }
    }

    /// Draws the selected try's judgement between arrows that lead to its neighbours.
    fn draw_stepper(&self, painter: &mut Painter, line: Rect) {
        let theme = painter.theme;
        let count = self.tries().len();
        let number = Span::styled(format!("Try {}: ", self.selected + 1), theme.text.bold());
        let remark = self.coaching.remarks.get(self.selected);
        let verdict = remark.map(|remark| judgement(remark, theme));
        painter.center_spans(line, [number].into_iter().chain(verdict));
        let neighbours = [cycle::previous, cycle::next].map(|step| step(self.selected, count));
        arrows(painter, line, neighbours.map(|index| Target::new(Selection(index)).into()));
    }
}

fn judgement(remark: &Remark, theme: &Theme) -> Span<'static> {
    let color = match remark.judgement {
        Judgement::Solved | Judgement::Best => theme.good,
        Judgement::Possible => theme.text,
        Judgement::RepeatsDigit | Judgement::RuledOutBy(_) => theme.warn,
    };
    Span::styled(remark.judgement.to_string(), color)
}

/// Draws the game's skill and luck in block letters.
fn draw_ratings(painter: &mut Painter, area: Rect, rating: Rating) {
    let theme = painter.theme;
    let digits = if area.height < 10 { 24 } else { 42 };
    let [skill_label, skill, luck_label, luck] =
        Layout::horizontal([6, digits, 12, digits]).flex(Flex::Center).areas(area);
    let ratings = [
        ("Skill", Some(rating.skill), theme.green, skill_label, skill),
        ("Luck", rating.luck, theme.yellow, luck_label, luck),
    ];
    for (name, figure, color, label, place) in ratings {
        let Some(words) = figure.map(|figure| figure.to_string()) else { continue };
        painter.right(ui::row(label, label.height / 2), name, theme.accent.bold());
        let place = Rect { width: digits / 3 * words.len() as u16 + 2, ..place }.intersection(area);
        font::title(painter, place, &words, &[color], None);
    }
}
