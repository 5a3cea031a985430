//! A game played alone, from its first move to its results.

use super::{
    open,
    pause::{self, Pause},
    results::{self, Results},
    share::Share,
    stage,
};
use crate::{
    app::{
        Player, Rival,
        driver::Driver,
        keeping::{self, Finished},
        launch,
        player::Asked,
        screen::{Chrome, Mouse, Nav, Screen, Typing},
        today::Dailies,
    },
    engine::{Cue, Millis, Options, Record, Setup},
    games::{History, Scene},
    host::{BoardId, Period},
    ui::{self, Frame, Input, Key, Rect, effects, widgets::Hint},
};

/// One number of the count before the clock starts.
const COUNT_STEP: Millis = 500;
/// How many past games a view is shown.
const RECENT: usize = 30;
const NEXT_DAILY: Key = Key::Char('t');

enum Stage {
    /// Since when, once it is on screen, and the number last sounded.
    Counting(Option<Millis>, Millis),
    Playing,
    Paused(Pause),
    /// It is over and stored, and the view is playing its ending.
    Finale,
    Results(Box<Results>),
    /// The finished game stays open, for a view that lingers.
    Review,
}

pub struct PlayScreen {
    driver: Driver,
    stage: Stage,
    scene: Scene,
    finished: Option<Finished>,
    /// The player's best on this board, and when it was passed.
    best: Option<(u32, Option<Millis>)>,
    rival: Option<Rival>,
    ghost: Option<Driver>,
    /// After a daily: how its date stands.
    dailies: Option<Dailies>,
}

impl PlayScreen {
    pub fn new(driver: Driver, rival: Option<Rival>, player: &Player) -> Self {
        let (game, scene) = (driver.game, player.scene(driver.game));
        let best = scene
            .standings
            .best_in(&driver.play.record().setup.mode)
            .map(|best| best.score)
            .filter(|best| *best > 0);
        let best = best.map(|best| (best, (driver.play.progress().score > best).then_some(0)));
        let ghost = rival.as_ref().and_then(|rival| rival.driver(game));
        let mut screen = Self {
            driver,
            stage: Stage::Playing,
            scene,
            finished: None,
            best,
            rival,
            ghost,
            dailies: None,
        };
        screen.count_in();
        screen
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
        screen.keep(finished, player);
        screen.stage = Stage::Review;
        if !screen.driver.play.lingers() || screen.rival.is_some() {
            screen.show_results(false, player);
        }
        screen
    }

    fn setup(&self) -> &Setup {
        &self.driver.play.record().setup
    }

    fn count_in(&mut self) {
        self.stage =
            if self.driver.play.counts_in() { Stage::Counting(None, 0) } else { Stage::Playing };
    }

    fn keep(&mut self, finished: Finished, player: &mut Player) {
        self.finished = Some(finished);
        self.scene.standings = player.scene(self.driver.game).standings;
        let date = self.setup().daily.filter(|_| self.ghost.is_none());
        self.dailies =
            date.map(|date| Dailies::load(date, player.day(), &mut player.store, &player.settings));
    }

    fn show_results(&mut self, is_fresh: bool, player: &mut Player) {
        if let Some(finished) = &self.finished {
            let results = Results::new(
                &self.driver,
                finished,
                self.rival.as_ref(),
                self.dailies.as_ref(),
                is_fresh,
                player,
            );
            self.stage = Stage::Results(Box::new(results));
        }
    }

    /// Acts on what the view asked for, and stores the game if it has just ended.
    fn settle(&mut self, asked: Asked, player: &mut Player) -> Nav {
        if let Some(ghost) = &mut self.ghost {
            ghost.seek(self.driver.play.clock());
        }
        if let Some((best, passed @ None)) = &mut self.best
            && self.driver.play.progress().score > *best
            && self.driver.play.outcome().is_none()
        {
            *passed = Some(player.now);
            player.sound(Cue::Best);
        }
        if self.finished.is_none()
            && let Some(finished) = keeping::finish(&mut self.driver, player)
        {
            self.keep(finished, player);
            self.stage = Stage::Finale;
        }
        if asked.history {
            self.load_history(player);
        }
        if let Some(options) = asked.launch {
            return self.launch(&options, None, player);
        } else if asked.abandon && self.setup().daily.is_none() {
            self.driver.discard_save();
            return Nav::BACK;
        }
        if asked.share { self.share(player) } else { Nav::Stay }
    }

    /// The slot goes first, in case these options lead back to this very game.
    fn launch(&mut self, options: &Options, rival: Option<Rival>, player: &mut Player) -> Nav {
        self.driver.stop(player);
        self.driver.close(player);
        Nav::replace(open::start(self.driver.game, options, rival, player))
    }

