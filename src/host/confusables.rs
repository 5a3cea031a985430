//! What a text passes for, by Unicode's confusables (UTS 39). `build/confusables.rs` makes the table.

use unicode_normalization::UnicodeNormalization;

include!(concat!(env!("OUT_DIR"), "/confusables.rs"));

pub fn skeleton(text: &str) -> String {
    let mut skeleton = String::new();
    for letter in text.nfd() {
        match LETTERS.binary_search_by_key(&letter, |entry| entry.0).map(|at| LETTERS[at]) {
            Ok((_, start, end)) => skeleton += &SKELETONS[start.into()..end.into()],
            Err(_) => skeleton.push(letter),
        }
    }
    skeleton.nfd().collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_letter_has_the_skeleton_that_the_crate_gives_it() {
        for text in ('\0'..=char::MAX).map(|letter| format!("a\u{323}{letter}")) {
            assert_eq!(
                super::skeleton(&text),
                unicode_security::skeleton(&text).collect::<String>()
            );
        }
    }
}
