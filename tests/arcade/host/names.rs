//! What others see of a visitor's name, and when.

use super::Host;
use crate::terminal::{ENTER, ESC};

#[test]
fn a_first_visit_by_invitation_shows_nobody_the_user_name_until_it_is_accepted() {
    let host = Host::with_players(&["ann"]);
    let ann = host.play("ann", "room --game numble");
    let code = ann.see(r"127.0.0.1 room (\w{4})").remove(1);
    let jane = host.connect("laptop:jane.doe", &format!("room {code}"));
    jane.see("Your name +jane.doe");
    ann.see(r"\bplayer\b");
    assert!(!ann.output().contains("jane") && !host.home.print("host who").contains("jane"));

    jane.send("ANN\r").see("The name ANN is taken");
    jane.send("\x15Jane\r").see_no("Your name");
    ann.see("Jane");
    drop(jane);
    host.connect("laptop:jane.doe", "").see("You are Jane");
}

#[test]
fn a_name_that_is_put_off_is_asked_for_again_and_enter_accepts_it() {
    let host = Host::start("");
    let mut first = host.connect("ann", "");
    first.see("Your name +ann");
    first.send(ESC).see("You are player");
    first.quit();
    let second = host.connect("ann", "");
    second.see("Your name +ann");
    second.send(ENTER).see("You are ann");
    host.connect("laptop:ann", "").see("(?s)ann2.*Another key holds the name ann.*127.0.0.1 link");
}

#[test]
fn plain_play_asks_for_a_name_but_takes_a_move_and_a_command_that_prints_never_asks() {
    let host = Host::start("");
    assert!(!host.print("ann", "scores").contains("Your name"));
    let said = host.type_lines("ann", "numble --practice", "1122\n");
    assert!(said.contains("Your name: press Enter to be ann") && said.contains("1122: "), "{said}");
    assert!(host.home.print("host players").starts_with("player "));
    assert!(host.type_lines("ann", "", "\n").contains("You are ann."));
    assert!(!host.type_lines("ann", "", "").contains("Your name"));

    let said = host.type_lines("laptop:ann", "", "name ANN\nname Mary Ann\n");
    for words in ["Another key holds the name ann", "ANN is taken", "You are Mary Ann."] {
        assert!(said.contains(words), "{said}");
    }
}

#[test]
fn a_guest_chooses_a_name_in_the_lobby_and_others_see_that_it_is_a_guests() {
    let host = Host::start("");
    let ann = host.play("ann", "");
    ann.click_on("Lobby").see("Quick match");
    let guest = host.connect("none:guest", "");
    guest.click_on("Lobby").click_on("Change name").send("Zoe\r");
    ann.see(r"Zoe \(guest\)");
}

#[test]
fn a_greeting_and_a_name_stay_text() {
    let host = Host::start("--motd Hi\u{9b}2J\u{202e}there\x1b[31m");
    let said = host.type_lines("ann", "", "name a\u{202e}b\n");
    assert!(said.contains("Hi") && said.contains("You are ab."), "{said}");
    let refused = host.refusal("ann", "", "\u{202e}nonsense");
    host.see_in_log("nonsense");
    let log = std::fs::read_to_string(host.home.path().join("host.log")).unwrap();
    for text in [said, refused, log] {
        assert!(!text.contains(['\u{9b}', '\u{202e}', '\x1b']), "{text:?}");
    }
}
