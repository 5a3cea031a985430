//! Models of people climbing the tower, for the skill test. They know only common words.

use std::sync::LazyLock;

use super::{
    bag::{self, LetterBlock},
    climb::{Climb, Phase},
    floors::FLOORS,
};
use crate::{
    engine::{Random, Seed},
    games::jumble::bots::{BORROWS, Counts, KNOWN, Vocabulary, counts},
};

/// How many floors a careful player imagines with a build, to judge it.
const IMAGINED_FLOORS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picks {
    /// Imagines a few floors with each offer, and takes the best.
    Careful,
    Random,
    Nothing,
}

#[derive(Clone, Copy)]
pub struct Climber {
    /// The chance in a hundred of noticing any one word of 3, 4, 5, 6, 7, and 8 or more letters.
    pub noticing: [usize; 6],
    pub picks: Picks,
}

impl Climber {
    pub const NOVICE: Self = Self { noticing: [40, 20, 7, 2, 0, 0], picks: Picks::Careful };
    pub const REGULAR: Self = Self { noticing: [50, 35, 20, 10, 5, 2], picks: Picks::Careful };
    pub const EXPERT: Self = Self { noticing: [30, 30, 60, 60, 55, 50], picks: Picks::Careful };
    pub const SHORT_WORDS: Self = Self { noticing: [80, 80, 0, 0, 0, 0], picks: Picks::Careful };
}

/// Each length is in a random order, so that any run of its words is a fair sample.
static SHUFFLED: LazyLock<Vocabulary> = LazyLock::new(|| {
    let mut by_length = KNOWN.clone();
    let mut random = Random::new(Seed(0), 0);
    for words in &mut by_length {
        random.shuffle(words);
    }
    by_length
});

/// A bot in the middle of a run.
struct Attempt {
    climber: Climber,
    random: Random,
}

impl Climber {
    /// Plays a run to its end.
    pub fn climb(self, mut climb: Climb) -> Climb {
        let random = Random::new(climb.seed, u64::MAX);
        let mut attempt = Attempt { climber: self, random };
        loop {
            attempt.play_floor(&mut climb);
            if climb.phase != Phase::Choosing {
                return climb;
            }
            let chosen = attempt.choose(&climb);
            let has_skipped = chosen.is_none();
            climb = chosen.unwrap_or(climb);
            climb.go_up(has_skipped);
        }
    }

    /// How well the build does on floors with no target, as the sum of the scores' logarithms.
    /// Every build is judged on the same blocks, which are not those that the run will deal.
    pub fn judge(self, build: &Climb) -> f64 {
        let floors_left = FLOORS - build.floor().number;
        let mut climb = build.clone();
        let mut worth = 0.0;
        for index in 0..IMAGINED_FLOORS {
            // Charms grow for as many floors as the run has left.
            if index % floors_left == 0 {
                climb.clone_from(build);
            }
            climb.seed = Seed(!build.seed.0 ^ ((index as u64) << 32));
            climb.start_floor(build.floor().number, None, 2);
            climb.floor_mut().target = u32::MAX;
            let random = Random::new(climb.seed, u64::MAX);
            Attempt { climber: self, random }.play_floor(&mut climb);
            worth += f64::from(climb.floor().score).ln_1p();
        }
        worth
    }
}

impl Attempt {
    fn play_floor(&mut self, climb: &mut Climb) {
        while climb.phase == Phase::Spelling {
            let mut best = self.best_word(climb, None);
            // Swapping only the other blocks keeps the word that was found.
            while wants_to_swap(climb, &best) {
                let rest: Vec<_> = climb.hand.without(&best).collect();
                if !climb.swap(&rest) {
                    break;
                }
                best = self.best_word(climb, Some(best));
            }
            climb.play(best);
        }
    }

    /// The best of the words noticed. A bot that notices none looks on until it finds one.
    fn best_word(
        &mut self,
        climb: &mut Climb,
        known: Option<Vec<LetterBlock>>,
    ) -> Vec<LetterBlock> {
        let allowed = (0..=climb.hand.size).filter(|&length| climb.allows_length(length));
        let lists: Vec<_> = allowed.map(|length| (length, &SHUFFLED[length])).collect();
        let noticed = lists.iter().flat_map(|&(length, words)| {
            let count = words.len() * self.climber.noticing[(length - 3).min(5)] / 100;
            &words[self.random.below(words.len() - count + 1)..][..count]
        });
        let found = playable(climb, noticed).chain(known);
        let all = || lists.iter().flat_map(|(_, words)| *words);
        let best =
            found.map(|blocks| (climb.payout(&blocks).total(), blocks)).max_by_key(|word| word.0);
        let best = best.map(|(_, blocks)| blocks).or_else(|| playable(climb, all()).next());
        best.unwrap_or_else(|| {
            let (word, _) = all().next().expect("every floor allows some word");
            climb.redeal(word);
            self.best_word(climb, None)
        })
    }

    /// The run with an offer taken, or `None` to skip them.
    fn choose(&mut self, climb: &Climb) -> Option<Climb> {
        let with = |offer, replaced: usize| {
            let mut build = climb.clone();
            build.take_offer(offer, climb.needs_room_for(offer).then_some(replaced));
            build
        };
        let offers = climb.offers();
        match self.climber.picks {
            Picks::Nothing => None,
            Picks::Random => {
                let offer = &offers[self.random.below(offers.len())];
                Some(with(offer, self.random.below(climb.charms.len())))
            }
            Picks::Careful => {
                let is_full = offers.iter().any(|offer| climb.needs_room_for(offer));
                let without = (0..climb.charms.len()).filter(|_| is_full).map(|place| {
                    let mut build = climb.clone();
                    build.charms.remove(place);
                    (self.climber.judge(&build), place)
                });
                let weakest = highest(without).unwrap_or(0);
                let builds = offers.iter().map(|offer| with(offer, weakest));
                highest(builds.map(|build| (self.climber.judge(&build), build)))
            }
        }
    }
}

fn highest<T>(judged: impl Iterator<Item = (f64, T)>) -> Option<T> {
    judged.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, item)| item)
}

fn playable<'a>(
    climb: &Climb,
    words: impl Iterator<Item = &'a (&'static str, Counts)>,
) -> impl Iterator<Item = Vec<LetterBlock>> {
    let hand = &climb.hand.blocks;
    let stock = counts(&bag::spell(hand)) | BORROWS;
    let has_blank = hand.iter().any(|block| block.is_blank);
    let likely = words.filter(move |(_, needs)| {
        let lacking = !(stock - needs) & BORROWS;
        lacking == 0 || (has_blank && lacking.is_power_of_two())
    });
    likely.filter_map(|(word, _)| climb.blocks_for(word).ok())
}

/// A bot swaps when it is behind, if the word is poorer than its last few or swaps are plentiful.
fn wants_to_swap(climb: &mut Climb, word: &[LetterBlock]) -> bool {
    let pay = climb.payout(word).total();
    climb.floor_mut().swaps_left += 1;
    let is_paid_to_keep_swaps = climb.payout(word).total() > pay;
    climb.floor_mut().swaps_left -= 1;
    let floor = climb.floor();
    let is_behind = pay.saturating_mul(floor.words_left) < floor.to_go();
    let is_poor =
        climb.played().rev().take(3).filter(|last| last.payout.total() > pay).count() >= 2;
    is_behind && !is_paid_to_keep_swaps && (is_poor || floor.swaps_left >= floor.words_left)
}
