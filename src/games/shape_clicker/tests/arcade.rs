use proptest::prelude::*;

use super::{super::arcade::Rush, GAME};
use crate::{
    engine::{
        Cue, Entry, GameOptions, Leaderboard, Millis, Options, Record, Rules, Setup, Track, sample,
    },
    game::{Request, View, testing},
    games::clickers::{
        FieldView, ModeRules, Shape,
        testing::{self as field, Action, Harness, MOST_LAG, SeenTarget},
    },
    ui::{
        Input, Key, Position, Rect,
        widgets::{board_line, leaderboard},
    },
};

fn setup(seed: u64, input: &str) -> Setup {
    testing::setup(&GAME, &[("arcade", "true"), ("seed", &seed.to_string()), ("input", input)])
}

fn start() -> Harness<Rush> {
    Harness::new(setup(7, "keys"))
}

/// A game whose cube is the first gold one.
fn at_gold() -> Harness<Rush> {
    let mut game = start();
    while game.arena().live[0].design.shape != Shape::GoldCube {
        game.hit_after(300);
    }
    game
}

#[test]
fn arcade_has_boards_of_its_own_and_refuses_classic_flags_by_name() {
    assert_eq!([setup(1, "mouse").board, setup(1, "keys").board], ["arcade", "arcade keys"]);
    let given =
        |name: &str, value: &str| Options::default().with("arcade", "true").with(name, value);
    for (name, value) in [("time", "15"), ("size", "small"), ("move", "none"), ("speed", "1")] {
        assert!(GAME.check_flags(&given(name, value)).unwrap_err().to_string().contains(name));
    }
    for (flag, value) in [("daily", "true"), ("date", "2026-03-14")] {
        let daily = Options::default().with(flag, value).with("size", "small");
        let refusal = GAME.check_flags(&daily).unwrap_err().to_string();
        assert_eq!(refusal, format!("--size cannot go with --{flag}"));
    }
    assert_eq!(GAME.check_flags(&given("input", "keys").with("seed", "1")), Ok(()));
}

#[test]
fn a_run_raises_the_combo_to_five_and_a_miss_resets_it_and_costs_a_second() {
    let mut game = start();
    (0..16).for_each(|_| game.hit_after(300));
    let paid = game.arena().tally.hits.iter().map(|hit| hit.points / 10);
    assert!(paid.eq([1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 5, 5]));
    assert!(game.text().contains("Combo x5"));
    let ends = game.arena().ends.unwrap();
    game.show(6000);
    assert!(game.play(&Key::Char('i').into(), 0));
    assert_eq!((game.arena().combo, game.arena().ends), (1, Some(ends - 1000)));
    for cue in [Cue::Combo(2), Cue::Combo(5), Cue::Gold, Cue::Wave, Cue::Break] {
        assert!(game.requests.contains(&Request::Sound(cue)), "{cue:?}");
    }
}

#[test]
fn cubes_shrink_and_speed_up_and_are_the_same_at_any_pace_with_either_input() {
    let deal = |input: &str, pause: Millis| {
        let mut game = Harness::<Rush>::new(setup(7, input));
        let cubes = (0..170).map(|_| {
            let cube = game.arena().live[0];
            game.run.run_to(cube.born + pause);
            assert!(game.run.act(&Action::Click(SeenTarget::of(&cube, cube.born + pause))));
            (cube.design, cube.letter, cube.position(cube.born))
        });
        cubes.collect::<Vec<_>>()
    };
    let cubes = deal("mouse", 20);
    assert_eq!(cubes, deal("keys", 400));
    let first = cubes[0].0;
    let last = cubes[169].0;
    assert!(first.motion.is_none() && last.motion.unwrap().speed.abs() > 5);
    assert!(last.size * 2 < first.size);
}

#[test]
fn gold_adds_five_seconds_and_costs_nothing_when_it_gets_away() {
    let mut caught = at_gold();
    insta::assert_snapshot!(caught.text());
    caught.hit_after(1999);
    assert_eq!(caught.arena().ends, Some(65_000));
    let mut lost = at_gold();
    let combo = lost.arena().combo;
    lost.show(lost.run.clock() + 5000);
    assert_eq!((lost.arena().ends, lost.arena().combo), (Some(60_000), combo));
    assert_eq!(lost.arena().live[0].design.shape, Shape::Cube);
}

