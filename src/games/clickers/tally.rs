//! What a player has done so far.

use super::target::Target;
use crate::engine::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    pub target: Target,
    /// How old it was in the picture that the player answered.
    pub age: Millis,
    pub at: Millis,
    pub points: u32,
    pub combo: u8,
    /// Whether another hit set it off.
    pub chained: bool,
}

impl Hit {
    /// The game time of the picture that the player answered.
    pub fn seen(&self) -> Millis {
        self.target.born + self.age
    }
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct HitTally {
    pub score: u32,
    pub hits: Vec<Hit>,
    /// When a click hit nothing or a bomb, or a key was wrong.
    pub misses: Vec<Millis>,
    pub lives_lost: Vec<Millis>,
    pub escapes: u32,
    /// Hits since the last miss.
    pub run: u32,
    pub best_run: u32,
}

impl HitTally {
    pub fn add(&mut self, hit: Hit) {
        self.score = self.score.saturating_add(hit.points);
        self.run += 1;
        self.best_run = self.best_run.max(self.run);
        self.hits.push(hit);
    }

    pub fn miss(&mut self, now: Millis) {
        self.misses.push(now);
        self.run = 0;
    }

    pub fn count(&self, counts: impl Fn(&Hit) -> bool) -> u32 {
        self.hits.iter().filter(|hit| counts(hit)).count() as u32
    }

    /// The hits that the player made, without those that they set off.
    pub fn aimed(&self) -> impl Iterator<Item = &Hit> {
        self.hits.iter().filter(|hit| !hit.chained)
    }

    pub fn reactions(&self) -> Vec<Millis> {
        self.aimed().map(|hit| hit.age).collect()
    }

    /// Hits as a percentage of all tries, to the nearest.
    pub fn accuracy(&self) -> usize {
        let hits = self.aimed().count();
        let tries = (hits + self.misses.len()).max(1);
        (hits * 100 + tries / 2) / tries
    }

    pub fn mean_reaction(&self) -> Option<Millis> {
        let reactions = self.reactions();
        reactions.iter().sum::<Millis>().checked_div(reactions.len() as Millis)
    }
}
