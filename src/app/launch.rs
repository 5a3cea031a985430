//! From "play this" to the right screens: instructions, home, an offer to resume, or the game.

use super::{
    Calendar, Player, Settings,
    screen::Screens,
    screens::{HomeScreen, Lesson, Lobby, Menu, Offer, PlayScreen, Replay},
};
use crate::{
    engine::{GameId, Options, Record, RunError, Setup},
    games::{self, Day, Game, Opening, Source},
    store::StoreError,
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
            && (!matches!(game.opening, Opening::Panel(_)) || flags.is_on("arcade"))
        {
            let day = Day { today: calendar.today(), salt: 0 };
            game.check_flags(flags).map_err(anyhow::Error::msg)?;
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
            vec![Box::new(HomeScreen::new(game, home(&options, false)))]
        }
        Opening::Direct => Vec::new(),
    };
    let offer = |saved: Record| Box::new(Offer::new(game, saved, None)) as _;
    match game.opening {
        Opening::Home(_) | Opening::Panel(_) if flags.is_empty() => {
            screens.extend(
                player.saves().into_iter().find(|saved| saved.setup.game == game.id).map(offer),
            );
        }
        Opening::Panel(_) if !flags.is_on("arcade") && !games::flags::wants_daily(flags) => {
            let setup = player.setup(game, &options).ok();
            screens.extend(setup.and_then(|setup| saved_like(&setup, player)).map(offer));
        }
        _ => screens.extend(start(game, &options, player)),
    }
    if flags.is_empty() && matches!(game.opening, Opening::Direct) {
        mention_yesterday(game, player);
    }
    if !screens.is_empty() && !player.store.profile().taught.iter().any(|id| id == game.id) {
        screens.push(Box::new(Lesson::new(game)));
    }
    screens
}

/// A daily that midnight interrupted still counts, but no longer opens by itself.
fn mention_yesterday(game: &Game, player: &mut Player) {
    let Ok(yesterday) = player.calendar.today().yesterday() else { return };
    let is_left_over = |saved: &Record| {
        saved.setup.game == game.id && saved.setup.ranked && saved.setup.daily == Some(yesterday)
    };
    if let Some(saved) = player.saves().into_iter().find(is_left_over) {
        let command = format!("{} {}", player.program(), game.command(&saved.setup));
        player.notify(format!("Yesterday's puzzle is unfinished and still counts:\n{command}"));
    }
}

/// The game with these options, or the offer to resume one like it.
pub fn start(game: &'static Game, options: &Options, player: &mut Player) -> Screens {
    let setup = match player.setup(game, options) {
        Ok(setup) => setup,
        Err(why) => return refuse(why, player),
    };
    match saved_like(&setup, player) {
        Some(saved) if matches!(game.opening, Opening::Direct) => resume(game, saved, player),
        Some(saved) => vec![Box::new(Offer::new(game, saved, Some(setup)))],
        None => begin(game, setup, player),
    }
}

fn saved_like(setup: &Setup, player: &mut Player) -> Option<Record> {
    let alike =
        |saved: &Record| saved.setup.game == setup.game && saved.setup.options == setup.options;
    player.saves().into_iter().find(alike)
}

pub fn begin(game: &'static Game, setup: Setup, player: &mut Player) -> Screens {
    match game.open(Source::New(GameId::new(player.calendar.now()), setup)) {
        Ok(dealt) => play(game, dealt.record().clone(), false, player),
        Err(error) => refuse(format!("That game cannot start: {error}"), player),
    }
}

pub fn resume(game: &'static Game, saved: Record, player: &mut Player) -> Screens {
    play(game, saved, true, player)
}

/// Takes the game's save slot, and plays whatever the disk says is really there.
fn play(game: &'static Game, record: Record, was_saved: bool, player: &mut Player) -> Screens {
    let (slot, saved) = match player.store.claim(&record) {
        Ok(Some((slot, saved))) => (Some(slot), saved),
        Ok(None) => {
            return refuse(
                format!("This {} game is already open in another window.", game.title),
                player,
            );
        }
        Err(newer @ StoreError::Newer { .. }) => return refuse(newer.to_string(), player),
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
    let play = match game.open(Source::Saved(record.clone())) {
        Ok(play) => Some(play),
        Err(error @ RunError::NewerRules(_)) => {
            return refuse(format!("The saved game was left untouched: {error}."), player);
        }
        Err(_) => {
            let backup = player.store.reject_save(&record);
            player.report(backup).flatten().and_then(|backup| {
                let opened = game.open(Source::Saved(backup.clone()));
                opened.map_err(|_| player.store.reject_save(&backup)).ok()
            })
        }
    };
    play.map(|play| Box::new(PlayScreen::new(game, play, slot)) as _).into_iter().collect()
}

fn review(game: &'static Game, finished: Record, player: &mut Player) -> Screens {
    match game.open(Source::Saved(finished.clone())) {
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
