//! The moves, and how a record spells them: `enter 12`, `guess 1234`, `mark 7 out`. Those of a
//! duel's second player begin with `second`.

use std::{fmt, str::FromStr};

use super::code::{Code, digit_of};

/// A player's own note on a digit. The rules keep it, but never check it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum DigitMark {
    #[default]
    Open,
    #[strum(serialize = "out")]
    RuledOut,
    Certain,
}

impl DigitMark {
    pub const ALL: [Self; 3] = [Self::Open, Self::RuledOut, Self::Certain];

    pub const fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// The digits typed so far become these.
    Enter(Code),
    Guess(Code),
    Mark(u8, DigitMark),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action {
    pub seat: usize,
    pub play: Move,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.seat > 0 {
            f.write_str("second ")?;
        }
        match self.play {
            Move::Enter(code) if code.length() == 0 => f.write_str("clear"),
            Move::Enter(code) => write!(f, "enter {code}"),
            Move::Guess(code) => write!(f, "guess {code}"),
            Move::Mark(digit, mark) => write!(f, "mark {digit} {mark}"),
        }
    }
}

impl FromStr for Action {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (seat, text) = text.strip_prefix("second ").map_or((0, text), |rest| (1, rest));
        let play = match text.splitn(3, ' ').collect::<Vec<_>>()[..] {
            ["clear"] => Move::Enter(Code::default()),
            ["enter", code] => Move::Enter(code.parse()?),
            ["guess", code] => Move::Guess(code.parse()?),
            ["mark", digit, mark] => {
                let digit = digit.parse().ok().and_then(digit_of).ok_or(())?;
                Move::Mark(digit, mark.parse().map_err(drop)?)
            }
            _ => return Err(()),
        };
        Ok(Self { seat, play })
    }
}
