//! Replays, challenges, export and import, on the files under `tests/format-1`.

use std::{
    fs,
    path::{Path, PathBuf},
};

use regex::Regex;

use crate::{
    data::files_under,
    games::{GAMES, finish_a_game, for_each_game},
    terminal::{ENTER, ESC, Home, RIGHT, UP},
};

/// Written by format version 1, and never to be changed.
fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/format-1").join(name)
}

pub fn copy_folder(from: &Path, to: &Path) {
    for path in files_under(from) {
        let target = to.join(path.strip_prefix(from).unwrap());
        fs::create_dir_all(target.parent().unwrap()).unwrap();
        fs::copy(path, target).unwrap();
    }
}

pub fn veteran() -> Home {
    let home = Home::fresh();
    copy_folder(&fixture("data"), &home.data());
    home
}

pub fn contents(home: &Home) -> Vec<(PathBuf, Vec<u8>)> {
    files_under(&home.data())
        .into_iter()
        .map(|path| (path.clone(), fs::read(path).unwrap()))
        .collect()
}

#[test]
fn a_data_folder_of_format_1_opens_whole() {
    let home = veteran();
    let expected: serde_json::Value =
        serde_json::from_slice(&fs::read(fixture("scores.json")).unwrap()).unwrap();
    let mut found = home.scores();
    for result in found["results"].as_array_mut().unwrap() {
        assert!(result.as_object_mut().unwrap().remove("stars").is_some());
    }
    assert_eq!(
        found["medals"]
            .as_array()
            .unwrap()
            .iter()
            .find(|medal| medal["name"] == "Grand tour")
            .unwrap()["earned"],
        true
    );
    assert_eq!(
        (&found["results"], &found["streak"]["best"]),
        (&expected["results"], &expected["streak"]["best"])
    );
    home.configure(fs::read(fixture("config.toml")).unwrap());
    let menu = home.play("");
    menu.see("(?s)Music off.*(In progress.*){4}");
    assert_eq!(
        (menu.text().matches("In progress").count(), menu.text().matches("Best ").count()),
        (4, 5)
    );
    for_each_game(|game| {
        let terminal = home.play(&game.arguments());
        game.resume(&terminal, "Esc pause");
        assert!(!terminal.text().contains("damaged"));
    });
}

#[test]
fn recorded_games_of_all_five_still_score_the_same() {
    let home = Home::fresh();
    for game in &GAMES {
        let records = files_under(&fixture("data/history").join(game.id));
        let mut scores = Vec::new();
        for path in &records {
            let record: toml::Table = fs::read_to_string(path).unwrap().parse().unwrap();
            let Some(score) = record.get("result").and_then(|result| result["score"].as_integer())
            else {
                continue;
            };
            fs::copy(path, home.path().join("game.toml")).unwrap();
            assert_eq!(home.print("replay game.toml --verify"), format!("Score {score}\n"));
            scores.push(score);
        }
        assert!(scores.iter().any(|score| *score > 0), "{}", game.id);
    }
}

#[test]
fn a_replay_that_claims_another_score_fails() {
    let home = Home::new();
    assert!(home.refusal("replay").contains("no game has been finished"));
    finish_a_game(&home).quit();
    home.print("replay --save latest.toml");
    assert_eq!(home.print("replay latest.toml --verify"), "Score 0\n");
    let path = home.path().join("latest.toml");
    fs::write(&path, fs::read_to_string(&path).unwrap().replace("score = 0", "score = 9")).unwrap();
    assert!(
        home.refusal("replay latest.toml --verify")
            .contains("claims a score of 9, but its moves score 0")
    );
}

#[test]
fn a_best_game_is_watched_from_scores_with_pause_speed_and_seek() {
    let home = veteran();
    let arcade = home.play("");
    arcade.click_on("Scores").see("Progress");
    for _ in GAMES {
        arcade.send(ENTER).see("Replay");
        // Home comes in the same write, because Space restarts a replay that has ended.
        arcade.send("\x1b[H ").see("Paused");
        arcade.send(UP).send("\x1b[H").see("Paused +0:00.* 2x");
        arcade.send("\x1b[F").see(r"End +\d+:\d\d");
        arcade.send(ESC).see("Recent");
        arcade.send(RIGHT);
    }
}

#[test]
fn a_shared_result_gives_a_friend_the_same_game() {
    for_each_game(|game| {
        let deal = |home: &Home, arguments: &str| {
            let mut terminal = home.play(arguments);
            game.start(&terminal);
            terminal.give_up();
            terminal.sign("Ann");
            terminal.send("s").see("Copied");
            assert!(String::from_utf8_lossy(&terminal.raw()).contains("\x1b]52;c;"));
            terminal.quit();
            home.print("replay --save game.toml");
            let record: toml::Table =
                fs::read_to_string(home.path().join("game.toml")).unwrap().parse().unwrap();
            (
                record["deal"].clone(),
                record["setup"]["seed"].clone(),
                record["setup"]["mode"].clone(),
            )
        };
        let mine = Home::new();
        let friends = Home::new();
        let played = deal(&mine, &game.arguments());
        let shared = mine.print("share");
        assert_eq!(
            deal(&friends, shared.lines().last().unwrap().strip_prefix("blockcade ").unwrap()),
            played
        );
        assert_eq!(friends.results()[0]["ranked"], false);
    });
}

