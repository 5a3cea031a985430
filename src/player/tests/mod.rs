//! Starting, saving and finishing real games, with a supplied clock and no screen.

mod machines;

use std::path::Path;

use jiff::Timestamp;
use tempfile::TempDir;

use super::{
    Destination, Player, Settings,
    driver::Driver,
    finish,
    launch::{self, Launch},
    rival::may_see,
    share,
};
use crate::{
    calendar::Calendar,
    engine::{CommonAction, GameId, Millis, Options, Record, Setup},
    game::{Context, Day, Game, Source},
    games,
    multiplayer::{
        Visit,
        testing::{DAY, TestClock},
    },
    store::{ARCADE_STREAK, Store},
    terminal::Capabilities,
    ui::{Depth, Input, Key},
};

const START: &str = "2026-03-04T12:00Z";

impl Player {
    /// The player whose games and config are in `folder`. The tests of other modules use it too.
    pub fn in_folder(folder: &Path, calendar: Calendar, visit: Option<Visit>) -> Self {
        // Without colour, whatever is selected shows in a picture's text.
        let terminal =
            Capabilities { depth: Depth::Mono, unicode: true, ..Capabilities::default() };
        let settings = Settings::load(&folder.join("config.toml"), Vec::new(), terminal).unwrap();
        Self::new(Store::open(folder, games::judge), settings, calendar, visit)
    }
}

fn new_player() -> (TempDir, Player) {
    let folder = TempDir::new().unwrap();
    let player = Player::in_folder(folder.path(), TestClock::at(START).calendar(), None);
    (folder, player)
}

fn numble() -> &'static Game {
    games::find("numble").unwrap()
}

/// Found as a player would, by giving up.
fn secret_of(setup: &Setup) -> String {
    let source = Source::New(GameId::new(Timestamp::UNIX_EPOCH), setup.clone());
    let mut play = numble().open(source).unwrap();
    play.control(CommonAction::GiveUp, &mut Context::default());
    let said = play.look().join("\n");
    let told = said.split_once("secret was").unwrap().1;
    told.chars().filter(char::is_ascii_digit).take(4).collect()
}

fn guess(driver: &mut Driver, digits: &str, player: &mut Player) {
    driver.step(player, |play, cx| play.read(digits, cx));
}

fn switch(name: &str) -> Options {
    Options::default().with(name, "true")
}

fn begin_setup(setup: Setup, player: &mut Player) -> Driver {
    match launch::begin(games::find(&setup.game).unwrap(), setup, player) {
        Ok(Launch::Ready(driver)) => *driver,
        _ => panic!("the game did not begin"),
    }
}

fn begin(game: &str, options: &Options, player: &mut Player) -> Driver {
    let game = games::find(game).unwrap();
    begin_setup(player.setup(game, &player.settings.options(game, options)).unwrap(), player)
}

fn wait(driver: &mut Driver, time: Millis, player: &mut Player) {
    driver.advance(player);
    player.now += time;
    driver.advance(player);
    driver.after_frame(player);
}

/// Wins today's Numble as it is dealt with `salt`, in a folder of its own.
fn won_daily(salt: u64) -> Record {
    let (_folder, mut player) = new_player();
    let day = Day { today: player.calendar.today(), salt };
    let setup = numble().setup(&Options::default(), day).unwrap();
    let mut driver = begin_setup(setup.clone(), &mut player);
    guess(&mut driver, &secret_of(&setup), &mut player);
    finish::finish(&mut driver, &mut player).unwrap().record
}

#[test]
fn whatever_a_deadline_has_shown_outlasts_a_kill() {
    for game in ["shape-pop", "shape-shift"] {
        let (_folder, mut player) = new_player();
        for _ in 0..8 {
            let mut driver = begin(game, &switch("daily"), &mut player);
            let Some(next) = driver.play.deadline() else { break };
            let time = next - driver.play.clock();
            wait(&mut driver, time, &mut player);
            if driver.play.outcome().is_some() {
                break;
            }
            drop(driver);
            assert_eq!(begin(game, &switch("daily"), &mut player).play.clock(), next, "{game}");
        }
    }
}

#[test]
fn a_game_that_is_left_without_a_move_is_not_saved() {
    for (game, time) in [("jumble", 5000), ("shape-shift", 5000), ("shape-pop", 300)] {
        let (_folder, mut player) = new_player();
        let mut driver = begin(game, &switch("arcade"), &mut player);
        wait(&mut driver, time, &mut player);
        driver.close(&mut player);
        assert_eq!(player.store.find_save(game, None), None, "{game}");
    }
}

