//! Nothing that a player has stored is lost, whatever happens to the process or the files.

use std::{
    fs,
    os::unix::fs::symlink,
    path::{Path, PathBuf},
    thread,
};

use crate::{
    games::{finish_a_game, for_each_game},
    records::veteran,
    terminal::{BINARY, CTRL_C, Home, eventually},
};

pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut files: Vec<_> = entries
        .flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] })
        .collect();
    files.sort();
    files
}

fn the_save(home: &Home) -> PathBuf {
    let is_save = |path: &PathBuf| path.extension().is_some_and(|extension| extension == "toml");
    eventually("a save", || files_under(&home.data().join("saves")).into_iter().find(is_save))
}

#[test]
fn a_damaged_save_is_kept_recovered_and_told() {
    for_each_game(|game| {
        let home = Home::new();
        let (mut terminal, standing) = game.under_way(&home);
        terminal.quit();
        let save = the_save(&home);
        fs::write(&save, "version = 1\nid = [").unwrap();
        let terminal = home.play(&game.arguments());
        terminal.see("damaged and recovered");
        game.resume(&terminal, &standing);
        assert_eq!(
            fs::read_to_string(save.with_added_extension("damaged-1")).unwrap(),
            "version = 1\nid = ["
        );
    });
}

#[test]
fn a_save_from_a_newer_version_is_left_untouched() {
    for_each_game(|game| {
        let home = Home::new();
        game.under_way(&home).0.quit();
        let save = the_save(&home);
        fs::write(&save, "version = 99\nnew = true\n").unwrap();
        let mut terminal = home.play(&game.arguments());
        terminal.see(r"newer\s+version");
        terminal.quit();
        assert_eq!(fs::read_to_string(save).unwrap(), "version = 99\nnew = true\n");
    });
}

#[test]
fn damaged_scores_are_kept_recovered_and_told() {
    let home = veteran();
    home.print("scores");
    let path = home.data().join("scores.toml");
    let good = fs::read(&path).unwrap();
    fs::write(&path, "").unwrap();
    home.play("").see("(?s)scores.toml was damaged.*Best [1-9]");
    assert_eq!(fs::read(&path).unwrap(), good);
    assert!(path.with_added_extension("damaged-1").exists());
}

#[test]
fn a_full_disk_is_told_and_play_goes_on() {
    for_each_game(|game| {
        let home = Home::new();
        finish_a_game(&home).quit();
        let before = home.scores();
        let terminal =
            home.launch("sh", &["-c", r#"ulimit -f 0; exec "$0" $1"#, BINARY, &game.arguments()]);
        terminal.see("Music|audio");
        if game.id != "jumble" {
            game.start(&terminal);
        }
        terminal.give_up();
        terminal.see("(?s)Could not save.*Your name");
        assert_eq!(home.scores(), before);
    });
}

#[test]
fn quitting_on_a_full_disk_says_that_the_last_save_failed() {
    let home = Home::new();
    let script = r#"ulimit -f 0; exec "$0" numble --practice"#;
    let mut game = home.launch("sh", &["-c", script, BINARY]);
    game.see("Numble");
    game.send("1122\r").see("Could not save");
    game.send(CTRL_C);
    assert!(!game.wait().success());
    game.see("Could not save");
}

#[test]
fn a_history_folder_that_cannot_be_listed_stops_an_export_and_is_named() {
    let home = Home::new();
    finish_a_game(&home).quit();
    // Permissions would not stop a test that runs as root.
    symlink("numble", home.data().join("history/numble")).unwrap();
    let refusal = home.refusal("export all.toml");
    assert!(refusal.contains("nothing was exported") && refusal.contains("history/numble"));
    assert!(!home.path().join("all.toml").exists());
}

#[test]
fn eight_copies_finishing_at_once_keep_every_result() {
    let home = Home::new();
    let copies: Vec<_> = (0..8)
        .map(|_| {
            let copy = home.play("shape-shift --level easy");
            copy.see("Round 1");
            copy.send(crate::terminal::ESC).see("Paused");
            copy
        })
        .collect();
    thread::scope(|scope| {
        for (index, mut copy) in copies.into_iter().enumerate() {
            scope.spawn(move || {
                copy.click_on("Give up").sign(&format!("P{index}"));
                copy.quit();
            });
        }
    });
    let mut names: Vec<String> =
        home.results().iter().map(|result| result["name"].as_str().unwrap().into()).collect();
    names.sort();
    assert_eq!(names.join(" "), "P0 P1 P2 P3 P4 P5 P6 P7");
    assert!(home.print("scores shape-shift").contains("(8 played)"));
}

/// Each copy is fed whole games until it is killed, some way into the files that it writes.
#[test]
fn two_hundred_kills_during_saves_lose_no_finished_game() {
    let home = Home::new();
    let mut shown = 0;
    for kill in 0..200_usize {
        let mut game = home.play("numble --practice --digits 3 --color never");
        game.see("Numble");
        // Ten hopeless guesses, each saved as it is made; a resumed game needs fewer.
        game.send("000\r111\r222\r333\r444\r555\r666\r777\r888\r999\r");
        if kill % 10 == 0 {
            game.see("999: |secret was|Solved");
            shown += 1;
        }
        for _ in 0..kill * 7919 % 211 {
            thread::sleep(std::time::Duration::from_micros(20));
        }
        game.kill();
        for path in files_under(&home.data())
            .iter()
            .filter(|path| path.extension().is_some_and(|kind| kind == "toml" || kind == "bak"))
        {
            let table: toml::Table = fs::read_to_string(path).unwrap().parse().unwrap();
            assert!(matches!(table["version"].as_integer(), Some(1..=3)), "{}", path.display());
        }
        if kill % 10 == 0 {
            assert!(home.results().len() >= shown);
            shown = home.results().len();
        }
    }
    let listed = home.run("scores numble");
    assert_eq!(String::from_utf8_lossy(&listed.stderr), "");
    let finished = home.results().len();
    assert!(
        finished >= shown
            && String::from_utf8_lossy(&listed.stdout).contains(&format!("({finished} played)"))
    );
    assert!(
        !files_under(&home.data()).iter().any(|path| path.to_string_lossy().contains("damaged"))
    );
}

#[test]
fn odd_names_stay_text_in_files_and_columns_stay_aligned() {
    let home = Home::new();
    for name in ["é太\"🎉\\'", "\x1b[200~a\x1b[2J\x07\x1b[201~"] {
        let mut game = finish_a_game(&home);
        game.sign(name);
        game.quit();
    }
    let names: Vec<_> = home.results().iter().map(|result| result["name"].clone()).collect();
    assert_eq!(names, ["é太\"🎉\\'", "a[2J"]);
    let printed = home.print("scores shape-shift");
    let widths: Vec<_> = printed
        .lines()
        .filter(|line| line.ends_with("Hard"))
        .map(unicode_width::UnicodeWidthStr::width)
        .collect();
    assert!(widths.len() == 2 && widths[0] == widths[1], "{printed}");
}
