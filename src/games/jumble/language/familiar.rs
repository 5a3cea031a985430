//! Guesses which words of a list a speaker knows, from the list alone.
//!
//! A well-known word has a large family: other words begin with it, end with it and share its stem.

use std::cmp::Reverse;

use super::{LONGEST_DEALT_WORD, SHORTEST_WORD, WordList, length};

/// The words of each length that is dealt, the best known first.
pub fn by_length(list: &WordList) -> Vec<Vec<&str>> {
    let beginnings = Beginnings::of(list.words().map(str::chars));
    let endings = Beginnings::of(list.words().map(|word| word.chars().rev()));
    let mut groups = vec![Vec::new(); LONGEST_DEALT_WORD + 1 - SHORTEST_WORD];
    for word in list.words() {
        if let Some(group) = groups.get_mut(length(word) - SHORTEST_WORD) {
            group.push(word);
        }
    }
    for (size, group) in (SHORTEST_WORD..).zip(&mut groups) {
        group.sort_by_cached_key(|word| {
            let family = beginnings.count(word.chars(), size)
                * beginnings.count(word.chars(), size - 1)
                * endings.count(word.chars().rev(), size);
            Reverse(family)
        });
    }
    groups
}

/// The first eight letters of each word as one number, in order. Numbers are far quicker to sort
/// and search than strings.
struct Beginnings(Vec<u128>);

const LETTER_BITS: usize = 16;

impl Beginnings {
    fn of(words: impl Iterator<Item = impl Iterator<Item = char>>) -> Self {
        let mut numbers: Vec<u128> = words.map(number).collect();
        numbers.sort_unstable();
        Self(numbers)
    }

    /// How many words begin with the first `size` of `letters`.
    fn count(&self, letters: impl Iterator<Item = char>, size: usize) -> u64 {
        let first = number(letters.take(size));
        let last = first | u128::MAX.unbounded_shr((size * LETTER_BITS) as u32);
        let from_first = &self.0[self.0.partition_point(|&other| other < first)..];
        from_first.partition_point(|&other| other <= last) as u64
    }
}

fn number(letters: impl Iterator<Item = char>) -> u128 {
    let places = (0..LONGEST_DEALT_WORD).rev();
    letters.zip(places).map(|(letter, place)| u128::from(letter) << (place * LETTER_BITS)).sum()
}