#[test]
fn a_declined_save_stays_until_a_game_replaces_it() {
    let (_folder, mut player) = new_player();
    let play = |guesses: &[&str], player: &mut Player| {
        let mut driver = begin("numble", &switch("practice"), player);
        for digits in guesses {
            guess(&mut driver, digits, player);
        }
        driver.close(player);
        driver.play.record().clone()
    };
    let old = play(&["1111"], &mut player);
    player.store.decline_save(old.clone());
    assert_eq!(player.store.find_save("numble", Some(&old.setup.options)), None);
    play(&[], &mut player);
    assert_eq!(player.store.find_save("numble", None), Some(old.clone()));

    player.store.decline_save(old);
    let new = play(&["2222"], &mut player);
    assert_eq!(player.store.find_save("numble", None), Some(new));
    assert_eq!(player.store.count_saves("numble"), 1);
}

#[test]
fn a_hosts_daily_leaves_the_local_one_to_play_and_its_card_has_no_command() {
    let (_folder, mut player) = new_player();
    let mut local = begin("numble", &Options::default(), &mut player);
    guess(&mut local, "1111", &mut player);
    local.close(&mut player);
    let hosted = won_daily(77);
    player.store.import([Ok(hosted.clone())]).unwrap();
    let day = player.day();
    assert_eq!(player.dailies(day.today).done(), 0);
    assert!(begin("numble", &Options::default(), &mut player).play.record().has_moves());
    assert_eq!(player.store.scores().streak(ARCADE_STREAK, day.today).current, 1);
    let card = |record: &Record| share::game(record, &player.sharer(), true).unwrap();
    assert!(!card(&hosted).contains("--date"));
    assert!(card(&won_daily(0)).contains("--date 2026-03-04"));
}

#[test]
fn a_puzzle_that_can_still_be_played_is_not_shown() {
    let folder = TempDir::new().unwrap();
    let clock = TestClock::at(START);
    let mut player = Player::in_folder(folder.path(), clock.calendar(), None);
    let games = [won_daily(0), won_daily(77)];
    let shown = |player: &mut Player| games.each_ref().map(|game| may_see(game, player).is_ok());
    assert_eq!(shown(&mut player), [false, false]);
    let replay = Destination::Replay(Box::new(games[0].clone())).check(&mut player);
    assert!(replay.is_err_and(|why| why.to_string().contains("you have not finished")));
    clock.pass(2 * DAY);
    assert_eq!(shown(&mut player), [false, true]);
    player.store.import([Ok(won_daily(0))]).unwrap();
    assert_eq!(shown(&mut player), [true, true]);
}

#[test]
fn a_card_from_a_zone_ahead_says_when_its_daily_opens_and_offers_todays() {
    let (_folder, mut player) = new_player();
    let mut refusal = |date: &str| {
        let card = Destination::Game(numble(), Options::default().with("date", date), None);
        card.check(&mut player).err().unwrap().to_string()
    };
    for (date, wait) in [("2026-03-05", "in 12:00:00"), ("2026-03-06", "in 36:00:00")] {
        let said = refusal(date);
        assert!(said.contains(wait) && said.ends_with("blockcade numble --daily"), "{said}");
    }
    assert!(refusal("2026-03-07").contains("in the future"));
}

#[test]
fn a_star_in_shape_shifts_daily_by_ear_is_unranked_and_keeps_the_streak() {
    let (_folder, mut player) = new_player();
    let mut driver = begin("shape-shift", &switch("daily"), &mut player);
    driver.step(&mut player, |play, cx| drop(play.speak(cx)));
    for _ in 0..400 {
        if driver.play.merit().stars > 0 {
            break;
        }
        let record = driver.play.record();
        let is_right = |key: &Input| {
            let (_, mut trial) = games::replay(record).unwrap();
            trial.input(key, 0, &mut Context::default());
            trial.record().actions != record.actions && trial.progress().note.contains("lives 3")
        };
        let right = ('1'..='4').map(|digit| Key::Char(digit).into()).find(is_right);
        // No key counts while the pattern is being shown.
        driver.step(&mut player, |play, cx| match right {
            Some(key) => play.input(&key, 0, cx),
            None => play.run_to(play.deadline().unwrap(), cx),
        });
    }
    driver.give_up(&mut player);
    assert_eq!(finish::finish(&mut driver, &mut player).unwrap().placing, None);
    assert_eq!(player.store.scores().streak(ARCADE_STREAK, player.calendar.today()).current, 1);
}
