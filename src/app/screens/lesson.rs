//! `How to play`: shown on a game's first launch, and by the help key.

use crate::{
    app::{
        Player,
        screen::{Chrome, Nav, Screen},
    },
    games::Game,
    ui::{
        self, Frame, Input, Key, Rect,
        widgets::{Hint, button},
    },
};

pub struct Lesson {
    game: &'static Game,
}

impl Lesson {
    pub fn new(game: &'static Game) -> Self {
        Self { game }
    }
}

impl Screen for Lesson {
    fn chrome(&self, _: &Player) -> Chrome {
        Chrome {
            escape: Some("close"),
            ..Chrome::menu(self.game.title, vec![Hint::key(Key::Enter, "continue")])
        }
    }

    fn input(&mut self, input: &Input, player: &mut Player) -> Nav {
        if !matches!(input, Input::Key(Key::Enter | Key::Esc | Key::F(1) | Key::Char('?'))) {
            return Nav::Stay;
        }
        let id = self.game.id.to_owned();
        if !player.store.profile().taught.contains(&id) {
            let remembered = player.store.update_profile(|profile| {
                profile.taught.retain(|taught| *taught != id);
                profile.taught.push(id.clone());
            });
            player.report(remembered);
        }
        Nav::BACK
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, _: &Player) {
        let area = ui::centered(area, area.width - 2, 31);
        let margin = u16::from(area.height > 24);
        frame.center(area, "How to play", frame.theme.text.bold());
        (self.game.how_to_play)(frame, ui::rows(area, 1 + margin, area.height - 4 - margin));
        let below = ui::centered(ui::rows(area, area.height - 2, 2), 16, 2);
        button(frame, below, "Got it", Some(frame.theme.yellow), Key::Enter);
    }
}
