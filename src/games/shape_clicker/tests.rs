mod arcade;

use proptest::prelude::*;
use strum::VariantNames;

use super::{
    GAME,
    classic::{Cubes, Direction, Size},
};
use crate::{
    engine::{Rules, Run, Setup},
    game::{Context, Play, Request, Source, testing},
    games::clickers::{
        Event, FieldHome, FieldRules,
        testing::{self as field, Action, Sighting, Table},
    },
    ui::{Input, Key, Position, Rect, Theme},
};

fn setup(options: &[(&str, &str)]) -> Setup {
    testing::setup(&GAME, &[&[("time", "15"), ("size", "medium"), ("seed", "7")], options].concat())
}

fn table(options: &[(&str, &str)]) -> Table<Cubes> {
    Table::new(setup(options))
}

fn letter(table: &Table<Cubes>) -> Input {
    Key::Char(table.run.rules().arena.live[0].letter).into()
}

#[test]
fn a_seed_deals_the_same_cubes_in_every_release_to_either_input() {
    let deal = |input: &str, pause: u64| {
        let mut table = table(&[("size", "alternating"), ("move", "vertical"), ("input", input)]);
        let cubes = (0..4).map(|_| {
            let cube = table.run.rules().arena.live[0];
            table.show(table.run.clock() + pause);
            let click = Input::Click(table.bullseye());
            assert!(table.play(&if input == "keys" { letter(&table) } else { click }, 0));
            format!("{} {} {:?}", cube.letter, cube.design.size, cube.position(cube.born + 500))
        });
        cubes.collect::<Vec<_>>().join("\n")
    };
    assert_eq!(deal("mouse", 10), deal("keys", 700));
    insta::assert_snapshot!(deal("mouse", 10));
}

#[test]
fn options_that_make_the_same_game_share_a_scoreboard() {
    let mode = |options: &[(&str, &str)]| setup(options).mode;
    assert_eq!(mode(&[("speed", "5")]), "15s medium");
    assert_eq!(mode(&[("move", "vertical"), ("speed", "0")]), "15s medium");
    let longest = [("size", "alternating"), ("move", "horizontal"), ("input", "keys")];
    assert_eq!(mode(&longest), "15s alternating horizontal speed 2 keys");
}

#[test]
fn at_top_speed_the_cube_goes_from_wall_to_wall_in_a_second_and_a_half() {
    let cube = table(&[("move", "horizontal"), ("speed", "5")]).run.rules().arena.live[0];
    let [left, right] = [0, cube.design.room()[0]]
        .map(|wall| (0..3000).min_by_key(|&at| cube.position(at)[0].abs_diff(wall)).unwrap());
    assert_eq!(left.abs_diff(right), 1500);
}

#[test]
fn a_fast_cube_looks_different_in_every_frame_and_a_still_one_asks_for_none() {
    let mut fast = table(&[("size", "large"), ("move", "vertical"), ("speed", "5")]);
    let frames: Vec<_> = (0..60).map(|painter| fast.show(painter * 1000 / 60).0).collect();
    // The two frames on either side of a bounce may match.
    assert!(frames.windows(2).filter(|pair| pair[0] == pair[1]).count() <= 1);
    assert_eq!(table(&[("time", "60")]).show(0).1, Some(1000));
}

#[test]
fn a_click_on_a_slow_link_hits_where_the_cube_was_seen() {
    let mut table = table(&[("size", "small"), ("move", "horizontal"), ("speed", "5")]);
    let wall = (0..3000).min_by_key(|&at| table.run.rules().arena.live[0].position(at)[0]).unwrap();
    table.show(wall + 200);
    let seen = Input::Click(table.bullseye());
    table.show(wall + 1000);
    assert_eq!(table.meaning(&seen, 0), Some(Action::Miss));
    assert!(table.play(&seen, 800));
    assert_eq!(table.run.rules().arena.tally.reactions(), [wall + 200]);
}

#[test]
fn a_hit_is_answered_in_the_next_frame() {
    let mut table = table(&[("input", "keys")]);
    table.show(400);
    table.play(&letter(&table), 0);
    insta::assert_snapshot!(table.text());
}

#[test]
fn a_wrong_key_locks_the_keys_for_half_a_second() {
    let mut table = table(&[("input", "keys")]);
    assert!(table.play(&Key::Char('i').into(), 0));
    table.show(499);
    assert!(!table.play(&letter(&table), 0));
    table.show(500);
    assert!(table.play(&letter(&table), 0));
    assert_eq!(table.run.rules().arena.tally.accuracy(), 50);
}

