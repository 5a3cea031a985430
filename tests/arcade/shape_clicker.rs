use crate::terminal::{DOWN, ENTER, ESC, Home, RIGHT, Terminal, eventually, text_of};

pub fn score(game: &Terminal) -> u32 {
    game.see(r"Score (\d+)")[1].parse().unwrap()
}

/// Clicks lit faces, which are `▓` under `--color never`, until the score rises. A busy machine may
/// be too late for a target, so each click is followed by its answer: points, or the mark of a miss.
pub fn click_a_target(game: &Terminal) {
    let before = format!("Score {} ", score(game));
    while game.text().contains(&before) {
        game.see_no("×");
        let (column, row) = game.until("a lit face below the strip at the top", |screen| {
            text_of(screen).lines().zip(0..).skip(3).find_map(|(line, row)| {
                Some((line[..line.find("▓▓")?].chars().count() as u16, row))
            })
        });
        // The mark is brief, so it is looked for in all that was sent.
        let marks = || game.output().matches('×').count();
        let marks_before = marks();
        game.click(column, row);
        eventually("an answer to the click", || {
            let text = game.text();
            (!text.contains(&before) || marks() > marks_before || text.contains("Time 0:00"))
                .then_some(())
        });
    }
}

/// Waits for the letter on a target.
pub fn letter(game: &Terminal) -> String {
    game.see(r"(?-i)\[([A-Z])\]").remove(1)
}

/// Does `miss` over and over until the game has been stored.
fn miss_to_the_end(home: &Home, miss: impl Fn()) -> serde_json::Value {
    eventually("the end of the game", || {
        miss();
        home.results().pop()
    })
}

#[test]
fn start_is_refused_until_a_time_and_a_size_are_chosen() {
    let home = Home::fresh();
    let game = home.play("shape-clicker");
    game.see("How to play");
    game.send(ENTER).click_on("Start").see("Choose a time and a size");
    game.click_on("Time limit").click_on("30 seconds").see("Choose a size");
    game.see("Time 0:30");
    game.send(ENTER).send(RIGHT).see(r"\[ Small");
    game.send(ENTER).see("Stop");
}

#[test]
fn the_directions_exclude_each_other_and_alternating_hides_the_size() {
    let home = Home::new();
    let game = home.play("shape-clicker --size large --move vertical");
    game.see(r"\[x\] Up/Down.*\n.*\[ \] Right/Left");
    game.click_on("Right/Left").see(r"\[ \] Up/Down.*\n.*\[x\] Right/Left");
    game.send(" ").see(r"\[ \] Up/Down.*\n.*\[ \] Right/Left");
    game.click_on("Alternating").see_no("Large");
    game.click_on("Alternating").see("Large");
    let (column, row) = game.find("Speed 2");
    game.click(column, row + 1).see("Speed 0");
    game.send(&format!("\x1b[<32;70;{}M", row + 2)).see("Speed 5");
    game.send("\x1b[<35;48;12M").see("Cursor 47, 11");
}

#[test]
fn the_panel_is_locked_in_play_and_stop_ends_the_game_unscored() {
    let home = Home::new();
    let mut game = home.play("shape-clicker --time 60 --size large --color never");
    game.click_on("Start").see("Stop");
    game.find("▓▓");
    game.click_on("Up/Down").click_on("Alternating").click_on("Time limit");
    game.send(DOWN).send(RIGHT).send(" ");
    let (column, row) = game.find("▓▓");
    for other_button in [1, 2, 64, 65] {
        game.send(&format!("\x1b[<{other_button};{};{}M", column + 1, row + 1));
    }
    game.send("\x1b[<35;3;3M").see("Cursor 2, 2");
    game.see(r"(?s)Score 0.*60 seconds.*Large.*\[ \] Alternating.*\[ \] Up/Down");
    click_a_target(&game);
    // By the time that the clock has moved, Stop is listening.
    game.see("Score 1 +Time 0:[0-5]");
    game.click_on("Stop").see("(?s)Score 0 +Time 1:00.*60 seconds.*Large.*Start");
    game.quit();
    assert!(home.results().is_empty());
    assert!(!home.play("shape-clicker").see("Start|Resume").contains(&"Resume".into()));
}

#[test]
fn a_second_enter_after_start_or_resume_does_not_stop_the_game() {
    let home = Home::new();
    let game = home.play("shape-clicker --time 60 --size large");
    game.see("Start");
    game.send("\r\r").see("(?s)Time 0:5.*Stop");
    game.send(ESC).see("Resume");
    let paused_at = game.see(r"Time \d:\d\d").remove(0);
    game.send("\r\r").see_no(&paused_at);
    game.see("Stop");
}

