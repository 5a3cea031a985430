//! A list of words that is searched as the text that it is, without an index.

use std::{borrow::Cow, fmt, iter};

use super::{LetterCounts, length};

/// Words in byte order, each followed by a newline.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct WordList(pub Cow<'static, str>);

impl WordList {
    /// `lines` must be sorted already.
    pub const fn built_in(lines: &'static str) -> Self {
        Self(Cow::Borrowed(lines))
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.0.lines()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn contains(&self, word: &str) -> bool {
        self.first_from(word) == Some(word)
    }

    pub fn has_word_starting(&self, stem: &str) -> bool {
        self.first_from(stem).is_some_and(|word| word.starts_with(stem))
    }

    /// The word under the byte that `below` picks, given their number. Words of one length are
    /// about equally likely.
    pub fn pick(&self, below: impl FnOnce(usize) -> usize) -> &str {
        self.line_at(below(self.0.len())).1
    }

    /// The words that use no letter more often than `letters` has it.
    ///
    /// A sorted list can be walked like a trie. When a word runs out of letters, one binary search
    /// skips every word that shares its stem, up to the next letter that could follow that stem.
    pub fn made_from<'a>(&'a self, letters: &str) -> impl Iterator<Item = &'a str> + use<'a> {
        let mut stock = LetterCounts::of(letters);
        let mut start = 0;
        iter::from_fn(move || {
            while start < self.0.len() {
                let word = self.line_at(start).1;
                start += word.len() + 1;
                let lacking = word.char_indices().find(|&(_, letter)| !stock.take(letter));
                let stem = &word[..lacking.map_or(word.len(), |(offset, _)| offset)];
                let next = lacking.and_then(|(_, missing)| {
                    stock.iter().map(|(letter, _)| letter).find(|&letter| letter > missing)
                });
                stem.chars().for_each(|letter| stock.add(letter));
                if lacking.is_none() {
                    return Some(word);
                }
                start = self.skip_while(start, |other| {
                    other.strip_prefix(stem).is_some_and(|rest| {
                        next.is_none_or(|next| rest.chars().next() < Some(next))
                    })
                });
            }
            None
        })
    }

    /// The first word that does not sort before `word`.
    fn first_from(&self, word: &str) -> Option<&str> {
        let start = self.skip_while(0, |other| other < word);
        (start < self.0.len()).then(|| self.line_at(start).1)
    }

    /// The start of the line that holds the byte at `offset`, and its word.
    fn line_at(&self, offset: usize) -> (usize, &str) {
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

impl<'a> FromIterator<&'a str> for WordList {
    fn from_iter<I: IntoIterator<Item = &'a str>>(words: I) -> Self {
        let mut words: Vec<&str> = words.into_iter().collect();
        #[expect(clippy::stable_sort_primitive, reason = "it is quickest on nearly sorted files")]
        words.sort();
        words.dedup();
        Self(words.into_iter().flat_map(|word| [word, "\n"]).collect())
    }
}

/// The earliest of `words` whose lengths add up to `blocks`, which is below 64.
pub fn add_up<'a>(words: &[&'a str], blocks: usize) -> Option<Vec<&'a str>> {
    // Bit `n` of `sums[i]` says that some of the words from `i` on have `n` letters in all.
    let mut sums = vec![1_u64; words.len() + 1];
    for (index, word) in words.iter().enumerate().rev() {
        let later = sums[index + 1];
        sums[index] = later | later.unbounded_shl(length(word) as u32);
    }
    let mut left = blocks;
    let mut drawn = Vec::new();
    for (&word, later) in words.iter().zip(&sums[1..]) {
        if let Some(rest) = left.checked_sub(length(word)).filter(|rest| later >> rest & 1 == 1) {
            drawn.push(word);
            left = rest;
        }
    }
    (left == 0).then_some(drawn)
}

impl fmt::Debug for WordList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} words", self.words().count())
    }
}
