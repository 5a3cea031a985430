//! The pattern, its playback and the lives.

use std::{fmt, str::FromStr};

use super::options::ShiftOptions;
use crate::engine::{Millis, Outcome, Progress, Random, Rules, Seed, SeedOnly, Start};

pub const LIVES: u8 = 3;
/// The breath before a pattern plays.
const LEAD_IN: Millis = 900;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Square,
    Circle,
    Triangle,
    Diamond,
}

impl Shape {
    pub const ALL: [Self; 4] = [Self::Square, Self::Circle, Self::Triangle, Self::Diamond];

    pub const fn name(self) -> &'static str {
        ["Square", "Circle", "Triangle", "Diamond"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Press(Shape),
    /// Plays the pattern from its start at no cost, once in a round.
    Rewatch,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Press(shape) => write!(f, "press {}", shape.name().to_lowercase()),
            Self::Rewatch => f.write_str("rewatch"),
        }
    }
}

impl FromStr for Action {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let mut all = Shape::ALL.into_iter().map(Self::Press).chain([Self::Rewatch]);
        all.find(|action| action.to_string() == text).ok_or(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Lit(Shape),
    YourTurn,
    Right(Shape),
    Wrong(Shape),
    RoundComplete,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Nothing is lit; shape number `next` of the pattern follows.
    Gap {
        next: usize,
        until: Millis,
    },
    Lit {
        index: usize,
        until: Millis,
    },
    Turn {
        matched: usize,
    },
    Over {
        at: Millis,
    },
}

#[derive(Debug, PartialEq, Eq)]
pub struct Shift {
    seed: Seed,
    first_beat: Millis,
    pub pattern: Vec<Shape>,
    pub phase: Phase,
    pub lives: u8,
    rewatched: bool,
}

/// The time a shape takes in round 1.
pub fn first_beat(level: &str) -> Option<Millis> {
    match level {
        "easy" => Some(1000),
        "medium" => Some(750),
        "hard" => Some(500),
        _ => None,
    }
}

impl Shift {
    pub fn score(&self) -> u32 {
        self.pattern.len() as u32 - 1
    }

    /// The time a shape takes now, its gap included: 4% less each round, down to 40%.
    pub fn beat(&self) -> Millis {
        let micros =
            (0..self.score().min(30)).fold(self.first_beat * 1000, |micros, _| micros * 96 / 100);
        (micros / 1000).max(self.first_beat * 2 / 5)
    }

    /// Never so short that a repeat reads as one shape.
    fn gap(&self) -> Millis {
        (self.beat() * 3 / 10).max(80)
    }

    /// Whether any of the pattern has been shown, and it has not been rewatched in this round.
    pub fn can_rewatch(&self) -> bool {
        !self.rewatched && !matches!(self.phase, Phase::Gap { next: 0, .. } | Phase::Over { .. })
    }

    fn grow(&mut self) {
        self.rewatched = false;
        let mut random = Random::new(self.seed, self.pattern.len() as u64);
        self.pattern.push(Shape::ALL[random.below(4)]);
    }
}

impl Rules for Shift {
    const VERSION: u32 = 1;
    type Options = ShiftOptions;
    type Deal = SeedOnly;
    type Action = Action;
    type Event = Event;

    fn deal(_: &Start<ShiftOptions>) -> SeedOnly {
        SeedOnly {}
    }

    fn new(start: &Start<ShiftOptions>, _: SeedOnly) -> Result<Self, String> {
        let first_beat = first_beat(&start.options.level).ok_or("unknown level")?;
        let phase = Phase::Gap { next: 0, until: LEAD_IN };
        let mut shift = Self {
            seed: start.seed,
            first_beat,
            pattern: Vec::new(),
            phase,
            lives: LIVES,
            rewatched: false,
        };
        shift.grow();
        Ok(shift)
    }

    fn act(&mut self, action: &Action, now: Millis, events: &mut Vec<Event>) -> bool {
        let replay = Phase::Gap { next: 0, until: now + LEAD_IN };
        let (shape, matched) = match (*action, self.phase) {
            (Action::Press(shape), Phase::Turn { matched }) => (shape, matched),
            (Action::Rewatch, _) if self.can_rewatch() => {
                (self.phase, self.rewatched) = (replay, true);
                return true;
            }
            _ => return false,
        };
        if shape != self.pattern[matched] {
            events.push(Event::Wrong(shape));
            self.lives -= 1;
            self.phase = if self.lives == 0 { Phase::Over { at: now } } else { replay };
        } else if matched + 1 < self.pattern.len() {
            events.push(Event::Right(shape));
            self.phase = Phase::Turn { matched: matched + 1 };
        } else {
            events.extend([Event::Right(shape), Event::RoundComplete]);
            self.grow();
            self.phase = replay;
        }
        true
    }

    fn deadline(&self) -> Option<Millis> {
        match self.phase {
            Phase::Gap { until, .. } | Phase::Lit { until, .. } => Some(until),
            Phase::Turn { .. } | Phase::Over { .. } => None,
        }
    }

    fn expire(&mut self, now: Millis, events: &mut Vec<Event>) {
        self.phase = match self.phase {
            Phase::Lit { index, .. } => Phase::Gap { next: index + 1, until: now + self.gap() },
            Phase::Gap { next, .. } if next < self.pattern.len() => {
                events.push(Event::Lit(self.pattern[next]));
                Phase::Lit { index: next, until: now + self.beat() - self.gap() }
            }
            _ => {
                events.push(Event::YourTurn);
                Phase::Turn { matched: 0 }
            }
        };
    }

    fn give_up(&mut self, now: Millis, _: &mut Vec<Event>) {
        self.phase = Phase::Over { at: now };
    }

    fn outcome(&self) -> Option<Outcome> {
        let Phase::Over { at } = self.phase else { return None };
        Some(Outcome { score: self.score(), won: false, millis: at, tries: None })
    }

    fn pars(&self) -> [u32; 3] {
        [4, 8, 12]
    }

    fn progress(&self, _: Millis) -> Progress {
        Progress {
            score: self.score(),
            note: format!("round {}, lives {}", self.pattern.len(), self.lives),
        }
    }
}
