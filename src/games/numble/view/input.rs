//! What keys and clicks mean on each page.

use super::{
    NumblePage, NumbleView,
    bindings::{
        AGAIN, CERTAIN, COACH, DAILY, DUEL, LengthTab, MarkAt, PRACTICE, RULE_OUT, SHARE,
        STRICTNESS, Selection, letter_pad,
    },
    leaderboard::LISTS,
};
use crate::{
    game::{Context, Request},
    games::numble::{
        action::{Action, DigitMark, Move},
        coach::Coaching,
        code::{Code, SHORTEST, digit_of},
        options::Format,
        rules::{Numble, Seat},
    },
    ui::{Input, Key, Keyboard, widgets::Hint},
};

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
    pub fn interpret(&mut self, input: &Input, rules: &Numble, cx: &mut Context) -> Option<Action> {
        let playing = self.page == NumblePage::Game && rules.ended_at.is_none();
        match *input {
            _ if playing && rules.is_duel() && self.is_too_small => {}
            _ if playing && rules.is_duel() => return duel_action(input, rules, cx.keyboard),
            _ if let Some(page) = input.target::<NumblePage>() => self.turn_to(page, rules, cx),
            Input::Key(Key::Tab | Key::BackTab) if self.page == NumblePage::Leaderboard => {
                self.turn_to(NumblePage::Game, rules, cx);
            }
            Input::Key(Key::Tab | Key::BackTab) => self.turn_to(NumblePage::Leaderboard, rules, cx),
            _ if playing => {
                return self.solo_move(input, &rules.seats[0]).map(|play| Action { seat: 0, play });
            }
            _ if let Some(Selection(index)) = input.target() => self.select(index, rules),
            Input::Key(Key::Up) | Input::Scroll(-1) => {
                self.select(self.selection.saturating_sub(1), rules);
            }
            Input::Key(Key::Down) | Input::Scroll(1) => self.select(self.selection + 1, rules),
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
                let mark = if key == RULE_OUT { DigitMark::RuledOut } else { DigitMark::Certain };
                self.marking = Some(mark).filter(|&mark| marking != Some(mark));
                None
            }
            Key::Char(key) => Some(match (digit_of(key)?, marking) {
                (digit, None) => Move::Enter(extended(seat, [digit])),
                (digit, Some(mark)) if seat.marks[usize::from(digit)] == mark => {
                    Move::Mark(digit, DigitMark::Open)
                }
                (digit, Some(mark)) => Move::Mark(digit, mark),
            }),
            Key::Enter => Some(Move::Guess(seat.entry)),
            Key::Backspace | Key::Delete => Some(erased(seat)),
            Key::Ctrl('u' | 'w') => Some(Move::Enter(Code::default())),
            _ => None,
        }
    }

    /// Handles a key on the leaderboard, or on any page once the game is over.
    fn browse(&mut self, key: Key, rules: &Numble, cx: &mut Context) {
        let over = rules.ended_at.is_some();
        let length = rules.options.length;
        match (key, self.page) {
            (DAILY, _) => self.launch(Format::Daily, cx),
            (PRACTICE, _) => self.launch(Format::Practice, cx),
            (DUEL, _) => self.launch(Format::Duel, cx),
            (AGAIN, _) | (Key::Enter, NumblePage::Game) if over => {
                self.launch(if rules.is_duel() { Format::Duel } else { Format::Practice }, cx);
            }
            (STRICTNESS, NumblePage::Leaderboard) => self.switch_strictness(rules, cx),
            (SHARE, _) if over => cx.ask(Request::Share),
            (COACH, NumblePage::Coach) => self.page = NumblePage::Game,
            (COACH, _) if over => self.turn_to(NumblePage::Coach, rules, cx),
            (Key::Left | Key::Right, NumblePage::Coach) if rules.is_duel() => {
                self.coach(usize::from(key == Key::Right), rules);
            }
            (Key::Left, NumblePage::Leaderboard) => self.change_length(length - 1, cx),
            (Key::Right, NumblePage::Leaderboard) => self.change_length(length + 1, cx),
            (Key::Char(key), NumblePage::Leaderboard) => {
                self.change_length(digit_of(key).unwrap_or(0).into(), cx);
            }
            _ => {}
        }
    }

    fn turn_to(&mut self, page: NumblePage, rules: &Numble, cx: &mut Context) {
        self.page = page;
        self.marking = None;
        self.selection = 0;
        match page {
            NumblePage::Leaderboard => cx.ask(Request::History),
            NumblePage::Coach if self.coaching.is_none() => {
                self.coach(rules.winner().unwrap_or(0), rules);
            }
            NumblePage::Game | NumblePage::Coach => {}
        }
    }

    /// Selects one of the leaderboard's lists, or one of the coach's rows.
    fn select(&mut self, index: usize, rules: &Numble) {
        let count = match (self.page, &self.coaching) {
            (NumblePage::Coach, Some((seat, _))) => rules.seats[*seat].tries.len(),
            _ => LISTS.len(),
        };
        self.selection = index.min(count.saturating_sub(1));
    }

    fn coach(&mut self, seat: usize, rules: &Numble) {
        self.selection = 0;
        self.coaching = Some((seat, Coaching::new(rules.options.length, &rules.seats[seat].tries)));
    }

    /// What Esc does, where it does not pause.
    pub fn escape(&self) -> Option<&'static str> {
        if self.page == NumblePage::Game { self.marking.map(|_| "cancel") } else { Some("back") }
    }

    pub fn hints(&self, rules: &Numble) -> Vec<Hint> {
        let again = Hint::key(AGAIN, "play again");
        let leaderboard = Hint::key(Key::Tab, "leaderboard");
        match (self.page, rules.ended_at) {
            (NumblePage::Leaderboard, _) if rules.is_race => vec![Hint::key(Key::Tab, "game")],
            (_, Some(_)) if rules.is_race => Vec::new(),
            (NumblePage::Leaderboard, _) => vec![
                Hint::key(Key::Tab, "game"),
                Hint::keys("3-5", "digits"),
                Hint::key(STRICTNESS, "strict"),
                Hint::key(PRACTICE, "practice"),
                Hint::key(DUEL, "duel"),
            ],
            (NumblePage::Coach, _) if rules.is_duel() => {
                let is_second = matches!(self.coaching, Some((1, _)));
                let other =
                    Hint::key(if is_second { Key::Left } else { Key::Right }, "other player");
                vec![other, Hint::key(COACH, "board"), again]
            }
            (NumblePage::Coach, _) => vec![again, Hint::key(COACH, "board"), leaderboard],
            (NumblePage::Game, Some(_)) if rules.is_duel() => {
                vec![Hint::key(AGAIN, "rematch"), Hint::key(PRACTICE, "practice"), leaderboard]
            }
            (NumblePage::Game, Some(_)) => {
                vec![again, Hint::key(SHARE, "share"), Hint::key(COACH, "coach"), leaderboard]
            }
            (NumblePage::Game, None) if rules.is_duel() => {
                vec![Hint::key(Key::Tab, "erase left"), Hint::key(Key::Backspace, "erase right")]
            }
            (NumblePage::Game, None) => {
                vec![Hint::keys("0-9", "type"), Hint::key(Key::Enter, "guess"), leaderboard]
            }
        }
    }
}
