//! The solver behind the coach and `solve numble`.

mod review;
mod search;

use std::cmp::Ordering;

pub use review::{Coaching, Judgement, Rating, Remark};
use search::Search;

use super::code::{Clue, Code, LONGEST, Try};

/// Room to count every clue by its [`slot`].
const SLOTS: usize = (LONGEST + 1) * (LONGEST + 1);

fn slot(clue: Clue) -> usize {
    usize::from(clue.correct) * (LONGEST + 1) + usize::from(clue.misplaced)
}

/// What the clues so far leave open.
#[derive(Clone)]
pub struct Knowledge {
    length: usize,
    pub possible: Vec<Code>,
    /// A bit for each digit that has been in a guess.
    played: u16,
}

impl Knowledge {
    pub fn new(length: usize) -> Self {
        Self { length, possible: Code::secrets(length).to_vec(), played: 0 }
    }

    pub fn after(&self, tried: Try) -> Self {
        Self {
            length: self.length,
            possible: self.possible.iter().copied().filter(|&code| tried.allows(code)).collect(),
            played: tried.guess.digits().fold(self.played, |played, digit| played | 1 << digit),
        }
    }

    /// How many of the possible secrets would give each clue.
    fn split(&self, guess: Code) -> [u32; SLOTS] {
        let mut groups = [0; SLOTS];
        for secret in &self.possible {
            groups[slot(secret.judge(guess))] += 1;
        }
        groups
    }

    fn winning_slot(&self) -> usize {
        slot(Clue { correct: self.length as u8, misplaced: 0 })
    }

    /// How many secrets are still to be told apart after `guess`, on average.
    fn expected_rest(&self, guess: Code) -> f32 {
        let squares: u32 = self.split(guess).iter().map(|size| size * size).sum();
        (squares - u32::from(self.possible.contains(&guess))) as f32 / self.possible.len() as f32
    }

    /// How often `tried`'s guess would have left more secrets than it did, out of 100, with ties
    /// counting half. There is no luck where only one answer was possible.
    fn luck(&self, tried: Try) -> Option<u8> {
        let groups = self.split(tried.guess);
        let total = self.possible.len() as u32;
        let left = |slot: usize| if slot == self.winning_slot() { 0 } else { groups[slot] };
        let own = slot(tried.clue);
        let halves = (0..SLOTS).map(|other| match left(other).cmp(&left(own)) {
            Ordering::Greater => 2 * groups[other],
            Ordering::Equal => groups[other],
            Ordering::Less => 0,
        });
        (groups[own] < total).then(|| ((50 * halves.sum::<u32>() + total / 2) / total) as u8)
    }

    /// The coach's choice. At least one secret must be possible.
    pub fn best_guess(&self) -> Code {
        let mut search = Search::new(self);
        loop {
            if let Some(best) = search.step(self) {
                return best;
            }
        }
    }

    /// Plays the coach against every possible secret. Returns how many it finds with one guess,
    /// with two, and so on.
    pub fn survey(&self) -> Vec<u32> {
        let guess = self.best_guess();
        let mut found = vec![u32::from(self.possible.contains(&guess))];
        let others = self.possible.iter().filter(|&&secret| secret != guess);
        let mut clues: Vec<Clue> = others.map(|secret| secret.judge(guess)).collect();
        clues.sort_by_key(|&clue| slot(clue));
        clues.dedup();
        for clue in clues {
            let later = self.after(Try { guess, clue }).survey();
            found.resize(found.len().max(later.len() + 1), 0);
            for (total, count) in found[1..].iter_mut().zip(later) {
                *total += count;
            }
        }
        found
    }
}
