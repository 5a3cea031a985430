//! What a long word list costs before Jumble's first frame.

use std::{fmt::Write, fs};

use crate::{Home, figures::percentile};

const LAUNCHES: usize = 5;
/// Each script's letters stand for the English ones, from A to Z.
const SCRIPTS: [(&str, &str); 2] =
    [("Latin", "äbcdéfghijklmñöpqrstuvwxyz"), ("Cyrillic", "абцдефгхийклмнопярстувшжыз")];

/// `count` words like those of an inflected language: English ones in other letters, with endings.
fn list(letters: &str, count: usize) -> String {
    let letters: Vec<char> = letters.chars().collect();
    let stems: Vec<&str> = include_str!("../../dict/accepted.txt").lines().collect();
    let forms = count.div_ceil(stems.len());
    let mut list = String::new();
    for index in 0..count {
        let stem = stems[index / forms * stems.len() / count.div_ceil(forms)];
        let form = index % forms;
        let ending = [form % 26, form / 26].into_iter().filter(|&letter| letter > 0);
        let word = stem.bytes().map(|letter| usize::from(letter - b'a')).chain(ending);
        writeln!(list, "{}", word.map(|letter| letters[letter]).collect::<String>()).unwrap();
    }
    list
}

pub fn run() {
    for (script, letters) in SCRIPTS {
        for count in [40_000, 400_000, 4_000_000] {
            let text = list(letters, count);
            let mut peak: f64 = 0.0;
            let mut is_refused = false;
            let launch = |_| {
                let home = Home::new();
                fs::create_dir_all(home.data().join("words")).unwrap();
                fs::write(home.data().join("words/long"), &text).unwrap();
                let mut game = home.play("jumble --words long --level hard");
                let shown =
                    game.until(|screen| screen.contains("Letters") || screen.contains("limit"));
                is_refused = game.text().contains("limit");
                if !is_refused {
                    peak = peak.max(game.peak_mib());
                }
                shown - game.launched
            };
            let time = percentile((0..LAUNCHES).map(launch), 0.5);
            let outcome = if is_refused { "refused".into() } else { format!("{peak:.0} MiB") };
            println!(
                "  {script}, {count} words in {} MB: {time:.0} ms, {outcome}",
                text.len() / 1_000_000
            );
        }
    }
}
