//! Plain play with a supplied clock. The tests under tests/arcade go through a pipe and SSH.

use tempfile::TempDir;

use super::*;
use crate::multiplayer::testing::TestClock;

fn open(folder: &TempDir) -> Plain {
    let calendar = TestClock::at("2026-03-04T12:00Z").calendar();
    Plain::new(Player::in_folder(folder.path(), calendar, None), Destination::Menu).unwrap()
}

/// Lets `millis` pass, types `line`, and returns all that is said.
fn answer(plain: &mut Plain, millis: Millis, line: &str) -> String {
    plain.tick(plain.player.now + millis);
    plain.line(line);
    plain.take_lines().join("\n")
}

#[test]
fn a_timed_game_warns_as_time_runs_low_and_ends_without_a_line_being_typed() {
    let folder = TempDir::new().unwrap();
    let mut plain = open(&folder);
    answer(&mut plain, 0, "jumble easy");
    answer(&mut plain, 0, "start");
    let mut said = Vec::new();
    while let Some(wait) = plain.wake_in() {
        plain.tick(plain.player.now + wait);
        said.extend(plain.take_lines());
    }
    let place = |words: &str| said.iter().position(|line| line.contains(words)).expect(words);
    assert!(place("10 seconds") < place("Type again") && said.len() < 15, "{said:#?}");
    assert_eq!(plain.player.now, 120_000);
}

#[test]
fn no_clock_runs_and_no_letter_is_told_until_the_player_says_so() {
    let folder = TempDir::new().unwrap();
    let mut plain = open(&folder);
    for line in ["jumble daily", "look", "help", "zzzzqqqq", "pause"] {
        let said = answer(&mut plain, 600_000, line);
        assert!(!said.contains("Letters ") && !said.contains("heap"), "{line}: {said}");
        assert_eq!(plain.wake_in(), None);
    }
    assert!(answer(&mut plain, 600_000, "").contains("90 seconds left"));
    assert!(answer(&mut plain, 5000, "look").contains("85 seconds left"));
    answer(&mut plain, 0, "menu");
    assert!(answer(&mut plain, 0, "jumble daily").ends_with("when you are ready."));
    assert!(answer(&mut plain, 600_000, "start").contains("85 seconds left"));
}

#[test]
fn pause_and_help_stop_the_clock_of_every_game() {
    for stop in ["pause", "help"] {
        let folder = TempDir::new().unwrap();
        let mut plain = open(&folder);
        for (game, first_move, shown) in
            [("jumble easy", "start", "113 seconds left"), ("numble practice", "1122", "Time 0:07")]
        {
            answer(&mut plain, 0, "menu");
            answer(&mut plain, 0, game);
            answer(&mut plain, 0, first_move);
            let said = answer(&mut plain, 7000, stop);
            assert!(said.lines().last().unwrap().starts_with("Paused"), "{said}");
            let said = answer(&mut plain, 600_000, "resume");
            assert!(said.contains(shown), "{game}, {stop}: {said}");
        }
    }
}

#[test]
fn today_offers_the_weekly_tower_until_it_is_played() {
    let folder = TempDir::new().unwrap();
    let mut plain = open(&folder);
    assert!(answer(&mut plain, 0, "today").ends_with("Type weekly to play this week's Tower."));
    answer(&mut plain, 0, "weekly");
    answer(&mut plain, 0, "give up");
    assert!(answer(&mut plain, 0, "today").contains("This week's Tower is done, with 0."));
}

#[test]
fn a_setting_is_checked_takes_effect_and_is_kept() {
    let folder = TempDir::new().unwrap();
    let mut plain = open(&folder);
    answer(&mut plain, 0, "jumble easy");
    assert_eq!(answer(&mut plain, 0, "volume 30"), "Effects volume: 30.");
    assert!((plain.sound().effects_volume - 0.3).abs() < 0.01);
    assert!(answer(&mut plain, 0, "volume 300").contains("from 0 to 100"));
    assert!(answer(&mut plain, 0, "set menu a.mp3").starts_with("Type set"));
    answer(&mut plain, 0, "Set Numble  Digits 5");
    plain.close();
    let said = answer(&mut open(&folder), 0, "settings");
    assert!(said.contains("effects volume 30") && said.contains("numble digits 5"), "{said}");
}
