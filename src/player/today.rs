//! One date's dailies, and how the player stands with them.

use std::{collections::BTreeSet, path::Path};

use jiff::civil::Date;

use super::Settings;
use crate::{
    engine::{Options, Streak},
    game::{Day, Game, flags},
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

/// For each game that has a daily among `played`, the most stars that it earned.
pub fn stars_by_game(played: &[PlayedPuzzle]) -> Vec<u8> {
    let best = |game: &[PlayedPuzzle]| game.iter().map(|daily| daily.stars).max();
    played.chunk_by(|a, b| a.game == b.game).filter_map(best).collect()
}
