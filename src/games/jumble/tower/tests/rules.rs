//! Whole runs, their records, and what may not be done in them.

use proptest::prelude::*;

use super::*;
use crate::{
    engine::{Board, GameOptions, Options, Standings, stars_for},
    games::jumble::{
        board_move::BoardMove,
        tower::{options::TowerOptions, rules::Event, tally::Beat},
    },
};

#[test]
fn a_seed_deals_and_plays_the_same_run_in_every_release() {
    let run = finished(WINNING_SEED);
    let outcome = run.rules().outcome().unwrap();
    assert!(outcome.won);
    assert_eq!(stars_for(outcome.score, run.rules().pars()), 3);
    assert_eq!(GAME.resume(&run).audit(), Ok(()));
    let actions = run.record().actions.iter().filter(|action| !action.ends_with("hurry"));
    let actions: Vec<&str> = actions.map(String::as_str).collect();
    insta::assert_snapshot!(format!(
        "{}\n{}\nTotal {}",
        run.record().deal,
        actions.join("\n"),
        outcome.score
    ));
}

#[test]
fn a_floor_starts_with_ten_blocks_four_words_and_two_swaps_from_a_bag_of_66() {
    let run = start(1);
    let climb = &run.rules().climb;
    assert_eq!((climb.bag.len(), climb.hand.blocks.len()), (66, 10));
    let floor = climb.floor();
    assert_eq!((floor.target, floor.words_left, floor.swaps_left), (30, 4, 2));
    let ruled: Vec<usize> = (1..=9).filter(|&floor| climb.rule_of(floor).is_some()).collect();
    assert_eq!(ruled, [3, 6, 9]);
}

#[test]
fn unused_words_and_a_skipped_offer_become_swaps() {
    let mut run = start(1);
    play_until(&mut run, is_choosing);
    let floor = run.rules().climb.floor().clone();
    assert!(floor.words_left > 0);
    assert_eq!(run.rules().climb.total(), floor.score + floor.words_left * 30 / 4);
    assert!(run.act(&run.rules().action(Step::Skip)));
    assert_eq!(run.rules().climb.floor().swaps_left, 2 + floor.words_left + 1);
    assert!(run.rules().climb.charms.is_empty());
}

#[test]
fn running_out_of_words_ends_the_run_once_the_last_is_counted() {
    let mut run = start_with(|deal| deal.bag = "sitsitsits".into());
    for _ in 0..4 {
        assert!(run.act(&run.rules().word_action("sit".into())));
    }
    assert_eq!(run.rules().outcome(), None);
    assert!(!run.act(&run.rules().word_action("sit".into())));
    run.run_to(5000);
    let outcome = run.rules().outcome().unwrap();
    assert_eq!((outcome.score, outcome.won), (12, false));
}

#[test]
fn the_count_ends_on_the_pay_and_giving_up_during_it_keeps_a_win() {
    let mut run = start(WINNING_SEED);
    play_until(&mut run, |tower| tower.climb.phase == Phase::Won);
    while run.rules().tally.as_ref().unwrap().current().0 != Beat::Total {
        run.run_to(run.deadline().unwrap());
    }
    let tally = run.rules().tally.clone().unwrap();
    assert_eq!(tally.factors(), tally.word.payout.factors());
    run.give_up();
    assert!(run.rules().outcome().unwrap().won);
}

#[test]
fn a_sixth_charm_must_replace_one() {
    let mut run = with_five_charms(start(WINNING_SEED));
    let offered = run.rules().climb.offers()[0].name();
    let mut names = run.rules().climb.charm_names();
    for replaced in [None, Some(5)] {
        assert!(!run.act(&Step::Choose { offer: 0, replaced }.into()));
    }
    assert!(run.act(&run.rules().action(Step::Choose { offer: 0, replaced: Some(2) })));
    names.remove(2);
    names.push(&offered);
    assert_eq!(run.rules().climb.charm_names(), names);
}

#[test]
fn a_hand_with_no_word_is_dealt_again_for_free() {
    let mut run = start_with(|deal| deal.bag = "qqqqqqqqqqqqqqqqqqqqzzzzzzzzzzzzzzzzzzzz".into());
    let ids = bag::ids(&run.rules().climb.hand.blocks);
    assert!(run.act(&run.rules().action(Step::Swap(ids))));
    assert!(run.take_events().iter().any(|(_, event)| *event == Event::Redealt));
    let climb = &run.rules().climb;
    let floor = climb.floor();
    assert_eq!((floor.words_left, floor.swaps_left, climb.hand.blocks.len()), (4, 1, 10));
    assert!(search::best_word(climb, &run.rules().language).is_some());
    assert_eq!(GAME.resume(&run).audit(), Ok(()));
}

#[test]
fn the_audit_refuses_a_made_up_word_and_a_needless_redeal() {
    let mut run = start_with(|deal| deal.bag = "qzxjkvwfyh".into());
    assert!(run.act(&Step::Word { word: "qzxjk".into(), missed: None }.into()));
    assert_eq!(GAME.resume(&run).audit(), Err("QZXJK is not a word".into()));
    let run = start_with(|deal| deal.redeal = Some("quizzing".into()));
    assert_eq!(
        GAME.resume(&run).audit(),
        Err("a hand on floor 1 was dealt again though it had a word".into())
    );
}

