//! Rooms and challenges in plain play, against players who have a screen.

use regex::Regex;

use super::*;
use crate::plain::Plain;

/// A visitor in plain play.
struct Listener {
    plain: Plain,
    clock: TestClock,
}

impl Listener {
    fn open(scratch: &Scratch, name: &str, start: Destination) -> Self {
        let plain = Plain::new(visitor(scratch.visit(name)), start).unwrap();
        Self { plain, clock: scratch.clock.clone() }
    }

    fn say(&mut self, line: &str) -> &mut Self {
        self.plain.tick(self.clock.now());
        self.plain.line(line);
        self
    }

    /// Returns all that has been said since the last call, which must match.
    #[track_caller]
    fn hear(&mut self, pattern: &str) -> String {
        self.plain.tick(self.clock.now());
        let said = self.plain.take_lines().join("\n");
        assert!(Regex::new(pattern).unwrap().is_match(&said), "no {pattern} in\n{said}");
        said
    }
}

#[test]
fn a_challenge_is_accepted_after_the_rules_and_no_secret_is_told_before_the_end() {
    let scratch = Scratch::new();
    let mut bob = Listener::open(&scratch, "bob", Destination::Menu);
    let mut ann =
        Window::open(&scratch, "ann", Destination::Challenge("bob".into(), games::ALL[1]));
    bob.hear("ann challenges you to Numble. Type accept or decline.");
    bob.say("accept").hear("(?s)Find the secret.*Type start when");
    ann.wait(60_000).see("on its way");
    bob.say("start").hear("starts in 3 seconds");
    assert_eq!(bob.plain.wake_in(), Some(3000));
    ann.wait(3000).see("vs bob: 0");
    bob.hear("(?s)Go!.*Try 1 of 10");
    bob.say("pause").hear("cannot be paused");
    bob.say("menu").hear("give up first");
    bob.say("1122").hear(r"1122: \d correct");
    ann.see("1 of 10 tries");
    let said =
        bob.say("give up").say("look").say("coach").say("tries").hear("Waiting for the others");
    assert!(!said.contains("secret was") && !said.contains("possible"), "{said}");
    ann.give_up();
    bob.hear("(?s)The secret was.*A draw.*1st, ann, score 0.*Type ready");
    bob.say("coach").hear("Skill");
}

#[test]
fn a_challenge_to_a_game_that_needs_a_screen_says_so_and_is_declined() {
    let scratch = Scratch::new();
    let mut bob = Listener::open(&scratch, "bob", Destination::Menu);
    for (game, reply) in [(games::ALL[2], "decline"), (games::ALL[4], "accept")] {
        let mut ann = Window::open(&scratch, "ann", Destination::Challenge("bob".into(), game));
        bob.hear("which needs a screen");
        bob.say(reply).hear("You have declined");
        ann.see("bob has declined");
    }
    for line in ["quick shift", "room pop", "challenge ann shape-shift"] {
        bob.say(line).hear("needs a screen");
    }
}

#[test]
fn a_room_is_made_listed_and_played_by_ear_and_a_dropped_player_comes_back() {
    let scratch = Scratch::new();
    let mut bob = Listener::open(&scratch, "bob", Destination::Menu);
    let said = bob.say("room numble").hear("Room [A-Z]{4}, spelt");
    let code = &said[said.find("Room ").unwrap() + 5..][..4];
    let mut cat = Listener::open(&scratch, "cat", Destination::Menu);
    assert!(!cat.say("lobby").hear("2 players on").contains(code));
    bob.say("room AAAA").hear("is gone");
    bob.say(&format!("room {code}")).hear("You are in that room");
    bob.say("game jumble").hear("(?s)Jumble Word Quest.*Type a word");
    bob.say("list").hear("now shows this room");
    scratch.pass(1000);
    cat.say("lobby").hear(&format!("Room {code}, Jumble Word Quest, waiting: bob"));

    let mut ann = Window::open(&scratch, "ann", Destination::Room(code.into()));
    bob.hear("ann has joined");
    ann.send("2\r");
    bob.hear("(?s)ann is ready.*ann says: Well played!");
    bob.say("ready").hear("starts in 3 seconds");
    ann.wait(3000);
    let letters = bob.hear("Go!\nLetters").lines().nth(1).unwrap().to_owned();
    bob.plain.close();
    drop(bob);
    ann.see("bob dropped");
    let mut bob = Listener::open(&scratch, "bob", Destination::Menu);
    bob.hear(&letters);
    ann.give_up();
    bob.hear("ann has finished with 0. You have at most 3:00 left");
    scratch.pass(900_000);
    bob.hear("The race is over");
}

#[test]
fn a_cup_goes_on_past_the_rounds_that_need_a_screen() {
    let scratch = Scratch::new();
    let mut screens = Window::room(&scratch, "cup", ["ann"]);
    let mut bob = Listener::open(&scratch, "bob", Destination::Room(screens[0].room_code()));
    for game in games::ALL {
        let remark = if game.races_in_words() { "" } else { "needs a screen" };
        bob.hear(&format!("of 5: {}.*{remark}", game.title));
        bob.say("ready");
        start(&mut screens);
        bob.say("give up");
        screens[0].give_up().wait(5000);
    }
    bob.hear("Nobody scored in the cup");
}

#[test]
fn a_player_by_ear_hears_who_watches() {
    let scratch = Scratch::new();
    let mut bob = Listener::open(&scratch, "bob", Destination::Menu);
    let mut guest = Window::watching(&scratch, "guest", "bob");
    bob.hear("guest is watching you");
    guest.wait(5000);
    assert!(!bob.say("numble practice").hear("Try 1").contains("watching"));
    guest.send("\x1b");
    bob.hear("guest has stopped watching you");
}
