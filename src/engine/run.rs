//! A game under way: its rules, its clock, and the log of actions that brings it back.

use std::{collections::VecDeque, mem};

use super::{CommonAction, GameId, Impossible, Millis, Pause, Record, Rules, Setup, Start};

/// A game with this many actions ends, so that no record is too large to read back.
const MOST_ACTIONS: usize = 250_000;
/// Over three years of play. A clock beyond it is damage, and could overflow in the rules.
const LONGEST_GAME: Millis = 100_000_000_000;

#[derive(Debug, thiserror::Error)]
pub enum RunError {
    #[error("it was played under newer rules (version {0}); upgrade Blockcade to open it")]
    NewerRules(u32),
    #[error("its deal is damaged: {0}")]
    Deal(#[from] Impossible),
    #[error("its action {0:?} is not possible in that game")]
    Action(String),
    #[error("its clock is damaged")]
    Clock,
}

pub struct Run<R: Rules> {
    rules: R,
    record: Record,
    /// This clock goes on after the end, unlike the record's, so that a finale can play.
    clock: Millis,
    pauses: Vec<Pause>,
    /// Recorded actions that are still to come.
    script: VecDeque<(Millis, String)>,
    events: Vec<(Millis, R::Event)>,
    milestone: bool,
}

impl<R: Rules> Run<R> {
    pub fn start(id: GameId, setup: Setup) -> Result<Self, RunError> {
        let start = Start::of(&setup)?;
        let deal = toml::Table::try_from(R::deal(&start))
            .map_err(|error| RunError::Deal(error.to_string().into()))?;
        let rules = R::VERSION;
        Self::rewind(Record { id, rules, clock: 0, actions: Vec::new(), setup, deal, result: None })
    }

    /// The recorded game where it was left. Its moves go through the code that plays them.
    pub fn load(record: Record) -> Result<Self, RunError> {
        let clock = record.clock;
        let mut run = Self::rewind(record)?;
        run.run_to(clock);
        if let Some((at, action)) = run.script.front() {
            return Err(RunError::Action(format!("{at} {action}")));
        }
        run.events.clear();
        run.milestone = false;
        Ok(run)
    }

    /// The recorded game at its start. Its actions happen by themselves as the clock advances.
    pub fn rewind(mut record: Record) -> Result<Self, RunError> {
        if record.rules > R::VERSION {
            return Err(RunError::NewerRules(record.rules));
        }
        if record.clock > LONGEST_GAME {
            return Err(RunError::Clock);
        }
        let deal = (record.deal.clone().try_into())
            .map_err(|error: toml::de::Error| RunError::Deal(error.message().into()))?;
        let start = Start::of(&record.setup)?;
        let rules = R::new(&start, deal)?;
        let actions = mem::take(&mut record.actions);
        record.clock = 0;
        let mut run = Self {
            rules,
            record,
            clock: 0,
            pauses: Vec::new(),
            script: VecDeque::new(),
            events: Vec::new(),
            milestone: false,
        };
        run.follow(actions)?;
        Ok(run)
    }

    /// Adds lines of a log to the actions that are still to come.
    pub fn follow(&mut self, lines: Vec<String>) -> Result<(), RunError> {
        for line in lines {
            let earliest = self.script.back().map_or(self.clock, |(at, _)| *at);
            let step =
                line.split_once(' ').and_then(|(at, action)| Some((at.parse().ok()?, action)));
            match step {
                Some((at, action)) if at >= earliest => self.script.push_back((at, action.into())),
                _ => return Err(RunError::Action(line)),
            }
        }
        Ok(())
    }

    pub fn rules(&self) -> &R {
        &self.rules
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn clock(&self) -> Millis {
        self.clock
    }

    pub fn pauses(&self) -> &[Pause] {
        &self.pauses
    }

    /// Moves the game clock forward to `target`, through every deadline and scripted action.
    pub fn run_to(&mut self, target: Millis) {
        while let Some((at, action)) = self.script.pop_front_if(|(at, _)| *at <= target) {
            self.pass_time(at);
            let counted = match action.parse() {
                Ok(control) => self.control(control),
                Err(_) => action.parse().is_ok_and(|parsed| self.apply_action(&parsed)),
            };
            if !counted {
                // The refused action stays at the front, where `load` reports it.
                self.script.push_front((at, action));
                break;
            }
        }
        self.pass_time(target);
    }

    fn pass_time(&mut self, target: Millis) {
        while let Some(deadline) = self.deadline().filter(|deadline| *deadline <= target) {
            self.clock = self.clock.max(deadline);
            self.apply(R::expire);
        }
        self.clock = self.clock.max(target);
        if self.rules.outcome().is_none() {
            self.record.clock = self.clock;
        }
    }

    /// Returns whether the action counted.
    pub fn act(&mut self, action: &R::Action) -> bool {
        let counted = self.apply_action(action);
        if self.record.actions.len() >= MOST_ACTIONS {
            self.give_up();
        }
        counted
    }

    fn apply_action(&mut self, action: &R::Action) -> bool {
        let counted = self.rules.outcome().is_none()
            && self.apply(|rules, now, events| rules.act(action, now, events));
        if counted {
            self.record.actions.push(format!("{} {action}", self.clock));
            self.milestone |= R::is_milestone(action);
            self.pass_time(self.clock);
        }
        counted
    }

    pub fn give_up(&mut self) -> bool {
        self.control(CommonAction::GiveUp)
    }

    /// Returns whether the action counted.
    pub fn control(&mut self, control: CommonAction) -> bool {
        if self.rules.outcome().is_some() {
            return false;
        }
        let last = self.record.actions.last().and_then(|line| CommonAction::in_line(line));
        match control {
            CommonAction::GiveUp => self.apply(R::give_up),
            CommonAction::Pause if last == Some(CommonAction::Pause) => return false,
            CommonAction::Pause => {
                let score = self.rules.progress().score;
                self.pauses.push(Pause { at: self.clock, score });
            }
            CommonAction::Unrank => self.record.setup.ranked = false,
        }
        self.record.actions.push(format!("{} {control}", self.clock));
        true
    }

    /// Calls the rules at the current game time, and keeps the events that they emit.
    fn apply<T>(&mut self, change: impl FnOnce(&mut R, Millis, &mut Vec<R::Event>) -> T) -> T {
        let mut events = Vec::new();
        let returned = change(&mut self.rules, self.clock, &mut events);
        self.record.clock = self.clock;
        self.events.extend(events.into_iter().map(|event| (self.clock, event)));
        returned
    }

    /// The game time at which the rules next do something by themselves.
    pub fn deadline(&self) -> Option<Millis> {
        self.rules.deadline().filter(|_| self.rules.outcome().is_none())
    }

    /// What has happened since the last call, each with its game time.
    pub fn take_events(&mut self) -> Vec<(Millis, R::Event)> {
        mem::take(&mut self.events)
    }

    /// Whether a milestone has been played since the last call.
    pub fn take_milestone(&mut self) -> bool {
        mem::take(&mut self.milestone)
    }
}
