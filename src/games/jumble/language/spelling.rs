//! Works out from a list how its language is written: its letters, their points, and whether a
//! capital makes a name.

use std::collections::BTreeMap;

use super::{
    Alphabet, SHORTEST_WORD,
    alphabet::{self, MOST_POINTS, Script},
    english::{ACCEPTED, COMMON},
    entries::ListEntry,
    is_vowel, length, without_accent,
};

/// Letters whose accent marks only stress or sound. No language gives them blocks of their own.
const ALWAYS_FOLDED: &str = "áàâãéèêëíìîïóòôõúùûýÿçßœςάέήίόύώϊϋΐΰѐѝ";
/// Another accented letter has a block when the list has one for every so many words. That tells
/// the Ö of German from the Ö of a few French words.
const WORDS_PER_OWN_LETTER: u32 = 250;
/// A letter's points, by how many of ten thousand letters it is at least. Rarer ones have the most.
const POINTS: [(u64, u32); 6] = [(450, 1), (300, 2), (180, 3), (100, 4), (50, 5), (25, 8)];
/// No letter of any [`Script`] comes after this character.
const LAST_LETTER: usize = 0x1fff;

/// How often each letter occurs. A table is quicker than a map for the millions in a long list.
fn count_letters(letters: impl Iterator<Item = char>) -> BTreeMap<char, u32> {
    let mut counts = vec![0; LAST_LETTER + 1];
    letters.for_each(|letter| counts[letter as usize] += 1);
    ('\0'..).zip(counts).filter(|&(_, count)| count > 0).collect()
}

/// What each character of a list becomes in its words.
pub struct Spelling(Vec<Option<String>>);

impl Spelling {
    /// The spelling of the language of `entries`, in the script that most of them are in.
    pub fn of(entries: &[ListEntry]) -> Self {
        let written = count_letters(entries.iter().flat_map(|entry| entry.word.chars()));
        let mut counts: BTreeMap<char, u32> = BTreeMap::new();
        let mut scripts: BTreeMap<Option<Script>, u32> = BTreeMap::new();
        for (letter, count) in written {
            *counts.entry(letter.to_lowercase().next().unwrap_or(letter)).or_default() += count;
            *scripts.entry(Script::of(letter)).or_default() += count;
        }
        // Spanish writes Ü only after G, where it is a U that is sounded.
        let has_own_u = entries.iter().any(|entry| {
            let mut found = entry.word.match_indices(['ü', 'Ü']);
            found.any(|(offset, _)| !entry.word[..offset].ends_with(['g', 'G']))
        });
        let script = scripts.into_iter().max_by_key(|&(_, count)| count).and_then(|(it, _)| it);
        let is_plain = |letter| without_accent(letter) == letter && letter != 'æ';
        let has_block = |letter: char| {
            let count = counts.get(&letter).copied().unwrap_or(0) as usize;
            let is_frequent = count * WORDS_PER_OWN_LETTER as usize >= entries.len();
            Script::of(letter) == script
                && !ALWAYS_FOLDED.contains(letter)
                && !('\u{1e00}'..).contains(&letter)
                && (is_plain(letter) || (is_frequent && (letter != 'ü' || has_own_u)))
        };
        Self::with_blocks(has_block)
    }

    pub fn with_blocks(has_block: impl Fn(char) -> bool) -> Self {
        let spell = |character: char| {
            let is_letter = Script::of(character).is_some() || character == '\u{301}';
            let folded = is_letter.then(|| alphabet::fold(&character.to_string(), &has_block));
            folded.filter(|folded| folded.chars().all(&has_block))
        };
        Self(('\0'..).take(LAST_LETTER + 1).map(spell).collect())
    }

    /// Replaces `word` with `written` in the letters of the blocks. Returns whether that gave a word.
    pub fn spell(&self, written: &str, word: &mut String) -> bool {
        word.clear();
        let mut parts = written.chars().map(|character| self.0[character as usize].as_deref());
        parts.all(|part| part.inspect(|part| word.push_str(part)).is_some())
            && length(word) >= SHORTEST_WORD
    }
}

/// The letters of `words`, with more points for the rarer ones.
pub fn alphabet_of<'a>(words: impl Iterator<Item = &'a str>) -> Alphabet {
    let counts = count_letters(words.flat_map(str::chars));
    let total: u64 = counts.values().copied().map(u64::from).sum();
    let points = |count: u32| {
        let share = u64::from(count) * 10_000 / total;
        POINTS.iter().find(|&&(least, _)| share >= least).map_or(MOST_POINTS, |&(_, worth)| worth)
    };
    counts.into_iter().map(|(letter, count)| (letter, points(count))).collect()
}

/// Whether nearly all of the list is English words, or it has most of the common ones.
pub fn is_english(entries: &[ListEntry]) -> bool {
    let words = || entries.iter().filter(|entry| length(entry.word) >= SHORTEST_WORD);
    let sample: Vec<String> =
        words().step_by(entries.len() / 2000 + 1).map(|entry| entry.word.to_lowercase()).collect();
    let accepted = sample.iter().filter(|word| ACCEPTED.contains(word)).count();
    let common = sample.iter().filter(|word| COMMON.contains(word)).count();
    let common_in_all = common * entries.len() / sample.len().max(1);
    accepted * 10 >= sample.len() * 7 || common_in_all * 10 >= COMMON.words().count() * 6
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Case {
    Lower,
    Capitalized,
    Upper,
    Mixed,
}

impl Case {
    fn of(word: &str) -> Self {
        let mut letters = word.chars();
        let starts_high = letters.next().is_some_and(char::is_uppercase);
        match (starts_high, letters.as_str().contains(char::is_uppercase)) {
            (false, false) => Self::Lower,
            (true, false) => Self::Capitalized,
            // Few writers have a capital for ß.
            (true, true) if !letters.any(|letter| letter.is_lowercase() && letter != 'ß') => {
                Self::Upper
            }
            _ => Self::Mixed,
        }
    }
}

/// Leaves out names and abbreviations. Capitals tell them, unless the list uses capitals for
/// ordinary words, as German does for its nouns and some people do for everything.
pub fn keep_ordinary_words(entries: &mut Vec<ListEntry>, is_english: bool) {
    let cases: Vec<Case> = entries.iter().map(|entry| Case::of(entry.word)).collect();
    let is_usual = |case: Case| {
        let percent =
            cases.iter().filter(|&&other| other == case).count() * 100 / cases.len().max(1);
        percent >= if is_english { 80 } else { 25 }
    };
    let is_german = entries.iter().any(|entry| entry.word.contains('ß'));
    let keeps_capitalized = is_usual(Case::Capitalized) || (is_german && !is_english);
    let keeps_upper = is_usual(Case::Upper);
    let mut cases = cases.iter();
    entries.retain(|entry| {
        let is_ordinary = match cases.next() {
            Some(Case::Lower) => true,
            Some(Case::Capitalized) => keeps_capitalized,
            Some(Case::Upper) => keeps_upper,
            _ => false,
        };
        (is_ordinary && can_be_said(entry.word))
            || (is_english && ACCEPTED.contains(&entry.word.to_lowercase()))
    });
}

/// Whether it has a vowel, unlike `bzw`. In some languages Y serves as one, or an R within a word.
fn can_be_said(word: &str) -> bool {
    let mut letters = word.chars().flat_map(char::to_lowercase);
    letters.any(|letter| is_vowel(letter) || without_accent(letter) == 'y')
        || word.trim_matches('r').contains('r')
}
