use proptest::prelude::*;

use super::{
    GAME,
    home::ShiftHome,
    rules::{Event, Phase, Press, Shape, Shift},
    view::ShiftView,
};
use crate::{
    engine::{Rules, Run},
    games::kit::{Cx, Home, View, testing},
    ui::Key,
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

fn picture(view: &mut ShiftView, run: &Run<Shift>, width: u16, height: u16) -> String {
    testing::picture(width, height, run.clock(), |frame, area, scene| {
        view.draw(frame, area, run.rules(), scene);
    })
}

fn win_round(run: &mut Run<Shift>) {
    for shape in watch(run) {
        assert!(run.act(&Press(shape)));
    }
}

#[test]
fn a_seed_and_a_press_mean_the_same_in_every_release() {
    let mut run = start("easy");
    (0..7).for_each(|_| win_round(&mut run));
    let presses: Vec<_> =
        watch(&mut run).into_iter().map(|shape| Press(shape).to_string()).collect();
    insta::assert_snapshot!(presses.join("\n"));
    assert!(presses.iter().all(|press| press.parse::<Press>().is_ok()));
    assert!("press hexagon".parse::<Press>().is_err());
}

#[test]
fn at_top_speed_a_gap_without_a_caption_still_parts_two_shapes() {
    let mut run = start("hard");
    (0..30).for_each(|_| win_round(&mut run));
    let mut view = ShiftView::new(run.rules(), &run.record().setup, 0);
    for (lit, lasts) in [(true, 120), (false, 80), (true, 120)] {
        run.run_to(run.deadline().unwrap());
        assert_eq!(run.deadline(), Some(run.clock() + lasts));
        assert_eq!(picture(&mut view, &run, 80, 22).contains("Watch:"), lit);
    }
}

#[test]
fn every_screen_draws_in_the_oddest_windows() {
    let mut run = start("easy");
    run.run_to(1200);
    let mut view = ShiftView::new(run.rules(), &run.record().setup, 0);
    for (width, height) in [(80, 22), (500, 22), (80, 198), (500, 198)] {
        let text = picture(&mut view, &run, width, height);
        assert!(text.contains("1 Square") && text.contains("4 Diamond"));
        let mut home = ShiftHome::new(&run.record().setup.options);
        for (key, words) in [(Key::Right, "High score"), (Key::Enter, "no time limit")] {
            home.input(&key.into(), &mut Cx::default());
            let text = testing::picture(width, height, 0, |frame, area, scene| {
                home.draw(frame, area, scene);
            });
            assert!(text.contains(words), "{text}");
        }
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
    insta::assert_snapshot!(picture(&mut view, &run, 80, 22));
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
