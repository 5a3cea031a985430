//! The Tower in lines of text.

use super::*;
use crate::game::Play;

fn transcript(run: &Run<Tower>, lines: &[&str]) -> String {
    GAME.resume(run).transcript(lines, <dyn Play>::read)
}

#[test]
fn two_floors_are_played_in_lines() {
    let run = start_with(|deal| {
        deal.bag = "happylemon".into();
        deal.offers[0] = [charm("Cherry"), charm("Bee"), Offer::Gild('z')];
        for (place, offer) in deal.offers[1..].as_flattened_mut().iter_mut().enumerate() {
            *offer = Offer::Polish(char::from(b'a' + place as u8));
        }
    });
    let lines = [
        "quiz",
        "ha",
        "hapl",
        "points",
        "swap",
        "swap hh",
        "swap h p",
        "try happy",
        "lemon",
        "happy",
        "4",
        "charms",
        "cherry",
        "charms",
        "define lemon",
        "happy",
        "skip",
    ];
    insta::assert_snapshot!(transcript(&run, &lines));
}

#[test]
fn a_sixth_charm_is_taken_by_naming_the_one_to_give_up() {
    let run = with_five_charms(start(WINNING_SEED));
    let climb = &run.rules().climb;
    let given_up = climb.charms[1].charm.name;
    let said = transcript(&run, &["1", &format!("1 {}", given_up.to_lowercase()), "charms"]);
    let answers: Vec<&str> = said.split("\n> ").collect();
    assert!(answers[1].contains("A new charm replaces one of"), "{said}");
    assert!(answers[3].contains(&climb.offers()[0].name()), "{said}");
    assert!(!answers[3].contains(given_up), "{said}");
}

#[test]
fn the_end_tells_the_height_the_build_and_the_best_word() {
    let play = GAME.resume(&finished(WINNING_SEED));
    insta::assert_snapshot!(format!("{}\n{}", play.look().join("\n"), GAME.share(&*play, true)));
}
