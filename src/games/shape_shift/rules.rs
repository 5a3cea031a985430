//! The playback, the player's turn, the lives and the combo.

use super::{
    action::{Action, Event},
    options::ShiftOptions,
    round::{AnswerPace, Cleared, Round},
    shape::{Places, Shape},
};
use crate::engine::{Impossible, Millis, Outcome, Progress, Rules, Seed, SeedOnly, Start};

pub const LIVES: u8 = 3;
pub const TOP_COMBO: u8 = 5;
/// The pause before a pattern plays.
const LEAD_IN: Millis = 900;
/// The time to read one twist.
const READING: Millis = 1100;
/// The time that the shapes take to change places.
pub const MOVE: Millis = 800;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The last round has been paid, and a twist is about to be announced.
    Lull {
        until: Millis,
    },
    Announcing {
        until: Millis,
    },
    /// Nothing is lit; shape number `next` of the pattern follows.
    Gap {
        next: usize,
        until: Millis,
    },
    Lit {
        index: usize,
        until: Millis,
    },
    Moving {
        until: Millis,
    },
    /// `fuse` is when the fuse will burn out, while one is burning.
    Turn {
        matched: usize,
        fuse: Option<Millis>,
    },
    Over {
        at: Millis,
    },
}

#[derive(Debug, PartialEq, Eq)]
pub struct Shift {
    seed: Seed,
    pub options: ShiftOptions,
    pub round: Round,
    pub cleared: Vec<Cleared>,
    pub phase: Phase,
    pub lives: u8,
    /// Only beating a fuse raises the combo, so in Classic it stays at 1.
    pub combo: u8,
}

impl Shift {
    pub fn score(&self) -> u32 {
        self.cleared.iter().map(|round| round.points).sum()
    }

    /// The time from one shape of the pattern to the next.
    pub fn beat(&self) -> Millis {
        self.options.rule_set().beat(self.options.level.first_beat(), self.round.pattern.len())
    }

    /// How long a shape of the pattern stays lit.
    pub fn lit_time(&self) -> Millis {
        self.beat() - self.gap()
    }

    /// The gap is never so short that a repeat reads as one shape.
    fn gap(&self) -> Millis {
        (self.beat() * 3 / 10).max(80)
    }

    pub fn places(&self) -> Places {
        let moved = matches!(self.phase, Phase::Moving { .. } | Phase::Turn { .. });
        self.round.twists.swap.filter(|_| moved).unwrap_or(Shape::ALL)
    }

    pub fn has_fuse(&self) -> bool {
        self.round.fuse.is_some()
    }

    /// The fuse is whole until the turn begins.
    pub fn fuse_left(&self, now: Millis) -> Millis {
        match self.phase {
            Phase::Turn { fuse, .. } => fuse.map_or(0, |end| end.saturating_sub(now)),
            _ => self.round.fuse.unwrap_or(0),
        }
    }

    /// What the round would pay if it were completed at `now`.
    pub fn worth(&self, now: Millis) -> u32 {
        (self.options.rule_set().points)(&self.round, self.fuse_left(now)) * u32::from(self.combo)
    }

    /// Whether any of the pattern has been shown, and it has not been rewatched in this round.
    pub fn can_rewatch(&self) -> bool {
        use Phase::{Gap, Lit, Moving, Turn};
        let shown =
            matches!(self.phase, Gap { next: 1.., .. } | Lit { .. } | Moving { .. } | Turn { .. });
        shown && !self.round.rewatched
    }

    fn set_combo(&mut self, combo: u8, events: &mut Vec<Event>) {
        let to = combo.clamp(1, TOP_COMBO);
        let from = std::mem::replace(&mut self.combo, to);
        events.extend((from != to).then_some(Event::Combo { from, to }));
    }

    /// Resets the combo, and plays the pattern from its start if a life is left.
    fn restart_pattern(&mut self, now: Millis, events: &mut Vec<Event>) {
        self.set_combo(1, events);
        self.phase = match self.lives {
            0 => Phase::Over { at: now },
            _ => Phase::Gap { next: 0, until: now + LEAD_IN },
        };
    }

