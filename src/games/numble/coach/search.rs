//! The search for the guess whose clue tells the most, in steps small enough for one frame.

use super::{Knowledge, SLOTS};
use crate::games::numble::code::Code;

/// The most comparisons in one step.
const STEP: usize = 300_000;
/// The most comparisons in a whole search. Beyond it, an even sample of the guesses is weighed.
const BUDGET: usize = 8_000_000;

pub struct Search {
    /// The guesses that are still to be weighed, the next one last.
    guesses: Vec<Code>,
    /// The [`uncertainty`] of a group of each size.
    weights: Vec<i64>,
    best: (i64, Code),
}

/// `size * ln(size)`, as a whole number so that equal splits tie exactly.
fn uncertainty(size: usize) -> i64 {
    (size as f64 * (size.max(1) as f64).ln() * 1024.0) as i64
}

/// The comparisons that weighing one guess is worth.
fn effort(knowledge: &Knowledge) -> usize {
    knowledge.possible.len() + SLOTS
}

/// Digits that were never played are all alike, so of the guesses that differ only in which of
/// them they bring in, it is enough to weigh the one that brings in the lowest.
fn brings_in_lowest_digits(guess: Code, mut played: u16) -> bool {
    guess.digits().all(|digit| {
        let in_turn = played & 1 << digit != 0 || u32::from(digit) == played.trailing_ones();
        played |= 1 << digit;
        in_turn
    })
}

impl Search {
    pub fn new(knowledge: &Knowledge) -> Self {
        let possible = &knowledge.possible;
        // Of two secrets, nothing beats guessing one.
        let others = if possible.len() > 2 { Code::secrets(knowledge.length) } else { &[] };
        let mut guesses: Vec<Code> = possible.iter().chain(others).copied().collect();
        guesses.retain(|&guess| brings_in_lowest_digits(guess, knowledge.played));
        let stride = (guesses.len() * effort(knowledge)).div_ceil(BUDGET);
        Self {
            guesses: guesses.into_iter().step_by(stride).rev().collect(),
            weights: (0..=possible.len().max(2)).map(uncertainty).collect(),
            best: (i64::MAX, Code::default()),
        }
    }

    /// Lower is better: the uncertainty that the clue leaves, less a bonus for the chance of
    /// winning outright.
    pub fn cost(&self, knowledge: &Knowledge, guess: Code) -> i64 {
        let groups = knowledge.split(guess);
        let wins = groups[knowledge.winning_slot()];
        let left: i64 = groups.iter().map(|&size| self.weights[size as usize]).sum();
        left - i64::from(wins) * self.weights[2]
    }

    /// The cost of a guess that tells nothing.
    pub fn worst_cost(&self, knowledge: &Knowledge) -> i64 {
        self.weights[knowledge.possible.len()]
    }

    /// Weighs some more guesses. Returns the best once all are weighed.
    pub fn step(&mut self, knowledge: &Knowledge) -> Option<Code> {
        for _ in 0..STEP.div_ceil(effort(knowledge)) {
            let Some(guess) = self.guesses.pop() else { break };
            let cost = self.cost(knowledge, guess);
            if cost < self.best.0 {
                self.best = (cost, guess);
            }
            // A possible secret that tells all the others apart cannot be bettered.
            if cost == -self.weights[2] {
                self.guesses.clear();
            }
        }
        self.guesses.is_empty().then_some(self.best.1)
    }
}
