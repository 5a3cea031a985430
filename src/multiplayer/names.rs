//! Which names a host allows, and which count as the same.

use std::{collections::HashSet, sync::LazyLock};

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::engine::clean_name;
use unicode_security::skeleton;

pub const NAME_COLUMNS: usize = 12;
/// They take room and show nothing: the empty braille cell and the Hangul fillers.
const BLANKS: [char; 6] = [' ', '\u{2800}', '\u{115f}', '\u{1160}', '\u{3164}', '\u{ffa0}'];

static BLOCKED: LazyLock<HashSet<String>> =
    LazyLock::new(|| include_str!("../../dict/blocklist.txt").lines().map(likeness).collect());

/// As much of `text` as fits `columns`, with nothing hidden in it.
pub fn fit(text: &str, columns: usize) -> String {
    let mut name = String::new();
    for character in clean_name(text, columns).graphemes(true) {
        if name.width() + character.width() > columns {
            break;
        }
        name.push_str(character);
    }
    name.trim_matches(BLANKS).into()
}

/// Equal for names that differ only in case, in what takes no room, or in look-alike letters
/// (Unicode's confusables).
pub fn likeness(name: &str) -> String {
    let seen = name.nfkc().filter(|letter| letter.width() != Some(0) || !is_ignorable(*letter));
    let seen: String = seen.filter(|letter| !BLANKS.contains(letter)).collect();
    let lower_case = skeleton(&seen).collect::<String>().to_lowercase();
    // Capital I passes for l, and so, once case is gone, i does too.
    skeleton(&lower_case).collect::<String>().replace('i', "l")
}

fn is_ignorable(letter: char) -> bool {
    !unicode_normalization::char::is_combining_mark(letter)
        || ('\u{fe00}'..='\u{fe0f}').contains(&letter)
}

/// Whole words only, so that Scunthorpe and Cassie can play.
fn is_rude(name: &str) -> bool {
    let respelt: String = name
        .chars()
        .map(|c| "4@3$5!7".find(c).map_or(c, |at| char::from(b"aaessit"[at])))
        .collect();
    let letters: String = name.chars().filter(|c| c.is_alphabetic()).collect();
    let mut parted = String::new();
    for (before, letter) in std::iter::once(' ').chain(name.chars()).zip(name.chars()) {
        parted.extend((before.is_lowercase() && letter.is_uppercase()).then_some(' '));
        parted.push(letter);
    }
    let words =
        [name, &parted].into_iter().flat_map(|text| text.split(|c: char| !c.is_alphabetic()));
    let mut words = words.chain(respelt.split([' ', '_', '-', '.'])).chain([&*letters]);
    words.any(|word| BLOCKED.contains(&likeness(word)))
}

/// Fails with words for whoever chose it.
pub fn check(name: &str) -> Result<String, String> {
    let fitted = fit(name, NAME_COLUMNS);
    if likeness(&fitted).is_empty() {
        Err("A name needs something that can be seen.".into())
    } else if fitted != fit(name, usize::MAX) {
        Err(format!("A name can be at most {NAME_COLUMNS} columns wide."))
    } else if is_rude(&fitted) {
        Err("That name is not allowed here.".into())
    } else {
        Ok(fitted)
    }
}
