//! A game from its first move to its results: it runs the clock, keeps the save, and stores the end.

use super::{
    pause::{self, Pause},
    results::{self, Results},
    share::Share,
};
use crate::{
    app::{
        Player, launch,
        screen::{Chrome, Nav, Screen, Typing},
    },
    engine::{Millis, Record, Standings},
    games::{Context, Game, Play, Request},
    store::Slot,
    ui::{Frame, Input, Key, Rect, widgets::Hint},
};

/// How much game time a kill can cost when nothing is played, and after a move.
const HEARTBEAT: Millis = 1000;
const SETTLE: Millis = 150;
/// How many past games a view is shown.
const RECENT: usize = 30;

enum Stage {
    Playing,
    Paused(Pause),
    /// It is over and stored, and the view is playing its ending.
    Finale(Box<Record>),
    Results(Box<Results>),
    /// The finished game stays open, for a view that lingers.
    Review(Box<Record>),
}

pub struct PlayScreen {
    game: &'static Game,
    play: Box<dyn Play>,
    stage: Stage,
    /// `None` once it is over, or when the disk is not writable.
    slot: Option<Slot>,
    /// The clock and the number of actions at the last save.
    saved: (Millis, usize),
    /// A full disk fails every second, and is told once.
    told_of_failure: bool,
    standings: Standings,
    /// In a race there is no pause and no results screen, and no way out to another game.
    racing: bool,
    anchor: Option<Millis>,
    history: crate::games::History,
}

impl PlayScreen {
    pub fn new(game: &'static Game, play: Box<dyn Play>, slot: Option<Slot>) -> Self {
        let saved = (play.clock(), play.record().actions.len());
        Self {
            game,
            play,
            stage: Stage::Playing,
            slot,
            saved,
            told_of_failure: false,
            standings: Standings::default(),
            racing: false,
            anchor: None,
            history: Default::default(),
        }
    }

    /// A race's game at the race's `clock`, which did not stop for a dropped connection.
    pub fn racing(
        game: &'static Game,
        mut play: Box<dyn Play>,
        slot: Option<Slot>,
        clock: Millis,
    ) -> Self {
        play.run_to(clock, &mut Context::default());
        Self { racing: true, ..Self::new(game, play, slot) }
    }

    pub fn play(&self) -> &dyn Play {
        self.play.as_ref()
    }

    /// Esc for the view alone. Returns whether it closed a page of its own.
    pub fn back(&mut self) -> bool {
        self.play.back()
    }

    pub fn give_up(&mut self, player: &mut Player) {
        let mut cx = Context::default();
        self.play.control(crate::engine::Control::GiveUp, &mut cx);
        self.settle(cx, player);
    }

    /// Whether the game has ended and its finale has been played.
    pub fn is_over(&self) -> bool {
        self.play.outcome().is_some() && self.play.clock() >= self.play.finale_end()
    }

    pub fn reviewing(game: &'static Game, mut play: Box<dyn Play>, finished: Record) -> Self {
        play.run_to(play.finale_end(), &mut Context::default());
        Self { stage: Stage::Review(Box::new(finished)), ..Self::new(game, play, None) }
    }

    /// Whether there is anything to come back to. A board that was only looked at is not.
    fn is_under_way(&self) -> bool {
        let started = self.play.deadline().is_some() && self.play.clock() > 0;
        self.play.outcome().is_none() && (started || !self.play.record().actions.is_empty())
    }

    fn save(&mut self, write: fn(&Slot, &Record), player: &mut Player) {
        let Some(slot) = self.slot.as_ref().filter(|_| self.is_under_way()) else { return };
        write(slot, self.play.record());
        self.saved = (self.play.clock(), self.play.record().actions.len());
        if let Some(failure) = slot.failure().filter(|_| !self.told_of_failure) {
            self.told_of_failure = true;
            player.report::<()>(Err(failure));
        }
    }

    /// The game time at which the next save is due.
    fn next_save(&self, player: &Player) -> Millis {
        let has_moved = self.saved.1 < self.play.record().actions.len();
        self.saved.0 + player.save_delay() + if has_moved { SETTLE } else { HEARTBEAT }
    }

