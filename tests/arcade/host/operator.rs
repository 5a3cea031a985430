//! `blockcade host`, the log, and a folder from the first release.

use std::{fs, os::unix::fs::PermissionsExt, path::Path};

use rustix::process::Signal;

use super::{Host, first_clue};
use crate::{
    records::copy_folder,
    terminal::{BINARY, Home},
};

fn json(home: &Home, command: &str) -> serde_json::Value {
    serde_json::from_str(&home.print(command)).unwrap()
}

#[test]
fn a_ban_takes_effect_on_a_connected_player_and_can_be_undone() {
    let host = Host::start("");
    let mut ann = host.win_a_game("ann");
    let who = json(&host.home, "host who --json");
    assert_eq!([&who[0]["name"], &who[0]["doing"]], ["ann", "Numble"]);
    assert!(host.home.refusal("host ban nobody").contains("Nobody here is called nobody"));
    host.home.print("host ban ann");
    ann.see("This key is banned");
    assert!(!ann.wait().success() && ann.is_restored());
    assert!(host.refusal("ann:other", "-o LogLevel=INFO", "scores").contains("banned"));
    assert!(!host.print("bob", "scores").contains("ann"));
    assert_eq!(json(&host.home, "host players --json")[0]["banned"], true);
    host.home.print("host unban ann");
    assert!(host.print("ann", "scores").contains("1. ann"));
    for line in [r#"login: "ann""#, r#"result: "ann""#, "operator: Banned", "refused: "] {
        host.see_in_log(line);
    }
}

#[test]
fn orders_work_whether_or_not_the_host_is_running() {
    let mut host = Host::start("");
    let games = ["ann", "bob"].map(|who| host.win_a_game(who));
    host.home.print("host rename ann Annabel");
    assert!(host.home.refusal("host rename bob ANNABEL").contains("is taken"));
    assert!(host.print("bob", "scores").contains("Annabel"));
    assert!(host.print("ann", "share").contains("--from Annabel"));
    drop(games);
    host.process.signal(Signal::TERM);
    host.process.0.wait().unwrap();
    assert_eq!(host.home.print("host who"), "Nobody is on\n");
    let players = host.home.print("host players");
    assert!(players.starts_with("Annabel      SHA256:") && players.contains("\nbob "), "{players}");
    assert!(host.home.refusal("host remove bob chess").contains("use one of jumble"));
    host.home.print("host remove bob numble");
    for command in ["scores", "export all.toml"] {
        assert!(
            String::from_utf8_lossy(&host.home.run(command).stderr).contains("a host's folder")
        );
    }
    let host = host.crash();
    host.play("bob", "").see("You are bob");
    let boards = host.print("bob", "scores");
    assert!(boards.contains("Annabel") && !boards.contains("bob"), "{boards}");
    assert!(Home::fresh().refusal("host who").contains("there is no host"));
}

#[test]
fn a_backup_taken_during_play_restores_whole_and_a_damaged_one_changes_nothing() {
    let host = Host::start("");
    let _ann = host.win_a_game("ann");
    let bob = host.first_play("bob", "numble");
    let clue = first_clue(&bob);
    let home = Home::fresh();
    let file = host.home.path().join("night.tar.gz");
    assert!(host.home.print("host backup night.tar.gz").contains("2 players"));
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert!(host.home.refusal("host restore night.tar.gz").contains("empty folder"));

    let whole = fs::read(&file).unwrap();
    let mut flipped = whole.clone();
    flipped[whole.len() / 2] ^= 1;
    for damaged in [&whole[..whole.len() - 4], &flipped, b"", b"version = 1"] {
        fs::write(home.path().join("damaged"), damaged).unwrap();
        assert!(home.refusal("host restore damaged").contains("nothing was restored"));
        assert_eq!(home.data().read_dir().unwrap().count(), 0);
    }
    home.print(&format!("host restore {}", file.display()));
    for name in ["ann", "bob"] {
        fs::copy(host.home.path().join(name), home.path().join(name)).unwrap();
    }
    let restored = Host::start_in(home, "");
    for name in ["host/host_key", "host/host.toml"] {
        let [old, new] =
            [&host, &restored].map(|host| fs::read(host.home.data().join(name)).unwrap());
        assert_eq!(old, new);
    }
    for command in ["scores", "export"] {
        assert_eq!(restored.print("ann", command), host.print("ann", command));
    }
    restored.play("bob", "numble").see(&clue);
}

