//! A finished game, try by try, beside what the coach would have played.

use super::{Knowledge, Search};
use crate::games::numble::code::{Code, Try};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Solved,
    /// It told as much as the coach's guess.
    Best,
    /// It might have been the secret, but told less.
    Possible,
    RepeatsDigit,
    /// The clue of this try had already shown that it was not the secret.
    RuledOutBy(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Remark {
    /// Secrets that were possible before the guess.
    pub possible: usize,
    /// The player's guess and the coach's, each with the secrets that it leaves on average.
    pub guesses: [(Code, f32); 2],
    pub verdict: Verdict,
}

pub struct Review {
    tries: Vec<Try>,
    /// As it stood before the first try that has no remark yet.
    knowledge: Knowledge,
    search: Option<Search>,
    pub remarks: Vec<Remark>,
}

impl Review {
    pub fn new(length: usize, tries: &[Try]) -> Self {
        let knowledge = Knowledge::new(length);
        Self { tries: tries.to_vec(), knowledge, search: None, remarks: Vec::new() }
    }

    pub fn is_done(&self) -> bool {
        self.remarks.len() == self.tries.len()
    }

    /// Does one frame's worth of the work.
    pub fn step(&mut self) {
        let Some(&tried) = self.tries.get(self.remarks.len()) else { return };
        let Some(search) = &mut self.search else {
            self.search = Some(Search::new(&self.knowledge));
            return;
        };
        let Some(best) = search.step(&self.knowledge) else { return };
        let [own, coach] = [tried.guess, best].map(|guess| {
            (search.cost(&self.knowledge, guess), self.knowledge.expected_rest(guess))
        });
        // The page shows the second measure, so a guess that wins by either is not corrected.
        let is_best = own.0 <= coach.0 || own.1 < coach.1;
        let played = (tried.guess, own.1);
        self.remarks.push(Remark {
            possible: self.knowledge.possible.len(),
            guesses: [played, if is_best { played } else { (best, coach.1) }],
            verdict: self.verdict(tried, is_best),
        });
        self.knowledge = self.knowledge.after(tried);
        self.search = None;
    }

    fn verdict(&self, tried: Try, is_best: bool) -> Verdict {
        let guess = tried.guess;
        let earlier = &self.tries[..self.remarks.len()];
        if tried.is_right() {
            Verdict::Solved
        } else if is_best {
            Verdict::Best
        } else if !guess.could_be_secret() {
            Verdict::RepeatsDigit
        } else {
            let against = earlier.iter().position(|earlier| !earlier.allows(guess));
            against.map_or(Verdict::Possible, |index| Verdict::RuledOutBy(index + 1))
        }
    }
}