    fn discard_save(&mut self) {
        if let Some(slot) = self.slot.take() {
            slot.discard();
        }
    }

    /// Acts on what the view asked for, and stores the game if it has just ended.
    fn settle(&mut self, cx: Context, player: &mut Player) -> Nav {
        if let (Stage::Playing, Some(outcome)) = (&self.stage, self.play.outcome()) {
            let (record, stored) = player.finish(self.play.record(), outcome);
            if stored {
                self.discard_save();
            }
            self.stage = Stage::Finale(Box::new(record));
            self.standings = player.standings(self.game);
        }
        let mut nav = Nav::Stay;
        for request in cx.requests {
            match request {
                Request::Sound(cue) => player.sound(cue),
                Request::Launch(_) | Request::Remember(..) if self.racing => {}
                Request::Remember(options) => options
                    .iter()
                    .for_each(|(name, value)| player.change_setting(self.game.id, name, value)),
                Request::Say(_) => {}
                Request::History => self.load_history(player),
                Request::Abandon if self.racing => self.give_up(player),
                Request::Launch(options) => {
                    // The slot goes first, in case these options lead back to this very game.
                    self.save(Slot::save_now, player);
                    self.slot = None;
                    nav = Nav::replace(launch::start(self.game, &options, player));
                }
                Request::Abandon => {
                    self.discard_save();
                    nav = Nav::BACK;
                }
                Request::Share => {
                    if let Stage::Review(record) = &self.stage {
                        nav = Share::open(self.game, record, player);
                    }
                }
            }
        }
        nav
    }

    fn load_history(&mut self, player: &mut Player) {
        player.store.refresh();
        self.standings = player.standings(self.game);
        let recent: Vec<Record> =
            player.store.records(Some(self.game.id)).flatten().take(RECENT).collect();
        let mode = &self.play.record().setup.mode;
        let latest = recent.iter().find(|record| record.setup.ranked && record.setup.mode == *mode);
        let own = latest
            .and_then(|record| player.store.placing(record).zip(crate::engine::Entry::of(record)));
        let top = self.standings.board(mode).map(|board| board.top.clone()).unwrap_or_default();
        self.history = crate::games::History {
            board: crate::engine::Leaderboard { top, own },
            is_shared: false,
            recent,
        };
    }

    fn pause(&mut self, player: &mut Player) {
        self.stage = Stage::Paused(Pause::new(self.play.record().setup.daily.is_none()));
        self.leave(player);
    }

    fn paused_choice(&mut self, choice: pause::Choice, player: &mut Player) -> Nav {
        match choice {
            pause::Choice::Leave => Nav::BACK,
            pause::Choice::Restart => {
                self.discard_save();
                Nav::replace(launch::start(self.game, &self.play.record().setup.options, player))
            }
            pause::Choice::Resume | pause::Choice::GiveUp => {
                self.stage = Stage::Playing;
                if choice == pause::Choice::GiveUp {
                    self.give_up(player);
                }
                Nav::Stay
            }
        }
    }

    fn results_choice(
        &mut self,
        choice: results::Choice,
        record: Record,
        player: &mut Player,
    ) -> Nav {
        match choice {
            results::Choice::Again => {
                Nav::replace(launch::start(self.game, &self.play.again(), player))
            }
            results::Choice::Share => Share::open(self.game, &record, player),
            results::Choice::Replay => Nav::push(launch::replay(record, player)),
            results::Choice::Signed | results::Choice::Leave if self.play.lingers() => {
                self.stage = Stage::Review(Box::new(record));
                self.standings = player.standings(self.game);
                Nav::Stay
            }
            results::Choice::Signed => Nav::Stay,
            results::Choice::Leave => Nav::BACK,
        }
    }
}

