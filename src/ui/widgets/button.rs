//! Buttons, alone and as a set to choose from.

use ratatui::{buffer::Buffer, widgets::Widget};

use super::cycle;
use crate::ui::{self, Depth, Input, Key, Line, Painter, Rect, Rgb, Span, Target, text};

/// How much darker than its face the edge under a button is.
const EDGE_SHADE: f32 = -0.42;

/// A centred label. Where a button's colour would not show, brackets mark its edges.
#[derive(Debug)]
struct ButtonFace<'a> {
    label: Span<'a>,
    brackets: Option<Rgb>,
}

impl Widget for ButtonFace<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        buffer.set_style(area, self.label.style);
        if let Some(color) = self.brackets {
            Line::styled("[", color).render(Rect { width: area.width.min(1), ..area }, buffer);
            Line::styled("]", color).render(ui::indent(area, area.width.saturating_sub(1)), buffer);
        }
        self.label.into_centered_line().render(area, buffer);
    }
}

/// A button on the first row of `area`; given a second row, it stands on a shaded edge. `lit` is
/// its colour when it has the focus or is the thing to press.
pub fn button(
    painter: &mut Painter,
    area: Rect,
    label: &str,
    lit: Option<Rgb>,
    click: impl Into<Input>,
) {
    let theme = painter.theme;
    let face = ui::row(area, 0);
    let color = lit.unwrap_or(theme.raised);
    painter.fill(face, lit.map_or(color.into(), Rgb::solid));
    let style = if lit.is_some() { theme.ink.bold_on(color) } else { theme.text.on(color) };
    let has_brackets = lit.is_none() && matches!(painter.look.depth, Depth::Mono | Depth::Basic);
    let label = Span::styled(label, style);
    painter.render(ButtonFace { label, brackets: has_brackets.then_some(theme.muted) }, face);
    if !has_brackets && area.height > 1 && painter.has_half_blocks() {
        let below = i32::from(area.y) * 2 + 2;
        painter.rect(area.x.into(), below, area.width.into(), 1, color.lit(EDGE_SHADE));
    }
    painter.clickable(area, click);
}

/// One of several buttons to choose among. The one that has the focus is lit.
pub fn choice_button(
    painter: &mut Painter,
    area: Rect,
    label: &str,
    has_focus: bool,
    click: impl Into<Input>,
) {
    if has_focus {
        painter.focus(area);
    }
    button(painter, area, label, has_focus.then_some(painter.theme.yellow), click);
}

/// A wide button of up to three rows with no label. Returns the row for its words.
pub fn banner_button(painter: &mut Painter, area: Rect, lit: Option<Rgb>) -> Rect {
    let line = ui::row(area, (area.height - 1) / 2);
    let color = lit.unwrap_or(painter.theme.raised);
    let paint = lit.map_or(color.into(), Rgb::solid);
    let [x, y, width] = [line.x, line.y * 2, line.width].map(i32::from);
    let spread = i32::from(area.height > 2 && painter.has_half_blocks());
    painter.rect(x, y - spread, width, 2 + 2 * spread, paint);
    painter.left(line, &" ".repeat(line.width.into()), painter.theme.ink);
    if area.height > 1 && painter.has_half_blocks() {
        painter.rect(x, y + 2 + spread, width, 1, color.lit(EDGE_SHADE));
    }
    line
}

#[derive(Clone, Copy)]
struct Pressed(usize);

/// A row or column of buttons, one of which has the focus.
pub struct Buttons<T> {
    items: Vec<(String, T)>,
    focus: usize,
}

impl<T: Copy> Buttons<T> {
    pub fn new<L: Into<String>>(items: impl IntoIterator<Item = (L, T)>) -> Self {
        let items = items.into_iter().map(|(label, value)| (label.into(), value)).collect();
        Self { items, focus: 0 }
    }

    pub fn focus(&mut self, index: usize) {
        self.focus = index.min(self.items.len() - 1);
    }

    pub fn count(&self) -> usize {
        self.items.len()
    }

    pub fn focused(&self) -> T {
        self.items[self.focus].1
    }

    /// Returns what was pressed, if anything.
    pub fn input(&mut self, input: &Input) -> Option<T> {
        let count = self.items.len();
        if let Some(Pressed(index)) = input.target()
            && index < count
        {
            self.focus = index;
            return Some(self.focused());
        }
        self.focus = cycle::by_key(self.focus, count, input).unwrap_or(self.focus);
        matches!(input, Input::Key(Key::Enter | Key::Char(' '))).then(|| self.focused())
    }

    /// The rows of buttons that [`Self::draw_row`] makes in this many columns.
    pub fn row_count(&self, columns: u16) -> u16 {
        self.arrange(columns).0.len() as u16
    }

    /// Each row's buttons by their widths, and the gap between two. They lose their padding before
    /// they take a second row.
    fn arrange(&self, columns: u16) -> (Vec<Vec<u16>>, u16) {
        let labels = || self.items.iter().map(|(label, _)| text::width(label));
        let fits = |widths: &[u16], gap: u16| {
            widths.iter().map(|width| width + gap).sum::<u16>() <= columns + gap
        };
        let roomy: Vec<u16> = labels().map(|width| (width + 4).max(10)).collect();
        if fits(&roomy, 2) {
            return (vec![roomy], 2);
        }
        let tight: Vec<u16> = labels().map(|width| width + 2).collect();
        let in_rows = |rows: usize| tight.chunks(tight.len().div_ceil(rows));
        let rows = (1..tight.len()).find(|&rows| in_rows(rows).all(|row| fits(row, 1)));
        (in_rows(rows.unwrap_or(tight.len())).map(<[u16]>::to_vec).collect(), 1)
    }

    /// Side by side and centred, wrapping where `area` is narrow. Each row takes one or two lines.
    pub fn draw_row(&self, painter: &mut Painter, area: Rect) {
        self.draw_row_lit(painter, area, true);
    }

    /// Like [`Self::draw_row`]; unless `lit`, the focus is somewhere else on the screen.
    pub fn draw_row_lit(&self, painter: &mut Painter, area: Rect, lit: bool) {
        let (rows, gap) = self.arrange(area.width);
        let pitch = (area.height / rows.len() as u16).clamp(1, 2);
        let mut index = 0;
        for (row, widths) in (0..).zip(rows) {
            let line = ui::rows(area, row * pitch, pitch);
            for (_, place) in ui::scrolled(line, &widths, gap, 0) {
                self.draw_one(painter, place, index, lit);
                index += 1;
            }
        }
    }

    /// Draws `across` buttons to a row. Each row takes two lines where there is room.
    pub fn draw_grid(&self, painter: &mut Painter, area: Rect, across: usize) {
        let pitch = (area.height / self.items.len().div_ceil(across) as u16).clamp(1, 2);
        for index in 0..self.items.len() {
            let row = ui::rows(area, (index / across) as u16 * pitch, pitch);
            let place =
                ui::inset(ui::column(row, index % across, across), u16::from(across > 1), 0);
            self.draw_one(painter, place, index, true);
        }
    }

    fn draw_one(&self, painter: &mut Painter, area: Rect, index: usize, lit: bool) {
        let has_focus = lit && index == self.focus;
        choice_button(painter, area, &self.items[index].0, has_focus, Target::new(Pressed(index)));
    }
}
