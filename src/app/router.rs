//! Builds the screens that a route or the command line names.

use crate::{
    engine::{Options, Record, Setup},
    game::{Game, Opening, flags},
    games,
    multiplayer::{RoomError, Whereabouts},
    player::{
        Destination, LaunchError, Player, Rival,
        launch::{self, Launch},
        rival::may_see,
        room::{Entrance, plan},
        share,
    },
    screens::{
        about::About,
        calendar::CalendarPage,
        colours::ColourCheck,
        home::HomeScreen,
        leaders::Leaders,
        lesson::{Beneath, LessonScreen},
        lobby::LobbyScreen,
        menu::Menu,
        play::PlayScreen,
        players::Players,
        replay::Replay,
        resume_offer::ResumeOffer,
        room::RoomScreen,
        route::Route,
        scores::ScoresScreen,
        screen::Screen,
        settings::SettingsScreen,
        share::Share,
        today::Today,
        watch::Watch,
        your_name::YourName,
    },
};

/// The last is on top.
pub type Screens = Vec<Box<dyn Screen>>;

fn boxed(screen: impl Screen + 'static) -> Box<dyn Screen> {
    Box::new(screen)
}

fn one(screen: impl Screen + 'static) -> Screens {
    vec![boxed(screen)]
}

/// The screens that a launch opens with. Fails with words for the player.
pub fn first(start: Destination, player: &mut Player) -> Result<Screens, LaunchError> {
    let mut screens = destination(start, player)?;
    screens.extend(player.name_offer().map(YourName::new).map(boxed));
    Ok(screens)
}

/// The menu, and what the command line asks for on top of it.
fn destination(start: Destination, player: &mut Player) -> Result<Screens, LaunchError> {
    let dropped = player.room_to_rejoin();
    let mut screens = one(Menu::new(player));
    let route = match start {
        Destination::Room(code) => Route::Room(Entrance::Join(code)),
        Destination::Watch(name) => Route::Watch(name),
        Destination::NewCup => Route::Room(Entrance::Create(games::ALL)),
        Destination::NewRoom(game) => Route::Room(Entrance::Create(plan::only(game))),
        Destination::Challenge(name, game) => {
            Route::Room(Entrance::Challenge(name, plan::only(game)))
        }
        _ if let Some(code) = dropped => Route::Room(Entrance::Join(code)),
        Destination::Menu => return Ok(screens),
        Destination::Today(date) => Route::Today(date),
        Destination::Replay(record) => Route::Replay(record),
        Destination::Game(opened, given, contest) => {
            let rival = contest.map(|contest| contest.rival(opened, &given, player)).transpose()?;
            screens.extend(open_game(opened, &given, rival, player));
            return Ok(screens);
        }
    };
    screens.extend(build(route, player)?);
    Ok(screens)
}

/// Fails with words for the player.
pub fn build(route: Route, player: &mut Player) -> Result<Screens, LaunchError> {
    let ascii = player.settings.look.ascii;
    Ok(match route {
        Route::Today(date) => one(Today::new(date)),
        Route::Calendar(date) => one(CalendarPage::new(date)),
        Route::Scores(game) => one(ScoresScreen::new(game, player)),
        Route::Leaders(game) => one(Leaders::new(game, player)),
        Route::Lobby(game) => one(LobbyScreen::new(game)),
        Route::Players => one(Players::new(player)),
        Route::Settings => one(SettingsScreen::new(player)),
        Route::ColourCheck => one(ColourCheck::new(player)),
        Route::About => one(About::default()),
        Route::Lesson(game, mode) => one(LessonScreen::new(game, mode, Beneath::Page)),
        Route::Game(game) => open_game(game, &Options::default(), None, player),
        Route::Play(game, options, rival) => play(game, &options, rival, player)?,
        Route::WarmUp(game, options) => warm_up(game, &options, player)?,
        Route::Launched(game, launch, rival) => launched(game, launch?, rival, player)?,
        Route::Ghost(game, rival) => against_ghost(game, rival, player)?,
        Route::GhostOf(record) => {
            let game = games::find(&record.setup.game).ok_or(LaunchError::GhostDeal)?;
            against_ghost(game, Rival::ghost(game, *record, player)?, player)?
        }
        Route::Replay(record) => replay(*record, player)?,
        Route::ShareGame(record) => {
            let text = share::game(&record, &player.sharer(), ascii)?;
            one(Share::new(games::find(&record.setup.game), text, player))
        }
        Route::ShareDay(dailies) => {
            let text = share::dailies(&dailies, &player.store, player.program(), ascii);
            one(Share::new(None, text, player))
        }
        Route::Room(entrance) => one(RoomScreen::enter(entrance, player)?),
        Route::Watch(name) => watch(&name, player)?,
    })
}

