//! The state of play, which the mode changes.

use super::{
    tally::{Hit, HitTally},
    target::{Dealer, Shape, Target},
};
use crate::engine::{Millis, Seed};

pub const TOP_COMBO: u8 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Hit(Hit),
    Missed,
    Locked,
    Tick,
    /// The combo has risen to this.
    Combo(u8),
    /// The combo has been lost.
    Break,
    /// This level or wave is next.
    Level(u32),
    /// The clock has gained this many seconds, or lost them.
    Seconds(i8),
    /// A gem has popped this neighbour.
    Chain {
        gem: Target,
        neighbour: Target,
    },
    Exploded(Target),
    /// An escape has cost a life.
    Escaped,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Arena {
    pub dealer: Dealer,
    /// The targets in the field, oldest first.
    pub live: Vec<Target>,
    /// The targets that left so lately that a hit may still be on its way to them.
    pub escaped: Vec<Target>,
    pub tally: HitTally,
    /// What a hit's points are multiplied by.
    pub combo: u8,
    /// The kind of shape that would raise the combo, where kinds matter.
    pub wanted: Option<Shape>,
    /// Levels are counted from 1.
    pub level: u32,
    /// When the time is up, in a game with a clock.
    pub ends: Option<Millis>,
    /// How many are left, in a game with lives.
    pub lives: Option<u8>,
}

impl Arena {
    pub fn new(seed: Seed) -> Self {
        Self { dealer: Dealer::new(seed), combo: 1, level: 1, ..Self::default() }
    }

    /// Every target that can still be hit.
    pub fn targets(&self) -> impl Iterator<Item = &Target> {
        self.live.iter().chain(&self.escaped)
    }

    /// Removes a target that was hit. If it had just got away, that escape no longer counts.
    pub fn take(&mut self, target: Target) {
        self.tally.escapes -= u32::from(self.escaped.contains(&target) && !target.is_bomb());
        self.escaped.retain(|other| *other != target);
        self.live.retain(|other| *other != target);
    }

    /// Scores `points` times the combo.
    pub fn pay(&mut self, hit: Hit, points: u32, events: &mut Vec<Event>) {
        let hit = Hit { points: points * u32::from(self.combo), combo: self.combo, ..hit };
        self.tally.add(hit);
        events.push(Event::Hit(hit));
    }

    pub fn raise_combo(&mut self, events: &mut Vec<Event>) {
        if self.combo < TOP_COMBO {
            self.combo += 1;
            events.push(Event::Combo(self.combo));
        }
    }

    pub fn miss(&mut self, now: Millis, events: &mut Vec<Event>) {
        self.tally.miss(now);
        if self.combo > 1 {
            self.combo = 1;
            events.push(Event::Break);
        }
    }

    pub fn lose_life(&mut self, now: Millis) {
        self.lives = self.lives.map(|lives| lives.saturating_sub(1));
        self.tally.lives_lost.push(now);
    }

    pub fn add_seconds(&mut self, seconds: i8, now: Millis, events: &mut Vec<Event>) {
        let change = i64::from(seconds) * 1000;
        self.ends = self.ends.map(|ends| ends.saturating_add_signed(change).max(now));
        events.push(Event::Seconds(seconds));
    }

    /// Moves the targets whose lifetime is over to `escaped`.
    pub fn release(&mut self, now: Millis) {
        for target in self.live.extract_if(.., |target| target.vanishes() <= now) {
            self.tally.escapes += u32::from(!target.is_bomb());
            self.escaped.push(target);
        }
    }

    /// Ends the life of every target in the field.
    pub fn dismiss(&mut self, now: Millis) {
        for target in &mut self.live {
            target.design.lifetime = Some(now - target.born);
        }
        self.release(now);
    }
}
