//! A friend's score to beat, and ghosts.

use std::fs;

use crate::{
    games::{finish_a_game, for_each_game},
    jumble,
    numble::{self, at_noon},
    records::{DAILY, edited},
    shape_clicker::score,
    terminal::{BINARY, Home},
    today::open_scoring,
};

/// The last line of a share, run by a shell as a friend would paste it.
fn paste(home: &Home, shared: &str) -> crate::terminal::Terminal {
    let command = shared.lines().last().unwrap();
    home.launch("sh", &["-c", &format!(r#"blockcade() {{ exec "$0" "$@"; }}; {command}"#), BINARY])
}

#[test]
fn a_friend_pastes_a_share_and_beats_it() {
    let mine = Home::new();
    let friends = Home::new();
    // Any heap of 36 holds a word of eight letters, and goes on after one.
    let mut game = mine.play("jumble --arcade --level hard");
    let heap = jumble::letters(&game);
    let words = mine.print(&format!("solve jumble {heap}"));
    jumble::type_word(&game, words.lines().rfind(|word| word.len() == 3).unwrap());
    game.see("earns");
    game.give_up();
    game.sign("$(>x);");
    game.quit();
    let target = mine.results()[0]["score"].as_u64().unwrap();

    let game = paste(&friends, &mine.print("share"));
    game.see(&format!("vs ___x__: {target} · {target} behind"));
    assert_eq!(jumble::letters(&game), heap);
    jumble::type_word(&game, words.lines().find(|word| word.len() == 8).unwrap());
    game.see(r"vs ___x__: \d+ · \d+ ahead");
    game.give_up();
    let lead = game.see(r"You beat ___x__ by (\d+)").remove(1);
    assert_eq!(friends.results()[0]["score"], target + lead.parse::<u64>().unwrap());
    assert!(!friends.path().join("x").exists());
}

#[test]
fn the_share_of_each_daily_opens_that_daily_and_tells_how_far_short() {
    for_each_game(|game| {
        let (mine, today) = at_noon();
        let (friends, _) = at_noon();
        let played = mine.play(&format!("{} --daily", game.id));
        if game.id == "numble" {
            played.see("Try 1/10");
            numble::win(&mine, &played, Vec::new());
        } else {
            open_scoring(&mine, &played, game.id);
            played.give_up();
        }
        played.see("Play again");
        let shared = mine.print("share");
        let target = mine.results()[0]["score"].clone();
        assert!(!shared.contains("--seed"), "{shared}");

        let answer = paste(&friends, &shared);
        answer.see(&format!("vs PLAYER: {target}"));
        answer.give_up();
        answer.see(&format!("You were {target} short of PLAYER"));
        let result = &friends.results()[0];
        assert_eq!(
            (&result["daily"], &result["ranked"]),
            (&today.to_string().into(), &true.into())
        );
    });
}

#[test]
fn a_ghost_plays_the_same_deal_beside_the_player_and_is_unranked() {
    for_each_game(|game| {
        let home = Home::new();
        let flags = match game.id {
            "numble" => "--practice",
            "jumble" | "shape-shift" => "--arcade",
            _ => "--arcade --input keys",
        };
        let mut first = home.play(&format!("{} {flags}", game.id));
        open_scoring(&home, &first, game.id);
        let made = score(&first);
        first.give_up();
        first.sign("Ada");
        first.quit();
        home.print("replay --save best.toml");
        let recorded = home.results().remove(0);

        for ghost in ["best", "best.toml"] {
            let mut race = home.play(&format!("{} --ghost {ghost}", game.id));
            race.see("vs Ada: ");
            if ghost == "best" {
                race.see(&format!("vs Ada: {made} "));
            }
            race.give_up();
            race.see("(?s)(short of|tied with) Ada.*Unranked");
            race.quit();
            let result = home.results().pop().unwrap();
            assert_eq!((&result["seed"], &result["mode"]), (&recorded["seed"], &recorded["mode"]));
        }
    });
}

#[test]
fn a_key_in_scores_races_a_game() {
    let home = Home::new();
    let mut first = finish_a_game(&home);
    first.sign("Ada");
    first.quit();
    let arcade = home.play("");
    arcade.click_on("Scores").see("Ada");
    arcade.send("g").see("(?s)Round 1.*vs Ada");
}

#[test]
fn a_ghost_that_does_not_fit_is_refused_with_the_cause() {
    let home = Home::new();
    assert!(home.refusal("shape-shift --ghost best").contains("no best"));
    finish_a_game(&home).quit();
    home.print("replay --save shift.toml");
    let write = |name: &str, text: String| fs::write(home.path().join(name), text).unwrap();
    write("daily.toml", edited(DAILY, &[]));
    write("boast.toml", edited(DAILY, &[("score = .*", "score = 9999")]));
    write("cut.toml", "version = 1\nid = ".into());
    for (arguments, cause) in [
        ("jumble --ghost shift.toml", "a game of Shape Shift, not of Jumble"),
        ("numble --ghost daily.toml", "the daily of 2026-12-25, which you have not finished"),
        ("numble --ghost boast.toml", "claims a score of 9999"),
        ("numble --ghost cut.toml", "cut.toml is damaged"),
        ("numble --ghost nowhere.toml", "nowhere.toml does not exist"),
        ("numble --beat -3", "--beat"),
        ("numble --beat lots", "--beat"),
        ("numble --from Ada", "--beat"),
    ] {
        let refusal = home.refusal(arguments);
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_friends_name_stays_text() {
    let home = Home::new();
    let game =
        home.launch(BINARY, &["jumble", "--arcade", "--beat", "5", "--from", "-\x1b[2J太\n"]);
    game.see(r"vs -\[2J太: 5");
}
