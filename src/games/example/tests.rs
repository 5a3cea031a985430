//! Tests of what the arcade gives a new game without any code of its own.

use std::{cell::Cell, ops::Deref, path::Path, slice};

use regex::Regex;
use tempfile::TempDir;

use super::GAME;
use crate::{
    app::App,
    calendar::Calendar,
    engine::Millis,
    game::{Game, testing::text_of},
    games::{self, LIST},
    multiplayer::{
        Visit,
        testing::{Scratch, key},
    },
    player::{Destination, Player, Settings},
    store::Store,
    terminal::Capabilities,
    ui::{Key, testing::USUAL},
};

thread_local! {
    static IS_LISTED: Cell<bool> = const { Cell::new(false) };
}

/// The list of games, which holds Echo only for the tests in this file.
pub struct Listed;

pub static ALL: &Listed = &Listed;

fn listed() -> &'static [&'static Game] {
    &LIST[..LIST.len() - usize::from(!IS_LISTED.get())]
}

impl Deref for Listed {
    type Target = [&'static Game];

    fn deref(&self) -> &Self::Target {
        listed()
    }
}

impl IntoIterator for &Listed {
    type Item = &'static &'static Game;
    type IntoIter = slice::Iter<'static, &'static Game>;

    fn into_iter(self) -> Self::IntoIter {
        listed().iter()
    }
}

struct Window {
    app: App,
    now: Millis,
}

impl Window {
    fn open(folder: &Path, start: Destination) -> Self {
        Self::with(folder, Calendar::system(), None, start)
    }

    fn visit(scratch: &Scratch, name: &str, start: Destination) -> Self {
        let visit = scratch.visit(name);
        let host = &scratch.host;
        Self::with(&host.folder(&visit.player), host.config.calendar.clone(), Some(visit), start)
    }

    fn with(folder: &Path, calendar: Calendar, visit: Option<Visit>, start: Destination) -> Self {
        IS_LISTED.set(true);
        let mut store = Store::open(folder, games::judge);
        let introduced = store.update_profile(|profile| {
            profile.name = "Ann".into();
            profile.taught = vec![GAME.id.into()];
        });
        introduced.unwrap();
        let settings =
            Settings::load(&folder.join("config.toml"), Vec::new(), Capabilities::default());
        let player = Player::new(store, settings.unwrap(), calendar, visit);
        Self { app: App::new(player, start, USUAL).unwrap(), now: 0 }
    }

    fn wait(&mut self, millis: Millis) -> String {
        self.now += millis;
        self.app.tick(self.now);
        let buffer = self.app.test_frame().0;
        self.app.after_frame();
        text_of(&buffer)
    }

    fn press(&mut self, key: Key) -> String {
        self.wait(600);
        self.app.input(key.into(), self.now, 0);
        self.wait(0)
    }

    /// Types the digit that is shown, so many times.
    fn echo(&mut self, times: usize) -> String {
        for _ in 0..times {
            let picture = self.wait(0);
            let digit = picture.split_once('!').and_then(|(before, _)| before.chars().last());
            self.press(Key::Char(digit.expect(&picture)));
        }
        self.wait(1000);
        self.wait(3000)
    }
}

fn flags(flags: &[(&str, &str)]) -> Destination {
    Destination::Game(&GAME, flags.iter().copied().collect(), None)
}

#[track_caller]
fn assert_shows(picture: &str, words: &str) {
    assert!(picture.contains(words), "no {words:?} in\n{picture}");
}

#[test]
fn it_is_on_the_menu_and_is_saved_ranked_and_replayed() {
    let folder = TempDir::new().unwrap();
    let mut window = Window::open(folder.path(), Destination::Menu);
    window.press(Key::Char('6'));
    window.echo(1);
    window.app.close();

    let mut window = Window::open(folder.path(), flags(&[]));
    assert_shows(&window.wait(0), "Score 1");
    assert_shows(&window.echo(2), "Rank 1 of 1");
    window.press(Key::Esc);
    assert_shows(&window.press(Key::Char('6')), "Best 3");
    assert_shows(&window.press(Key::Esc), "Paused");
    window.press(Key::Up);
    assert_shows(&window.press(Key::Enter), "Echo");

    let record = Store::open(folder.path(), games::judge).recent(GAME.id).next().unwrap();
    assert_eq!(games::verify(&record).unwrap().score, 3);
    let mut window = Window::open(folder.path(), Destination::Replay(Box::new(record)));
    assert_shows(&window.wait(0), "Score 0");
    assert_shows(&window.wait(60_000), "Score 3");
}

#[test]
fn it_has_a_daily_a_streak_and_a_line_on_the_card() {
    let folder = TempDir::new().unwrap();
    let mut window = Window::open(folder.path(), Destination::Today(None));
    assert_shows(&window.wait(0), "0/6");
    window.press(Key::Char('6'));
    assert_shows(&window.echo(3), "Streak 1");
    assert_shows(&window.press(Key::Esc), "1/6");
    assert_shows(&window.press(Key::Char('s')), "*** Echo 3");
    assert_shows(&Window::open(folder.path(), flags(&[("daily", "true")])).wait(0), "Rank 1 of 1");
}

#[test]
fn it_has_its_section_of_the_config() {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("config.toml"), "[echo]\nrounds = 1").unwrap();
    assert_shows(&Window::open(folder.path(), flags(&[])).echo(1), "1 rounds");
}

#[test]
fn it_can_be_raced_on_a_host() {
    let scratch = Scratch::new();
    let mut ann = Window::visit(&scratch, "ann", Destination::NewRoom(&GAME));
    let code = Regex::new("Room ([A-Z]{4})").unwrap().captures(&ann.wait(0)).unwrap()[1].to_owned();
    let mut bob = Window::visit(&scratch, "bob", Destination::Room(code));
    for window in [&mut ann, &mut bob] {
        window.wait(0);
        scratch.pass(1000);
        window.press(Key::Enter);
    }
    scratch.pass(3000);
    ann.echo(3);
    bob.echo(2);
    let wrong = if bob.wait(0).contains("Echo 0!") { '1' } else { '0' };
    bob.press(Key::Char(wrong));
    scratch.pass(5000);
    bob.wait(5000);
    assert_shows(&ann.wait(5000), "You win");
}

#[test]
fn a_game_during_which_the_clock_is_set_back_still_verifies() {
    let scratch = Scratch::new();
    let mut window = Window::visit(&scratch, "ann", flags(&[]));
    scratch.set_date("2026-03-01");
    window.echo(3);
    let mut store = Store::open(&scratch.host.folder(&key("ann")), games::judge);
    assert_eq!(games::verify(&store.recent(GAME.id).next().unwrap()).unwrap().score, 3);
}
