//! What sets one set of rules apart from the others.

use super::{
    arena::{Arena, Event},
    tally::Hit,
    target::Target,
};
use crate::engine::Millis;

/// Deals targets and pays for them. What it deals may depend only on the seed and on how many came
/// before, so that everyone gets the same ones.
pub trait Script {
    /// Sets the clock or the lives.
    fn begin(&self, _arena: &mut Arena) {}

    /// When it next has something to do. A time that has passed means at once.
    fn due(&self, arena: &Arena) -> Option<Millis>;

    fn advance(&mut self, arena: &mut Arena, now: Millis, events: &mut Vec<Event>);

    /// The target has been taken from the arena, and is yet to be paid for.
    fn hit(&mut self, arena: &mut Arena, hit: Hit, events: &mut Vec<Event>);

    fn missed(&mut self, _arena: &mut Arena, _now: Millis, _events: &mut Vec<Event>) {}

    /// The targets that a hit on `target`, as it was at `seen`, would take with it.
    fn neighbours(&self, _arena: &Arena, _target: &Target, _seen: Millis) -> Vec<Target> {
        Vec::new()
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Mode<C, A> {
    Classic(C),
    Arcade(A),
}

impl<C: Script, A: Script> Mode<C, A> {
    pub fn script(&self) -> &dyn Script {
        match self {
            Self::Classic(script) => script,
            Self::Arcade(script) => script,
        }
    }

    pub fn script_mut(&mut self) -> &mut dyn Script {
        match self {
            Self::Classic(script) => script,
            Self::Arcade(script) => script,
        }
    }
}
