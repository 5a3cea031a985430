//! What a stranger can see of a player, and what the player is told of it.

use super::*;

#[test]
fn a_player_sees_that_they_are_watched_on_any_screen_and_in_any_window() {
    let scratch = Scratch::new();
    let starts = [
        Destination::Menu,
        game("numble", &[("practice", "true")]),
        game("jumble", &[("arcade", "true")]),
        game("shape-pop", &[("daily", "true")]),
        Destination::NewRoom(games::ALL[0]),
    ];
    for start in starts {
        let mut ann = Window::open(&scratch, "ann", start);
        assert!(!ann.shows("watching"));
        let mut guest = Window::watching(&scratch, "guest", "ann");
        for size in [(40, 20), (80, 12), (80, 24)] {
            ann.resize(size).see("1 watching");
        }
        guest.send("\x1b");
        assert!(!ann.shows("watching"));
    }
}

#[test]
fn every_racer_sees_a_watcher_whichever_of_them_was_asked_for() {
    let scratch = Scratch::new();
    let mut both = Window::room(&scratch, "shape-pop", ["ann", "bob"]);
    let _guest = Window::watching(&scratch, "guest", "ann");
    start(&mut both);
    both[1].see("(?s)1 watching.*vs ann");
}

#[test]
fn no_stranger_sees_a_rooms_code_until_its_maker_lists_it() {
    let scratch = Scratch::new();
    let [mut ann, mut bob] = Window::room(&scratch, "numble", ["ann", "bob"]);
    let code = ann.see("Room ([A-Z]{4}) · Private");
    let mut browsing = Window::at_menu(&scratch, "guest");
    browsing.click("Lobby");
    let mut watching = Window::watching(&scratch, "eve", "ann");
    let mut seen = || {
        let on_rules = watching.send("?").shows(&code);
        [browsing.wait(1000).shows(&code), watching.send("\x1b").shows(&code), on_rules]
    };
    bob.send("l");
    assert_eq!(seen(), [false; 3]);
    ann.click("List in lobby").see("Listed in the lobby");
    assert_eq!(seen(), [true; 3]);
    ann.click("Unlist");
    assert_eq!(seen(), [false; 3]);
}
