//! One date's dailies, and how the player stands with them.

use std::{collections::BTreeSet, path::Path};

use jiff::{ToSpan, civil::Date};

use super::{Player, Settings};
use crate::{
    engine::{Options, Streak},
    game::{Day, Game, Play, Source, flags},
    games,
    store::{self, ARCADE_STREAK, PlayedPuzzle, Store, StoreError},
};

#[derive(Clone)]
pub enum DailyState {
    Waiting,
    InProgress,
    Done(PlayedPuzzle),
}

#[derive(Clone)]
pub struct Daily {
    pub game: &'static Game,
    /// The options that open it.
    pub options: Options,
    pub state: DailyState,
    pub streak: Streak,
}

impl Daily {
    pub fn played(&self) -> Option<&PlayedPuzzle> {
        if let DailyState::Done(daily) = &self.state { Some(daily) } else { None }
    }

    /// The finished game, if its record can be read and replayed.
    pub fn replay(&self, store: &Store) -> Option<Box<dyn Play>> {
        let record = store.record(self.game.id, &self.played()?.id).ok()?;
        self.game.open(Source::Saved(record)).ok()
    }

    pub fn is_in_progress(&self) -> bool {
        matches!(self.state, DailyState::InProgress)
    }
}

#[derive(Clone, Default)]
pub struct Dailies {
    pub date: Date,
    pub is_past: bool,
    pub puzzles: Vec<Daily>,
    /// The arcade's streak, as it stands today.
    pub streak: Streak,
}

impl Dailies {
    pub fn load(date: Date, day: Day, store: &mut Store, settings: &Settings) -> Self {
        let mut played = store.dailies(date);
        played.retain(|daily| is_own(daily, day));
        let dated = Options::default().with(flags::DATE.name, date.to_string());
        let puzzle = |&game: &&'static Game| {
            let mut options = settings.options(game, &dated);
            let setup = game.setup(&options, day).ok()?;
            // Where a game has several dailies, as Numble has lengths, any of them will do.
            let own = played
                .iter()
                .filter(|daily| daily.game == game.id)
                .min_by_key(|daily| !daily.is_of(&setup));
            let state = match own {
                Some(daily) => DailyState::Done(daily.clone()),
                None if store.has_begun_daily(&setup) => DailyState::InProgress,
                None => DailyState::Waiting,
            };
            if let Some(other) = own.filter(|daily| !daily.is_of(&setup)) {
                options = other.options.clone();
            }
            Some(Daily { game, options, state, streak: store.scores().streak(game.id, day.today) })
        };
        let puzzles = games::ALL.iter().filter_map(puzzle).collect();
        Self {
            date,
            is_past: date < day.today,
            puzzles,
            streak: store.scores().streak(ARCADE_STREAK, day.today),
        }
    }

    pub fn done(&self) -> usize {
        self.puzzles.iter().filter_map(Daily::played).count()
    }

    pub fn stars(&self) -> u32 {
        self.puzzles.iter().filter_map(Daily::played).map(|daily| u32::from(daily.stars)).sum()
    }

    /// The place of the first that is still to be finished.
    pub fn next(&self) -> Option<usize> {
        self.puzzles.iter().position(|puzzle| puzzle.played().is_none())
    }
}

impl Player {
    pub fn dailies(&mut self, date: Date) -> Dailies {
        Dailies::load(date, self.day(), &mut self.store, &self.settings)
    }

    /// The score of this week's puzzle, once it has been played. It is not one of the dailies.
    pub fn weekly_score(&mut self) -> Option<u32> {
        let (game, options) = games::weekly();
        let setup = game.setup(&options, self.day()).ok()?;
        Some(self.store.puzzle(&setup)?.score)
    }
}

/// How far a player has got with today's dailies.
#[derive(Clone, Copy, Default)]
pub struct DayStatus {
    pub played: usize,
    pub streak: u32,
}

impl DayStatus {
    /// Looks into a player's folder. It takes no lock and writes nothing.
    pub fn of(folder: &Path, day: Day) -> Result<Self, StoreError> {
        let (streak, played) = store::glance(folder, games::judge, day.today)?;
        let own = played.iter().filter(|daily| is_own(daily, day));
        let games: BTreeSet<&str> = own.map(|daily| daily.game.as_str()).collect();
        Ok(Self { played: games.len(), streak: streak.current })
    }
}

/// Whether this is a puzzle that the player is dealt, and not one that an import brought from a host.
fn is_own(daily: &PlayedPuzzle, day: Day) -> bool {
    games::is_dealt(&daily.game, &daily.options, daily.seed, day.salt)
}

/// How one date of the calendar went.
pub struct CalendarDay {
    pub date: Date,
    /// How many games' dailies were played.
    pub played: usize,
    /// Of a game's several dailies, the one with the most stars counts.
    pub stars: u8,
    pub kept_streak: bool,
}

/// Every day of the month that `date` is in.
pub fn month(date: Date, store: &mut Store) -> Vec<CalendarDay> {
    let day = |date| {
        let puzzles = store.dailies(date);
        let games = || puzzles.chunk_by(|a, b| a.game == b.game);
        let stars = games().filter_map(|game| game.iter().map(|daily| daily.stars).max()).sum();
        let kept_streak = puzzles.iter().any(PlayedPuzzle::keeps_streak);
        CalendarDay { date, played: games().count(), stars, kept_streak }
    };
    date.first_of_month().series(1.day()).take(date.days_in_month() as usize).map(day).collect()
}
