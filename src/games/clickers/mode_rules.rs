//! What sets one mode's rules apart from the others.

use std::fmt::Debug;

use super::{
    arena::{Arena, Event},
    options::FieldOptions,
    tally::Hit,
    target::Target,
};
use crate::engine::{Millis, Seed};

/// Deals targets and pays for them. What it deals may depend only on the seed and on how many came
/// before, so that everyone gets the same ones.
pub trait ModeRules: Debug + Eq + Send + Sized + 'static {
    type Options: FieldOptions;

    /// Whether hits can raise a combo, which a miss then costs.
    const HAS_COMBO: bool = false;
    /// Whether the game waits after 0:00 for hits that are still on their way.
    const HAS_OVERTIME: bool = false;

    /// Also sets the arena's clock or its lives.
    fn start(options: Self::Options, seed: Seed, arena: &mut Arena) -> Self;

    /// The scores that earn one, two and three stars.
    fn pars(options: Self::Options) -> [u32; 3];

    /// When the mode next has something to do. A time that has passed means at once.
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
