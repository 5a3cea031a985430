use std::ops::RangeFrom;

use ratatui::style::Color;

use super::{lose_life, start_with, watch, win_round};
use crate::{
    engine::{Millis, Rules, Run},
    game::testing::{self, BODY},
    games::shape_shift::{
        GAME,
        action::Action::{self, Press, Rewatch},
        rules::{Phase, Shift},
        shape::Shape,
    },
    ui::{Depth, Key, Look},
};

fn start(level: &str) -> Run<Shift> {
    start_with(&[("level", level), ("seed", "7")])
}

/// An easy game at a game time. Its first shape is lit from 900 to 1600.
fn easy_at(at: Millis) -> Run<Shift> {
    let mut run = start("easy");
    run.run_to(at);
    run
}

#[test]
fn a_seed_and_a_press_mean_the_same_in_every_release() {
    let mut run = start("easy");
    (0..7).for_each(|_| win_round(&mut run));
    let presses: Vec<_> =
        watch(&mut run).into_iter().map(|shape| Press(shape).to_string()).collect();
    insta::assert_snapshot!(presses.join("\n"));
    assert!(presses.iter().all(|press| press.parse::<Action>().is_ok()));
    assert_eq!("rewatch".parse(), Ok(Rewatch));
    assert!("press hexagon".parse::<Action>().is_err());
}

#[test]
fn at_top_speed_a_gap_without_a_caption_still_parts_two_shapes() {
    let mut run = start("hard");
    (0..30).for_each(|_| win_round(&mut run));
    for (lit, lasts) in [(true, 120), (false, 80), (true, 120)] {
        run.run_to(run.deadline().unwrap());
        assert_eq!(run.deadline(), Some(run.clock() + lasts));
        assert_eq!(GAME.resume(&run).picture().contains("Watch:"), lit);
    }
}

#[test]
fn every_screen_draws_in_the_oddest_windows() {
    let run = easy_at(1200);
    for (width, height) in [(80, 22), (500, 22), (80, 198), (500, 198), (80, 10), (40, 30)] {
        let text = GAME.resume(&run).picture_at((width, height));
        assert!(text.contains("1 Square") && text.contains("4 Diamond"));
        let mut home = GAME.home(&run.record().setup.options);
        for (key, words) in [(Key::Left, "High score"), (Key::Enter, "Shapes light up")] {
            home.press(key);
            let text = home.picture(width, height);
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
        let mut beats = Vec::new();
        for _ in 0..30 {
            beats.push(run.rules().beat());
            win_round(&mut run);
        }
        assert_eq!([beats[0], beats[1], beats[29]], expected);
    }
}

#[test]
fn presses_during_playback_are_ignored() {
    let mut run = easy_at(1000);
    assert!(matches!(run.rules().phase, Phase::Lit(_)));
    assert!(Shape::ALL.into_iter().all(|shape| !run.act(&Press(shape))));
    assert_eq!(run.rules().lives, 3);
}

#[test]
fn a_mistake_replays_the_pattern_and_the_third_ends_the_game() {
    let mut run = start("easy");
    win_round(&mut run);
    let pattern = run.rules().round.pattern.clone();
    for _ in 0..3 {
        assert_eq!(run.rules().outcome(), None);
        assert_eq!(watch(&mut run), pattern);
        lose_life(&mut run);
    }
    assert_eq!(run.rules().outcome().map(|outcome| outcome.score), Some(1));
}

#[test]
fn a_lit_shape_stands_out_without_colour() {
    insta::assert_snapshot!(GAME.resume(&easy_at(1200)).picture());
}

#[test]
fn in_few_colours_a_shape_at_rest_is_dark_and_the_glow_has_a_hue() {
    const GREYS: RangeFrom<u8> = 232..;
    let run = easy_at(1200);
    let colors = |depth, at: (u16, u16)| {
        let cells = GAME.resume(&run).cells(BODY, Look { depth, ..Look::default() });
        let Color::Indexed(index) = cells[at].bg else { panic!("not in the palette") };
        index
    };
    let square = (9, 10);
    let beside_diamond = (61, 6);
    let [red, green, blue] =
        [36, 6, 1].map(|step| (colors(Depth::Indexed, square) - 16) / step % 6);
    assert!(red.max(green).max(blue) <= 2);
    assert!(!GREYS.contains(&colors(Depth::Indexed, beside_diamond)));
    assert_eq!(colors(Depth::Basic, square), 6, "the darker cyan");
}

#[test]
fn a_pattern_can_be_rewatched_once_in_each_round_for_nothing() {
    let mut run = start("easy");
    for _ in 0..2 {
        assert!(!run.act(&Rewatch), "nothing has been shown yet");
        let pattern = watch(&mut run);
        assert!(run.act(&Rewatch));
        assert_eq!(watch(&mut run), pattern);
        assert!(!run.act(&Rewatch));
        assert!(pattern.into_iter().all(|shape| run.act(&Press(shape))));
    }
    assert_eq!((run.rules().score(), run.rules().lives), (2, 3));
}

#[test]
fn only_a_game_resumed_in_mid_pattern_offers_it_again() {
    let resume = |at| GAME.resume(&easy_at(at));
    // Presses the keys, and lets the pattern play.
    let offers_after = |mut play: testing::Screen, keys: &str| {
        let is_offered = play.keys(keys).wait(10_000).picture().contains("Watch again");
        let moves = play.moves().len();
        assert_eq!(play.keys("w").moves().len() > moves, is_offered);
        is_offered
    };
    assert_eq!(
        [0, 500, 1200, 5000].map(|at| offers_after(resume(at), "")),
        [false, false, true, true]
    );
    for taken_wrong_or_right in ["w", "1", "4"] {
        assert!(!offers_after(resume(5000), taken_wrong_or_right));
    }
    let mut race = resume(5000).record().clone();
    race.setup.race = true;
    assert!(!offers_after(GAME.load(&race), ""));
}

#[test]
fn a_game_of_the_first_release_still_plays() {
    let text = include_str!(
        "../../../../tests/format-1/data/history/shape-shift/20261225/20261225-084848-0547d80a.toml"
    );
    let play = GAME.load(&toml::from_str(text).unwrap());
    assert_eq!((play.outcome().unwrap().score, play.audit()), (3, Ok(())));
}
