//! What this is, and its credits.

use crate::{
    app::{
        Player,
        screen::{Chrome, Nav, Screen},
    },
    ui::{self, Frame, Input, Key, Rect, font::Title, widgets::card},
};

const WHAT: &str = "Five games in one program, for any terminal, here or over SSH. Each has a daily, \
    and every finished game can be watched again, or raced as a ghost, from Scores.";
const BUILT: &str = "Written in Rust with ratatui, crossterm and rodio. The font and the music are \
    our own, and the music is synthesised as it plays. MIT licence.";
const CREDIT: &str = "Jumble's words come from SCOWL, copyright Kevin Atkinson and the other \
    authors named in its licence, SCOWL-COPYRIGHT. Their meanings come from WordNet 3.0, \
    copyright 2006 Princeton University.";

pub struct About;

impl Screen for About {
    fn chrome(&self) -> Chrome {
        Chrome::menu("About", vec![])
    }

    fn input(&mut self, input: &Input, _: &mut Player) -> Nav {
        if matches!(input, Input::Key(Key::Esc | Key::Enter)) { Nav::BACK } else { Nav::Stay }
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect) {
        let theme = frame.theme;
        let area = ui::centered(area, 76, 22);
        Title { words: "Blockcade", colors: &theme.hues(), entrance: None }
            .draw(frame, ui::rows(area, 0, 6));
        frame.center(ui::row(area, 6), concat!("Version ", env!("CARGO_PKG_VERSION")), theme.muted);
        card(frame, ui::rows(area, 8, 13), theme.surface);
        let words = ui::inset(ui::rows(area, 8, 13), 3, 1);
        let mut line = 0;
        for (paragraph, color) in [(WHAT, theme.text), (BUILT, theme.text), (CREDIT, theme.muted)] {
            line += frame.paragraph(ui::rows(words, line, 4), paragraph, color) + 1;
        }
    }
}