#[test]
fn only_clicks_in_the_field_count_with_the_mouse() {
    let mut table = table(&[]);
    let cube = table.bullseye();
    let panel = Input::Click(Position::new(3, 3));
    for idle in [letter(&table), panel, Input::Drag(cube), Input::Hover(cube), Input::Scroll(1)] {
        assert!(!table.play(&idle, 0), "{idle:?}");
    }
}

#[test]
fn the_last_seconds_tick_and_the_end_gives_the_figures() {
    let mut table = table(&[]);
    for at in [400, 1000, 1800] {
        table.show(at);
        let click = Input::Click(table.bullseye());
        table.play(&click, 0);
    }
    table.run.act(&Action::Miss);
    table.run.run_to(20_000);
    let ticks = table.run.take_events().into_iter().filter(|(_, event)| *event == Event::Tick);
    assert!(ticks.map(|(at, _)| at).eq((10_000..15_000).step_by(1000)));
    let outcome = table.run.rules().outcome().unwrap();
    assert_eq!((outcome.score, outcome.millis), (3, 15_000));
    insta::assert_snapshot!(table.details());
}

#[test]
fn a_record_that_makes_no_sense_is_refused() {
    let mut run = table(&[]).run;
    run.run_to(2000);
    for (target, age) in [(1, 2000), (0, 2001), (0, 1099), (0, u64::MAX)] {
        assert!(!run.act(&Action::Click(Sighting { target, age })));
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
    let assert_guarded = |play: &mut dyn Play| {
        let stops = [499, 1].map(|wait| {
            let mut cx = Context::default();
            play.run_to(play.clock() + wait, &mut cx);
            play.input(&Key::Enter.into(), 0, &mut cx);
            cx.requests.contains(&Request::Abandon)
        });
        assert_eq!(stops, [false, true]);
    };
    let open = |record| GAME.open(Source::Saved(record)).unwrap();
    let mut play = open(table(&[]).run.record().clone());
    assert_guarded(&mut *play);
    play.paused();
    assert_guarded(&mut *play);
    assert_guarded(&mut *open(play.record().clone()));
}

#[test]
fn the_speed_says_why_the_cube_stands_still() {
    assert!(table(&[]).text().contains("no direction"));
    assert!(table(&[("move", "vertical"), ("speed", "0")]).text().contains("still"));
}

#[test]
fn the_time_bar_fills_its_cells_in_ascii() {
    let mut table = table(&[]);
    table.look.ascii = true;
    assert_eq!(table.show(0).0[(40, 0)].symbol(), "#");
}

#[test]
fn points_float_clear_of_the_shards() {
    let mut table = table(&[("input", "keys")]);
    table.look.theme = &Theme::LIGHT;
    table.play(&letter(&table), 0);
    for at in (0..450).step_by(50) {
        let (picture, _) = table.show(at);
        assert_eq!(testing::cell_of(&picture, "+1").bg, table.look.reduce(Theme::LIGHT.backdrop));
    }
}

#[test]
fn every_screen_draws_in_the_oddest_windows() {
    for (width, height) in [(80, 22), (1000, 22), (80, 500), (1000, 500)] {
        let mut table = table(&[]);
        table.area = Rect::new(0, 0, width, height);
        assert!(table.text().contains("Stop"));
        let mut home = FieldHome::<Cubes>::open(&setup(&[]).options, false);
        let text = testing::picture(width, height, 0, |painter, area, scene| {
            home.draw(painter, area, scene)
        });
        assert!(text.contains("Start") && text.contains("Alternating sizes"));
    }
}

#[test]
fn stars_ask_for_fewer_cubes_when_they_are_small_and_fast() {
    let pars = |options| table(options).run.rules().pars();
    assert_eq!(pars(&[("size", "large")]), [8, 16, 24]);
    assert_eq!(pars(&[("size", "small"), ("move", "vertical"), ("speed", "5")]), [5, 9, 13]);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(32))]

    #[test]
    fn the_cells_that_hit_are_exactly_the_cells_drawn(
        seed: u64, (area, look) in field::screens(), at in 0..15_000u64, speed in 0..=5u8,
        size in prop::sample::select(Size::VARIANTS), direction in prop::sample::select(Direction::VARIANTS),
    ) {
        let (seed, speed) = (seed.to_string(), speed.to_string());
        let mut table = table(&[("seed", &seed), ("size", size), ("move", direction), ("speed", &speed)]);
        (table.area, table.look) = (area, look);
        table.assert_hits_are_the_cells_drawn(at);
    }

    #[test]
    fn time_and_saves_change_nothing(seed: u64, moves in field::moves()) {
        let setup = setup(&[("seed", &seed.to_string()), ("move", "vertical"), ("input", "keys")]);
        field::assert_time_and_saves_change_nothing::<Cubes>(&setup, &moves);
    }
}
