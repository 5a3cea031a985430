//! Ways to a rank that was not earned.

use super::*;
use crate::multiplayer::testing::DAY;

/// Every board of a game that has anyone on it, as `BOARD: ann 7`.
fn boards(scratch: &Scratch, game: &str) -> Vec<String> {
    let modes = scratch.host.registry().board_keys(game);
    let top = |key: &String| scratch.top(&BoardId::of(game, key), Period::AllTime);
    modes.iter().map(|key| format!("{key}: {}", top(key))).collect()
}

#[test]
fn no_secret_is_shown_or_stored_until_all_have_finished() {
    let scratch = Scratch::new();
    let mut all = Window::room(&scratch, "numble", ["ann", "guest", "bob"]);
    let mut eve = Window::watching(&scratch, "eve", "ann");
    start(&mut all);
    all[0].send("1122\r");
    for quitter in &mut all[1..] {
        assert!(!quitter.give_up().shows("secret was"));
        quitter.wait(5000).send("\t").see("Waiting for the others to finish");
        assert!(!quitter.shows("secret was"));
    }
    eve.see("(?s)1 of 10 tries.*boards are secret");
    let own = refusal(&scratch, "bob", Destination::Watch("ann".into()));
    assert_eq!(own, "You cannot watch a race that you are in.");
    let stored =
        |name| Store::open(&scratch.host.folder(&key(name)), games::judge).recent("numble").count();
    assert_eq!(["ann", "bob"].map(stored), [0, 0]);
    all[0].give_up();
    pass(&mut all, 1000);
    all[1].send("\t").see(r"secret was \d{4}");
    pass(&mut all, 1000);
    assert_eq!(["ann", "bob"].map(stored), [1, 1]);
    assert!(!all[2].shows("Your best is"), "a score of 0 has no rank");
}

#[test]
fn a_race_counts_only_among_races_and_cannot_be_finished_alone() {
    let scratch = Scratch::new();
    let mut both = Window::room(&scratch, "numble", ["ann", "bob"]);
    start(&mut both);
    both[0].see("Time 0:00");
    both[0].wait(7000).see("Time 0:07");
    let [mut ann, mut bob] = both;
    ann.send("1122\r");
    drop(ann);
    bob.give_up().wait(30_000).see("You win");
    let mut alone = Window::open(&scratch, "ann", game("numble", &[("practice", "true")]));
    assert!(!alone.shows("1122"));
    assert_eq!(boards(&scratch, "numble"), Vec::<String>::new());

    let mut both = Window::room(&scratch, "jumble", ["cat", "dan"]);
    start(&mut both);
    both[0].score_in_jumble().give_up();
    both[1].give_up();
    pass(&mut both, 3000);
    pass(&mut both, 3000);
    both[0].see("Your best is No. 1 of 1");
    let boards = boards(&scratch, "jumble");
    assert!(matches!(&*boards, [race] if race.starts_with("race ") && race.contains(": cat ")));
}

#[test]
fn pausing_never_helps_a_shared_rank() {
    let scratch = Scratch::new();
    let play = |name, pauses| {
        let mut window = Window::open(&scratch, name, game("shape-pop", &[("daily", "true")]));
        window.wait(1500);
        for _ in 0..20 {
            window.wait(200);
            if pauses {
                window.send("\x1b").see("leave out whatever a pause");
                window.send("\r").wait(1500);
            }
            if window.shows(r"\[[A-Z]\]") {
                let letter = window.see(r"\[([A-Z])\]");
                window.send(&letter);
            }
        }
        let score = window.see(r"Score (\d+)");
        window.give_up();
        score
    };
    let honest = play("ann", false);
    let paused = play("bob", true);
    assert!(honest != "0" && paused != "0");
    assert_eq!(boards(&scratch, "shape-pop"), [format!("daily: ann {honest}")]);
}

#[test]
fn a_daily_finished_after_the_following_day_has_no_shared_rank() {
    let scratch = Scratch::new();
    let secret = todays_secret(&scratch);
    for name in ["ann", "bob"] {
        Window::open(&scratch, name, game("numble", &[])).send(&secret[..1]);
    }
    for name in ["ann", "bob"] {
        scratch.pass(DAY);
        let mut late = Window::open(&scratch, name, game("numble", &[("date", "2026-03-11")]));
        late.send(&secret[1..]).send("\r").wait(5000).see("Score 1");
        drop(late);
        // Coming back posts the latest results again.
        drop(Window::at_menu(&scratch, name));
    }
    let board = &boards(&scratch, "numble")[0];
    assert!(board.starts_with("4-digit daily: ann 1") && !board.contains("bob"), "{board}");
}

#[test]
fn a_silent_link_stops_the_clock_and_the_same_key_takes_the_game_over_at_once() {
    let scratch = Scratch::new();
    let daily = || game("jumble", &[("daily", "true")]);
    let mut dead = Window::open(&scratch, "ann", daily());
    let time = dead.wait(1500).wait(4000).see(r"Time \d:\d\d");
    dead.app.set_silent(true, scratch.host.now());
    dead.wait(600_000).see("Paused");
    let mut fresh = Window::open(&scratch, "ann", daily());
    fresh.click("Take over");
    dead.see("moved to your other window");
    fresh.wait(50).see(&time);
}
