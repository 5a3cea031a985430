//! A host's screens, with several players and a supplied clock.

mod by_ear;
mod coming_and_going;
mod fair;
mod night;
mod private;
mod screens;
mod your_name;

use super::*;
use crate::{
    engine::Assets,
    multiplayer::{BoardId, Period, Visit, testing::key},
    store::Store,
};

/// Only a player called `new` has not read all the rules.
fn visitor(visit: Visit) -> Player {
    let has_read_all = visit.name() != "new";
    let folder = visit.host.folder(&visit.player);
    let mut player = Player::in_folder(&folder, visit.host.config.calendar.clone(), Some(visit));
    if has_read_all {
        player.store.update_profile(|profile| profile.taught = all_lessons()).unwrap();
    }
    player
}

/// Why the host does not let this player start there.
fn refusal(scratch: &Scratch, name: &str, start: Destination) -> String {
    Window::try_open(scratch, name, start).err().unwrap().to_string()
}

/// The secret of today's Numble, found by giving up.
fn todays_secret(scratch: &Scratch) -> String {
    let mut spy = Window::open(scratch, "spy", game("numble", &[]));
    spy.send("1122\r").wait(3000).give_up().wait(5000).see(r"secret was (\d{4})")
}

impl Window {
    pub fn try_open(
        scratch: &Scratch,
        name: &str,
        start: Destination,
    ) -> Result<Self, LaunchError> {
        Self::new(visitor(scratch.visit(name)), start, &scratch.clock)
    }

    pub fn open(scratch: &Scratch, name: &str, start: Destination) -> Self {
        Self::try_open(scratch, name, start).unwrap()
    }

    pub fn at_menu(scratch: &Scratch, name: &str) -> Self {
        Self::open(scratch, name, Destination::Menu)
    }

    fn watching(scratch: &Scratch, name: &str, other: &str) -> Self {
        Self::open(scratch, name, Destination::Watch(other.into()))
    }

    /// A room for `game`, or for a cup, with these players in it.
    pub fn room<const N: usize>(scratch: &Scratch, game: &str, names: [&str; N]) -> [Self; N] {
        let new_room = games::find(game).map_or(Destination::NewCup, Destination::NewRoom);
        let mut maker = Self::open(scratch, names[0], new_room);
        let code = maker.room_code();
        let mut maker = Some(maker);
        let join = |name| Self::open(scratch, name, Destination::Room(code.clone()));
        names.map(|name| maker.take().unwrap_or_else(|| join(name)))
    }

    #[track_caller]
    pub fn room_code(&mut self) -> String {
        self.see("Room ([A-Z]{4})")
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
}

/// Everyone presses Enter, and the countdown passes.
pub fn start(windows: &mut [Window]) {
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

pub fn pass(windows: &mut [Window], millis: Millis) {
    for step in [0, millis] {
        windows[0].clock.pass(step);
        for window in &mut *windows {
            window.text();
        }
    }
}
