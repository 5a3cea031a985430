use super::{Host, first_clue};
use crate::terminal::{ESC, Terminal};

fn lobby(host: &Host, who: &str, game: &str) -> Terminal {
    let terminal = host.play(who, "");
    terminal.click_on("Lobby").see("Quick match");
    terminal.click_on(game);
    terminal
}

fn give_up(racer: &Terminal) {
    racer.send(ESC).see("cannot be paused");
    racer.click_on("Give up");
}

#[test]
fn two_keys_race_by_room_code_to_a_result_and_a_rematch() {
    let host = Host::with_players(&["ann", "bob"]);
    let ann = lobby(&host, "ann", "Numble");
    let bob = lobby(&host, "bob", "Shape Pop");
    ann.see("(?s)2 players on.*bob.*ann");
    let code = ann.click_on("Create a room").see(r"Room code (\w{4})").remove(1);
    ann.resize(40, 10);
    ann.see("too small");
    ann.resize(80, 24);
    bob.click_on("Join a room").send("AAAA\r").see("Room AAAA is gone");
    bob.send("\x15").send(&code).send("\r").see("Enter ready");
    ann.send("\r").see("Waiting for bob");
    bob.send("\r").see("Race starts in");
    bob.see("vs ann: 0");
    ann.see("vs bob: 0");

    // Bob copies all but the last of Ann's guesses, and must get the same answers.
    host.solve(&ann, |guess, answer| drop(bob.send(guess).send("\r").see(answer)));
    bob.see(r"vs ann: [1-9]\d+ finished");
    give_up(&bob);
    ann.see("You win");
    bob.see("You lose");
    for racer in [&ann, &bob] {
        racer.see("Enter rematch");
        racer.send("\r");
    }
    ann.see("vs bob: 0");
}

#[test]
fn every_game_can_be_raced_by_quick_match() {
    let host = Host::start("");
    std::thread::scope(|scope| {
        for (index, game) in
            ["Jumble Word Quest", "Numble", "Shape Shift", "Shape Clicker", "Shape Pop"]
                .into_iter()
                .enumerate()
        {
            let host = &host;
            scope.spawn(move || {
                let racers = ["a", "b"].map(|side| lobby(host, &format!("{side}{index}"), game));
                racers[0].click_on("Quick match").see("Waiting for a rival");
                racers[1].click_on("Quick match");
                for racer in &racers {
                    racer.see(&format!(r"(?s){game}.*vs [ab]{index}: 0"));
                }
                racers.iter().for_each(give_up);
                for racer in &racers {
                    racer.see("A draw");
                }
            });
        }
    });
}

#[test]
fn a_dropped_racer_comes_back_to_their_game() {
    let host = Host::with_players(&["ann", "bob"]);
    let [ann, mut bob] = ["ann", "bob"].map(|who| lobby(&host, who, "Numble"));
    ann.click_on("Quick match");
    bob.see("Race me: Numble");
    bob.click_on("Quick match").see("vs ann: 0");
    let guess = first_clue(&bob);
    bob.kill();
    ann.see(r"bob dropped, and has 0:[23]\d");
    let bob = host.play("bob", "");
    bob.see(&format!("(?s){guess}.*vs ann"));
    ann.see_no("dropped");
}
