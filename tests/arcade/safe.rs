//! With no option set, nothing is overwritten, given away or printed raw.

use std::{
    fs,
    io::Write,
    os::unix::fs::symlink,
    process::{Output, Stdio},
};

use jiff::{Timestamp, tz::Offset};

use crate::{
    numble::at_noon,
    records::{contents, copy_folder, veteran},
    terminal::{BINARY, Home},
};

/// Plays in plain, and returns what was said.
pub fn play_lines(home: &Home, arguments: &str, lines: &str) -> String {
    let mut command = home.command(BINARY);
    command.arg("--plain").args(arguments.split_whitespace());
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(lines.as_bytes()).unwrap();
    String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap()
}

/// The secret of today's Numble, which a stranger learns by giving up.
pub fn todays_secret() -> String {
    let said = play_lines(&at_noon().0, "numble", "give up\n");
    said.split_once("secret was").unwrap().1.chars().filter(char::is_ascii_digit).take(4).collect()
}

fn shell(home: &Home, script: &str) -> Output {
    home.command("sh").args(["-c", script, BINARY]).output().unwrap()
}

#[test]
fn a_save_that_ends_on_two_machines_is_two_games_after_a_sync_that_overwrites() {
    let (first, _) = at_noon();
    let (second, _) = at_noon();
    play_lines(&first, "numble", "1111\nquit\n");
    copy_folder(&first.data(), &second.data());
    play_lines(&first, "numble", &format!("{}\n", todays_secret()));
    play_lines(&second, "numble", "give up\n");
    copy_folder(&second.data(), &first.data());
    copy_folder(&first.data(), &second.data());
    for home in [first, second] {
        let results = home.results();
        let facts = results.iter().map(|game| [&game["won"], &game["ranked"]].map(|it| it == true));
        assert_eq!(facts.collect::<Vec<_>>(), [[true, true], [false, false]]);
        assert_eq!(home.scores()["streak"]["current"], 1);
    }
}

#[test]
fn an_export_replaces_only_an_export_whose_games_it_holds() {
    let old = veteran();
    let new = Home::new();
    for _ in 0..2 {
        assert!(old.print("export all.toml").starts_with("Exported 8 games"));
    }
    let backup = fs::read(old.path().join("all.toml")).unwrap();
    let path = new.path().join("all.toml");
    fs::write(&path, &backup).unwrap();
    let refusal = new.refusal("export all.toml");
    assert!(refusal.contains("8 games in it would be lost") && refusal.contains("import"));
    assert_eq!(fs::read(&path).unwrap(), backup);
    assert!(new.print("export all.toml --force").starts_with("Exported 0 games"));
}

#[test]
fn no_other_file_is_replaced_unasked() {
    let home = veteran();
    home.print("replay --save game.toml");
    home.print("replay --save game.toml");
    home.print("export all.toml");
    fs::write(home.path().join("thesis.txt"), "Chapter 1\n").unwrap();
    symlink("thesis.txt", home.path().join("link")).unwrap();
    let before = contents(&home);
    for file in ["thesis.txt", "link", "game.toml"] {
        assert!(home.refusal(&format!("export {file}")).contains("it is not an export"));
    }
    for file in ["thesis.txt", "link", "all.toml"] {
        assert!(home.refusal(&format!("replay --save {file}")).contains("it is not a replay"));
    }
    let stored = home.data().join("history/numble/20261225-084831-f8080c73.toml");
    let mut onto_history = home.command(BINARY);
    assert!(
        !onto_history.args(["replay", "--save"]).arg(stored).output().unwrap().status.success()
    );
    assert_eq!(fs::read_to_string(home.path().join("link")).unwrap(), "Chapter 1\n");
    assert_eq!(contents(&home), before);
    home.print("export link --force");
    assert!(home.path().join("link").is_symlink());
}

#[test]
fn data_for_standard_output_is_not_mixed_with_the_status() {
    let home = veteran();
    home.print("export all.toml");
    let export = fs::read(home.path().join("all.toml")).unwrap();
    for script in [r#""$0" export -"#, r#""$0" export /dev/stdout >out; cat out"#] {
        let output = shell(&home, script);
        assert!(output.stdout == export && output.stderr.starts_with(b"Exported 8"), "{script}");
    }
    assert!(!home.path().join("-").exists());
    let piped = shell(&home, r#""$0" export - | "$0" import /dev/stdin --data-dir other"#);
    assert!(piped.stdout.starts_with(b"Imported 8 new games"));
}

#[test]
fn an_export_of_a_hosts_folder_names_the_backup_and_fails() {
    let home = Home::new();
    fs::create_dir(home.data().join("host")).unwrap();
    fs::write(home.data().join("host/host.toml"), "version = 1\nsalt = '1'\n").unwrap();
    assert!(home.refusal("export all.toml").contains("blockcade host backup"));
    assert!(!home.path().join("all.toml").exists());
}

#[test]
fn a_replay_and_a_ghost_hide_a_daily_that_is_still_to_play() {
    let (friend, _) = at_noon();
    let (home, _) = at_noon();
    play_lines(&friend, "numble", "give up\n");
    fs::write(home.path().join("game.toml"), friend.print("replay --save -")).unwrap();
    for command in ["replay game.toml", "numble --ghost game.toml"] {
        assert!(home.refusal(command).contains("which you have not finished"), "{command}");
    }
    play_lines(&home, "numble", "give up\n");
    home.play("replay game.toml").see("Replay");
}

#[test]
fn text_from_files_and_their_names_is_never_printed_raw() {
    let home = veteran();
    let path = home.data().join("history/numble/20261225/20261225-084831-f8080c73.toml");
    let text = fs::read_to_string(&path).unwrap();
    let text = text.replace("name = \"", "name = \"\\u009b\\u202e\\u001b");
    fs::write(path, text.replace("mode = \"", "mode = \"\\u009b")).unwrap();
    let commands = ["scores", "scores --json", "import \x1b[2J", "replay \u{9b}x", "man \x1b[2J"];
    for command in commands {
        let output =
            home.command(BINARY).env("CLICOLOR_FORCE", "1").args(command.split(' ')).output();
        let output = output.unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(!said.contains(['\u{9b}', '\u{202e}']) && !said.contains("\x1b[2J"), "{command}");
    }
    assert!(!play_lines(&home, "", "scores\n").contains(['\u{9b}', '\u{202e}', '\x1b']));
    assert!(home.results().iter().any(|game| game["mode"] == "\u{9b}4-digit daily"));
}

#[test]
fn a_zone_that_only_the_system_can_read_gets_its_own_daily() {
    // At any hour, one of the two is on another date than UTC.
    for (zone, sign) in [("AAA-13BBB-13", 1), ("AAA13BBB13", -1)] {
        let mut home = Home::new();
        home.set("TZ", zone);
        let date = || Offset::constant(13 * sign).to_datetime(Timestamp::now()).date().to_string();
        let before = date();
        play_lines(&home, "numble", "give up\n");
        let dealt = home.results()[0]["daily"].as_str().unwrap().to_owned();
        assert!([before, date()].contains(&dealt), "{zone}");
    }
}
