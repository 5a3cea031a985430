//! Everything the arcade knows about a game before it is played.

use std::io::Write;

use jiff::civil::Date;

use super::{
    Home, Play, Source, View,
    flags::{self, ARCADE, DATE, SEED},
    play,
};
use crate::{
    engine::{
        GameOptions, Kind, Medal, Millis, OptionSpec, Options, Random, Rules, RunError, Scope,
        Seed, Setup,
    },
    ui::{Painter, Rect, Rgb, Theme},
};

pub struct Game {
    /// The subcommand, and the name in every file.
    pub id: &'static str,
    pub title: &'static str,
    /// One sentence of up to 70 characters, for the menu and `--help`.
    pub tagline: &'static str,
    /// Flags for `--help`'s example.
    pub example: &'static str,
    pub color: fn(&Theme) -> Rgb,
    /// Its picture for the menu, in 13 by 6 cells or more, and when it was selected if it is.
    pub icon: fn(&mut Painter, Rect, Option<Millis>),
    /// Its instructions, in 76 by 18 cells or more.
    pub how_to_play: fn(&mut Painter, Rect),
    pub arcade: Option<Arcade>,
    pub opening: Opening,
    /// Always `game::mechanics::<TheView>()`.
    pub mechanics: Mechanics,
    pub solver: Option<Solver>,
}

/// A game's second set of rules.
#[derive(Clone, Copy)]
pub struct Arcade {
    /// Instructions for what it adds, shown on its first play.
    pub how_to_play: fn(&mut Painter, Rect),
}

/// What launching a game leads to. A home screen is given the options to show, and whether they
/// are those that the player last played.
#[derive(Clone, Copy)]
pub enum Opening {
    /// Its home screen; with any flag, the game at once.
    Home(fn(&Options, bool) -> Box<dyn Home>),
    /// Its panel, which Classic flags only fill in.
    Panel(fn(&Options, bool) -> Box<dyn Home>),
    /// The game at once, carrying on from its save without asking.
    Direct,
}

/// The game's part of `blockcade solve`.
#[derive(Clone, Copy)]
pub struct Solver {
    /// Adds its description and arguments to its subcommand.
    pub arguments: fn(clap::Command) -> clap::Command,
    pub run: fn(&clap::ArgMatches, &mut dyn Write) -> anyhow::Result<()>,
}

/// A game's options, rules and view with their types erased.
#[derive(Clone, Copy)]
pub struct Mechanics {
    specs: &'static [OptionSpec],
    plan: fn(&Options) -> Result<Plan, String>,
    race: fn() -> Options,
    label: fn(&str) -> String,
    medals: fn() -> Vec<Medal>,
    open: fn(Source) -> Result<Box<dyn Play>, RunError>,
    pub has_words: bool,
    pub has_secret: bool,
}

struct Plan {
    options: Options,
    board: String,
    ranked: bool,
    daily: Option<u64>,
}

type OptionsOf<V> = <<V as View>::Rules as Rules>::Options;

pub const fn mechanics<V: View>() -> Mechanics {
    Mechanics {
        specs: OptionsOf::<V>::SPECS,
        plan: |text| {
            let read = OptionsOf::<V>::read(text)?;
            let (ranked, daily) = (read.is_ranked(), read.daily());
            Ok(Plan { options: read.write(), board: read.board(), ranked, daily })
        },
        race: || OptionsOf::<V>::race().write(),
        label: OptionsOf::<V>::label,
        medals: || V::FEATS.iter().map(|feat| feat.medal).collect(),
        open: play::open::<V>,
        has_words: V::WORDS.is_some(),
        has_secret: V::SECRET,
    }
}

/// Where the player is in the calendar.
#[derive(Clone, Copy, Debug)]
pub struct Day {
    pub today: Date,
    /// A host's secret, to be mixed into dailies; 0 in local play.
    pub salt: u64,
}

const RACE_BOARD: &str = "race ";

