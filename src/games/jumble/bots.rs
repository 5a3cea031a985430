//! Models of people playing Arcade, for the skill test. They know only common words.

use std::{cell::RefCell, collections::HashMap, ops::RangeInclusive, sync::LazyLock};

use super::{
    GAME,
    action::Action,
    language::{Remaining, SHORTEST_WORD, english::COMMON},
    rules::{Phase, Quest},
    stage::Stage,
};
use crate::{
    engine::{Millis, Random, Rules, Run, Seed, Setup},
    game::skill::{self, Bot, Trial},
};

/// A player looks at the heap, notices a few of its words, and plays the best of the longest.
struct Habits {
    /// The longest word that one look can find varies within this.
    reach: RangeInclusive<usize>,
    /// The chance in a hundred of noticing any one word within reach.
    noticing: usize,
    /// How many words they weigh against each other.
    weighs: usize,
    /// One look takes from half to one and a half times this.
    thinking: Millis,
    /// The time to type one letter.
    typing: Millis,
    /// They end the level after this many fruitless looks in a row.
    patience: usize,
    /// The chance in a hundred that they mind the clock before a look.
    care: usize,
}

fn habits(bot: Bot) -> Habits {
    match bot {
        Bot::Novice => Habits {
            reach: 3..=5,
            noticing: 15,
            weighs: 1,
            thinking: 12_000,
            typing: 500,
            patience: 2,
            care: 70,
        },
        Bot::Regular => Habits {
            reach: 4..=7,
            noticing: 25,
            weighs: 3,
            thinking: 11_000,
            typing: 300,
            patience: 2,
            care: 90,
        },
        Bot::Expert => Habits {
            reach: 6..=10,
            noticing: 50,
            weighs: 6,
            thinking: 10_000,
            typing: 180,
            patience: 3,
            care: 100,
        },
        Bot::Masher => Habits {
            reach: 3..=3,
            noticing: 80,
            weighs: 3,
            thinking: 2_000,
            typing: 150,
            patience: 3,
            care: 100,
        },
    }
}

/// The counts of the English letters in one number, so that one subtraction tests a word. Each
/// letter has four bits, of which the top one stays clear to catch a borrow.
pub(super) type Counts = u128;
pub(super) const BORROWS: Counts = Counts::MAX / 15 * 8;

pub(super) fn counts(letters: &str) -> Counts {
    let count = |letter| letters.matches(letter).count().min(7) as Counts;
    ('a'..='z').fold(0, |counts, letter| counts << 4 | count(letter))
}

/// Words of up to twelve letters, by their length.
pub(super) type Vocabulary = Vec<Vec<(&'static str, Counts)>>;

pub(super) static KNOWN: LazyLock<Vocabulary> = LazyLock::new(|| {
    let of_length = |length| COMMON.words().filter(move |word| word.len() == length);
    (0..=12).map(|length| of_length(length).map(|word| (word, counts(word))).collect()).collect()
});

impl Habits {
    fn look(&self, stage: &Stage, random: &mut Random) -> Option<&'static str> {
        let stock = counts(&stage.unused_letters()) | BORROWS;
        let reach = self.reach.start() + random.below(self.reach.clone().count());
        (SHORTEST_WORD..=reach).rev().find_map(|length| {
            let made =
                KNOWN[length].iter().filter(|(_, needs)| (stock - needs) & BORROWS == BORROWS);
            let mut noticed: Vec<_> = made.filter(|_| random.below(100) < self.noticing).collect();
            random.shuffle(&mut noticed);
            let weighed = noticed.into_iter().take(self.weighs).map(|(word, _)| *word);
            weighed.max_by_key(|word| stage.best_pay(word))
        })
    }

    fn play(&self, mut run: Run<Quest>) -> Run<Quest> {
        let mut random = Random::new(run.record().setup.seed, u64::MAX);
        let mut fruitless = 0;
        while run.rules().outcome().is_none() {
            let quest = run.rules();
            let is_late = quest.time_left(run.clock()) < Some(self.thinking * 3 / 2);
            if quest.phase == Phase::Between {
                fruitless = 0;
                run.act(&Action::Next);
            } else if fruitless == self.patience
                || quest.stage().remaining() == Remaining::Rare
                || (is_late && random.below(100) < self.care)
            {
                run.act(&Action::End);
            } else {
                let word = self.look(quest.stage(), &mut random);
                let blocks = word.and_then(|word| quest.stage().blocks_for(word).ok());
                let moves = blocks.map(|blocks| Action::play(quest.stage(), &blocks));
                fruitless = if moves.is_some() { 0 } else { fruitless + 1 };
                let thought = self.thinking / 2 + random.below(self.thinking as usize) as Millis;
                run.run_to(run.clock() + thought);
                for action in moves.unwrap_or_default() {
                    run.run_to(run.clock() + self.typing);
                    run.act(&action);
                }
            }
        }
        run
    }
}

fn trial_of(name: &'static str, option: &str) -> Trial {
    let setup = skill::setup(&GAME, &[(option, "true")]);
    // Dealing takes longer than playing, so the bots share each deal.
    let dealt = RefCell::new(HashMap::new());
    Trial::run(name, |bot, seed: Seed| {
        let deal = || skill::start::<Quest>(Setup { seed, ..setup.clone() }).record().clone();
        let record = dealt.borrow_mut().entry(seed.0).or_insert_with(deal).clone();
        habits(bot).play(Run::load(record).unwrap())
    })
}

pub fn trial() -> Trial {
    trial_of("Jumble Word Quest", "arcade")
}

pub fn daily_trial() -> Trial {
    trial_of("Jumble's daily", "daily")
}
