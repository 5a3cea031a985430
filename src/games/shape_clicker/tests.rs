mod arcade;

use proptest::prelude::*;
use strum::VariantNames;

use super::{
    GAME,
    classic::{CubeSize, Cubes, Movement},
};
use crate::{
    engine::{Rules, Run, Setup},
    game::{Request, View, testing},
    games::clickers::{
        Event, FieldRules,
        testing::{self as field, Action, Harness, SeenTarget},
    },
    ui::{Input, Key, Position, Rect, Theme},
};

fn setup(options: &[(&str, &str)]) -> Setup {
    testing::setup(&GAME, &[&[("time", "15"), ("size", "medium"), ("seed", "7")], options].concat())
}

fn start(options: &[(&str, &str)]) -> Harness<Cubes> {
    Harness::new(setup(options))
}

#[test]
fn a_seed_deals_the_same_cubes_in_every_release_to_either_input() {
    let deal = |input: &str, pause: u64| {
        let mut game = start(&[("size", "alternating"), ("move", "vertical"), ("input", input)]);
        let cubes = (0..4).map(|_| {
            let cube = game.arena().live[0];
            let at = game.run.clock() + pause;
            game.show(at);
            assert!(if input == "keys" { game.press_oldest() } else { game.click_oldest(at) });
            format!("{} {} {:?}", cube.letter, cube.design.size, cube.position(cube.born + 500))
        });
        cubes.collect::<Vec<_>>().join("\n")
    };
    assert_eq!(deal("mouse", 10), deal("keys", 700));
    insta::assert_snapshot!(deal("mouse", 10));
}

#[test]
fn options_that_make_the_same_game_share_a_scoreboard() {
    let mode = |options: &[(&str, &str)]| setup(options).board;
    assert_eq!(mode(&[("speed", "5")]), "15s medium");
    assert_eq!(mode(&[("move", "vertical"), ("speed", "0")]), "15s medium");
    let longest = [("size", "alternating"), ("move", "horizontal"), ("input", "keys")];
    assert_eq!(mode(&longest), "15s alternating horizontal speed 2 keys");
}

#[test]
fn at_top_speed_the_cube_goes_from_wall_to_wall_in_a_second_and_a_half() {
    let cube = start(&[("move", "horizontal"), ("speed", "5")]).arena().live[0];
    let [left, right] = [0, cube.design.room()[0]]
        .map(|wall| (0..3000).min_by_key(|&at| cube.position(at)[0].abs_diff(wall)).unwrap());
    assert_eq!(left.abs_diff(right), 1500);
}

#[test]
fn a_fast_cube_looks_different_in_every_frame_and_a_still_one_asks_for_none() {
    let mut fast = start(&[("size", "large"), ("move", "vertical"), ("speed", "5")]);
    let frames: Vec<_> = (0..60).map(|frame| fast.show(frame * 1000 / 60).0).collect();
    // The two frames on either side of a bounce may match.
    assert!(frames.windows(2).filter(|pair| pair[0] == pair[1]).count() <= 1);
    assert_eq!(start(&[("time", "60")]).show(0).1, Some(1000));
}

#[test]
fn a_click_on_a_slow_link_hits_where_the_cube_was_seen() {
    let mut game = start(&[("size", "small"), ("move", "horizontal"), ("speed", "5")]);
    let wall = (0..3000).min_by_key(|&at| game.arena().live[0].position(at)[0]).unwrap();
    game.show(wall + 200);
    let seen = Input::Click(game.bullseye());
    game.show(wall + 1000);
    assert_eq!(game.meaning(&seen, 0), Some(Action::Miss));
    assert!(game.play(&seen, 800));
    assert_eq!(game.arena().tally.reactions(), [wall + 200]);
}

#[test]
fn a_hit_is_answered_in_the_next_frame() {
    let mut game = start(&[("input", "keys")]);
    game.show(400);
    game.press_oldest();
    insta::assert_snapshot!(game.text());
}

