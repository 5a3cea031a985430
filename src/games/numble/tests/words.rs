use super::open;
use crate::game::{Context, testing};

/// What plain play prints for `lines`, a few seconds apart, with each line that was typed.
fn transcript(options: &[(&str, &str)], lines: &[&str]) -> String {
    let mut play = open(options);
    let mut printed = play.speak(&mut Context::default());
    for line in lines {
        let mut cx = Context::default();
        printed.push(format!("> {line}"));
        if *line == "look" {
            printed.extend(play.look());
        } else {
            play.read(line, &mut cx);
        }
        let later = play.clock() + 3000;
        play.run_to(later, &mut cx);
        printed.extend(testing::said(cx));
    }
    printed.join("\n")
}

#[test]
fn a_game_is_played_and_reviewed_in_words() {
    let lines = [
        "look",
        "tries",
        "1122",
        "3 4 5 6",
        "1122",
        "5678",
        "12",
        "123456",
        "hello",
        "out 1 2",
        "out 1",
        "certain 3",
        "clear",
        "look",
        "tries",
        "coach",
        "３４７８",
        "3974",
        "look",
        "coach",
        "1234",
    ];
    insta::assert_snapshot!(transcript(&[("strict", "true")], &lines));
}

#[test]
fn a_duel_says_that_it_needs_a_screen() {
    let printed = transcript(&[("duel", "true")], &["1234", "look"]);
    assert_eq!(printed.matches("The duel needs a screen").count(), 3);
}
