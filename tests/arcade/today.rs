//! The five dailies: one go each, the streak, the card and the line for a prompt.

use std::fs;

use serde_json::json;

use crate::{
    games::{GAMES, for_each_game},
    jumble, numble,
    numble::at_noon,
    records::contents,
    shape_clicker::{letter, score},
    shape_shift,
    terminal::{ENTER, ESC, Home, Terminal},
};

/// Makes a first move that counts in a daily or an Arcade game played by keys, and returns text
/// that shows it.
pub fn open_scoring(home: &Home, game: &Terminal, id: &str) -> String {
    match id {
        "numble" => {
            game.see("Try 1/10");
            numble::try_guess(game, "1122");
            return "Try 2/10".into();
        }
        "jumble" => jumble::type_word(game, &jumble::best_word(home, game)),
        "shape-shift" => {
            for shape in shape_shift::watch(game, 2) {
                game.send(&(shape + 1).to_string());
            }
        }
        _ => drop(game.send(&letter(game))),
    }
    game.see_no("Score 0 ");
    format!("Score {} ", score(game))
}

/// Numble is won; the others score and are given up. It leaves the results on the screen.
fn play_daily(home: &Home, game: &Terminal, id: &str) {
    if id == "numble" {
        game.see("Try 1/10");
        numble::win(home, game, Vec::new());
    } else {
        open_scoring(home, game, id);
        game.give_up();
    }
    game.see("Play again");
}

#[test]
fn all_five_on_two_dates_make_a_streak_a_medal_and_a_card() {
    let mut home = Home::new();
    for day in 0..2 {
        let date = home.go_to_day(day);
        let streak = day + 1;
        assert_eq!(home.print("today --status"), format!("Blockcade 0/5 streak {day}\n"));
        let mut arcade = home.play("today");
        arcade.see(&format!("(?s){date}.*0/5.*Waiting"));
        arcade.send(ENTER);
        for (done, game) in (1..).zip(&GAMES) {
            play_daily(&home, &arcade, game.id);
            arcade.see(&format!("{done}/5"));
            if (day, done) == (0, 1) {
                arcade.sign("Ada");
            } else if (day, done) == (0, 5) {
                arcade.see("Full house");
            }
            if done == 5 {
                arcade.see(&format!("Streak {streak}"));
            }
            arcade.press_past_guard(ENTER);
        }
        arcade
            .see(&format!(r"(?s)Blockcade {date}: \d+ of 15 stars, streak {streak}.*Shape Pop \d"));
        arcade.quit();
        assert_eq!(home.print("today --status"), format!("Blockcade 5/5 streak {streak}\n"));
        let card = home.print("share today");
        assert!(!card.contains(['🟩', '🟨', '⬜', '🟥']) && card.contains("from memory"), "{card}");
        assert!(card.lines().count() == 7 && card.ends_with("\nblockcade today\n"), "{card}");
    }
    let scores = home.scores();
    let two = json!({"current": 2, "best": 2});
    let streaks = [&scores["streak"], &scores["streaks"]["numble"], &scores["streaks"]["arcade"]];
    assert_eq!(streaks, [&two; 3]);
    assert!(
        home.results().iter().all(|result| result["ranked"] == true && result["stars"].is_u64())
    );
    assert!(home.print("scores").contains("Full house"));
    assert_follows_an_export(&home);
}

/// Stars, streaks and medals come from the games alone.
fn assert_follows_an_export(home: &Home) {
    home.print("export all.toml");
    home.print("import all.toml --data-dir elsewhere");
    assert_eq!(home.print("scores --json --data-dir elsewhere"), home.print("scores --json"));
}

