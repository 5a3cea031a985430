//! The words on the screen, each of which can be asked for its meaning.

use super::{language::Language, meanings};
use crate::ui::{self, Input, Key, Painter, Rect, Rgb, Span, Target, text};

const LONGEST_LINE: u16 = 90;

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

    /// Draws as many of `words` as fit in `area`, whose first `indent` columns are taken.
    pub fn draw(
        &mut self,
        painter: &mut Painter,
        area: Rect,
        indent: u16,
        words: &WordLine,
        color: Rgb,
    ) {
        let theme = painter.theme;
        let places = words.places(area.width, indent);
        let places = places.iter().take_while(|place| place.y < area.height);
        let mut previous: Option<Rect> = None;
        for (place, (word, label)) in places.zip(&words.items) {
            let place = Rect { x: area.x + place.x, y: area.y + place.y, ..*place };
            if let Some(before) = previous.replace(place).filter(|before| before.y == place.y) {
                painter.text(before.right().into(), place.y.into(), words.separator, color.bold());
            }
            if words.have_meanings && self.chosen == Some(self.words.len()) {
                painter.fill(place, theme.yellow.solid());
                painter.left(place, label, theme.ink.bold());
                painter.focus(place);
            } else {
                painter.left(place, label, color.bold());
            }
            if words.have_meanings {
                painter.clickable(place, Target::new(WordAt(self.words.len())));
                self.words.push(word.clone());
            }
        }
    }
}

/// Words in a line that can wrap.
pub struct WordLine {
    /// Each word, and the text that is shown for it.
    items: Vec<(String, String)>,
    separator: &'static str,
    have_meanings: bool,
}

impl WordLine {
    pub fn of<'a>(
        words: impl Iterator<Item = &'a str>,
        separator: &'static str,
        language: &Language,
    ) -> Self {
        let items = words.map(|word| (word.into(), language.shown(word))).collect();
        Self { items, separator, have_meanings: language.has_meanings() }
    }

    /// Each word with its pay.
    pub fn with_pay(words: &[(String, u32)], language: &Language) -> Self {
        let item =
            |(word, pay): &(String, u32)| (word.clone(), format!("{} {pay}", language.shown(word)));
        let items = words.iter().map(item).collect();
        Self { items, separator: " · ", have_meanings: language.has_meanings() }
    }

    /// As many of its last words as fit in `width` columns.
    pub fn last_that_fit(mut self, width: u16) -> Self {
        while self.width() > width {
            self.items.remove(0);
        }
        self
    }

    /// Its columns on one row.
    pub fn width(&self) -> u16 {
        self.places(u16::MAX, 0).last().map_or(0, |place| place.right())
    }

    /// The columns of as many words as fit on one row of `width`.
    pub fn width_within(&self, width: u16) -> u16 {
        let first_row = self.places(width, 0).into_iter().take_while(|place| place.y == 0);
        first_row.last().map_or(0, Rect::right)
    }

    pub fn rows(&self, width: u16, indent: u16) -> u16 {
        self.places(width, indent).last().map_or(1, |place| place.bottom())
    }

    fn places(&self, width: u16, indent: u16) -> Vec<Rect> {
        let mut next = Rect::new(indent, 0, 0, 1);
        let place = |(_, label): &(String, String)| {
            next.width = text::width(label);
            if next.right() > width {
                next = Rect { x: 0, y: next.y + 1, ..next };
            }
            let place = next;
            next.x = place.right() + text::width(self.separator);
            place
        };
        self.items.iter().map(place).collect()
    }
}

/// `WORD: every meaning`, or that it has none.
pub fn entry(word: &str, language: &Language) -> String {
    let meaning = meaning(word, language, |_| true).unwrap_or(meanings::UNKNOWN.into());
    format!("{}: {meaning}", language.shown(word))
}

/// As many whole senses of `word` as `fits` allows, if its language has meanings. A meaning from
/// the player's list comes first.
pub fn meaning(word: &str, language: &Language, fits: impl Fn(&str) -> bool) -> Option<String> {
    match language.meanings.get(word) {
        Some(own) => fits(own).then(|| own.clone()),
        None if language.is_english => meanings::describe_within(word, fits),
        // The French PAIN must not find the English meaning.
        None => {
            (language.has_meanings() && fits(meanings::UNKNOWN)).then(|| meanings::UNKNOWN.into())
        }
    }
}

/// `word` and as much of its meaning as fits, in the middle of `area`.
pub fn define(
    painter: &mut Painter,
    area: Rect,
    word: &str,
    language: &Language,
    [strong, weak]: [Rgb; 2],
) {
    let head = language.shown(word);
    let wrap =
        |meaning: &str| text::wrap(&format!("{head}: {meaning}"), area.width.min(LONGEST_LINE));
    let fits = |meaning: &str| wrap(meaning).len() <= area.height.into();
    let Some(lines) = meaning(word, language, fits).as_deref().map(wrap) else { return };
    let area = ui::centered(area, area.width, lines.len() as u16);
    for (index, (line, row)) in lines.iter().zip(area.rows()).enumerate() {
        let rest = line.strip_prefix(&head).filter(|_| index == 0).unwrap_or(line);
        let head = &line[..line.len() - rest.len()];
        painter.center_spans(row, [Span::styled(head, strong.bold()), Span::styled(rest, weak)]);
    }
}
