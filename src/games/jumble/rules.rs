//! The quest: moves, the clock and the levels.

use std::sync::Arc;

use super::{
    action::Action,
    audit,
    board_move::BoardMove,
    clock::{LevelClock, URGENT},
    deal::{Deal, Heap},
    language::{Remaining, SHORTEST_WORD},
    options::JumbleOptions,
    stage::{PlayedWord, Stage},
};
use crate::engine::{Impossible, Millis, Outcome, Progress, Rules, Start};

/// In a race the next level starts by itself after this long.
const RACE_BREAK: Millis = 8000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Playing,
    /// The level is over and the next one waits.
    Between,
    Won,
    /// The last level is over, but some level was ended with most of its blocks unused.
    Finished,
    OutOfTime,
    GivenUp,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Taken(usize),
    Returned,
    Shuffled,
    Scored(PlayedWord),
    Refused,
    TakenBack(PlayedWord),
    TooLateToTakeBack,
    /// A hint was given at this price.
    Hinted(u32),
    /// This much time is left.
    Warning(Millis),
    Tick,
    LevelComplete,
    LevelStarted,
    Lost,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Quest {
    stages: Vec<Stage>,
    current: usize,
    pub is_daily: bool,
    is_race: bool,
    pub phase: Phase,
    /// `None` in untimed play.
    pub clock: Option<LevelClock>,
    pub phase_start: Millis,
    /// The time that counts for ties, up to the start of the phase.
    time_played: Millis,
}

impl Quest {
    pub fn stage(&self) -> &Stage {
        &self.stages[self.current]
    }

    /// The levels reached so far, the current one last.
    pub fn stages(&self) -> &[Stage] {
        &self.stages[..=self.current]
    }

    /// Where a level's hints cost more than it earned, the other levels pay the rest.
    pub fn score(&self) -> u32 {
        let earned: u32 = self.stages.iter().map(Stage::earned).sum();
        earned.saturating_sub(self.stages.iter().map(|stage| stage.spent_on_hints).sum())
    }

    pub fn is_level_complete(&self) -> bool {
        matches!(self.phase, Phase::Between | Phase::Won | Phase::Finished)
    }

    /// What the board spells.
    pub fn word(&self) -> String {
        self.stage().heap.spell(&self.stage().board)
    }

    /// The clock stands still once the level has ended.
    pub fn time_left(&self, now: Millis) -> Option<Millis> {
        let now = if self.phase == Phase::Playing { now } else { self.phase_start };
        self.clock.map(|clock| clock.until.saturating_sub(now))
    }

    pub fn is_urgent(&self, now: Millis) -> bool {
        self.phase == Phase::Playing && self.time_left(now).is_some_and(|left| left <= URGENT)
    }

    /// When the clock would run out without the last word, if that word can be taken back.
    pub fn end_without_last_word(&self, now: Millis) -> Option<Millis> {
        let stage = self.stage();
        let last = stage.played.last().filter(|_| stage.rule_set.allows_taking_back)?;
        let until = self.clock?.until - stage.rule_set.time_for(&last.word, stage.level);
        (until > now).then_some(until)
    }

    fn play(&mut self, action: &Action, now: Millis, events: &mut Vec<Event>) -> Option<()> {
        let stage = &mut self.stages[self.current];
        let event = match *action {
            Action::Board(board_move) => {
                stage.board = board_move.apply(&stage.board, &stage.unused())?;
                match board_move {
                    BoardMove::Take(block) | BoardMove::TakeTwo(_, block) => Event::Taken(block),
                    BoardMove::Return(_) | BoardMove::Clear => Event::Returned,
                }
            }
            Action::Shuffle => {
                stage.shuffles += 1;
                Event::Shuffled
            }
            Action::Refused if !stage.board.is_empty() => Event::Refused,
            Action::Word(ref word, remaining) => {
                let scored = Event::Scored(self.score_word(word, remaining, now)?);
                if remaining == Remaining::Nothing {
                    events.push(scored);
                    self.complete_level(now)
                } else {
                    scored
                }
            }
            Action::TakeBack if stage.rule_set.allows_taking_back && !stage.played.is_empty() => {
                let Some(until) = self.end_without_last_word(now) else {
                    events.push(Event::TooLateToTakeBack);
                    return None;
                };
                self.set_clock(now, until);
                let stage = &mut self.stages[self.current];
                stage.board.clear();
                Event::TakenBack(stage.played.pop()?)
            }
            Action::Hint(ref word) if stage.rule_set.sells_hints => {
                Event::Hinted(stage.hint(word)?)
            }
            Action::Pass if stage.board.is_empty() && stage.remaining() == Remaining::Rare => {
                self.complete_level(now)
            }
            Action::End => self.complete_level(now),
            _ => return None,
        };
        events.push(event);
        Some(())
    }

    fn score_word(&mut self, word: &str, remaining: Remaining, now: Millis) -> Option<PlayedWord> {
        let stage = self.stage();
        let blocks = stage.board_as(word).filter(|blocks| blocks.len() >= SHORTEST_WORD)?;
        let goes_on = remaining != Remaining::Nothing;
        if goes_on && stage.unused().len() < blocks.len() + SHORTEST_WORD {
            return None;
        }
        // The time of a last word counts only towards a bonus.
        let adds_time = goes_on || stage.rule_set.bonus_rates.is_some();
        if let Some(clock) = self.clock.filter(|_| adds_time) {
            self.set_clock(now, clock.until + stage.rule_set.time_for(word, stage.level));
        }
        Some(self.stages[self.current].play(blocks, remaining))
    }

