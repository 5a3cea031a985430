//! Joining a second key to an account.

use std::fs;

use super::{Host, first_clue, folder};

#[test]
fn the_first_go_at_a_daily_stands_whichever_key_had_it() {
    for (owner, joining) in [("ann", "laptop"), ("laptop", "ann")] {
        let host = Host::with_players(&["ann", "laptop"]);
        let first = host.play("ann", "numble");
        first.send("1122\r").see("1122: ");
        first.give_up();
        let secret = first.see(r"secret was (\d{4})").remove(1);
        host.play("laptop", "numble").send(&secret).send("\r").see("No. 1 of");
        assert!(host.print("bob", "scores numble").contains("1300"));

        assert!(host.link(owner, joining).contains("now plays as"));
        host.play("laptop", "").see("1/5 played");
        let boards = host.print("bob", "scores");
        assert!(!boards.contains("1300"), "{boards}");
    }
}

#[test]
fn a_game_in_progress_moves_and_the_stricter_privacy_stays() {
    let host = Host::with_players(&["ann", "laptop"]);
    let configure = |name, text| fs::write(folder(&host.home, name).join("config.toml"), text);
    configure("ann", "[hosted]\nchallenges = false\n").unwrap();
    configure("laptop", "[hosted]\nwatchers = false\n").unwrap();
    let open_meanwhile = host.play("ann", "");
    open_meanwhile.see("You are ann");
    let daily = host.play("laptop", "numble");
    let clue = first_clue(&daily);

    assert!(host.link("ann", "laptop").contains("now plays as ann"));
    daily.see("now opens another account");
    open_meanwhile.see("stricter privacy");
    let resumed = host.play("ann", "numble");
    resumed.see(&clue);
    assert!(host.refusal("bob", "-tt", "watch ann").contains("does not allow watchers"));
    assert!(host.refusal("bob", "-tt", "challenge ann").contains("challenges off"));
}

#[test]
fn export_with_a_key_that_has_no_account_is_refused() {
    let host = Host::start("");
    host.play("ann", "").see("You are ann");
    // Looking in, and leaving at the question of a name, makes no account that is worth exporting.
    host.connect("laptop:ann", "").see("Another key holds");
    for (who, advice) in [("bob", "the key that you play with"), ("laptop:ann", "127.0.0.1 link")] {
        let output = host.run(who, "export");
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && output.stdout.is_empty());
        assert!(said.contains("no account here") && said.contains(advice), "{said}");
    }
    assert!(host.run("ann", "export").status.success());
}
