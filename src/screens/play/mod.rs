//! A game played alone, from its first move to its results.

mod chase;
mod countdown;
mod pause;
mod results;
mod screen;

use self::{chase::Chase, countdown::Countdown, pause::PauseMenu, results::Results};
use crate::{
    engine::{Options, Record, Setup},
    game::{PastGames, Scene},
    multiplayer::Period,
    player::{
        Asked, Player, Rival,
        driver::Driver,
        finish::{self, Finished},
        launch,
        today::Dailies,
    },
    screens::screen::{Nav, Route},
};

/// How many past games a view is shown.
const RECENT: usize = 30;

enum PlayState {
    Counting(Countdown),
    Playing,
    Paused(PauseMenu),
    /// It is over and stored, and the view is playing its ending.
    Finale,
    Results(Box<Results>),
    /// The finished game stays open, for a view that lingers.
    Review,
}

pub struct PlayScreen {
    driver: Driver,
    state: PlayState,
    scene: Scene,
    finished: Option<Finished>,
    chase: Chase,
    /// After a daily: how its date stands.
    dailies: Option<Dailies>,
    /// Whether it is practice for the daily that waits beneath it.
    is_warm_up: bool,
    was_shown: bool,
}

impl PlayScreen {
    pub fn new(driver: Driver, rival: Option<Rival>, player: &Player) -> Self {
        let scene = player.scene(driver.game);
        let chase = Chase::new(&driver, rival, &scene);
        let mut screen = Self {
            driver,
            state: PlayState::Playing,
            scene,
            finished: None,
            chase,
            dailies: None,
            is_warm_up: false,
            was_shown: false,
        };
        screen.count_in();
        screen
    }

    pub fn warming_up(driver: Driver, player: &Player) -> Self {
        Self { is_warm_up: true, ..Self::new(driver, None, player) }
    }

    /// A daily that has been played.
    pub fn reviewing(
        driver: Driver,
        record: Record,
        rival: Option<Rival>,
        player: &mut Player,
    ) -> Self {
        let finished = Finished::of(record, driver.play.as_ref(), player);
        let mut screen = Self::new(driver, rival, player);
        screen.set_finished(finished, player);
        screen.state = PlayState::Review;
        if !screen.driver.play.lingers() || screen.chase.rival.is_some() {
            screen.show_results(false, player);
        }
        screen
    }

    fn setup(&self) -> &Setup {
        self.driver.setup()
    }

    fn count_in(&mut self) {
        self.state = if self.driver.play.counts_in() {
            PlayState::Counting(Countdown::default())
        } else {
            PlayState::Playing
        };
    }

    fn set_finished(&mut self, finished: Finished, player: &mut Player) {
        let Record { id, setup, .. } = &finished.record;
        let recent = player.store.recent(&setup.game).filter(|record| record.id < *id);
        self.driver
            .play
            .compare_with(&mut recent.filter(|record| record.setup.board == setup.board));
        self.finished = Some(finished);
        self.scene.standings = player.scene(self.driver.game).standings;
        let date = self.setup().day_of_daily().filter(|_| self.chase.ghost().is_none());
        self.dailies = date.map(|date| player.dailies(date));
    }

    fn show_results(&mut self, is_fresh: bool, player: &mut Player) {
        let Some(finished) = &self.finished else { return };
        let rival = self.chase.rival.as_ref();
        let dailies = self.dailies.as_ref();
        let mut results = Results::new(&self.driver, finished, rival, dailies, is_fresh, player);
        if self.is_warm_up {
            results.lead_to_daily();
        }
        self.state = PlayState::Results(Box::new(results));
    }

    /// Acts on what the view asked for, and stores the game if it has just ended.
    fn after_step(&mut self, asked: Asked, player: &mut Player) -> Nav {
        self.chase.follow(self.driver.play.as_ref(), player);
        if self.finished.is_none()
            && let Some(finished) = finish::finish(&mut self.driver, player)
        {
            self.set_finished(finished, player);
            self.state = PlayState::Finale;
        }
        if asked.history {
            self.load_history(player);
        }
        if let Some(options) = asked.launch {
            return self.launch(&options, player);
        } else if asked.abandon && self.setup().daily.is_none() {
            self.driver.discard_save();
            return Nav::Back;
        }
        if asked.share { self.open_record(Route::ShareGame) } else { Nav::Stay }
    }

