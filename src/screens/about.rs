//! What this is, and its credits.

use crate::{
    player::Player,
    screens::screen::{Chrome, Nav, Screen},
    ui::{self, Input, Key, Painter, Rect, font::Title, widgets::card},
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

    fn draw(&mut self, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        let area = ui::centered(area, 76, 22);
        Title { words: "Blockcade", colors: &theme.hues(), entrance: None }
            .draw(painter, ui::rows(area, 0, 6));
        painter.center(
            ui::row(area, 6),
            concat!("Version ", env!("CARGO_PKG_VERSION")),
            theme.muted,
        );
        card(painter, ui::rows(area, 8, 13), theme.surface);
        let words = ui::inset(ui::rows(area, 8, 13), 3, 1);
        let mut line = 0;
        for (paragraph, color) in [(WHAT, theme.text), (BUILT, theme.text), (CREDIT, theme.muted)] {
            line += painter.paragraph(ui::rows(words, line, 4), paragraph, color) + 1;
        }
    }
}
