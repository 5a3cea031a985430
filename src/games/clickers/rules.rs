//! The rules that both games follow: targets come, and are hit or get away.

use super::{
    action::{Action, SeenTarget},
    arena::{Arena, Event},
    mode_rules::ModeRules,
    options::{FieldOptions, InputDevice},
    tally::Hit,
    target::Target,
};
use crate::engine::{Impossible, Millis, Outcome, Progress, Rules, SeedOnly, Start, counted};

/// The greatest age of the picture that a hit may answer, which allows for a slow link.
pub const MOST_LAG: Millis = 900;
/// How long a wrong key locks the keys.
const LOCK: Millis = 500;
/// The end of a game, in which every second ticks.
pub const LAST_SECONDS: Millis = 5000;
/// No hand is this fast, nor is a slow link's burst of clicks or a program that reads the screen.
const MOST_HITS_A_SECOND: usize = 200;

#[derive(Debug, PartialEq, Eq)]
pub struct FieldRules<S: ModeRules> {
    pub options: S::Options,
    mode: S,
    pub arena: Arena,
    /// The time on the clock at the start.
    pub limit: Option<Millis>,
    pub locked_until: Millis,
    next_tick: Option<Millis>,
    /// The time is up, and the game waits for the hits that are still on their way.
    overtime: bool,
    pub ended: Option<Millis>,
}

impl<S: ModeRules> FieldRules<S> {
    pub fn uses_keys(&self) -> bool {
        self.options.device() == InputDevice::Keys
    }

    pub fn time_left(&self, now: Millis) -> Option<Millis> {
        Some(self.arena.ends?.saturating_sub(self.ended.unwrap_or(now)))
    }

    /// The targets that a hit on `target` would take with it.
    pub fn neighbours(&self, target: &Target, now: Millis) -> Vec<Target> {
        self.mode.neighbours(&self.arena, target, now)
    }

    fn due(&self) -> Option<Millis> {
        self.mode.due(&self.arena).filter(|_| !self.overtime)
    }

    /// The target that the player means, if they can have seen it at that age within [`MOST_LAG`].
    fn reachable(&self, SeenTarget { target, age }: SeenTarget, now: Millis) -> Option<Target> {
        let target = *self.arena.targets().find(|other| other.number == target)?;
        let seen = target.born.saturating_add(age);
        let is_recent = (now.saturating_sub(MOST_LAG)..=now).contains(&seen);
        (seen < target.vanishes() && is_recent).then_some(target)
    }

    fn miss(&mut self, event: Event, now: Millis, events: &mut Vec<Event>) {
        events.push(event);
        self.arena.miss(now, events);
        self.mode.missed(&mut self.arena, now, events);
    }

    /// An escape costs a life only once no hit can reach the target any more.
    fn charge_escapes(&mut self, now: Millis, events: &mut Vec<Event>) {
        let out_of_reach = |target: &mut Target| target.vanishes() + MOST_LAG <= now;
        let gone = self.arena.escaped.extract_if(.., out_of_reach);
        for _ in 0..gone.filter(|target| !target.is_bomb()).count() {
            if self.arena.lives.is_some_and(|lives| lives > 0) {
                self.arena.lose_life(now);
                events.push(Event::Escaped);
            }
        }
    }

    /// Ends the game, or starts its overtime, if the clock or the lives have run out.
    fn check_end(&mut self, now: Millis) {
        if self.arena.lives == Some(0) {
            return self.end(now);
        }
        let Some(ends) = self.arena.ends else { return };
        let mut ticks =
            (1..=LAST_SECONDS / 1000).rev().map(|left| ends.saturating_sub(left * 1000));
        self.next_tick = ticks.find(|&tick| tick > now);
        self.overtime = now >= ends;
        if now >= ends + if S::HAS_OVERTIME { MOST_LAG } else { 0 } {
            self.end(now);
        } else if self.overtime {
            self.arena.dismiss(now);
        }
    }

