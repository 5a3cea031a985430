//! Runs one game. Solo play, races, replays, ghosts and watching differ only in the clock that it
//! is given, where its moves come from, and where they go.

use std::sync::Arc;

use super::{Asked, Player};
use crate::{
    engine::{CommonAction, Millis, Record, RunError, Setup},
    game::{Context, Game, Opening, Play, Source},
    multiplayer::Feed,
    store::Slot,
    ui::Input,
};

/// How much game time a kill can cost while nothing happens.
const HEARTBEAT: Millis = 1000;
/// How far a watcher stays behind, so that a move seldom arrives after its time.
const WATCHING_DELAY: Millis = 40;

#[derive(Clone, Copy)]
pub enum Clock {
    /// It stops when the game is left, and a speed of 2 is real time.
    Own { speed_in_halves: Millis },
    /// It has run since this time of the host's, and never stops.
    Race(Millis),
}

enum Moves {
    Player,
    Recording(Box<Record>),
    /// Another player's game, which brings its own clock, and how many of its actions are here.
    Feed(Arc<Feed>, usize),
}

pub struct Driver {
    pub game: &'static Game,
    pub play: Box<dyn Play>,
    pub clock: Clock,
    /// The arcade's time and the game's when an own clock last started.
    started: Option<(Millis, Millis)>,
    moves: Moves,
    /// Where the moves go: to a save, and to whoever watches.
    slot: Option<Slot>,
    pub feed: Option<Arc<Feed>>,
    /// A full disk fails every second, and is told once.
    told_of_failure: bool,
}

impl Driver {
    fn new(game: &'static Game, play: Box<dyn Play>, moves: Moves) -> Self {
        let clock = Clock::Own { speed_in_halves: 2 };
        Self {
            game,
            play,
            clock,
            started: None,
            moves,
            slot: None,
            feed: None,
            told_of_failure: false,
        }
    }

    pub fn playing(
        game: &'static Game,
        play: Box<dyn Play>,
        slot: Option<Slot>,
        feed: Option<Arc<Feed>>,
    ) -> Self {
        Self { slot, feed, ..Self::new(game, play, Moves::Player) }
    }

    pub fn replaying(game: &'static Game, record: Record) -> Result<Self, RunError> {
        let play = game.open(Source::Replay(record.clone()))?;
        Ok(Self::new(game, play, Moves::Recording(Box::new(record))))
    }

    pub fn following(game: &'static Game, feed: Arc<Feed>) -> Result<Self, RunError> {
        let play = game.open(Source::Replay(feed.start.clone()))?;
        Ok(Self::new(game, play, Moves::Feed(feed, 0)))
    }

    pub fn setup(&self) -> &Setup {
        &self.play.record().setup
    }

    /// How soon the game changes without a move.
    pub fn until_deadline(&self) -> Option<Millis> {
        Some(self.play.deadline()?.saturating_sub(self.play.clock()))
    }

    pub fn is_following(&self, other: &Arc<Feed>) -> bool {
        matches!(&self.moves, Moves::Feed(feed, _) if Arc::ptr_eq(feed, other))
    }

    /// Whether its clock has run or a move has been made, and it has not ended.
    pub fn is_under_way(&self) -> bool {
        let record = self.play.record();
        let is_running = self.play.deadline().is_some()
            && (self.play.clock() > 0 || record.setup.daily.is_some());
        self.play.outcome().is_none() && (is_running || !record.actions.is_empty())
    }

    /// Whether it should be offered again. A game that was opened and left without a move should
    /// not, unless it is a puzzle, whose one attempt has begun. Start on a panel counts as a move.
    fn is_worth_saving(&self) -> bool {
        let record = self.play.record();
        let was_started =
            matches!(self.game.opening, Opening::Panel(_)) && record.clock >= HEARTBEAT;
        let has_begun = record.has_moves() || record.setup.daily.is_some() || was_started;
        let has_save = self.slot.as_ref().is_some_and(|slot| slot.saved().is_some());
        self.play.outcome().is_none() && (has_save || (has_begun && self.is_under_way()))
    }

    /// Whether a pause now could cost the player a place on a host's boards. Only a host's games
    /// have a feed.
    pub fn plays_for_shared_rank(&self) -> bool {
        self.feed.is_some() && self.setup().ranked && self.is_under_way()
    }

    /// Whether it went on from a save, which another machine may have gone on from too.
    pub fn is_resumed(&self) -> bool {
        self.slot.as_ref().is_some_and(Slot::is_resumed)
    }

    /// Whether the game has ended and its finale has been played.
    pub fn is_over(&self) -> bool {
        self.play.outcome().is_some() && self.play.clock() >= self.play.finale_end()
    }

    /// Goes to a game time in silence. Going back means playing it again from the start.
    pub fn seek(&mut self, target: Millis) {
        if let Moves::Recording(record) = &self.moves
            && target < self.play.clock()
            && let Ok(play) = self.game.open(Source::Replay((**record).clone()))
        {
            self.play = play;
        }
        self.play.run_to(target, &mut Context::default());
        self.started = None;
    }

