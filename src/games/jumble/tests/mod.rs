mod arcade;
mod extras;
mod home;
mod lists;
mod meanings;
mod merits;
pub(super) mod own_lists;
mod plain;
mod records;
mod rules;
mod screens;

use super::{
    GAME,
    action::Action,
    board_move::BoardMove::{Clear, Return, Take},
    deal::{Deal, Heap},
    language::english::COMMON,
    rules::{Phase, Quest},
};
use crate::{
    engine::{Rules, Run, Setup, Start},
    game::testing::{self, Screen},
};

fn setup(level: &str, seed: u64) -> Setup {
    testing::setup(&GAME, &[("level", level), ("seed", &seed.to_string())])
}

fn start(level: &str, seed: u64) -> Run<Quest> {
    testing::start(setup(level, seed))
}

fn arcade(seed: u64) -> Run<Quest> {
    testing::start(testing::setup(&GAME, &[("arcade", "true"), ("seed", &seed.to_string())]))
}

fn deal_of(setup: &Setup) -> Deal {
    Quest::deal(&Start::of(setup).unwrap())
}

/// A Classic quest whose first level is the eight letters of `words`, lying backwards.
fn dealt(words: &str) -> Run<Quest> {
    with_first_heap(&start("easy", 1), words, None)
}

/// The same in Arcade, with `gold` on the gold block.
fn gilded(words: &str, gold: char) -> Run<Quest> {
    with_first_heap(&arcade(1), words, Some(gold))
}

fn with_first_heap(run: &Run<Quest>, words: &str, gold: Option<char>) -> Run<Quest> {
    let mut record = run.record().clone();
    let mut deal = deal_of(&record.setup);
    let clearance: Vec<String> = words.split(' ').map(Into::into).collect();
    let letters: String = clearance.concat().chars().rev().collect();
    deal.heaps[0] = Heap { gold: gold.and_then(|gold| letters.find(gold)), letters, clearance };
    record.deal = toml::Table::try_from(deal).unwrap();
    Run::load(record).unwrap()
}

/// The move that stands `letter` on the board, if the heap has one.
fn take(quest: &Quest, letter: char) -> Option<Action> {
    let stage = quest.stage();
    let has = |&block: &usize| stage.is_in_heap(block) && stage.heap.letter(block) == letter;
    (0..stage.level.blocks()).find(has).map(Take).map(Action::Board)
}

/// Mostly a move towards the first common word that is left. The lowest chances give other moves.
fn choose(quest: &Quest, chance: usize) -> Option<Action> {
    let stage = quest.stage();
    let goal = COMMON.made_from(&stage.unused_letters()).next().unwrap_or_default();
    match (chance, goal.strip_prefix(&quest.word())) {
        _ if quest.phase == Phase::Between => Some(Action::Next),
        (0, _) => Some(Action::End),
        (1..=3, _) => Some(Action::TakeBack),
        (4..=5, _) => stage.word_to_hint().map(Action::Hint),
        (6, _) => Some(Action::Shuffle),
        (7, _) => stage.board.first().copied().map(Return).map(Action::Board),
        (8, _) | (_, Some("")) => Some(Action::submit(stage)),
        (_, Some(rest)) => take(quest, rest.chars().next()?),
        (_, None) => Some(Action::Board(Clear)),
    }
}

fn screen(words: &str) -> Screen {
    GAME.resume(&dealt(words))
}

fn heap_letters(run: &Run<Quest>) -> String {
    let stage = run.rules().stage();
    stage.letters_after(&stage.board)
}

fn spell(run: &mut Run<Quest>, word: &str) {
    for letter in word.chars() {
        assert!(run.act(&take(run.rules(), letter).unwrap()));
    }
}

fn play(run: &mut Run<Quest>, word: &str) {
    spell(run, word);
    assert!(run.act(&Action::submit(run.rules().stage())));
}

fn clear_level(run: &mut Run<Quest>) {
    for word in run.rules().stage().heap.clearance.clone() {
        play(run, &word);
    }
}

/// Clears every level that is left.
fn won(mut run: Run<Quest>) -> Run<Quest> {
    while run.rules().outcome().is_none() {
        clear_level(&mut run);
        run.act(&Action::Next);
    }
    run
}
