//! A short line of text to type: a name or a code.

use unicode_segmentation::UnicodeSegmentation;

use crate::{
    engine::clean_name,
    ui::{self, Input, Key, Painter, Rect, text},
};

pub struct NameEntry {
    text: String,
    length: usize,
    /// The suggestion is selected at first, so typing replaces it.
    selected: bool,
}

impl NameEntry {
    pub fn new(suggestion: &str, length: usize) -> Self {
        Self { text: clean_name(suggestion, length), length, selected: true }
    }

    pub fn text(&self) -> &str {
        self.text.trim_end()
    }

    pub const fn is_untouched(&self) -> bool {
        self.selected
    }

    pub fn input(&mut self, input: &Input) {
        let kept = if self.selected { "" } else { &self.text };
        self.text = match input {
            Input::Key(Key::Char(letter)) => clean_name(&format!("{kept}{letter}"), self.length),
            Input::Paste(pasted) => clean_name(&format!("{kept}{pasted}"), self.length),
            Input::Key(Key::Backspace | Key::Delete) => {
                let last = self.text.grapheme_indices(true).next_back().map_or(0, |(at, _)| at);
                self.text[..last].to_owned()
            }
            Input::Key(Key::Ctrl('u')) => String::new(),
            Input::Key(Key::Right | Key::End) => self.text.clone(),
            _ => return,
        };
        self.selected = false;
    }

    /// `label` and the field, centred on one row.
    pub fn draw(&self, painter: &mut Painter, area: Rect, label: &str) {
        let theme = painter.theme;
        let blanks = "_".repeat(self.length.saturating_sub(self.text.graphemes(true).count()));
        let pen = if self.selected {
            theme.ink.bold().on(theme.blue)
        } else {
            theme.text.bold().on(theme.raised)
        };
        let edge = theme.muted.on(theme.raised);
        let width = text::width(label) + text::width(&self.text) + blanks.len() as u16 + 4;
        let spans = [
            (label, theme.muted.into()),
            ("  ", theme.muted.into()),
            (" ", edge),
            (&self.text, pen),
            (&blanks, edge),
            (" ", edge),
        ];
        let line = ui::centered(area, width, 1);
        painter.spans(line, 0, &spans);
        painter.focus(Rect { x: line.right().saturating_sub(blanks.len() as u16 + 1), ..line });
    }
}