#[test]
fn a_wrong_key_locks_the_keys_for_half_a_second() {
    let mut game = start(&[("input", "keys")]);
    assert!(game.play(&Key::Char('i').into(), 0));
    game.show(499);
    assert!(!game.press_oldest());
    game.show(500);
    assert!(game.press_oldest());
    assert_eq!(game.arena().tally.accuracy(), 50);
}

#[test]
fn only_clicks_in_the_field_count_with_the_mouse() {
    let mut game = start(&[]);
    let cube = game.bullseye();
    let panel = Input::Click(Position::new(3, 3));
    let letter = Key::Char(game.arena().live[0].letter).into();
    for idle in [letter, panel, Input::Drag(cube), Input::Hover(cube), Input::Scroll(1)] {
        assert!(!game.play(&idle, 0), "{idle:?}");
    }
}

#[test]
fn the_last_seconds_tick_and_the_end_gives_the_figures() {
    let mut game = start(&[]);
    for at in [400, 1000, 1800] {
        game.click_oldest(at);
    }
    game.run.act(&Action::Miss);
    game.run.run_to(20_000);
    let ticks = game.run.take_events().into_iter().filter(|(_, event)| *event == Event::Tick);
    assert!(ticks.map(|(at, _)| at).eq((10_000..15_000).step_by(1000)));
    let outcome = game.run.rules().outcome().unwrap();
    assert_eq!((outcome.score, outcome.millis), (3, 15_000));
    insta::assert_snapshot!(game.details(72, 8));
}

#[test]
fn a_record_that_makes_no_sense_is_refused() {
    let mut run = start(&[]).run;
    run.run_to(2000);
    for (target, age) in [(1, 2000), (0, 2001), (0, 1099), (0, u64::MAX)] {
        assert!(!run.act(&Action::Click(SeenTarget { target, age })));
    }
    for (name, value) in [("time", "0"), ("size", "vast"), ("move", "round"), ("speed", "6")] {
        let mut record = run.record().clone();
        record.setup.options.set(name, value);
        let refusal = Run::<FieldRules<Cubes>>::load(record).err().unwrap().to_string();
        assert!(refusal.contains(name), "{refusal}");
    }
}

#[test]
fn stop_is_deaf_for_half_a_second_after_a_start_a_pause_and_a_resume() {
    let assert_guarded = |play: &mut testing::Screen| {
        let stops =
            [499, 1].map(|wait| play.wait(wait).press(Key::Enter).contains(&Request::Abandon));
        assert_eq!(stops, [false, true]);
    };
    let mut play = GAME.resume(&start(&[]).run);
    assert_guarded(&mut play);
    play.paused();
    assert_guarded(&mut play);
    assert_guarded(&mut GAME.load(play.record()));
}

#[test]
fn no_number_of_enters_loses_a_score_until_stop_is_confirmed() {
    let mut game = start(&[("input", "keys")]);
    game.press_oldest();
    let mut stops = |key: Key, at| {
        game.show(at);
        game.play(&key.into(), 0);
        (game.requests.contains(&Request::Abandon), game.text().contains("Backspace"))
    };
    assert_eq!(stops(Key::Backspace, 1000), (false, false));
    for at in [1000, 1030, 1700, 4000] {
        assert_eq!(stops(Key::Enter, at), (false, true));
    }
    assert_eq!(stops(Key::Backspace, 7000), (false, false), "the offer has lapsed");
    assert_eq!(stops(Key::Enter, 8000), (false, true));
    assert!(stops(Key::Backspace, 9000).0);
}

/// A game of five hits that each take `pace`, and then `misses`.
fn finished(pace: u64, misses: usize) -> Harness<Cubes> {
    let mut game = start(&[("input", "keys")]);
    (0..5).for_each(|_| game.hit_after(pace));
    (0..misses).for_each(|_| assert!(game.run.act(&Action::Miss)));
    game
}

