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
    Lull,
    Announcing,
    /// Nothing is lit, and this many shapes of the pattern have played.
    Gap(usize),
    /// The shape at this index of the pattern is lit.
    Lit(usize),
    /// The shapes are changing places.
    Moving,
    /// The player has matched this many shapes of the answer.
    Turn(usize),
    /// The game ended at this time.
    Over(Millis),
}

#[derive(Debug, PartialEq, Eq)]
pub struct Shift {
    seed: Seed,
    pub options: ShiftOptions,
    pub round: Round,
    pub cleared: Vec<Cleared>,
    pub phase: Phase,
    /// When the phase ends by itself. In a turn, it is when a burning fuse will burn out.
    pub until: Option<Millis>,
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
        let moved = matches!(self.phase, Phase::Moving | Phase::Turn(_));
        self.round.twists.swap.filter(|_| moved).unwrap_or(Shape::ALL)
    }

    pub fn has_fuse(&self) -> bool {
        self.round.fuse.is_some()
    }

    /// The fuse is whole until the turn begins.
    pub fn fuse_left(&self, now: Millis) -> Millis {
        match self.phase {
            Phase::Turn(_) => self.until.map_or(0, |end| end.saturating_sub(now)),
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
        matches!(self.phase, Gap(1..) | Lit(_) | Moving | Turn(_)) && !self.round.rewatched
    }

    fn enter(&mut self, phase: Phase, until: Option<Millis>) {
        self.phase = phase;
        self.until = until;
    }

    fn set_combo(&mut self, combo: u8, events: &mut Vec<Event>) {
        let to = combo.clamp(1, TOP_COMBO);
        let from = std::mem::replace(&mut self.combo, to);
        events.extend((from != to).then_some(Event::Combo { from, to }));
    }

    /// Resets the combo, and plays the pattern from its start if a life is left.
    fn restart_pattern(&mut self, now: Millis, events: &mut Vec<Event>) {
        self.set_combo(1, events);
        match self.lives {
            0 => self.enter(Phase::Over(now), None),
            _ => self.enter(Phase::Gap(0), Some(now + LEAD_IN)),
        }
    }

    fn complete(&mut self, now: Millis, events: &mut Vec<Event>) {
        let pace = match self.until {
            Some(_) => AnswerPace::Quick,
            None if self.has_fuse() => AnswerPace::Slow,
            None => AnswerPace::Untimed,
        };
        let Round { ref pattern, twists, missed, .. } = self.round;
        let cleared =
            Cleared { length: pattern.len(), twists, missed, pace, points: self.worth(now) };
        self.cleared.push(cleared);
        events.push(Event::RoundComplete(cleared));
        self.set_combo(self.combo + u8::from(pace == AnswerPace::Quick), events);
        self.round = self.options.rule_set().round_after(&self.round, self.seed);
        let phase = if self.round.twists.count() > 0 { Phase::Lull } else { Phase::Gap(0) };
        self.enter(phase, Some(now + LEAD_IN));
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
        let phase = Phase::Gap(0);
        let until = Some(LEAD_IN);
        Ok(Self { seed, options, round, cleared: Vec::new(), phase, until, lives: LIVES, combo: 1 })
    }

    fn act(&mut self, action: &Action, now: Millis, events: &mut Vec<Event>) -> bool {
        match (*action, self.phase) {
            (Action::Press(shape), Phase::Turn(matched)) => {
                let answer = self.round.answer();
                if shape != answer[matched] {
                    events.push(Event::Wrong(shape, matched));
                    self.lives -= 1;
                    self.round.missed = true;
                    self.restart_pattern(now, events);
                    return true;
                }
                events.push(Event::Right(shape));
                self.phase = Phase::Turn(matched + 1);
                if matched + 1 == answer.len() {
                    self.complete(now, events);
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
        self.until
    }

    fn expire(&mut self, now: Millis, events: &mut Vec<Event>) {
        let twists = self.round.twists;
        let (phase, lasts) = match self.phase {
            Phase::Lull => {
                events.push(Event::Announced(twists));
                (Phase::Announcing, Some(READING * Millis::from(1 + twists.count())))
            }
            Phase::Announcing => (Phase::Gap(0), Some(LEAD_IN / 2)),
            Phase::Lit(index) => (Phase::Gap(index + 1), Some(self.gap())),
            Phase::Gap(next) if let Some(&shape) = self.round.pattern.get(next) => {
                events.push(Event::Lit(shape));
                (Phase::Lit(next), Some(self.lit_time()))
            }
            Phase::Gap(_) if let Some(places) = twists.swap => {
                events.push(Event::Moved(places));
                (Phase::Moving, Some(MOVE))
            }
            Phase::Gap(_) | Phase::Moving => {
                events.push(Event::YourTurn);
                (Phase::Turn(0), self.round.fuse)
            }
            Phase::Turn(_) => {
                events.push(Event::FuseOut);
                self.set_combo(self.combo - 1, events);
                (self.phase, None)
            }
            Phase::Over(_) => return,
        };
        self.enter(phase, lasts.map(|lasts| now + lasts));
    }

    fn give_up(&mut self, now: Millis, _: &mut Vec<Event>) {
        self.enter(Phase::Over(now), None);
    }

    fn outcome(&self) -> Option<Outcome> {
        let Phase::Over(at) = self.phase else { return None };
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
