//! A finished game's figures, beside those of the last games and a chart of reaction times.

use ratatui::widgets::{Row, Table};

use super::tally::HitTally;
use crate::{
    engine::Millis,
    ui::{
        self,
        Constraint::{Fill, Length},
        Layout, Line, Painter, Rect, Rgb, Span, Theme, chart,
        widgets::card,
    },
};

const BINS: usize = 10;

pub struct GameReport {
    /// Each is a name and a count. The smallest window has room for the first two.
    pub counts: Vec<(&'static str, u32)>,
    /// What the mean reaction time is called.
    pub mean_label: &'static str,
    /// The reaction time at the chart's right edge. Slower hits count in the last column.
    pub chart_span: Millis,
}

/// The player's last games on the same board, added together.
#[derive(Default)]
pub struct LastGames {
    pub count: usize,
    pub tally: HitTally,
}

/// To the hundredth, as in `0.62 s`, or a dash for nothing.
fn seconds(millis: Option<Millis>) -> String {
    millis.map_or("–".into(), |millis| format!("{:.2} s", millis as f32 / 1000.0))
}

/// A time has the same colour in every game, so that charts can be compared.
fn color_of(reaction: Millis, theme: &Theme) -> Rgb {
    match reaction {
        ..600 => theme.green,
        600..1000 => theme.yellow,
        1000..1600 => theme.orange,
        _ => theme.red,
    }
}

impl GameReport {
    pub fn draw(&self, painter: &mut Painter, area: Rect, tally: &HitTally, last: &LastGames) {
        let chart = if area.width >= 70 {
            let [figures, chart] = Layout::horizontal([Fill(1); 2]).spacing(2).areas(area);
            self.draw_table(painter, figures, tally, last);
            chart
        } else if area.height >= 8 || (area.height >= 6 && last.count > 0) {
            let [figures, chart] = Layout::vertical([Length(4), Fill(1)]).areas(area);
            self.draw_table(painter, figures, tally, last);
            chart
        } else {
            self.draw_lines(painter, area, tally, last);
            ui::rows(area, 2, area.height)
        };
        self.draw_chart(painter, chart, &tally.reactions());
    }

    fn draw_table(&self, painter: &mut Painter, area: Rect, tally: &HitTally, last: &LastGames) {
        let theme = painter.theme;
        if area.height >= 7 {
            card(painter, area, theme.surface);
        }
        let counts = self.counts.iter().take(usize::from(area.height.saturating_sub(2)));
        let mut rows: Vec<_> =
            counts.map(|&(name, count)| (name, count.to_string(), String::new())).collect();
        if let Some((_, _, heading)) = rows.last_mut() {
            *heading = format!("Last {}", last.count);
        }
        let [accuracy, usual] = [tally, &last.tally].map(|tally| format!("{}%", tally.accuracy()));
        rows.push(("Accuracy", accuracy, usual));
        let [speed, usual] = [tally, &last.tally].map(|tally| seconds(tally.mean_reaction()));
        rows.push((self.mean_label, speed, usual));

        let columns = if last.count > 0 { 3 } else { 2 };
        let gap = u16::from(usize::from(area.height) > 2 * rows.len());
        let height = rows.len() as u16 * (1 + gap) - gap;
        let rows = rows.into_iter().map(|(name, own, usual)| {
            let cells = [
                Line::styled(name, theme.text),
                Line::styled(own, theme.accent.bold()).right_aligned(),
                Line::styled(usual, theme.muted).right_aligned(),
            ];
            Row::new(cells.into_iter().take(columns)).bottom_margin(gap)
        });
        let widths = [Length(16), Length(7), Length(7)].into_iter().take(columns);
        painter
            .render(Table::new(rows, widths), ui::centered(area, 8 + 8 * columns as u16, height));
    }

    /// The figures in two rows.
    fn draw_lines(&self, painter: &mut Painter, area: Rect, tally: &HitTally, last: &LastGames) {
        let theme = painter.theme;
        let figure = |name: &str, value: String| {
            [Span::styled(format!("{name} "), theme.text), Span::styled(value, theme.accent.bold())]
        };
        let counts =
            self.counts.iter().take(2).map(|(name, count)| figure(name, format!("{count}  ")));
        let accuracy = figure("Accuracy", format!("{}%", tally.accuracy()));
        painter.center_spans(area, counts.chain([accuracy]).flatten());
        let mut speed = figure(self.mean_label, seconds(tally.mean_reaction())).to_vec();
        if let usual @ Some(_) = last.tally.mean_reaction() {
            speed.push(Span::styled(format!(" (was {})", seconds(usual)), theme.muted));
        }
        painter.center_spans(ui::row(area, 1), speed);
    }

    /// With four rows it has a heading and an axis below. With fewer, the axis is at its sides.
    fn draw_chart(&self, painter: &mut Painter, area: Rect, reactions: &[Millis]) {
        let theme = painter.theme;
        let has_heading = area.height >= 4;
        if has_heading {
            painter.center(area, "Reaction times", theme.text.bold());
        }
        if reactions.is_empty() {
            return painter.center(ui::row(area, area.height / 2), "No hits to time", theme.muted);
        }
        let bin_time = self.chart_span / BINS as Millis;
        let mut columns: [_; BINS] =
            std::array::from_fn(|bin| (0, color_of(bin as Millis * bin_time, theme)));
        for reaction in reactions {
            columns[((reaction / bin_time) as usize).min(BINS - 1)].0 += 1;
        }
        let step = if has_heading { (area.width + 1) / BINS as u16 } else { 2 };
        let mut plot = ui::centered(area, step * BINS as u16 - 1, area.height);
        let mut axis = ui::row(plot, plot.height.saturating_sub(1));
        if has_heading {
            let has_counts = area.height >= 7;
            let top = 1 + u16::from(has_counts);
            plot = ui::rows(plot, top, plot.height - top - 1);
            painter.center(axis, &seconds(Some(self.chart_span / 2)), theme.muted);
            if has_counts {
                draw_counts(painter, plot, step, columns.map(|(count, _)| count));
            }
        } else {
            axis = Rect { x: axis.x - 2, width: axis.width + 9, ..axis };
        }
        chart::columns(painter, plot, step, &columns);
        painter.left(axis, "0", theme.muted);
        painter.right(axis, &seconds(Some(self.chart_span)), theme.muted);
    }
}

/// Writes each column's count above it.
fn draw_counts(painter: &mut Painter, plot: Rect, step: u16, counts: [u32; BINS]) {
    let tallest = counts.into_iter().max().unwrap_or(0);
    for (bin, count) in (0..).zip(counts).filter(|(_, count)| *count > 0) {
        let rows = (u32::from(plot.height) * count).div_ceil(tallest) as u16;
        let above = Rect::new(plot.x + bin * step, plot.bottom() - rows - 1, step, 1);
        painter.center(above, &count.to_string(), painter.theme.muted);
    }
}