#[test]
fn a_time_keeps_its_colour_on_the_chart_whatever_the_other_hits_took() {
    let theme = &Theme::DARK;
    let colors = |pace, slowest: Option<u64>| {
        let mut game = finished(pace, 0);
        if let Some(slowest) = slowest {
            game.hit_after(slowest);
        }
        let cells = testing::cells(game.look, 72, 8, 0, |painter, area, _| {
            game.view.draw_details(painter, area, game.run.rules());
        });
        [theme.green, theme.yellow, theme.orange, theme.red]
            .map(|color| cells.content.iter().any(|cell| cell.bg == game.look.reduce(color)))
    };
    assert_eq!(colors(550, None), [true, false, false, false]);
    assert_eq!(colors(620, None), [false, true, false, false]);
    assert_eq!(colors(620, Some(9000)), [false, true, false, true]);
}

#[test]
fn speed_and_accuracy_stand_beside_those_of_the_last_ten_games() {
    let mut game = finished(550, 0);
    let record = |pace, misses| finished(pace, misses).run.record().clone();
    let earlier = [vec![record(600, 5); 5], vec![record(800, 5); 5], vec![record(2000, 0)]];
    game.view.compare_with(&mut earlier.into_iter().flatten());
    let sizes = [(72, 8), (72, 4), (38, 8), (38, 4)];
    insta::assert_snapshot!(sizes.map(|(width, height)| game.details(width, height)).join("\n\n"));
}

#[test]
fn the_speed_says_why_the_cube_stands_still() {
    assert!(start(&[]).text().contains("no direction"));
    assert!(start(&[("move", "vertical"), ("speed", "0")]).text().contains("still"));
}

#[test]
fn the_time_bar_fills_its_cells_in_ascii() {
    let mut game = start(&[]);
    game.look.ascii = true;
    assert_eq!(game.show(0).0[(40, 0)].symbol(), "#");
}

#[test]
fn points_float_clear_of_the_shards() {
    let mut game = start(&[("input", "keys")]);
    game.look.theme = &Theme::LIGHT;
    game.press_oldest();
    for at in (0..450).step_by(50) {
        let (picture, _) = game.show(at);
        assert_eq!(testing::cell_of(&picture, "+1").bg, game.look.reduce(Theme::LIGHT.backdrop));
    }
}

#[test]
fn every_screen_draws_in_the_oddest_windows() {
    for (width, height) in [(80, 22), (1000, 22), (80, 500), (1000, 500), (40, 16), (80, 10)] {
        let mut game = start(&[]);
        game.area = Rect::new(0, 0, width, height);
        assert!(game.text().contains("Stop"));
        let text = GAME.home(&setup(&[]).options).picture(width, height);
        assert!(text.contains("Start") && text.contains("Alternating sizes"));
    }
}

#[test]
fn stars_ask_for_fewer_cubes_when_they_are_small_and_fast() {
    let pars = |options| start(options).run.rules().pars();
    assert_eq!(pars(&[("size", "large")]), [8, 16, 24]);
    assert_eq!(pars(&[("size", "small"), ("move", "vertical"), ("speed", "5")]), [5, 9, 13]);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(32))]

    #[test]
    fn the_cells_that_hit_are_exactly_the_cells_drawn(
        seed: u64, screen in field::screens(), at in 0..15_000u64, speed in 0..=5u8,
        size in prop::sample::select(CubeSize::VARIANTS), direction in prop::sample::select(Movement::VARIANTS),
    ) {
        let seed = seed.to_string();
        let speed = speed.to_string();
        let game = start(&[("seed", &seed), ("size", size), ("move", direction), ("speed", &speed)]);
        game.assert_hits_are_the_cells_drawn(screen, at);
    }

    #[test]
    fn time_and_saves_change_nothing(seed: u64, moves in field::moves()) {
        let setup = setup(&[("seed", &seed.to_string()), ("move", "vertical"), ("input", "keys")]);
        field::assert_time_and_saves_change_nothing::<Cubes>(&setup, &moves);
    }
}
