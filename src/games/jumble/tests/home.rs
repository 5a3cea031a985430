//! The home screen and the instructions.

use super::GAME;
use crate::{
    engine::Options,
    game::{Request, testing},
    ui::Key,
};

fn launched(shown: &[(&str, &str)], keys: &[Key]) -> String {
    let mut home = GAME.home(&shown.iter().copied().collect());
    let requests: Vec<Request> = keys.iter().flat_map(|&key| home.press(key)).collect();
    let [Request::Launch(options)] = &requests[..] else { panic!("{requests:?}") };
    GAME.setup(options, testing::DAY).unwrap().board
}

#[test]
fn one_enter_starts_the_options_shown_and_tab_changes_the_rules() {
    let last = [("arcade", "true"), ("level", "hard")];
    assert_eq!(launched(&last, &[Key::Enter]), "arcade-hard");
    assert_eq!(launched(&last, &[Key::Tab, Key::Enter]), "tower-1");
    assert_eq!(launched(&last, &[Key::Tab, Key::Left, Key::Enter]), "tower-weekly");
    assert_eq!(launched(&last, &[Key::Tab, Key::Tab, Key::Left, Key::Enter]), "moderate");
    assert_eq!(launched(&[("untimed", "true")], &[Key::Tab, Key::Enter]), "arcade-easy");
}

#[test]
fn the_home_screen_offers_both_sets_of_rules() {
    let mut home = GAME.home(&Options::default());
    let mut at =
        |now| testing::picture(80, 22, now, |painter, area, scene| home.draw(painter, area, scene));
    at(0);
    insta::assert_snapshot!(at(5000));
}

#[test]
fn arcade_teaches_its_extras() {
    insta::assert_snapshot!(GAME.arcade_lesson());
}
