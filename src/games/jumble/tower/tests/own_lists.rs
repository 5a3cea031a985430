//! The Tower with the player's own words.

use std::sync::Arc;

use super::*;
use crate::{engine::Assets, games::jumble::lists::HEAP_SIZES};

const SPELLINGS: &str = "accident believe bicycle breath business calendar caught centre century \
    certain circle complete consider continue decide describe different difficult disappear early";
const RUSSIAN: &str = "дом кот чай мой ёжик вода хлеб школа книга улица солнце дерево машина";

fn start_in(language: &Language, option: &str, seed: u64) -> Run<Tower> {
    let flags = [("tower", "true"), (option, "own"), ("seed", &seed.to_string())];
    let mut setup = testing::setup(&GAME, &flags);
    setup.options.attach(Assets::of(Arc::new(language.clone())));
    testing::start(setup)
}

#[test]
fn a_tiny_list_always_has_a_word_to_play_and_its_record_replays_without_it() {
    for words in [SPELLINGS, RUSSIAN] {
        let language = Language::from_list(&words.replace(' ', "\n"), &HEAP_SIZES).unwrap();
        for seed in 0..12 {
            let mut run = start_in(&language, "words", seed);
            play_until(&mut run, |_| false);
            assert!(run.rules().climb.cleared() > 0);
            let stored: Record = toml::from_str(&toml::to_string(run.record()).unwrap()).unwrap();
            assert_eq!(stored.setup.mode, "tower-1 words:own");
            assert_eq!(
                Run::<Tower>::load(stored).unwrap().rules().outcome(),
                run.rules().outcome()
            );
        }
    }
}

#[test]
fn each_floor_starts_with_a_word_of_the_list_to_deal_from() {
    let language = Language::english().dealing(&SPELLINGS.replace(' ', "\n"), &HEAP_SIZES).unwrap();
    let mut run = start_in(&language, "deal", 1);
    for floor in 1..=3 {
        play_until(&mut run, |tower| tower.climb.floor().number == floor);
        let climb = &run.rules().climb;
        assert!(SPELLINGS.split(' ').any(|word| climb.blocks_for(word).is_ok()), "floor {floor}");
    }
}
