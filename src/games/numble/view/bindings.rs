//! Numble's own keys, and the things that can be tapped but have no key.

use crate::ui::{Key, Keyboard};

pub const RULE_OUT: Key = Key::Char('x');
pub const CERTAIN: Key = Key::Char('c');
pub const COACH: Key = Key::Char('c');
pub const SHARE: Key = Key::Char('s');
pub const DAILY: Key = Key::Char('d');
pub const PRACTICE: Key = Key::Char('p');
pub const DUEL: Key = Key::Char('v');
pub const AGAIN: Key = Key::Char('r');
/// Other games of this kind call strict play "hard mode".
pub const STRICTNESS: Key = Key::Char('h');

/// The tab of a length, from 0 for the shortest.
#[derive(Clone, Copy)]
pub struct LengthTab(pub usize);

/// A row of the coach's table, or the tab of one of the leaderboard's lists.
#[derive(Clone, Copy)]
pub struct Selection(pub usize);

/// The mark under a digit's key.
#[derive(Clone, Copy)]
pub struct MarkAt(pub usize);

/// In a duel, the first player's keys for 0 to 9: the letters lie under 1, 2 and 3 like a keypad.
pub fn letter_pad(keyboard: Keyboard) -> [char; 10] {
    [' ', 'q', 'w', 'e', 'a', 's', 'd', 'z', 'x', 'c'].map(|key| keyboard.at(key))
}
