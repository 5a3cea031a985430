//! What a record's moves really come to.

use jiff::{ToSpan, civil::Date, tz::TimeZone};

use crate::{
    engine::{Merit, Outcome, Record, Setup},
    game::{Day, Game, Play, Source, flags},
};

/// How far from its date a moved daily's real one is looked for.
const SEARCHED_DAYS: i64 = 400;
/// No two places on Earth are more dates apart.
const ZONE_DAYS: i64 = 2;
/// The first release could store an end just before its start, if the clock was corrected between.
const CLOCK_SLACK: i64 = 30;

/// Plays the record through its rules.
pub fn replay(record: &Record) -> Result<(&'static Game, Box<dyn Play>), String> {
    let id = &record.setup.game;
    let game =
        super::find(id).ok_or_else(|| format!("this version of Blockcade has no game {id:?}"))?;
    Ok((game, game.open(Source::Saved(record.clone())).map_err(|error| error.to_string())?))
}

/// A game that cannot be replayed still keeps the streak that its win earned.
pub fn judge(record: &Record) -> Merit {
    let won = record.result.as_ref().is_some_and(|result| result.outcome.won);
    replay(record).map_or(Merit { earns_streak: won, ..Merit::default() }, |(_, play)| play.merit())
}

/// The record's outcome, if it is a game that someone can have played.
pub fn verify(record: &Record) -> Result<Outcome, String> {
    let (game, play) =
        replay(record).map_err(|why| format!("that game cannot be replayed: {why}"))?;
    let (outcome, claim) =
        play.outcome().zip(record.result.as_ref()).ok_or("the recorded game is not finished")?;
    let started =
        record.id.started().ok_or_else(|| format!("its id, {}, is no date and time", record.id))?;
    if outcome.score != claim.outcome.score {
        return Err(format!(
            "the file claims a score of {}, but its moves score {}",
            claim.outcome.score, outcome.score
        ));
    } else if outcome != claim.outcome {
        return Err("the file claims another time or ending than its moves give".into());
    } else if claim.finished_at.as_second() + CLOCK_SLACK < started.as_second() {
        return Err(format!("it ends at {}, before its start at {started}", claim.finished_at));
    }
    check_setup(game, &record.setup, started.to_zoned_datetime(TimeZone::UTC).date())?;
    play.audit().map(|()| outcome)
}

/// `started_on` is in UTC, so the player's own date may differ.
fn check_setup(game: &Game, setup: &Setup, started_on: Date) -> Result<(), String> {
    let on = |today| game.setup(&setup.options, Day { today, salt: 0 });
    let planned = if setup.race {
        game.race(&setup.options, setup.seed)
    } else {
        on(setup.daily.unwrap_or(started_on))
    };
    let planned = planned.ok().filter(|planned| {
        (&planned.mode, planned.daily) == (&setup.mode, setup.daily)
            && (planned.ranked || !setup.ranked)
    });
    let planned =
        planned.ok_or("the file claims another scoreboard or date than its options give")?;
    let Some(date) = setup.daily else { return Ok(()) };
    let is_late = setup.ranked && date.saturating_add(ZONE_DAYS.days()) < started_on;
    if is_late || date.saturating_sub(ZONE_DAYS.days()) > started_on {
        return Err(format!(
            "it claims to be the daily of {date}, but was started on {started_on}"
        ));
    }
    // A host's daily has a seed of its own, which matches no date here.
    let mut others = (-SEARCHED_DAYS..=SEARCHED_DAYS)
        .map(|days| date.saturating_add(days.days()))
        .filter(|_| planned.seed != setup.seed);
    let has_its_seed = |&today: &Date| {
        let moved = game.setup(
            &setup.options.clone().with(flags::DATE.name, today.to_string()),
            Day { today, salt: 0 },
        );
        moved.is_ok_and(|moved| moved.seed == setup.seed)
    };
    others.find(has_its_seed).map_or(Ok(()), |real| {
        Err(format!("it claims to be the daily of {date}, but is that of {real}"))
    })
}
