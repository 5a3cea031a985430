//! The codes that friends pass to each other, for a room or to link a key.

use std::{collections::HashSet, sync::LazyLock};

/// There are no vowels, so that no code is a word.
const LETTERS: &[u8] = b"BCDFGHJKLMNPQRSTVWXZ";
/// These offend as they stand, and are not the consonants of a word on the blocklist.
const ABBREVIATIONS: [&str; 12] =
    ["FK", "FG", "NG", "NZ", "SX", "BJ", "WTF", "STF", "GTF", "KMS", "BDSM", "NSFW"];

/// The blocklist's words as they read without their vowels. Two letters alone suggest no word.
static OFFENSIVE: LazyLock<HashSet<String>> = LazyLock::new(|| {
    let words = include_str!("../../dict/blocklist.txt").lines().map(consonants);
    words.filter(|word| word.len() > 2).chain(ABBREVIATIONS.map(String::from)).collect()
});

/// The consonants of `word` as they sound: C and Q are K, and a doubled letter is one.
fn consonants(word: &str) -> String {
    let mut sounds: Vec<char> = (word.to_ascii_uppercase().bytes())
        .filter(|letter| LETTERS.contains(letter))
        .map(|letter| if matches!(letter, b'C' | b'Q') { 'K' } else { char::from(letter) })
        .collect();
    sounds.dedup();
    sounds.into_iter().collect()
}

/// A doubled letter is refused too, which rules out KKK, SS and their like.
fn is_harmless(code: &str) -> bool {
    let sounds = consonants(code);
    let length = sounds.len();
    let mut parts = (0..length).flat_map(|start| (start + 2..=length).map(move |end| start..end));
    length == code.len() && !parts.any(|part| OFFENSIVE.contains(&sounds[part]))
}

pub fn random_code(length: usize) -> String {
    let letter = |_| char::from(LETTERS[rand::random_range(0..LETTERS.len())]);
    loop {
        let code: String = (0..length).map(letter).collect();
        if is_harmless(&code) {
            return code;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_code_offends() {
        let rude = "KKKB BKKK KCKD FCKR FKNG NGGR NGRS CNTS FGTS SHTZ TWTS BTCH XXXB WTFB BDSS";
        for code in rude.split(' ') {
            assert!(!is_harmless(code), "{code}");
        }
        assert!((0..200).all(|_| is_harmless(&random_code(4))));
    }

    #[test]
    fn enough_codes_are_left_to_make_guessing_hopeless() {
        let letter = |number: usize, place: u32| {
            char::from(LETTERS[number / LETTERS.len().pow(place) % LETTERS.len()])
        };
        let code = |number| (0..4).map(|place| letter(number, place)).collect::<String>();
        let all = (0..LETTERS.len().pow(4)).map(code);
        assert!(all.filter(|code| is_harmless(code)).count() > 100_000);
    }
}
