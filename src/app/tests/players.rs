//! A family at one computer.

use super::{window::key_of, *};
use crate::{
    multiplayer::Family,
    player::household::{ConfigFile, Household},
};

/// The first player has the games of format 1, and these others have none.
fn family(names: &[&str]) -> Window {
    let mut window = Window::with_history(Destination::Menu);
    let player = &mut window.app.player;
    player.accept_name("Dad").unwrap();
    let root = player.store.root();
    let mut household = Household {
        family: Family::open(root).0,
        config: ConfigFile::Own(root.join("config.toml")),
        flags: Vec::new(),
    };
    for name in names {
        household.add(name).unwrap();
    }
    player.household = Some(household);
    window.app.screens = router::first(Destination::Menu, player).unwrap();
    window.app.enter_top();
    window
}

fn header(picture: &str) -> &str {
    picture.lines().next().unwrap()
}

#[test]
fn a_second_player_is_added_in_a_few_keys_and_has_their_own_games_and_settings() {
    let mut window = family(&[]);
    assert!(!header(&window.text()).contains("Dad"));
    window.input(Key::F(2)).input(Key::F(2));
    window.app.settings().change(settings::MUSIC, false);
    let menu = window.send("p\rAlexandra\r").text();
    assert!(header(&menu).contains("Alexandra") && !menu.contains("Best "), "{menu}");
    assert!(window.app.sound().music && window.app.player.name() == "Alexan");
    let menu = window.send("p\r").text();
    assert!(header(&menu).contains("Dad") && menu.contains("Best "), "{menu}");
    assert!(!window.app.sound().music);
}

#[test]
fn removing_a_player_asks_first_and_says_how_to_export_them() {
    let mut window = family(&["Ann Lee"]);
    window.send("p\rp→→r");
    assert!(!window.shows("Remove Ann"), "the card for a new player cannot be removed");
    window.send("→→r").see(r"blockcade export games\.toml --player 'Ann Lee'");
    let folder = window.app.player.store.root().to_owned();
    assert!(window.send("\r").shows("Ann Lee") && folder.exists());
    assert!(!window.send("r→\r").shows("Ann Lee") && !folder.exists());
    assert_eq!(window.app.player.store.scores().games, 8);
}

#[test]
fn the_computers_boards_show_everyone_and_hide_a_daily_that_is_still_to_play() {
    let mut window = family(&["Ann"]);
    window.send("p\r→→↑↑\r").see(r"(?s)Everyone.*1\. Dad");
    window.send("e\r").see("cannot be replayed: it is the daily");
}

#[test]
fn every_step_is_whole_in_any_window() {
    let crowd = ["Ann", "Bartholomew2", "太郎太郎太郎", "Dee", "Eve", "Flo", "Gus"];
    for (names, steps) in [
        (&crowd[..0], "p→n\x1ba../x\r\x1b\x1b"),
        (&crowd, "p→r\x1bn\u{410}nn\r\x1b→r\x1b→→→→→\x1bp→\rp\x1b↑\r"),
    ] {
        for size in [(40, 20), (80, 12), (80, 23), (80, 24), (160, 45)] {
            let mut window = family(names);
            window.set_terminal(Depth::True, false);
            window.app.resize(size.into());
            for key in steps.chars().map(key_of) {
                assert_eq!(window.input(key).wait(3000).faults(), [""; 0], "{size:?} after {key}");
            }
        }
    }
}

#[test]
fn the_players_screen_looks_as_designed() {
    insta::assert_snapshot!("players", family(&["Ann", "Bob"]).send("p").text());
}