    /// Lets the time pass, starting an own clock if it had stopped.
    pub fn advance(&mut self, player: &mut Player) -> Asked {
        let host_time = player.host_time();
        let target = self.fetch(host_time).unwrap_or_else(|| match self.clock {
            Clock::Race(since) => host_time.saturating_sub(since),
            Clock::Own { speed_in_halves } => {
                let (since, from) = *self.started.get_or_insert((player.now, self.play.clock()));
                from + (player.now - since) * speed_in_halves / 2
            }
        });
        self.step(player, |play, cx| play.run_to(target, cx))
    }

    /// How soon a followed game needs another look, for moves that are here but not yet played.
    pub fn next_move(&self) -> Option<Millis> {
        matches!(self.moves, Moves::Feed(_, known) if known > self.play.record().actions.len())
            .then_some(WATCHING_DELAY / 2)
    }

    /// Takes a followed game's new moves, and returns its time.
    fn fetch(&mut self, host_time: Millis) -> Option<Millis> {
        let Moves::Feed(feed, known) = &mut self.moves else { return None };
        let update = feed.since(*known, host_time);
        *known += update.actions.len();
        let target =
            update.clock.saturating_sub(if update.is_running { WATCHING_DELAY } else { 0 });
        // On arriving, or for a move that came after its time, it is played again from the start.
        if self.play.follow(update.actions).is_err() || target > self.play.clock() + 5000 {
            let record = feed.record();
            *known = record.actions.len();
            self.play = self.game.open(Source::Replay(record)).ok()?;
            self.play.run_to(target, &mut Context::default());
        }
        Some(target)
    }

    pub fn input(&mut self, input: &Input, player: &mut Player) -> Asked {
        let lag = player.link.lag;
        let moves = self.play.record().actions.len();
        let mut asked = self.step(player, |play, cx| play.input(input, lag, cx));
        asked.responses += self.play.record().actions.len() - moves;
        asked
    }

    pub fn give_up(&mut self, player: &mut Player) -> Asked {
        self.step(player, |play, cx| play.control(CommonAction::GiveUp, cx))
    }

    /// Every change goes through here, so that it is saved and published before it is shown.
    pub fn step(
        &mut self,
        player: &mut Player,
        change: impl FnOnce(&mut dyn Play, &mut Context),
    ) -> Asked {
        let mut cx = player.context();
        let deadline = self.play.deadline();
        change(self.play.as_mut(), &mut cx);
        let is_milestone = self.play.take_milestone();
        let record = self.play.record();
        // What happens at a deadline, such as a life lost, is saved as the clock that has passed it.
        let has_passed_deadline = deadline.is_some_and(|deadline| deadline <= record.clock);
        let is_due = match self.slot.as_ref().and_then(Slot::saved) {
            Some(saved) => {
                saved.actions < record.actions.len()
                    || has_passed_deadline
                    || record.clock >= saved.clock + HEARTBEAT
            }
            // The first save is the slow one, and can wait for the frame unless this is a daily.
            None => is_milestone || record.setup.daily.is_some(),
        };
        if is_due {
            self.save(is_milestone, player);
        }
        self.publish(player);
        player.carry_out(self.game, cx)
    }

    fn publish(&self, player: &Player) {
        if let Some(feed) = &self.feed {
            let is_running = self.started.is_some() || matches!(self.clock, Clock::Race(_));
            feed.publish(self.play.record(), is_running.then(|| player.host_time()));
        }
    }

    fn save(&mut self, to_disk: bool, player: &mut Player) {
        let is_worth_saving = self.is_worth_saving();
        let Some(slot) = self.slot.as_mut().filter(|_| is_worth_saving) else { return };
        let saved =
            slot.save(self.play.record()).and_then(|()| if to_disk { slot.sync() } else { Ok(()) });
        if saved.is_ok() {
            player.store.replace_declined(self.play.record());
        } else if !std::mem::replace(&mut self.told_of_failure, true) {
            player.report(saved);
        }
    }

    pub fn after_frame(&mut self, player: &mut Player) {
        if !self.told_of_failure && self.slot.as_ref().is_some_and(|slot| slot.saved().is_none()) {
            self.save(false, player);
        }
    }

    /// Stops an own clock until the next advance. On a host the record says so, because a pause
    /// must not help a shared rank.
    pub fn stop(&mut self, player: &mut Player) {
        self.started = None;
        self.play.paused();
        if player.is_hosted()
            && self.is_under_way()
            && self.play.clock() > 0
            && matches!((&self.moves, self.clock), (Moves::Player, Clock::Own { .. }))
        {
            self.play.control(CommonAction::Pause, &mut Context::default());
        }
        self.save(false, player);
        self.publish(player);
    }

    /// Saves for the last time, and lets another copy have the game.
    pub fn close(&mut self, player: &mut Player) {
        let is_worth_saving = self.is_worth_saving();
        if let Some(slot) = self.slot.take().filter(|_| is_worth_saving) {
            let closed = slot.close(self.play.record());
            if player.report(closed).is_some() {
                player.store.replace_declined(self.play.record());
            }
        }
    }

    pub fn discard_save(&mut self) {
        if let Some(slot) = self.slot.take() {
            slot.discard();
        }
    }
}
