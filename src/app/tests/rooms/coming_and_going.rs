//! What the screens show when players leave, drop and crowd in.

use super::*;

const EIGHT: [&str; 8] = ["ann", "bob", "cat", "dan", "eve", "fay", "gus", "hal"];

#[test]
fn a_rival_who_leaves_during_the_countdown_sends_the_other_back_to_the_room() {
    let scratch = Scratch::new();
    let [mut ann, mut bob] = Window::room(&scratch, "numble", ["ann", "bob"]);
    ann.send("\r");
    bob.send("\r").wait(2000).see("Race starts in 1");
    bob.send("\x1b");
    ann.wait(5000).see("(?s)Free seat.*bob left before the start");
    assert!(scratch.host.registry().board_keys("numble").is_empty());
}

#[test]
fn a_cup_player_who_drops_between_rounds_plays_the_next() {
    let scratch = Scratch::new();
    let mut all = Vec::from(Window::room(&scratch, "cup", ["ann", "bob", "cat"]));
    start(&mut all);
    all_give_up(&mut all);
    all.pop();
    start(&mut all);
    all[0].wait(3000).see("cat dropped, and has 0:2. to come back");
    let mut cat = Window::at_menu(&scratch, "cat");
    cat.send("\r").wait(3000).see("(?s)Numble.*YOU");
}

#[test]
fn a_leader_who_leaves_a_full_cup_keeps_a_row_marked_as_left() {
    let scratch = Scratch::new();
    let mut all = Vec::from(Window::room(&scratch, "cup", EIGHT));
    let code = all[0].room_code();
    start(&mut all);
    all[0].score_in_jumble();
    all_give_up(&mut all);
    all[0].wait(1000).send("\x1b\x1b");
    let _ivy = Window::open(&scratch, "ivy", Destination::Room(code));
    for size in [(80, 24), (40, 20), (80, 12)] {
        all[1].resize(size).see(r"(?s)1st ann +10 pts.*Left.*2nd bob");
    }
    all[1].click("More").see("ivy");
}

#[test]
fn a_racer_who_scores_and_leaves_before_the_others_finish_keeps_the_game() {
    let scratch = Scratch::new();
    let mut both = Window::room(&scratch, "jumble", ["ann", "bob"]);
    start(&mut both);
    both[0].score_in_jumble().give_up().send("\x1b").see("Leaders");
    assert_eq!(both[0].app.player.store.recent("jumble").count(), 1);
}

#[test]
fn the_lobby_lists_everyone_in_any_window() {
    let scratch = Scratch::new();
    let names: Vec<String> = (10..40).map(|number| format!("visitor{number}")).collect();
    let _visits: Vec<_> = names.iter().map(|name| scratch.visit(name)).collect();
    for (size, on_first_page) in [((80, 24), 16), ((40, 20), 6), ((80, 12), 10)] {
        let mut ivy = Window::at_menu(&scratch, "ivy");
        let mut seen = ivy.click("Lobby").resize(size).text();
        assert!(seen.matches("visitor").count() >= on_first_page, "{seen}");
        while ivy.shows("More") {
            seen += &ivy.click("More").text();
        }
        assert!(names.iter().all(|name| seen.contains(name)), "{seen}");
    }
}

#[test]
fn a_games_night_needs_only_taps_on_a_phone_or_in_a_panel() {
    for size in [(40, 20), (80, 12)].map(Size::from) {
        let scratch = Scratch::new();
        let [mut ann, mut bob, mut eve] =
            ["ann", "bob", "eve"].map(|name| Window::at_menu(&scratch, name));
        for window in [&mut ann, &mut bob, &mut eve] {
            window.click("Lobby").resize(size);
        }
        ann.click("Create a room").click("l list").click("options").click("Done");
        let code = ann.see("Room ([A-Z]{4}) · Listed");
        bob.wait(1000).click("Rooms: 1").click(&code).click("Good luck").click("Enter ready");
        eve.wait(1000).click("ann").see("You are watching");
        ann.see("(?s)bob.*Good luck!");
        ann.click("Enter ready").wait(3000).see("· 1st");
        ann.score_in_jumble();
        bob.see("· 2nd");
        for window in [&mut ann, &mut bob] {
            window.click("Esc give up").click("Give up");
        }
        ann.wait(5000).see("You win");
        ann.wait(1000).click("Tab answer").click("Tab places").click("Esc leave").click("Esc back");
        ann.resize(Size::new(80, 24))
            .click("Leaders")
            .resize(size)
            .click("All time")
            .click("replay");
        ann.see("Replay");
    }
}
