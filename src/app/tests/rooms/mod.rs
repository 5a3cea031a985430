//! A host's screens, with several players and a supplied clock.

mod by_ear;
mod coming_and_going;
mod echo;
mod fair;
mod fuzz;
mod night;
mod private;
mod screens;
mod your_name;

use regex::Regex;

use super::{DEPTHS, all_lessons, any_window, game, monochrome, player_in, terminal};
use crate::{
    app::App,
    engine::{Assets, Millis},
    games,
    multiplayer::{Visit, testing::Scratch},
    player::{Destination, Player},
    store::Store,
    ui::{Input, Key, Position, Size, testing::USUAL},
};

/// One player's window on a host.
struct Window<'a> {
    app: App,
    scratch: &'a Scratch,
}

/// `config` is added to the player's own. Only a player called `new` has not read all the rules.
fn player(scratch: &Scratch, name: &str, config: &str) -> Player {
    player_of(scratch, scratch.visit(name), config)
}

fn player_of(scratch: &Scratch, visit: Visit, config: &str) -> Player {
    let name = visit.name();
    let folder = scratch.host.folder(&visit.player);
    let mut store = Store::open(&folder, games::judge);
    if name != "new" {
        store.update_profile(|profile| profile.taught = all_lessons()).unwrap();
    }

    if !config.is_empty() {
        std::fs::write(folder.join("config.toml"), config).unwrap();
    }
    player_in(&folder, monochrome(), scratch.host.config.calendar.clone(), Some(visit))
}

impl<'a> Window<'a> {
    fn try_open(
        scratch: &'a Scratch,
        name: &str,
        start: Destination,
        config: &str,
    ) -> Result<Self, String> {
        let player = player(scratch, name, config);
        let app = App::new(player, start, USUAL).map_err(|error| error.to_string())?;
        let mut window = Self { app, scratch };
        window.text();
        Ok(window)
    }

    fn open(scratch: &'a Scratch, name: &str, start: Destination) -> Self {
        Self::try_open(scratch, name, start, "").unwrap()
    }

    fn at_menu(scratch: &'a Scratch, name: &str) -> Self {
        Self::open(scratch, name, Destination::Menu)
    }

    fn watching(scratch: &'a Scratch, name: &str, other: &str) -> Self {
        Self::open(scratch, name, Destination::Watch(other.into()))
    }

    /// A room for `game`, or for a cup, with these players in it.
    fn room<const N: usize>(scratch: &'a Scratch, game: &str, names: [&str; N]) -> [Self; N] {
        let mut maker = Self::open(
            scratch,
            names[0],
            games::find(game).map_or(Destination::NewCup, Destination::NewRoom),
        );
        let code = maker.see("Room ([A-Z]{4})");
        let mut maker = Some(maker);
        let join = |name| Self::open(scratch, name, Destination::Room(code.clone()));
        names.map(|name| maker.take().unwrap_or_else(|| join(name)))
    }

    fn text(&mut self) -> String {
        self.app.turn(self.scratch.host.now()).0
    }

    fn shows(&mut self, pattern: &str) -> bool {
        Regex::new(pattern).unwrap().is_match(&self.text())
    }

    /// Returns the pattern's last group.
    #[track_caller]
    fn see(&mut self, pattern: &str) -> String {
        let text = self.text();
        let Some(found) = Regex::new(pattern).unwrap().captures(&text) else {
            panic!("no {pattern} in\n{text}")
        };
        found[found.len() - 1].into()
    }

    fn input(&mut self, input: impl Into<Input>) -> &mut Self {
        self.app.input(input.into(), self.scratch.host.now(), 0);
        self.text();
        self
    }

    fn send(&mut self, keys: &str) -> &mut Self {
        for typed in keys.chars() {
            self.input(match typed {
                '\r' => Key::Enter,
                '\t' => Key::Tab,
                '\x1b' => Key::Esc,
                _ => Key::Char(typed),
            });
        }
        self
    }

    #[track_caller]
    fn click(&mut self, label: &str) -> &mut Self {
        let text = self.text();
        let found = (0..).zip(text.lines()).skip(1).find_map(|(row, line)| {
            Some(Position::new(line[..line.find(label)?].chars().count() as u16, row))
        });
        let Some(at) = found else { panic!("no {label} in\n{text}") };
        self.input(Input::Click(at))
    }

    fn resize(&mut self, size: impl Into<Size>) -> &mut Self {
        self.app.resize(size.into());
        self.text();
        self
    }

    /// Plays the best word that `solve` finds in the heap.
    fn score_in_jumble(&mut self) -> &mut Self {
        let size = self.app.size();
        let letters = self.resize(USUAL).see("Letters((?: +[A-Z])+)").replace(' ', "");
        let solver = games::find("jumble").unwrap().solver.unwrap();
        let asked =
            (solver.arguments)(clap::Command::new("solve")).get_matches_from(["solve", &letters]);
        let mut words = Vec::new();
        (solver.run)(&asked, &Assets::default(), &mut words).unwrap();
        let best =
            String::from_utf8(words).unwrap().split_whitespace().next().unwrap().to_lowercase();
        self.send(&best).send("\r").resize(size)
    }

    fn give_up(&mut self) -> &mut Self {
        self.send("\x1b").click("Give up")
    }

    fn wait(&mut self, millis: Millis) -> &mut Self {
        self.scratch.pass(millis);
        self.text();
        self
    }
}

impl Drop for Window<'_> {
    fn drop(&mut self) {
        self.app.close();
    }
}

/// Everyone presses Enter, and the countdown passes.
fn start(windows: &mut [Window]) {
    pass(windows, 1000);
    for window in &mut *windows {
        window.send("\r");
    }
    pass(windows, 3000);
}

/// Everyone gives up, and the finales pass.
fn all_give_up(windows: &mut [Window]) {
    for window in &mut *windows {
        window.give_up();
    }
    pass(windows, 5000);
}

fn pass(windows: &mut [Window], millis: Millis) {
    for step in [0, millis] {
        windows[0].scratch.pass(step);
        for window in &mut *windows {
            window.text();
        }
    }
}
