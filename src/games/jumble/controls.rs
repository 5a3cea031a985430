//! Keys and clicks, turned into actions.

use super::{
    action::Action,
    board_move::BoardMove,
    editor::{CLEAR, SHUFFLE, WordEditor},
    language::{Remaining, without_accent},
    rules::{Phase, Quest},
    stage::Stage,
};
use crate::{
    engine::Millis,
    ui::{Input, Key, widgets::Hint},
};

pub const END: Key = Key::Char('.');
pub const HINT: Key = Key::Char('/');
pub const TAKE_BACK: Key = Key::Char('-');

/// The answer to the player's last input. It stays until the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    Scored,
    Refused,
    TakenBack,
    EmptyBoard,
    NoHint,
    NoWordToTakeBack,
    TooLateToTakeBack,
    /// A letter of another script was typed.
    Layout,
    /// The player is asked whether the level is to end.
    ConfirmEnd,
}

/// How the heap lies on the screen.
#[derive(Default)]
pub struct Slots {
    /// The block in each slot, in reading order.
    pub order: Vec<usize>,
    pub columns: usize,
}

#[derive(Default)]
pub struct Controls {
    pub editor: WordEditor,
    /// What the player was last told, and when.
    pub notice: Option<(Notice, Millis)>,
}

impl Controls {
    /// Returns the move that `input` makes, if any, or the notice that says why it was refused.
    pub fn input(
        &mut self,
        input: &Input,
        quest: &Quest,
        slots: &Slots,
        now: Millis,
    ) -> Result<Option<Action>, Notice> {
        let stage = quest.stage();
        if quest.phase != Phase::Playing {
            return Ok((*input == Key::Enter.into()).then_some(Action::Next));
        }
        let was_ending = self.is_ending();
        if matches!(input, Input::Key(_) | Input::Target(_)) {
            self.notice = None;
        }
        // Backspace answers the question with no, and erases nothing.
        if was_ending && *input == Key::Backspace.into() {
            return Ok(None);
        }
        if let Some(board_move) = self.editor.input(input, &stage.board, &slots.order) {
            return Ok(Some(Action::Board(board_move)));
        }
        let Input::Key(key) = *input else { return Ok(None) };
        Ok(match key {
            END | Key::Enter if was_ending => Some(Action::End),
            // With seconds to go there is no time to ask.
            END if quest.is_urgent(now) => Some(Action::End),
            END => {
                self.notice = Some((Notice::ConfirmEnd, now));
                None
            }
            HINT if stage.rule_set.sells_hints => {
                Some(Action::Hint(stage.word_to_hint().ok_or(Notice::NoHint)?))
            }
            TAKE_BACK if stage.rule_set.allows_taking_back => {
                stage.played.last().ok_or(Notice::NoWordToTakeBack)?;
                Some(Action::TakeBack)
            }
            SHUFFLE => Some(Action::Shuffle),
            Key::Char(typed) if typed.is_alphabetic() => {
                Some(Action::Board(self.spell(typed, stage, slots)?))
            }
            Key::Enter if !self.editor.strays.is_empty() => return Err(Notice::Refused),
            Key::Enter if stage.board.is_empty() && stage.remaining() != Remaining::Rare => {
                return if self.editor.has_begun { Err(Notice::EmptyBoard) } else { Ok(None) };
            }
            Key::Enter => Some(Action::submit(stage)),
            Key::Left | Key::Right | Key::Up | Key::Down | Key::Tab => {
                self.step(key, stage, slots);
                None
            }
            _ => None,
        })
    }

