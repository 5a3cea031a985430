//! Which screens a launch leads to: instructions, a home screen, an offer to resume, or the game.

use super::{
    home::HomeScreen, lesson::Lesson, menu::Menu, offer::Offer, play::PlayScreen, replay::Replay,
    room::RoomScreen, today::Today, watch::Watch,
};
use crate::{
    engine::{Options, Record},
    game::{Game, Opening, flags},
    games,
    multiplayer::{RoomKind, Visit},
    player::{
        Destination, Player, Rival,
        launch::{self, Launch},
        rival::may_see,
    },
    screens::screen::{Screen, Screens},
};

pub fn one(screen: impl Screen + 'static) -> Screens {
    vec![Box::new(screen)]
}

/// Fails with words for the player, where the command line names something that is not there.
pub fn first(start: Destination, player: &mut Player) -> Result<Screens, String> {
    let dropped =
        player.visit.as_ref().and_then(Visit::own_room).filter(|(_, has_dropped)| *has_dropped);
    let mut screens = one(Menu::new(player));
    screens.extend(match start {
        Destination::Room(code) => one(RoomScreen::join(&code, player)?),
        Destination::Watch(name) => Watch::open(&name, player)?,
        Destination::NewRoom(game, is_cup) => {
            let games =
                if is_cup { games::ALL.to_vec() } else { vec![game.unwrap_or(games::ALL[0])] };
            one(RoomScreen::open(RoomKind::Open, &games, player)?)
        }
        Destination::Challenge(name, game) => one(RoomScreen::challenge(&name, &[game], player)?),
        _ if let Some((code, _)) = dropped => one(RoomScreen::join(&code, player)?),
        Destination::Menu => Vec::new(),
        Destination::Today(date) => one(Today::new(date)),
        Destination::Game(opened, given, contest) => {
            let rival = contest.map(|contest| contest.rival(opened, &given, player)).transpose()?;
            game(opened, &given, rival, player)
        }
        Destination::Replay(record) => replay(*record, player),
    });
    Ok(screens)
}

/// A game as it is launched from the menu or the command line.
pub fn game(
    game: &'static Game,
    given: &Options,
    rival: Option<Rival>,
    player: &mut Player,
) -> Screens {
    let options = player.settings.options(game, given);
    let mut screens = match game.opening {
        Opening::Home(home) | Opening::Panel(home) if !flags::wants_daily(given) => {
            // A command line with flags means the same whatever was played last.
            let last = player.store.profile().last_played.get(game.id).filter(|_| given.is_empty());
            let shown = last.map_or(options.clone(), |last| options.clone().overlaid(last));
            one(HomeScreen::new(game, home(&shown, last.is_some()), given, rival.clone()))
        }
        _ => Vec::new(),
    };
    if let Some(rival) = rival.as_ref().filter(|rival| rival.ghost.is_some()) {
        screens.extend(against_ghost(game, rival, player));
    } else if launch::starts_at_once(game, given) {
        screens.extend(start(game, &options, rival, player));
        if given.is_empty() {
            mention_yesterday(game, &options, player);
        }
    } else {
        // Without flags any save will do; with them, only one of the game that they describe.
        let wanted = player.setup(game, &options).ok().map(|setup| setup.options);
        if given.is_empty() || wanted.is_some() {
            let wanted = wanted.as_ref().filter(|_| !given.is_empty());
            screens
                .extend(Offer::find(game, wanted, None, rival, player).into_iter().flat_map(one));
        }
        screens.extend(Lesson::if_new(game, false, player).into_iter().flat_map(one));
    }
    screens
}

/// A daily that midnight interrupted still counts, but no longer opens by itself.
fn mention_yesterday(game: &Game, options: &Options, player: &mut Player) {
    let Ok(yesterday) = player.calendar.today().yesterday() else { return };
    let setup = player.setup(game, &options.clone().with(flags::DATE.name, yesterday.to_string()));
    if let Some(setup) = setup.ok().filter(|setup| player.store.has_begun_daily(setup)) {
        let command = format!("{} {}", player.program(), game.command(&setup));
        player.notify(format!("Yesterday's puzzle is unfinished:\n{command}"));
    }
}

/// The game with these options, or the offer to resume one like it.
pub fn start(
    game: &'static Game,
    options: &Options,
    rival: Option<Rival>,
    player: &mut Player,
) -> Screens {
    let setup = player.setup(game, options);
    let Some(setup) = player.or_tell(setup) else { return Vec::new() };
    if setup.daily.is_none() {
        if matches!(game.opening, Opening::Direct)
            && let Some(saved) = player.store.find_save(game.id, Some(&setup.options))
        {
            return launched(game, launch::resume(game, saved, player), rival, player);
        }
        if let Some(offer) =
            Offer::find(game, Some(&setup.options), Some(setup.clone()), rival.clone(), player)
        {
            return one(offer);
        }
    }
    launched(game, launch::begin(game, setup, player), rival, player)
}

pub fn against_ghost(game: &'static Game, rival: &Rival, player: &mut Player) -> Screens {
    let record = rival
        .same_deal(game, player)
        .ok_or_else(|| "That ghost's game cannot be dealt.".to_owned());
    launched(
        game,
        record.and_then(|record| launch::race_ghost(game, record, player)),
        Some(rival.clone()),
        player,
    )
}

pub fn launched(
    game: &'static Game,
    launch: Result<Launch, String>,
    rival: Option<Rival>,
    player: &mut Player,
) -> Screens {
    match player.or_tell(launch) {
        Some(Launch::Ready(driver)) => {
            let lesson = Lesson::if_new(game, game.is_arcade(&driver.play.record().setup), player);
            one(PlayScreen::new(*driver, rival, player))
                .into_iter()
                .chain(lesson.map(Lesson::before_play).into_iter().flat_map(one))
                .collect()
        }
        Some(Launch::Played(driver, record)) => {
            one(PlayScreen::reviewing(*driver, *record, rival, player))
        }
        Some(Launch::Busy(record)) if player.visit.is_some() => {
            one(Offer::take_over(game, *record, None, rival))
        }
        Some(Launch::Busy(_)) => {
            player.notify(format!("This {} game is already open in another window.", game.title));
            Vec::new()
        }
        None => Vec::new(),
    }
}

pub fn replay(record: Record, player: &mut Player) -> Screens {
    // A file of one's own choosing is no spoiler, but a host's records can be.
    let allowed = if player.visit.is_some() { may_see(&record, player) } else { Ok(()) };
    let replay = allowed
        .and_then(|()| Replay::new(record))
        .map_err(|why| format!("That game cannot be replayed: {why}."));
    player.or_tell(replay).map(one).unwrap_or_default()
}

pub fn ghost(record: Record, player: &mut Player) -> Screens {
    let Some(game) = games::find(&record.setup.game) else { return Vec::new() };
    let rival = Rival::ghost(game, record, player);
    player.or_tell(rival).map(|rival| against_ghost(game, &rival, player)).unwrap_or_default()
}
