//! Launching and finishing with 100,000 stored games, against none.

use std::{
    fmt::Write,
    fs,
    process::Command,
    time::{Duration, Instant},
};

use jiff::{Timestamp, ToSpan};

use crate::{
    Home,
    figures::{BINARY, percentile},
    latency::{LAUNCHES, first_frame},
};

const GAMES: usize = 100_000;
const FINISHES: usize = 31;

/// Real games of all five, imported again and again a quarter of an hour apart.
fn veteran() -> Home {
    let export = include_str!("../../tests/format-1/export.toml");
    let games: Vec<&str> =
        export.split("[[game]]\n").skip(1).filter(|game| !game.contains("daily")).collect();
    let mut text = format!("version = 1\ngames = {GAMES}\n\n");
    for (index, game) in games.iter().cycle().take(GAMES).enumerate() {
        let started = Timestamp::UNIX_EPOCH + (index as i64 * 15).minutes();
        let (_id, rest) = game.split_once('\n').unwrap();
        let _ = write!(
            text,
            "[[game]]\nid = \"{}-{index:08x}\"\n{rest}",
            started.strftime("%Y%m%d-%H%M%S")
        );
    }
    let home = Home::new();
    let path = home.0.path().join("export.toml");
    fs::write(&path, text).unwrap();
    let began = Instant::now();
    assert!(
        Command::new(BINARY)
            .arg("import")
            .arg(path)
            .arg("--data-dir")
            .arg(home.data())
            .output()
            .unwrap()
            .status
            .success()
    );
    println!("  importing {GAMES} games took {:.1} s", began.elapsed().as_secs_f64());
    home
}

/// From `Give up` to the next frame, which waits until the game is stored.
fn finish(home: &Home) -> Duration {
    let mut game = home.play("shape-shift --level easy");
    game.see("Round 1");
    game.send("\x1b");
    game.see("Paused");
    game.send("\x1b[B\x1b[B");
    game.answer_time("\r")
}

pub fn run() {
    let (veteran, newcomer) = (veteran(), Home::new());
    let launches: Vec<_> = (0..LAUNCHES)
        .map(|_| [&newcomer, &veteran].map(|home| first_frame(home.play(""))))
        .collect();
    let finishes: Vec<_> = (0..FINISHES).map(|_| [&Home::new(), &veteran].map(finish)).collect();
    for (label, times) in [("launch", launches), ("finishing a game", finishes)] {
        let [none, many] = [0, 1].map(|side| percentile(times.iter().map(|pair| pair[side]), 0.5));
        println!("  {label}: {many:.2} ms against {none:.2} ms, {:.2}x", many / none);
    }
}
