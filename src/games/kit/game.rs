//! Everything the arcade knows about a game before it is played.

use std::io::Write;

use jiff::{ToSpan, civil::Date};

use super::{Home, Play, Source};
use crate::{
    engine::{Kind, Millis, OptionSpec, Options, Record, RunError, Seed, Setup},
    ui::{Frame, Rect, Rgb, Theme},
};

/// Every game takes this.
pub const SEED: OptionSpec = OptionSpec::new(
    "seed",
    Kind::Text { placeholder: "N", check: check_seed },
    "Play a repeatable game, unranked",
)
.for_one_launch();

fn check_seed(text: &str) -> Result<String, String> {
    let seed =
        text.parse::<u64>().map_err(|_| format!("use a whole number from 0 to {}", u64::MAX))?;
    Ok(seed.to_string())
}

pub struct Game {
    /// The subcommand, and the name in every file.
    pub id: &'static str,
    pub title: &'static str,
    /// One sentence of up to 70 characters, for the menu and `--help`.
    pub tagline: &'static str,
    /// Flags for `--help`'s example.
    pub example: &'static str,
    pub options: &'static [OptionSpec],
    /// The options that races are played with.
    pub race: &'static [(&'static str, &'static str)],
    pub color: fn(&Theme) -> Rgb,
    /// Its picture for the menu, in 13 by 6 cells or more, and when it was selected if it is.
    pub icon: fn(&mut Frame, Rect, Option<Millis>),
    /// Its instructions, in 76 by 18 cells or more.
    pub how_to_play: fn(&mut Frame, Rect),
    pub opening: Opening,
    /// Turns checked options into a game to play, or says what is wrong with them.
    pub plan: fn(&Options, Day) -> Result<Plan, String>,
    /// Always `kit::open::<TheView>`.
    pub open: fn(Source) -> Result<Box<dyn Play>, RunError>,
    pub solver: Option<Solver>,
}

/// What launching a game leads to.
#[derive(Clone, Copy)]
pub enum Opening {
    /// Its home screen; with any flag, the game at once.
    Home(fn(&Options) -> Box<dyn Home>),
    /// Its panel, which flags only fill in.
    Panel(fn(&Options) -> Box<dyn Home>),
    /// The game at once, carrying on from its save without asking.
    Daily,
}

/// The game's part of `blockcade solve`.
#[derive(Clone, Copy)]
pub struct Solver {
    /// Adds its description and arguments to its subcommand.
    pub arguments: fn(clap::Command) -> clap::Command,
    pub run: fn(&clap::ArgMatches, &mut dyn Write) -> anyhow::Result<()>,
}

/// Where the player is in the calendar.
#[derive(Clone, Copy, Debug)]
pub struct Day {
    pub today: Date,
    /// A host's secret, to be mixed into dailies; 0 in local play.
    pub salt: u64,
}

pub struct Plan {
    /// Only the options that matter, so that equal games have equal options.
    pub options: Options,
    /// The scoreboard's name, in lower case. It is stored, so it can never change.
    pub mode: String,
    pub ranked: bool,
    /// A dated puzzle that is played once, and its seed.
    pub daily: Option<(Date, Seed)>,
}

impl Game {
    pub fn setup(&self, options: &Options, day: Day) -> Result<Setup, String> {
        let Plan { options: mut options_played, mode, ranked, daily } = (self.plan)(options, day)?;
        let chosen = options.get(SEED.name).and_then(|seed| seed.parse().ok()).map(Seed);
        if let Some(seed) = chosen {
            options_played.set(SEED.name, seed);
        }
        Ok(Setup {
            game: self.id.into(),
            mode,
            ranked: ranked && chosen.is_none(),
            seed: chosen.or(daily.map(|(_, seed)| seed)).unwrap_or_else(Seed::fresh),
            daily: daily.map(|(date, _)| date).filter(|_| chosen.is_none()),
            options: options_played,
        })
    }

    /// Whether a recorded setup's scoreboard and date are what its options give, for a game that
    /// ended on `finished_on` in UTC. No zone is more than a day ahead of that.
    pub fn could_give(&self, setup: &Setup, finished_on: Date) -> bool {
        let today = setup.daily.unwrap_or(finished_on);
        today.saturating_sub(1.day()) <= finished_on
            && self.setup(&setup.options, Day { today, salt: 0 }).is_ok_and(|planned| {
                (&planned.mode, planned.daily) == (&setup.mode, setup.daily)
                    && (planned.ranked || !setup.ranked)
            })
    }

    /// The subcommand and flags that give a friend the same game. A daily goes by its date,
    /// because its seed would give the secret away.
    pub fn challenge(&self, setup: &Setup) -> String {
        let mut words = vec![self.id.to_owned()];
        for spec in self.options {
            match (spec.kind, setup.options.get(spec.name).and_then(|value| spec.check(value).ok()))
            {
                (Kind::Switch, Some(on)) if on == "true" => words.push(format!("--{}", spec.name)),
                (Kind::Switch, _) | (_, None) => {}
                (_, Some(value)) => words.push(format!("--{} {value}", spec.name)),
            }
        }
        if setup.daily.is_none() {
            words.push(format!("--seed {}", setup.seed));
        }
        words.join(" ")
    }

    /// A finished game as text for a friend. `program` is how they reach the arcade.
    pub fn share(&self, record: &Record, program: &str, ascii: bool) -> Result<String, RunError> {
        let play = (self.open)(Source::Saved(record.clone()))?;
        let score = play.progress().score;
        let lines = (play.share(ascii)).unwrap_or_else(|| {
            format!("Blockcade {} ({})\nScore {score}", self.title, record.setup.mode)
        });
        Ok(format!("{lines}\n{program} {}", self.challenge(&record.setup)))
    }
}