#[test]
fn import_merges_and_twice_is_the_same_as_once() {
    let old = veteran();
    let new = Home::new();
    finish_a_game(&new).quit();
    old.print("export all.toml");
    fs::copy(old.path().join("all.toml"), new.path().join("all.toml")).unwrap();
    fs::copy(fixture("export.toml"), new.path().join("released.toml")).unwrap();
    new.print("import released.toml");
    let once = contents(&new);
    assert!(new.print("import all.toml").starts_with("Imported 0 new games"));
    assert_eq!(contents(&new), once);
    assert_eq!(
        (new.results().len(), &new.scores()["streak"]),
        (old.results().len() + 1, &old.scores()["streak"])
    );
}

#[test]
fn a_bad_import_is_refused_with_its_cause_and_changes_nothing() {
    let home = Home::new();
    finish_a_game(&home).quit();
    let before = contents(&home);
    let good = fs::read_to_string(fixture("export.toml")).unwrap();
    let path = home.path().join("in.toml");
    for (text, cause) in [
        (good[..good.rfind("[[game]]").unwrap()].to_owned(), "should hold"),
        (good[..good.len() - 4].to_owned(), "damaged"),
        (good.replacen("version = 1", "version = 99", 1), "newer version"),
        (good.replace("\nscore = ", "\nscore = 1"), "claims a score"),
        (good.replace("4-digit daily", "5-digit daily"), "another scoreboard"),
        (fs::read_to_string(&files_under(&fixture("data/saves"))[0]).unwrap(), "is a replay"),
        (String::new(), "empty"),
    ] {
        fs::write(&path, text).unwrap();
        let refusal = home.refusal("import in.toml");
        assert!(refusal.contains(cause), "{refusal}");
    }
    fs::File::create(&path).unwrap().set_len(600 << 20).unwrap();
    assert!(home.refusal("import in.toml").contains("the limit is 512 MiB"));
    assert_eq!(contents(&home), before);
}

/// A recorded game of format 1, with the first match of each pattern replaced.
pub fn edited(name: &str, edits: &[(&str, &str)]) -> String {
    let edit = |text: String, (pattern, with): &(&str, &str)| {
        let pattern = Regex::new(pattern).unwrap();
        assert!(pattern.is_match(&text), "{pattern}");
        pattern.replace(&text, *with).into_owned()
    };
    edits.iter().fold(fs::read_to_string(fixture("data/history").join(name)).unwrap(), edit)
}

pub const DAILY: &str = "numble/20261225/20261225-084831-f8080c73.toml";

#[test]
fn a_game_that_nobody_can_have_played_is_refused_by_verify_and_by_import() {
    let home = Home::new();
    let jumble = "jumble/20261225/20261225-084842-8f0a8bfa.toml";
    let tables = Regex::new(r"(?m)^\[(\[?)").unwrap();
    let clicker = "shape-clicker/20261225/20261225-084901-928ca374.toml";
    let hits: Vec<_> = (0..5000).map(|target| format!("0 key {target} 0")).collect();
    let flurry =
        [(r"(?s)actions = .*?\]", &*format!("actions = {hits:?}")), ("score = 9", "score = 5000")];
    let all_z = format!("letters = {:?}\nclearance = {:?}", "z".repeat(36), ["zzz"; 12]);
    let moved = [("daily = .*", "daily = \"2026-12-24\""), ("date = .*", "date = \"2026-12-24\"")];
    let long_ago =
        [("daily = .*", "daily = \"2026-01-01\""), ("date = .*", "date = \"2026-01-01\"")];
    for (text, cause) in [
        (edited(DAILY, &moved), "daily of 2026-12-24, but is that of 2026-12-25"),
        (edited(DAILY, &long_ago), "but was started on 2026-12-25"),
        (edited(DAILY, &[("finished_at = .2026", "finished_at = \"2025")]), "before its start"),
        (edited(DAILY, &[("id = .20261225", "id = \"20261399")]), "is no date"),
        (edited(jumble, &[(r"(?s)letters = .\w{36}.*?\]", &all_z)]), "level 3"),
        (edited(clicker, &flurry), "more than anyone can make"),
    ] {
        fs::write(home.path().join("game.toml"), &text).unwrap();
        let game = tables.replace_all(text.split_once('\n').unwrap().1, "[${1}game.");
        let export = format!("version = 1\ngames = 1\n\n[[game]]\n{game}");
        fs::write(home.path().join("all.toml"), export).unwrap();
        for refusal in ["replay game.toml --verify", "import all.toml"].map(|it| home.refusal(it)) {
            assert!(refusal.contains(cause), "{refusal}");
        }
    }
    assert!(home.results().is_empty());
}

#[test]
fn the_games_of_a_first_release_host_still_verify() {
    let home = Home::fresh();
    copy_folder(&fixture("host/players/ann"), &home.data());
    assert!(home.print("replay --verify").starts_with("Score "));
}

#[test]
fn a_win_stored_under_a_fast_clock_is_not_the_latest_and_holds_no_streak() {
    let home = Home::new();
    let text = edited(DAILY, &[]).replace("2026", "2126");
    fs::create_dir_all(home.data().join("history/numble")).unwrap();
    fs::write(home.data().join("history/numble/21261225-084831-f8080c73.toml"), text).unwrap();
    finish_a_game(&home).quit();
    assert!(home.print("share").contains("Shape Shift"));
    assert_eq!((home.results().len(), &home.scores()["streak"]["current"]), (2, &0.into()));
}

#[test]
fn help_completions_and_the_manual_name_every_game() {
    let home = Home::fresh();
    for command in ["--help", "completions bash", "completions fish", "man"] {
        let printed = home.print(command).replace("\\-", "-");
        assert!(
            GAMES.iter().all(|game| printed.contains(game.id)) && printed.contains("serve"),
            "{command}"
        );
    }
}
