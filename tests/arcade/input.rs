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
    for byte in "1\x1b[<35;17;19M2\x1b[15~3\x1b[<0;2;1M\x1b[<0;2;1m9\x08\x1bOu\r\n".chars() {
        game.send(&byte.to_string());
    }
    game.see(r"1235: \d correct");
}

#[test]
fn caps_lock_and_many_keys_in_one_read_work_in_menus() {
    let home = Home::new();
    let mut menu = home.play("");
    menu.see("Settings");
    menu.send("M\x1b[B\x1b[C\n").see("(?s)Music off.*Reduced motion");
    menu.send("Q");
    assert!(menu.wait().success());
}
