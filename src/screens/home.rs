//! Hosts a game's own home screen, and remembers what is played from it.

use crate::{
    engine::Options,
    game::{Game, Home, Scene, flags::SEED},
    player::{Player, Rival},
    screens::screen::{Chrome, Nav, Route, Screen},
    ui::{Fit, Input, Key, Painter, Rect},
};

pub struct HomeScreen {
    game: &'static Game,
    home: Box<dyn Home>,
    /// The command line's seed and rival are kept here, because no home screen shows them.
    seed: Option<String>,
    rival: Option<Rival>,
    scene: Scene,
}

impl HomeScreen {
    pub fn new(
        game: &'static Game,
        home: Box<dyn Home>,
        given: &Options,
        rival: Option<Rival>,
    ) -> Self {
        let rival = rival.filter(|rival| rival.ghost.is_none());
        let seed = given.get(SEED.name).map(Into::into);
        Self { game, home, seed, rival, scene: Scene::default() }
    }
}

impl Screen for HomeScreen {
    fn chrome(&self, _: Fit) -> Chrome {
        Chrome::of(self.game, self.home.status(), "back")
    }

    fn enter(&mut self, player: &mut Player) {
        self.scene = Scene { word_lists: player.word_lists.names(), ..player.scene(self.game) };
    }

    fn tick(&mut self, player: &mut Player) -> Nav {
        player.refresh_scene(&mut self.scene);
        Nav::Stay
    }

    fn input(&mut self, input: &Input, player: &mut Player) -> Nav {
        let mut cx = player.context();
        let used = self.home.input(input, &mut cx);
        let Some(mut options) = player.carry_out(self.game, cx).launch else {
            return if !used && *input == Key::Esc.into() { Nav::Back } else { Nav::Stay };
        };
        options.remove(SEED.name);
        let remembered = player.store.update_profile(|profile| {
            drop(profile.last_played.insert(self.game.id.into(), options.clone()));
        });
        player.report(remembered);
        self.seed.iter().for_each(|seed| options.set(SEED.name, seed));
        Nav::Open(Route::Play(self.game, options, self.rival.clone()))
    }

    fn draw(&mut self, painter: &mut Painter, area: Rect) {
        self.home.draw(painter, area, &self.scene);
    }
}