#[test]
fn a_hit_on_its_way_when_the_time_is_up_counts_and_gold_brings_the_game_back() {
    let before_gold = at_gold().arena().tally.hits.len();
    let mut game = start();
    (1..before_gold).for_each(|_| game.hit_after(300));
    game.show(59_000);
    game.hit_after(0);
    let gold = game.arena().live[0];
    game.show(60_500);
    assert!(game.arena().live.is_empty() && game.run.rules().outcome().is_none());
    assert!(!game.press(gold, 0), "with no lag it was seen to be gone");
    assert!(game.press(gold, 700));
    assert_eq!((game.run.rules().time_left(60_500), game.arena().live.len()), (Some(4500), 1));
    game.show(65_000 + MOST_LAG);
    assert_eq!(game.run.rules().outcome().map(|outcome| outcome.millis), Some(65_000));
}

#[test]
fn a_second_click_on_a_cube_that_was_still_on_screen_is_no_miss() {
    let mut game = start();
    game.show(1000);
    let click = Input::Click(game.bullseye());
    assert!(game.play(&click, 400));
    game.show(1300);
    assert_eq!(game.meaning(&click, 400), None);
    assert_eq!(game.meaning(&click, 0), Some(Action::Miss));
}

#[test]
fn hits_climb_and_pan_and_the_music_follows_the_combo_and_the_clock() {
    let mut game = start();
    let music = |game: &Harness<Rush>, now| {
        let music = game.view.music(game.run.rules(), now);
        (music.track, music.layers, music.urgent)
    };
    assert_eq!(music(&game, 49_999), (Track::Clicker, 0, false));
    assert_eq!(music(&game, 50_000), (Track::Clicker, 0, true));
    for step in 0..9 {
        let cube = game.arena().live[0];
        let is_left = cube.position(0)[0] * 2 < cube.design.room()[0];
        game.requests.clear();
        game.hit_after(300);
        let sounded = |request: &Request| {
            matches!(*request, Request::Sound(Cue::Hit { step: heard, pan })
                if heard == [0, 1, 2, 3, 4, 5, 6, 7, 4][step] && (pan < 0) == is_left)
        };
        assert!(game.requests.iter().any(sounded), "{:?}", game.requests);
    }
    assert_eq!(music(&game, 3000).1, 2);
}

#[test]
fn a_daily_takes_both_inputs_on_one_board_and_has_no_stop() {
    let [mouse, keys] = ["mouse", "keys"]
        .map(|input| testing::setup(&GAME, &[("daily", "true"), ("input", input)]));
    assert_eq!((&mouse.options, mouse.seed, &*mouse.board), (&keys.options, keys.seed, "daily"));
    let again = <Rush as ModeRules>::Options::read(&mouse.options).unwrap().again().unwrap();
    assert_eq!(again.board(), "arcade");
    let mut game = Harness::<Rush>::new(mouse);
    game.hit_after(600);
    assert!(game.click_oldest(600) && !game.play(&Key::Enter.into(), 0));
    assert!(!game.requests.contains(&Request::Abandon) && !game.text().contains("Stop"));
}

#[test]
fn a_daily_says_on_boards_and_cards_which_input_made_its_hits() {
    let said = |hits: &[fn(SeenTarget) -> Action]| {
        let mut run = Harness::<Rush>::new(testing::setup(&GAME, &[("daily", "true")])).run;
        for hit in hits {
            assert!(run.act(&hit(SeenTarget::of(&run.rules().arena.live[0], 0))));
            run.run_to(0);
        }
        assert!(run.act(&Action::WrongKey));
        let record = Record { result: sample::finished(10).result, ..run.record().clone() };
        let entry = Entry::of(&record).unwrap();
        let [wide, tight] = [40, 14].map(|width| board_line("1.", &entry, width));
        let board = Leaderboard { top: vec![entry], own: None };
        let drawn =
            testing::picture(24, 1, 0, |painter, area, _| leaderboard(painter, area, &board, ""));
        let boast = GAME.resume(&run).card().boast;
        [wide, tight, drawn, boast].join("\n")
    };
    let games = [
        said(&[Action::Click]),
        said(&[Action::Key]),
        said(&[Action::Key, Action::Click]),
        said(&[]),
    ];
    insta::assert_snapshot!(games.join("\n\n"));
}

