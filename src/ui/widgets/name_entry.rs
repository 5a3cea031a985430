//! A short line of text to type: a name or a code.

use unicode_segmentation::UnicodeSegmentation;

use super::line_edit::edit;
use crate::{
    engine::clean_name,
    ui::{self, Input, Key, Painter, Rect, Span, text},
};

pub struct NameEntry {
    text: String,
    length: usize,
    /// The suggestion is selected at first, so typing replaces it.
    selected: bool,
    /// Why the text was refused. The next key clears it.
    pub refusal: String,
}

impl NameEntry {
    pub fn new(suggestion: &str, length: usize) -> Self {
        let text = clean_name(suggestion, length);
        Self { text, length, selected: true, refusal: String::new() }
    }

    pub fn text(&self) -> &str {
        self.text.trim_end()
    }

    pub const fn is_untouched(&self) -> bool {
        self.selected
    }

    pub fn input(&mut self, input: &Input) {
        if matches!(input, Input::Key(_) | Input::Paste(_)) {
            self.refusal.clear();
        }
        let replaces = self.selected && matches!(input, Input::Key(Key::Char(_)) | Input::Paste(_));
        let mut line = tui_input::Input::from(if replaces { "" } else { &self.text });
        if edit(&mut line, input) || matches!(input, Input::Key(Key::Right | Key::End)) {
            self.text = clean_name(line.value(), self.length);
            self.selected = false;
        }
    }

    /// `label` and the field, centred on one row.
    pub fn draw(&self, painter: &mut Painter, area: Rect, label: &str) {
        let theme = painter.theme;
        let blanks = "_".repeat(self.length.saturating_sub(self.text.graphemes(true).count()));
        let style = if self.selected {
            theme.ink.bold_on(theme.blue)
        } else {
            theme.text.bold_on(theme.raised)
        };
        let edge = theme.muted.on(theme.raised);
        let width = text::width(label) + text::width(&self.text) + blanks.len() as u16 + 4;
        let spans = [
            Span::styled(label, theme.muted),
            Span::styled("  ", theme.muted),
            Span::styled(" ", edge),
            Span::styled(&self.text, style),
            Span::styled(&blanks, edge),
            Span::styled(" ", edge),
        ];
        let line = ui::centered(area, width, 1);
        painter.spans(line, spans);
        painter.focus(Rect { x: line.right().saturating_sub(blanks.len() as u16 + 1), ..line });
    }
}
