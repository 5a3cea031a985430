//! The meanings of words.

use std::collections::HashSet;

use crate::games::jumble::{
    language::english::{BLOCKED, COMMON},
    meanings::{blocks, describe_within, senses},
};

fn describe(word: &str) -> String {
    describe_within(word, |_| true).unwrap()
}

fn all_lines() -> String {
    blocks().map(|block| block.unpack()).collect()
}

fn headword(line: &str) -> &str {
    line.split('|').next().unwrap()
}

#[test]
fn words_and_their_forms_have_their_everyday_meanings_first() {
    let expected = [
        ("dog", "a member of the genus Canis"),
        ("ran", "(from run) move fast"),
        ("geese", "(from goose) "),
        ("happier", "(from happy) "),
        ("morning", "the time period between dawn and noon"),
        ("are", "a present form of the verb to be"),
        ("cafe", "a small restaurant"),
        ("otter", "freshwater carnivorous mammal"),
        ("chicken", "a domestic fowl"),
        ("oak", "a deciduous tree"),
        ("plant", "(botany) a living organism"),
        ("screw", "a fastener"),
        ("weasels", "(from weasel) small carnivorous mammal"),
    ];
    for (word, start) in expected {
        assert!(describe(word).starts_with(start), "{word}: {}", describe(word));
    }
    for word in ["", "a", "rizz", "zzzzzz"] {
        assert_eq!(describe(word), "no meaning on file");
    }
}

#[test]
fn further_senses_follow_and_each_root_is_named() {
    let plant = describe("plant");
    assert!(plant.ends_with("locomotion; buildings for carrying on industrial labor"), "{plant}");
    assert_eq!(describe("plants").matches("(from plant)").count(), 1);
    let leaves = describe("leaves");
    assert!(leaves.contains("(from leave) ") && leaves.contains("(from leaf) "), "{leaves}");
}

#[test]
fn less_room_drops_whole_senses_from_the_end() {
    let within = |word, room| describe_within(word, |text| text.len() <= room);
    assert_eq!(within("mum", 16).unwrap(), "a mother; silent");
    assert_eq!(within("mum", 15).unwrap(), "a mother");
    assert_eq!(within("mum", 7), None);
    assert_eq!(within("rizz", 18).unwrap(), "no meaning on file");
}

#[test]
fn an_innocent_word_shows_no_sexual_or_insulting_sense() {
    let innocent = "screw screwing bang bed lay tool ball balls cow pig dog rat weasel fairy fruit \
        tart nut jerk chick hog thick dense simple loose easy dug";
    let unwanted = ["sex", "intercourse", "woman", "stupid", "unpleasant", "regarded as", "breast"];
    for word in innocent.split(' ') {
        let meaning = describe(word);
        assert!(!senses(word).is_empty(), "{word}");
        assert!(!unwanted.iter().any(|part| meaning.contains(part)), "{word}: {meaning}");
    }
}

#[test]
fn nearly_every_common_word_has_a_meaning_and_all_take_under_two_megabytes() {
    let lines = all_lines();
    let known: Vec<&str> = lines.lines().map(headword).collect();
    assert!(known.is_sorted());
    let unknown = COMMON.words().filter(|word| known.binary_search(word).is_err()).count();
    assert!(unknown * 1000 < COMMON.words().count(), "{unknown}");
    assert!(blocks().map(|block| block.deflated.len()).sum::<usize>() < 2_000_000);
}

#[test]
fn a_word_has_at_most_three_senses_and_none_is_cut_off() {
    for line in all_lines().lines() {
        assert!((1..=3).contains(&line.matches('|').count()), "{line}");
        assert!(!line.contains("..."), "{line}");
    }
}

#[test]
fn no_meaning_holds_a_blocklisted_word() {
    let lines = all_lines().to_lowercase();
    let words: HashSet<&str> = lines.split(|letter: char| !letter.is_ascii_lowercase()).collect();
    for word in BLOCKED.words() {
        assert!(!words.contains(word), "{word}");
    }
}

#[test]
fn a_meaning_is_found_anywhere_in_a_block_and_its_first_sense_fits_two_lines() {
    for block in blocks() {
        let lines = block.unpack();
        for line in lines.lines().step_by(300).chain(lines.lines().last()) {
            let word = headword(line);
            let fits = |meaning: &str| textwrap::wrap(&format!("{word}: {meaning}"), 68).len() <= 2;
            let meaning = describe_within(word, fits).expect(line);
            assert_ne!(meaning, "no meaning on file", "{word}");
        }
    }
}
