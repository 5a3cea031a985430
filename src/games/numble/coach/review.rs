//! A finished game, try by try, beside what the coach would have played.

use std::fmt;

use super::{Knowledge, Search};
use crate::games::numble::code::{Code, Try, contradicted};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Judgement {
    #[strum(to_string = "Found it")]
    Solved,
    /// It told as much as the coach's guess.
    #[strum(to_string = "The coach agrees")]
    Best,
    /// It might have been the secret, but told less.
    #[strum(to_string = "Could have been it")]
    Possible,
    #[strum(to_string = "Repeats a digit")]
    RepeatsDigit,
    /// The clue of this try had already shown that it was not the secret.
    #[strum(to_string = "Ruled out by try {0}")]
    RuledOutBy(usize),
}

/// A skill and a luck, both out of 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    /// How much the guess could be expected to tell, beside the coach's.
    pub skill: u8,
    /// How kind the answer was, where there could have been another. 50 is even.
    pub luck: Option<u8>,
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Skill {}", self.skill)?;
        self.luck.map_or(Ok(()), |luck| write!(f, ", luck {luck}"))
    }
}

fn mean(figures: impl Iterator<Item = u8>) -> Option<u8> {
    let (sum, count) = figures.fold((0, 0), |(sum, count), one| (sum + u32::from(one), count + 1));
    (sum + count / 2).checked_div(count).map(|mean| mean as u8)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WeighedGuess {
    pub guess: Code,
    /// How many secrets it leaves possible, on average.
    pub leaves: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Remark {
    /// How many secrets were possible before the guess.
    pub possible: usize,
    pub played: WeighedGuess,
    /// The coach's guess, or the player's own if that was as good.
    pub advised: WeighedGuess,
    pub judgement: Judgement,
    pub rating: Rating,
}

pub struct Coaching {
    tries: Vec<Try>,
    /// What was known before the first try that has no remark yet.
    knowledge: Knowledge,
    search: Option<Search>,
    pub remarks: Vec<Remark>,
}

impl Coaching {
    pub fn new(length: usize, tries: &[Try]) -> Self {
        let knowledge = Knowledge::new(length);
        Self { tries: tries.to_vec(), knowledge, search: None, remarks: Vec::new() }
    }

    pub fn is_done(&self) -> bool {
        self.remarks.len() == self.tries.len()
    }

    /// The mean of the remarks, once there is one for every try.
    pub fn rating(&self) -> Option<Rating> {
        let ratings = || self.remarks.iter().map(|remark| remark.rating);
        let skill = mean(ratings().map(|rating| rating.skill)).filter(|_| self.is_done())?;
        Some(Rating { skill, luck: mean(ratings().filter_map(|rating| rating.luck)) })
    }

    /// Does one frame's worth of the work.
    pub fn step(&mut self) {
        let Some(&tried) = self.tries.get(self.remarks.len()) else { return };
        let Some(search) = &mut self.search else {
            self.search = Some(Search::new(&self.knowledge));
            return;
        };
        let Some(best) = search.step(&self.knowledge) else { return };
        let weigh = |guess| WeighedGuess { guess, leaves: self.knowledge.expected_rest(guess) };
        let played = weigh(tried.guess);
        let advised = weigh(best);
        let own_cost = search.cost(&self.knowledge, tried.guess);
        let best_cost = search.cost(&self.knowledge, best);
        let worst_cost = search.worst_cost(&self.knowledge);
        // A wide page shows what each guess leaves, so a guess that wins by that is not corrected.
        let is_best = own_cost <= best_cost || played.leaves < advised.leaves;
        let skill = if is_best {
            100
        } else {
            100 * (worst_cost - own_cost) / (worst_cost - best_cost).max(1)
        };
        self.remarks.push(Remark {
            possible: self.knowledge.possible.len(),
            played,
            advised: if is_best { played } else { advised },
            judgement: self.judgement(tried, is_best),
            rating: Rating { skill: skill as u8, luck: self.knowledge.luck(tried) },
        });
        self.knowledge = self.knowledge.after(tried);
        self.search = None;
    }

    fn judgement(&self, tried: Try, is_best: bool) -> Judgement {
        let guess = tried.guess;
        let earlier = &self.tries[..self.remarks.len()];
        if tried.is_right() {
            Judgement::Solved
        } else if is_best {
            Judgement::Best
        } else if !guess.could_be_secret() {
            Judgement::RepeatsDigit
        } else {
            contradicted(earlier, guess).map_or(Judgement::Possible, Judgement::RuledOutBy)
        }
    }
}
