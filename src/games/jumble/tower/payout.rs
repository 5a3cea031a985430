//! What a word pays: its points times its multiplier, after the charms have boosted both.

use std::{array, fmt};

use super::{
    charms::{Charm, Power},
    turn::Turn,
};

pub const MOST_CHARMS: usize = 5;
/// Charms leave shorter words alone. Otherwise a good build would make long words needless.
pub const CHARMED_LENGTH: u32 = 5;

/// A charm that the player holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HeldCharm {
    pub charm: &'static Charm,
    /// What a growing charm has gained so far.
    pub growth: u32,
    /// Whether this floor's rule has put it to sleep.
    pub is_asleep: bool,
}

impl HeldCharm {
    pub const fn new(charm: &'static Charm) -> Self {
        Self { charm, growth: 0, is_asleep: false }
    }

    pub fn power(&self) -> Option<Power> {
        (!self.is_asleep).then_some(self.charm.power)
    }

    pub fn growth_after(&self, turn: &Turn) -> u32 {
        match self.power() {
            Some(Power::GrowPoints(grow) | Power::GrowMultiplier(grow)) => grow(turn, self.growth),
            _ => self.growth,
        }
    }

    /// What it has gained, if it is a growing charm.
    pub fn gained(&self) -> Option<Boost> {
        match self.charm.power {
            Power::GrowPoints(_) => Some(Boost::Points(self.growth)),
            Power::GrowMultiplier(_) => Some(Boost::Multiplier(self.growth)),
            _ => None,
        }
    }

    /// `others` is how many charms boost the word without regard to the rest.
    fn boost(&self, turn: &Turn, others: u32) -> Option<Boost> {
        let boost = match self.power()? {
            Power::AddPoints(points) => Boost::Points(points(turn)),
            Power::AddMultiplier(more) => Boost::Multiplier(more(turn)),
            Power::Times(times, test) if test(turn) => Boost::Times(times),
            Power::GrowPoints(_) => Boost::Points(self.growth_after(turn)),
            Power::GrowMultiplier(_) => Boost::Multiplier(self.growth_after(turn)),
            Power::PerCharm(each) => Boost::Multiplier(each * others),
            _ => return None,
        };
        Some(boost).filter(|boost| !matches!(boost, Boost::Points(0) | Boost::Multiplier(0)))
    }
}

/// What one charm does to one word. They apply in this order, wherever their charms stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Boost {
    Points(u32),
    Multiplier(u32),
    Times(u32),
}

impl fmt::Display for Boost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Points(1) => f.write_str("+1 point"),
            Self::Points(points) => write!(f, "+{points} points"),
            Self::Multiplier(more) => write!(f, "+{more} multiplier"),
            Self::Times(times) => write!(f, "×{times}"),
        }
    }
}

/// The two factors of a word's pay.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Factors {
    pub points: u32,
    pub multiplier: u32,
}

impl Factors {
    pub const fn total(self) -> u32 {
        self.points.saturating_mul(self.multiplier)
    }

    pub const fn boosted(self, boost: Boost) -> Self {
        match boost {
            Boost::Points(more) => Self { points: self.points + more, ..self },
            Boost::Multiplier(more) => Self { multiplier: self.multiplier + more, ..self },
            Boost::Times(times) => Self { multiplier: self.multiplier * times, ..self },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Payout {
    /// What the blocks pay without any charm.
    pub base: Factors,
    /// Each charm's boost, by the charm's place.
    pub boosts: [Option<Boost>; MOST_CHARMS],
}

impl Payout {
    pub fn of(turn: &Turn, charms: &[HeldCharm]) -> Self {
        let multiplier = turn.length.saturating_sub(2) + turn.count(|block| block.is_gold);
        let base = Factors { points: turn.points().sum(), multiplier };
        let boost = |place: usize, others: u32| {
            let held = charms.get(place).filter(|_| turn.length >= CHARMED_LENGTH)?;
            let is_copy = matches!(held.power(), Some(Power::CopyOldest));
            (if is_copy { &charms[0] } else { held }).boost(turn, others)
        };
        // A charm that counts the others can only be worked out after them.
        let others = (0..charms.len()).filter_map(|place| boost(place, 0)).count() as u32;
        Self { base, boosts: array::from_fn(|place| boost(place, others)) }
    }

    /// Each boost with its charm's place, in the order in which they apply.
    pub fn steps(&self) -> Vec<(usize, Boost)> {
        let placed = self.boosts.iter().enumerate();
        let mut steps: Vec<_> =
            placed.filter_map(|(place, boost)| Some((place, (*boost)?))).collect();
        steps.sort_by_key(|&(_, boost)| boost);
        steps
    }

    pub fn factors(&self) -> Factors {
        self.steps().into_iter().map(|(_, boost)| boost).fold(self.base, Factors::boosted)
    }

    pub fn total(&self) -> u32 {
        self.factors().total()
    }
}
