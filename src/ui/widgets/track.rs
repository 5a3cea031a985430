//! A line that is filled part of the way: a slider's track, or a replay's progress.

use ratatui::{buffer::Buffer, widgets::Widget};

use crate::ui::{Line, Rect, Rgb, Span};

#[derive(Debug)]
pub struct SliderTrack {
    /// From 0 to 1.
    pub fraction: f64,
    pub filled: Rgb,
    pub knob: Rgb,
    pub empty: Rgb,
}

impl Widget for SliderTrack {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let last = usize::from(area.width.saturating_sub(1));
        let before = (last as f64 * self.fraction.clamp(0.0, 1.0)).round() as usize;
        let spans = [
            Span::styled("━".repeat(before), self.filled),
            Span::styled("█", self.knob),
            Span::styled("─".repeat(last - before), self.empty),
        ];
        Line::from_iter(spans).render(area, buffer);
    }
}