#[test]
fn nothing_gives_a_second_go_at_a_daily() {
    for_each_game(|game| {
        let (home, today) = at_noon();
        let daily = format!("{} --daily", game.id);
        let mut first = home.play(&daily);
        let standing = open_scoring(&home, &first, game.id);
        first.send(ESC).see("Give up");
        assert!(!first.text().contains("Restart"));
        home.play(&daily).see("already open in another window");
        first.kill();

        // Neither the game's own screen nor another game of it offers the daily for dropping.
        let mut other = home.play(&game.arguments());
        game.start(&other);
        other.send(ESC).click_on("Restart").see_no("Paused");
        other.kill();

        let mut second = home.play(&format!("{} --date {today}", game.id));
        second.see(&standing);
        assert!(!second.text().contains("Stop") && !second.text().contains("New game"));
        second.send(ESC).click_on("Leave").see("in progress");
        second.quit();

        let mut third = home.play(&daily);
        third.see(&standing);
        third.give_up();
        third.see("Play again");
        third.kill();

        let played = home.results();
        fs::remove_file(home.data().join("scores.toml")).unwrap();
        fs::remove_dir_all(home.data().join("summary")).unwrap();
        let last = home.play(&daily);
        last.see("Play again");
        last.send("r").see_no(&today.to_string());
        last.see("Esc pause");
        assert!(!last.text().to_lowercase().contains("daily"), "{}", last.text());
        assert_eq!((home.results(), played.len()), (played.clone(), 1));
    });
}

#[test]
fn a_daily_that_midnight_interrupts_counts_for_the_date_it_began_on_and_only_once() {
    for_each_game(|game| {
        let (mut home, began) = at_noon();
        let daily = format!("{} --daily", game.id);
        let mut evening = home.play(&daily);
        let standing = open_scoring(&home, &evening, game.id);
        evening.quit();

        home.go_to_day(1);
        let mut morning = home.play(&format!("{} --date {began}", game.id));
        morning.see(&standing);
        morning.give_up();
        morning.see("Play again");
        morning.quit();
        assert!(home.print("today --status").contains("0/5"));

        // Flying west brings the same date back.
        home.go_to_day(0);
        home.play(&daily).see("Play again");
        let [result] = &home.results()[..] else { panic!("it was counted twice") };
        assert_eq!(
            (&result["daily"], &result["ranked"]),
            (&began.to_string().into(), &true.into())
        );
    });
}

#[test]
fn a_past_day_opens_from_the_calendar_and_is_unranked() {
    let (home, today) = at_noon();
    let yesterday = today.yesterday().unwrap();
    let mut arcade = home.play("today");
    arcade.see("Waiting");
    arcade.send("c").see("Calendar");
    arcade.send(crate::terminal::LEFT).send(ENTER).see(&yesterday.to_string());
    arcade.send("2");
    play_daily(&home, &arcade, "numble");
    arcade.see("Unranked");
    arcade.quit();
    let result = &home.results()[0];
    assert_eq!(
        (&result["daily"], &result["ranked"]),
        (&yesterday.to_string().into(), &false.into())
    );
    assert_eq!(home.print("today --status"), "Blockcade 0/5 streak 0\n");
}

#[test]
fn the_status_line_needs_no_lock_and_writes_nothing() {
    let nobody = Home::fresh();
    assert_eq!(nobody.print("today --status"), "Blockcade 0/5 streak 0\n");
    assert!(!nobody.data().exists());

    let (home, _) = at_noon();
    let lock = fs::File::create(home.data().join("lock")).unwrap();
    lock.lock().unwrap();
    play_daily(&home, &home.play("numble"), "numble");
    let before = contents(&home);
    assert_eq!(home.print("today --status"), "Blockcade 1/5 streak 1\n");
    assert_eq!(contents(&home), before);
}

#[test]
fn a_wrong_date_or_flag_is_refused_with_which() {
    let (home, today) = at_noon();
    let tomorrow = today.tomorrow().unwrap();
    for command in GAMES.iter().map(|game| game.id).chain(["today"]) {
        assert!(home.refusal(&format!("{command} --date {tomorrow}")).contains("opens here"));
        assert!(home.refusal(&format!("{command} --date 2999-01-01")).contains("in the future"));
        assert!(home.refusal(&format!("{command} --date 14.3.2026")).contains("YYYY-MM-DD"));
    }
    assert!(home.refusal("jumble --daily --seed 1").contains("--seed cannot go with --daily"));
    assert!(home.refusal("shape-shift --daily --level easy").contains("--level"));
}
