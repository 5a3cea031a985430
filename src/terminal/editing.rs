//! Editing one line as at a shell's prompt, for a terminal that is in raw mode. It is redrawn with
//! backspaces and spaces alone, since plain play sends no escape sequence.

use std::{collections::VecDeque, mem};

use tui_input::{Input, InputRequest};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::ui::Key;

const HISTORY: usize = 20;

#[derive(Default)]
pub struct LineEditor {
    line: Input,
    /// The most bytes in a line.
    limit: usize,
    /// Earlier lines, newest first, and which of them is being shown.
    history: VecDeque<String>,
    recalled: Option<usize>,
    /// What the terminal shows, and the column of its cursor.
    shown: String,
    column: usize,
}

impl LineEditor {
    pub fn new(limit: usize) -> Self {
        Self { limit, ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.line.value().is_empty()
    }

    pub fn press(&mut self, key: Key) {
        match key {
            Key::Up | Key::Ctrl('p') => {
                let older = self.recalled.map_or(0, |index| index + 1);
                if older < self.history.len() {
                    self.recall(Some(older));
                }
            }
            Key::Down | Key::Ctrl('n') => {
                if let Some(index) = self.recalled {
                    self.recall(index.checked_sub(1));
                }
            }
            _ => {
                let mut edited = self.line.clone();
                request(key).map(|request| edited.handle(request));
                if edited.value().len() <= self.limit {
                    self.line = edited;
                }
            }
        }
    }

    fn recall(&mut self, index: Option<usize>) {
        self.recalled = index;
        self.line = index.map(|index| self.history[index].clone()).unwrap_or_default().into();
    }

    /// Takes the line. The caller moves the terminal on to the next.
    pub fn finish(&mut self) -> String {
        let line = self.line.value_and_reset();
        if !line.is_empty() && self.history.front() != Some(&line) {
            self.history.push_front(line.clone());
            self.history.truncate(HISTORY);
        }
        self.recalled = None;
        self.forget();
        line
    }

    /// Notes that the terminal's cursor is on a fresh line.
    pub fn forget(&mut self) {
        self.shown.clear();
        self.column = 0;
    }

    /// What takes the line off the terminal, so that something else can be printed first.
    pub fn hide(&mut self) -> String {
        self.redraw(String::new(), 0)
    }

    /// What brings the terminal up to date.
    pub fn echo(&mut self) -> String {
        self.redraw(self.line.value().into(), self.line.visual_cursor())
    }

    fn redraw(&mut self, line: String, column: usize) -> String {
        if line == self.shown && column <= self.column {
            return "\x08".repeat(mem::replace(&mut self.column, column) - column);
        }
        // Only what differs is written, so that a screen reader speaks only that.
        let mut kept = 0;
        for (old, new) in self.shown.graphemes(true).zip(line.graphemes(true)) {
            if old != new || line[..kept + new.len()].width() > self.column {
                break;
            }
            kept += new.len();
        }
        let end = line.width().max(self.shown.width());
        let bytes = [
            &"\x08".repeat(self.column.saturating_sub(line[..kept].width())),
            &line[kept..],
            &" ".repeat(end - line.width()),
            &"\x08".repeat(end.saturating_sub(column)),
        ]
        .concat();
        self.shown = line;
        self.column = column;
        bytes
    }
}

fn request(key: Key) -> Option<InputRequest> {
    Some(match key {
        Key::Char(letter) => InputRequest::InsertChar(letter),
        Key::Tab => InputRequest::InsertChar(' '),
        Key::Backspace => InputRequest::DeletePrevChar,
        Key::Delete | Key::Ctrl('d') => InputRequest::DeleteNextChar,
        Key::Left | Key::Ctrl('b') => InputRequest::GoToPrevChar,
        Key::Right | Key::Ctrl('f') => InputRequest::GoToNextChar,
        Key::Home | Key::Ctrl('a') => InputRequest::GoToStart,
        Key::End | Key::Ctrl('e') => InputRequest::GoToEnd,
        Key::Ctrl('w') => InputRequest::DeletePrevWord,
        Key::Ctrl('u') => InputRequest::DeleteFromStart,
        Key::Ctrl('k') => InputRequest::DeleteTillEnd,
        Key::Ctrl('y') => InputRequest::Yank,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn the_terminal_always_shows_the_line_and_its_cursor(
            keys in prop::collection::vec(prop::sample::select(vec![
                Key::Char('a'), Key::Char('é'), Key::Char('語'), Key::Char(' '), Key::Backspace,
                Key::Delete, Key::Left, Key::Right, Key::Home, Key::End, Key::Up, Key::Down,
                Key::Enter, Key::Ctrl('u'), Key::Ctrl('w'), Key::Ctrl('k'), Key::Ctrl('y'),
            ]), 0..60)
        ) {
            let mut editor = LineEditor::new(30);
            let mut terminal = vt100::Parser::default();
            for key in keys {
                if key == Key::Enter {
                    editor.finish();
                    terminal.process(b"\r\x1b[K");
                }
                editor.press(key);
                let echo = editor.echo();
                prop_assert!(!echo.contains('\x1b') && editor.line.value().len() <= 30);
                terminal.process(echo.as_bytes());
                let shown = terminal.screen().contents();
                prop_assert_eq!(shown.trim_end(), editor.line.value().trim_end());
                let column = usize::from(terminal.screen().cursor_position().1);
                prop_assert_eq!(column, editor.line.visual_cursor());
            }
        }
    }
}
