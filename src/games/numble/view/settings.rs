//! The settings under the leaderboard, and the other games that can be opened from there.

use super::{
    NumbleView,
    keys::{DAILY, DUEL, PRACTICE, STRICTNESS},
};
use crate::{
    engine::{GameOptions, Options},
    game::{Context, Request},
    games::numble::{
        code::{LONGEST, SHORTEST},
        options::{DIGITS, Format, LENGTHS, NumbleOptions, STRICT},
        rules::Numble,
    },
    ui::{
        self,
        Constraint::Length,
        Flex, Layout, Painter, Rect,
        widgets::{button, tabs},
    },
};

/// A clicked length.
#[derive(Clone, Copy)]
pub struct LengthTab(pub usize);

impl NumbleView {
    pub(super) fn launch(&self, format: Format, cx: &mut Context) {
        cx.ask(Request::Launch(NumbleOptions { format, ..self.settings }.write()));
    }

    pub(super) fn change_length(&self, length: usize, cx: &mut Context) {
        if (SHORTEST..=LONGEST).contains(&length) && length != self.settings.length {
            cx.ask(Request::Remember(Options::default().with(DIGITS.name, length.to_string())));
            cx.ask(Request::Launch(NumbleOptions { length, ..self.settings }.write()));
        }
    }

    /// Opens the same kind of game the other way. A date has only one, so a daily that has been
    /// begun stays as it is.
    pub(super) fn switch_strictness(&mut self, cx: &mut Context) {
        self.settings.strict ^= true;
        let choice = Options::default().with(STRICT.name, self.settings.strict.to_string());
        cx.ask(Request::Remember(choice.clone()));
        if self.setup.daily.is_none() || !self.is_begun {
            cx.ask(Request::Launch(self.setup.options.clone().overlaid(&choice)));
        }
    }

    /// In two rows: a note where one is due, and the controls.
    pub(super) fn draw_settings(&self, painter: &mut Painter, area: Rect, rules: &Numble) {
        let (theme, NumbleOptions { length, strict, .. }) = (painter.theme, self.settings);
        if strict != rules.options.strict {
            painter.center(
                area,
                "This puzzle stays as it began. The change is for the next game.",
                theme.warn,
            );
        }
        let [label, lengths, strictness, daily, practice, duel] =
            Layout::horizontal([16, 11, 15, 9, 12, 8].map(Length))
                .flex(Flex::Center)
                .spacing(1 + u16::from(area.width > 90))
                .areas(ui::row(area, 1));
        painter.left(label, "Settings: digits", theme.muted);
        tabs(painter, lengths, LengthTab, LENGTHS, length - SHORTEST, theme.yellow);
        painter.focus(lengths);
        let words = if strict { "t Strict: on" } else { "t Strict: off" };
        button(painter, strictness, words, strict.then_some(theme.yellow), STRICTNESS);
        button(painter, daily, "d Daily", None, DAILY);
        button(painter, practice, "p Practice", None, PRACTICE);
        button(painter, duel, "v Duel", None, DUEL);
    }
}
