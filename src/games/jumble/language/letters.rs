//! What is true of letters in any alphabet, and how they are counted.

use unicode_normalization::UnicodeNormalization;

/// The vowels of the Latin, Greek and Cyrillic scripts, without their accents.
const VOWELS: &str = "aeiouæœıαεηιουωаеиоуыэюяієъ";

/// The number of letters in a word, which outside English is not its number of bytes.
pub fn length(word: &str) -> usize {
    word.chars().count()
}

pub fn capital(letter: char) -> char {
    letter.to_uppercase().next().unwrap_or(letter)
}

/// The letter that a keyboard without this one would type for it.
pub fn without_accent(letter: char) -> char {
    match letter {
        // Unicode does not count a stroke as an accent.
        'ø' => 'o',
        'ł' => 'l',
        'đ' => 'd',
        // The commonest letters need no look-up.
        'a'..='z' | 'α'..='ω' | 'а'..='и' | 'к'..='я' => letter,
        _ => letter.nfd().next().unwrap_or(letter),
    }
}

/// A key to sort letters by, which puts Ñ after N.
pub fn alphabetical(letter: char) -> (char, char) {
    (without_accent(letter), letter)
}

pub fn is_vowel(letter: char) -> bool {
    // Й is written as И with an accent, but is a consonant.
    letter != 'й' && VOWELS.contains(without_accent(letter))
}

/// How many there are of each letter, in alphabetical order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LetterCounts(Vec<(char, u32)>);

impl LetterCounts {
    pub fn of(letters: &str) -> Self {
        letters.chars().collect()
    }

    pub fn count(&self, letter: char) -> u32 {
        self.place(letter).map_or(0, |place| self.0[place].1)
    }

    pub fn add(&mut self, letter: char) {
        match self.place(letter) {
            Ok(place) => self.0[place].1 += 1,
            Err(place) => self.0.insert(place, (letter, 1)),
        }
    }

    /// Takes one `letter` away. Returns whether there was one.
    pub fn take(&mut self, letter: char) -> bool {
        match self.place(letter) {
            Ok(place) if self.0[place].1 > 0 => {
                self.0[place].1 -= 1;
                true
            }
            _ => false,
        }
    }

    pub fn can_spell(&self, word: &str) -> bool {
        word.chars().all(|letter| word.matches(letter).count() <= self.count(letter) as usize)
    }

    /// Each letter of which some are left, and their number.
    pub fn iter(&self) -> impl Iterator<Item = (char, u32)> {
        self.0.iter().copied().filter(|&(_, count)| count > 0)
    }

    fn place(&self, letter: char) -> Result<usize, usize> {
        self.0.binary_search_by_key(&letter, |&(other, _)| other)
    }
}

impl FromIterator<char> for LetterCounts {
    fn from_iter<I: IntoIterator<Item = char>>(letters: I) -> Self {
        let mut counts = Self::default();
        letters.into_iter().for_each(|letter| counts.add(letter));
        counts
    }
}