    /// The same game again, against the same rival if it is still the same deal.
    fn again(&mut self, options: &Options, player: &mut Player) -> Nav {
        let (game, is_same) = (self.driver.game, *options == self.setup().options);
        match self.rival.take() {
            Some(rival) if rival.ghost.is_some() => {
                Nav::replace(open::against_ghost(game, &rival, player))
            }
            rival => {
                let launch = player
                    .setup(game, options)
                    .and_then(|setup| launch::begin(game, setup, player));
                Nav::replace(open::launched(game, launch, rival.filter(|_| is_same), player))
            }
        }
    }

    fn next_daily(&self, player: &mut Player) -> Nav {
        let next =
            self.dailies.as_ref().and_then(|dailies| Some(&dailies.puzzles[dailies.next()?]));
        match (next, &self.dailies) {
            (Some(next), _) => Nav::replace(open::start(next.game, &next.options, None, player)),
            (None, Some(dailies)) => Share::dailies(dailies, player),
            (None, None) => Nav::Stay,
        }
    }

    fn share(&self, player: &mut Player) -> Nav {
        self.finished.as_ref().map_or(Nav::Stay, |finished| Share::game(&finished.record, player))
    }

    fn load_history(&mut self, player: &mut Player) {
        player.store.refresh();
        let (id, mode) = (self.driver.game.id, &self.setup().mode);
        let board = match &player.visit {
            Some(visit) => {
                visit.host.leaderboard(&BoardId::of(id, mode), Period::Today, &visit.player).board
            }
            None => player.store.leaderboard(id, mode),
        };
        let history = History {
            board,
            is_shared: player.visit.is_some(),
            recent: player.store.recent(id).take(RECENT).collect(),
        };
        self.scene = Scene { history, ..player.scene(self.driver.game) };
    }

    fn pause(&mut self, player: &mut Player) {
        self.driver.stop(player);
        let can_restart = self.setup().daily.is_none() || self.ghost.is_some();
        let is_shared = player.visit.is_some() && self.setup().ranked && self.driver.is_under_way();
        self.stage = Stage::Paused(Pause::new(can_restart, is_shared, player.is_guest()));
    }

    fn paused_choice(&mut self, choice: pause::Choice, player: &mut Player) -> Nav {
        match choice {
            pause::Choice::Leave => return Nav::BACK,
            pause::Choice::Resume => self.count_in(),
            pause::Choice::Restart => {
                self.driver.discard_save();
                return self.again(&self.setup().options.clone(), player);
            }
            pause::Choice::GiveUp => {
                let asked = self.driver.give_up(player);
                return self.settle(asked, player);
            }
        }
        Nav::Stay
    }

    fn results_choice(&mut self, choice: results::Choice, player: &mut Player) -> Nav {
        let lingers = self.driver.play.lingers();
        match choice {
            results::Choice::Again => self.again(&self.driver.play.again(), player),
            results::Choice::NextDaily => self.next_daily(player),
            results::Choice::Share => self.share(player),
            results::Choice::Replay => self.finished.as_ref().map_or(Nav::Stay, |finished| {
                Nav::push(open::replay(finished.record.clone(), player))
            }),
            results::Choice::Signed | results::Choice::Leave if lingers => {
                self.stage = Stage::Review;
                self.scene.standings = player.scene(self.driver.game).standings;
                Nav::Stay
            }
            results::Choice::Signed => Nav::Stay,
            results::Choice::Leave => Nav::BACK,
        }
    }

    /// The rival's standing, for the footer.
    fn banner(&self) -> Option<Hint> {
        let (rival, own) = (self.rival.as_ref()?, self.driver.play.progress().score);
        let theirs = self.ghost.as_ref().map_or(rival.score, |ghost| ghost.play.progress().score);
        let gap = match (own.abs_diff(theirs), own > theirs) {
            (0, _) => "level".into(),
            (gap, true) => format!("+{gap}"),
            (gap, false) => format!("-{gap}"),
        };
        Some(Hint::banner(&format!("vs {}: {theirs}", rival.name), &gap))
    }
}

impl Screen for PlayScreen {
    fn chrome(&self) -> Chrome {
        let mut chrome = stage::chrome(&self.driver, "pause");
        let (hints, figures) = (&mut chrome.status.hints, &mut chrome.status.figures);
        if let Some((best, passed)) = self.best.filter(|_| self.finished.is_none()) {
            figures.insert(0, passed.map_or(format!("Best {best}"), |_| "New best!".into()));
        }
        (chrome.typing, chrome.escape) = match &self.stage {
            Stage::Counting(..) | Stage::Playing => {
                hints.splice(..0, self.banner());
                return chrome;
            }
            Stage::Finale => {
                hints.clear();
                (Typing::Letters, None)
            }
            Stage::Review => {
                let next = self
                    .dailies
                    .as_ref()
                    .and_then(Dailies::next)
                    .map(|_| Hint::key(NEXT_DAILY, "next daily"));
                hints.splice(hints.len().min(1)..hints.len().min(1), next);
                (Typing::Menu, Some("back"))
            }
            Stage::Paused(_) => {
                *hints = vec![Hint::keys("↑↓", "choose"), Hint::key(Key::Enter, "go")];
                (Typing::Menu, Some("resume"))
            }
            Stage::Results(results) => {
                *hints = results.hints();
                let escape = if self.driver.play.lingers() { "board" } else { "leave" };
                (if results.is_naming() { Typing::Text } else { Typing::Menu }, Some(escape))
            }
        };
        Chrome { mouse: Mouse::Clicks, ..chrome }
    }

