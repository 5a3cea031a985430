//! What a host gives a new game, Echo, without any code of its own.

use super::*;
use crate::multiplayer::testing::key;

/// Types the digit that is shown, so many times.
fn echo(window: &mut Window, times: usize) {
    for _ in 0..times {
        let digit = window.see(r"Echo (\d)!");
        window.send(&digit);
    }
}

#[test]
fn it_can_be_raced_on_a_host() {
    let id = games::ALL.add_echo().id;
    let scratch = Scratch::new();
    let mut racers = Window::room(&scratch, id, ["ann", "bob"]);
    start(&mut racers);
    let [ann, bob] = &mut racers;
    echo(ann, 3);
    echo(bob, 2);
    let wrong = if bob.shows("Echo 0!") { "1" } else { "0" };
    bob.send(wrong);
    pass(&mut racers, 5000);
    racers[0].see("You win");
}

#[test]
fn a_game_during_which_the_clock_is_set_back_still_verifies() {
    let id = games::ALL.add_echo().id;
    let scratch = Scratch::new();
    let mut window = Window::open(&scratch, "ann", game(id, &[]));
    scratch.set_date("2026-03-01");
    echo(&mut window, 3);
    window.wait(1000).wait(3000);
    let mut store = Store::open(&scratch.host.folder(&key("ann")), games::judge);
    assert_eq!(games::verify(&store.recent(id).next().unwrap()).unwrap().score, 3);
}
