//! Something to beat: a friend's score, or a ghost that plays the same deal.

use std::cmp::Ordering;

use super::{Player, driver::Driver};
use crate::{
    engine::{GameId, Options, Record, clean_name},
    game::{Game, flags},
    games,
    multiplayer::NAME_COLUMNS,
};

#[derive(Clone)]
pub struct Rival {
    pub name: String,
    pub score: u32,
    pub ghost: Option<Box<Record>>,
}

impl Rival {
    pub fn score(name: &str, score: u32) -> Self {
        let name = clean_name(name, NAME_COLUMNS).trim().to_owned();
        Self { name: if name.is_empty() { "your friend".into() } else { name }, score, ghost: None }
    }

    /// Fails with why `record` cannot be this player's ghost in `game`.
    pub fn ghost(game: &Game, record: Record, player: &mut Player) -> Result<Self, String> {
        if record.setup.game != game.id {
            let other = games::find(&record.setup.game).map_or("another game", |other| other.title);
            return Err(format!("That ghost is a game of {other}, not of {}.", game.title));
        }
        let outcome =
            games::verify(&record).map_err(|why| format!("That ghost is damaged: {why}."))?;
        may_see(&record, player).map_err(|why| format!("That ghost cannot be raced: {why}."))?;
        let name = record.result.as_ref().map_or("", |result| &result.name);
        let rival = Self::score(name, outcome.score);
        Ok(Self { ghost: Some(Box::new(record)), ..rival })
    }

    /// The player's best with these options; without flags, their best in the mode last played.
    pub fn best(game: &'static Game, given: &Options, player: &mut Player) -> Result<Self, String> {
        let latest = player
            .store
            .recent(game.id)
            .find(|record| record.setup.ranked)
            .map(|record| record.setup.mode);
        let mode = match latest.filter(|_| given.is_empty()) {
            Some(mode) => mode,
            None => player
                .setup(game, &player.settings.options(game, given))
                .map(|setup| setup.mode)
                .unwrap_or_default(),
        };
        let best = player.store.scores().board(game.id, &mode).and_then(|board| board.top.first());
        let best = best.ok_or_else(|| {
            format!(
                "There is no ghost to race: you have no best in {} with those options yet.",
                game.title
            )
        })?;
        let record = player.store.record(game.id, &best.id).map_err(|error| error.to_string())?;
        Self::ghost(game, record, player)
    }

    /// The ghost's own game before its first move, unranked.
    pub fn same_deal(&self, game: &Game, player: &Player) -> Option<Record> {
        let ghost = self.ghost.as_deref()?;
        let mut setup = ghost.setup.clone();
        if setup.daily.is_none() {
            setup = player.setup(game, &setup.options.with(flags::SEED.name, setup.seed)).ok()?;
        }
        setup.ranked = false;
        let id = GameId::new(player.calendar.now());
        Some(Record { id, clock: 0, actions: Vec::new(), setup, result: None, ..ghost.clone() })
    }

    pub fn driver(&self, game: &'static Game) -> Option<Driver> {
        Driver::replaying(game, self.ghost.as_deref()?.clone()).ok()
    }

    pub fn verdict(&self, score: u32) -> String {
        let name = &self.name;
        match score.cmp(&self.score) {
            Ordering::Greater => format!("You beat {name} by {}", score - self.score),
            Ordering::Equal => format!("You tied with {name}"),
            Ordering::Less => format!("You were {} short of {name}", self.score - score),
        }
    }
}

/// Refuses a game that would give away a daily which the player has not finished, or a race that is
/// still on.
pub fn may_see(record: &Record, player: &mut Player) -> Result<(), String> {
    let setup = &record.setup;
    if setup.race && player.visit.as_ref().is_some_and(|visit| visit.is_being_raced(setup.seed)) {
        return Err("its race is still on".into());
    }
    let Some(date) = setup.daily else { return Ok(()) };
    match player.store.played_daily(setup) {
        // A guest's daily is another one, and so is that of a host elsewhere.
        Ok(Some(own)) if own.setup.seed == setup.seed || player.visit.is_none() => Ok(()),
        _ => Err(format!("it is the daily of {date}, which you have not finished")),
    }
}
