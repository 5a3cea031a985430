//! The secrets, the tries and the score, for one player or two.

use super::{
    action::{Action, DigitMark, Move},
    code::{Code, LONGEST, SHORTEST, Try, contradicted},
    options::{Format, NumbleOptions},
};
use crate::engine::{
    Impossible, Millis, Outcome, Pause, Progress, Random, Rules, Seed, SeedOnly, Start,
};

/// The time from one score tile's flip to the next.
pub const FLIP_GAP: Millis = 170;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    TooShort,
    /// The guess repeats the try with this number.
    Repeated(Code, usize),
    /// In strict play, the guess does not fit the clue of the try with this number.
    Contradicts(Code, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Typed { seat: usize },
    Erased { seat: usize },
    Marked(u8, DigitMark),
    Refused { seat: usize, why: Refusal },
    Flipped,
}

/// One player's side of the game.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Seat {
    pub secret: Code,
    pub tries: Vec<Try>,
    /// When the last try was made.
    pub tried_at: Millis,
    pub entry: Code,
    pub marks: [DigitMark; 10],
}

impl Seat {
    pub fn has_solved(&self) -> bool {
        self.tries.last().is_some_and(|last| last.is_right())
    }

    /// How many tries the player has in all.
    pub fn limit(&self) -> usize {
        if self.secret.length() == LONGEST { 12 } else { 10 }
    }

    pub fn tries_left(&self) -> usize {
        self.limit() - self.tries.len()
    }

    /// Whether every guess could have been the secret when it was made.
    pub fn is_flawless(&self) -> bool {
        self.tries.iter().enumerate().all(|(index, Try { guess, .. })| {
            guess.could_be_secret() && contradicted(&self.tries[..index], *guess).is_none()
        })
    }

