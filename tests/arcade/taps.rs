//! A first day on a phone or in an editor's panel, with no key at all.

use crate::{
    games::GAMES,
    host::Host,
    terminal::{Home, Terminal},
};

const SMALLEST: [(u16, u16); 2] = [(40, 20), (80, 12)];

/// Goes from the menu through all five dailies to the day's card. Each game's own tests score by taps.
fn tap_through_the_day(arcade: &Terminal) {
    arcade.click_on("Today").click_on("Waiting");
    for done in 1..=GAMES.len() {
        arcade.see("How to play");
        arcade.click_on("Enter continue").click_on("Esc pause").click_on("Give up");
        if arcade.see_results() {
            arcade.click_on("Enter accept").see("Enter go");
        }
        arcade.see(&format!("{done}/5 dailies"));
        arcade.click_on(if done < GAMES.len() { "Next daily" } else { "Share the day" });
    }
    arcade.see("0 of 15 stars");
    arcade.click_on("Enter done").click_on("Esc leave").see("Done: 0");
    arcade.click_on("F1 help").see("Earn stars");
    arcade.click_on("Esc close").click_on("Esc back").click_on("Quit");
}

/// Waits until the picture has been drawn anew, so that no tap is aimed at the old one.
fn shrink(arcade: &Terminal, (columns, rows): (u16, u16)) {
    arcade.see("F2 music");
    arcade.resize(10, 5);
    arcade.see("Too small");
    arcade.resize(columns, rows);
    arcade.see("Quit");
}

#[test]
fn all_five_dailies_are_played_by_taps_in_the_smallest_windows() {
    for size in SMALLEST {
        let home = Home::fresh();
        let mut arcade = home.play("");
        shrink(&arcade, size);
        tap_through_the_day(&arcade);
        assert!(arcade.wait().success());
        assert_eq!(home.print("today --status"), "Blockcade 5/5 streak 0\n");
    }
}

#[test]
fn a_visitor_does_the_same_over_ssh() {
    let host = Host::start("");
    let mut arcade = host.connect("ann", "");
    arcade.see("Your name");
    arcade.click_on("Enter accept");
    shrink(&arcade, SMALLEST[0]);
    tap_through_the_day(&arcade);
    assert!(arcade.wait().success());
    assert_eq!(host.print("ann", "today --status"), "Blockcade 5/5 streak 0\n");
}
