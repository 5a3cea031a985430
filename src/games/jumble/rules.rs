//! The quest: blocks, the board, the clock and the levels.

use std::mem;

use super::{
    action::Action,
    deal::{Deal, Heap},
    dictionary::{Remaining, SHORTEST_WORD},
    level::Level,
    options::JumbleOptions,
    words,
};
use crate::engine::{Millis, Outcome, Progress, Rules, Start};

/// How many of the last seconds tick.
const TICKS: Millis = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Playing,
    /// The level is complete and the next one waits. No clock runs.
    Between,
    Won,
    OutOfTime,
    GivenUp,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Taken,
    Returned,
    Shuffled,
    Scored(String),
    Refused,
    Tick,
    LevelComplete,
    LevelStarted,
    Lost,
}

/// One level's blocks, and what has become of them.
#[derive(Debug, PartialEq, Eq)]
pub struct Round {
    pub level: &'static Level,
    pub heap: Heap,
    /// The blocks that no word has used, whether in the heap or on the board.
    pub unused: Vec<usize>,
    pub board: Vec<usize>,
    pub words: Vec<String>,
    pub remaining: Remaining,
    pub shuffles: u64,
}

impl Round {
    pub fn score(&self) -> u32 {
        self.words.iter().map(|word| words::points(word)).sum()
    }

    pub fn is_in_heap(&self, block: usize) -> bool {
        self.unused.contains(&block) && !self.board.contains(&block)
    }

    /// The unused blocks, in an order that cannot spell a blocklisted word.
    pub fn leftovers(&self) -> Vec<usize> {
        let mut blocks = self.unused.clone();
        blocks.sort_by_key(|&block| words::consonants_first(self.heap.letter(block)));
        blocks
    }
}

/// The time for the current word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allowance {
    pub from: Millis,
    pub until: Millis,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Quest {
    rounds: Vec<Round>,
    current: usize,
    pub phase: Phase,
    /// `None` in untimed play.
    pub allowance: Option<Allowance>,
    /// When the phase began.
    pub since: Millis,
    last_tick: Millis,
    /// Time spent in levels that have ended.
    played: Millis,
}

impl Quest {
    pub fn round(&self) -> &Round {
        &self.rounds[self.current]
    }

    /// The levels reached so far, the current one last.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds[..=self.current]
    }

    pub fn score(&self) -> u32 {
        self.rounds.iter().map(Round::score).sum()
    }

    pub fn is_level_complete(&self) -> bool {
        matches!(self.phase, Phase::Between | Phase::Won)
    }

    /// What the board spells.
    pub fn word(&self) -> String {
        self.round().heap.spell(&self.round().board)
    }

    pub fn heap_letters(&self) -> String {
        let round = self.round();
        let blocks = round.unused.iter().filter(|block| !round.board.contains(block));
        blocks.map(|&block| round.heap.letter(block)).collect()
    }

    /// The clock stands still once the level has ended.
    pub fn time_left(&self, now: Millis) -> Option<Millis> {
        let now = if self.phase == Phase::Playing { now } else { self.since };
        self.allowance.map(|allowance| allowance.until.saturating_sub(now))
    }

    fn play(&mut self, action: &Action, now: Millis, events: &mut Vec<Event>) -> bool {
        let round = &mut self.rounds[self.current];
        let event = match *action {
            Action::Take(block) if round.is_in_heap(block) => {
                round.board.push(block);
                Event::Taken
            }
            Action::Return(block) if round.board.contains(&block) => {
                round.board.retain(|&other| other != block);
                Event::Returned
            }
            Action::Clear if !round.board.is_empty() => {
                round.board.clear();
                Event::Returned
            }
            Action::Shuffle => {
                round.shuffles += 1;
                Event::Shuffled
            }
            Action::Refused if !round.board.is_empty() => Event::Refused,
            Action::Word(ref word, remaining) => {
                return self.score_word(word, remaining, now, events);
            }
            Action::Pass if round.board.is_empty() && round.remaining == Remaining::Rare => {
                self.complete_level(now)
            }
            _ => return false,
        };
        events.push(event);
        true
    }

    fn score_word(
        &mut self,
        word: &str,
        remaining: Remaining,
        now: Millis,
        events: &mut Vec<Event>,
    ) -> bool {
        let possible =
            remaining == Remaining::Nothing || self.heap_letters().len() >= SHORTEST_WORD;
        if word.len() < SHORTEST_WORD || word != self.word() || !possible {
            return false;
        }
        let round = &mut self.rounds[self.current];
        let used = mem::take(&mut round.board);
        round.unused.retain(|block| !used.contains(block));
        round.words.push(word.into());
        round.remaining = remaining;
        events.push(Event::Scored(word.into()));
        if remaining == Remaining::Nothing {
            events.push(self.complete_level(now));
        } else if let Some(allowance) = &mut self.allowance {
            *allowance = Allowance { from: now, until: allowance.until + round.level.limit };
        }
        true
    }

    fn complete_level(&mut self, now: Millis) -> Event {
        let is_last = self.current + 1 == self.rounds.len();
        self.enter(if is_last { Phase::Won } else { Phase::Between }, now);
        Event::LevelComplete
    }

    fn start_next_level(&mut self, now: Millis) {
        self.current += 1;
        self.enter(Phase::Playing, now);
        let until = now + self.round().level.limit;
        self.allowance = self.allowance.map(|_| Allowance { from: now, until });
    }

    fn enter(&mut self, phase: Phase, now: Millis) {
        if self.phase == Phase::Playing {
            self.played += now - self.since;
        }
        (self.phase, self.since) = (phase, now);
    }
}