    fn refusal_of(&self, guess: Code, strict: bool) -> Option<Refusal> {
        match self.tries.iter().position(|tried| tried.guess == guess) {
            Some(index) => Some(Refusal::Repeated(guess, index + 1)),
            None if strict => Some(Refusal::Contradicts(guess, contradicted(&self.tries, guess)?)),
            None => None,
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Numble {
    pub options: NumbleOptions,
    pub is_race: bool,
    /// A duel has two seats, and any other game one.
    pub seats: Vec<Seat>,
    /// The first guess starts the timer, or in a race the start signal.
    pub started_at: Option<Millis>,
    pub ended_at: Option<Millis>,
    /// When tiles that are still face down will flip, the next one last.
    flips: Vec<Millis>,
}

/// A secret for each seat, no two the same.
fn secrets(seed: Seed, length: usize, seats: usize) -> Vec<Code> {
    let mut random = Random::new(seed, length as u64);
    let mut secrets = Vec::new();
    while secrets.len() < seats {
        let mut digits = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
        random.shuffle(&mut digits);
        secrets.push(digits.into_iter().take(length).collect());
        secrets.dedup();
    }
    secrets
}

impl Numble {
    pub fn is_duel(&self) -> bool {
        self.seats.len() > 1
    }

    pub fn winner(&self) -> Option<usize> {
        self.seats.iter().position(Seat::has_solved)
    }

    /// Whether the secret, and the coach's view of it, may be shown. Someone who gave a race up
    /// could pass it to a rival who is still playing.
    pub fn may_reveal(&self) -> bool {
        self.ended_at.is_some() && (!self.is_race || self.winner().is_some())
    }

    /// What the timer shows.
    pub fn elapsed(&self, now: Millis) -> Millis {
        self.started_at.map_or(0, |start| self.ended_at.unwrap_or(now).saturating_sub(start))
    }

    /// The two parts of the score, for tries and for speed. Only a win has any.
    pub fn points(&self) -> (u32, u32) {
        let Some(winner) = self.winner() else { return (0, 0) };
        let seconds = self.elapsed(0) / 1000;
        (100 * (self.seats[winner].tries_left() as u32 + 1), (18_000 / (60 + seconds)) as u32)
    }

    fn guess(&mut self, index: usize, guess: Code, now: Millis, events: &mut Vec<Event>) -> bool {
        let seat = &mut self.seats[index];
        if guess.length() < self.options.length {
            events.push(Event::Refused { seat: index, why: Refusal::TooShort });
            return false;
        }
        // Even a refused guess is wiped, so that the next can be typed straight away.
        seat.entry = Code::default();
        if let Some(why) = seat.refusal_of(guess, self.options.strict) {
            events.push(Event::Refused { seat: index, why });
            return true;
        }
        seat.tries.push(Try { guess, clue: seat.secret.judge(guess) });
        seat.tried_at = now;
        self.started_at.get_or_insert(now);
        self.flips = vec![now + 2 * FLIP_GAP, now + FLIP_GAP];
        events.push(Event::Flipped);
        if self.winner().is_some() || self.seats.iter().all(|seat| seat.tries_left() == 0) {
            self.ended_at = Some(now);
        }
        true
    }
}

impl Rules for Numble {
    /// Version 2 added strict play.
    const VERSION: u32 = 2;
    type Options = NumbleOptions;
    /// Storing only the seed keeps the secret out of the save file.
    type Deal = SeedOnly;
    type Action = Action;
    type Event = Event;

    fn deal(_: &Start<NumbleOptions>) -> SeedOnly {
        SeedOnly {}
    }

    fn new(start: &Start<NumbleOptions>, _: SeedOnly) -> Result<Self, Impossible> {
        let options = start.options;
        let players = if options.format == Format::Duel { 2 } else { 1 };
        let seats = secrets(start.seed, options.length, players)
            .into_iter()
            .map(|secret| Seat { secret, ..Seat::default() })
            .collect();
        Ok(Self {
            options,
            is_race: start.race,
            seats,
            started_at: start.race.then_some(0),
            ended_at: None,
            flips: Vec::new(),
        })
    }

    fn act(&mut self, action: &Action, now: Millis, events: &mut Vec<Event>) -> bool {
        let Some(seat) = self.seats.get_mut(action.seat).filter(|seat| seat.tries_left() > 0)
        else {
            return false;
        };
        match action.play {
            Move::Enter(code) | Move::Guess(code) if code.length() > self.options.length => false,
            Move::Guess(guess) => self.guess(action.seat, guess, now, events),
            Move::Enter(code) if code != seat.entry => {
                let erased = code.length() < seat.entry.length();
                seat.entry = code;
                let seat = action.seat;
                events.push(if erased { Event::Erased { seat } } else { Event::Typed { seat } });
                true
            }
            Move::Mark(digit, mark) if mark != seat.marks[usize::from(digit)] => {
                events.push(Event::Marked(digit, mark));
                seat.marks[usize::from(digit)] = mark;
                true
            }
            Move::Enter(_) | Move::Mark(..) => false,
        }
    }

    fn deadline(&self) -> Option<Millis> {
        self.flips.last().copied()
    }

    fn expire(&mut self, _: Millis, events: &mut Vec<Event>) {
        self.flips.pop();
        events.push(Event::Flipped);
    }

    fn give_up(&mut self, now: Millis, _: &mut Vec<Event>) {
        self.ended_at = Some(now);
    }

    fn outcome(&self) -> Option<Outcome> {
        let millis = self.elapsed(self.ended_at?);
        let (for_tries, for_speed) = self.points();
        let tries = Some(self.seats[self.winner().unwrap_or(0)].tries.len() as u8);
        Some(Outcome { score: for_tries + for_speed, won: self.winner().is_some(), millis, tries })
    }

    /// Any win earns a star. With four digits, seven tries in five minutes earn two, and six in
    /// two minutes three.
    fn pars(&self) -> [u32; 3] {
        match self.options.length {
            SHORTEST => [100, 500, 650],
            LONGEST => [100, 550, 700],
            _ => [100, 450, 600],
        }
    }

    fn earns_streak(&self) -> bool {
        self.winner().is_some()
    }

    /// A pause while the timer ran forfeits the points for speed, which are all that it could buy.
    fn score_despite(&self, pause: Pause) -> u32 {
        let (for_tries, for_speed) = self.points();
        let was_timed = self.started_at.is_some_and(|start| pause.at >= start);
        if was_timed { for_tries } else { for_tries + for_speed }
    }

    /// The note has no counts, since a rival on the same secret may know which guess they answer.
    fn progress(&self) -> Progress {
        let seat = &self.seats[0];
        let used = seat.tries.len();
        let limit = seat.limit();
        let note = match seat.tries.last() {
            Some(last) if last.is_right() => format!("solved on try {used}"),
            _ if self.ended_at.is_some() => "not solved".into(),
            Some(_) => format!("{used} of {limit} tries"),
            None => "no guess yet".into(),
        };
        Progress { score: self.outcome().map_or(0, |outcome| outcome.score), note }
    }

    fn is_milestone(action: &Action) -> bool {
        matches!(action.play, Move::Guess(_))
    }
}
