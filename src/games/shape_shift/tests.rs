use proptest::prelude::*;

use super::{
    GAME,
    rules::{Event, Phase, Press, Shape, Shift},
    view::ShiftView,
};
use crate::{
    engine::{Rules, Run},
    games::kit::{View, testing},
};

fn start(level: &str) -> Run<Shift> {
    testing::start(testing::setup(&GAME, &[("level", level), ("seed", "7")]))
}

fn watch(run: &mut Run<Shift>) -> Vec<Shape> {
    run.run_to(run.clock() + 100_000);
    let lit = run.take_events().into_iter().filter_map(|(_, event)| match event {
        Event::Lit(shape) => Some(shape),
        _ => None,
    });
    lit.collect()
}

fn win_round(run: &mut Run<Shift>) {
    for shape in watch(run) {
        assert!(run.act(&Press(shape)));
    }
}

#[test]
fn each_round_is_four_percent_faster_down_to_forty() {
    for (level, expected) in
        [("easy", [1000, 960, 400]), ("medium", [750, 720, 300]), ("hard", [500, 480, 200])]
    {
        let mut run = start(level);
        let beats: Vec<_> = (0..30)
            .map(|_| {
                let beat = run.rules().beat();
                win_round(&mut run);
                beat
            })
            .collect();
        assert_eq!([beats[0], beats[1], beats[29]], expected);
    }
}

#[test]
fn presses_during_playback_are_ignored() {
    let mut run = start("easy");
    run.run_to(1000);
    assert!(matches!(run.rules().phase, Phase::Lit { .. }));
    assert!(Shape::ALL.into_iter().all(|shape| !run.act(&Press(shape))));
    assert_eq!(run.rules().lives, 3);
}

#[test]
fn a_mistake_replays_the_pattern_and_the_third_ends_the_game() {
    let mut run = start("easy");
    win_round(&mut run);
    let pattern = run.rules().pattern.clone();
    for _ in 0..3 {
        assert_eq!(run.rules().outcome(), None);
        assert_eq!(watch(&mut run), pattern);
        run.act(&Press(Shape::ALL[(pattern[0] as usize + 1) % 4]));
    }
    assert_eq!(run.rules().outcome().map(|outcome| outcome.score), Some(1));
}

#[test]
fn a_lit_shape_stands_out_without_colour() {
    let mut run = start("easy");
    run.run_to(1200);
    let mut view = ShiftView::new(run.rules(), &run.record().setup, 0);
    insta::assert_snapshot!(testing::picture(80, 22, 1200, |frame, area, scene| {
        view.draw(frame, area, run.rules(), scene);
    }));
}

proptest! {
    #[test]
    fn time_and_saves_change_nothing(seed: u64, moves in prop::collection::vec((0..3000u64, 0..12usize), 0..40)) {
        let setup = testing::setup(&GAME, &[("level", "hard"), ("seed", &seed.to_string())]);
        let pauses: Vec<_> = moves.iter().map(|(pause, _)| *pause).collect();
        testing::assert_time_and_saves_change_nothing::<Shift>(&setup, &pauses, |rules, _, index| {
            Some(Press(match (rules.phase, moves[index].1) {
                (Phase::Turn { matched }, 4..) => rules.pattern[matched],
                (_, guess) => Shape::ALL[guess % 4],
            }))
        });
    }
}
