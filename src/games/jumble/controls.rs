//! Keys and clicks, turned into actions.

use super::{
    action::Action,
    blocks::Blocks,
    caption::Notice,
    dictionary::Remaining,
    rules::{Phase, Quest},
};
use crate::games::jumble::blocks::BlockAt;
use crate::ui::{Input, Key, widgets::Hint};

pub const CLEAR: Key = Key::Ctrl('u');
pub const SHUFFLE: Key = Key::Char(' ');

/// What an input comes to: a move, a reason why not, or neither.
pub type Response = Result<Option<Action>, Notice>;

#[derive(Default)]
pub struct Controls {
    /// The slot of the heap that the arrows have reached. Typing or clicking hides it.
    pub cursor: Option<usize>,
}

impl Controls {
    pub fn input(&mut self, input: &Input, quest: &Quest, blocks: &Blocks) -> Response {
        let round = quest.round();
        if quest.phase != Phase::Playing {
            return Ok((*input == Key::Enter.into()).then_some(Action::Next));
        }
        Ok(match *input {
            Input::Key(Key::Char(letter)) if letter.is_ascii_alphabetic() => {
                self.cursor = None;
                let letter = letter.to_ascii_lowercase();
                let has =
                    |&block: &usize| round.is_in_heap(block) && round.heap.letter(block) == letter;
                let block = blocks.order.iter().copied().find(has);
                Some(Action::Take(block.ok_or(Notice::NoSuchBlock(letter))?))
            }
            Input::Key(Key::Char(letter)) if letter.is_alphabetic() => return Err(Notice::Layout),
            _ if let Some(BlockAt(block)) = input.target() => {
                self.cursor = None;
                Some(if round.board.contains(&block) {
                    Action::Return(block)
                } else {
                    Action::Take(block)
                })
            }
            Input::Key(Key::Enter)
                if round.board.is_empty() && round.remaining != Remaining::Rare =>
            {
                return Err(Notice::EmptyBoard);
            }
            Input::Key(Key::Enter) => Some(Action::submit(quest)),
            Input::Key(Key::Backspace | Key::Delete) => {
                round.board.last().copied().map(Action::Return)
            }
            Input::Key(CLEAR) => Some(Action::Clear),
            Input::Key(SHUFFLE) => Some(Action::Shuffle),
            Input::Key(Key::Tab) if self.cursor.is_some() => {
                self.cursor.map(|slot| Action::Take(blocks.order[slot]))
            }
            Input::Key(key @ (Key::Left | Key::Right | Key::Up | Key::Down | Key::Tab)) => {
                self.step(key, quest, blocks);
                None
            }
            _ => None,
        })
    }

    /// Moves to the next block in the key's direction, over empty slots and around the edges.
    fn step(&mut self, key: Key, quest: &Quest, blocks: &Blocks) {
        let count = blocks.order.len();
        let stride = match key {
            Key::Left => count - 1,
            Key::Up => count - blocks.columns,
            Key::Down => blocks.columns,
            _ => 1,
        };
        let (from, stride) = self.cursor.map_or((count - 1, 1), |slot| (slot, stride));
        let mut slots = (1..=count).map(|steps| (from + steps * stride) % count);
        self.cursor =
            slots.find(|&slot| quest.round().is_in_heap(blocks.order[slot])).or(self.cursor);
    }

    /// Keeps the cursor on a block, when the one under it has gone.
    pub fn settle(&mut self, quest: &Quest, blocks: &Blocks) {
        let is_empty = |slot: usize| !quest.round().is_in_heap(blocks.order[slot]);
        if self.cursor.is_some_and(is_empty) {
            self.step(Key::Right, quest, blocks);
        }
        self.cursor = self.cursor.filter(|&slot| quest.phase == Phase::Playing && !is_empty(slot));
    }

    pub fn hints(&self, quest: &Quest) -> Vec<Hint> {
        let round = quest.round();
        let pick = match self.cursor {
            Some(_) => Hint::key(Key::Tab, "take"),
            None => Hint::keys("A-Z", "take"),
        };
        let (shuffle, choose) = (Hint::key(SHUFFLE, "shuffle"), Hint::keys("←↑↓→", "choose"));
        match quest.phase {
            Phase::Playing if !round.board.is_empty() => {
                let mut hints = vec![
                    Hint::key(Key::Enter, "submit"),
                    Hint::key(Key::Backspace, "undo"),
                    Hint::key(CLEAR, "clear"),
                    shuffle,
                    choose,
                ];
                // Typing needs no reminder where the footer is short of room, but Tab does.
                hints.insert(if self.cursor.is_some() { 0 } else { 3 }, pick);
                hints
            }
            Phase::Playing if round.remaining == Remaining::Rare => {
                vec![Hint::key(Key::Enter, "end the level"), pick, shuffle, choose]
            }
            Phase::Playing => vec![pick, choose, shuffle],
            Phase::Between => vec![Hint::key(Key::Enter, "next level")],
            Phase::Won | Phase::OutOfTime | Phase::GivenUp => Vec::new(),
        }
    }
}
