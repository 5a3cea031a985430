//! The word lists, the search through them, and the deals drawn from them.

use proptest::prelude::*;

use super::{arcade, clear_level, start};
use crate::{
    engine::{Rules, Seed},
    games::jumble::{
        action::Action,
        deal::Heap,
        language::{
            Language, LetterCounts, Remaining, SHORTEST_WORD, WordList,
            english::{self, ACCEPTED, BLOCKED, COMMON},
        },
        level::Level,
        rule_set::{ARCADE, CLASSIC},
        stage::consonants_first,
    },
};

/// Tries every word of the list, and crosses its letters off one by one.
fn brute_force<'a>(list: &'a WordList, letters: &str) -> Vec<&'a str> {
    let can_make = |word: &&str| {
        let mut left = Vec::from(letters);
        word.bytes().all(|letter| {
            left.iter().position(|&other| other == letter).map(|at| left.swap_remove(at)).is_some()
        })
    };
    list.words().filter(can_make).collect()
}

#[test]
fn every_list_is_sorted_lower_case_words_without_repeats() {
    for list in [&ACCEPTED, &COMMON, &BLOCKED] {
        assert!(list.0.ends_with('\n'));
        assert!(list.0.split_terminator('\n').is_sorted_by(|before, after| before < after));
        for word in list.0.split_terminator('\n') {
            assert!(word.len() >= SHORTEST_WORD, "{word}");
            assert!(word.bytes().all(|letter| letter.is_ascii_lowercase()), "{word}");
            assert!(list.contains(word), "{word}");
        }
    }
    assert!(ACCEPTED.words().count() >= 100_000);
    assert!((9_000..12_000).contains(&COMMON.words().count()));
}

#[test]
fn both_spellings_and_new_words_count_but_names_and_fragments_do_not() {
    for word in ["color", "colour", "realise", "realize", "emoji", "selfie", "wifi", "cwm"] {
        assert!(ACCEPTED.contains(word), "{word}");
    }
    for word in ["", "at", "aaa", "london", "colou", "zzzzz", "TEA", "tea\nteach"] {
        assert!(!ACCEPTED.contains(word), "{word}");
    }
}

#[test]
fn everyday_words_of_the_second_list_count_but_its_names_and_obscure_words_do_not() {
    for word in "tech maths loch lochs dojo lightbulb leaderboard workaround".split(' ') {
        assert!(ACCEPTED.contains(word), "{word}");
    }
    for word in "james texas paris shtg msec zyzzyvas aasvogel".split(' ') {
        assert!(!ACCEPTED.contains(word), "{word}");
    }
    for word in include_str!("../../../../dict/own/declined.txt").lines() {
        assert!(!ACCEPTED.contains(word), "{word}");
    }
}

#[test]
fn accents_are_folded_in_the_list_and_in_typing() {
    let everyday = "cafe cliche melee saute abs bio admin gelato panini koi tsk";
    assert!(everyday.split(' ').all(|word| ACCEPTED.contains(word)));
    assert_eq!(english::alphabet().fold("Cafe\u{301} mêlée ＡÑ фæ4"), "cafe melee an фae4");
}

#[test]
fn common_words_are_accepted_and_never_blocklisted() {
    for word in COMMON.words() {
        assert!(ACCEPTED.contains(word) && !BLOCKED.contains(word), "{word}");
    }
}

#[test]
fn slurs_are_not_accepted() {
    for word in include_str!("../../../../dict/own/slurs.txt").lines() {
        assert!(BLOCKED.contains(word) && !ACCEPTED.contains(word), "{word}");
    }
}

#[test]
fn no_blocklisted_word_is_suggested_printed_or_spelt_by_leftovers() {
    for word in BLOCKED.words() {
        assert!(Language::english().suggestions(word).all(|other| other != word), "{word}");
        assert_eq!(Language::english().shown(word), "*".repeat(word.len()));
        assert!(!word.chars().is_sorted_by_key(consonants_first), "{word}");
    }
}

#[test]
fn letters_have_their_points() {
    let groups = ["aeilnorstu", "dg", "bcmp", "fhvwy", "k", "jx", "qz"];
    assert_eq!(LetterCounts::of(&groups.concat()), english::alphabet().letters().collect());
    let alphabet = english::alphabet();
    for (letters, points) in groups.into_iter().zip([1, 2, 3, 4, 5, 8, 10]) {
        assert!(letters.chars().all(|letter| alphabet.points(letter) == points), "{letters}");
    }
}

proptest! {
    #[test]
    fn what_the_rest_can_make_agrees_with_brute_force(
        letters in "[a-z]{0,7}|[a-z]{8,36}|[^aeiou[:^lower:]]{3,36}|[aeinrst]{3,9}",
    ) {
        let [accepted, common] = [&ACCEPTED, &COMMON].map(|list| brute_force(list, &letters));
        prop_assert_eq!(&ACCEPTED.made_from(&letters).collect::<Vec<_>>(), &accepted);
        let expected = if !common.is_empty() {
            Remaining::Common
        } else if accepted.iter().all(|word| BLOCKED.contains(word)) {
            Remaining::Nothing
        } else {
            Remaining::Rare
        };
        prop_assert_eq!(Language::english().remaining(&letters), expected);
    }

    #[test]
    fn every_deal_can_be_cleared_with_common_words(seed: u64, is_arcade: bool) {
        let mut run = if is_arcade { arcade(seed) } else { start("easy", seed) };
        // Arcade's first level is one word of eight letters.
        prop_assert!(!is_arcade || run.rules().stage().heap.clearance.len() == 1);
        for blocks in [8, 24, 36] {
            let heap = &run.rules().stage().heap;
            prop_assert_eq!((heap.letters.len(), heap.gold.is_some()), (blocks, is_arcade));
            prop_assert!(heap.clearance.iter().all(|word| COMMON.contains(word)));
            clear_level(&mut run);
            prop_assert!(run.rules().stage().is_cleared());
            run.act(&Action::Next);
        }
        prop_assert!(run.rules().outcome().unwrap().won);
    }

    #[test]
    fn no_heap_lies_spelling_its_words_or_a_blocklisted_one(seed: u64, arcade: bool, shuffles in 0..3u64) {
        for level in Level::ALL {
            let heap = Heap::deal(Seed(seed), level, if arcade { &ARCADE } else { &CLASSIC }, &Language::english());
            let line = heap.spell(&heap.order(shuffles, &Language::english()));
            prop_assert_eq!(LetterCounts::of(&line), LetterCounts::of(&heap.letters));
            for word in heap.clearance.iter().map(String::as_str).chain(BLOCKED.words()) {
                prop_assert!(!line.contains(word), "{} in {}", word, line);
            }
        }
    }
}
