//! The time left in a level, and the moments at which the player is warned.

use crate::engine::Millis;

/// With this little time left, the bar is red and the music hurries.
pub const URGENT: Millis = 10_000;
/// The seconds left at each warning, then at each tick, then at the end.
const MARKS: [Millis; 8] = [30, 10, 5, 4, 3, 2, 1, 0];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelClock {
    /// When time was last added or taken away.
    pub set_at: Millis,
    pub until: Millis,
    /// The time that a full bar stands for.
    pub full: Millis,
    /// The warnings and ticks up to this moment have been given.
    passed: Millis,
}

impl LevelClock {
    pub fn new(now: Millis, until: Millis, full: Millis) -> Self {
        Self { set_at: now, until, full: full.max(until - now), passed: now }
    }

    pub fn next_mark(self) -> Option<Millis> {
        let moments = MARKS.iter().filter_map(|seconds| self.until.checked_sub(seconds * 1000));
        moments.filter(|&at| at > self.passed).min()
    }

    pub fn pass_mark(&mut self, now: Millis) {
        self.passed = now;
    }
}
