//! Measuring and fitting text.

use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthStr;

pub use crate::engine::{capitalized, counted};

/// Columns on screen.
pub fn width(text: &str) -> u16 {
    text.width().min(usize::from(u16::MAX / 4)) as u16
}

/// `text` followed by spaces up to `columns`; `format!` counts characters, which misaligns CJK.
pub fn pad(text: &str, columns: u16) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text)).into()))
}

/// The first of `wordings` that fits in `columns`, or else the last.
pub fn fitting<const N: usize>(columns: u16, wordings: [impl Into<String>; N]) -> String {
    let mut chosen = String::new();
    for wording in wordings {
        chosen = wording.into();
        if width(&chosen) <= columns {
            break;
        }
    }
    chosen
}

/// As many of `parts` as fit in `columns`, from the first.
pub fn join_fitting(
    parts: impl IntoIterator<Item = impl AsRef<str>>,
    between: &str,
    columns: u16,
) -> String {
    let mut line = String::new();
    for part in parts {
        let longer =
            format!("{line}{}{}", if line.is_empty() { "" } else { between }, part.as_ref());
        if width(&longer) > columns {
            break;
        }
        line = longer;
    }
    line
}

/// `text`, or as much of it as fits in `columns` with an ellipsis.
pub fn shortened(text: &str, columns: u16) -> String {
    if width(text) <= columns {
        return text.into();
    }
    let letters = text.chars().map(String::from);
    format!("{}…", join_fitting(letters, "", columns.saturating_sub(1)))
}

/// For a place among a few: `1st` to `20th`.
pub fn ordinal(place: usize) -> String {
    format!("{place}{}", ["st", "nd", "rd"].get(place.wrapping_sub(1)).unwrap_or(&"th"))
}

/// Breaks at spaces and newlines, and inside a word only when it is longer than a line.
pub fn wrap(text: &str, columns: u16) -> Vec<String> {
    // A flag or a date must not be broken at a hyphen.
    let options = textwrap::Options::new(columns.max(1).into())
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(Into::into).collect()
}

/// The rows that `text` takes when it is wrapped.
pub fn height(text: &str, columns: u16) -> u16 {
    wrap(text, columns).len() as u16
}

/// The nearest ASCII for the few other characters that screens use.
pub fn to_ascii(letter: char) -> char {
    match letter {
        _ if letter.is_ascii() => letter,
        '·' | '─' | '–' => '-',
        '━' => '=',
        '│' | '▌' => '|',
        '┌' | '┐' | '└' | '┘' => '+',
        '█' | '■' => '#',
        '•' | '★' => '*',
        '☆' | '…' => '.',
        '×' => 'x',
        '←' => '<',
        '→' => '>',
        '↑' | '▲' => '^',
        '↓' | '▼' => 'v',
        _ => letter.nfd().next().filter(char::is_ascii_alphabetic).unwrap_or('?'),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_breaks_at_spaces_and_inside_overlong_words() {
        assert_eq!(
            wrap("one two three\n\nabcdefghij", 7),
            ["one two", "three", "", "abcdefg", "hij"]
        );
    }

    #[test]
    fn padding_counts_columns() {
        assert_eq!(pad("太郎", 6), "太郎  ");
    }
}