    fn end(&mut self, now: Millis) {
        self.ended = Some(now);
        self.arena.live.clear();
        self.arena.escaped.clear();
    }
}

impl<S: ModeRules> Rules for FieldRules<S> {
    /// Version 2 added Arcade. Classic plays the same in both.
    const VERSION: u32 = 2;
    type Options = S::Options;
    type Deal = SeedOnly;
    type Action = Action;
    type Event = Event;

    fn deal(_: &Start<Self::Options>) -> SeedOnly {
        SeedOnly {}
    }

    fn new(start: &Start<Self::Options>, _: SeedOnly) -> Result<Self, Impossible> {
        let mut arena = Arena::new(start.seed);
        let mode = S::start(start.options, start.seed, &mut arena);
        let mut rules = Self {
            options: start.options,
            mode,
            limit: arena.ends,
            arena,
            locked_until: 0,
            next_tick: None,
            overtime: false,
            ended: None,
        };
        rules.expire(0, &mut Vec::new());
        Ok(rules)
    }

    fn act(&mut self, action: &Action, now: Millis, events: &mut Vec<Event>) -> bool {
        let keys_work = self.uses_keys() && now >= self.locked_until;
        match *action {
            Action::Key(_) | Action::WrongKey if !keys_work => return false,
            Action::Miss | Action::WrongKey if self.overtime => return false,
            Action::Click(seen) | Action::Key(seen) => {
                let Some(target) = self.reachable(seen, now) else { return false };
                self.arena.take(target);
                let hit =
                    Hit { target, age: seen.age, at: now, points: 0, combo: 1, chained: false };
                self.mode.hit(&mut self.arena, hit, events);
            }
            Action::Miss => self.miss(Event::Missed, now, events),
            Action::WrongKey => {
                self.locked_until = now + LOCK;
                self.miss(Event::Locked, now, events);
            }
        }
        self.check_end(now);
        true
    }

    fn deadline(&self) -> Option<Millis> {
        let Arena { live, escaped, ends, .. } = &self.arena;
        let escapes = live.iter().map(Target::vanishes);
        let charges = escaped.iter().map(|target| target.vanishes() + MOST_LAG);
        let end = ends.map(|ends| ends + if self.overtime { MOST_LAG } else { 0 });
        escapes.chain(charges).chain(self.due()).chain(self.next_tick).chain(end).min()
    }

    fn expire(&mut self, now: Millis, events: &mut Vec<Event>) {
        self.charge_escapes(now, events);
        self.arena.release(now);
        if self.next_tick.is_some_and(|tick| tick <= now) {
            events.push(Event::Tick);
        }
        self.check_end(now);
        if self.ended.is_none() && self.due().is_some_and(|due| due <= now) {
            self.mode.advance(&mut self.arena, now, events);
        }
    }

    fn give_up(&mut self, now: Millis, _: &mut Vec<Event>) {
        self.end(now);
    }

    /// A game with a clock reports its whole time limit, so that giving up early wins no tie.
    fn outcome(&self) -> Option<Outcome> {
        let ended = self.ended?;
        let millis = self.arena.ends.unwrap_or(ended);
        Some(Outcome { score: self.arena.tally.score, won: false, millis, tries: None })
    }

    fn pars(&self) -> [u32; 3] {
        S::pars(self.options)
    }

    fn audit(&self, _: &Start<Self::Options>) -> Result<(), Impossible> {
        let times: Vec<Millis> = self.arena.tally.aimed().map(|hit| hit.at).collect();
        let mut runs = times.iter().zip(times.iter().skip(MOST_HITS_A_SECOND));
        let Some((first, _)) = runs.find(|&(first, last)| last - first < 1000) else {
            return Ok(());
        };
        let hits = format!("over {MOST_HITS_A_SECOND} hits in the second from {first} ms");
        Err(format!("it has {hits}, more than anyone can make").into())
    }

    fn progress(&self) -> Progress {
        let tally = &self.arena.tally;
        Progress { score: tally.score, note: counted(tally.hits.len(), "hit", "hits") }
    }
}
