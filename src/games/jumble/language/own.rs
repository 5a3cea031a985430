//! A language made from the player's own lists.

use std::{borrow::Cow, collections::BTreeMap};

use unicode_normalization::UnicodeNormalization;

use super::{
    Average, Dealt, Language, WordList, add_up,
    english::{ACCEPTED, BLOCKED, COMMON},
    entries::{self, ListEntry},
    familiar, is_vowel, length,
    spelling::{self, Spelling},
};

/// The most words of each length that count as common, and that are dealt.
const COMMON_OF_A_LENGTH: usize = 1500;
const DEALT_OF_A_LENGTH: usize = 250;
/// With fewer words than this of some length, a list is short, and every word of it is dealt.
const PLENTY_OF_A_LENGTH: usize = 40;
const LONGEST_MEANING: usize = 120;

/// Why a list cannot be played. Each follows the list's name in a sentence.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ListError {
    #[error("is empty")]
    Empty,
    #[error(
        "has no usable words. Put one word on each line, or commas between them. A word has three \
         or more Latin, Greek or Cyrillic letters, and no space, hyphen or apostrophe"
    )]
    NoWords,
    #[error(
        "has no words in the alphabet that is being played. Give a list of its language with --words"
    )]
    OtherAlphabet,
    #[error(
        "is too small to deal from: its words cannot make a heap of {0} letters. Add some words"
    )]
    TooSmall(usize),
}

impl Language {
    /// The language of the list in `text`. It can deal heaps of each of `heap_sizes`.
    pub fn from_list(text: &str, heap_sizes: &[usize]) -> Result<Self, ListError> {
        let text = composed(text)?;
        let (entries, is_english) = ordinary_words(&text);
        let mut meanings = BTreeMap::new();
        // The blocklist's words that English does not accept are slurs.
        let is_slur = |word: &str| is_english && BLOCKED.contains(word) && !ACCEPTED.contains(word);
        let accepted = spell_all(&entries, &Spelling::of(&entries), is_slur, &mut meanings);
        drop(entries);
        if accepted.is_empty() {
            return Err(ListError::NoWords);
        }
        let blocked = if is_english { BLOCKED.clone() } else { WordList::default() };
        let (common, dealt) = choose_common(&accepted, &blocked, is_english);
        let dealt_words: Vec<&str> = dealt.list().words().collect();
        if let Some(&size) = heap_sizes.iter().find(|&&size| add_up(&dealt_words, size).is_none()) {
            return Err(ListError::TooSmall(size));
        }
        let alphabet = spelling::alphabet_of(accepted.words());
        let letters = dealt_words.concat();
        let count = length(&letters);
        let average = Average {
            vowels: letters.chars().filter(|&letter| is_vowel(letter)).count() * 100 / count,
            points: (alphabet.word_points(&letters) as usize * 100 / count) as u32,
        };
        Ok(Self { alphabet, accepted, common, blocked, dealt, average, is_english, meanings })
    }

    /// This language with its heaps built from the list in `text`, whose words all count.
    pub fn dealing(&self, text: &str, heap_sizes: &[usize]) -> Result<Self, ListError> {
        let text = composed(text)?;
        let (entries, is_english) = ordinary_words(&text);
        let mut meanings = self.meanings.clone();
        let spelling = Spelling::with_blocks(|letter| self.alphabet.has(letter));
        let chosen = spell_all(&entries, &spelling, |word| self.is_blocked(word), &mut meanings);
        if chosen.is_empty() {
            let has_words = entries.iter().any(|entry| length(entry.word) >= super::SHORTEST_WORD);
            return Err(if has_words { ListError::OtherAlphabet } else { ListError::NoWords });
        }
        let largest = heap_sizes.iter().copied().max().unwrap_or(0);
        if chosen.words().map(length).filter(|&size| size <= largest).sum::<usize>() < largest {
            return Err(ListError::TooSmall(largest));
        }
        let words: Vec<&str> = chosen.words().collect();
        let with_words = self.with_words(&words);
        // A French PAIN is not an English one.
        let is_english = self.is_english && is_english;
        Ok(Self { dealt: Dealt::Every(chosen), meanings, is_english, ..with_words })
    }
}

/// `text` with each accent joined to its letter.
fn composed(text: &str) -> Result<Cow<'_, str>, ListError> {
    if text.trim().is_empty() {
        Err(ListError::Empty)
    } else if text.contains(|character| ('\u{300}'..='\u{36f}').contains(&character)) {
        Ok(text.nfc().collect())
    } else {
        Ok(text.into())
    }
}

/// The entries of `text` that are neither names nor abbreviations, and whether they are English.
fn ordinary_words(text: &str) -> (Vec<ListEntry<'_>>, bool) {
    let mut entries = entries::read(text);
    let is_english = spelling::is_english(&entries);
    spelling::keep_ordinary_words(&mut entries, is_english);
    (entries, is_english)
}

/// The words of `entries` in the letters of the blocks. Their meanings are added to `meanings`.
fn spell_all(
    entries: &[ListEntry],
    spelling: &Spelling,
    is_left_out: impl Fn(&str) -> bool,
    meanings: &mut BTreeMap<String, String>,
) -> WordList {
    let mut lines = String::new();
    let mut word = String::new();
    for entry in entries {
        if spelling.spell(entry.word, &mut word) && !is_left_out(&word) {
            lines.extend([word.as_str(), "\n"]);
            if let Some(meaning) = entry.meaning() {
                let printable = meaning.chars().filter(|character| !character.is_control());
                meanings.insert(word.clone(), printable.take(LONGEST_MEANING).collect());
            }
        }
    }
    lines.lines().collect()
}

/// The common words of a list, and those that are dealt.
fn choose_common(accepted: &WordList, blocked: &WordList, is_english: bool) -> (WordList, Dealt) {
    let has_plenty =
        |groups: &[Vec<&str>]| groups.iter().all(|group| group.len() >= PLENTY_OF_A_LENGTH);
    if is_english {
        let known: WordList = COMMON.words().filter(|word| accepted.contains(word)).collect();
        if has_plenty(&familiar::by_length(&known)) {
            return (known.clone(), Dealt::Balanced(known));
        }
    }
    let groups = familiar::by_length(accepted);
    if !has_plenty(&groups) {
        let all: WordList = accepted.words().filter(|word| !blocked.contains(word)).collect();
        return (all.clone(), Dealt::Every(all));
    }
    // Other languages borrow English's worst words, and can spare any that only look the same.
    let best = |most: usize, percent: usize| {
        let of_a_length = groups.iter().flat_map(|group| {
            let harmless = group.iter().copied().filter(|word| !BLOCKED.contains(word));
            harmless.take(most.min(group.len() * percent / 100))
        });
        of_a_length.collect::<WordList>()
    };
    (best(COMMON_OF_A_LENGTH, 75), Dealt::Balanced(best(DEALT_OF_A_LENGTH, 50)))
}
