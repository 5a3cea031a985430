//! Buttons, alone and as a set to choose from.

use crate::ui::{self, Depth, Input, Key, Painter, Rect, Rgb, Target, text};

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
    let pen = if lit.is_some() { theme.ink.bold() } else { theme.text.into() };
    let indent = " ".repeat(usize::from(area.width.saturating_sub(text::width(label)) / 2));
    painter.left(face, &text::pad(&format!("{indent}{label}"), area.width), pen);
    let faceless = lit.is_none() && matches!(painter.look.depth, Depth::Mono | Depth::Basic);
    if faceless {
        painter.left(face, "[", theme.muted);
        painter.right(face, "]", theme.muted);
    } else if area.height > 1 && painter.has_half_blocks() {
        painter.rect(
            area.x.into(),
            i32::from(area.y) * 2 + 2,
            area.width.into(),
            1,
            color.lit(-0.42),
        );
    }
    painter.clickable(area, click);
}

/// A wide button of two or three rows with no label. Returns the row for its words.
pub fn slab(painter: &mut Painter, area: Rect, lit: Option<Rgb>) -> Rect {
    let line = ui::row(area, (area.height - 1) / 2);
    let color = lit.unwrap_or(painter.theme.raised);
    let paint = lit.map_or(color.into(), Rgb::solid);
    let [x, y, width] = [line.x, line.y * 2, line.width].map(i32::from);
    let spread = i32::from(area.height > 2 && painter.has_half_blocks());
    painter.rect(x, y - spread, width, 2 + 2 * spread, paint);
    painter.left(line, &" ".repeat(line.width.into()), painter.theme.ink);
    if painter.has_half_blocks() {
        painter.rect(x, y + 2 + spread, width, 1, color.lit(-0.42));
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
        Self {
            items: items.into_iter().map(|(label, value)| (label.into(), value)).collect(),
            focus: 0,
        }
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
        match *input {
            Input::Key(Key::Left | Key::Up | Key::BackTab) => {
                self.focus = (self.focus + count - 1) % count;
            }
            Input::Key(Key::Right | Key::Down | Key::Tab) => self.focus = (self.focus + 1) % count,
            Input::Key(Key::Enter | Key::Char(' ')) => return Some(self.focused()),
            _ if let Some(Pressed(index)) = input.target()
                && index < count =>
            {
                self.focus = index;
                return Some(self.focused());
            }
            _ => {}
        }
        None
    }

    /// Side by side, centred; `area` is one or two rows.
    pub fn draw_row(&self, painter: &mut Painter, area: Rect) {
        self.draw_row_lit(painter, area, true);
    }

    /// Like [`Self::draw_row`]; unless `lit`, the focus is somewhere else on the screen.
    pub fn draw_row_lit(&self, painter: &mut Painter, area: Rect, lit: bool) {
        let width = |label: &str| (text::width(label) + 4).max(10);
        let total: u16 = self.items.iter().map(|(label, _)| width(label) + 2).sum();
        let mut x = area.x + area.width.saturating_sub(total - 2) / 2;
        for (index, (label, _)) in self.items.iter().enumerate() {
            self.draw_one(painter, Rect { x, width: width(label), ..area }, index, lit);
            x += width(label) + 2;
        }
    }

    /// One above another, two rows each.
    pub fn draw_column(&self, painter: &mut Painter, area: Rect) {
        for index in 0..self.items.len() {
            self.draw_one(painter, ui::rows(area, index as u16 * 2, 2), index, true);
        }
    }

    fn draw_one(&self, painter: &mut Painter, area: Rect, index: usize, lit: bool) {
        let lit = (lit && index == self.focus).then_some(painter.theme.yellow);
        if lit.is_some() {
            painter.focus(area);
        }
        button(painter, area, &self.items[index].0, lit, Target::new(Pressed(index)));
    }
}
