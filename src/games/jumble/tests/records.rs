//! Seeds and records are permanent, and a record may hold anything.

use proptest::prelude::*;

use super::{GAME, choose, deal_of, dealt, play, setup, spell, start};
use crate::{
    engine::{Run, RunError, Setup},
    game::testing,
    games::jumble::{
        action::Action,
        board_move::BoardMove::{Clear, Return, Take, TakeTwo},
        deal::Heap,
        language::Remaining,
        rules::{Phase, Quest},
    },
};

fn load_with(actions: &[&str]) -> Result<Run<Quest>, RunError> {
    let mut record = dealt("jam quest").record().clone();
    record.actions = actions.iter().map(|action| format!("0 {action}")).collect();
    Run::load(record)
}

#[test]
fn a_seed_deals_the_same_heaps_in_every_release() {
    insta::assert_snapshot!(toml::to_string(&deal_of(&setup("easy", 42))).unwrap());
}

/// Release 0.2 dealt each line of the file: its options, then the letters and gold block of each heap.
#[test]
fn english_deals_what_release_0_2_dealt() {
    for line in include_str!("deals-0.2.txt").lines() {
        let (options, dealt) = line.split_once(": ").unwrap();
        let options: Vec<_> = options.split(' ').filter_map(|pair| pair.split_once('=')).collect();
        let spell =
            |heap: Heap| heap.letters + &heap.gold.map(|gold| gold.to_string()).unwrap_or_default();
        let heaps = deal_of(&testing::setup(&GAME, &options)).heaps;
        assert_eq!(heaps.into_iter().map(spell).collect::<Vec<_>>().join(" "), dealt, "{line}");
    }
}

#[test]
fn a_level_has_the_same_heap_wherever_the_quest_began() {
    assert_eq!(deal_of(&setup("easy", 5)).heaps[2..], deal_of(&setup("hard", 5)).heaps);
}

#[test]
fn every_action_keeps_its_spelling() {
    let actions = [
        ("take 35", Action::Board(Take(35))),
        ("take 1 2", Action::Board(TakeTwo(1, 2))),
        ("return 0", Action::Board(Return(0))),
        ("clear", Action::Board(Clear)),
        ("shuffle", Action::Shuffle),
        ("word tea common", Action::Word("tea".into(), Remaining::Common)),
        ("word tea rare", Action::Word("tea".into(), Remaining::Rare)),
        ("word tea none", Action::Word("tea".into(), Remaining::Nothing)),
        ("refused", Action::Refused),
        ("take-back", Action::TakeBack),
        ("hint tea", Action::Hint("tea".into())),
        ("end", Action::End),
        ("pass", Action::Pass),
        ("next", Action::Next),
    ];
    for (line, action) in actions {
        assert_eq!((line.parse(), action.to_string()), (Ok(action), line.into()));
    }
}

#[test]
fn a_record_keeps_the_verdicts_of_the_dictionary_that_it_was_played_with() {
    let gone = load_with(&["take 0", "take 1", "take 2", "word tse none"]).unwrap();
    assert_eq!((gone.rules().score(), gone.rules().phase), (3, Phase::Between));
    let added = load_with(&["take 7", "take 6", "take 5", "refused"]).unwrap();
    assert_eq!((added.rules().score(), added.rules().word().as_str()), (0, "jam"));
}

#[test]
fn impossible_actions_are_refused() {
    let impossible: [&[&str]; 9] = [
        &["take 8"],
        &["take 18446744073709551616"],
        &["return 0"],
        &["refused"],
        &["pass"],
        &["next"],
        &["word jam common"],
        &["take 0", "take 1", "word ts common"],
        &["take 7", "take 6", "take 5", "word jam maybe"],
    ];
    for actions in impossible {
        assert!(matches!(load_with(actions), Err(RunError::Action(_))), "{actions:?}");
    }
    let mut run = dealt("jam quest");
    play(&mut run, "jam");
    spell(&mut run, "quest");
    assert!(!run.act(&Action::Word("quest".into(), Remaining::Common)), "no blocks would be left");
}

#[test]
fn a_damaged_deal_is_refused() {
    let long = "a".repeat(35);
    let heaps = [
        String::new(),
        r#"{ letters = "tea", clearance = ["tea"] }"#.into(),
        format!(r#"{{ letters = "{long}a", clearance = ["tea"] }}"#),
        format!(r#"{{ letters = "{long}a", clearance = ["{long}a"], gold = 0 }}"#),
        format!(r#"{{ letters = "{long}A", clearance = ["{long}A"] }}"#),
        format!(r#"{{ letters = "{long}a", clearance = ["{long}a", ""] }}"#),
    ];
    for heap in heaps {
        let mut record = start("hard", 1).record().clone();
        record.deal = toml::from_str(&format!("heaps = [{heap}]")).unwrap();
        assert!(matches!(Run::<Quest>::load(record), Err(RunError::Deal(_))), "{heap}");
    }
}

proptest! {
    #[test]
    fn short_advances_and_resuming_change_nothing(
        seed: u64,
        arcade: bool,
        race: bool,
        level in prop::sample::select(&["easy", "hard"]),
        moves in prop::collection::vec(
            (prop_oneof![30 => 0..1500u64, 1 => 20_000..130_000u64], 0..40usize),
            0..80,
        ),
    ) {
        let options = [("level", level), ("seed", &seed.to_string()), ("arcade", &arcade.to_string())];
        testing::assert_time_and_saves_change_nothing::<Quest, _>(
            &Setup { race, ..testing::setup(&GAME, &options) },
            &moves,
            |quest, _, pick| choose(quest, pick),
        );
    }
}
