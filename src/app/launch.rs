//! From "play this" to the right screens: instructions, home, an offer to resume, or the game.

use super::{
    Calendar, Player, Settings,
    screen::Screens,
    screens::{HomeScreen, Lesson, Lobby, Menu, Offer, PlayScreen, Replay},
};
use crate::{
    engine::{GameId, Options, Record, RunError, Setup},
    games::{self, Day, Game, Opening, Source},
};

/// What the arcade opens on.
pub enum Start {
    Menu,
    /// A game and its flags.
    Game(&'static Game, Options),
    Replay(Box<Record>),
}

impl Start {
    /// Refuses flags that make no game, before the screen is taken. A panel may still be incomplete.
    pub fn check(&self, settings: &Settings, calendar: &Calendar) -> anyhow::Result<()> {
        if let Self::Game(game, flags) = self
            && !matches!(game.opening, Opening::Panel(_))
        {
            let day = Day { today: calendar.today(), salt: 0 };
            game.setup(&settings.options(game, flags), day).map_err(anyhow::Error::msg)?;
        }
        Ok(())
    }
}

pub fn first_screens(start: Start, player: &mut Player) -> Screens {
    let mut screens: Screens = vec![Box::new(Menu::new(player))];
    screens.extend(match start {
        // The lobby sees the seat and opens the race.
        _ if player.rejoin_race() => vec![Box::new(Lobby::new(0)) as _],
        Start::Menu => Vec::new(),
        Start::Game(game, flags) => open(game, &flags, player),
        Start::Replay(record) => replay(*record, player),
    });
    screens
}

/// A game as it is launched from the menu or the command line.
pub fn open(game: &'static Game, flags: &Options, player: &mut Player) -> Screens {
    let options = player.settings.options(game, flags);
    let mut screens: Screens = match game.opening {
        Opening::Home(home) | Opening::Panel(home) => {
            vec![Box::new(HomeScreen::new(game, home(&options)))]
        }
        Opening::Daily => Vec::new(),
    };
    let offer = |saved: Record| Box::new(Offer::new(game, saved, None)) as _;
    match game.opening {
        Opening::Home(_) | Opening::Panel(_) if flags.is_empty() => {
            screens.extend(
                player
                    .store
                    .saves()
                    .into_iter()
                    .find(|saved| saved.setup.game == game.id)
                    .map(offer),
            );
        }
        Opening::Panel(_) => {
            let setup = player.setup(game, &options).ok();
            screens.extend(setup.and_then(|setup| saved_like(&setup, player)).map(offer));
        }
        Opening::Home(_) | Opening::Daily => screens.extend(start(game, &options, player)),
    }
    if !screens.is_empty() && !player.store.profile().taught.iter().any(|id| id == game.id) {
        screens.push(Box::new(Lesson::new(game)));
    }
    screens
}

/// The game with these options, or the offer to resume one like it.
pub fn start(game: &'static Game, options: &Options, player: &mut Player) -> Screens {
    let setup = match player.setup(game, options) {
        Ok(setup) => setup,
        Err(why) => return refuse(why, player),
    };
    match saved_like(&setup, player) {
        Some(saved) if matches!(game.opening, Opening::Daily) => {
            play(game, Source::Saved(saved), player)
        }
        Some(saved) => vec![Box::new(Offer::new(game, saved, Some(setup)))],
        None => begin(game, setup, player),
    }
}

fn saved_like(setup: &Setup, player: &mut Player) -> Option<Record> {
    let alike =
        |saved: &Record| saved.setup.game == setup.game && saved.setup.options == setup.options;
    player.store.saves().into_iter().find(alike)
}

pub fn begin(game: &'static Game, setup: Setup, player: &mut Player) -> Screens {
    play(game, Source::New(GameId::new(player.calendar.now()), setup), player)
}

/// Takes the game's save slot, and plays whatever the disk says is really there.
pub fn play(game: &'static Game, source: Source, player: &mut Player) -> Screens {
    let was_saved = matches!(source, Source::Saved(_));
    let record = match source {
        Source::Saved(record) | Source::Replay(record) => record,
        new @ Source::New(..) => match (game.open)(new) {
            Ok(play) => play.record().clone(),
            Err(error) => return refuse(format!("That game cannot start: {error}"), player),
        },
    };
    let (slot, saved) = match player.store.claim(&record) {
        Ok(Some((slot, saved))) => (Some(slot), saved),
        Ok(None) => {
            return refuse(
                format!("This {} game is already open in another window.", game.title),
                player,
            );
        }
        Err(error) => {
            player.report::<()>(Err(error));
            (None, None)
        }
    };
    // Looked up with the slot held, so that another copy cannot finish it in between.
    match player.store.played_daily(&record.setup) {
        Ok(None) => {}
        Ok(Some(finished)) => return review(game, finished, player),
        Err(error) => return refuse(format!("That puzzle has been played, but {error}"), player),
    }
    if was_saved && slot.is_some() && saved.is_none() {
        return refuse("That game has ended in another window.".into(), player);
    }
    let record = saved.unwrap_or(record);
    let play = match (game.open)(Source::Saved(record.clone())) {
        Ok(play) => Some(play),
        Err(error @ RunError::NewerRules(_)) => {
            return refuse(format!("The saved game was left untouched: {error}."), player);
        }
        Err(_) => {
            let backup = player.store.reject_save(&record);
            player.report(backup).flatten().and_then(|backup| {
                let opened = (game.open)(Source::Saved(backup.clone()));
                opened.map_err(|_| player.store.reject_save(&backup)).ok()
            })
        }
    };
    play.map(|play| Box::new(PlayScreen::new(game, play, slot)) as _).into_iter().collect()
}

fn review(game: &'static Game, finished: Record, player: &mut Player) -> Screens {
    match (game.open)(Source::Saved(finished.clone())) {
        Ok(play) => vec![Box::new(PlayScreen::reviewing(game, play, finished))],
        Err(error) => refuse(format!("That puzzle has been played, but {error}."), player),
    }
}

pub fn replay(record: Record, player: &mut Player) -> Screens {
    let Some(game) = games::find(&record.setup.game) else { return Vec::new() };
    match Replay::new(game, record) {
        Ok(replay) => vec![Box::new(replay)],
        Err(error) => refuse(format!("That game cannot be replayed: {error}."), player),
    }
}

fn refuse(why: String, player: &mut Player) -> Screens {
    player.notify(why);
    Vec::new()
}