    fn enter(&mut self, player: &mut Player) {
        player.visit.iter().for_each(|visit| visit.broadcast(self.driver.feed.clone()));
    }

    fn tick(&mut self, player: &mut Player) -> Nav {
        player.update(&mut self.scene);
        match &mut self.stage {
            Stage::Paused(_) => return Nav::Stay,
            Stage::Results(results) => results.tick(player),
            Stage::Counting(since, sounded) => {
                let left = 3_u64
                    .saturating_sub((player.now - *since.get_or_insert(player.now)) / COUNT_STEP);
                if std::mem::replace(sounded, left) != left || left == 0 {
                    player.sound(if left == 0 { Cue::Go } else { Cue::Tick });
                }
                if left > 0 {
                    return Nav::Stay;
                }
                self.stage = Stage::Playing;
            }
            _ => {}
        }
        let asked = self.driver.advance(player);
        let nav = self.settle(asked, player);
        if matches!(self.stage, Stage::Finale) && self.driver.is_over() {
            self.show_results(true, player);
        }
        nav
    }

    fn input(&mut self, input: &Input, player: &mut Player) -> Nav {
        let escape = *input == Key::Esc.into();
        match &mut self.stage {
            Stage::Paused(pause) => {
                pause.input(input).map_or(Nav::Stay, |choice| self.paused_choice(choice, player))
            }
            Stage::Results(results) => {
                let choice = self
                    .finished
                    .as_mut()
                    .and_then(|finished| results.input(input, finished, player));
                choice.map_or(Nav::Stay, |choice| self.results_choice(choice, player))
            }
            Stage::Playing | Stage::Review if escape && self.driver.play.back() => Nav::Stay,
            Stage::Review if escape => Nav::BACK,
            Stage::Review if *input == NEXT_DAILY.into() => self.next_daily(player),
            Stage::Counting(..) | Stage::Playing if escape => {
                self.pause(player);
                Nav::Stay
            }
            Stage::Counting(..) | Stage::Finale => Nav::Stay,
            Stage::Playing | Stage::Review => {
                let asked = stage::input(&mut self.driver, input, player);
                self.settle(asked, player)
            }
        }
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect) {
        let play = &mut self.driver.play;
        match (&self.stage, &self.finished) {
            (Stage::Paused(pause), _) => return pause.draw(frame, area, self.driver.game),
            (Stage::Results(results), Some(finished)) => {
                return results.draw(frame, area, &self.driver, finished);
            }
            (Stage::Finale, _) => {
                frame.wake_at(frame.now + play.finale_end().saturating_sub(play.clock()))
            }
            _ => {}
        }
        self.scene.counting = matches!(self.stage, Stage::Counting(..));
        play.draw(frame, area, &self.scene, self.ghost.as_ref().map(|ghost| ghost.play.as_ref()));
        if let Stage::Counting(since, left) = self.stage {
            frame.hold_still();
            let landed = since.unwrap_or(frame.now) + (3 - left.clamp(1, 3)) * COUNT_STEP;
            stage::draw_count(frame, area, if left == 0 { 3 } else { left }, Some(landed));
            frame.wake_at(since.map_or(frame.now + 1, |_| landed + COUNT_STEP));
        } else if self.ghost.as_ref().is_some_and(|ghost| !ghost.is_over())
            && self.finished.is_none()
        {
            frame.wake_at(frame.now + 100);
        }
        if let Some((_, Some(passed @ 1..))) = self.best {
            let corner = ui::row(Rect { x: area.right() - 50, width: 30, ..area }, 0);
            effects::float(
                frame,
                (i32::from(corner.x + corner.width / 2), i32::from(area.y) + 4),
                " ★ New best! ★ ",
                frame.theme.ink.bold().on(frame.theme.yellow),
                passed,
            );
        }
    }

    fn after_frame(&mut self, player: &mut Player) {
        self.driver.after_frame(player);
    }

    fn leave(&mut self, player: &mut Player) {
        self.driver.stop(player);
        if matches!(self.stage, Stage::Counting(..) | Stage::Playing) {
            self.count_in();
        }
    }

    fn close(&mut self, player: &mut Player) {
        self.driver.close(player);
        player.visit.iter().for_each(|visit| visit.broadcast(None));
    }

    fn interrupt(&mut self, player: &mut Player) {
        if matches!(self.stage, Stage::Counting(..) | Stage::Playing) {
            self.pause(player)
        } else {
            self.driver.stop(player)
        }
    }

    fn holds(&self) -> Option<&Setup> {
        self.finished.is_none().then(|| self.setup())
    }
}
