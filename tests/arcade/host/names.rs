//! What others see of a visitor's name, and when.

use super::Host;
use crate::terminal::{ENTER, ESC};

#[test]
fn a_first_visit_by_invitation_shows_nobody_the_user_name_until_it_is_accepted() {
    let host = Host::start("");
    host.teach("ann");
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
fn a_guest_chooses_a_name_in_the_lobby_and_others_see_that_it_is_a_guests() {
    let host = Host::start("");
    let ann = host.play("ann", "");
    ann.click_on("Lobby").see("Quick match");
    let guest = host.connect("none:guest", "");
    guest.click_on("Lobby").click_on("Change name").send("Zoe\r");
    ann.see(r"Zoe \(guest\)");
}
