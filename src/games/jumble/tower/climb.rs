//! A run up the tower. It never opens a word list, so the caller must check each word.

use super::{
    bag::{self, LetterBlock},
    charms::Power,
    deal::TowerDeal,
    floors::{Allowance, Ascent, FLOORS, FloorRule},
    hand::Hand,
    offer::Offer,
    payout::{HeldCharm, Payout},
    turn::{PreviousWord, Turn},
};
use crate::{
    engine::{Random, Seed},
    games::jumble::language::{Alphabet, SHORTEST_WORD, length},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Spelling,
    /// The floor is cleared, and its offers are open.
    Choosing,
    Won,
    Lost,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlayedWord {
    pub blocks: Vec<LetterBlock>,
    pub payout: Payout,
}

impl PlayedWord {
    pub fn word(&self) -> String {
        bag::spell(&self.blocks)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Floor {
    /// Counted from 1.
    pub number: usize,
    pub rule: Option<FloorRule>,
    pub target: u32,
    pub score: u32,
    pub words_left: u32,
    pub swaps_left: u32,
    /// How many blocks were swapped since the last word.
    swapped: u32,
    pub played: Vec<PlayedWord>,
}

impl Floor {
    pub const fn is_cleared(&self) -> bool {
        self.score >= self.target
    }

    pub const fn to_go(&self) -> u32 {
        self.target.saturating_sub(self.score)
    }

    /// Whether it still has its first hand.
    pub const fn is_untouched(&self) -> bool {
        self.played.is_empty() && self.swapped == 0
    }

    /// What its unused words add to the run's total: a quarter of the target each.
    pub const fn bonus(&self) -> u32 {
        if self.is_cleared() { self.words_left * self.target / 4 } else { 0 }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Climb {
    pub seed: Seed,
    pub ascent: Ascent,
    pub phase: Phase,
    /// The oldest comes first.
    pub charms: Vec<HeldCharm>,
    /// Every offer that was taken, charms since given up included.
    pub taken: Vec<Offer>,
    pub hand: Hand,
    pub commonest: char,
    alphabet: Alphabet,
    deal: TowerDeal,
    pub bag: Vec<LetterBlock>,
    /// The number for the next block that is made.
    next_id: usize,
    /// Every floor reached, from the first.
    pub floors: Vec<Floor>,
}

impl Climb {
    pub fn new(seed: Seed, ascent: Ascent, deal: TowerDeal, alphabet: Alphabet) -> Self {
        let block = |(id, letter)| LetterBlock::new(id, letter, &alphabet);
        let bag: Vec<_> = deal.bag.chars().enumerate().map(block).collect();
        let mut climb = Self {
            seed,
            ascent,
            phase: Phase::Spelling,
            charms: Vec::new(),
            taken: Vec::new(),
            hand: Hand::default(),
            commonest: bag::commonest(&deal.bag),
            alphabet,
            deal,
            next_id: bag.len(),
            bag,
            floors: Vec::new(),
        };
        climb.start_floor(1, None, 0);
        climb
    }

    pub fn floor(&self) -> &Floor {
        &self.floors[self.floors.len() - 1]
    }

    /// The word that paid the most.
    pub fn best_word(&self) -> Option<&PlayedWord> {
        self.played().max_by_key(|word| word.payout.total())
    }

    pub fn floor_mut(&mut self) -> &mut Floor {
        self.floors.last_mut().expect("a run starts on a floor")
    }

    pub fn cleared(&self) -> usize {
        self.floors.iter().filter(|floor| floor.is_cleared()).count()
    }

    pub fn played(&self) -> impl DoubleEndedIterator<Item = &PlayedWord> {
        self.floors.iter().flat_map(|floor| &floor.played)
    }

    /// The run's score: all that its words paid and its bonuses, doubled by a win.
    pub fn total(&self) -> u32 {
        let floors = self.floors.iter().map(|floor| floor.score.saturating_add(floor.bonus()));
        floors.fold(0, u32::saturating_add).saturating_mul(1 + u32::from(self.phase == Phase::Won))
    }

    pub fn rule_of(&self, floor: usize) -> Option<FloorRule> {
        let place = self.ascent.ruled_floors().iter().position(|&ruled| ruled == floor)?;
        self.deal.rules.get(place).copied()
    }

    pub fn target_of(&self, floor: usize) -> u32 {
        self.ascent.target(floor, self.rule_of(floor))
    }

    /// Empty unless a floor has just been cleared.
    pub fn offers(&self) -> &[Offer] {
        let offers = self.deal.offers.get(self.floor().number - 1);
        offers.filter(|_| self.phase == Phase::Choosing).map_or(&[], |offers| offers)
    }

    pub fn previous_word(&self) -> PreviousWord {
        let blocks = self.played().next_back().map_or(&[][..], |word| &word.blocks);
        let previous =
            |last: &LetterBlock| PreviousWord { length: blocks.len() as u32, last: last.letter };
        blocks.last().map(previous).unwrap_or_default()
    }

    pub fn charm_names(&self) -> Vec<&'static str> {
        self.charms.iter().map(|held| held.charm.name).collect()
    }

    /// Whether the floor allows only one more word.
    pub fn is_on_last_word(&self) -> bool {
        self.phase == Phase::Spelling && self.floor().words_left == 1
    }

    /// Whether taking this offer means giving up a charm.
    pub fn needs_room_for(&self, offer: &Offer) -> bool {
        matches!(offer, Offer::Charm(_)) && self.charms.len() >= self.ascent.charms()
    }

    fn powers(&self) -> impl Iterator<Item = Power> {
        self.charms.iter().filter_map(HeldCharm::power)
    }

    /// Whether a word of this many letters may be played now.
    pub fn allows_length(&self, length: usize) -> bool {
        let floor = self.floor();
        match floor.rule {
            _ if length < SHORTEST_WORD => false,
            Some(FloorRule::LongWords) => length >= 5,
            Some(FloorRule::ShortWords) => length <= 6,
            Some(FloorRule::NewLengths) => {
                floor.played.iter().all(|word| word.blocks.len() != length)
            }
            _ => true,
        }
    }

    /// The best blocks of the hand for `word`, or the first letter that it has no block for.
    pub fn blocks_for(&self, word: &str) -> Result<Vec<LetterBlock>, char> {
        let mut blocks = Vec::with_capacity(word.len());
        for letter in word.chars() {
            let block = self.hand.pick(letter, &blocks).filter(|_| self.alphabet.has(letter));
            blocks.push(block.ok_or(letter)?.standing_for(letter));
        }
        Ok(blocks)
    }

    /// The blocks for `word`: those `chosen`, if they spell it, or else the best of the hand.
    pub fn blocks_preferring(
        &self,
        word: &str,
        chosen: &[LetterBlock],
    ) -> Option<Vec<LetterBlock>> {
        let best = self.blocks_for(word).ok()?;
        let pairs = || chosen.iter().zip(word.chars());
        let is_spelled = chosen.len() == best.len()
            && pairs().all(|(block, letter)| block.is_blank || block.letter == letter);
        Some(if is_spelled {
            pairs().map(|(block, letter)| block.standing_for(letter)).collect()
        } else {
            best
        })
    }

    fn turn<'a>(&self, blocks: &'a [LetterBlock]) -> Turn<'a> {
        let floor = self.floor();
        let kept = || self.hand.without(blocks);
        Turn {
            blocks,
            length: blocks.len() as u32,
            kept_points: kept().map(|block| block.points).sum(),
            kept_vowels: kept().filter(|block| block.is_vowel).count(),
            previous: self.previous_word(),
            has_new_initial: self.played().all(|word| word.blocks[0].letter != blocks[0].letter),
            commonest: self.commonest,
            words_played: floor.played.len() as u32,
            words_left: floor.words_left,
            swaps_left: floor.swaps_left,
            swapped: floor.swapped,
        }
    }

    /// What one or more blocks of the hand would pay as a word.
    pub fn payout(&self, blocks: &[LetterBlock]) -> Payout {
        Payout::of(&self.turn(blocks), &self.charms)
    }

    /// Plays blocks of the hand, whose number [`Self::allows_length`] allows.
    pub fn play(&mut self, blocks: Vec<LetterBlock>) {
        let turn = self.turn(&blocks);
        let payout = Payout::of(&turn, &self.charms);
        for held in &mut self.charms {
            held.growth = held.growth_after(&turn);
        }
        if self.powers().any(|power| matches!(power, Power::Gild(least) if blocks.len() >= least)) {
            self.gild(&blocks);
        }
        let is_hand_replaced = self.floor().rule == Some(FloorRule::FreshHands);
        self.hand.replace(|block| is_hand_replaced || block.is_among(&blocks));

        let floor = self.floor_mut();
        floor.score = floor.score.saturating_add(payout.total());
        floor.words_left -= 1;
        floor.swapped = 0;
        floor.played.push(PlayedWord { blocks, payout });
        self.phase = match floor.number {
            FLOORS if floor.is_cleared() => Phase::Won,
            _ if floor.is_cleared() => Phase::Choosing,
            _ if floor.words_left == 0 => Phase::Lost,
            _ => Phase::Spelling,
        };
    }

    fn gild(&mut self, blocks: &[LetterBlock]) {
        for block in self.bag.iter_mut().chain(&mut self.hand.blocks) {
            block.is_gold |= block.is_among(blocks);
        }
    }

    /// Trades blocks of the hand for new ones. Returns whether it could.
    pub fn swap(&mut self, blocks: &[LetterBlock]) -> bool {
        let floor = self.floor_mut();
        if blocks.is_empty() || floor.swaps_left == 0 {
            return false;
        }
        floor.swaps_left -= 1;
        floor.swapped += blocks.len() as u32;
        self.hand.replace(|block| block.is_among(blocks));
        true
    }

    /// Deals the hand again so that it can make `word`. Returns whether it could.
    pub fn redeal(&mut self, word: &str) -> bool {
        if !self.alphabet.spells(word) || length(word) > self.hand.size {
            return false;
        }
        let rule = self.floor().rule;
        self.hand.redeal(word, |letter| {
            self.next_id += 1;
            under_rule(LetterBlock::new(self.next_id - 1, letter, &self.alphabet), rule)
        });
        true
    }

    /// Takes an offer, giving up the charm at the place `replaced` if there is no room for it.
    pub fn take_offer(&mut self, offer: &Offer, replaced: Option<usize>) -> bool {
        if self.needs_room_for(offer) != replaced.is_some() || replaced >= Some(self.charms.len()) {
            return false;
        }
        if let Some(place) = replaced {
            self.charms.remove(place);
        }
        if let Offer::Charm(charm) = offer {
            self.charms.push(HeldCharm::new(charm));
        }
        self.taken.push(offer.clone());
        offer.change(&mut self.bag, self.next_id);
        self.next_id += 1;
        true
    }

    /// Goes up from a cleared floor. Each unused word becomes a swap, and so does a skipped offer.
    pub fn go_up(&mut self, has_skipped: bool) {
        let number = self.floor().number + 1;
        let spare_swaps = self.floor().words_left + u32::from(has_skipped);
        self.start_floor(number, self.rule_of(number), spare_swaps);
    }

    pub fn start_floor(&mut self, number: usize, rule: Option<FloorRule>, spare_swaps: u32) {
        for (place, held) in self.charms.iter_mut().enumerate() {
            held.is_asleep = place == 0 && rule == Some(FloorRule::SleepingCharm);
        }
        let allowance = self.allowance(rule, spare_swaps);
        let is_left_out = |letter| rule == Some(FloorRule::NoCommonest) && letter == self.commonest;
        let in_play = self.bag.iter().filter(|block| !is_left_out(block.letter));
        let mut pile: Vec<_> = in_play.map(|&block| under_rule(block, rule)).collect();
        Random::new(self.seed, number as u64).shuffle(&mut pile);
        pile.sort_by_key(|block| !block.is_blank);
        self.hand = Hand::new(pile, allowance.hand as usize);
        self.phase = Phase::Spelling;
        self.floors.push(Floor {
            number,
            rule,
            target: self.ascent.target(number, rule),
            score: 0,
            words_left: allowance.words,
            swaps_left: allowance.swaps,
            swapped: 0,
            played: Vec::new(),
        });
    }

    fn allowance(&self, rule: Option<FloorRule>, spare_swaps: u32) -> Allowance {
        let mut all = self.ascent.allowance();
        all.swaps += spare_swaps;
        for power in self.powers() {
            match power {
                Power::ExtraWords(more) => all.words += more,
                Power::ExtraBlocks(more) => all.hand += more,
                _ => {}
            }
        }
        rule.map_or(all, |rule| rule.limit(all))
    }
}

/// A block with the points that it has on a floor.
fn under_rule(block: LetterBlock, rule: Option<FloorRule>) -> LetterBlock {
    match rule {
        Some(FloorRule::FreeVowels) if block.is_vowel => LetterBlock { points: 0, ..block },
        Some(FloorRule::FlatPoints) => LetterBlock { points: 1, ..block },
        _ => block,
    }
}