#[test]
fn a_start_warns_of_low_limits_and_an_unknown_time_zone() {
    let mut home = Home::fresh();
    home.set("TZ", "Mars/Olympus");
    let script = r#"ulimit -n 100; exec "$0" serve --listen 127.0.0.1:0"#;
    let console = home.launch("sh", &["-c", script, BINARY]);
    console.see(r#"time zone "Mars/Olympus" is not known"#);
    console.see(r"open files \(ulimit -n\) is 100,");
    let script =
        r#"ulimit -Su 30000; exec "$0" serve --listen 127.0.0.1:0 --max-connections 40000"#;
    let other = Home::fresh();
    other.launch("bash", &["-c", script, BINARY]).see(r"tasks \(ulimit -u, TasksMax\) is \d+,");
}

#[test]
fn a_zone_that_only_the_system_can_read_is_warned_of_with_its_offset() {
    let mut home = Home::fresh();
    home.set("TZ", "NZST-12NZDT");
    Host::start_in(home, "").see_in_log("dailies change at midnight UTC+1");
}

/// A home with a copy of an old host, in which each of `players` has a key of this test's.
fn old_host(fixture: &str, players: &[&str]) -> Home {
    let home = Home::fresh();
    let root = home.data().join("host");
    copy_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join(fixture), &root);
    for name in players {
        fs::rename(root.join("players").join(name), super::folder(&home, name)).unwrap();
    }
    home
}

#[test]
fn a_host_of_format_1_opens_whole() {
    opens_whole("tests/format-1/host");
}

#[test]
fn a_host_of_format_2_opens_whole() {
    opens_whole("tests/format-2/host");
}

#[test]
fn a_host_of_format_3_opens_whole() {
    let host = Host::start_in(old_host("tests/format-3/host", &["ann"]), "");
    assert!(host.print("ann", "numble --plain --date 2026-12-31").contains("Try 2 of 10"));
    assert!(host.print("ann", "export").contains("20261231-113630-8c2b1f0a-d8052321"));
}

/// The old folder is backed up as its release left it, and it is the restored copy that is opened.
fn opens_whole(fixture: &str) {
    let home = old_host(fixture, &["ann", "bob"]);
    let root = home.data().join("host");
    fs::copy(super::key(&home, "host"), root.join("host_key")).unwrap();
    home.print("host backup old.tar.gz");
    fs::remove_dir_all(&root).unwrap();
    home.print("host restore old.tar.gz");

    let host = Host::start_in(home, "");
    let boards = host.print("eve", "scores");
    assert!(boards.contains("1. ann") && boards.contains("1. christ "), "{boards}");
    host.play("bob:christopher", "").see("You are christ ");
    host.play("bob", "numble --practice").see("1122: ");
    host.play("ann", "numble --date 2026-12-25").see("secret was 5283");
    for game in ["jumble", "shape-pop"] {
        host.play("ann", game).see("game in progress");
    }
    let daily = host.first_play("eve", "numble --date 2026-12-25");
    daily.send("5283\r").see("5283: 4 correct|You win|Solved");
    assert!(host.print("bob", "export").contains("20261225-131306-29df27aa"));
    // It is still this host's own earlier backup.
    host.home.print("host backup old.tar.gz");
}

#[test]
fn a_backup_replaces_only_an_earlier_one_that_holds_nothing_more() {
    let host = Host::start("");
    let home = &host.home;
    let read = |name: &str| fs::read(home.path().join(name)).unwrap();
    fs::write(home.path().join("thesis.txt"), "Chapter 1").unwrap();
    assert!(home.refusal("host backup thesis.txt").contains("not a host's backup"));
    assert_eq!(read("thesis.txt"), b"Chapter 1");

    home.print("host backup early.tar.gz");
    std::os::unix::fs::symlink("night.tar.gz", home.path().join("link")).unwrap();
    home.print("host backup link");
    let _ann = host.win_a_game("ann");
    assert!(home.print("host backup link").contains("1 player to link"));
    assert!(home.path().join("link").is_symlink());

    let night = read("night.tar.gz");
    home.print("host restore early.tar.gz --data-dir older");
    let refusal = home.refusal("host backup night.tar.gz --data-dir older");
    assert!(refusal.contains("1 game in it would be lost"), "{refusal}");
    let other = Host::start("");
    let command = format!("host backup {}", home.path().join("night.tar.gz").display());
    assert!(other.home.refusal(&command).contains("another host"));
    assert_eq!(read("night.tar.gz"), night);
    other.home.print(&format!("{command} --force"));
    assert_ne!(read("night.tar.gz"), night);

    let piped = home.run("host backup -");
    assert!(String::from_utf8_lossy(&piped.stderr).contains("Backed up 1 player"));
    fs::write(home.path().join("piped"), piped.stdout).unwrap();
    assert!(home.print("host restore piped --data-dir again").contains("1 player"));
}
