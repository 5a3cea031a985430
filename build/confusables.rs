//! Copies Unicode's confusables out of `unicode-security`, whose own table holds a pointer for each
//! of 6,000 letters: the system would fix them all up at every launch, though only a host looks.

use std::{env, fmt::Write, fs, io, path::Path};

/// Writes `LETTERS`: each letter in order, and the range of `SKELETONS` that it passes for.
pub fn write_table() -> io::Result<()> {
    let (mut letters, mut skeletons) = (Vec::new(), String::new());
    // The planes between these hold nothing.
    for letter in ('\0'..'\u{40000}').chain('\u{e0000}'..'\u{f0000}') {
        let own = letter.to_string();
        let skeleton: String = unicode_security::skeleton(&own).collect();
        // Hangul syllables only come apart, which has been done before the table is asked.
        if skeleton != own && !('가'..='힣').contains(&letter) {
            letters.push((u32::from(letter), skeletons.len(), skeletons.len() + skeleton.len()));
            skeletons += &skeleton;
        }
    }
    let mut code = format!("static LETTERS: [(char, u16, u16); {}] = [", letters.len());
    for (letter, start, end) in letters {
        let _ = write!(code, "('\\u{{{letter:x}}}', {start}, {end}),");
    }
    let _ = write!(code, "];\nstatic SKELETONS: &str = \"{}\";", skeletons.escape_unicode());
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("confusables.rs"), code)
}
