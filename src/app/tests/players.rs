//! A family at one computer.

use super::*;
use crate::{
    multiplayer::Family,
    player::household::{ConfigFile, Household},
};

/// The first player has the games of format 1, and these others have none.
fn family_on(names: &[&str], terminal: Capabilities) -> Arcade {
    let mut arcade = Arcade::with_history(Destination::Menu, terminal);
    let player = &mut arcade.app.player;
    player.store.update_profile(|profile| profile.name = "Dad".into()).unwrap();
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
    arcade.app.screens = router::first(Destination::Menu, player).unwrap();
    arcade.app.enter_top();
    arcade
}

fn family(names: &[&str]) -> Arcade {
    family_on(names, monochrome())
}

/// Keys for text, in which a newline is Enter, `<` is Esc, and `>` and `^` are Right and Up.
fn keys(text: &str) -> Vec<Key> {
    let key = |letter| match letter {
        '\n' => Key::Enter,
        '<' => Key::Esc,
        '>' => Key::Right,
        '^' => Key::Up,
        _ => Key::Char(letter),
    };
    text.chars().map(key).collect()
}

fn header(picture: &str) -> &str {
    picture.lines().next().unwrap()
}

#[test]
fn a_second_player_is_added_in_a_few_keys_and_has_their_own_games_and_settings() {
    let mut arcade = family(&[]);
    assert!(!header(&arcade.wait(0)).contains("Dad"));
    arcade.press(&[Key::F(2), Key::F(2)]);
    arcade.app.settings().change(settings::MUSIC, false);
    let menu = arcade.press(&keys("p\nAlexandra\n"));
    assert!(header(&menu).contains("Alexandra") && !menu.contains("Best "), "{menu}");
    assert!(arcade.app.sound().music && arcade.app.player.name() == "Alexan");
    let menu = arcade.press(&keys("p\n"));
    assert!(header(&menu).contains("Dad") && menu.contains("Best "), "{menu}");
    assert!(!arcade.app.sound().music);
}

#[test]
fn removing_a_player_asks_first_and_says_how_to_export_them() {
    let mut arcade = family(&["Ann Lee"]);
    let question = arcade.press(&keys("p\np>>r"));
    assert!(!question.contains("Remove Ann"), "the card for a new player cannot be removed");
    let question = arcade.press(&keys(">>r"));
    assert!(question.contains("blockcade export games.toml --player 'Ann Lee'"), "{question}");
    let folder = arcade.app.player.store.root().to_owned();
    assert!(arcade.press(&keys("\n")).contains("Ann Lee") && folder.exists());
    let after = arcade.press(&keys("r>\n"));
    assert!(!after.contains("Ann Lee") && !folder.exists(), "{after}");
    assert_eq!(arcade.app.player.store.scores().games, 8);
}

#[test]
fn the_computers_boards_show_everyone_and_hide_a_daily_that_is_still_to_play() {
    let mut arcade = family(&["Ann"]);
    arcade.press(&keys("p\n"));
    let scores = arcade.press(&keys(">>^^\n"));
    assert!(scores.contains("Everyone") && scores.contains("1. Dad"), "{scores}");
    let refusal = arcade.press(&keys("e\n"));
    assert!(refusal.contains("cannot be replayed: it is the daily"), "{refusal}");
}

#[test]
fn every_step_is_whole_in_any_window() {
    let crowd = ["Ann", "Bartholomew2", "太郎太郎太郎", "Dee", "Eve", "Flo", "Gus"];
    for (names, steps) in
        [(&crowd[..0], "p>n<a../x\n<<"), (&crowd, "p>r<n\u{410}nn\n<>r<>>>>><p>\np<^\n")]
    {
        for size in [(40, 20), (80, 12), (80, 23), (80, 24), (160, 45)] {
            let mut arcade = family_on(names, terminal(Depth::True, false));
            arcade.app.resize(size.into());
            for key in keys(steps) {
                arcade.press(&[key]);
                arcade.wait(3000);
                assert_eq!(arcade.app.faults(), [""; 0], "{size:?} after {key}");
            }
        }
    }
}

#[test]
fn the_players_screen_looks_as_designed() {
    insta::assert_snapshot!("players", family(&["Ann", "Bob"]).press(&keys("p")));
}
