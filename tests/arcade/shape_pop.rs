use regex::Regex;

use crate::{
    shape_clicker::{click_a_target, letter, score},
    terminal::{DOWN, ENTER, Home, LEFT, RIGHT, Terminal, eventually, text_of},
};

/// Waits for a letter that is not among `known`.
fn new_letter(game: &Terminal, known: &[String]) -> String {
    let cap = Regex::new(r"\[([A-Z])\]").unwrap();
    game.until("a new shape", |screen| {
        let text = text_of(screen);
        cap.captures_iter(&text)
            .map(|found| found[1].to_owned())
            .find(|letter| !known.contains(letter))
    })
}

/// Lets `wait` more shapes appear after a new one, then presses its key. Returns what that paid,
/// unless the shape had gone.
fn pop_after(game: &Terminal, wait: usize) -> Option<u32> {
    game.see_no("Wrong key");
    let before = score(game);
    let text = game.text();
    let mut known: Vec<String> = ('A'..='Z')
        .filter(|letter| text.contains(&format!("[{letter}]")))
        .map(String::from)
        .collect();
    let chosen = known.len();
    for _ in 0..=wait {
        known.push(new_letter(game, &known));
    }
    game.send(&known[chosen]).until("an answer to the key", |screen| {
        let text = text_of(screen);
        (!text.contains(&format!("Score {before} ")) || text.contains("Wrong key")).then_some(())
    });
    Some(score(game) - before).filter(|points| *points > 0)
}

#[test]
fn points_fall_with_age() {
    let home = Home::new();
    let game = home.play("shape-pop --time 60 --speed 1 --input keys");
    game.click_on("Start").see("Stop");
    // A busy machine makes any shape older than was meant, so each age gets several tries.
    let young = eventually("a young shape", || pop_after(&game, 0).filter(|points| *points > 70));
    let old = eventually("an old shape", || pop_after(&game, 2).filter(|points| *points < 50));
    assert!(young <= 100 && old >= 10, "{young} and {old}");
    game.give_up();
    game.see("Game over");
    assert_eq!(home.results()[0]["mode"], "60s scale 3 speed 1 keys");
}

#[test]
fn a_round_is_set_up_by_keys_and_played_by_mouse_to_its_end() {
    let home = Home::fresh();
    let game = home.play("shape-pop --color never");
    game.see("How to play");
    game.send(ENTER).see("(?s)Time 0:15.*Scale 3.*Speed 2.*15 seconds");
    game.send(RIGHT).send(DOWN).send(LEFT).see(r"(?s)Scale 4.*Speed 1 +lasts 3\.0 s");
    game.send(ENTER).see("Stop");
    click_a_target(&game);
    click_a_target(&game);
    let total = score(&game);
    game.see(r"(?s)Time 0:00.*Game over.*Reaction times.*Pops +2.*Escapes +1\d.*Accuracy +\d+%");
    game.sign("Ada");
    game.see("Rank 1 of 1");
    assert_eq!(home.results()[0]["score"], total);
    game.click_on("Leave").see(&format!("Best with these options: {total} by Ada"));
}

#[test]
fn options_out_of_range_are_refused_with_the_range() {
    let home = Home::new();
    assert!(home.refusal("shape-pop --scale 0").contains("1 to 5"));
    assert!(home.refusal("shape-pop --speed 6").contains("1 to 5"));
    assert!(home.refusal("shape-pop --arcade --scale 2").contains("--scale"));
}

/// Leaves the shapes alone until three have escaped, and returns what was stored.
fn lose(home: &Home, game: &Terminal) -> serde_json::Value {
    game.see("Lives 0|Play again");
    eventually("the result", || home.results().pop())
}

#[test]
fn arcade_is_played_by_mouse_until_three_shapes_escape() {
    let home = Home::new();
    let game = home.play("shape-pop --arcade --seed 7 --color never");
    game.see("(?s)Wave 1.*Lives 3.*Combo x1");
    (0..4).for_each(|_| click_a_target(&game));
    let total = score(&game);
    let result = lose(&home, &game);
    assert_eq!((&result["score"], &result["mode"]), (&total.into(), &"arcade".into()));
}

#[test]
fn arcade_is_played_by_keys_until_the_bombs_end_it() {
    let home = Home::new();
    let game = home.play("shape-pop --arcade --input keys --seed 7 --color never");
    letter(&game);
    // Every letter is pressed, and so every bomb.
    while let Some(pressed) =
        game.see(r"(?-i)Lives 0|Play again|\[([A-Z])\]").pop().filter(|key| !key.is_empty())
    {
        game.see_no("Wrong key");
        game.send(&pressed).see_no(&format!(r"\[{pressed}\]"));
    }
    let result = lose(&home, &game);
    assert!(result["score"].as_u64() > Some(500) && result["mode"] == "arcade keys", "{result}");
}