#[test]
fn the_dailies_are_the_same_in_every_release() {
    insta::assert_snapshot!(field::dailies::<Rush>(&GAME));
}

#[test]
fn no_target_shows_during_the_count() {
    let mut game = start();
    game.scene.counting = true;
    assert!(game.drawn(0).is_empty());
}

#[test]
fn the_audit_refuses_more_hits_than_anyone_can_make() {
    let audit = |pause: fn(usize) -> Millis| {
        let mut game = super::start(&[("input", "keys")]);
        (0..400).for_each(|index| game.hit_after(pause(index)));
        game.run.give_up();
        GAME.resume(&game.run).audit()
    };
    let refusal = audit(|_| 0).unwrap_err().to_string();
    assert!(refusal.contains("over 200 hits in the second from 0 ms"));
    assert_eq!(audit(|_| 16), Ok(()));
    assert_eq!(audit(|index| if index % 30 == 0 { 900 } else { 0 }), Ok(()));
}

#[test]
fn a_ghost_marks_only_cubes_that_the_player_is_done_with() {
    let mut own = start();
    let mut ghost = start();
    (0..5).for_each(|_| ghost.hit_after(250));
    own.show(1300);
    assert!(!own.text_with_ghost(Some(&ghost)).contains("(0.25)"));
    own.hit_after(0);
    assert_eq!(own.text_with_ghost(Some(&ghost)).matches("(0.25)").count(), 1);
}

#[test]
fn a_card_and_the_medals_follow_from_the_game() {
    let mut game = start();
    (0..80).for_each(|_| game.hit_after(500));
    game.run.give_up();
    let card = FieldView::<Rush>::CARD(game.run.rules());
    assert_eq!((&*card.strip(true), &*card.boast), ("##@@@@@@@@", "level 6, 80 in a row"));
    let merit = GAME.resume(&game.run).merit();
    let figures: Vec<u32> = merit.feats.iter().map(|(_, figure)| *figure).collect();
    assert_eq!((merit.stars, figures), (2, vec![80, 80, 7, 80, 69]));
}

#[test]
fn the_panel_offers_both_rules_and_opens_on_those_last_played() {
    let launched = |options: Options, keys: &[Key]| {
        let mut home = GAME.home(&Options::defaults(GAME.specs()).overlaid(&options));
        keys.iter().flat_map(|&key| home.press(key)).find_map(|request| match request {
            Request::Launch(options) => Some(GAME.setup(&options, testing::DAY).unwrap().board),
            _ => None,
        })
    };
    assert_eq!(launched(Options::default(), &[Key::Enter]), None);
    assert_eq!(launched(Options::default(), &[Key::Tab, Key::Enter]).unwrap(), "arcade");
    assert_eq!(launched(setup(1, "keys").options, &[Key::Enter]).unwrap(), "arcade keys");
    let daily = testing::setup(&GAME, &[("daily", "true")]).options;
    assert_eq!(launched(daily, &[Key::Enter]).unwrap(), "arcade");
    let there_and_back = [Key::Tab, Key::Right, Key::Tab, Key::Enter];
    assert_eq!(launched(super::setup(&[]).options, &there_and_back).unwrap(), "15s medium keys");
}

#[test]
fn arcade_takes_clicks_across_the_whole_of_the_oddest_windows() {
    for (width, height) in [(80, 22), (1000, 22), (80, 500), (40, 16), (80, 10)] {
        let mut game = start();
        game.area = Rect::new(0, 0, width, height);
        assert!(game.text().contains("Combo x1"));
        assert!(game.meaning(&Input::Click(Position::new(width - 1, height - 1)), 0).is_some());
    }
}

#[test]
fn the_lesson_fits_the_smallest_window() {
    insta::assert_snapshot!(GAME.arcade_lesson());
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]

    #[test]
    fn time_and_saves_change_nothing(seed: u64, moves in field::moves()) {
        field::assert_time_and_saves_change_nothing::<Rush>(&setup(seed, "keys"), &moves);
    }
}
