//! The files under `tests/format-2` and `format-3`, which those formats wrote. They never change.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde_json::Value;

use crate::{
    games::for_each_game,
    records::copy_folder,
    safe::play_lines,
    terminal::{ENTER, Home},
};

fn fixture(format: u32, name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/format-{format}")).join(name)
}

fn veteran(format: u32) -> Home {
    let home = Home::fresh();
    copy_folder(&fixture(format, "data"), &home.data());
    home
}

/// A current streak depends on the date, and is left out.
#[track_caller]
fn assert_has_every_game(home: &Home, format: u32) {
    let expected: Value =
        serde_json::from_slice(&fs::read(fixture(format, "scores.json")).unwrap()).unwrap();
    let listed = home.run("scores --json");
    assert_eq!(String::from_utf8_lossy(&listed.stderr), "");
    let found: Value = serde_json::from_slice(&listed.stdout).unwrap();
    assert_eq!(found["results"], expected["results"]);
    // A later release may have more medals.
    for medal in expected["medals"].as_array().unwrap() {
        assert!(found["medals"].as_array().unwrap().contains(medal), "{medal}");
    }
    for (name, streak) in expected["streaks"].as_object().unwrap() {
        assert_eq!(found["streaks"][name]["best"], streak["best"], "{name}");
    }
}

#[test]
fn a_data_folder_and_its_export_hold_the_same_games_stars_and_medals() {
    for format in [2, 3] {
        assert_has_every_game(&veteran(format), format);
        let home = Home::fresh();
        fs::copy(fixture(format, "export.toml"), home.path().join("all.toml")).unwrap();
        home.print("import all.toml");
        assert_has_every_game(&home, format);
    }
}

#[test]
fn format_3_keeps_its_saves_and_its_second_player() {
    let home = veteran(3);
    assert!(play_lines(&home, "numble --date 2026-12-31 --digits 3", "").contains("Try 3 of 10"));
    let jumble = play_lines(&home, "jumble --arcade --seed 5", "start\n");
    assert!(jumble.contains("resumed") && !jumble.contains("Score 0."), "{jumble}");
    assert!(home.print("share --player ann").contains("--date 2026-12-31 --beat"));
}

/// Each was killed, so its last moves are only in its log.
#[test]
fn the_saves_of_format_2_resume_where_they_were() {
    let home = veteran(2);
    for_each_game(|game| {
        let (flags, standing) = match game.id {
            "numble" => ("--date 2026-12-25 --digits 3", "Try 3/10"),
            "jumble" | "shape-shift" => ("--arcade", "Score [1-9]"),
            _ => ("--arcade --input keys", "Score [1-9]"),
        };
        let terminal = home.play(&format!("{} {flags}", game.id));
        if game.id != "numble" {
            terminal.see("game in progress");
            terminal.send(ENTER);
        }
        terminal.see(standing);
        assert!(!terminal.text().contains("damaged"));
    });
}
