//! Keys as terminals and links really deliver them.

use crate::{
    games::for_each_game,
    terminal::{ESC, Home},
};

#[test]
fn pasted_text_runs_no_shortcut() {
    for_each_game(|game| {
        let home = Home::new();
        let (terminal, standing) = game.under_way(&home);
        terminal.send("\x1b[200~qm?\x03\x1a\x1bOQ\x1b\x1b[201~").send(ESC).see("Paused");
        terminal.send("\x1b[200~qm\r\x1b[201~").send(ESC).see(&standing);
        assert!(!terminal.text().contains("Music off"));
    });
}

#[test]
fn a_flood_of_motion_is_drained_and_the_next_key_works() {
    for_each_game(|game| {
        let home = Home::new();
        let (terminal, standing) = game.under_way(&home);
        let flood: Vec<String> = (0..5000)
            .map(|step| format!("\x1b[<35;{};{}M", step % 80 + 1, step % 24 + 1))
            .collect();
        for burst in flood.chunks(50) {
            terminal.send(&burst.concat());
        }
        terminal.send(ESC).see("Paused");
        terminal.send("\r\n").see(&standing);
    });
}

#[test]
fn reports_sent_a_byte_at_a_time_type_nothing_into_numble() {
    let home = Home::new();
    let game = home.play("numble --seed 1");
    game.see("Numble");
    game.trickle("1\x1b[<35;17;19M2\x1b[15~3\x1b[<0;2;1M\x1b[<0;2;1m9\x08\x1bOu\r\n");
    game.see(r"1235: \d correct");
}

#[test]
fn caps_lock_and_many_keys_in_one_read_work_in_menus() {
    let home = Home::new();
    let mut menu = home.play("--no-music");
    menu.see("(?s)Music off.*Settings");
    menu.send("M\x1b[B\x1b[C\n").see("Numble.*Try 1.*(Music on|No audio)");
    menu.send(ESC).click_on("Leave").see("Settings");
    menu.send("Q");
    assert!(menu.wait().success());
}

#[test]
fn the_late_tail_of_a_click_is_not_typed() {
    let home = Home::new();
    let game = home.play("numble --seed 1");
    game.see("Numble");
    game.send(ESC).see("Paused");
    game.send("[<0;1;1M").send(ESC).send("1122\r").see("1122: ");
    assert!(!game.text().contains("Music off"));
}

#[test]
fn the_top_row_gives_digits_in_other_layouts() {
    let home = Home::new();
    let numble = home.play("numble --seed 1");
    numble.see("Numble");
    numble.send("&é\"'\r").see("1234: ");
    numble.send("５６７８\r").see("5678: ");
    // This seed begins with the fourth shape.
    let shift = home.play("shape-shift --level hard --seed 7");
    shift.see("Your turn");
    shift.send("'").see("Round 2");
}

#[test]
fn a_key_of_another_script_gets_a_hint_in_every_game() {
    for_each_game(|game| {
        let home = Home::new();
        game.under_way(&home).0.send("ж").see("switch layout");
    });
}

#[test]
fn the_duels_pad_follows_the_layout_that_it_names() {
    let home = Home::new();
    home.configure("[display]\nkeyboard = \"azerty\"\n");
    let duel = home.play("numble --duel");
    duel.see("AZERTY");
    duel.send("azqw").see("1 ?2 ?4 ?7");
}

#[test]
fn only_enter_changes_a_name() {
    let home = Home::new();
    let mut game = home.play("numble --practice");
    game.send("1122\r").see("1122: ");
    game.give_up();
    assert!(game.see_results());
    game.send("\x15s").see("Your name +s_");
    game.quit();
    assert_eq!(home.results()[0]["name"], "PLAYER");
}
