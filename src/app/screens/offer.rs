//! The offer to resume a saved game.

use crate::{
    app::{
        Player, launch,
        screen::{Chrome, Nav, Screen},
    },
    engine::{Record, Setup, clock},
    games::{Game, Source},
    ui::{
        self, Frame, Input, Key, Rect, text,
        widgets::{Buttons, Hint, card},
    },
};

#[derive(Clone, Copy)]
enum Choice {
    Resume,
    NewGame,
}

pub struct Offer {
    game: &'static Game,
    saved: Record,
    standing: String,
    /// What `New game` starts; without it, it leads to the home screen beneath.
    instead: Option<Setup>,
    buttons: Buttons<Choice>,
}

impl Offer {
    pub fn new(game: &'static Game, saved: Record, instead: Option<Setup>) -> Self {
        let score = game.open(Source::Saved(saved.clone())).map_or(0, |play| play.progress().score);
        let standing = format!(
            "{} after {}",
            text::counted(score as usize, "point", "points"),
            clock(saved.clock)
        );
        let buttons = Buttons::new([("Resume", Choice::Resume), ("New game", Choice::NewGame)]);
        Self { game, saved, standing, instead, buttons }
    }
}

impl Screen for Offer {
    fn chrome(&self, _: &Player) -> Chrome {
        let hints = vec![Hint::keys("←→", "choose"), Hint::key(Key::Enter, "go")];
        Chrome { help: Some(self.game), ..Chrome::menu(self.game.title, hints) }
    }

    fn input(&mut self, input: &Input, player: &mut Player) -> Nav {
        match self.buttons.input(input) {
            Some(Choice::Resume) => {
                Nav::replace(launch::resume(self.game, self.saved.clone(), player))
            }
            Some(Choice::NewGame) => {
                if let Ok(Some((slot, _))) = player.store.claim(&self.saved) {
                    slot.discard();
                }
                Nav::replace(
                    self.instead
                        .take()
                        .map(|setup| launch::begin(self.game, setup, player))
                        .unwrap_or_default(),
                )
            }
            None if *input == Key::Esc.into() => Nav::BACK,
            None => Nav::Stay,
        }
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, _: &Player) {
        let theme = frame.theme;
        let area = ui::centered(area, 60, 18);
        card(frame, area, theme.surface);
        (self.game.icon)(frame, ui::centered(ui::rows(area, 1, 8), 20, 8), None);
        frame.center(ui::row(area, 10), "You have a game in progress", theme.accent.bold());
        frame.center(ui::row(area, 11), &text::capitalized(&self.saved.setup.mode), theme.text);
        frame.center(ui::row(area, 12), &self.standing, theme.muted);
        self.buttons.draw_row(frame, ui::rows(area, 14, 2));
    }
}
