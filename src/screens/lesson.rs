//! `How to play`: shown on a game's first launch and its first Arcade round, and by the help key.

use crate::{
    game::{Game, Opening},
    player::Player,
    screens::screen::{Chrome, Nav, Screen},
    ui::{
        self, Input, Key, Painter, Rect,
        widgets::{Hint, button},
    },
};

pub struct Lesson {
    game: &'static Game,
    /// Whether it shows what Arcade adds.
    arcade: bool,
    /// Whether that page is still to come.
    then_arcade: bool,
    /// Whether a clock starts when it closes.
    starts_game: bool,
}

/// What the profile calls a page that has been read.
pub fn topic(game: &Game, arcade: bool) -> String {
    if arcade { format!("{} arcade", game.id) } else { game.id.into() }
}

/// One page, in 76 by 18 cells or more.
pub fn draw_page(painter: &mut Painter, area: Rect, game: &Game, arcade: bool) {
    game.arcade.filter(|_| arcade).map_or(game.how_to_play, |arcade| arcade.how_to_play)(
        painter, area,
    );
}

impl Lesson {
    pub fn asked_for(game: &'static Game, arcade: bool) -> Self {
        Self { game, arcade, then_arcade: false, starts_game: false }
    }

    /// The pages that the player has not read.
    pub fn if_new(game: &'static Game, arcade: bool, player: &Player) -> Option<Self> {
        let [basics, extras] = [false, true].map(|page| !player.has_seen(&topic(game, page)));
        (basics || (arcade && extras)).then_some(Self {
            game,
            arcade: !basics,
            then_arcade: basics && arcade && extras,
            starts_game: false,
        })
    }

    /// In front of a game, which Esc must not start: it may be the one go at a daily.
    pub fn before_play(self) -> Self {
        Self { starts_game: !matches!(self.game.opening, Opening::Direct), ..self }
    }
}

impl Screen for Lesson {
    fn chrome(&self) -> Chrome {
        let other = self
            .game
            .arcade
            .map(|_| Hint::key(Key::Tab, if self.arcade { "the basics" } else { "Arcade rules" }));
        let hints = [Hint::key(Key::Enter, "continue")].into_iter().chain(other).collect();
        Chrome {
            escape: Some(if self.starts_game { "back" } else { "close" }),
            ..Chrome::menu(self.game.title, hints)
        }
    }

    fn input(&mut self, input: &Input, player: &mut Player) -> Nav {
        match input {
            Input::Key(Key::Tab) if self.game.arcade.is_some() => {}
            Input::Key(Key::Esc) if self.starts_game => return Nav::Withdraw,
            Input::Key(Key::Enter) if self.then_arcade && !self.arcade => {}
            Input::Key(Key::Enter | Key::Esc | Key::F(1) | Key::Char('?')) => {
                player.note_seen(&topic(self.game, self.arcade));
                return Nav::BACK;
            }
            _ => return Nav::Stay,
        }
        player.note_seen(&topic(self.game, self.arcade));
        self.arcade = !self.arcade;
        Nav::Stay
    }

    fn draw(&mut self, painter: &mut Painter, area: Rect) {
        let area = ui::centered(area, area.width - 2, 31);
        let margin = u16::from(area.height > 24);
        let [heading, _, page, _, below] =
            ui::stack(area, [1, margin, area.height - 4 - margin, 1, 2]);
        painter.center(
            heading,
            if self.arcade { "How to play: Arcade" } else { "How to play" },
            painter.theme.text.bold(),
        );
        draw_page(painter, page, self.game, self.arcade);
        let label = if self.then_arcade && !self.arcade {
            "Next"
        } else if self.starts_game {
            "Play"
        } else {
            "Got it"
        };
        painter.focus(ui::centered(below, 16, 2));
        button(painter, ui::centered(below, 16, 2), label, Some(painter.theme.yellow), Key::Enter);
    }
}
