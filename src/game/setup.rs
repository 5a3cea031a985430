//! From a player's options to the setup of one game, or to the reason why they make none.

use jiff::civil::Date;

use super::{
    Game, Mode,
    flags::{self, DAILY, DATE, SEED, WEEKLY},
    mode::Plan,
};
use crate::engine::{OptionError, Options, RACE_BOARD, Random, Scope, Seed, Setup};

/// Where the player is in the calendar.
#[derive(Clone, Copy, Debug)]
pub struct Day {
    pub today: Date,
    /// A host's secret, to be mixed into dailies; 0 in local play.
    pub salt: u64,
}

impl Game {
    /// Refuses, by its name, a flag that does not apply to the game that the others ask for.
    pub fn check_flags(&self, given: &Options) -> Result<(), OptionError> {
        let mode = self.mode(given);
        if let Some((name, _)) = given.iter().find(|(name, _)| !mode.takes(name)) {
            return Err(self.flag_of_another_mode(name, mode, given));
        }
        let (needed, other) = match mode.flag {
            _ if given.get(DATE.name).is_some() => (Scope::Any, "date, which opens a daily"),
            _ if flags::wants_daily(given) => (Scope::Any, DAILY.name),
            _ if given.is_on(WEEKLY.name) => (Scope::Any, WEEKLY.name),
            Some(flag) => (Scope::NotDaily, flag),
            None => return Ok(()),
        };
        match self.flags().find(|spec| spec.scope < needed && given.get(spec.name).is_some()) {
            Some(spec) => {
                Err(OptionError::Conflict { flag: spec.name.into(), other: format!("--{other}") })
            }
            None => Ok(()),
        }
    }

    /// The error for the flag `name`, which `mode` does not take.
    fn flag_of_another_mode(&self, name: &str, mode: &Mode, given: &Options) -> OptionError {
        let flag = name.into();
        let Some(own) = mode.flag else {
            let owner = self.modes.iter().find(|other| other.takes(name));
            let needed = owner.and_then(|owner| owner.flag).unwrap_or_default();
            return OptionError::Needs { flag, needed };
        };
        // A daily brings its mode with it, so the mode's flag may not have been typed.
        let typed = [own, DAILY.name, DATE.name].into_iter().find(|name| given.get(name).is_some());
        OptionError::Conflict { flag, other: format!("--{}", typed.unwrap_or(own)) }
    }

    /// The game that `options` ask for, or what is wrong with them.
    pub fn setup(&self, options: &Options, day: Day) -> Result<Setup, OptionError> {
        let Plan { mut setup, puzzle } = self.plan(options)?;
        if let Some(stream) = puzzle {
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
            let flag = "daily and --date".into();
            return Err(OptionError::Conflict { flag, other: "those options".into() });
        } else if options.get(SEED.name).is_some() {
            setup.seed = Seed(SEED.read(options)?);
            setup.ranked = false;
            setup.options.set(SEED.name, setup.seed);
        }
        Ok(setup)
    }

    /// A race counts only among races, so it has a board of its own.
    pub fn race(&self, options: &Options, seed: Seed) -> Result<Setup, OptionError> {
        let setup = self.plan(options)?.setup;
        Ok(Setup { board: format!("{RACE_BOARD}{}", setup.board), seed, race: true, ..setup })
    }

    fn plan(&self, options: &Options) -> Result<Plan, OptionError> {
        (self.mode(options).plan)(self.id, options)
    }
}

/// The salt is the generator's key, so no number of known puzzles gives away the next.
fn daily_seed(date: Date, stream: u64, salt: u64) -> Seed {
    let digits =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    Seed(Random::new(Seed(salt), (digits as u64).wrapping_mul(10).wrapping_add(stream)).next())
}