impl Screen for PlayScreen {
    fn chrome(&self, _: &Player) -> Chrome {
        let mut status = self.play.status();
        let playing = if status.takes_letters { Typing::Letters } else { Typing::Play };
        let (typing, escape) = match &self.stage {
            Stage::Playing => (playing, Some(status.escape.unwrap_or("pause"))),
            Stage::Finale(_) => {
                status.hints.clear();
                (Typing::Letters, None)
            }
            Stage::Review(_) => (Typing::Menu, Some("back")),
            Stage::Paused(_) => {
                status.hints = vec![Hint::keys("↑↓", "choose"), Hint::key(Key::Enter, "go")];
                (Typing::Menu, Some("resume"))
            }
            Stage::Results(results) => {
                status.hints = results.hints();
                (
                    if results.is_naming() { Typing::Text } else { Typing::Menu },
                    Some(if self.play.lingers() { "board" } else { "leave" }),
                )
            }
        };
        status.follows_pointer &= matches!(self.stage, Stage::Playing);
        Chrome {
            title: self.game.title,
            status,
            typing,
            music: self.play.music(),
            help: Some(self.game),
            escape,
        }
    }

    fn enter(&mut self, player: &mut Player) {
        if self.history.recent.is_empty() {
            self.standings = player.standings(self.game);
        }
    }

    fn tick(&mut self, player: &mut Player) -> Nav {
        if matches!(self.stage, Stage::Paused(_)) {
            return Nav::Stay;
        }
        let mut cx = Context::default();
        let since = self.anchor.replace(player.now).unwrap_or(player.now);
        self.play.run_to(self.play.clock() + player.now - since, &mut cx);
        let nav = self.settle(cx, player);
        if let Stage::Finale(record) = &self.stage
            && self.is_over()
            && !self.racing
        {
            self.stage = Stage::Results(Box::new(Results::new(
                (**record).clone(),
                self.play.lingers(),
                player,
            )));
        }
        nav
    }

    fn input(&mut self, input: &Input, player: &mut Player) -> Nav {
        match &mut self.stage {
            Stage::Finale(_) => Nav::Stay,
            Stage::Paused(pause) => {
                pause.input(input).map_or(Nav::Stay, |choice| self.paused_choice(choice, player))
            }
            Stage::Results(results) => match results.input(input, player) {
                Some(choice) => {
                    let record = results.record.clone();
                    self.results_choice(choice, record, player)
                }
                None => Nav::Stay,
            },
            Stage::Playing | Stage::Review(_) if *input == Key::Esc.into() => {
                match (self.play.back(), &self.stage) {
                    (true, _) => Nav::Stay,
                    (false, Stage::Review(_)) => Nav::BACK,
                    (false, _) => {
                        self.pause(player);
                        Nav::Stay
                    }
                }
            }
            Stage::Playing | Stage::Review(_) => {
                let mut cx = Context::default();
                self.play.input(input, player.lag, &mut cx);
                if self.play.take_milestone() {
                    self.save(Slot::save_now, player);
                }
                self.settle(cx, player)
            }
        }
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, player: &Player) {
        let clock = self.play.clock();
        let next = match &self.stage {
            Stage::Paused(pause) => return pause.draw(frame, area, self.game),
            Stage::Results(results) => {
                return results.draw(frame, area, self.game, self.play.as_ref());
            }
            Stage::Finale(_) => Some(self.play.finale_end()),
            Stage::Playing
                if self.saved.1 < self.play.record().actions.len() && self.slot.is_some() =>
            {
                Some(self.next_save(player))
            }
            Stage::Playing | Stage::Review(_) => None,
        };
        if let Some(next) = next {
            frame.wake_at(frame.now + next.saturating_sub(clock));
        }
        self.play.draw(
            frame,
            area,
            &crate::games::Scene { history: self.history.clone(), ..player.scene(&self.standings) },
            None,
        );
    }

    fn after_frame(&mut self, player: &mut Player) {
        let unsaved_start = self.saved == (0, 0);
        if matches!(self.stage, Stage::Playing)
            && (self.play.clock() >= self.next_save(player) || unsaved_start)
        {
            self.save(Slot::save_soon, player);
        }
    }

    fn leave(&mut self, player: &mut Player) {
        self.play.paused();
        self.anchor = None;
        self.save(Slot::save_now, player);
    }

    fn close(&mut self, player: &mut Player) {
        if let Stage::Results(results) = &mut self.stage {
            results.sign(player);
        }
    }

    fn interrupt(&mut self, player: &mut Player) {
        if matches!(self.stage, Stage::Playing) { self.pause(player) } else { self.anchor = None }
    }
}
