//! Hosts a game's own home screen.

use crate::{
    app::{
        Player, launch,
        screen::{Chrome, Nav, Screen},
    },
    engine::Standings,
    games::{Context, Game, Home, Request},
    ui::{Frame, Input, Key, Rect},
};

pub struct HomeScreen {
    game: &'static Game,
    home: Box<dyn Home>,
    standings: Standings,
}

impl HomeScreen {
    pub fn new(game: &'static Game, home: Box<dyn Home>) -> Self {
        Self { game, home, standings: Standings::default() }
    }
}

impl Screen for HomeScreen {
    fn chrome(&self, _: &Player) -> Chrome {
        let status = self.home.status();
        Chrome {
            escape: status.escape.or(Some("back")),
            status,
            help: Some(self.game),
            ..Chrome::menu(self.game.title, vec![])
        }
    }

    fn enter(&mut self, player: &mut Player) {
        self.standings = player.standings(self.game);
    }

    fn input(&mut self, input: &Input, player: &mut Player) -> Nav {
        let mut cx = Context { now: player.now, seen: player.now, ..Context::default() };
        let used = self.home.input(input, &mut cx);
        let mut nav = if !used && *input == Key::Esc.into() { Nav::BACK } else { Nav::Stay };
        for request in cx.requests {
            match request {
                Request::Sound(cue) => player.sound(cue),
                Request::Launch(options) => {
                    nav = Nav::push(launch::start(self.game, &options, player));
                }
                Request::Remember(_) | Request::Say(_) => {}
                Request::Abandon | Request::Share | Request::History => {}
            }
        }
        nav
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, player: &Player) {
        self.home.draw(frame, area, &player.scene(&self.standings));
    }
}
