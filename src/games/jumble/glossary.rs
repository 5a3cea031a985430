//! The words on the screen, each of which can be asked for its meaning.

use super::{meanings, words::shown};
use crate::ui::{self, Input, Key, Painter, Rect, Rgb, Span, Target, text};

/// A clicked word.
#[derive(Clone, Copy)]
struct WordAt(usize);

#[derive(Default)]
pub struct Glossary {
    /// In the order of the last picture.
    words: Vec<String>,
    chosen: Option<usize>,
}

impl Glossary {
    pub fn choosing(index: usize) -> Self {
        Self { words: Vec::new(), chosen: Some(index) }
    }

    /// Returns whether the input chose a word. The arrows do so only when they are free to.
    pub fn input(&mut self, input: &Input, arrows_are_free: bool) -> bool {
        let count = self.words.len();
        let next = |step: usize, first: usize| self.chosen.map_or(first, |at| (at + step) % count);
        self.chosen = Some(match input {
            _ if let Some(WordAt(index)) = input.target() => index,
            _ if !arrows_are_free || count == 0 => return false,
            Input::Key(Key::Right | Key::Down | Key::Tab) => next(1, 0),
            Input::Key(Key::Left | Key::Up | Key::BackTab) => next(count - 1, count - 1),
            _ => return false,
        });
        true
    }

    pub fn close(&mut self) {
        self.chosen = None;
    }

    pub fn start_picture(&mut self) {
        self.words.clear();
    }

    /// The chosen word, once it has been drawn.
    pub fn chosen(&self) -> Option<&str> {
        self.words.get(self.chosen?).map(String::as_str)
    }

    /// Draws `list` from the left of `area`.
    pub fn draw(&mut self, painter: &mut Painter, area: Rect, list: &List, color: Rgb) {
        let theme = painter.theme;
        painter.left(area, &list.text(), color.bold());
        let mut x = area.x;
        for (word, label) in &list.items {
            let place = Rect { x, width: text::width(label), height: 1, ..area };
            if self.chosen == Some(self.words.len()) {
                painter.fill(place, theme.yellow.solid());
                painter.left(place, label, theme.ink.bold());
                painter.focus(place);
            }
            painter.clickable(place, Target::new(WordAt(self.words.len())));
            self.words.push(word.clone());
            x = place.right() + text::width(list.separator);
        }
    }
}

/// Words on one line, each with its label.
pub struct List {
    items: Vec<(String, String)>,
    separator: &'static str,
}

impl List {
    pub fn of<'a>(words: impl Iterator<Item = &'a str>, separator: &'static str) -> Self {
        Self { items: words.map(|word| (word.into(), shown(word))).collect(), separator }
    }

    /// Each word with its pay, and only as many as fit `width`.
    pub fn paying(words: &[(&str, u32)], width: u16) -> Self {
        let item = |&(word, pay): &(&str, u32)| (word.into(), format!("{} {pay}", shown(word)));
        let mut list = Self { items: words.iter().map(item).collect(), separator: " · " };
        while list.width() > width {
            list.items.pop();
        }
        list
    }

    pub fn width(&self) -> u16 {
        text::width(&self.text())
    }

    fn text(&self) -> String {
        let labels: Vec<&str> = self.items.iter().map(|(_, label)| label.as_str()).collect();
        labels.join(self.separator)
    }
}

/// `word` and its meaning in the middle of `area`, which has two rows of 68 columns or more.
pub fn define(painter: &mut Painter, area: Rect, word: &str, [strong, weak]: [Rgb; 2]) {
    let head = shown(word);
    let lines = text::wrap(&format!("{head}: {}", meanings::describe(word)), area.width.min(90));
    let area = ui::centered(area, area.width, lines.len() as u16);
    for (index, (line, row)) in lines.iter().zip(area.rows()).enumerate() {
        let (head, rest) = line.split_at(if index == 0 { head.len() } else { 0 });
        painter.center_spans(row, [Span::styled(head, strong.bold()), Span::styled(rest, weak)]);
    }
}
