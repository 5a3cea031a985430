//! What keys and clicks mean on each page.

use super::{NumbleView, Page, PageTab, keypad::MarkAt, settings::LengthTab};
use crate::{
    game::{Context, Request},
    games::numble::{
        action::{Action, Mark, Move},
        coach::Review,
        code::{Code, SHORTEST, digit_of},
        options::Format,
        rules::{Numble, Seat},
    },
    ui::{Input, Key, Keyboard, widgets::Hint},
};

pub const RULE_OUT: Key = Key::Char('x');
pub const CERTAIN: Key = Key::Char('c');
pub const COACH: Key = Key::Char('c');
pub const SHARE: Key = Key::Char('s');
pub const DAILY: Key = Key::Char('d');
pub const PRACTICE: Key = Key::Char('p');
pub const DUEL: Key = Key::Char('v');
pub const AGAIN: Key = Key::Char('r');
pub const STRICTNESS: Key = Key::Char('t');

/// In a duel, the first player's keys for 0 to 9: the letters lie under 1, 2 and 3 like a keypad.
pub fn letter_pad(keyboard: Keyboard) -> [char; 10] {
    [' ', 'q', 'w', 'e', 'a', 's', 'd', 'z', 'x', 'c'].map(|key| keyboard.at(key))
}

fn erased(seat: &Seat) -> Move {
    Move::Enter(seat.entry.digits().take(seat.entry.length().saturating_sub(1)).collect())
}

/// The entry with `digits` after it, as far as they fit.
fn extended(seat: &Seat, digits: impl IntoIterator<Item = u8>) -> Code {
    seat.entry.digits().chain(digits).take(seat.secret.length()).collect()
}

fn duel_action(input: &Input, rules: &Numble, keyboard: Keyboard) -> Option<Action> {
    let pad = letter_pad(keyboard);
    let (seat, digit) = match *input {
        Input::Key(Key::Tab) => (0, None),
        Input::Key(Key::Backspace | Key::Delete) => (1, None),
        Input::Key(Key::Char(key)) => match pad.iter().position(|&letter| letter == key) {
            Some(digit) => (0, Some(digit as u8)),
            None => (1, Some(digit_of(key)?)),
        },
        _ => return None,
    };
    let play = match digit.map(|digit| extended(&rules.seats[seat], [digit])) {
        Some(code) if code.length() == rules.options.length => Move::Guess(code),
        Some(code) => Move::Enter(code),
        None => erased(&rules.seats[seat]),
    };
    Some(Action { seat, play })
}

impl NumbleView {
    pub(super) fn interpret(
        &mut self,
        input: &Input,
        rules: &Numble,
        cx: &mut Context,
    ) -> Option<Action> {
        let playing = self.page == Page::Game && rules.ended_at.is_none();
        match *input {
            _ if playing && rules.is_duel() => return duel_action(input, rules, cx.keyboard),
            _ if let Some(PageTab(index)) = input.target() => {
                self.turn_to(Page::ALL[index], rules, cx);
            }
            Input::Key(Key::Tab | Key::BackTab) if self.page == Page::Leaderboard => {
                self.turn_to(Page::Game, rules, cx);
            }
            Input::Key(Key::Tab | Key::BackTab) => self.turn_to(Page::Leaderboard, rules, cx),
            _ if playing => {
                return self.solo_move(input, &rules.seats[0]).map(|play| Action { seat: 0, play });
            }
            // Nobody leaves a race for another game.
            _ if rules.is_race => {}
            Input::Key(key) => self.browse(key, rules, cx),
            _ if let Some(LengthTab(index)) = input.target() => {
                self.change_length(SHORTEST + index, cx);
            }
            _ => {}
        }
        None
    }

    fn solo_move(&mut self, input: &Input, seat: &Seat) -> Option<Move> {
        let key = match input {
            Input::Key(key) => *key,
            _ if let Some(MarkAt(digit)) = input.target() => {
                return Some(Move::Mark(digit as u8, seat.marks[digit].next()));
            }
            Input::Paste(text) => {
                return Some(Move::Enter(extended(seat, text.chars().filter_map(digit_of))));
            }
            _ => return None,
        };
        let marking = self.marking.take();
        match key {
            RULE_OUT | CERTAIN => {
                let mark = if key == RULE_OUT { Mark::RuledOut } else { Mark::Certain };
                self.marking = Some(mark).filter(|&mark| marking != Some(mark));
                None
            }
            Key::Char(key) => Some(match (digit_of(key)?, marking) {
                (digit, None) => Move::Enter(extended(seat, [digit])),
                (digit, Some(mark)) if seat.marks[usize::from(digit)] == mark => {
                    Move::Mark(digit, Mark::Open)
                }
                (digit, Some(mark)) => Move::Mark(digit, mark),
            }),
            Key::Enter => Some(Move::Guess(seat.entry)),
            Key::Backspace | Key::Delete => Some(erased(seat)),
            Key::Ctrl('u') => Some(Move::Enter(Code::default())),
            _ => None,
        }
    }

