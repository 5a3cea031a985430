//! The Tower with the player's own words.

use super::*;
use crate::{
    games::jumble::{
        level::HEAP_SIZES,
        tests::own_lists::{self, RUSSIAN, SPANISH, SPELLINGS, language, lines, stored},
    },
    ui::widgets::Hint,
};

fn start_in(language: Language, option: &str, seed: u64) -> Run<Tower> {
    let flags = [("tower", "true"), (option, "own"), ("seed", &seed.to_string())];
    testing::start(own_lists::setup(language, &flags))
}

/// A run whose first hand is NIÑOSOLSOL.
fn spanish() -> Screen {
    let mut record = start_in(language(SPANISH), "words", 1).record().clone();
    record.deal["bag"] = "niñosolsol".into();
    record.deal.remove("redeal");
    GAME.load(&record)
}

#[test]
fn a_tiny_list_always_has_a_word_to_play_and_its_record_replays_without_it() {
    for words in [SPELLINGS, RUSSIAN] {
        for seed in 0..12 {
            let mut run = start_in(language(words), "words", seed);
            play_until(&mut run, |_| false);
            assert!(run.rules().climb.cleared() > 0);
            let stored = stored(&run);
            assert_eq!(stored.setup.board, "tower-1 words:own");
            let replayed = Run::<Tower>::load(stored).unwrap();
            assert_eq!(replayed.rules().outcome(), run.rules().outcome());
        }
    }
}

#[test]
fn each_floor_starts_with_a_word_of_the_list_to_deal_from() {
    let language = Language::english().dealing(&lines(SPELLINGS), &HEAP_SIZES).unwrap();
    let mut run = start_in(language, "deal", 1);
    for floor in 1..=3 {
        play_until(&mut run, |tower| tower.climb.floor().number == floor);
        let climb = &run.rules().climb;
        assert!(SPELLINGS.split(' ').any(|word| climb.blocks_for(word).is_ok()), "floor {floor}");
    }
}

#[test]
fn the_footer_and_the_listed_hand_follow_the_alphabet_of_the_list() {
    let russian = GAME.resume(&start_in(language(RUSSIAN), "words", 1));
    assert!(russian.status().hints.contains(&Hint::keys("А-Я", "spell")));

    assert!(spanish().look().contains(&"Letters I L L N Ñ O O O S S".to_owned()));
}

#[test]
fn a_letter_that_stands_for_two_takes_both_blocks_and_the_shells_key_erases_them() {
    let mut screen = spanish();
    let on_board = |screen: &Screen| {
        let run = Run::<Tower>::load(screen.record().clone()).unwrap();
        run.rules().board.iter().map(|block| block.letter).collect::<String>()
    };
    assert_eq!(on_board(screen.keys("oß")), "oss");
    assert_eq!(on_board(screen.send(crate::ui::Key::Ctrl('w'))), "");
}
