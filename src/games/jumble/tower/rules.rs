//! The Tower as the arcade runs it: a climb, the board that words are spelled on, and their count.

use std::sync::Arc;

use super::{
    action::{Action, Step},
    bag::{self, LetterBlock},
    climb::{Climb, Phase, PlayedWord},
    deal::TowerDeal,
    floors::FLOORS,
    offer::Offer,
    options::TowerOptions,
    search,
    tally::{Beat, Tally},
};
use crate::{
    engine::{Impossible, Millis, Outcome, Pause, Progress, Rules, Start},
    games::jumble::{
        audit::could_be_a_word,
        language::{Language, length},
    },
};

/// No alphabet gives a larger bag than this.
const LARGEST_BAG: usize = 300;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Taken,
    Returned,
    Played,
    Counted(Beat),
    /// The count of a word has ended, or was cut short.
    CountEnded,
    Swapped,
    /// A floor has been reached, with this offer or none.
    Climbed(Option<Offer>),
    /// The hand had no word.
    Redealt,
}

/// A word that would have paid more than the one played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MissedWord {
    pub word: String,
    pub pay: u32,
    pub floor: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tower {
    pub climb: Climb,
    /// Blocks of the hand, in the order of the word.
    pub board: Vec<LetterBlock>,
    pub tally: Option<Tally>,
    /// The missed word that would have paid the most.
    pub missed: Option<MissedWord>,
    /// Its words are for the screens and for judging moves. The rules use only its alphabet.
    pub language: Arc<Language>,
    /// The run as it stood before each redeal, for the audit.
    redealt: Vec<Climb>,
    ended_at: Option<Millis>,
}

impl Tower {
    /// `step` with the redeal that it calls for, if any.
    pub fn action(&self, step: Step) -> Action {
        let after = self.climb_after(&step);
        Action { step, redeal: after.and_then(|climb| search::redeal_word(&climb, &self.language)) }
    }

    /// The action that plays an accepted word which the hand can make.
    pub fn word_action(&self, word: String) -> Action {
        let blocks = self.climb.blocks_preferring(&word, &self.board);
        let pay = blocks.map(|blocks| self.climb.payout(&blocks).total());
        let best = search::best_word(&self.climb, &self.language);
        let missed = best.filter(|&(_, best)| Some(best) > pay).map(|(word, _)| word.into());
        self.action(Step::Word { word, missed })
    }

    /// The run after a step that draws blocks, if the step is allowed.
    fn climb_after(&self, step: &Step) -> Option<Climb> {
        let mut climb = self.climb.clone();
        match (step, climb.phase) {
            (Step::Word { word, .. }, Phase::Spelling) if climb.allows_length(length(word)) => {
                climb.play(climb.blocks_preferring(word, &self.board)?);
            }
            (Step::Swap(ids), Phase::Spelling) => {
                let hand = climb.hand.blocks.iter().copied();
                let blocks: Vec<_> = hand.filter(|block| ids.contains(&block.id)).collect();
                return (blocks.len() == ids.len() && climb.swap(&blocks)).then_some(climb);
            }
            (&Step::Choose { offer, replaced }, Phase::Choosing) => {
                climb.take_offer(self.climb.offers().get(offer)?, replaced).then_some(())?;
                climb.go_up(false);
            }
            (Step::Skip, Phase::Choosing) => climb.go_up(true),
            _ => return None,
        }
        Some(climb)
    }

    /// The board after a step that only moves blocks, if the step is allowed.
    fn board_after(&self, step: &Step) -> Option<Vec<LetterBlock>> {
        if self.climb.phase != Phase::Spelling {
            return None;
        }
        let hand = &self.climb.hand;
        match *step {
            Step::Board(board_move) => {
                let ids = board_move.apply(&bag::ids(&self.board), &bag::ids(&hand.blocks))?;
                // A blank that stays on the board keeps its letter.
                let block = |id| self.board.iter().chain(&hand.blocks).find(|own| own.id == id);
                ids.into_iter().map(|id| block(id).copied()).collect()
            }
            Step::TakeBlank(id, letter) if self.language.alphabet.has(letter) => {
                let blank = hand.without(&self.board).find(|own| own.id == id && own.is_blank)?;
                Some([&self.board[..], &[blank.standing_for(letter)]].concat())
            }
            _ => None,
        }
    }

    fn note_missed(&mut self, word: &str) {
        let Ok(blocks) = self.climb.blocks_for(word) else { return };
        let pay = if blocks.is_empty() { 0 } else { self.climb.payout(&blocks).total() };
        if pay > self.missed.as_ref().map_or(0, |missed| missed.pay) {
            self.missed =
                Some(MissedWord { word: word.into(), pay, floor: self.climb.floor().number });
        }
    }

    /// Plays a word, a swap or a choice, and the redeal that follows it.
    fn take_step(&mut self, action: &Action, now: Millis, events: &mut Vec<Event>) -> Option<()> {
        let drawn = self.climb_after(&action.step)?;
        let mut climb = drawn.clone();
        if let Some(word) = &action.redeal {
            (climb.phase == Phase::Spelling && climb.redeal(word)).then_some(())?;
            self.redealt.push(drawn);
        }
        self.end_count(now, events);
        events.push(match &action.step {
            Step::Word { missed, .. } => {
                if let Some(word) = missed {
                    self.note_missed(word);
                }
                self.tally = climb.played().next_back().map(|word| Tally::new(word.clone(), now));
                Event::Played
            }
            Step::Swap(_) => Event::Swapped,
            Step::Choose { offer, .. } => Event::Climbed(Some(self.climb.offers()[*offer].clone())),
            _ => Event::Climbed(None),
        });
        // Nobody has seen the first hand of a floor, so its redeal is no news.
        if action.redeal.is_some() && !climb.floor().is_untouched() {
            events.push(Event::Redealt);
        }
        self.climb = climb;
        self.board.clear();
        Some(())
    }

