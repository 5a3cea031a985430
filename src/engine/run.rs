//! The one owner of a game's clock, pause, record and resume.

use std::{collections::VecDeque, mem};

use super::{GameId, Millis, Record, Rules, Setup};

const GIVE_UP: &str = "give-up";
/// Over three years of play. A clock beyond it is damage, and could overflow in the rules.
const LONGEST_GAME: Millis = 100_000_000_000;

#[derive(Debug, thiserror::Error)]
pub enum RunError {
    #[error("it was played under newer rules (version {0}); upgrade Blockcade to open it")]
    NewerRules(u32),
    #[error("its deal is damaged: {0}")]
    Deal(String),
    #[error("its action {0:?} is not possible in that game")]
    Action(String),
    #[error("its clock is damaged")]
    Clock,
}

pub struct Run<R: Rules> {
    rules: R,
    record: Record,
    /// Goes on after the end, so that a finale can play.
    clock: Millis,
    /// The caller's time at the last advance; `None` while paused.
    anchor: Option<Millis>,
    /// Recorded actions that are still to come, in a replay.
    script: VecDeque<(Millis, String)>,
    events: Vec<(Millis, R::Event)>,
    milestone: bool,
}

impl<R: Rules> Run<R> {
    /// A new game, paused.
    pub fn start(id: GameId, setup: Setup) -> Result<Self, RunError> {
        let deal = toml::Table::try_from(R::deal(&setup))
            .map_err(|error| RunError::Deal(error.to_string()))?;
        let actions = Vec::new();
        Self::rewind(Record { id, rules: R::VERSION, clock: 0, actions, setup, deal, result: None })
    }

    /// The recorded game where it was left, paused. Its moves go through the code that plays them.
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
        let rules = R::new(&record.setup, deal).map_err(RunError::Deal)?;
        let mut script = VecDeque::new();
        let mut earliest = 0;
        for line in mem::take(&mut record.actions) {
            let step =
                line.split_once(' ').and_then(|(at, action)| Some((at.parse().ok()?, action)));
            match step {
                Some((at, action)) if at >= earliest => {
                    earliest = at;
                    script.push_back((at, action.to_owned()));
                }
                _ => return Err(RunError::Action(line)),
            }
        }
        record.clock = 0;
        let events = Vec::new();
        Ok(Self { rules, record, clock: 0, anchor: None, script, events, milestone: false })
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

    pub fn resume(&mut self, now: Millis) {
        self.anchor.get_or_insert(now);
    }

    pub fn pause(&mut self) {
        self.anchor = None;
    }

    /// Lets the time since the last call pass, unless paused. `now` is any clock of the caller's.
    pub fn advance(&mut self, now: Millis) {
        if let Some(anchor) = self.anchor {
            self.anchor = Some(now.max(anchor));
            self.run_to(self.clock + now.saturating_sub(anchor));
        }
    }

    /// Moves the game clock forward to `target`, through every deadline and scripted action.
    pub fn run_to(&mut self, target: Millis) {
        while let Some((at, action)) = self.script.pop_front_if(|(at, _)| *at <= target) {
            self.pass_time(at);
            let counted = match action.parse() {
                _ if action == GIVE_UP => self.give_up(),
                Ok(parsed) => self.act(&parsed),
                Err(_) => false,
            };
            if !counted {
                // Left at the front, where `load` reports it.
                self.script.push_front((at, action));
                break;
            }
        }
        self.pass_time(target);
    }

    fn pass_time(&mut self, target: Millis) {
        while let Some(deadline) = self.deadline().filter(|deadline| *deadline <= target) {
            self.clock = self.clock.max(deadline);
            self.apply(|rules, now, events| {
                rules.expire(now, events);
                true
            });
        }
        self.clock = self.clock.max(target);
        if self.rules.outcome().is_none() {
            self.record.clock = self.clock;
        }
    }

    pub fn act(&mut self, action: &R::Action) -> bool {
        let counted = self.apply(|rules, now, events| rules.act(action, now, events));
        if counted {
            self.record.actions.push(format!("{} {action}", self.clock));
            self.milestone |= R::is_milestone(action);
            self.pass_time(self.clock);
        }
        counted
    }

    pub fn give_up(&mut self) -> bool {
        let counted = self.apply(|rules, now, events| {
            rules.give_up(now, events);
            true
        });
        if counted {
            self.record.actions.push(format!("{} {GIVE_UP}", self.clock));
        }
        counted
    }

    fn apply(&mut self, change: impl FnOnce(&mut R, Millis, &mut Vec<R::Event>) -> bool) -> bool {
        if self.rules.outcome().is_some() {
            return false;
        }
        let mut events = Vec::new();
        let counted = change(&mut self.rules, self.clock, &mut events);
        self.record.clock = self.clock;
        self.events.extend(events.into_iter().map(|event| (self.clock, event)));
        counted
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
