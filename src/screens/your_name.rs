//! A first visit to a host begins here, so that nobody sees a name until its owner has accepted it.

use crate::{
    multiplayer::{NAME_COLUMNS, NameOffer},
    player::Player,
    screens::screen::{Chrome, Nav, Screen, Typing},
    ui::{
        self, Fit, Input, Key, Painter, Rect, font, text,
        widgets::{Hint, NameEntry, button},
    },
};

const HEADING: &str = "Your name";
const PURPOSE: &str = "Other players will see it in the Lobby and on the leaderboards.";

pub struct YourName {
    entry: NameEntry,
    link_advice: String,
}

impl YourName {
    pub fn new(offer: NameOffer) -> Self {
        Self {
            entry: NameEntry::new(&offer.suggestion, NAME_COLUMNS),
            link_advice: offer.link_advice.unwrap_or_default(),
        }
    }
}

impl Screen for YourName {
    fn chrome(&self, _: Fit) -> Chrome {
        let hints = vec![Hint::key(Key::Enter, "accept"), Hint::keys("A-Z", "type another")];
        Chrome { typing: Typing::Text, escape: Some("later"), ..Chrome::menu(HEADING, hints) }
    }

    fn input(&mut self, input: &Input, player: &mut Player) -> Nav {
        match input {
            Input::Key(Key::Esc) => return Nav::Back,
            Input::Key(Key::Enter) => match player.accept_name(self.entry.text()) {
                Ok(()) => return Nav::Back,
                Err(why) => self.entry.refusal = why.to_string(),
            },
            _ => self.entry.input(input),
        }
        Nav::Stay
    }

    fn draw(&mut self, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        let area = ui::centered(area, (area.width - 2).min(76), area.height);
        let rows_of = |words: &str| text::height(words, area.width);
        // A refusal takes the advice's place, which has room for either so that nothing moves.
        let purpose_rows = rows_of(PURPOSE);
        let note_rows = rows_of(&self.link_advice).max(rows_of(&self.entry.refusal)).max(2);
        let spare_rows = area.height.saturating_sub(purpose_rows + note_rows + 5);
        let title_rows = [7, 3].into_iter().find(|rows| *rows <= spare_rows).unwrap_or(0);
        let [title, purpose, _, field, _, accept, note] =
            ui::stack(area, [title_rows, purpose_rows, 1, 1, 1, 2, note_rows]);

        if title_rows > 0 {
            font::title(painter, ui::rows(title, 0, title_rows - 1), HEADING, &theme.hues(), None);
        }
        painter.center_paragraph(purpose, PURPOSE, theme.text);
        self.entry.draw(painter, field, HEADING);
        let accept = ui::centered(accept, 14, accept.height);
        button(painter, accept, "Accept", Some(theme.yellow), Key::Enter);
        if self.entry.refusal.is_empty() {
            painter.center_paragraph(note, &self.link_advice, theme.orange);
        } else {
            painter.center_paragraph(note, &self.entry.refusal, theme.warn.bold());
        }
    }
}