    /// Ends the count of the last word, and with it a run that the word decided.
    fn end_count(&mut self, now: Millis, events: &mut Vec<Event>) {
        if self.tally.take().is_some() {
            events.push(Event::CountEnded);
        }
        if matches!(self.climb.phase, Phase::Won | Phase::Lost) {
            self.ended_at = Some(now);
        }
    }
}

impl Rules for Tower {
    const VERSION: u32 = 1;

    type Options = TowerOptions;
    type Deal = TowerDeal;
    type Action = Action;
    type Event = Event;

    fn deal(start: &Start<TowerOptions>) -> TowerDeal {
        let lists = &start.options.lists;
        let language = lists.language(&start.assets, None);
        let deal = search::deal(start.seed, start.options.ascent(), &language);
        TowerDeal { alphabet: lists.alphabet_to_store(&language), ..deal }
    }

    fn new(start: &Start<TowerOptions>, deal: TowerDeal) -> Result<Self, Impossible> {
        let language = start.options.lists.language(&start.assets, deal.alphabet.clone());
        let ascent = start.options.ascent();
        let sizes = ascent.allowance().hand as usize..=LARGEST_BAG;
        if !language.alphabet.spells(&deal.bag) || !sizes.contains(&length(&deal.bag)) {
            return Err("its bag is not one that the game fills".into());
        }
        let offers = deal.offers.as_flattened();
        let is_repeated = (1..offers.len()).any(|place| offers[..place].contains(&offers[place]));
        if deal.offers.len() != FLOORS - 1 || is_repeated {
            return Err("its offers are not ones that the game makes".into());
        }
        let redeal = deal.redeal.clone();
        let mut climb = Climb::new(start.seed, ascent, deal, language.alphabet.clone());
        let redealt = redeal.iter().map(|_| climb.clone()).collect();
        if redeal.is_some_and(|word| !climb.redeal(&word)) {
            return Err("its first hand cannot be dealt".into());
        }
        Ok(Self {
            climb,
            board: Vec::new(),
            tally: None,
            missed: None,
            language,
            redealt,
            ended_at: None,
        })
    }

    fn act(&mut self, action: &Action, now: Millis, events: &mut Vec<Event>) -> bool {
        if action.step == Step::Hurry && self.tally.is_some() {
            self.end_count(now, events);
        } else if let Some(board) = self.board_after(&action.step) {
            self.end_count(now, events);
            let has_grown = board.len() > self.board.len();
            events.push(if has_grown { Event::Taken } else { Event::Returned });
            self.board = board;
        } else {
            return self.take_step(action, now, events).is_some();
        }
        true
    }

    fn deadline(&self) -> Option<Millis> {
        self.tally.as_ref().map(Tally::deadline)
    }

    fn expire(&mut self, now: Millis, events: &mut Vec<Event>) {
        match self.tally.as_mut().and_then(|tally| tally.advance(now)) {
            Some(beat) => events.push(Event::Counted(beat)),
            None => self.end_count(now, events),
        }
    }

    fn give_up(&mut self, now: Millis, events: &mut Vec<Event>) {
        if self.climb.phase != Phase::Won {
            self.climb.phase = Phase::Lost;
        }
        self.end_count(now, events);
    }

    fn outcome(&self) -> Option<Outcome> {
        let won = self.climb.phase == Phase::Won;
        Some(Outcome { score: self.climb.total(), won, millis: self.ended_at?, tries: None })
    }

    /// Clearing floors 3, 6 and 9 is always enough for each star.
    fn pars(&self) -> [u32; 3] {
        let up_to = |top: usize| (1..=top).map(|floor| self.climb.target_of(floor)).sum::<u32>();
        [up_to(3), up_to(6), 2 * up_to(FLOORS)]
    }

    /// There is no clock, so a pause gains nothing.
    fn score_despite(&self, _: Pause) -> u32 {
        self.climb.total()
    }

    fn audit(&self, start: &Start<TowerOptions>) -> Result<(), Impossible> {
        if !start.options.lists.is_built_in() {
            return Ok(());
        }
        let mut words = self.climb.played().map(PlayedWord::word);
        if let Some(word) = words.find(|word| !could_be_a_word(word)) {
            return Err(format!("{} is not a word", self.language.shown(&word)).into());
        }
        let had_a_word = |before: &&Climb| search::redeal_word(before, &self.language).is_none();
        let Some(before) = self.redealt.iter().find(had_a_word) else { return Ok(()) };
        let floor = before.floor().number;
        Err(format!("a hand on floor {floor} was dealt again though it had a word").into())
    }

    fn progress(&self) -> Progress {
        Progress { score: self.climb.total(), note: format!("floor {}", self.climb.floor().number) }
    }

    fn is_milestone(action: &Action) -> bool {
        !matches!(action.step, Step::Board(_) | Step::TakeBlank(..) | Step::Hurry)
    }
}
