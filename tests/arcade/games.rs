//! All five games, for the tests that must hold for each.

use std::thread;

use crate::{
    shape_shift,
    terminal::{ENTER, Home, Terminal},
};

pub struct Game {
    pub id: &'static str,
    flags: &'static str,
    /// Gets it going, and returns text that is on its screen for as long as it stands so.
    start: fn(&Terminal) -> String,
}

fn start_field(game: &Terminal) -> String {
    game.see("Start");
    game.send(ENTER).see("Time 0:[1-5]");
    "Stop".into()
}

pub const GAMES: [Game; 5] = [
    Game {
        id: "jumble",
        flags: "--level easy",
        start: |game| {
            // A game is saved from its first move.
            let first = game.see("Letters ([A-Z])").remove(1);
            game.send(&first.to_lowercase()).see("Letters( [A-Z]){7}  ").remove(0)
        },
    },
    Game {
        id: "numble",
        flags: "--practice",
        start: |game| {
            game.see("Numble");
            game.send("1122\r").see(r"1122: \d correct, \d misplaced").remove(0)
        },
    },
    Game { id: "shape-shift", flags: "--level hard", start: shape_shift::lose_a_life },
    Game {
        id: "shape-clicker",
        flags: "--time 60 --size large --move horizontal",
        start: start_field,
    },
    Game { id: "shape-pop", flags: "--time 60", start: start_field },
];

/// Runs `test` for every game at once.
pub fn for_each_game(test: impl Fn(&Game) + Sync) {
    thread::scope(|scope| {
        for game in &GAMES {
            thread::Builder::new().name(game.id.into()).spawn_scoped(scope, || test(game)).unwrap();
        }
    });
}

impl Game {
    pub fn arguments(&self) -> String {
        format!("{} {}", self.id, self.flags)
    }

    /// Gets the game on `terminal` going, and returns the text that shows how it stands.
    #[track_caller]
    pub fn start(&self, terminal: &Terminal) -> String {
        (self.start)(terminal)
    }

    #[track_caller]
    pub fn under_way(&self, home: &Home) -> (Terminal, String) {
        let terminal = home.play(&self.arguments());
        let standing = self.start(&terminal);
        (terminal, standing)
    }

    /// Takes up the saved game that `terminal` has been launched on.
    #[track_caller]
    pub fn resume(&self, terminal: &Terminal, standing: &str) {
        if self.id != "numble" {
            terminal.see("game in progress");
            terminal.send(ENTER);
        }
        terminal.see(standing);
    }

    #[track_caller]
    pub fn assert_saved(&self, home: &Home, standing: &str) {
        self.resume(&home.play(&self.arguments()), standing);
    }
}

/// The quickest whole game: Shape Shift, given up, which leaves the results on the screen.
#[track_caller]
pub fn finish_a_game(home: &Home) -> Terminal {
    let game = home.play("shape-shift --level hard");
    game.see("Round 1");
    game.give_up();
    game.see("Your name");
    game
}

impl Terminal {
    /// Leaves the results with `key`. A name that they ask for is left as it is.
    #[track_caller]
    pub fn press_past_guard(&self, key: &str) {
        if self.see_results() {
            self.send("\t").see_no("Your name");
        }
        self.send(key).see_no("Play again");
    }
}
