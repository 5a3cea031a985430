//! A finished game: its figures beside a chart of reaction times, and its card for a friend.

use super::{Presentation, arena::TOP_COMBO, rules::FieldRules};
use crate::{
    engine::Millis,
    game::{Card, Grade},
    ui::{self, Painter, Rect, chart, widgets::card},
};

const BINS: usize = 10;
/// How many equal stretches of the game a card grades.
const STRETCHES: Millis = 10;

pub struct Report {
    /// Each is a name and its value.
    pub figures: [(&'static str, String); 4],
    /// The reaction time at the chart's right edge.
    pub span: Millis,
}

/// To the hundredth, as in `0.62 s`, or a dash for nothing.
pub fn seconds(millis: Option<Millis>) -> String {
    millis.map_or("–".into(), |millis| format!("{:.2} s", millis as f32 / 1000.0))
}

pub fn card_of<P: Presentation>(rules: &FieldRules<P>) -> Card {
    let tally = &rules.arena.tally;
    let length = rules.ended.unwrap_or(0).min(rules.arena.ends.unwrap_or(Millis::MAX)).max(1);
    let grade = |stretch: Millis| {
        let within = |at: &Millis| (at * STRETCHES / length).min(STRETCHES - 1) == stretch;
        let hits = tally.count(|hit| within(&hit.at));
        let misses = tally.misses.iter().filter(|at| within(at)).count() as u32;
        let is_peak = if rules.is_arcade() {
            tally.count(|hit| within(&hit.at) && hit.combo == TOP_COMBO) * 2 > hits
        } else {
            Millis::from(hits) * STRETCHES > tally.hits.len() as Millis
        };
        match misses {
            _ if tally.lives_lost.iter().any(within) => Grade::Bad,
            _ if misses * 2 >= hits => Grade::Poor,
            0 if is_peak => Grade::Great,
            _ if misses * 8 <= hits => Grade::Good,
            _ => Grade::Fair,
        }
    };
    let run = format!("{} in a row", tally.best_run);
    let boast = if rules.is_arcade() {
        format!("{} {}, {run}", P::LEVEL.to_lowercase(), rules.arena.level)
    } else {
        format!("{run}, {}% accurate", tally.accuracy())
    };
    Card { strip: (0..STRETCHES).map(grade).collect(), boast }
}

impl Report {
    /// For reaction times with no limit: the chart spans the whole seconds that hold them all.
    pub fn new(figures: [(&'static str, String); 4], reactions: &[Millis]) -> Self {
        let slowest = reactions.iter().copied().max().unwrap_or(0);
        Self { figures, span: (slowest / 1000 + 1) * 1000 }
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect, reactions: &[Millis]) {
        let theme = painter.theme;
        let left = Rect { width: area.width * 2 / 5, ..area };
        let right = Rect { x: left.right() + 3, width: area.width - left.width - 3, ..area };
        card(painter, left, theme.surface);
        let stride = if area.height < 10 { 1 } else { 2 };
        let lines = ui::centered(left, left.width.saturating_sub(4).min(30), 3 * stride + 1);
        for (index, (name, value)) in self.figures.iter().enumerate() {
            let line = ui::row(lines, index as u16 * stride);
            painter.left(line, name, theme.text);
            painter.right(line, value, theme.accent.bold());
        }
        self.draw_chart(painter, right, reactions);
    }

    fn draw_chart(&self, painter: &mut Painter, area: Rect, reactions: &[Millis]) {
        let theme = painter.theme;
        let step = (area.width + 1) / BINS as u16;
        let inner = ui::centered(area, (step * BINS as u16).saturating_sub(1), area.height);
        painter.center(inner, "Reaction times", theme.text.bold());
        if reactions.is_empty() {
            return painter.center(
                ui::row(inner, inner.height / 2),
                "No hits to time",
                theme.muted,
            );
        }
        let mut columns: [_; BINS] = std::array::from_fn(|bin| {
            (0, [theme.green, theme.yellow, theme.orange, theme.red][bin * 4 / BINS])
        });
        for reaction in reactions {
            columns[((reaction * BINS as Millis / self.span) as usize).min(BINS - 1)].0 += 1;
        }
        let plot = ui::rows(inner, 2, inner.height - 3);
        chart::columns(painter, plot, step, &columns);
        let tallest = columns.iter().map(|(count, _)| *count).max().unwrap_or(0);
        for (bin, (count, _)) in (0..).zip(columns).filter(|(_, (count, _))| *count > 0) {
            let rows = (u32::from(plot.height) * count).div_ceil(tallest) as u16;
            let above = Rect::new(plot.x + bin * step, plot.bottom() - rows - 1, step - 1, 1);
            painter.center(above, &count.to_string(), theme.muted);
        }
        let axis = ui::row(inner, inner.height - 1);
        painter.left(axis, "0", theme.muted);
        painter.center(axis, &seconds(Some(self.span / 2)), theme.muted);
        painter.right(axis, &seconds(Some(self.span)), theme.muted);
    }
}