    /// The save is released first, in case these options lead back to this very game.
    fn launch(&mut self, options: &Options, player: &mut Player) -> Nav {
        self.driver.stop(player);
        self.driver.close(player);
        Nav::Replace(Route::Play(self.driver.game, options.clone(), None))
    }

    /// The same game again, against the same rival if it is still the same deal.
    fn again(&mut self, options: &Options, player: &mut Player) -> Nav {
        let game = self.driver.game;
        let is_same = *options == self.setup().options;
        match self.chase.rival.take() {
            _ if self.is_warm_up => Nav::Replace(Route::WarmUp(game, options.clone())),
            Some(rival) if rival.ghost.is_some() => Nav::Replace(Route::Ghost(game, rival)),
            rival => {
                let launch = player
                    .setup(game, options)
                    .and_then(|setup| launch::begin(game, setup, player));
                Nav::Replace(Route::Launched(game, launch, rival.filter(|_| is_same)))
            }
        }
    }

    fn next_daily(&self) -> Nav {
        let Some(dailies) = &self.dailies else { return Nav::Stay };
        match dailies.next().map(|place| &dailies.puzzles[place]) {
            Some(next) => Nav::Replace(Route::Play(next.game, next.options.clone(), None)),
            None => Nav::Open(Route::ShareDay(dailies.clone())),
        }
    }

    /// Opens a screen for the finished game's record.
    fn open_record(&self, route: fn(Box<Record>) -> Route) -> Nav {
        let Some(finished) = &self.finished else { return Nav::Stay };
        Nav::Open(route(finished.record.clone().into()))
    }

    fn load_history(&mut self, player: &mut Player) {
        player.store.refresh();
        let id = self.driver.game.id;
        let board = &self.setup().board;
        let shared = player.shared_board(self.setup(), Period::Today);
        let history = PastGames {
            is_shared: shared.is_some(),
            board: shared.unwrap_or_else(|| player.store.leaderboard(id, board)),
            recent: player.store.recent(id).take(RECENT).collect(),
        };
        self.scene = Scene { history, ..player.scene(self.driver.game) };
    }

    fn pause(&mut self, player: &mut Player) {
        self.driver.stop(player);
        let can_restart = self.setup().daily.is_none() || self.chase.ghost().is_some();
        let is_shared = self.driver.plays_for_shared_rank();
        self.state = PlayState::Paused(PauseMenu::new(can_restart, is_shared, player.is_guest()));
    }

    fn paused_choice(&mut self, choice: pause::Choice, player: &mut Player) -> Nav {
        match choice {
            pause::Choice::Leave => return Nav::Back,
            pause::Choice::Resume => self.count_in(),
            pause::Choice::Restart => {
                self.driver.discard_save();
                return self.again(&self.setup().options.clone(), player);
            }
            pause::Choice::GiveUp => {
                let asked = self.driver.give_up(player);
                return self.after_step(asked, player);
            }
        }
        Nav::Stay
    }

    /// Closes the results, and shows the finished game behind them.
    fn review(&mut self, player: &Player) {
        self.state = PlayState::Review;
        self.scene.standings = player.scene(self.driver.game).standings;
    }

    fn results_choice(&mut self, choice: results::Choice, player: &mut Player) -> Nav {
        let lingers = self.driver.play.lingers() && !self.is_warm_up;
        match choice {
            results::Choice::Again => self.again(&self.driver.play.again(), player),
            results::Choice::NextDaily => self.next_daily(),
            results::Choice::Share => self.open_record(Route::ShareGame),
            results::Choice::Replay => self.open_record(Route::Replay),
            results::Choice::Leave if lingers => {
                self.review(player);
                Nav::Stay
            }
            results::Choice::Page(page) => {
                self.review(player);
                let asked = self.driver.input(&page.key.into(), player);
                self.after_step(asked, player)
            }
            results::Choice::Signed => Nav::Stay,
            results::Choice::Leave => Nav::Back,
        }
    }
}
