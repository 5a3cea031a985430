//! Checks a recorded game by playing its moves again.

use jiff::{Timestamp, ToSpan, civil::Date};

use crate::{
    engine::{GameId, Impossible, Merit, Options, Outcome, Record, RunError, Seed, Setup},
    game::{Day, Game, Play, Source, flags},
};

/// When a daily's seed is not that of its date, its real date is sought this many days each way.
const SEARCHED_DAYS: i64 = 400;
/// The dates in two places on Earth differ by at most this many days.
pub const ZONE_DAYS: i64 = 2;
/// The first release could store an end just before its start, if the clock was corrected between.
const CLOCK_SLACK: i64 = 30;

#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    #[error("this version of Blockcade has no game {0:?}")]
    UnknownGame(String),
    #[error(transparent)]
    Rules(#[from] RunError),
}

/// Why nobody can have played a recorded game.
#[derive(Debug, thiserror::Error)]
pub enum VerifyError {
    #[error("that game cannot be replayed: {0}")]
    Replay(ReplayError),
    #[error("the recorded game is not finished")]
    Unfinished,
    #[error("its id, {0}, is no date and time")]
    Id(GameId),
    #[error("the file claims a score of {claimed}, but its moves score {real}")]
    Score { claimed: u32, real: u32 },
    #[error("the file claims another time or ending than its moves give")]
    Ending,
    #[error("it ends at {end}, before its start at {start}")]
    EndsEarly { start: Timestamp, end: Timestamp },
    #[error("the file claims another scoreboard or date than its options give")]
    Board,
    #[error("it claims to be the daily of {claimed}, but was started on {started}")]
    StartDate { claimed: Date, started: Date },
    #[error("it claims to be the daily of {claimed}, but is that of {real}")]
    Moved { claimed: Date, real: Date },
    /// The game's own objection.
    #[error(transparent)]
    Audit(Impossible),
}

/// Plays the record through its rules.
pub fn replay(record: &Record) -> Result<(&'static Game, Box<dyn Play>), ReplayError> {
    let id = &record.setup.game;
    let game = super::find(id).ok_or_else(|| ReplayError::UnknownGame(id.clone()))?;
    Ok((game, game.open(Source::Saved(record.clone()))?))
}

/// A game that cannot be replayed still keeps the streak that its win earned.
pub fn judge(record: &Record) -> Merit {
    let won = record.result.as_ref().is_some_and(|result| result.outcome.won);
    replay(record).map_or(Merit { earns_streak: won, ..Merit::default() }, |(_, play)| play.merit())
}

/// Whether a puzzle's `options` deal `seed` to a player with this `salt`. A host deals other puzzles
/// than a local copy does.
pub fn is_dealt(game: &str, options: &Options, seed: Seed, salt: u64) -> bool {
    let day = Day { today: Date::MAX, salt };
    super::find(game).is_some_and(|game| game.setup(options, day).is_ok_and(|own| own.seed == seed))
}

/// The record's outcome, if it is a game that someone can have played.
pub fn verify(record: &Record) -> Result<Outcome, VerifyError> {
    let (game, play) = replay(record).map_err(VerifyError::Replay)?;
    let outcome = play.outcome().ok_or(VerifyError::Unfinished)?;
    let claim = record.result.as_ref().ok_or(VerifyError::Unfinished)?;
    let started = record.id.started().zip(record.id.started_on());
    let (start, started_on) = started.ok_or_else(|| VerifyError::Id(record.id.clone()))?;
    if outcome.score != claim.outcome.score {
        return Err(VerifyError::Score { claimed: claim.outcome.score, real: outcome.score });
    } else if outcome != claim.outcome {
        return Err(VerifyError::Ending);
    } else if claim.finished_at.as_second() + CLOCK_SLACK < start.as_second() {
        return Err(VerifyError::EndsEarly { start, end: claim.finished_at });
    }
    check_board(game, &record.setup, started_on)?;
    check_date(record, started_on)?;
    play.audit().map_err(VerifyError::Audit)?;
    Ok(outcome)
}

fn check_board(game: &Game, setup: &Setup, started_on: Date) -> Result<(), VerifyError> {
    let planned = if setup.race {
        game.race(&setup.options, setup.seed)
    } else {
        game.setup(&setup.options, Day { today: setup.daily.unwrap_or(started_on), salt: 0 })
    };
    let is_as_planned = planned.is_ok_and(|planned| {
        planned.board == setup.board
            && planned.daily == setup.daily
            && planned.recurrence == setup.recurrence
            && (planned.ranked || !setup.ranked)
    });
    if is_as_planned { Ok(()) } else { Err(VerifyError::Board) }
}

/// `started` is in UTC, so the player's own date may differ.
fn check_date(record: &Record, started: Date) -> Result<(), VerifyError> {
    let setup = &record.setup;
    let Some((claimed, last)) = setup.daily.zip(setup.last_date()) else { return Ok(()) };
    let claims_on_time = setup.ranked || record.lost_its_rank();
    let is_late = claims_on_time && last.saturating_add(ZONE_DAYS.days()) < started;
    if is_late || claimed.saturating_sub(ZONE_DAYS.days()) > started {
        return Err(VerifyError::StartDate { claimed, started });
    }
    let is_its_date = |date: &Date| {
        let options = setup.options.clone().with(flags::DATE.name, date.to_string());
        is_dealt(&setup.game, &options, setup.seed, 0)
    };
    if is_its_date(&claimed) {
        return Ok(());
    }
    // A host's daily has a seed of its own, which matches no date here.
    let mut others =
        (-SEARCHED_DAYS..=SEARCHED_DAYS).map(|days| claimed.saturating_add(days.days()));
    others.find(is_its_date).map_or(Ok(()), |real| Err(VerifyError::Moved { claimed, real }))
}
