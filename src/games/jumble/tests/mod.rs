mod lists;
mod records;
mod rules;
mod screens;

use super::{
    GAME,
    action::Action,
    deal::{Deal, Heap},
    rules::Quest,
};
use crate::{
    engine::{Rules, Run, Setup},
    games::kit::testing,
};

fn setup(level: &str, seed: u64) -> Setup {
    testing::setup(&GAME, &[("level", level), ("seed", &seed.to_string())])
}

fn start(level: &str, seed: u64) -> Run<Quest> {
    testing::start(setup(level, seed))
}

/// A quest whose first level is the eight letters of `words`, lying backwards.
fn dealt(words: &str) -> Run<Quest> {
    let mut record = start("easy", 1).record().clone();
    let mut deal: Deal = Quest::deal(&crate::engine::Start::of(&record.setup, 1).unwrap());
    let clearance: Vec<String> = words.split(' ').map(Into::into).collect();
    deal.heaps[0] = Heap { letters: clearance.concat().chars().rev().collect(), clearance };
    record.deal = toml::Table::try_from(deal).unwrap();
    Run::load(record).unwrap()
}

/// The move that stands `letter` on the board, if the heap has one.
fn take(quest: &Quest, letter: char) -> Option<Action> {
    let round = quest.round();
    let has = |&block: &usize| round.is_in_heap(block) && round.heap.letter(block) == letter;
    (0..round.level.blocks).find(has).map(Action::Take)
}

fn spell(run: &mut Run<Quest>, word: &str) {
    for letter in word.chars() {
        assert!(run.act(&take(run.rules(), letter).unwrap()));
    }
}

fn play(run: &mut Run<Quest>, word: &str) {
    spell(run, word);
    assert!(run.act(&Action::submit(run.rules())));
}

fn clear_level(run: &mut Run<Quest>) {
    for word in run.rules().round().heap.clearance.clone() {
        play(run, &word);
    }
}
