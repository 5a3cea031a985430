//! Which names players may have, and which count as the same.

use std::{collections::HashSet, sync::LazyLock};

use unicode_normalization::UnicodeNormalization;
use unicode_security::skeleton;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::engine::clean_name;

pub const NAME_COLUMNS: usize = 12;
/// How much of what someone typed for a name is repeated in a message.
pub const QUOTED_COLUMNS: usize = 40;
/// Characters that take room and show nothing: the space, the empty braille cell and the Hangul fillers.
const BLANKS: [char; 6] = [' ', '\u{2800}', '\u{115f}', '\u{1160}', '\u{3164}', '\u{ffa0}'];

static BLOCKED: LazyLock<HashSet<String>> =
    LazyLock::new(|| include_str!("../../dict/blocklist.txt").lines().map(likeness).collect());

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("A name needs something that can be seen.")]
    Blank,
    #[error("A name can be at most {NAME_COLUMNS} columns wide.")]
    TooWide,
    #[error("That name is not allowed here.")]
    Blocked,
    #[error("The name {0} is taken.")]
    Taken(String),
}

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

/// Of the characters with no width, only accents tell names apart.
fn is_ignorable(letter: char) -> bool {
    !unicode_normalization::char::is_combining_mark(letter)
        || ('\u{fe00}'..='\u{fe0f}').contains(&letter)
}

/// The letter that a digit or a sign is often written for.
fn respell(letter: char) -> char {
    match letter {
        '4' | '@' => 'a',
        '3' => 'e',
        '$' | '5' => 's',
        '!' => 'i',
        '7' => 't',
        _ => letter,
    }
}

/// `name` with a space wherever a capital follows a small letter.
fn split_camel_case(name: &str) -> String {
    let mut split = String::new();
    for letter in name.chars() {
        if letter.is_uppercase() && split.ends_with(char::is_lowercase) {
            split.push(' ');
        }
        split.push(letter);
    }
    split
}

/// Only whole words are compared with the blocklist, so that Scunthorpe and Cassie can play.
fn is_blocked(name: &str) -> bool {
    let split = split_camel_case(name);
    let respelt: String = name.chars().map(respell).collect();
    let letters_alone: String = name.chars().filter(|c| c.is_alphabetic()).collect();
    [name, &split]
        .into_iter()
        .flat_map(|text| text.split(|c: char| !c.is_alphabetic()))
        .chain(respelt.split([' ', '_', '-', '.']))
        .chain([letters_alone.as_str()])
        .any(|word| BLOCKED.contains(&likeness(word)))
}

/// The name as it will be shown, if anyone may have it.
pub fn check(name: &str) -> Result<String, NameError> {
    let fitted = fit(name, NAME_COLUMNS);
    if likeness(&fitted).is_empty() {
        Err(NameError::Blank)
    } else if fitted != fit(name, usize::MAX) {
        Err(NameError::TooWide)
    } else if is_blocked(&fitted) {
        Err(NameError::Blocked)
    } else {
        Ok(fitted)
    }
}