    /// A key on the leaderboard, or on any page once the game is over.
    fn browse(&mut self, key: Key, rules: &Numble, cx: &mut Context) {
        let over = rules.ended_at.is_some();
        let length = rules.options.length;
        match (key, self.page) {
            (DAILY, _) => self.launch(Format::Daily, cx),
            (PRACTICE, _) => self.launch(Format::Practice, cx),
            (DUEL, _) => self.launch(Format::Duel, cx),
            (AGAIN, _) | (Key::Enter, Page::Game) if over => {
                self.launch(if rules.is_duel() { Format::Duel } else { Format::Practice }, cx);
            }
            (STRICTNESS, Page::Leaderboard) => self.switch_strictness(cx),
            (SHARE, _) if over => cx.ask(Request::Share),
            (COACH, Page::Coach) => self.page = Page::Game,
            (COACH, _) if over => self.turn_to(Page::Coach, rules, cx),
            (Key::Left | Key::Right, Page::Coach) if rules.is_duel() => {
                self.coach(usize::from(key == Key::Right), rules);
            }
            (Key::Left, Page::Leaderboard) => self.change_length(length - 1, cx),
            (Key::Right, Page::Leaderboard) => self.change_length(length + 1, cx),
            (Key::Char(key), Page::Leaderboard) => {
                self.change_length(digit_of(key).unwrap_or(0).into(), cx);
            }
            _ => {}
        }
    }

    fn turn_to(&mut self, page: Page, rules: &Numble, cx: &mut Context) {
        (self.page, self.marking) = (page, None);
        match page {
            Page::Leaderboard => cx.ask(Request::History),
            Page::Coach if self.review.is_none() => self.coach(rules.winner().unwrap_or(0), rules),
            Page::Game | Page::Coach => {}
        }
    }

    fn coach(&mut self, seat: usize, rules: &Numble) {
        self.review = Some((seat, Review::new(rules.options.length, &rules.seats[seat].tries)));
    }

    /// What Esc does, where it does not pause.
    pub(super) fn escape(&self) -> Option<&'static str> {
        if self.page == Page::Game { self.marking.map(|_| "cancel") } else { Some("back") }
    }

    pub(super) fn hints(&self, rules: &Numble) -> Vec<Hint> {
        let again = Hint::key(AGAIN, "play again");
        let leaderboard = Hint::key(Key::Tab, "leaderboard");
        match (self.page, rules.ended_at) {
            (Page::Leaderboard, _) if rules.is_race => vec![Hint::key(Key::Tab, "game")],
            (_, Some(_)) if rules.is_race => Vec::new(),
            (Page::Leaderboard, _) => vec![
                Hint::key(Key::Tab, "game"),
                Hint::keys("3-5", "digits"),
                Hint::key(STRICTNESS, "strict"),
                Hint::key(PRACTICE, "practice"),
                Hint::key(DUEL, "duel"),
            ],
            (Page::Coach, _) if rules.is_duel() => {
                vec![Hint::keys("←→", "player"), Hint::key(COACH, "board"), again]
            }
            (Page::Coach, _) => vec![again, Hint::key(COACH, "board"), leaderboard],
            (Page::Game, Some(_)) if rules.is_duel() => {
                vec![Hint::key(AGAIN, "rematch"), Hint::key(PRACTICE, "practice"), leaderboard]
            }
            (Page::Game, Some(_)) => {
                vec![again, Hint::key(SHARE, "share"), Hint::key(COACH, "coach"), leaderboard]
            }
            (Page::Game, None) if rules.is_duel() => {
                vec![Hint::key(Key::Tab, "erase left"), Hint::key(Key::Backspace, "erase right")]
            }
            (Page::Game, None) => {
                vec![Hint::keys("0-9", "type"), Hint::key(Key::Enter, "guess"), leaderboard]
            }
        }
    }
}
