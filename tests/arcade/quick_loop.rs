//! From the menu to a game in two keys, from its end to the next in one, and the best to beat.

use crate::{
    shape_clicker::letter,
    terminal::{ENTER, ESC, Home},
    today::open_scoring,
};

#[test]
fn a_returning_player_is_in_their_last_game_two_keys_after_the_menu() {
    let home = Home::new();
    let mut first = home.play("shape-clicker --time 30 --size small --input keys");
    first.click_on("Start");
    letter(&first);
    first.give_up();
    first.see("Play again");
    first.quit();

    let mut back = home.play("");
    back.see("Settings");
    back.send("4").send(ENTER);
    letter(&back);
    back.give_up();
    back.see("Play again");
    back.quit();
    assert_eq!(home.results()[1]["mode"], "30s small keys");
    // A command line with flags means the same whatever was played last.
    home.play("shape-clicker --time 15").click_on("Start").see("Choose a size");
}

#[test]
fn r_starts_the_next_game_with_the_best_to_beat_and_passing_it_is_marked() {
    let home = Home::new();
    let game = home.play("shape-clicker --time 60 --size large --input keys");
    game.click_on("Start");
    game.send(&letter(&game)).see("Score 1 ");
    game.give_up();
    game.sign("Ada");
    game.send("r").glimpse("Score 0 +Time 1:00 +Best 1");
    game.see("Score 0 +Time");
    game.send(&letter(&game)).see("Score 1 .*Best 1");
    game.send(&letter(&game)).see("Score 2 .*New best!");
    game.give_up();
    game.see("1 above your best");
    assert!(!game.text().contains("Your name"));
    game.press_past_guard("r");
    game.give_up();
    game.see("2 below your best");
}

#[test]
fn a_clicker_counts_in_before_its_clock_starts_and_after_a_pause() {
    let home = Home::new();
    let game = home.play("shape-clicker --arcade --input keys");
    game.see("Score 0");

    let target = letter(&game);
    game.send(ESC).see("Paused");
    // In one write, so that the key arrives during the count.
    game.send(&format!("{ENTER}{target}")).see_no("Paused");
    letter(&game);
    game.see("Score 0 ");
}

#[test]
fn after_a_daily_played_by_keys_the_next_game_is_too() {
    let home = Home::new();
    let game = home.play("shape-pop --daily");
    open_scoring(&home, &game, "shape-pop");
    game.give_up();
    game.sign("Ada");
    game.send("r").see("Score 0");
    game.give_up();
    game.see("Play again");
    assert_eq!(home.results()[1]["mode"], "arcade keys");
}