impl Game {
    /// Its own options, without those that every game takes.
    pub fn specs(&self) -> &'static [OptionSpec] {
        self.mechanics.specs
    }

    pub fn flags(&self) -> impl Iterator<Item = &'static OptionSpec> + use<> {
        self.specs().iter().chain(flags::SHARED)
    }

    pub fn open(&self, source: Source) -> Result<Box<dyn Play>, RunError> {
        (self.mechanics.open)(source)
    }

    /// Every daily is played by the Arcade rules, where a game has them.
    pub fn is_arcade(&self, setup: &Setup) -> bool {
        self.arcade.is_some() && (setup.daily.is_some() || setup.options.is_on(ARCADE.name))
    }

    pub fn medals(&self) -> Vec<Medal> {
        (self.mechanics.medals)()
    }

    /// What the player is shown for a scoreboard's key.
    pub fn label(&self, board: &str) -> String {
        match board.strip_prefix(RACE_BOARD) {
            Some(board) => format!("Race: {}", (self.mechanics.label)(board)),
            None => (self.mechanics.label)(board),
        }
    }

    /// Refuses, by its name, a flag that does not apply to the game that the others ask for.
    pub fn check_flags(&self, given: &Options) -> Result<(), String> {
        let (needed, what) = match given.get(DATE.name) {
            Some(_) => (Scope::Any, "--date, which opens a daily"),
            None if flags::wants_daily(given) => (Scope::Any, "--daily"),
            None if given.is_on(ARCADE.name) => (Scope::NotDaily, "--arcade"),
            None => return Ok(()),
        };
        let misfit =
            self.flags().find(|spec| spec.scope < needed && given.get(spec.name).is_some());
        misfit.map_or(Ok(()), |spec| Err(format!("--{} cannot go with {what}", spec.name)))
    }

    /// The game that `options` ask for, or what is wrong with them.
    pub fn setup(&self, options: &Options, day: Day) -> Result<Setup, String> {
        let Plan { options: played, board, ranked, daily } = (self.mechanics.plan)(options)?;
        let (game, seed) = (self.id.into(), Seed::fresh());
        let mut setup =
            Setup { game, mode: board, ranked, seed, daily: None, race: false, options: played };
        if let Some(stream) = daily {
            let date = options.get(DATE.name).map_or(Ok(day.today), |_| DATE.read(options))?;
            if date > day.today {
                return Err(format!("--date {date} is in the future; today is {}", day.today));
            }
            setup.options.set(DATE.name, date.to_string());
            (setup.daily, setup.ranked) = (Some(date), date == day.today);
            setup.seed = daily_seed(date, stream, day.salt);
        } else if flags::wants_daily(options) {
            return Err("--daily and --date cannot go with those options".into());
        } else if options.get(SEED.name).is_some() {
            (setup.seed, setup.ranked) = (Seed(SEED.read(options)?), false);
            setup.options.set(SEED.name, setup.seed);
        }
        Ok(setup)
    }

    pub fn race_options(&self) -> Options {
        (self.mechanics.race)()
    }

    /// A race counts only among races, so it has a board of its own.
    pub fn race(&self, options: &Options, seed: Seed) -> Result<Setup, String> {
        let Plan { options, board, ranked, .. } = (self.mechanics.plan)(options)?;
        let (game, mode) = (self.id.into(), format!("{RACE_BOARD}{board}"));
        Ok(Setup { game, mode, ranked, seed, daily: None, race: true, options })
    }

    /// The subcommand and flags that give a friend the same game. A daily goes by its date,
    /// because its seed would give the secret away.
    pub fn command(&self, setup: &Setup) -> String {
        let mut words = vec![self.id.to_owned()];
        for spec in self.specs() {
            match (spec.kind, setup.options.get(spec.name).and_then(|value| spec.check(value).ok()))
            {
                (Kind::Switch, Some(on)) if on == "true" => words.push(format!("--{}", spec.name)),
                (Kind::Switch, _) | (_, None) => {}
                (_, Some(value)) => words.push(format!("--{} {value}", spec.name)),
            }
        }
        words.push(match setup.daily {
            Some(date) => format!("--date {date}"),
            None => format!("--seed {}", setup.seed),
        });
        words.join(" ")
    }

    /// A finished game as text for a friend, up to the command that plays it.
    pub fn share(&self, play: &dyn Play, ascii: bool) -> String {
        let (setup, card) = (&play.record().setup, play.card());
        let stars = super::stars_text(play.merit().stars, ascii);
        if let Some(own) = play.share(ascii) {
            return format!("{own}\n{stars} {}", card.boast);
        }
        let which = setup.daily.map_or_else(|| self.label(&setup.mode), |date| date.to_string());
        let (score, strip) = (play.progress().score, card.strip(ascii));
        let boast = format!("{strip} {}", card.boast);
        format!("Blockcade {} ({which})\n{stars} Score {score}\n{}", self.title, boast.trim())
    }
}

/// The salt is the generator's key, so no number of known puzzles gives away the next.
fn daily_seed(date: Date, stream: u64, salt: u64) -> Seed {
    let digits =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    Seed(Random::new(Seed(salt), (digits as u64).wrapping_mul(10).wrapping_add(stream)).next())
}
