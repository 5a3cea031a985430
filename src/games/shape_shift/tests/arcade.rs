use proptest::prelude::*;

use super::{arcade, lose_life, reach, start_with, watch, win_round};
use crate::{
    engine::{GameOptions, Options, Run},
    game::testing,
    games::shape_shift::{
        GAME,
        action::{
            Action::{Press, Rewatch},
            Event,
        },
        options::ShiftOptions,
        rules::Shift,
        shape::Shape,
    },
};

#[test]
fn each_set_of_rules_has_its_own_boards_and_commands() {
    let describe = |options: &[(&str, &str)]| {
        let setup = testing::setup(&GAME, options);
        assert_eq!(ShiftOptions::read(&setup.options).unwrap().board(), setup.board);
        format!("{}: {}", setup.board, GAME.command(&setup))
    };
    assert_eq!(describe(&[("seed", "1")]), "easy: shape-shift --level easy --seed 1");
    assert_eq!(
        describe(&[("arcade", "true"), ("level", "hard"), ("seed", "1")]),
        "arcade hard: shape-shift --level hard --arcade --seed 1"
    );
    assert_eq!(describe(&[("daily", "true")]), "daily: shape-shift --arcade --date 2026-03-14");
    assert_eq!(testing::setup(&GAME, &[]).options, Options::from_iter([("level", "easy")]));
}

#[test]
fn a_daily_has_one_level_and_leads_to_the_arcade_game() {
    let flags = Options::from_iter([("daily", "true"), ("level", "hard")]);
    assert_eq!(GAME.check_flags(&flags).unwrap_err().to_string(), "--level cannot go with --daily");
    let again = ShiftOptions::read(&flags).unwrap().again().unwrap();
    assert_eq!(again.board(), "arcade medium");
}

#[test]
fn a_date_deals_the_same_daily_in_every_release() {
    let mut lines = Vec::new();
    for date in ["2024-02-29", "2026-01-01", "2026-03-14"] {
        let mut run = start_with(&[("date", date)]);
        for _ in 0..12 {
            let round = &run.rules().round;
            if round.twists.count() > 0 {
                let initials = |shapes: &[Shape]| -> String {
                    shapes.iter().map(|shape| &shape.name()[..1]).collect()
                };
                let [pattern, answer] = [&round.pattern, &round.answer()].map(|all| initials(all));
                let places = initials(&round.twists.swap.unwrap_or(Shape::ALL));
                lines.push(format!("{date} shows {pattern}, wants {answer}, stands {places}"));
            }
            win_round(&mut run);
        }
        lines.push(format!("{date} pays {} in {} ms", run.rules().score(), run.clock()));
    }
    insta::assert_snapshot!(lines.join("\n"));
}

#[test]
fn a_twist_is_announced_before_its_pattern_and_only_once() {
    let mut run = reach(|twists| twists.count() > 0);
    run.take_events();
    run.run_to(run.clock() + 2000);
    let twists = run.rules().round.twists;
    assert!(matches!(run.take_events()[..], [(_, Event::Announced(told))] if told == twists));
    assert!(!run.act(&Press(Shape::Square)) && !run.act(&Rewatch));
    lose_life(&mut run);
    run.run_to(run.clock() + 60_000);
    assert!(!run.take_events().iter().any(|(_, event)| matches!(event, Event::Announced(_))));
    assert_eq!(run.rules().round.twists, twists);
}

#[test]
fn backwards_wants_the_last_shape_first() {
    let mut run = reach(|twists| twists.backwards);
    let number = run.rules().round.number;
    assert!(watch(&mut run).into_iter().rev().all(|shape| run.act(&Press(shape))));
    assert_eq!((run.rules().round.number, run.rules().lives), (number + 1, 3));
}

#[test]
fn a_decoy_plays_but_must_not_be_pressed() {
    let mut run = reach(|twists| twists.decoy.is_some());
    let number = run.rules().round.number;
    let decoy = run.rules().round.twists.decoy.unwrap();
    assert!(watch(&mut run).contains(&decoy));
    run.act(&Press(decoy));
    let mut others = watch(&mut run).into_iter().filter(|&shape| shape != decoy);
    assert!(others.all(|shape| run.act(&Press(shape))));
    assert_eq!((run.rules().round.number, run.rules().lives), (number + 1, 2));
}

