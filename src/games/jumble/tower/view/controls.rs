//! Keys and clicks while a word is spelled, turned into actions.

use crate::{
    engine::Millis,
    game::NoMove,
    games::jumble::{
        controls::{CLEAR, ERASE_WORD, SHUFFLE},
        language::without_accent,
        strays::{Item, Strays},
        tower::{
            action::{Action, Step},
            bag::{self, BLANK},
            rules::Tower,
            search, wording,
        },
    },
    ui::{Input, Key, widgets::Hint},
};

pub const SWAP: Key = Key::Char('/');

/// What an input comes to: a move, why there is none, or neither.
pub type Response = Result<Option<Action>, NoMove>;

#[derive(Default)]
pub struct Controls {
    /// The slot of the hand that the arrows have reached. Typing or clicking hides it.
    pub cursor: Option<usize>,
    pub strays: Strays,
    /// When the last input was refused, until the next.
    pub refused_at: Option<Millis>,
    /// Whether the player has done anything on this floor but press Enter.
    has_begun: bool,
}

impl Controls {
    /// `order` is the ids of the hand as it lies.
    pub fn input(&mut self, input: &Input, tower: &Tower, order: &[usize]) -> Response {
        self.has_begun |= !matches!(input, Input::Key(Key::Enter) | Input::Hover(_));
        if let Some(item) = input.target() {
            self.cursor = None;
            return Ok(self.pick_up(item, tower));
        }
        let Input::Key(key) = *input else { return Ok(None) };
        let count = order.len();
        Ok(match key {
            Key::Char(typed) if typed.is_alphabetic() => Some(self.spell(typed, tower)?),
            // One Enter too many, after the lesson or a choice, is no mistake.
            Key::Enter if !self.has_begun && tower.board.is_empty() => None,
            Key::Enter => Some(self.submit(tower)?),
            SWAP => Some(swap(tower)?),
            Key::Backspace | Key::Delete => {
                let last = self.strays.among(&bag::ids(&tower.board)).pop();
                last.and_then(|item| self.pick_up(item, tower))
            }
            CLEAR | ERASE_WORD => {
                self.strays = Strays::default();
                Some(Step::Clear.into())
            }
            Key::Tab if let Some(&id) = self.cursor.and_then(|slot| order.get(slot)) => {
                self.pick_up(Item::Block(id), tower)
            }
            Key::Right | Key::Down | Key::Tab => {
                self.cursor = Some(self.cursor.map_or(0, |slot| (slot + 1) % count));
                None
            }
            Key::Left | Key::Up => {
                self.cursor = Some((self.cursor.unwrap_or(0) + count - 1) % count);
                None
            }
            _ => None,
        })
    }

    /// A keyboard may lack Ñ, so N takes that block when there is no N. A blank comes last.
    fn spell(&mut self, typed: char, tower: &Tower) -> Result<Action, NoMove> {
        self.cursor = None;
        let hand = &tower.climb.hand;
        let alphabet = &tower.language.alphabet;
        let letters: Vec<char> = alphabet.fold(&typed.to_string()).chars().collect();
        if let [first, second] = letters[..]
            && let Some(first) = hand.pick(first, &tower.board)
            && let Some(second) = hand.pick(second, &[&tower.board[..], &[first]].concat())
        {
            return Ok(Step::TakeTwo(first.id, second.id).into());
        }
        let letter = letters.first().copied().unwrap_or(typed);
        if !alphabet.is_of_its_script(letter) {
            return Err("Your keyboard types another alphabet.".into());
        }
        let twins = alphabet.letters().filter(|&own| without_accent(own) == letter);
        let found = std::iter::once(letter)
            .chain(twins)
            .filter_map(|letter| hand.pick(letter, &tower.board));
        match found.min_by_key(|block| block.is_blank) {
            Some(block) if block.is_blank && alphabet.has(letter) => {
                Ok(Step::Take(block.id, Some(letter)).into())
            }
            Some(block) if block.letter != BLANK => Ok(Step::Take(block.id, None).into()),
            _ => {
                self.strays.add(letter, &bag::ids(&tower.board));
                Err(wording::lack(letter, &tower.climb).into())
            }
        }
    }

    fn submit(&self, tower: &Tower) -> Result<Action, NoMove> {
        let climb = &tower.climb;
        if let Some(letter) = self.strays.last() {
            return Err(wording::lack(letter, climb).into());
        }
        climb.check_length(tower.board.len()).map_err(|fault| wording::fault(fault, climb))?;
        let word = search::word_of(&tower.board, climb, &tower.language);
        Ok(tower.word_action(word.ok_or("That is not a word. It cost nothing.")?))
    }

    /// Moves a block between the hand and the board, or throws a stray away.
    fn pick_up(&mut self, item: Item, tower: &Tower) -> Option<Action> {
        let board = bag::ids(&tower.board);
        self.strays.remove(item, &board);
        match item {
            Item::Block(id) if board.contains(&id) => Some(Step::Return(id).into()),
            Item::Block(id) => Some(Step::Take(id, None).into()),
            Item::Stray(..) => None,
        }
    }

    pub fn hints(&self, tower: &Tower) -> Vec<Hint> {
        let mut hints = Vec::new();
        hints.extend(self.cursor.map(|_| Hint::key(Key::Tab, "take")));
        if tower.board.is_empty() && self.strays.is_empty() {
            let [first, last] = tower.language.alphabet.range();
            hints.push(Hint::keys(format!("{first}-{last}"), "spell"));
            hints.push(Hint::key(SHUFFLE, "shuffle"));
            let charms = tower.climb.charms.len();
            hints.extend((charms > 0).then(|| Hint::keys("1-5", "charms")));
            hints.push(Hint::keys("←→", "choose"));
        } else {
            hints.push(Hint::key(Key::Enter, "play"));
            hints.extend((tower.climb.floor().swaps_left > 0).then(|| Hint::key(SWAP, "swap")));
            hints.extend([Hint::key(CLEAR, "clear"), Hint::key(Key::Backspace, "undo")]);
        }
        hints
    }
}

fn swap(tower: &Tower) -> Result<Action, NoMove> {
    if tower.climb.floor().swaps_left == 0 {
        Err(wording::NO_SWAPS.into())
    } else if tower.board.is_empty() {
        Err("Put the blocks to swap on the board.".into())
    } else {
        Ok(tower.action(Step::Swap(bag::ids(&tower.board))))
    }
}
