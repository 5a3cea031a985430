//! What a click or a key meant, judged against what the player saw.

use std::ops::Range;

use super::{
    action::{Action, SeenTarget},
    projection::Projection,
    rules::MOST_LAG,
    tally::Hit,
    target::Target,
};
use crate::{engine::Millis, ui::Position};

/// Players react late, so a click also hits where the target was up to this long before.
pub const GRACE: Millis = 100;

/// The pictures that the player may have been answering.
#[derive(Clone, Copy)]
pub struct Aim {
    seen: Millis,
    now: Millis,
}

impl Aim {
    /// `seen` is the game time of the last picture known to have reached the player.
    pub fn new(seen: Millis, now: Millis) -> Self {
        Self { seen: seen.clamp(now.saturating_sub(MOST_LAG - GRACE), now), now }
    }

    /// Whether the player was still looking at a target that has been hit since.
    pub fn still_saw(self, hit: &Hit) -> bool {
        self.seen < hit.at + GRACE
    }

    /// When, in those pictures, `target` was in the field. The player gets the benefit of the
    /// doubt, so a bomb counts only once they are known to have seen it.
    fn moments(self, target: &Target) -> Range<Millis> {
        if target.is_bomb() && self.seen < target.born {
            return 0..0;
        }
        self.seen.saturating_sub(GRACE).max(target.born)..target.vanishes().min(self.now + 1)
    }

    /// Where two targets have been in the cell, it means the one that the player most likely saw.
    pub fn click<'a>(
        self,
        cell: Position,
        projection: &Projection,
        targets: impl Iterator<Item = &'a Target>,
    ) -> Action {
        let struck = targets.filter_map(|target| {
            let covering =
                self.moments(target).filter(|&at| projection.sprite(target, at).covers(cell));
            Some((covering.map(|at| at.abs_diff(self.seen)).min()?, target))
        });
        let nearest = struck.min_by_key(|(distance, _)| *distance);
        nearest.map_or(Action::Miss, |(_, target)| Action::Click(SeenTarget::of(target, self.seen)))
    }

    pub fn key<'a>(self, letter: char, mut targets: impl Iterator<Item = &'a Target>) -> Action {
        let named =
            targets.find(|target| target.letter == letter && !self.moments(target).is_empty());
        named.map_or(Action::WrongKey, |target| Action::Key(SeenTarget::of(target, self.seen)))
    }
}
