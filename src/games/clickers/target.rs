//! Targets in logical coordinates, and the order in which a seed deals them.

use std::collections::VecDeque;

use crate::engine::{Millis, Random, Seed};

/// The field's width and height. At 80x24 a hundred units are one pixel.
pub const FIELD: [i64; 2] = [5600, 4200];
/// The space that a new target keeps from the latest ones, when it can.
const CLEARANCE: i64 = 300;
/// The most targets that a new one can always keep clear of: one fewer than the field has corners.
const MOST_CLEAR_OF: usize = 3;
const TRIES: usize = 64;
/// I, O and Q are left out because they are easily misread, and M because it is the music key.
const LETTERS: &str = "abcdefghjklnprstuvwxyz";
/// A letter is not used again for this many targets, so a late key can only mean one of them.
const LETTER_GAP: usize = 8;
/// The gap is longer where targets come several at a time.
const CROWDED_LETTER_GAP: usize = 16;
/// How long the way across the field takes at speed 1.
const SLOWEST_CROSSING: i64 = 7500;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Shape {
    Cube,
    Sphere,
    Pyramid,
    Gem,
    GoldCube,
    Bomb,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Horizontal,
    Vertical,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Motion {
    pub axis: Axis,
    /// Below zero it sets off to the left, or upwards.
    pub speed: i64,
}

/// The part of a target that its game decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Design {
    pub shape: Shape,
    /// The side of the square that it fills.
    pub size: i64,
    pub motion: Option<Motion>,
    /// `None` if it stays until it is hit.
    pub lifetime: Option<Millis>,
}

impl Design {
    /// How far its top left corner can be from the field's, along each axis.
    pub fn room(&self) -> [i64; 2] {
        FIELD.map(|side| side - self.size)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    /// Targets are counted from 0 in order of appearance.
    pub number: u32,
    pub design: Design,
    pub letter: char,
    pub born: Millis,
    origin: [i64; 2],
}

impl Target {
    pub fn is_bomb(&self) -> bool {
        self.design.shape == Shape::Bomb
    }

    /// The first moment at which it is gone, unless it is hit.
    pub fn vanishes(&self) -> Millis {
        self.design.lifetime.map_or(Millis::MAX, |lifetime| self.born + lifetime)
    }

    /// Its top left corner at a game time.
    pub fn position(&self, at: Millis) -> [i64; 2] {
        let mut position = self.origin;
        if let Some(Motion { axis, speed }) = self.design.motion {
            let room = self.design.room()[axis as usize];
            let travelled = room * speed * at.saturating_sub(self.born) as i64 / SLOWEST_CROSSING;
            // Bouncing is a straight line, folded at each wall.
            let unfolded = (position[axis as usize] + travelled).rem_euclid(2 * room);
            position[axis as usize] = unfolded.min(2 * room - unfolded);
        }
        position
    }
}

/// The dealer is told nothing of what the player does, so a seed deals the same targets to everyone.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Dealer {
    seed: Seed,
    /// How many of the latest targets a new one keeps clear of.
    pub clear_of: usize,
    /// The latest targets, newest first.
    latest: VecDeque<Target>,
}

impl Dealer {
    pub fn new(seed: Seed) -> Self {
        Self { seed, clear_of: MOST_CLEAR_OF, latest: VecDeque::new() }
    }

    pub fn next_number(&self) -> u32 {
        self.latest.front().map_or(0, |target| target.number + 1)
    }

    pub fn has_dealt_since(&self, time: Millis) -> bool {
        self.latest.front().is_some_and(|target| target.born >= time)
    }

    pub fn deal(&mut self, born: Millis, design: impl FnOnce(&mut Random) -> Design) -> Target {
        let mut random = self.random();
        let design = design(&mut random);
        let letter = self.letter(LETTER_GAP, &mut random);
        let origin = self.place(design, random);
        self.remember(Target { number: self.next_number(), design, letter, born, origin })
    }

    /// Deals one of several targets whose places the caller keeps apart.
    pub fn deal_at(&mut self, born: Millis, design: Design, origin: [i64; 2]) -> Target {
        let letter = self.letter(CROWDED_LETTER_GAP, &mut self.random());
        self.remember(Target { number: self.next_number(), design, letter, born, origin })
    }

    fn random(&self) -> Random {
        Random::new(self.seed, self.next_number().into())
    }

    fn letter(&self, gap: usize, random: &mut Random) -> char {
        let is_unused =
            |letter: &char| self.latest.iter().take(gap).all(|other| other.letter != *letter);
        let letters: Vec<char> = LETTERS.chars().filter(is_unused).collect();
        letters[random.below(letters.len())]
    }

    fn remember(&mut self, target: Target) -> Target {
        self.latest.push_front(target);
        self.latest.truncate(CROWDED_LETTER_GAP);
        target
    }

    /// A random free place, or else a free corner. There always is one for targets of up to a
    /// third of the field's height, because none of those can block two corners.
    fn place(&self, design: Design, mut random: Random) -> [i64; 2] {
        let is_free = |place: &[i64; 2], gap: i64| {
            self.latest.iter().take(self.clear_of).all(|other| {
                (0..2).any(|axis| {
                    place[axis] + design.size + gap <= other.origin[axis]
                        || other.origin[axis] + other.design.size + gap <= place[axis]
                })
            })
        };
        let room @ [right, bottom] = design.room();
        let mut anywhere = || room.map(|most| random.below(most as usize + 1) as i64);
        let corners = [[0, 0], [right, bottom], [right, 0], [0, bottom]];
        (0..TRIES)
            .map(|_| anywhere())
            .find(|place| is_free(place, CLEARANCE))
            .or_else(|| corners.into_iter().find(|corner| is_free(corner, 0)))
            .unwrap_or_else(anywhere)
    }
}
