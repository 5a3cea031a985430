//! The options that mean the same in every game.

use jiff::civil::Date;

use crate::engine::{Allowed, Kind, OptionSpec, Options, Scope};

pub const SEED: OptionSpec = OptionSpec::new(
    "seed",
    Kind::Text { placeholder: "N", check: check_seed },
    "Play a repeatable game, unranked",
)
.for_one_launch()
.within(Scope::NotDaily);

pub const DAILY: OptionSpec =
    OptionSpec::new("daily", Kind::Switch, "Play today's daily").for_one_launch();

pub const DATE: OptionSpec = OptionSpec::new(
    "date",
    Kind::Text { placeholder: "YYYY-MM-DD", check: check_date },
    "Play the daily of a past date, unranked",
)
.for_one_launch();

/// A game with Arcade rules lists this among its own.
pub const ARCADE: OptionSpec =
    OptionSpec::new("arcade", Kind::Switch, "Play by the Arcade rules").for_one_launch();

/// A mode with a weekly puzzle lists this among its own.
pub const WEEKLY: OptionSpec =
    OptionSpec::new("weekly", Kind::Switch, "Make your one attempt at this week's run")
        .for_one_launch();

/// Every game takes these.
pub const SHARED: &[OptionSpec] = &[DAILY, DATE, SEED];

pub fn wants_daily(options: &Options) -> bool {
    options.is_on(DAILY.name) || options.get(DATE.name).is_some()
}

fn check_seed(text: &str) -> Result<String, Allowed> {
    let seed =
        text.parse::<u64>().map_err(|_| format!("use a whole number from 0 to {}", u64::MAX))?;
    Ok(seed.to_string())
}

fn check_date(text: &str) -> Result<String, Allowed> {
    let shape: String = text.chars().map(|c| if c.is_ascii_digit() { '0' } else { c }).collect();
    match (shape.as_str(), text.parse::<Date>()) {
        ("0000-00-00", Ok(date)) => Ok(date.to_string()),
        ("0000-00-00", Err(_)) => Err("the calendar has no such date (use YYYY-MM-DD)".into()),
        _ => Err("write the date as YYYY-MM-DD, such as 2026-03-14".into()),
    }
}
