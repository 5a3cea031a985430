//! A games night.

use super::{Host, first_clue};
use crate::terminal::{ENTER, Terminal, eventually};

fn ready(player: &Terminal, round: usize) {
    player.see(&format!("round {round} of 5"));
    player.see("Enter ready");
    player.send(ENTER);
}

#[test]
fn four_keys_play_a_whole_cup_while_a_fifth_watches_and_one_drops_and_comes_back() {
    let host = Host::start("--public-name arcade.example.org:2200");
    let names = ["ann", "bob", "cat", "christopher"];
    for name in names {
        host.teach(name);
    }
    let maker = host.play("ann", "room --game cup");
    let code = maker.see(r"ssh -t -p 2200 arcade.example.org room (\w{4})").remove(1);
    let mut all = vec![maker];
    all.extend(names[1..].iter().map(|name| host.play(name, &format!("room {code}"))));
    let eve = host.play("eve", "watch ann");
    for name in names {
        eve.see(&format!("(?s){name}.*You are watching"));
    }
    for (round, title) in (1..).zip(["Jumble", "Numble", "Shift", "Clicker", "Pop"]) {
        for player in &all {
            ready(player, round);
        }
        for player in &all {
            player.see(&format!(r"(?s){title}.*\d\.YOU"));
        }
        match title {
            "Numble" => {
                let clue = first_clue(&all[0]);
                all[0].kill();
                eve.see(r"ann dropped, and has 0:[23]\d");
                all[0] = host.play("ann", "");
                all[0].see(&clue);
                eve.see("(?s)ann .*1 of 10 tries.*boards are secret");
                host.solve(&all[3], |_, _| ());
                all[1].see(r"(?s)\d:\d\d left.*1\.chris\w* [1-9]\d+");
            }
            "Shift" => drop(eve.see(r"(?s)Room · ann.*Round 1.*1\.chris")),
            _ => {}
        }
        all[..if title == "Numble" { 3 } else { 4 }].iter().for_each(Terminal::give_up);
    }
    for terminal in all.iter().chain([&eve]) {
        terminal.see(r"(?s)wins? the cup.*1st christopher +10 pts.*2nd ann +0 pts");
    }
    all[3].see("You win the cup");
    eve.see("christopher wins the cup");
    assert!(host.print("eve", "scores numble").contains("Numble, Race: 4-digit"));
}

#[test]
fn a_wrong_room_or_name_says_which() {
    let host = Host::with_players(&["ann"]);
    for (command, expected) in [
        ("room AAAA", "Room AAAA is gone"),
        ("room --game chess", "possible values"),
        ("watch nobody", "Nobody here is called nobody"),
        ("challenge ann", "your own name"),
        ("link BBBBBBBB", "wrong, or has been used"),
        ("numble --ghost /dev/null", "never a file"),
        ("today --date 2999-01-01", "in the future"),
        ("host who", "unrecognized subcommand"),
    ] {
        let said = host.refusal("ann", "-tt", command);
        assert!(said.contains(expected), "{command}: {said}");
    }
}

#[test]
fn a_hosted_daily_is_shared_ranked_exported_and_brought_along_by_a_second_key() {
    let host = Host::start("--public-name arcade.example.org:22 --motd Welcome!");
    host.play("ann", "").see("Welcome!");
    host.teach("laptop");
    let daily = host.play("laptop", "numble");
    daily.see("Try 1");
    host.solve(&daily, |_, _| ());
    daily.see("No. 1 of 1 player");
    assert!(host.link("ann", "laptop").contains("as ann, and brought 1 game"));
    daily.see("now opens another account");
    host.play("laptop", "").see("(?s)You are ann.*1/5 played");
    let status = host.print("ann", "today --status");
    assert!(status.contains("1/5") && status.contains("streak 1"), "{status}");
    assert!(host.print("ann", "share today").ends_with("ssh -t arcade.example.org today\n"));
    assert!(host.print("ann", "share").contains("ssh -t arcade.example.org numble "));
    let boards = host.print("bob", "scores");
    assert_eq!([" 1. ann", "laptop"].map(|name| boards.matches(name).count()), [5, 0], "{boards}");
    std::fs::write(host.home.path().join("mine.toml"), host.print("ann", "export")).unwrap();
    assert!(host.home.print("import mine.toml --data-dir home").contains("1 new game"));
}

#[test]
fn a_key_that_only_asks_takes_no_room_on_the_disk() {
    let host = Host::start("");
    for command in ["scores", "export", "share", "share today", "today --status", "link", "--help"]
    {
        host.run("ann", command);
        host.run("none:guest", command);
    }
    let folders = ["players", "guests"].map(|name| host.home.data().join("host").join(name));
    let inside = || folders.each_ref().map(|folder| folder.read_dir().map_or(0, Iterator::count));
    // A guest's folder may outlast the client by a moment.
    eventually("both folders are empty", || (inside() == [0, 0]).then_some(()));
}
