//! Small pieces of English that rules and screens both need, and text that is safe to print.

use std::borrow::Cow;

pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// `1 life`, `2 lives`.
pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

/// Whether a terminal could take `letter` for a command, or for a change in the direction of a line.
pub fn is_unprintable(letter: char) -> bool {
    letter.is_control()
        || matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` with each unprintable character but a newline or a tab spelled out, as in `\u001b`. Inside
/// a JSON string that spelling means the same character.
pub fn printable(text: &str) -> Cow<'_, str> {
    let is_spelled = |letter: char| is_unprintable(letter) && !matches!(letter, '\n' | '\t');
    if !text.contains(is_spelled) {
        return text.into();
    }
    let spell = |letter: char| {
        if is_spelled(letter) { format!("\\u{:04x}", u32::from(letter)) } else { letter.into() }
    };
    text.chars().map(spell).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn printable_text_keeps_its_lines_and_spells_out_what_could_control_a_terminal() {
        assert_eq!(printable("é太👍🏽\tb\n"), "é太👍🏽\tb\n");
        assert_eq!(printable("\x1b[2J\u{9b}\u{202e}\r"), r"\u001b[2J\u009b\u202e\u000d");
    }
}
