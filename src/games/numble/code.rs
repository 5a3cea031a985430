//! Secrets, guesses, and the clue that one gives about the other.

use std::{fmt, str::FromStr, sync::OnceLock};

pub const SHORTEST: usize = 3;
pub const LONGEST: usize = 5;

/// Up to five digits, held as bits so that the coach can compare millions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Code {
    /// Ten bits for each place, of which one is set.
    places: u64,
    /// A bit for each digit that occurs.
    present: u16,
}

impl Code {
    /// Every secret of a length, in ascending order.
    pub fn secrets(length: usize) -> &'static [Self] {
        static LISTS: [OnceLock<Vec<Code>>; LONGEST + 1] = [const { OnceLock::new() }; _];
        let longer = |code: &'static Self| {
            (0..10).filter(|&digit| !code.contains(digit)).map(|digit| code.then(digit))
        };
        LISTS[length].get_or_init(|| match length {
            0 => vec![Self::default()],
            _ => Self::secrets(length - 1).iter().flat_map(longer).collect(),
        })
    }

    pub fn length(self) -> usize {
        self.places.count_ones() as usize
    }

    pub fn digit(self, place: usize) -> Option<u8> {
        let bits = (self.places >> (10 * place)) & 0x3ff;
        (bits != 0).then(|| bits.trailing_zeros() as u8)
    }

    pub fn digits(self) -> impl Iterator<Item = u8> {
        (0..LONGEST).map_while(move |place| self.digit(place))
    }

    pub fn contains(self, digit: u8) -> bool {
        self.present & (1 << digit) != 0
    }

    /// Whether its digits all differ.
    pub fn could_be_secret(self) -> bool {
        self.present.count_ones() as usize == self.length()
    }

    /// This code with one more digit at the end. It must be shorter than [`LONGEST`].
    pub fn then(self, digit: u8) -> Self {
        Self {
            places: self.places | 1 << (10 * self.length() + usize::from(digit)),
            present: self.present | 1 << digit,
        }
    }

    /// The clue that `guess` gets when this is the secret. A secret's digits all differ, so each
    /// digit that the two share is matched exactly once.
    pub fn judge(self, guess: Self) -> Clue {
        let correct = (self.places & guess.places).count_ones() as u8;
        let matched = (self.present & guess.present).count_ones() as u8;
        Clue { correct, misplaced: matched - correct }
    }
}

impl FromIterator<u8> for Code {
    fn from_iter<I: IntoIterator<Item = u8>>(digits: I) -> Self {
        digits.into_iter().take(LONGEST).fold(Self::default(), Self::then)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.digits().map(numeral).collect::<String>())
    }
}

impl FromStr for Code {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let digits = text.chars().map(digit_of).collect::<Option<Self>>();
        digits.filter(|_| text.len() <= LONGEST).ok_or(())
    }
}

pub fn numeral(digit: u8) -> char {
    char::from(b'0' + digit)
}

pub fn digit_of(numeral: char) -> Option<u8> {
    numeral.to_digit(10).map(|digit| digit as u8)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    pub correct: u8,
    pub misplaced: u8,
}

/// A guess and the answer to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Try {
    pub guess: Code,
    pub clue: Clue,
}

impl Try {
    /// What the three score tiles count, in their order.
    pub const TILES: [&str; 3] = ["correct", "misplaced", "wrong"];

    pub fn counts(self) -> [u8; 3] {
        let Clue { correct, misplaced } = self.clue;
        [correct, misplaced, self.guess.length() as u8 - correct - misplaced]
    }

    pub fn is_right(self) -> bool {
        usize::from(self.clue.correct) == self.guess.length()
    }

    /// Each count with its name, as in `1 correct`.
    pub fn phrases(self) -> [String; 3] {
        [0, 1, 2].map(|tile| format!("{} {}", self.counts()[tile], Self::TILES[tile]))
    }

    /// Whether `secret` would have given this answer.
    pub fn allows(self, secret: Code) -> bool {
        secret.judge(self.guess) == self.clue
    }

    /// The answer that it would have had, were `later` the secret. Unlike a real secret, that may
    /// repeat a digit.
    pub fn supposing(self, later: Code) -> Clue {
        let times = |code: Code, digit| code.digits().filter(|&other| other == digit).count() as u8;
        let matched: u8 = (0..10).map(|d| times(self.guess, d).min(times(later, d))).sum();
        let correct = (self.guess.places & later.places).count_ones() as u8;
        Clue { correct, misplaced: matched - correct }
    }
}

/// The number, from 1, of the first of `tries` whose clue shows that `guess` is not the secret.
pub fn contradicted(tries: &[Try], guess: Code) -> Option<usize> {
    tries.iter().position(|tried| tried.supposing(guess) != tried.clue).map(|index| index + 1)
}
