//! The settings under the leaderboard, and the other games that can be opened from there.

use super::{
    NumbleView,
    bindings::{DAILY, DUEL, LengthTab, PRACTICE, STRICTNESS},
    spaced,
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
        self, Painter, Rect, text,
        widgets::{button, tabs},
    },
};

/// From this width, the settings and the other games share a row.
const ONE_ROW: u16 = 76;

impl NumbleView {
    pub fn launch(&self, format: Format, cx: &mut Context) {
        cx.ask(Request::Launch(NumbleOptions { format, ..self.settings }.write()));
    }

    pub fn change_length(&self, length: usize, cx: &mut Context) {
        if (SHORTEST..=LONGEST).contains(&length) && length != self.settings.length {
            cx.ask(Request::Remember(Options::default().with(DIGITS.name, length.to_string())));
            cx.ask(Request::Launch(NumbleOptions { length, ..self.settings }.write()));
        }
    }

    /// Turns strict play on or off, and opens the game again with it. A daily that has been begun
    /// stays as it is, because a date has only one attempt.
    pub fn switch_strictness(&mut self, rules: &Numble, cx: &mut Context) {
        self.settings.strict ^= true;
        let choice = Options::default().with(STRICT.name, self.settings.strict.to_string());
        cx.ask(Request::Remember(choice.clone()));
        if self.setup.daily.is_none() || !(self.is_begun || rules.ended_at.is_some()) {
            cx.ask(Request::Launch(self.setup.options.clone().overlaid(&choice)));
        }
    }

    /// The rows for the controls, and for a note above them if one is due.
    pub fn settings_rows(&self, area: Rect, rules: &Numble) -> u16 {
        let controls = if area.width >= ONE_ROW { 1 } else { 2 };
        let note = u16::from(self.settings.strict != rules.options.strict);
        if rules.is_race { 0 } else { controls + note }
    }

    /// Draws the settings at the bottom of `area`.
    pub fn draw_settings(&self, painter: &mut Painter, area: Rect, rules: &Numble) {
        let theme = painter.theme;
        let NumbleOptions { length, strict, .. } = self.settings;
        if strict != rules.options.strict {
            let note = ["The change is for the next game.", "This puzzle stays as it began."];
            painter.center(area, &text::join_fitting(note, " ", area.width), theme.warn);
        }
        let gap = 1 + u16::from(area.width > 90);
        let last_row = ui::row(area, area.height - 1);
        let (name, [options, games]) = if area.width >= ONE_ROW {
            ("Settings: digits", spaced(last_row, [42 + 2 * gap, 29 + 2 * gap], gap))
        } else {
            ("Digits", [ui::row(area, area.height - 2), last_row])
        };
        let [label, lengths, strictness] = spaced(options, [text::width(name), 11, 15], gap);
        painter.left(label, name, theme.muted);
        tabs(painter, lengths, LengthTab, LENGTHS, length - SHORTEST, theme.yellow);
        painter.focus(lengths);
        let words = format!("{STRICTNESS} Strict: {}", if strict { "on" } else { "off" });
        button(painter, strictness, &words, strict.then_some(theme.yellow), STRICTNESS);
        let [daily, practice, duel] = spaced(games, [9, 12, 8], gap);
        button(painter, daily, "d Daily", None, DAILY);
        button(painter, practice, "p Practice", None, PRACTICE);
        button(painter, duel, "v Duel", None, DUEL);
    }
}
