//! The word lists, searched where they lie in the binary: nothing is parsed or indexed.
//!
//! This file uses nothing else in the crate, so that the benchmark can include it.

pub const SHORTEST_WORD: usize = 3;

/// Every word that scores.
pub static ACCEPTED: WordList = WordList(include_str!("../../../dict/accepted.txt"));
/// The words that deals and reveals are made of.
pub static COMMON: WordList = WordList(include_str!("../../../dict/common.txt"));
/// The words that the game never deals, suggests or spells out.
pub static BLOCKED: WordList = WordList(include_str!("../../../dict/blocklist.txt"));

/// What some letters can still make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remaining {
    Common,
    Rare,
    Nothing,
}

pub fn remaining(letters: &str) -> Remaining {
    if COMMON.made_from(letters).next().is_some() {
        Remaining::Common
    } else if suggestions(letters).next().is_some() {
        Remaining::Rare
    } else {
        Remaining::Nothing
    }
}

/// The accepted words in `letters` that may be shown, in alphabetical order.
pub fn suggestions(letters: &str) -> impl Iterator<Item = &'static str> + use<> {
    ACCEPTED.made_from(letters).filter(|word| !BLOCKED.contains(word))
}

/// Lower-case words in byte order, each followed by a newline.
pub struct WordList(pub &'static str);

impl WordList {
    pub fn contains(&self, word: &str) -> bool {
        let start = self.skip_while(0, |other| other < word);
        start < self.0.len() && self.line_at(start).1 == word
    }

    /// The word under the byte that `below` picks, given their number. Words of one length are
    /// equally likely.
    pub fn pick(&self, below: impl FnOnce(usize) -> usize) -> &'static str {
        self.line_at(below(self.0.len())).1
    }

    /// The words that use no letter more often than `letters` has it.
    ///
    /// A sorted list is a trie laid flat. When a word runs out of letters, one binary search skips
    /// every word that shares its stem, up to the next letter that could follow that stem.
    pub fn made_from(&'static self, letters: &str) -> impl Iterator<Item = &'static str> + use<> {
        let mut stock = [0_u8; 26];
        for letter in letters.bytes().filter(u8::is_ascii_lowercase) {
            stock[index(letter)] = stock[index(letter)].saturating_add(1);
        }
        let mut start = 0;
        std::iter::from_fn(move || {
            while start < self.0.len() {
                let word = self.line_at(start).1;
                start += word.len() + 1;
                let mut left = stock;
                let Some(stuck) = word.bytes().position(|letter| !spend(&mut left, letter)) else {
                    return Some(word);
                };
                let (stem, missing) = (&word[..stuck], word.as_bytes()[stuck]);
                let next = (missing..=b'z').find(|&letter| left[index(letter)] > 0);
                start = self.skip_while(start, |other| {
                    other.starts_with(stem)
                        && next.is_none_or(|next| other.as_bytes()[stuck] < next)
                });
            }
            None
        })
    }

    /// The start of the line that holds the byte at `offset`, and its word.
    fn line_at(&self, offset: usize) -> (usize, &'static str) {
        let (before, after) = self.0.as_bytes().split_at(offset);
        let start = before.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        let end = offset + after.iter().take_while(|&&byte| byte != b'\n').count();
        (start, &self.0[start..end])
    }

    /// The start of the first line from `start` that fails `skipped`, by binary search.
    fn skip_while(&self, mut start: usize, skipped: impl Fn(&str) -> bool) -> usize {
        let mut end = self.0.len();
        while start < end {
            let (middle, word) = self.line_at(start.midpoint(end));
            if skipped(word) {
                start = middle + word.len() + 1;
            } else {
                end = middle;
            }
        }
        start
    }
}

fn index(letter: u8) -> usize {
    usize::from(letter - b'a')
}

/// Takes one `letter` from `stock`, if it has one.
fn spend(stock: &mut [u8; 26], letter: u8) -> bool {
    let count = &mut stock[index(letter)];
    count.checked_sub(1).map(|fewer| *count = fewer).is_some()
}
