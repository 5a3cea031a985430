//! From flags and today's date to a puzzle.

use jiff::civil::Date;

use crate::{
    engine::{Kind, OptionSpec, Options, Random, Seed},
    games::kit::{Day, Plan, SEED},
};

pub const DIGITS: &str = "digits";
pub const LENGTHS: &[&str] = &["3", "4", "5"];
pub const USUAL_LENGTH: usize = 4;
const DATE: &str = "date";
const DATES: Kind = Kind::Text { placeholder: "YYYY-MM-DD", check: check_date };

pub const OPTIONS: &[OptionSpec] = &[
    OptionSpec::new(DIGITS, Kind::Choice(LENGTHS), "How long the secret is").or("4"),
    OptionSpec::new("practice", Kind::Switch, "Play a fresh secret instead of today's")
        .for_one_launch(),
    OptionSpec::new(DATE, DATES, "Play the puzzle of a past date, unranked").for_one_launch(),
    OptionSpec::new("duel", Kind::Switch, "Two players at one keyboard").for_one_launch(),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Round {
    Daily,
    Practice,
    Duel,
}

impl Round {
    pub fn of(options: &Options) -> Self {
        if options.is_on("duel") {
            Self::Duel
        } else if options.is_on("practice") || options.get(SEED.name).is_some() {
            Self::Practice
        } else {
            Self::Daily
        }
    }

    pub const fn name(self) -> &'static str {
        ["daily", "practice", "duel"][self as usize]
    }

    pub fn mode(self, length: usize) -> String {
        format!("{length}-digit {}", self.name())
    }

    /// The options that launch it; a daily is today's.
    pub fn options(self, length: usize) -> Options {
        let options = Options::default().with(DIGITS, length.to_string());
        if self == Self::Daily { options } else { options.with(self.name(), "true") }
    }
}

pub fn length_of(options: &Options) -> Result<usize, String> {
    let length = options.get(DIGITS).filter(|digits| LENGTHS.contains(digits));
    length.and_then(|digits| digits.parse().ok()).ok_or("a secret has 3, 4 or 5 digits".into())
}

fn check_date(text: &str) -> Result<String, String> {
    let shape: String = text.chars().map(|c| if c.is_ascii_digit() { '0' } else { c }).collect();
    match (shape.as_str(), text.parse::<Date>()) {
        ("0000-00-00", Ok(date)) => Ok(date.to_string()),
        ("0000-00-00", Err(_)) => Err("the calendar has no such date (use YYYY-MM-DD)".into()),
        _ => Err("write the date as YYYY-MM-DD, such as 2026-03-14".into()),
    }
}

pub fn plan(options: &Options, day: Day) -> Result<Plan, String> {
    let (length, round) = (length_of(options)?, Round::of(options));
    let mut plan = Plan {
        options: round.options(length),
        mode: round.mode(length),
        ranked: round == Round::Practice,
        daily: None,
    };
    let date = match (round, options.get(DATE)) {
        (Round::Daily, None) => day.today,
        (Round::Daily, Some(text)) => {
            text.parse().map_err(|_| format!("{text:?} is not a date"))?
        }
        (_, None) => return Ok(plan),
        (_, Some(_)) => {
            return Err("--date opens a daily puzzle, so it cannot go with --practice, --duel or \
                        --seed"
                .into());
        }
    };
    if date > day.today {
        return Err(format!("--date {date} is in the future; today is {}", day.today));
    }
    plan.options.set(DATE, date.to_string());
    plan.ranked = date == day.today;
    plan.daily = Some((date, daily_seed(date, length, day.salt)));
    Ok(plan)
}

/// The salt is the generator's key, so no number of known puzzles gives away the next.
fn daily_seed(date: Date, length: usize, salt: u64) -> Seed {
    let number = i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100;
    let stream = (number + i64::from(date.day())) * 10 + length as i64;
    Seed(Random::new(Seed(salt), stream as u64).next())
}
