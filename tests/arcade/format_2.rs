//! The files under `tests/format-2`, which were written by that format and must never be changed.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde_json::Value;

use crate::{
    games::for_each_game,
    records::copy_folder,
    terminal::{ENTER, Home},
};

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/format-2").join(name)
}

fn veteran() -> Home {
    let home = Home::fresh();
    copy_folder(&fixture("data"), &home.data());
    home
}

/// A current streak depends on the date, and is left out.
#[track_caller]
fn assert_has_every_game(home: &Home) {
    let expected: Value =
        serde_json::from_slice(&fs::read(fixture("scores.json")).unwrap()).unwrap();
    let listed = home.run("scores --json");
    assert_eq!(String::from_utf8_lossy(&listed.stderr), "");
    let found: Value = serde_json::from_slice(&listed.stdout).unwrap();
    assert_eq!((&found["results"], &found["medals"]), (&expected["results"], &expected["medals"]));
    for (name, streak) in expected["streaks"].as_object().unwrap() {
        assert_eq!(found["streaks"][name]["best"], streak["best"], "{name}");
    }
}

#[test]
fn its_data_folder_and_its_export_hold_the_same_games_stars_and_medals() {
    assert_has_every_game(&veteran());
    let home = Home::fresh();
    fs::copy(fixture("export.toml"), home.path().join("all.toml")).unwrap();
    home.print("import all.toml");
    assert_has_every_game(&home);
}

/// Each was killed, so its last moves are only in its log.
#[test]
fn its_saves_resume_where_they_were() {
    let home = veteran();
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
