//! The whole arcade with a supplied clock.

mod echo;
mod fuzz;
mod players;
mod rooms;
mod screens;
mod window;

use proptest::prelude::*;
use ratatui::buffer::Buffer;

use self::window::Window;
use super::*;
use crate::{
    games,
    multiplayer::testing::{Scratch, TestClock},
    terminal::Capabilities,
    ui::{self, Depth, Position, testing::USUAL},
};

fn game(id: &str, flags: &[(&str, &str)]) -> Destination {
    Destination::Game(games::find(id).unwrap(), flags.iter().copied().collect(), None)
}

/// What a profile calls the lesson of every mode.
fn all_lessons() -> Vec<String> {
    games::ALL.iter().flat_map(|game| game.modes.iter().map(|mode| game.topic(mode))).collect()
}

/// Windows that are large enough, in each of the size classes.
fn any_size() -> impl Strategy<Value = Size> {
    let sizes = prop_oneof![
        (40..80_u16, 20..50_u16),
        (80..200_u16, 12..24_u16),
        (80..130_u16, 24..45_u16),
        (80..=250_u16, 24..=70_u16)
    ];
    sizes.prop_map(Size::from)
}

fn easy_jumble() -> Window {
    Window::local(game("jumble", &[("level", "easy")]))
}

/// A player who has read no instructions, on Today.
fn newcomer() -> Window {
    let mut window = Window::local(Destination::Menu);
    window.app.player.store.update_profile(|profile| profile.taught.clear()).unwrap();
    window.send("\r");
    window
}

#[test]
fn the_menu_settles_within_three_seconds() {
    let mut window = Window::local(Destination::Menu);
    insta::assert_snapshot!("menu", window.wait(3000).text());
    for _ in games::ALL {
        let (_, Drawn { next_frame, .. }) = window.send("→").wait(3000).frame();
        assert_eq!([next_frame.play, next_frame.decoration], [None, None]);
    }
}

#[test]
fn the_shared_screens_look_as_designed() {
    let mut window = Window::local(game("shape-shift", &[("seed", "1")]));
    insta::assert_snapshot!("pause", window.send("\x1b").text());
    insta::assert_snapshot!("results", window.send("↓↓\r").wait(3000).wait(3000).text());
    insta::assert_snapshot!("scores", window.send("\x1b\x1b←←←↓\r").text());
}

#[test]
fn no_clock_runs_behind_the_pause_the_instructions_or_a_small_window() {
    let mut window = easy_jumble();
    window.wait(10_000).see("Time 1:50");
    for key in [Key::Esc, Key::F(1)] {
        assert!(!window.input(key).wait(600_000).shows("Letters"));
        window.send("\r").see("Time 1:50");
    }
    window.resize((79, 19)).wait(600_000).resize(USUAL).see("Time 1:50");
}

#[test]
fn a_held_key_does_not_change_the_games_speed() {
    let mut window = easy_jumble();
    for now in 0..10_000 {
        window.app.input(Key::Right.into(), now, 0);
    }
    window.wait(10_000).see("Time 1:50");
}

#[test]
fn the_results_ignore_keys_for_half_a_second() {
    let mut window = easy_jumble();
    window.wait(130_000).see("Your name");
    window.wait(499).send("\r\x1b").see("Your name");
    window.wait(1).send("\r").see("Saved as PLAYER");
}

#[test]
fn late_digits_do_not_become_a_name() {
    easy_jumble().wait(130_000).wait(500).send("4R2\r").see("Saved as R2");
}

#[test]
fn esc_on_the_first_instructions_goes_back_and_spends_no_daily() {
    let mut window = newcomer();
    window.send("\r").see("How to play");
    window.send("\x1b").see("Next dailies");
    window.wait(60_000).send("\r").see("How to play");
    window.send("\r").see("Time 1:30");
}

#[test]
fn a_half_typed_name_outlasts_the_instructions_and_a_small_window() {
    let mut window = easy_jumble();
    window.wait(130_000).wait(500).send("A").input(Key::F(1)).send("\r");
    window.resize((9, 9)).resize(USUAL).send("l\r").see("Saved as Al");
}

