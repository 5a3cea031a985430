//! Keys and clicks while a word is spelled, turned into actions.

use crate::{
    game::NoMove,
    games::jumble::{
        board_move::BoardMove,
        editor::{CLEAR, SHUFFLE, WordEditor},
        language::without_accent,
        tower::{
            action::{Action, Step},
            bag::{self, BLANK},
            rules::Tower,
            search, wording,
        },
    },
    ui::{
        Input, Key,
        widgets::{Hint, cycle},
    },
};

pub const SWAP: Key = Key::Char('/');

/// Returns the move that `input` makes, if any, or why it was refused. `slots` holds the ids
/// of the hand as it lies.
pub fn input(
    editor: &mut WordEditor,
    input: &Input,
    tower: &Tower,
    slots: &[usize],
) -> Result<Option<Action>, NoMove> {
    if let Some(board_move) = editor.input(input, &bag::ids(&tower.board), slots) {
        return Ok(Some(Step::Board(board_move).into()));
    }
    let Input::Key(key) = *input else { return Ok(None) };
    match key {
        Key::Char(typed) if typed.is_alphabetic() => {
            return Ok(Some(spell(editor, typed, tower)?.into()));
        }
        Key::Enter if editor.has_begun || !tower.board.is_empty() => {
            return submit(editor, tower).map(Some);
        }
        SWAP => return swap(tower).map(Some),
        Key::Right | Key::Down | Key::Tab => {
            editor.cursor = Some(editor.cursor.map_or(0, |slot| cycle::next(slot, slots.len())));
        }
        Key::Left | Key::Up => {
            editor.cursor = Some(cycle::previous(editor.cursor.unwrap_or(0), slots.len()));
        }
        _ => {}
    }
    Ok(None)
}

/// A keyboard may lack Ñ, so N takes that block when there is no N. A blank comes last.
fn spell(editor: &mut WordEditor, typed: char, tower: &Tower) -> Result<Step, NoMove> {
    editor.cursor = None;
    let hand = &tower.climb.hand;
    let alphabet = &tower.language.alphabet;
    let letters: Vec<char> = alphabet.fold(&typed.to_string()).chars().collect();
    if let [first, second] = letters[..]
        && let Some(first) = hand.pick(first, &tower.board)
        && let Some(second) = hand.pick(second, &[&tower.board[..], &[first]].concat())
    {
        return Ok(Step::Board(BoardMove::TakeTwo(first.id, second.id)));
    }
    let letter = letters.first().copied().unwrap_or(typed);
    if !alphabet.is_of_its_script(letter) {
        return Err("Your keyboard types another alphabet.".into());
    }
    let twins = alphabet.letters().filter(|&own| without_accent(own) == letter);
    let found =
        std::iter::once(letter).chain(twins).filter_map(|letter| hand.pick(letter, &tower.board));
    match found.min_by_key(|block| block.is_blank) {
        Some(block) if block.is_blank && alphabet.has(letter) => {
            Ok(Step::TakeBlank(block.id, letter))
        }
        Some(block) if block.letter != BLANK => Ok(Step::Board(BoardMove::Take(block.id))),
        _ => {
            editor.add_stray(letter, tower.board.len());
            Err(wording::missing_letter(letter, &tower.climb).into())
        }
    }
}

fn submit(editor: &WordEditor, tower: &Tower) -> Result<Action, NoMove> {
    let climb = &tower.climb;
    if let Some(&(_, letter)) = editor.strays.last() {
        return Err(wording::missing_letter(letter, climb).into());
    }
    wording::check_length(tower.board.len(), climb)?;
    let word = search::word_of(&tower.board, climb, &tower.language);
    Ok(tower.word_action(word.ok_or("That is not a word. It cost nothing.")?))
}

pub fn hints(editor: &WordEditor, tower: &Tower) -> Vec<Hint> {
    let mut hints = Vec::new();
    hints.extend(editor.cursor.map(|_| Hint::key(Key::Tab, "take")));
    if tower.board.is_empty() && editor.strays.is_empty() {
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

fn swap(tower: &Tower) -> Result<Action, NoMove> {
    if tower.climb.floor().swaps_left == 0 {
        Err(wording::NO_SWAPS.into())
    } else if tower.board.is_empty() {
        Err("Put the blocks to swap on the board.".into())
    } else {
        Ok(tower.action(Step::Swap(bag::ids(&tower.board))))
    }
}
