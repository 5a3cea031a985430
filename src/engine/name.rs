//! Players' names, which end up in files and on other people's screens.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::is_unprintable;

/// Characters in a scoreboard name.
pub const NAME_LENGTH: usize = 6;
/// The longest emoji sequences are about this long; anything more is a pile of accents.
const LONGEST_CHARACTER: usize = 36;

/// The first `length` visible characters of `text`: no control codes, nothing that reorders a line.
pub fn clean_name(text: &str, length: usize) -> String {
    let hidden = |c: char| {
        is_unprintable(c)
            || (c.is_whitespace() && c != ' ')
            || matches!(c, '\u{200b}' | '\u{2060}'..='\u{206f}' | '\u{feff}')
    };
    let visible: String = text.chars().filter(|&c| !hidden(c)).collect();
    (visible.trim_start().graphemes(true))
        .filter(|character| {
            (1..=2).contains(&character.width()) && character.len() <= LONGEST_CHARACTER
        })
        .take(length)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_keep_accents_and_emoji_and_lose_escapes() {
        assert_eq!(clean_name("Zoe\u{308}太\"👍🏽xyz", 6), "Zoe\u{308}太\"👍🏽");
        assert_eq!(clean_name("\x1b[2J\u{9b}\u{202e}a\n", 6), "[2Ja");
    }
}
