//! The home screen's page for choosing word lists from those that were found.

use super::lists::{BUILT_IN, DEAL, Lists, WORDS};
use crate::{
    engine::{OptionSpec, Options},
    ui::{
        self,
        Constraint::{Fill, Length},
        Input, Key, Painter, Rect, Target, text,
        widgets::{Hint, button},
    },
};

pub const OPEN: Key = Key::Char('w');

struct ListColumn {
    option: OptionSpec,
    heading: &'static str,
    /// What its first row, which chooses no list, is called.
    unset: &'static str,
}

const COLUMNS: [ListColumn; 2] = [
    ListColumn { option: WORDS, heading: "Words that count", unset: "English" },
    ListColumn { option: DEAL, heading: "Heaps made of", unset: "Common words" },
];

/// A clicked name, by its column and row.
#[derive(Clone, Copy)]
struct NameAt(usize, usize);

pub struct ListChooser {
    /// The lists as the player gave them, perhaps as paths.
    options: Options,
    names: Vec<String>,
    /// The column that the arrows are in, while the page is open.
    focus: Option<usize>,
}

impl ListChooser {
    pub fn new(shown: &Options) -> Self {
        let is_list = |(name, _): &(&str, &str)| [WORDS.name, DEAL.name].contains(name);
        let options = shown.iter().filter(is_list).collect();
        let mut chooser = Self { options, names: Vec::new(), focus: None };
        let Lists { words, deal } = chooser.chosen();
        chooser.offer(&words.into_iter().chain(deal).collect::<Vec<_>>());
        chooser
    }

    /// Adds `names` to those that can be chosen.
    pub fn offer(&mut self, names: &[String]) {
        self.names.extend_from_slice(names);
        self.names.sort_unstable();
        self.names.dedup();
    }

    pub fn is_offered(&self) -> bool {
        !self.names.is_empty()
    }

    pub fn is_open(&self) -> bool {
        self.focus.is_some()
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    pub fn chosen(&self) -> Lists {
        Lists::read(&self.options).unwrap_or_default()
    }

    pub fn summary(&self) -> String {
        match self.chosen() {
            Lists { words: Some(words), deal: Some(deal) } => format!("{words}, from {deal}"),
            Lists { words: None, deal: Some(deal) } => format!("from {deal}"),
            Lists { words, deal: None } => words.unwrap_or(COLUMNS[0].unset.into()),
        }
    }

    /// The chosen row of a column. Row 0 is no list.
    fn row(&self, column: usize) -> usize {
        let Lists { words, deal } = self.chosen();
        let name = if column == 0 { words } else { deal };
        let index = self.names.iter().position(|other| Some(other) == name.as_ref());
        index.map_or(0, |index| index + 1)
    }

    fn choose(&mut self, column: usize, row: usize) {
        let name =
            row.min(self.names.len()).checked_sub(1).map_or(BUILT_IN, |index| &self.names[index]);
        self.options.set(COLUMNS[column].option.name, name);
        self.focus = Some(column);
    }

    /// Returns whether `input` was for the chooser. While it is open, everything is.
    pub fn input(&mut self, input: &Input) -> bool {
        let Some(column) = self.focus else {
            self.focus = (self.is_offered() && *input == OPEN.into()).then_some(0);
            return self.is_open();
        };
        match *input {
            Input::Key(Key::Up) | Input::Scroll(-1) => {
                self.choose(column, self.row(column).saturating_sub(1));
            }
            Input::Key(Key::Down) | Input::Scroll(1) => self.choose(column, self.row(column) + 1),
            Input::Key(Key::Left | Key::Right | Key::Tab | Key::BackTab) => {
                self.focus = Some(1 - column);
            }
            Input::Key(Key::Enter | Key::Esc | OPEN) => self.focus = None,
            _ if let Some(NameAt(column, row)) = input.target() => self.choose(column, row),
            _ => return false,
        }
        true
    }

    pub fn hints() -> Vec<Hint> {
        vec![Hint::key(Key::Enter, "done"), Hint::keys("↑↓", "list"), Hint::keys("←→", "column")]
    }

    /// The chosen name stays near the middle of its column, so taps alone reach every one.
    pub fn draw(&self, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        let area = ui::centered(area, 60, area.height);
        let [lists, done] = ui::stack(area, [Fill(1), Length(1)]);
        for (index, column) in COLUMNS.iter().enumerate() {
            let place = ui::inset(ui::column(lists, index, COLUMNS.len()), 1, 0);
            painter.center(place, column.heading, theme.accent.bold());
            let rows =
                ui::rows(place, 1, place.height.saturating_sub(1 + u16::from(place.height > 6)));
            painter.fill(rows, theme.surface);
            let chosen = self.row(index);
            for (row, line) in
                ui::visible(self.names.len() + 1, rows.height, chosen).zip(rows.rows())
            {
                let name = row.checked_sub(1).map_or(column.unset, |name| &self.names[name]);
                let name = text::shortened(name, line.width.saturating_sub(2));
                let target = Target::new(NameAt(index, row));
                if row == chosen {
                    let has_focus = self.focus == Some(index);
                    let lit = if has_focus { theme.yellow } else { theme.blue };
                    button(painter, line, &name, Some(lit), target);
                    if has_focus {
                        painter.focus(line);
                    }
                } else {
                    painter.center(line, &name, theme.text);
                    painter.clickable(line, target);
                }
            }
        }
        button(painter, ui::centered(done, 12, 1), "Done", None, Key::Enter);
    }
}
