//! What this is, and its credits.

use crate::{
    player::Player,
    screens::screen::{Chrome, Nav, Screen},
    ui::{
        self,
        Constraint::{Fill, Length},
        Fit, Input, Key, Painter, Rect, font,
        widgets::{ScrolledText, card},
    },
};

const WHAT: &str = "Five games in one program, for any terminal, here or over SSH. Each has a daily, \
    and every finished game can be watched again, or raced as a ghost, from Scores.";
const BUILT: &str = "Written in Rust with ratatui, crossterm and rodio. The font and the music are \
    our own, and the music is synthesised as it plays. MIT licence.";
const CREDIT: &str = "Jumble's words come from SCOWL, copyright Kevin Atkinson and the other \
    authors named in its licence, and from Sindre Sorhus's word-list. Their meanings come from WordNet 3.0, \
    copyright 2006 Princeton University.";

#[derive(Default)]
pub struct About(ScrolledText);

impl Screen for About {
    fn chrome(&self, _: Fit) -> Chrome {
        Chrome::menu("About", vec![])
    }

    fn input(&mut self, input: &Input, _: &mut Player) -> Nav {
        self.0.input(input);
        if matches!(input, Input::Key(Key::Esc | Key::Enter)) { Nav::Back } else { Nav::Stay }
    }

    fn draw(&mut self, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        let is_full = Fit::of(area) == Fit::Full;
        let margin = u16::from(is_full);
        let area = ui::centered(area, (area.width - 2).min(76), 22);
        let bands = [Length(if is_full { 6 } else { 2 }), Length(1), Length(margin), Fill(1)];
        let [logo, version, _, words] = ui::stack(area, bands);
        font::title(painter, logo, "Blockcade", &theme.hues(), None);
        painter.center(version, concat!("Version ", env!("CARGO_PKG_VERSION")), theme.muted);
        if is_full {
            card(painter, words, theme.surface);
        }
        let own = format!("{WHAT}\n\n{BUILT}\n");
        let paragraphs = [(own.as_str(), theme.text.into()), (CREDIT, theme.muted.into())];
        self.0.draw(painter, ui::inset(words, 3 * margin, margin), &paragraphs);
    }
}