/// A game as it is launched from the menu or the command line. Its home screen stays even where
/// the game itself cannot start.
fn open_game(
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
    let opened = match rival {
        Some(rival) if rival.ghost.is_some() => against_ghost(game, rival, player),
        _ if launch::starts_at_once(game, given) => {
            if given.is_empty() {
                mention_yesterday(game, &options, player);
            }
            play(game, &options, rival, player)
        }
        _ => Ok(over_home(game, given, &options, rival, player)),
    };
    screens.extend(player.or_tell(opened).unwrap_or_default());
    screens
}

/// What stands in front of a home screen: the offer to resume, and a first lesson.
fn over_home(
    game: &'static Game,
    given: &Options,
    options: &Options,
    rival: Option<Rival>,
    player: &mut Player,
) -> Screens {
    let mut screens = Screens::new();
    // Without flags any save will do; with them, only one of the game that they describe.
    let wanted = player.setup(game, options).ok().map(|setup| setup.options);
    if given.is_empty() || wanted.is_some() {
        let wanted = wanted.as_ref().filter(|_| !given.is_empty());
        screens.extend(ResumeOffer::find(game, wanted, None, rival, player).map(boxed));
    }
    let mode = &game.modes[0];
    if !player.has_seen(&game.topic(mode)) {
        screens.extend(one(LessonScreen::new(game, mode, Beneath::Page)));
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

fn play(
    game: &'static Game,
    options: &Options,
    rival: Option<Rival>,
    player: &mut Player,
) -> Result<Screens, LaunchError> {
    let setup = player.setup(game, options)?;
    if setup.daily.is_none() {
        if matches!(game.opening, Opening::Direct)
            && let Some(saved) = player.store.find_save(game.id, Some(&setup.options))
        {
            return launched(game, launch::resume(game, saved, player)?, rival, player);
        }
        let wanted = Some(&setup.options);
        let offer = ResumeOffer::find(game, wanted, Some(setup.clone()), rival.clone(), player);
        if let Some(offer) = offer {
            return Ok(one(offer));
        }
    }
    launched(game, launch::begin(game, setup, player)?, rival, player)
}

/// A warm-up has no save, so that leaving it leaves nothing to resume.
fn warm_up(
    game: &'static Game,
    options: &Options,
    player: &mut Player,
) -> Result<Screens, LaunchError> {
    let setup = player.setup(game, options)?;
    let Launch::Ready(mut driver) = launch::begin(game, setup, player)? else {
        return Ok(Vec::new());
    };
    driver.discard_save();
    Ok(one(PlayScreen::warming_up(*driver, player)))
}

fn against_ghost(
    game: &'static Game,
    rival: Rival,
    player: &mut Player,
) -> Result<Screens, LaunchError> {
    let record = rival.same_deal(game, player).ok_or(LaunchError::GhostDeal)?;
    launched(game, launch::race_ghost(game, record, player)?, Some(rival), player)
}

fn launched(
    game: &'static Game,
    launch: Launch,
    rival: Option<Rival>,
    player: &mut Player,
) -> Result<Screens, LaunchError> {
    Ok(match launch {
        Launch::Ready(driver) => {
            let lesson = lesson_before(game, driver.setup(), player);
            let mut screens = one(PlayScreen::new(*driver, rival, player));
            screens.extend(lesson.map(boxed));
            screens
        }
        Launch::Played(driver, record) => {
            one(PlayScreen::reviewing(*driver, *record, rival, player))
        }
        Launch::Busy(record) if player.is_hosted() => {
            one(ResumeOffer::take_over(game, *record, None, rival))
        }
        Launch::Busy(_) => return Err(LaunchError::OpenElsewhere(game.title)),
    })
}

/// The rules about to be played, if the player has not read them. Before the only go at a daily,
/// they come with a warm-up.
fn lesson_before(game: &'static Game, setup: &Setup, player: &Player) -> Option<LessonScreen> {
    let mode = game.mode(&setup.options);
    if player.has_seen(&game.topic(mode)) {
        return None;
    }
    // A game that opens directly starts no clock before the first move.
    let beneath =
        if matches!(game.opening, Opening::Direct) { Beneath::Page } else { Beneath::Game };
    let lesson = LessonScreen::new(game, mode, beneath);
    Some(if setup.day_of_daily().is_some() && setup.ranked {
        lesson.with_warm_up(game.practice(setup))
    } else {
        lesson
    })
}

fn replay(record: Record, player: &mut Player) -> Result<Screens, LaunchError> {
    may_see(&record, player).map_err(LaunchError::HiddenReplay)?;
    Replay::new(record).map(one)
}

/// Someone in a room is watched from a seat there.
fn watch(name: &str, player: &Player) -> Result<Screens, RoomError> {
    let (name, whereabouts) = player.watch(name)?;
    Ok(match whereabouts {
        Whereabouts::InRoom(room) => one(RoomScreen::enter(Entrance::Watch(name, room), player)?),
        _ => one(Watch::new(name)),
    })
}
