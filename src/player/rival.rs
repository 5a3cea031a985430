//! Something to beat: a friend's score, or a ghost that plays the same deal.

use std::cmp::Ordering;

use jiff::ToSpan;

use super::{
    Player,
    driver::Driver,
    error::{LaunchError, Spoiler},
};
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
    pub fn ghost(game: &Game, record: Record, player: &mut Player) -> Result<Self, LaunchError> {
        if record.setup.game != game.id {
            let other = games::find(&record.setup.game).map_or("another game", |other| other.title);
            return Err(LaunchError::GhostOfAnotherGame { other, title: game.title });
        }
        let outcome = games::verify(&record).map_err(LaunchError::DamagedGhost)?;
        may_see(&record, player).map_err(LaunchError::HiddenGhost)?;
        let name = record.result.as_ref().map_or("", |result| &result.name);
        let rival = Self::score(name, outcome.score);
        Ok(Self { ghost: Some(Box::new(record)), ..rival })
    }

    /// The player's best with these options; without flags, their best on the board last played for.
    pub fn best(
        game: &'static Game,
        given: &Options,
        player: &mut Player,
    ) -> Result<Self, LaunchError> {
        let mut recent: Vec<Record> = player.store.recent(game.id).collect();
        recent.retain(|record| player.store.is_ranked(record));
        let options = player.settings.options(game, given);
        let key = match recent.first().filter(|_| given.is_empty()) {
            Some(latest) => latest.setup.board.clone(),
            None => player.setup(game, &options).map(|setup| setup.board).unwrap_or_default(),
        };
        let board = player.store.scores().board(game.id, &key);
        let best = board.and_then(|board| Some(&board.top.first()?.id));
        // While every score is 0 the board is empty, and the latest game is as good as any.
        let latest = recent.iter().find(|record| record.setup.board == key);
        let best =
            best.or(latest.map(|record| &record.id)).ok_or(LaunchError::NoGhost(game.title))?;
        let record = player.store.record(game.id, best)?;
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
        setup.practice = setup.daily.is_some();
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

/// The one guard for replays and ghosts. It refuses a game that would give away a puzzle which the
/// player can still play, or a race that is still on.
pub fn may_see(record: &Record, player: &mut Player) -> Result<(), Spoiler> {
    let setup = &record.setup;
    if setup.race && player.is_being_raced(setup.seed) {
        return Err(Spoiler::Race);
    }
    let Some((date, last_date)) = setup.daily.zip(setup.last_date()) else { return Ok(()) };
    let day = player.day();
    // A host's puzzle cannot be finished at home, so it is hidden only until its date has passed
    // everywhere. On a host, a guest must not learn what the ranked players are dealt.
    let is_out_of_reach = !player.is_hosted()
        && !games::is_dealt(&setup.game, &setup.options, setup.seed, day.salt)
        && last_date.saturating_add(1.day()) < day.today;
    if is_out_of_reach || player.store.played_daily(setup).is_ok_and(|own| own.is_some()) {
        Ok(())
    } else if setup.recurrence.is_daily() {
        Err(Spoiler::Daily(date))
    } else {
        Err(Spoiler::Weekly(date))
    }
}