#[test]
fn a_damaged_deal_is_refused() {
    let damages: [fn(&mut TowerDeal); 5] = [
        |deal| deal.bag.clear(),
        |deal| deal.bag.push('7'),
        |deal| _ = deal.offers.pop(),
        |deal| deal.offers[1] = deal.offers[0].clone(),
        |deal| deal.redeal = Some("extraordinarily".into()),
    ];
    for damage in damages {
        assert!(Run::<Tower>::load(record_with(damage)).is_err());
    }
}

#[test]
fn the_best_missed_word_is_kept_with_its_pay() {
    let mut run = start_with(|deal| deal.bag = "partyzzzzz".into());
    assert!(run.act(&run.rules().word_action("art".into())));
    let missed = run.rules().missed.clone().unwrap();
    assert_eq!((missed.word.as_str(), missed.pay, missed.floor), ("party", 30, 1));
}

#[test]
fn a_blank_takes_the_letter_that_makes_a_word() {
    let mut climb = climb_with("uartz", &[], None);
    climb.take_offer(&Offer::Blank, None);
    climb.go_up(false);
    let blocks: Vec<_> =
        "?uartz".chars().map(|letter| climb.hand.pick(letter, &[]).unwrap()).collect();
    assert_eq!(bag::spell(&blocks), "?uartz");
    assert_eq!(search::word_of(&blocks, &climb, &Language::english()).as_deref(), Some("quartz"));
}

#[test]
fn each_ascent_adds_to_the_last_and_opens_with_a_win() {
    let hardest = Ascent::LAST;
    assert_eq!((Ascent(2).target(1, None), hardest.target(9, None)), (40, 3380));
    assert_eq!(
        (hardest.allowance().swaps, hardest.ruled_floors().len(), hardest.charms()),
        (1, 5, 4)
    );

    let settled = |won: &str, flags: &[(&str, &str)]| {
        let boards = vec![Board { key: won.into(), won: 1, ..Board::default() }];
        let standings = Standings { boards, ..Standings::default() };
        let options: Options = flags.iter().copied().collect();
        TowerOptions::settle(&options, &standings)
            .map(|text| TowerOptions::read(&text).unwrap().board())
    };
    assert_eq!(settled("easy", &[]).unwrap(), "tower-1");
    assert_eq!(settled("tower-weekly", &[]).unwrap(), "tower-2");
    assert_eq!(settled("tower-2 words:french", &[]).unwrap(), "tower-3");
    assert_eq!(settled("tower-5", &[]).unwrap(), "tower-5");
    assert_eq!(settled("tower-2", &[("ascent", "1")]).unwrap(), "tower-1");
    assert_eq!(settled("tower-2", &[("seed", "7")]).unwrap(), "tower-1");
    assert_eq!(settled("easy", &[("ascent", "4"), ("seed", "7")]).unwrap(), "tower-4");
    assert_eq!(
        settled("tower-1", &[("ascent", "3")]).unwrap_err().to_string(),
        "Ascent 3 opens when you have won ascent 2."
    );
}

fn any_action() -> impl Strategy<Value = Action> {
    let step = prop_oneof![
        (0..70_usize).prop_map(|id| Step::Board(BoardMove::Take(id))),
        (0..70_usize, any::<char>()).prop_map(|(id, letter)| Step::TakeBlank(id, letter)),
        (0..70_usize).prop_map(|id| Step::Board(BoardMove::Return(id))),
        ("[aeinst]{0,5}", prop::option::of("[aeinst]{0,4}"))
            .prop_map(|(word, missed)| Step::Word { word, missed }),
        prop::collection::vec(0..70_usize, 0..3).prop_map(Step::Swap),
        (0..4_usize, prop::option::of(0..7_usize))
            .prop_map(|(offer, replaced)| Step::Choose { offer, replaced }),
        prop::sample::select(vec![Step::Board(BoardMove::Clear), Step::Skip, Step::Hurry]),
    ];
    (step, prop::option::weighted(0.2, "[a-z]{0,14}"))
        .prop_map(|(step, redeal)| Action { step, redeal })
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(16))]

    #[test]
    fn time_and_saves_change_nothing(seed in 0..1000_u64, moves in prop::collection::vec((0..900_u64, Just(())), 16)) {
        testing::assert_time_and_saves_change_nothing(&setup(seed), &moves, |tower: &Tower, _, ()| {
            tower.outcome().is_none().then(|| next_move(tower))
        });
    }

    #[test]
    fn every_hand_of_any_ascent_has_a_word(seed in 0..1000_u64, ascent in 1..=5_u32) {
        let flags = [("tower", "true"), ("seed", &seed.to_string()), ("ascent", &ascent.to_string())];
        let mut run = testing::start(testing::setup(&GAME, &flags));
        play_until(&mut run, |_| false);
        let loaded = Run::<Tower>::load(run.record().clone()).unwrap();
        prop_assert_eq!(loaded.rules().outcome(), run.rules().outcome());
        prop_assert_eq!(GAME.resume(&loaded).audit(), Ok(()));
    }

    #[test]
    fn a_move_that_does_not_count_changes_nothing(seed in 0..1000_u64, actions in prop::collection::vec(any_action(), 80)) {
        let mut run = start(seed);
        for (index, action) in actions.iter().enumerate() {
            if index % 8 == 7 && run.rules().outcome().is_none() && search::redeal_word(&run.rules().climb, &run.rules().language).is_none() {
                run.act(&next_move(run.rules()));
            }
            let before = run.rules().clone();
            if !run.act(action) {
                prop_assert!(*run.rules() == before, "{}", action);
            }
        }
        let loaded = Run::<Tower>::load(run.record().clone()).unwrap();
        prop_assert!(loaded.rules() == run.rules());
    }
}