#[test]
fn the_shapes_are_away_from_home_only_for_the_turn() {
    let mut run = reach(|twists| twists.swap.is_some());
    assert_eq!(run.rules().places(), Shape::ALL);
    watch(&mut run);
    assert_ne!(run.rules().places(), Shape::ALL);
    lose_life(&mut run);
    assert_eq!(run.rules().places(), Shape::ALL);
}

#[test]
fn length_twists_speed_and_the_combo_all_pay() {
    let pays = |rounds: usize, wait| {
        let mut run = arcade(7);
        (0..rounds).for_each(|_| win_round(&mut run));
        watch(&mut run);
        run.run_to(run.clock() + wait);
        assert!(run.rules().round.answer().into_iter().all(|shape| run.act(&Press(shape))));
        (run.rules().cleared[rounds].points, run.rules().combo)
    };
    // Two shapes, with a fuse of 3.2 s.
    assert_eq!(
        [0, 1600, 3199, 3200].map(|wait| pays(0, wait)),
        [(40, 2), (30, 2), (20, 2), (20, 1)]
    );
    assert_eq!(pays(1, 0), (30 * 2 * 2 * 2, 3), "three shapes, a twist, a whole fuse and x2");
    assert_eq!(pays(6, 0), (80 * 2 * 5, 5));
    assert_eq!(pays(6, 3_600_000), (80 * 4, 4), "a burnt fuse costs one step, and no life");
}

#[test]
fn a_mistake_or_a_second_look_resets_the_combo() {
    let mut run = arcade(7);
    (0..3).for_each(|_| win_round(&mut run));
    assert_eq!(run.rules().combo, 4);
    lose_life(&mut run);
    assert_eq!(run.rules().combo, 1);
    win_round(&mut run);
    watch(&mut run);
    assert!(run.rules().combo == 2 && run.act(&Rewatch));
    assert_eq!((run.rules().combo, run.rules().lives), (1, 2));
}

#[test]
fn a_finished_game_has_its_medals_and_a_card_without_shapes() {
    let finish = |mut run: Run<Shift>, clean, later| {
        (0..clean).for_each(|_| win_round(&mut run));
        lose_life(&mut run);
        (0..later).for_each(|_| win_round(&mut run));
        run.give_up();
        let play = GAME.resume(&run);
        let figures: Vec<_> = play.merit().feats.iter().map(|(_, figure)| *figure).collect();
        (figures, format!("{} {}", play.card().strip(true), play.card().boast), play.asks_name())
    };
    let classic = finish(start_with(&[]), 4, 3);
    assert_eq!(classic, (vec![7, 4, 0, 0, 7], "####.##x 7 shapes from memory".into(), true));
    let (figures, card, asks_name) = finish(arcade(7), 10, 4);
    assert_eq!([figures[0], figures[1], figures[3]], [15, 11, 10]);
    assert!(figures[2] >= 13);
    assert_eq!((card.as_str(), asks_name), ("@#@#@#@.@#@x 15 shapes and 10 twists", false));
}

proptest! {
    #[test]
    fn every_game_meets_all_three_twists_and_each_can_be_played(seed: u64) {
        let mut run = arcade(seed);
        for number in 1..=20 {
            let round = &run.rules().round;
            let beat = run.rules().beat();
            let expected = match number { _ if number % 2 == 1 => 0, ..10 => 1, _ => 2 };
            prop_assert_eq!(round.twists.count(), expected);
            prop_assert!(!round.answer().is_empty() && beat * 3 > 1000);
            let moved = |places| Shape::ALL.iter().all(|&s| s.place_in(places) != s as usize);
            prop_assert!(round.twists.swap.is_none_or(moved));
            win_round(&mut run);
        }
        let early = || run.rules().cleared[..6].iter().map(|round| round.twists);
        prop_assert!(early().any(|t| t.backwards) && early().any(|t| t.swap.is_some()) && early().any(|t| t.decoy.is_some()));
    }
}