#[test]
fn enter_keeps_a_score_until_backspace_confirms_the_stop() {
    let home = Home::new();
    let game = home.play("shape-clicker --time 60 --size large --input keys");
    game.click_on("Start");
    game.send(&letter(&game)).see("Score 1 +Time 0:(5[0-8]|[1-4])");
    game.send("\r\r\r").see("Press Backspace to stop");
    game.send(&letter(&game)).see("Score 2");
    game.send("\r\x7f").see("(?s)Score 0 +Time 1:00.*Start");
    assert!(home.results().is_empty());
}

#[test]
fn a_game_is_set_up_and_played_by_taps_in_the_smallest_windows() {
    for (columns, rows) in [(40, 20), (80, 12)] {
        let home = Home::new();
        let game = home.play("shape-clicker --seed 7 --input keys");
        game.see("Start");
        game.resize(columns, rows);
        game.see(r"Time limit \[");
        game.click_on("Time limit").click_on("60 seconds").click_on("Alternating");
        game.click_on("Start");
        for score in 1..=3 {
            let (column, row) = game.find(&format!("[{}]", letter(&game)));
            game.click(column + 1, row).see(&format!("Score {score}"));
        }
        game.click_on("pause").click_on("Give up").see("(?s)Hits +3.*Accuracy +100%");
        assert_eq!(home.results()[0]["mode"], "60s alternating keys");
    }
}

#[test]
fn a_moving_cube_is_clicked_through_resizes_until_the_time_is_up() {
    let home = Home::new();
    let game = home.play("shape-clicker --time 15 --size large --move horizontal --color never");
    game.click_on("Start").see("Stop");
    for (columns, rows) in [(140, 45), (80, 24)] {
        click_a_target(&game);
        game.resize(columns, rows);
        game.until("the new layout", |screen| {
            let text = text_of(screen);
            let last = usize::from(rows) - 2;
            text.lines().nth(last)?.contains("Cursor").then_some(())
        });
    }
    click_a_target(&game);
    game.see(r"(?s)Time 0:00.*Game over.*Hits +3.*Accuracy +\d+%.*Mean time to hit +\d+\.\d\d s");
    let results = home.results();
    assert_eq!(
        (&results[0]["score"], &results[0]["mode"]),
        (&3.into(), &"15s large horizontal speed 2".into())
    );
}

#[test]
fn keys_hit_by_letter_survive_a_restart_and_rank_apart() {
    let home = Home::new();
    let command = "shape-clicker --time 60 --size small --input keys";
    let mut game = home.play(command);
    game.click_on("Start");
    for score in 1..=3 {
        game.send(&letter(&game)).see(&format!("Score {score}"));
    }
    let next = letter(&game);
    game.quit();
    let game = home.play(command);
    game.see("Resume");
    game.send(ENTER).see("Score 3");
    assert_eq!(letter(&game), next);
    // In one write, so that the right key arrives during the lock.
    game.send(&format!("i{next}")).give_up();
    game.see("(?s)Hits +3.*Accuracy +75%");
    assert_eq!(home.results()[0]["mode"], "60s small keys");
}

#[test]
fn options_out_of_range_are_refused_with_the_range() {
    let home = Home::new();
    assert!(home.refusal("shape-clicker --speed 6").contains("0 to 5"));
    assert!(home.refusal("shape-clicker --time 20").contains("15, 30, 60"));
    assert!(home.refusal("shape-clicker --input pen").contains("mouse, keys"));
    assert!(home.refusal("shape-clicker --arcade --size large").contains("--size"));
}

#[test]
fn arcade_is_chosen_on_the_panel_and_played_by_mouse_to_its_end() {
    let home = Home::new();
    let game = home.play("shape-clicker --seed 7 --color never");
    game.click_on("Arcade").see("A gold cube");
    game.click_on("Start").see("Combo x1");
    assert!(!game.text().contains("Stop"));
    while !game.text().contains("Combo x2") {
        click_a_target(&game);
    }
    let total = score(&game);
    // No cube reaches into a corner of the field.
    let result = miss_to_the_end(&home, || {
        if !game.text().contains("Time 0:00") {
            game.click(0, 3);
        }
    });
    assert_eq!((&result["score"], &result["mode"]), (&total.into(), &"arcade".into()));
}

#[test]
fn arcade_is_played_by_keys_through_gold_to_its_end() {
    let home = Home::new();
    let game = home.play("shape-clicker --arcade --input keys --seed 7");
    while !game.text().contains("Level 2") {
        let pressed = letter(&game);
        game.send(&pressed).see_no(&format!(r"\[{pressed}\]"));
    }
    let total = score(&game);
    assert!(total > 15 * 10, "the combo has paid");
    let result = miss_to_the_end(&home, || {
        if !game.text().contains("Time 0:00") {
            game.send("i");
        }
    });
    assert_eq!((&result["score"], &result["mode"]), (&total.into(), &"arcade keys".into()));
}