    fn set_clock(&mut self, now: Millis, until: Millis) {
        let full = self.stage().rule_set.starting_time(self.stage().level);
        self.clock = self.clock.map(|_| LevelClock::new(now, until, full));
    }

    fn complete_level(&mut self, now: Millis) -> Event {
        let time_left = self.time_left(now).unwrap_or(0);
        let stage = &mut self.stages[self.current];
        stage.board.clear();
        stage.bonus = stage.rule_set.bonus(stage.score(), stage.is_cleared(), time_left);
        let phase = if self.current + 1 < self.stages.len() {
            Phase::Between
        } else if self.stages.iter().all(Stage::is_beaten) {
            Phase::Won
        } else {
            Phase::Finished
        };
        self.enter(phase, now);
        Event::LevelComplete
    }

    fn start_next_level(&mut self, now: Millis) -> Event {
        self.current += 1;
        self.enter(Phase::Playing, now);
        self.set_clock(now, now + self.stage().rule_set.starting_time(self.stage().level));
        Event::LevelStarted
    }

    fn enter(&mut self, phase: Phase, now: Millis) {
        if self.phase == Phase::Playing || self.is_race {
            self.time_played += now - self.phase_start;
        }
        self.phase = phase;
        self.phase_start = now;
    }
}

impl Rules for Quest {
    const VERSION: u32 = 2;

    type Options = JumbleOptions;
    type Deal = Deal;
    type Action = Action;
    type Event = Event;

    fn deal(start: &Start<JumbleOptions>) -> Deal {
        let JumbleOptions { rule_set, lists, .. } = &start.options;
        let language = lists.language(&start.assets, None);
        let deal = |&level| Heap::deal(start.seed, level, rule_set, &language);
        Deal {
            alphabet: lists.alphabet_to_store(&language),
            heaps: start.options.levels().iter().map(deal).collect(),
        }
    }

    fn new(start: &Start<JumbleOptions>, deal: Deal) -> Result<Self, Impossible> {
        let levels = start.options.levels();
        let rule_set = start.options.rule_set;
        if deal.heaps.len() != levels.len() {
            return Err("it needs one heap for each level".into());
        }
        let mut language = start.options.lists.language(&start.assets, deal.alphabet);
        // Each heap can still be cleared after its list has changed or gone.
        let clearances = deal.heaps.iter().flat_map(|heap| &heap.clearance).map(String::as_str);
        let lost: Vec<&str> = clearances.filter(|word| !language.accepts(word)).collect();
        if !lost.is_empty() {
            language = Arc::new(language.with_words(&lost));
        }
        let stages = levels
            .iter()
            .zip(deal.heaps)
            .map(|(&level, heap)| Stage::new(level, rule_set, language.clone(), heap));
        let time = rule_set.starting_time(levels[0]);
        Ok(Self {
            stages: stages.collect::<Result<_, _>>()?,
            current: 0,
            is_daily: start.options.is_daily,
            is_race: start.race,
            phase: Phase::Playing,
            clock: (start.race || !start.options.untimed).then(|| LevelClock::new(0, time, time)),
            phase_start: 0,
            time_played: 0,
        })
    }

    fn act(&mut self, action: &Action, now: Millis, events: &mut Vec<Event>) -> bool {
        match (self.phase, action) {
            (Phase::Playing, _) => self.play(action, now, events).is_some(),
            (Phase::Between, Action::Next) => {
                events.push(self.start_next_level(now));
                true
            }
            _ => false,
        }
    }

    fn deadline(&self) -> Option<Millis> {
        match self.phase {
            Phase::Playing => self.clock?.next_mark(),
            Phase::Between if self.is_race => Some(self.phase_start + RACE_BREAK),
            _ => None,
        }
    }

    fn expire(&mut self, now: Millis, events: &mut Vec<Event>) {
        if let Some(clock) = &mut self.clock {
            clock.pass_mark(now);
        }
        events.push(match self.time_left(now) {
            _ if self.phase == Phase::Between => self.start_next_level(now),
            Some(0) => {
                self.enter(Phase::OutOfTime, now);
                Event::Lost
            }
            Some(left @ URGENT..) => Event::Warning(left),
            _ => Event::Tick,
        });
    }

    fn give_up(&mut self, now: Millis, events: &mut Vec<Event>) {
        self.enter(Phase::GivenUp, now);
        events.push(Event::Lost);
    }

    fn outcome(&self) -> Option<Outcome> {
        (!matches!(self.phase, Phase::Playing | Phase::Between)).then(|| Outcome {
            score: self.score(),
            won: self.phase == Phase::Won,
            millis: self.time_played,
            tries: None,
        })
    }

    fn pars(&self) -> [u32; 3] {
        self.stage().rule_set.pars(self.stages.iter().map(Stage::letter_points).sum())
    }

    fn audit(&self, start: &Start<JumbleOptions>) -> Result<(), Impossible> {
        // A player's own list may hold anything, and its games have boards of their own.
        if !start.options.lists.is_built_in() {
            return Ok(());
        }
        self.stages.iter().try_for_each(audit::check)
    }

    fn progress(&self) -> Progress {
        let stage = self.stage();
        let number = stage.level.number();
        let blocks = stage.level.blocks();
        let note = format!("level {number}, {} of {blocks} blocks left", stage.unused().len());
        Progress { score: self.score(), note }
    }

    fn is_milestone(action: &Action) -> bool {
        use Action::{End, Hint, Next, Pass, TakeBack, Word};
        matches!(action, Word(..) | TakeBack | Hint(_) | Pass | End | Next)
    }
}
