mod charms;
mod own_lists;
mod plain;
mod rules;
mod screens;
mod skill;

use super::{
    action::{Action, Step},
    bag,
    charms::Charm,
    climb::{Climb, Phase},
    deal::TowerDeal,
    floors::{Ascent, FloorRule},
    offer::Offer,
    rules::Tower,
    search,
};
use crate::{
    engine::{Record, Rules, Run, Seed, Setup},
    game::testing::{self, Screen},
    games::jumble::{GAME, language::Language},
};

/// [`next_move`] wins this seed.
const WINNING_SEED: u64 = 3;

fn setup(seed: u64) -> Setup {
    testing::setup(&GAME, &[("tower", "true"), ("seed", &seed.to_string())])
}

fn start(seed: u64) -> Run<Tower> {
    testing::start(setup(seed))
}

/// A run whose deal has been changed.
fn start_with(change: impl FnOnce(&mut TowerDeal)) -> Run<Tower> {
    Run::load(record_with(change)).unwrap()
}

fn record_with(change: impl FnOnce(&mut TowerDeal)) -> Record {
    let mut record = start(1).record().clone();
    let mut deal: TowerDeal = record.deal.try_into().unwrap();
    change(&mut deal);
    record.deal = toml::Table::try_from(deal).unwrap();
    record
}

fn charm(name: &str) -> Offer {
    Offer::Charm(Charm::named(name).expect(name))
}

/// A floor with no target in reach, under `rule`, with these charms and just these letters.
fn climb_with(letters: &str, charms: &[&str], rule: Option<FloorRule>) -> Climb {
    let language = Language::english();
    let deal =
        TowerDeal::new(Seed(1), Ascent::FIRST, letters.into(), &language.alphabet, |_| false);
    let mut climb = Climb::new(Seed(1), Ascent::FIRST, deal, language.alphabet.clone());
    for name in charms {
        assert!(climb.take_offer(&charm(name), None));
    }
    climb.start_floor(2, rule, 0);
    climb.floor_mut().target = u32::MAX;
    climb
}

fn pay(climb: &Climb, word: &str) -> u32 {
    climb.payout(&climb.blocks_for(word).unwrap()).total()
}

fn play(climb: &mut Climb, word: &str) {
    climb.play(climb.blocks_for(word).unwrap());
}

/// Plays the best common word, after swapping the other blocks if that word is too little. Takes
/// the first offer, in the place of the oldest charm.
fn next_move(tower: &Tower) -> Action {
    let climb = &tower.climb;
    let floor = climb.floor();
    match climb.phase {
        _ if tower.tally.is_some() => Step::Hurry.into(),
        Phase::Spelling => {
            let (word, pay) =
                search::best_word(climb, &tower.language).expect("every hand has a word");
            let kept = climb.blocks_for(word).unwrap();
            let rest: Vec<usize> = climb.hand.without(&kept).map(|block| block.id).collect();
            let is_behind = pay * floor.words_left < floor.to_go();
            if floor.swaps_left > 0 && !rest.is_empty() && is_behind {
                tower.action(Step::Swap(rest))
            } else {
                tower.word_action(word.into())
            }
        }
        _ => tower.action(Step::Choose {
            offer: 0,
            replaced: climb.needs_room_for(&climb.offers()[0]).then_some(0),
        }),
    }
}

fn play_until(run: &mut Run<Tower>, is_there: impl Fn(&Tower) -> bool) {
    while !is_there(run.rules()) && run.rules().outcome().is_none() {
        let action = next_move(run.rules());
        assert!(run.act(&action), "{action}");
    }
}

fn finished(seed: u64) -> Run<Tower> {
    let mut run = start(seed);
    play_until(&mut run, |_| false);
    run
}

fn is_choosing(tower: &Tower) -> bool {
    tower.climb.phase == Phase::Choosing && tower.tally.is_none()
}

/// The choice after which a charm must make room.
fn with_five_charms(mut run: Run<Tower>) -> Run<Tower> {
    play_until(&mut run, |tower| is_choosing(tower) && tower.climb.charms.len() == 5);
    run
}