impl Rules for Quest {
    const VERSION: u32 = 1;

    type Options = JumbleOptions;
    type Deal = Deal;
    type Action = Action;
    type Event = Event;

    fn deal(start: &Start<JumbleOptions>) -> Deal {
        let levels = start.options.levels.iter();
        Deal { heaps: levels.map(|level| Heap::deal(start.seed, level)).collect() }
    }

    fn new(start: &Start<JumbleOptions>, deal: Deal) -> Result<Self, String> {
        let levels = start.options.levels;
        let first = levels.first().ok_or("its level is not easy, moderate or hard")?;
        if deal.heaps.len() != levels.len() {
            return Err("it needs one heap for each level".into());
        }
        let round = |(level, heap): (&'static Level, Heap)| {
            heap.check(level).map(|()| Round {
                level,
                heap,
                unused: (0..level.blocks).collect(),
                board: Vec::new(),
                words: Vec::new(),
                remaining: Remaining::Common,
                shuffles: 0,
            })
        };
        let timed = !start.options.untimed;
        Ok(Self {
            rounds: levels.iter().zip(deal.heaps).map(round).collect::<Result<_, _>>()?,
            current: 0,
            phase: Phase::Playing,
            allowance: timed.then_some(Allowance { from: 0, until: first.limit }),
            since: 0,
            last_tick: 0,
            played: 0,
        })
    }

    fn act(&mut self, action: &Action, now: Millis, events: &mut Vec<Event>) -> bool {
        match (self.phase, action) {
            (Phase::Playing, _) => self.play(action, now, events),
            (Phase::Between, Action::Next) => {
                self.start_next_level(now);
                events.push(Event::LevelStarted);
                true
            }
            _ => false,
        }
    }

    fn deadline(&self) -> Option<Millis> {
        let until = self.allowance.filter(|_| self.phase == Phase::Playing)?.until;
        (0..=TICKS).rev().map(|seconds| until - seconds * 1000).find(|&at| at > self.last_tick)
    }

    fn expire(&mut self, now: Millis, events: &mut Vec<Event>) {
        self.last_tick = now;
        if self.time_left(now) == Some(0) {
            self.enter(Phase::OutOfTime, now);
            events.push(Event::Lost);
        } else {
            events.push(Event::Tick);
        }
    }

    fn give_up(&mut self, now: Millis, events: &mut Vec<Event>) {
        self.enter(Phase::GivenUp, now);
        events.push(Event::Lost);
    }

    fn outcome(&self) -> Option<Outcome> {
        (!matches!(self.phase, Phase::Playing | Phase::Between)).then(|| Outcome {
            score: self.score(),
            won: self.phase == Phase::Won,
            millis: self.played,
            tries: None,
        })
    }

    fn pars(&self) -> [u32; 3] {
        [10, 30, 50]
    }

    fn progress(&self, _: Millis) -> Progress {
        let round = self.round();
        let (number, blocks) = (round.level.number, round.level.blocks);
        let note = format!("level {number}, {} of {blocks} blocks left", round.unused.len());
        Progress { score: self.score(), note }
    }

    fn is_milestone(action: &Action) -> bool {
        matches!(action, Action::Word(..) | Action::Pass | Action::Next)
    }
}
