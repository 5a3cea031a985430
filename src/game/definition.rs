//! Everything the arcade knows about a game before it is played.

use std::io::Write;

use jiff::civil::Date;

use super::{
    Home, Mode, Play, Source,
    flags::{self, ARCADE, DATE, SEED},
    mode::Plan,
};
use crate::{
    engine::{
        Assets, Kind, Medal, Millis, OptionError, OptionSpec, Options, RACE_BOARD, Random,
        RunError, Scope, Seed, Setup,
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
    /// Its sets of rules. The first is played when no flag asks for another.
    pub modes: &'static [Mode],
    pub opening: Opening,
    pub solver: Option<Solver>,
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
    /// The game's own options that it takes too. It is given the files that they name.
    pub options: &'static [OptionSpec],
    pub run: fn(&clap::ArgMatches, &Assets, &mut dyn Write) -> anyhow::Result<()>,
}

/// Where the player is in the calendar.
#[derive(Clone, Copy, Debug)]
pub struct Day {
    pub today: Date,
    /// A host's secret, to be mixed into dailies; 0 in local play.
    pub salt: u64,
}

impl Game {
    /// The options of its first mode, which are those that the config can hold.
    pub fn specs(&self) -> &'static [OptionSpec] {
        self.modes[0].specs()
    }

    /// The flags of all its modes, each once, and those that every game takes.
    pub fn flags(&self) -> impl Iterator<Item = &'static OptionSpec> + use<> {
        let mut specs: Vec<&OptionSpec> = Vec::new();
        for spec in self.modes.iter().flat_map(Mode::specs).chain(flags::SHARED) {
            if specs.iter().all(|known| known.name != spec.name) {
                specs.push(spec);
            }
        }
        specs.into_iter()
    }

    /// The rules that these options play by.
    pub fn mode(&self, options: &Options) -> &'static Mode {
        let asked = self.modes.iter().find(|mode| mode.is_asked_for(options));
        let daily = self.modes.iter().find(|mode| mode.plays_daily && flags::wants_daily(options));
        asked.or(daily).unwrap_or(&self.modes[0])
    }

    /// What a player's profile calls the lesson of one of its modes.
    pub fn topic(&self, mode: &Mode) -> String {
        mode.flag.map_or(self.id.into(), |flag| format!("{} {flag}", self.id))
    }

    /// Whether it can be played in lines of text.
    pub fn has_words(&self) -> bool {
        self.modes[0].mechanics.has_words
    }

    /// Whether its picture shows an answer that would win the same game for anyone who saw it.
    pub fn has_secret(&self) -> bool {
        self.modes[0].mechanics.has_secret
    }

    pub fn open(&self, source: Source) -> Result<Box<dyn Play>, RunError> {
        let setup = match &source {
            Source::New(_, setup) => setup,
            Source::Saved(record) | Source::Replay(record) => &record.setup,
        };
        (self.mode(&setup.options).mechanics.open)(source)
    }

    /// The medals of all its modes, each once.
    pub fn medals(&self) -> Vec<Medal> {
        let mut medals = Vec::new();
        for medal in self.modes.iter().flat_map(|mode| (mode.mechanics.medals)()) {
            if !medals.contains(&medal) {
                medals.push(medal);
            }
        }
        medals
    }

    /// What the player is shown for a scoreboard's key.
    pub fn label(&self, board: &str) -> String {
        if let Some(board) = board.strip_prefix(RACE_BOARD) {
            return format!("Race: {}", self.label(board));
        }
        let owner =
            self.modes.iter().find(|mode| mode.flag.is_some_and(|flag| board.starts_with(flag)));
        (owner.unwrap_or(&self.modes[0]).mechanics.label)(board)
    }

    /// Refuses, by its name, a flag that does not apply to the game that the others ask for.
    pub fn check_flags(&self, given: &Options) -> Result<(), OptionError> {
        let mode = self.mode(given);
        let takes = |mode: &Mode, name: &str| {
            mode.specs().iter().chain(flags::SHARED).any(|spec| spec.name == name)
        };
        if let Some((name, _)) = given.iter().find(|(name, _)| !takes(mode, name)) {
            let owner =
                self.modes.iter().find(|other| takes(other, name)).and_then(|other| other.flag);
            return Err(match mode.flag {
                Some(flag) => {
                    // A daily brings its mode with it, so the mode's flag may not have been typed.
                    let daily = [flags::DAILY.name, DATE.name].into_iter();
                    let typed =
                        [flag].into_iter().chain(daily).find(|own| given.get(own).is_some());
                    OptionError::Conflict {
                        flag: name.into(),
                        other: format!("--{}", typed.unwrap_or(flag)),
                    }
                }
                None => OptionError::Needs { flag: name.into(), needed: owner.unwrap_or_default() },
            });
        }
        let (needed, what) = match given.get(DATE.name) {
            Some(_) => (Scope::Any, "--date, which opens a daily"),
            None if flags::wants_daily(given) => (Scope::Any, "--daily"),
            None if given.is_on(flags::WEEKLY.name) => (Scope::Any, "--weekly"),
            None if given.is_on(ARCADE.name) => (Scope::NotDaily, "--arcade"),
            None => return Ok(()),
        };
        let misfit =
            self.flags().find(|spec| spec.scope < needed && given.get(spec.name).is_some());
        misfit.map_or(Ok(()), |spec| {
            Err(OptionError::Conflict { flag: spec.name.into(), other: what.into() })
        })
    }

    /// The game that `options` ask for, or what is wrong with them.
    pub fn setup(&self, options: &Options, day: Day) -> Result<Setup, OptionError> {
        let plan = (self.mode(options).mechanics.plan)(options)?;
        let stream = plan.daily;
        let mut setup = self.plain_setup(plan, Seed::fresh());
        if let Some(stream) = stream {
            let asked = options.get(DATE.name).map_or(Ok(day.today), |_| DATE.read(options))?;
            if asked > day.today {
                return Err(OptionError::Future { asked, today: day.today });
            }
            let date = setup.recurrence.start(asked);
            setup.options.set(DATE.name, date.to_string());
            setup.daily = Some(date);
            setup.ranked = date == setup.recurrence.start(day.today);
            setup.practice = !setup.ranked;
            setup.seed = daily_seed(date, stream, day.salt);
        } else if flags::wants_daily(options) {
            return Err(OptionError::Conflict {
                flag: "daily and --date".into(),
                other: "those options".into(),
            });
        } else if options.get(SEED.name).is_some() {
            setup.seed = Seed(SEED.read(options)?);
            setup.ranked = false;
            setup.options.set(SEED.name, setup.seed);
        }
        Ok(setup)
    }

    /// The options of a round by the same rules as a daily, which can be played any number of times.
    pub fn practice(&self, daily: &Setup) -> Options {
        (self.mode(&daily.options).mechanics.again)(&daily.options).unwrap_or_default()
    }

    pub fn race_options(&self) -> Options {
        (self.modes[0].mechanics.race)()
    }

    /// A race counts only among races, so it has a board of its own.
    pub fn race(&self, options: &Options, seed: Seed) -> Result<Setup, OptionError> {
        let setup = self.plain_setup((self.mode(options).mechanics.plan)(options)?, seed);
        Ok(Setup { mode: format!("{RACE_BOARD}{}", setup.mode), race: true, ..setup })
    }

    /// A game that is neither a puzzle nor a race.
    fn plain_setup(&self, plan: Plan, seed: Seed) -> Setup {
        Setup {
            game: self.id.into(),
            mode: plan.board,
            ranked: plan.ranked,
            seed,
            daily: None,
            recurrence: plan.recurrence,
            practice: false,
            race: false,
            options: plan.options,
        }
    }

    /// The subcommand and flags that give a friend the same game. A daily goes by its date,
    /// because its seed would give the secret away.
    pub fn command(&self, setup: &Setup) -> String {
        let mut words = vec![self.id.to_owned()];
        for spec in self.mode(&setup.options).specs() {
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

    /// What tells one of its games from the others on a card.
    pub fn which(&self, setup: &Setup) -> String {
        match (setup.day_of_daily(), setup.daily) {
            (Some(date), _) => date.to_string(),
            (None, Some(monday)) => format!("{} of {monday}", self.label(&setup.mode)),
            (None, None) => self.label(&setup.mode),
        }
    }

    /// A finished game as text for a friend, up to the command that plays it.
    pub fn share(&self, play: &dyn Play, ascii: bool) -> String {
        let setup = &play.record().setup;
        let card = play.card();
        let stars = super::stars_text(play.merit().stars, ascii);
        if let Some(own) = play.share(ascii) {
            return format!("{own}\n{stars} {}", card.boast);
        }
        let which = self.which(setup);
        let score = play.progress().score;
        let strip = card.strip(ascii);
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