    /// Takes the block for a typed letter, or the two for one such as ß.
    fn spell(&mut self, typed: char, stage: &Stage, slots: &Slots) -> Result<BoardMove, Notice> {
        let alphabet = &stage.language.alphabet;
        let letters = alphabet.fold(&typed.to_string());
        if !letters.chars().all(|letter| alphabet.is_of_its_script(letter)) {
            return Err(Notice::Layout);
        }
        self.editor.cursor = None;
        let mut taken = Vec::new();
        for letter in letters.chars() {
            let free = || {
                let order = slots.order.iter().copied();
                order.filter(|&block| stage.is_in_heap(block) && !taken.contains(&block))
            };
            // A keyboard may lack Ñ, so N takes it when no N is left.
            let accented =
                || free().find(|&block| without_accent(stage.heap.letter(block)) == letter);
            let Some(block) = stage.pick(letter, free()).or_else(accented) else {
                self.editor.add_stray(letter, stage.board.len());
                return Err(Notice::Refused);
            };
            taken.push(block);
        }
        match taken[..] {
            [block] => Ok(BoardMove::Take(block)),
            [first, second] => Ok(BoardMove::TakeTwo(first, second)),
            _ => Err(Notice::Layout),
        }
    }

    /// Moves to the next block in the key's direction, over empty slots and around the edges.
    fn step(&mut self, key: Key, stage: &Stage, slots: &Slots) {
        let count = slots.order.len();
        let stride = match key {
            Key::Left => count - 1,
            Key::Up => count - slots.columns,
            Key::Down => slots.columns,
            _ => 1,
        };
        let cursor = self.editor.cursor;
        let (from, stride) = cursor.map_or((count - 1, 1), |slot| (slot, stride));
        let mut ahead = (1..=count).map(|steps| (from + steps * stride) % count);
        self.editor.cursor = ahead.find(|&slot| stage.is_in_heap(slots.order[slot])).or(cursor);
    }

    /// Keeps the cursor on a block, when the one under it has gone.
    pub fn follow_heap(&mut self, quest: &Quest, slots: &Slots) {
        let is_empty = |slot: usize| !quest.stage().is_in_heap(slots.order[slot]);
        if self.editor.cursor.is_some_and(is_empty) {
            self.step(Key::Right, quest.stage(), slots);
        }
        self.editor.cursor.take_if(|slot| quest.phase != Phase::Playing || is_empty(*slot));
    }

    /// When the board was refused, for as long as that is the notice.
    pub fn refused_at(&self) -> Option<Millis> {
        self.notice.filter(|(notice, _)| *notice == Notice::Refused).map(|(_, at)| at)
    }

    pub fn is_ending(&self) -> bool {
        matches!(self.notice, Some((Notice::ConfirmEnd, _)))
    }

    /// Whether nothing stands on the board.
    pub fn is_board_empty(&self, stage: &Stage) -> bool {
        stage.board.is_empty() && self.editor.strays.is_empty()
    }

    pub fn hints(&self, quest: &Quest) -> Vec<Hint> {
        let stage = quest.stage();
        let [first, last] = stage.language.alphabet.range();
        let pick = match self.editor.cursor {
            Some(_) => Hint::key(Key::Tab, "take"),
            None => Hint::keys(format!("{first}-{last}"), "take"),
        };
        let shuffle = Hint::key(SHUFFLE, "shuffle");
        let choose = Hint::keys("←↑↓→", "choose");
        let confirm = Hint::key(Key::Enter, "end the level");
        match quest.phase {
            Phase::Playing if self.is_ending() => {
                vec![confirm, Hint::key(Key::Backspace, "play on")]
            }
            Phase::Playing if !self.is_board_empty(stage) => {
                let mut hints = vec![
                    Hint::key(Key::Enter, "submit"),
                    Hint::key(Key::Backspace, "erase"),
                    Hint::key(CLEAR, "clear"),
                    shuffle,
                    choose,
                ];
                // Typing needs no reminder where the footer is short of room, but Tab does.
                hints.insert(if self.editor.cursor.is_some() { 0 } else { 3 }, pick);
                hints
            }
            Phase::Playing if stage.remaining() == Remaining::Rare => {
                vec![confirm, pick, shuffle, choose]
            }
            Phase::Playing => vec![pick, shuffle, Hint::key(END, "end level"), choose],
            Phase::Between => {
                let meanings = stage.language.has_meanings().then(|| Hint::keys("←→", "meanings"));
                [Hint::key(Key::Enter, "next level")].into_iter().chain(meanings).collect()
            }
            _ => Vec::new(),
        }
    }
}
