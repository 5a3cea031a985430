//! Keys and clicks, turned into actions.

use super::{
    action::Action,
    blocks::Blocks,
    board::{Item, Strays},
    caption::Notice,
    dictionary::Remaining,
    rules::{Phase, Quest},
    stage::Stage,
    words,
};
use crate::{
    engine::Millis,
    ui::{Input, Key, widgets::Hint},
};

pub const CLEAR: Key = Key::Ctrl('u');
pub const SHUFFLE: Key = Key::Char(' ');
pub const END: Key = Key::Char('.');
pub const HINT: Key = Key::Char('/');
pub const TAKE_BACK: Key = Key::Char('-');

/// What an input comes to: a move, something to say, or neither.
pub type Response = Result<Option<Action>, Notice>;

#[derive(Default)]
pub struct Controls {
    /// The slot of the heap that the arrows have reached. Typing or clicking hides it.
    pub cursor: Option<usize>,
    pub strays: Strays,
    /// Whether the player has been asked if the level is to end.
    pub is_ending: bool,
}

impl Controls {
    pub fn input(
        &mut self,
        input: &Input,
        quest: &Quest,
        blocks: &Blocks,
        now: Millis,
    ) -> Response {
        let stage = quest.stage();
        if quest.phase != Phase::Playing {
            return Ok((*input == Key::Enter.into()).then_some(Action::Next));
        }
        if let Some(item) = input.target() {
            (self.cursor, self.is_ending) = (None, false);
            return Ok(self.pick_up(item, stage));
        }
        let Input::Key(key) = *input else { return Ok(None) };
        let was_ending = std::mem::take(&mut self.is_ending);
        Ok(match key {
            END | Key::Enter if was_ending => Some(Action::End),
            Key::Backspace if was_ending => None,
            // With seconds to go there is no time to ask.
            END if quest.is_urgent(now) => Some(Action::End),
            END => {
                self.is_ending = true;
                None
            }
            HINT if stage.is_arcade() => {
                Some(Action::Hint(stage.word_to_hint().ok_or(Notice::NoHint)?))
            }
            TAKE_BACK if stage.is_arcade() => {
                stage.played.last().ok_or(Notice::NoWordToTakeBack)?;
                Some(Action::TakeBack)
            }
            SHUFFLE => Some(Action::Shuffle),
            Key::Char(typed) if typed.is_alphabetic() => Some(self.spell(typed, stage, blocks)?),
            Key::Enter if self.strays.last().is_some() => return Err(Notice::Refused),
            Key::Enter if stage.board.is_empty() && stage.remaining != Remaining::Rare => {
                return Err(Notice::EmptyBoard);
            }
            Key::Enter => Some(Action::submit(quest)),
            Key::Backspace | Key::Delete => {
                self.strays.among(&stage.board).pop().and_then(|item| self.pick_up(item, stage))
            }
            CLEAR => {
                self.strays = Strays::default();
                Some(Action::Clear)
            }
            Key::Tab if self.cursor.is_some() => {
                self.cursor.map(|slot| Action::Take(blocks.order[slot]))
            }
            Key::Left | Key::Right | Key::Up | Key::Down | Key::Tab => {
                self.step(key, stage, blocks);
                None
            }
            _ => None,
        })
    }

    fn spell(&mut self, typed: char, stage: &Stage, blocks: &Blocks) -> Result<Action, Notice> {
        let letter = words::fold(typed);
        if !letter.is_ascii_lowercase() {
            return Err(Notice::Layout);
        }
        self.cursor = None;
        let in_heap = blocks.order.iter().copied().filter(|&block| stage.is_in_heap(block));
        stage.pick(letter, in_heap).map(Action::Take).ok_or_else(|| {
            self.strays.add(letter, &stage.board);
            Notice::Refused
        })
    }

    /// Moves a block between the heap and the board, or throws a stray away.
    fn pick_up(&mut self, item: Item, stage: &Stage) -> Option<Action> {
        self.strays.remove(item, &stage.board);
        match item {
            Item::Block(block) if stage.board.contains(&block) => Some(Action::Return(block)),
            Item::Block(block) => Some(Action::Take(block)),
            Item::Stray(..) => None,
        }
    }

    /// Moves to the next block in the key's direction, over empty slots and around the edges.
    fn step(&mut self, key: Key, stage: &Stage, blocks: &Blocks) {
        let count = blocks.order.len();
        let stride = match key {
            Key::Left => count - 1,
            Key::Up => count - blocks.columns,
            Key::Down => blocks.columns,
            _ => 1,
        };
        let (from, stride) = self.cursor.map_or((count - 1, 1), |slot| (slot, stride));
        let mut slots = (1..=count).map(|steps| (from + steps * stride) % count);
        self.cursor = slots.find(|&slot| stage.is_in_heap(blocks.order[slot])).or(self.cursor);
    }

    /// Keeps the cursor on a block, when the one under it has gone.
    pub fn settle(&mut self, quest: &Quest, blocks: &Blocks) {
        let is_empty = |slot: usize| !quest.stage().is_in_heap(blocks.order[slot]);
        if self.cursor.is_some_and(is_empty) {
            self.step(Key::Right, quest.stage(), blocks);
        }
        self.cursor = self.cursor.filter(|&slot| quest.phase == Phase::Playing && !is_empty(slot));
    }

    /// Whether nothing stands on the board.
    pub fn is_bare(&self, stage: &Stage) -> bool {
        stage.board.is_empty() && self.strays.last().is_none()
    }

    pub fn hints(&self, quest: &Quest) -> Vec<Hint> {
        let stage = quest.stage();
        let pick = match self.cursor {
            Some(_) => Hint::key(Key::Tab, "take"),
            None => Hint::keys("A-Z", "take"),
        };
        let (shuffle, choose) = (Hint::key(SHUFFLE, "shuffle"), Hint::keys("←↑↓→", "choose"));
        let confirm = Hint::key(Key::Enter, "end the level");
        match quest.phase {
            Phase::Playing if self.is_ending => vec![confirm, Hint::key(Key::Backspace, "play on")],
            Phase::Playing if !self.is_bare(stage) => {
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
            Phase::Playing if stage.remaining == Remaining::Rare => {
                vec![confirm, pick, shuffle, choose]
            }
            Phase::Playing => vec![pick, shuffle, Hint::key(END, "end level"), choose],
            Phase::Between => {
                vec![Hint::key(Key::Enter, "next level"), Hint::keys("←→", "meanings")]
            }
            _ => Vec::new(),
        }
    }
}
