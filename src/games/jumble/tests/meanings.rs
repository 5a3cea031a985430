//! The meanings of words.

use crate::{
    games::jumble::{
        dictionary::{ACCEPTED, BLOCKED, COMMON},
        meanings::{blocks, describe, meaning, unpack},
        words,
    },
    ui::text,
};

fn all_lines() -> String {
    blocks().map(|(_, packed)| unpack(packed).unwrap()).collect()
}

#[test]
fn words_and_their_forms_have_their_everyday_meanings() {
    let expected = [
        ("dog", "a member of the genus Canis"),
        ("ran", "(from run) move fast"),
        ("geese", "(from goose) "),
        ("happier", "(from happy) "),
        ("morning", "the time period between dawn and noon"),
        ("are", "a present form of the verb to be"),
        ("cafe", "a small restaurant"),
    ];
    for (word, start) in expected {
        assert!(describe(word).starts_with(start), "{word}: {}", describe(word));
    }
    for word in ["", "a", "rizz", "zzzzzz"] {
        assert_eq!(describe(word), "no meaning on file");
    }
}

#[test]
fn nearly_every_common_word_has_a_meaning_and_all_take_under_a_megabyte_and_a_half() {
    let lines = all_lines();
    let known: Vec<&str> = lines.lines().map(|line| line.split(' ').next().unwrap()).collect();
    assert!(known.is_sorted());
    let unknown = COMMON.0.lines().filter(|word| known.binary_search(word).is_err()).count();
    assert!(unknown * 100 < COMMON.0.lines().count(), "{unknown}");
    assert!(
        blocks().map(|(first, packed)| first.len() + 3 + packed.len()).sum::<usize>() < 1_500_000
    );
}

#[test]
fn no_meaning_holds_a_blocklisted_word() {
    // Every root has a line of its own, so this covers those that forms name.
    for line in all_lines().to_lowercase().lines().filter(|line| !line.contains(" =")) {
        let mut words = line.split(|letter: char| !letter.is_ascii_lowercase());
        assert!(!words.any(|word| BLOCKED.contains(word)), "{line}");
    }
    assert!(BLOCKED.0.lines().all(|word| meaning(word).is_none()));
}

#[test]
fn a_meaning_is_found_anywhere_in_a_block_and_fits_two_lines() {
    for (_, packed) in blocks() {
        let lines = unpack(packed).unwrap();
        for line in lines.lines().step_by(150).chain(lines.lines().last()) {
            let word = line.split(' ').next().unwrap();
            let shown = format!("{word}: {}", meaning(word).expect(word));
            assert!(text::wrap(&shown, 68).len() <= 2, "{shown}");
        }
    }
}

#[test]
fn accents_are_folded_in_the_list_and_in_typing() {
    let everyday = "cafe cliche melee saute abs bio admin gelato panini koi tsk";
    assert!(everyday.split(' ').all(|word| ACCEPTED.contains(word)));
    assert_eq!(words::folded("Cafe\u{301} mêlée ＡÑ фæ4"), "cafe melee an фae4");
}
