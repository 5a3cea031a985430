use crate::terminal::{DOWN, ENTER, ESC, Home, LEFT, RIGHT, Terminal, UP, eventually, text_of};

const SHAPES: [&str; 4] = ["Square", "Circle", "Triangle", "Diamond"];

/// Reads a pattern of `length` shapes from the captions, and waits for the turn.
pub fn watch(game: &Terminal, length: usize) -> Vec<usize> {
    let shape = |_| {
        let name = game.see(r"Watch: (\w+)").remove(1);
        game.see_no("Watch:");
        SHAPES.iter().position(|shape| *shape == name).unwrap()
    };
    let pattern = (0..length).map(shape).collect();
    game.see("Your turn");
    pattern
}

/// Makes a mistake in Classic without reading the pattern, which a busy machine may not show in
/// time. Returns the text that shows it.
pub fn lose_a_life(game: &Terminal) -> String {
    game.see("Your turn");
    let was_right = !game.send("1").see("Lives 2|(Round 2)")[1].is_empty();
    if was_right {
        // The pattern begins with the first shape, so the second is wrong.
        game.see("(?s)Round 2.*Your turn");
        game.send("2");
    }
    game.see("Lives 2").remove(0)
}

#[test]
fn two_rounds_three_mistakes_and_a_name_of_six_characters() {
    let home = Home::fresh();
    let mut game = home.play("shape-shift --level easy");
    game.see("How to play");
    game.send(ENTER).see("Round 1 +Lives 3 +Score 0");
    let first = watch(&game, 1);
    game.send(&(first[0] + 1).to_string()).see("Round 2");
    for shape in watch(&game, 2) {
        game.click_on(SHAPES[shape]);
    }
    game.see("Round 3 +Lives 3 +Score 2");
    for lives in [2, 1, 0] {
        game.see("Your turn");
        game.send(&((first[0] + 1) % 4 + 1).to_string()).see(&format!("Lives {lives}"));
    }
    game.see("Game over");
    assert_eq!(home.results()[0]["score"], 2, "stored before the name is asked");
    game.sign("Marianne");
    game.see("Rank 1 of 1");
    game.quit();
    assert_eq!(home.results()[0]["name"], "Marian");
    home.play("shape-shift").see("High score 2 by Marian");
}

#[test]
fn the_home_screen_leads_to_about_and_to_the_levels() {
    let home = Home::new();
    let game = home.play("shape-shift");
    game.click_on("About").see("How it is built");
    game.send(ESC).click_on("Play").see("Easy · 1 s +Medium · 0.75 s +Hard · 0.5 s");
    game.send(RIGHT).see("High score on medium");
    game.send(ENTER).see("Medium +Round 1");
}

#[test]
fn a_game_is_chosen_and_played_by_taps_in_the_smallest_windows() {
    for (columns, rows) in [(40, 20), (80, 12)] {
        let home = Home::new();
        let game = home.play("shape-shift");
        game.see("About");
        game.resize(columns, rows);
        game.until("the new layout", |screen| {
            text_of(screen).lines().nth(usize::from(rows) - 1)?.contains("Esc").then_some(())
        });
        game.click_on("About").click_on("More").see(r"How it is\s+built");
        game.click_on("back").click_on("Play").click_on("Easy");
        for round in 1..=2 {
            for shape in watch(&game, round) {
                game.click_on(SHAPES[shape]);
            }
            game.see(&format!("Score {round}"));
        }
    }
}

#[test]
fn presses_during_playback_and_other_buttons_do_no_harm() {
    let home = Home::new();
    let game = home.play("shape-shift --level hard --seed 7");
    game.see("Your turn");
    let (column, row) = game.find("Square");
    for other_button in [1, 2, 64, 65] {
        game.send(&format!("\x1b[<{other_button};{};{}M", column + 1, row + 1));
    }
    // In one write: the first 4 is right and ends the turn, so the rest arrive during playback.
    game.click(0, 1).send("0541234").see("Round 2");
    game.see("(?s)Round 2 +Lives 3 +Score 1.*Your turn");
}

#[test]
fn a_resumed_game_shows_its_pattern_again_on_request() {
    let home = Home::new();
    let command = "shape-shift --level easy --seed 7";
    let mut game = home.play(command);
    game.see("Your turn");
    game.send("4").see("(?s)Round 2.*Your turn");
    assert!(!game.text().contains("Watch again"));
    game.quit();
    let game = home.play(command);
    game.see("Resume");
    game.send(ENTER).see("Your turn");
    game.click_on("Watch again").see_no("Watch again");
    game.see("Your turn");
    game.send("44").see("Round 3 +Lives 3");
}

#[test]
fn an_unknown_level_is_refused_with_the_levels() {
    assert!(Home::new().refusal("shape-shift --level brutal").contains("easy, medium, hard"));
}

/// Plays an Arcade game from what the screen says: a plain round, a twisted one, and then
/// three mistakes. `press` is given a shape's place and name.
fn play_arcade(seed: u32, twist: &str, press: impl Fn(&Terminal, usize, &str)) {
    let home = Home::new();
    let game = home.play(&format!("shape-shift --arcade --seed {seed}"));
    let press = |shape: usize| {
        let name = SHAPES[shape];
        let digit = game.see(&format!(r"(\d) {name}")).remove(1);
        press(&game, digit.parse::<usize>().unwrap() - 1, name);
    };
    let first = watch(&game, 2);
    first.iter().copied().for_each(press);
    let told = game.see(&format!("Twist! {twist}.*")).remove(0);
    let mut answer = watch(&game, 3);
    answer.retain(|&shape| !told.contains(SHAPES[shape]));
    if told.contains("backwards") {
        answer.reverse();
    }
    answer.into_iter().for_each(press);
    game.see("(?s)Lives 3.*Round 3");
    for lives in [2, 1, 0] {
        game.see("Your turn");
        press((first[0] + 1) % 4);
        game.see_no(&format!("Lives {}", lives + 1));
    }
    let result = eventually("the result is stored", || home.results().pop());
    assert_eq!(result["mode"], "arcade easy");
    assert!((80..=280).contains(&result["score"].as_u64().unwrap()), "{result}");
}

#[test]
fn arcade_by_mouse_follows_shapes_that_change_places() {
    play_arcade(1, "The shapes change places", |game, place, name| {
        game.click_on(&format!("{} {name}", place + 1));
    });
}

#[test]
fn arcade_by_the_arrows_repeats_backwards() {
    play_arcade(2, "Repeat it backwards", |game, place, _| {
        game.send([LEFT, DOWN, UP, RIGHT][place]);
    });
}

#[test]
fn arcade_by_the_home_row_leaves_out_a_decoy() {
    play_arcade(6, "Leave out every", |game, place, _| {
        game.send(["a", "s", "d", "f"][place]);
    });
}
