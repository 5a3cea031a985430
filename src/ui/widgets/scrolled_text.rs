//! Text that may be longer than its place.

use ratatui::widgets::Paragraph;

use crate::ui::{self, Input, Key, Line, Painter, Rect, Span, Style, Target, text};

#[derive(Clone, Copy)]
struct ScrollTo(usize);

#[derive(Default)]
pub struct ScrolledText {
    /// The first line that shows.
    top: usize,
}

impl ScrolledText {
    /// Returns whether `input` was for scrolling.
    pub fn input(&mut self, input: &Input) -> bool {
        self.top = match input {
            Input::Key(Key::Down) | Input::Scroll(1) => self.top + 1,
            Input::Key(Key::Up) | Input::Scroll(-1) => self.top.saturating_sub(1),
            _ if let Some(ScrollTo(top)) = input.target() => top,
            _ => return false,
        };
        true
    }

    /// Wraps each paragraph. Where they do not all fit, a click anywhere turns the page.
    pub fn draw(&mut self, painter: &mut Painter, area: Rect, paragraphs: &[(&str, Style)]) {
        let wrapped = |&(words, style): &(&str, Style)| {
            text::wrap(words, area.width).into_iter().map(move |line| Line::styled(line, style))
        };
        let lines: Vec<Line> = paragraphs.iter().flat_map(wrapped).collect();
        let all_fit = lines.len() <= area.height.into();
        let room = usize::from(area.height.saturating_sub((!all_fit).into())).min(lines.len());
        let last_top = lines.len() - room;
        self.top = self.top.min(last_top);
        painter.render(Paragraph::new(lines[self.top..][..room].to_vec()), area);
        if !all_fit {
            let has_more = self.top < last_top;
            more(painter, ui::row(area, room as u16), has_more);
            painter
                .clickable(area, Target::new(ScrollTo(if has_more { self.top + room } else { 0 })));
        }
    }
}

/// The mark under something that scrolls.
pub fn more(painter: &mut Painter, row: Rect, has_more: bool) {
    let style = painter.theme.accent.bold_on(painter.theme.raised);
    let label = Span::styled(if has_more { " ↓ More " } else { " ↑ Top " }, style);
    painter.line(row, label.into_right_aligned_line());
}
