//! The rules of a timed round: targets come, and are hit or get away.

use super::{
    TIME,
    action::{Action, Sighting},
    target::{Dealer, Design, Target},
};
use crate::{
    engine::{Millis, Options, Outcome, Progress, Random, Rules, SeedOnly, Start},
    ui::text,
};

/// How far back a hit may reach, to the picture that the player saw.
pub const REACH: Millis = 900;
/// How long a wrong key locks the keys.
const LOCK: Millis = 500;
/// The end of a round, in which every second ticks.
pub const LAST_SECONDS: Millis = 5000;

/// What sets one game's rules apart from the other's.
pub trait Spawner: Sized {
    const SPECS: &[crate::engine::OptionSpec];
    const RACE: &[(&str, &str)];

    fn board(options: &Options) -> Result<String, String>;

    /// The options may come from a file.
    fn new(options: &Options) -> Result<Self, String>;

    fn design(&self, random: &mut Random) -> Design;

    /// When target `number` appears; `None` for as soon as the one before it is hit.
    fn due(&self, number: u32) -> Option<Millis>;

    fn points(&self, age: Millis) -> u32;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Hit { target: Target, age: Millis, points: u32 },
    Missed,
    Locked,
    Tick,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub score: u32,
    /// The age of each target that was hit.
    pub reactions: Vec<Millis>,
    /// Clicks on nothing, and wrong keys.
    pub misses: u32,
    pub escapes: u32,
}

impl Tally {
    pub fn hits(&self) -> usize {
        self.reactions.len()
    }

    /// Hits as a percentage of all tries, to the nearest.
    pub fn accuracy(&self) -> usize {
        let tries = (self.hits() + self.misses as usize).max(1);
        (self.hits() * 100 + tries / 2) / tries
    }

    pub fn mean_reaction(&self) -> Option<Millis> {
        self.reactions.iter().sum::<Millis>().checked_div(self.hits() as Millis)
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Round<S> {
    pub spawner: S,
    dealer: Dealer,
    pub duration: Millis,
    pub uses_keys: bool,
    /// The targets in the field, oldest first.
    pub live: Vec<Target>,
    /// Those that got away so lately that a hit may still be on its way to them.
    pub escaped: Vec<Target>,
    pub tally: Tally,
    pub locked_until: Millis,
    next_tick: Millis,
    pub ended: Option<Millis>,
}

impl<S: Spawner> Round<S> {
    pub fn time_left(&self, now: Millis) -> Millis {
        self.duration.saturating_sub(self.ended.unwrap_or(now))
    }

    /// Every target that can still be hit.
    pub fn targets(&self) -> impl Iterator<Item = &Target> {
        self.live.iter().chain(&self.escaped)
    }

    fn next_spawn(&self) -> Option<Millis> {
        self.spawner.due(self.dealer.next_number())
    }

    fn spawn(&mut self, now: Millis) {
        self.live.push(self.dealer.deal(now, |random| self.spawner.design(random)));
    }

    fn hit(&mut self, sighting: Sighting, now: Millis, events: &mut Vec<Event>) -> bool {
        let Sighting { target: number, age } = sighting;
        let was_seen = |target: &&Target| {
            let seen = target.born.saturating_add(age);
            target.number == number
                && seen < target.vanishes()
                && (now.saturating_sub(REACH)..=now).contains(&seen)
        };
        let Some(&target) = self.targets().find(was_seen) else { return false };
        self.tally.escapes -= u32::from(self.escaped.contains(&target));
        self.escaped.retain(|other| *other != target);
        self.live.retain(|other| *other != target);
        let points = self.spawner.points(age);
        self.tally.score += points;
        self.tally.reactions.push(age);
        events.push(Event::Hit { target, age, points });
        if self.next_spawn().is_none() {
            self.spawn(now);
        }
        true
    }

    fn end(&mut self, now: Millis) {
        self.ended = Some(now);
        self.live.clear();
        self.escaped.clear();
    }
}

impl<S: Spawner> Rules for Round<S> {
    const VERSION: u32 = 1;
    type Options = super::FieldOptions<S>;
    type Deal = SeedOnly;
    type Action = Action;
    type Event = Event;

    fn deal(_: &Start<Self::Options>) -> SeedOnly {
        SeedOnly {}
    }

    fn new(start: &Start<Self::Options>, _: SeedOnly) -> Result<Self, String> {
        let duration = Millis::from(super::number(&TIME, &start.options.0)?) * 1000;
        let mut round = Self {
            spawner: S::new(&start.options.0)?,
            dealer: Dealer::new(start.seed),
            duration,
            uses_keys: super::uses_keys(&start.options.0),
            live: Vec::new(),
            escaped: Vec::new(),
            tally: Tally::default(),
            locked_until: 0,
            next_tick: duration - LAST_SECONDS,
            ended: None,
        };
        round.spawn(0);
        Ok(round)
    }

    fn act(&mut self, action: &Action, now: Millis, events: &mut Vec<Event>) -> bool {
        let keys_work = self.uses_keys && now >= self.locked_until;
        match *action {
            Action::Key(_) | Action::WrongKey if !keys_work => return false,
            Action::Click(sighting) | Action::Key(sighting) => {
                return self.hit(sighting, now, events);
            }
            Action::Miss => events.push(Event::Missed),
            Action::WrongKey => {
                self.locked_until = now + LOCK;
                events.push(Event::Locked);
            }
        }
        self.tally.misses += 1;
        true
    }

    fn deadline(&self) -> Option<Millis> {
        let changes = self.live.iter().map(Target::vanishes).chain(self.next_spawn());
        changes.chain([self.next_tick, self.duration]).min()
    }

    fn expire(&mut self, now: Millis, events: &mut Vec<Event>) {
        self.escaped.retain(|target| target.vanishes() + REACH > now);
        for target in self.live.extract_if(.., |target| target.vanishes() <= now) {
            self.tally.escapes += 1;
            self.escaped.push(target);
        }
        if now >= self.duration {
            return self.end(now);
        }
        if self.next_spawn().is_some_and(|due| due <= now) {
            self.spawn(now);
        }
        if self.next_tick <= now {
            self.next_tick += 1000;
            events.push(Event::Tick);
        }
    }

    fn give_up(&mut self, now: Millis, _: &mut Vec<Event>) {
        self.end(now);
    }

    /// The time is always the whole limit, so that giving up early wins no tie.
    fn outcome(&self) -> Option<Outcome> {
        let Self { duration: millis, tally: Tally { score, .. }, .. } = *self;
        self.ended.map(|_| Outcome { score, won: false, millis, tries: None })
    }

    fn pars(&self) -> [u32; 3] {
        [10, 20, 30]
    }

    fn progress(&self, _: Millis) -> Progress {
        Progress { score: self.tally.score, note: text::counted(self.tally.hits(), "hit", "hits") }
    }
}
