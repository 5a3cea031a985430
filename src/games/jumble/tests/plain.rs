//! Plain play, line by line.

use super::{GAME, dealt, gilded};
use crate::{engine::Run, games::jumble::rules::Quest};

/// What is typed and said, and how the game then stands. A number is that many seconds of silence.
fn transcript(run: &Run<Quest>, typed: &[&str]) -> String {
    let mut screen = GAME.resume(run);
    let said = screen.transcript(typed, |play, line, cx| match line.parse::<u64>() {
        Ok(seconds) => play.run_to(play.clock() + seconds * 1000, cx),
        Err(_) => play.read(line, cx),
    });
    format!("{said}\n{}", screen.look().join("\n"))
}

#[test]
fn classic_is_played_in_lines() {
    let typed = [
        "jams!",
        "jamb",
        "mama",
        "at",
        "tqm",
        "play jam",
        "define jam",
        "quést",
        "tea",
        "next",
        "60",
    ];
    insta::assert_snapshot!(transcript(&dealt("jam quest"), &typed));
}

#[test]
fn arcade_is_played_in_lines() {
    let typed = [
        "take back",
        "quest",
        "take back",
        "hint",
        "hint",
        "quest",
        "65",
        "take back",
        "end level",
    ];
    insta::assert_snapshot!(transcript(&gilded("jam quest", 'q'), &typed));
}