    fn complete(&mut self, pace: AnswerPace, now: Millis, events: &mut Vec<Event>) {
        let Round { ref pattern, twists, missed, .. } = self.round;
        let cleared =
            Cleared { length: pattern.len(), twists, missed, pace, points: self.worth(now) };
        self.cleared.push(cleared);
        events.push(Event::RoundComplete(cleared));
        self.set_combo(self.combo + u8::from(pace == AnswerPace::Quick), events);
        self.round = self.options.rule_set().round_after(&self.round, self.seed);
        let until = now + LEAD_IN;
        self.phase = match self.round.twists.count() {
            0 => Phase::Gap { next: 0, until },
            _ => Phase::Lull { until },
        };
    }
}

impl Rules for Shift {
    const VERSION: u32 = 2;
    type Options = ShiftOptions;
    type Deal = SeedOnly;
    type Action = Action;
    type Event = Event;

    fn deal(_: &Start<ShiftOptions>) -> SeedOnly {
        SeedOnly {}
    }

    fn new(start: &Start<ShiftOptions>, _: SeedOnly) -> Result<Self, Impossible> {
        let Start { seed, options, .. } = *start;
        let round = options.rule_set().round_after(&Round::default(), seed);
        let phase = Phase::Gap { next: 0, until: LEAD_IN };
        Ok(Self { seed, options, round, cleared: Vec::new(), phase, lives: LIVES, combo: 1 })
    }

    fn act(&mut self, action: &Action, now: Millis, events: &mut Vec<Event>) -> bool {
        match (*action, self.phase) {
            (Action::Press(shape), Phase::Turn { matched, fuse }) => {
                let answer = self.round.answer();
                if shape != answer[matched] {
                    events.push(Event::Wrong(shape, matched));
                    self.lives -= 1;
                    self.round.missed = true;
                    self.restart_pattern(now, events);
                    return true;
                }
                events.push(Event::Right(shape));
                if matched + 1 == answer.len() {
                    let pace = match fuse {
                        Some(_) => AnswerPace::Quick,
                        None if self.has_fuse() => AnswerPace::Slow,
                        None => AnswerPace::Untimed,
                    };
                    self.complete(pace, now, events);
                } else {
                    self.phase = Phase::Turn { matched: matched + 1, fuse };
                }
            }
            (Action::Rewatch, _) if self.can_rewatch() => {
                events.push(Event::Rewatching);
                self.round.rewatched = true;
                self.restart_pattern(now, events);
            }
            _ => return false,
        }
        true
    }

    fn deadline(&self) -> Option<Millis> {
        match self.phase {
            Phase::Lull { until }
            | Phase::Announcing { until }
            | Phase::Gap { until, .. }
            | Phase::Lit { until, .. }
            | Phase::Moving { until } => Some(until),
            Phase::Turn { fuse, .. } => fuse,
            Phase::Over { .. } => None,
        }
    }

    fn expire(&mut self, now: Millis, events: &mut Vec<Event>) {
        let twists = self.round.twists;
        self.phase = match self.phase {
            Phase::Lull { .. } => {
                events.push(Event::Announced(twists));
                Phase::Announcing { until: now + READING * Millis::from(1 + twists.count()) }
            }
            Phase::Announcing { .. } => Phase::Gap { next: 0, until: now + LEAD_IN / 2 },
            Phase::Lit { index, .. } => Phase::Gap { next: index + 1, until: now + self.gap() },
            Phase::Gap { next, .. } if let Some(&shape) = self.round.pattern.get(next) => {
                events.push(Event::Lit(shape));
                Phase::Lit { index: next, until: now + self.lit_time() }
            }
            Phase::Gap { .. } if let Some(places) = twists.swap => {
                events.push(Event::Moved(places));
                Phase::Moving { until: now + MOVE }
            }
            Phase::Gap { .. } | Phase::Moving { .. } => {
                events.push(Event::YourTurn);
                Phase::Turn { matched: 0, fuse: self.round.fuse.map(|length| now + length) }
            }
            Phase::Turn { matched, .. } => {
                events.push(Event::FuseOut);
                self.set_combo(self.combo - 1, events);
                Phase::Turn { matched, fuse: None }
            }
            over @ Phase::Over { .. } => over,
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
        self.options.rule_set().pars
    }

    fn progress(&self) -> Progress {
        let note = format!("round {}, lives {}", self.round.number, self.lives);
        Progress { score: self.score(), note }
    }
}
