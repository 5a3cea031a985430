//! The chart of one board's recent scores.

use super::Page;
use crate::{
    game::Game,
    ui::{self, Painter, Rect, Span, chart},
};

pub fn draw_chart(painter: &mut Painter, area: Rect, game: &Game, page: &Page) {
    let theme = painter.theme;
    let [caption, below] = ui::stack(area, [1, area.height - 1]);
    let [axis, _, plot] = ui::beside(below, [6, 1, area.width - 7]);
    let shown = page.recent.len().min(usize::from(plot.width / 2));
    let scores: Vec<u32> =
        page.recent[..shown].iter().rev().map(|(entry, _)| entry.score).collect();
    let Some(&highest) = scores.iter().max() else { return };
    let color = |score: u32| if score == highest { theme.yellow } else { (game.color)(theme) };
    let bars: Vec<_> = scores.iter().map(|&score| (score, color(score))).collect();
    let mean = scores.iter().map(|&score| u64::from(score)).sum::<u64>() / shown as u64;
    let title = Span::styled("Progress", theme.accent.bold());
    let figures = Span::styled(format!(" · last {shown}, average {mean}"), theme.muted);
    painter.spans(ui::indent(caption, 1), [title, figures]);
    painter.right(axis, &highest.to_string(), theme.muted);
    painter.right(ui::row(axis, axis.height - 1), "0", theme.muted);
    chart::columns(painter, plot, (plot.width / shown as u16).min(5), &bars);
}
