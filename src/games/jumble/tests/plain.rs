//! Plain play, line by line.

use super::{GAME, dealt, gilded};
use crate::{
    engine::Run,
    game::{Context, Request, Source},
    games::jumble::rules::Quest,
};

/// What is typed and said. A number is that many seconds of silence.
fn transcript(run: &Run<Quest>, typed: &[&str]) -> String {
    let mut play = GAME.open(Source::Saved(run.record().clone())).unwrap();
    let mut lines = play.speak(&mut Context::default());
    lines.extend(play.look());
    for line in typed {
        let mut cx = Context::default();
        match line.parse::<u64>() {
            Ok(seconds) => play.run_to(play.clock() + seconds * 1000, &mut cx),
            Err(_) => play.read(line, &mut cx),
        }
        lines.push(format!("> {line}"));
        lines.extend(cx.requests.into_iter().filter_map(|request| match request {
            Request::Say(line) => Some(line),
            _ => None,
        }));
    }
    lines.extend(play.look());
    lines.join("\n")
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