#[test]
fn a_daily_left_at_midnight_is_mentioned_the_next_day() {
    let mut window = Window::local(game("numble", &[]));
    window.send("1\x1b↑\r").see("Numble: in progress");
    window.wait(7_200_000).send("2").see("--date 2026-03-07");
}

#[test]
fn a_day_with_a_clock_change_is_counted_to_its_real_midnight() {
    let mut window = Window::local(Destination::Menu);
    let calendar = &window.wait(3_600_000).app.player.calendar;
    assert_eq!(calendar.today().to_string(), "2026-03-08");
    assert_eq!(calendar.until_tomorrow(), 23 * 3_600_000);
}

#[test]
fn each_daily_has_one_page_of_its_own_rules_and_a_warm_up_that_spends_nothing() {
    for (digit, game) in ('1'..).zip(games::ALL) {
        let mut window = newcomer();
        window.input(Key::Char(digit)).see("(?s)How to play.*Warm up");
        assert_eq!(window.shows("How to play: Arcade"), game.modes.len() > 1, "{}", game.id);
        assert!(!window.shows("no time limit"), "{}", game.id);
        window.send("w").wait(2000).see("Warm-up");
        window.send("\x1b↓↓\r").wait(5000).wait(5000).see("(?s)Unranked.*On to the daily");
        window.send("\r").see("How to play");
        assert!(!window.send("\r").shows("How to play"));
        let player = &mut window.app.player;
        assert!(player.store.dailies(player.calendar.today()).is_empty());
    }
}

#[test]
fn going_back_from_a_dailys_lesson_does_not_begin_it() {
    for (digit, index) in ('1'..).zip(0..games::ALL.len()) {
        let mut window = newcomer();
        let player = &mut window.input(Key::Char(digit)).send("\x1b").app.player;
        let dailies = player.dailies(player.calendar.today());
        assert!(!dailies.puzzles[index].is_in_progress(), "{index}");
    }
}

#[test]
fn today_says_what_keeps_a_streak_and_has_help_of_its_own() {
    let mut window = newcomer();
    insta::assert_snapshot!("today", window.wait(3000).text());
    window.input(Key::F(1)).see("Keep a streak");
    assert!(!window.shows("How to play"));
    window.send("\x1b").see("A star in any daily starts a streak");
}

#[test]
fn a_day_without_a_star_says_so_and_ends_on_share() {
    let mut window = Window::local(Destination::Menu);
    window.app.player.store.update_profile(|profile| profile.taught = all_lessons()).unwrap();
    window.app.player.accept_name("Ann").unwrap();
    window.send("\r");
    let mut results = String::new();
    for _ in games::ALL {
        results = window.send("\r\x1b↓\r").wait(5000).wait(5000).text();
        assert!(!results.contains("best"), "{results}");
        while window.app.chrome().title != "Today" {
            window.send("\x1b");
        }
    }
    assert!(results.contains("No streak: it takes a star in a daily"), "{results}");
    window.see("5/5");
    window.send("\r").see("0 of 15 stars");
    assert_eq!(window.app.chrome().status.subtitle, "Share");
}

#[test]
fn a_screens_own_key_beats_the_same_key_in_the_config() {
    let mut window = Window::local(Destination::Menu);
    let config = window.app.settings().file().to_owned();
    std::fs::write(&config, "[keys]\nmusic = \"t\"").unwrap();
    *window.app.settings() = Settings::load(&config, Vec::new(), Capabilities::default()).unwrap();
    assert!(!window.shows("t music"));
    window.send("t").see("(?s)Music on.*Next dailies.*t music");
    window.send("t").see("Music off");
}

#[test]
fn the_music_key_without_audio_says_how_to_get_sound_and_turns_nothing_off() {
    let mut window = Window::local(Destination::Menu);
    window.app.audio_reported(false);
    window.input(Key::F(2)).app.audio_reported(false);
    window.see("(?s)No audio.*blockcade doctor");
    assert!(window.app.sound().music);
}

#[test]
fn a_window_below_both_minimums_says_what_it_needs() {
    let mut window = Window::local(Destination::Menu);
    for size in [(40, 20), (80, 12), (39, 50), (79, 19), (200, 11)] {
        let is_enough = matches!(size, (40, 20) | (80, 12));
        assert_eq!(window.resize(size).shows("(?s)too small.*40x20 or 80x12"), !is_enough);
    }
}
