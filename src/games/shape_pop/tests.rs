mod arcade;

use proptest::prelude::*;
use ratatui::style::Color;

use super::{GAME, classic::Shapes, points::points};
use crate::{
    engine::{Rules, Setup},
    game::testing,
    games::clickers::testing::{self as field, Action, Harness, SeenTarget},
    ui::{Depth, Input},
};

fn setup(seed: u64, scale: u8, speed: u8) -> Setup {
    let [seed, scale, speed] = [seed, scale.into(), speed.into()].map(|value| value.to_string());
    let options = [("seed", &*seed), ("scale", &scale), ("speed", &speed), ("input", "keys")];
    testing::setup(&GAME, &options)
}

fn start(speed: u8) -> Harness<Shapes> {
    Harness::new(setup(7, 3, speed))
}

#[test]
fn the_smallest_menu_picture_has_room_around_its_solids() {
    let icon = testing::picture(13, 6, 0, |painter, area, _| (GAME.icon)(painter, area, None));
    insta::assert_snapshot!(icon);
}

#[test]
fn a_seed_deals_the_same_shapes_in_every_release_whatever_is_popped() {
    let deal = |pops: bool| {
        let mut game = start(1);
        let shapes = (0..5).map(|second| {
            game.show(second * 1000);
            let shape = *game.arena().live.last().unwrap();
            assert!(!pops || game.press(shape, 0));
            format!("{} {:?} {:?}", shape.letter, shape.design.shape, shape.position(0))
        });
        shapes.collect::<Vec<_>>().join("\n")
    };
    assert_eq!(deal(true), deal(false));
    insta::assert_snapshot!(deal(false));
    assert_eq!(setup(7, 3, 1).board, "15s scale 3 speed 1 keys");
}

#[test]
fn three_shapes_come_in_each_lifetime_until_the_time_is_up() {
    for (speed, lifetime) in (1..).zip([3000, 2400, 1800, 1200, 700]) {
        let mut run = start(speed).run;
        for (at, numbers) in [(lifetime - 1, [0, 1, 2]), (lifetime, [1, 2, 3])] {
            run.run_to(at);
            assert!(run.rules().arena.live.iter().map(|shape| shape.number).eq(numbers));
        }
        run.run_to(14_999);
        assert_eq!(run.rules().outcome(), None);
        run.run_to(15_000);
        assert!(run.rules().outcome().is_some() && run.rules().arena.live.is_empty());
        let escapes = u64::from(run.rules().arena.tally.escapes);
        assert_eq!(escapes, (15_000 - lifetime) * 3 / lifetime + 1);
    }
}

#[test]
fn points_fall_evenly_from_a_hundred_to_ten() {
    let points = [0, 1000, 1500, 2000, 2999].map(|age| points(age, 3000));
    assert_eq!(points, [100, 70, 55, 40, 10]);
}

#[test]
fn a_shape_that_vanished_on_a_slow_link_pays_for_the_age_that_was_seen() {
    let mut game = start(5);
    let click = Input::Click(game.bullseye());
    game.show(850);
    assert_eq!(game.arena().tally.escapes, 1);
    assert_eq!(game.meaning(&click, 0), Some(Action::Miss));
    assert!(game.play(&click, 500));
    let tally = &game.arena().tally;
    assert_eq!((tally.score, tally.escapes), (55, 0));
    assert_eq!(game.meaning(&click, 500), Some(Action::Miss), "it pops only once");
}

#[test]
fn in_256_colours_the_sky_is_a_run_of_blues_over_a_grey_floor() {
    let mut game = start(1);
    game.look.depth = Depth::Indexed;
    game.scene.counting = true;
    let (picture, _) = game.show(0);
    let mut middle: Vec<_> = (1..22).map(|row| picture[(52, row)].bg).collect();
    middle.dedup();
    assert_eq!(middle[..5], [233, 17, 18, 19, 25].map(Color::Indexed));
    assert!(middle[5..].iter().all(|color| matches!(color, Color::Indexed(232..=235))));
}

#[test]
fn age_shows_without_colour() {
    let mut game = start(1);
    game.show(2200);
    insta::assert_snapshot!(game.text());
}

#[test]
fn the_end_gives_the_figures_and_the_reaction_times() {
    let mut game = start(1);
    for at in [400, 1450, 2900, 3500, 5700] {
        game.click_oldest(at);
    }
    game.show(15_000);
    insta::assert_snapshot!(game.details(72, 8));
}

#[test]
fn with_any_options_the_stars_rise_and_a_perfect_game_earns_all_three() {
    for (scale, speed) in (1..=5).flat_map(|scale| (1..=5).map(move |speed| (scale, speed))) {
        let options = setup(7, scale, speed).options.with("input", "mouse");
        let mut run = Harness::<Shapes>::new(GAME.setup(&options, testing::DAY).unwrap()).run;
        while let Some(deadline) = run.deadline() {
            if let Some(shape) = run.rules().arena.live.first() {
                run.act(&Action::Click(SeenTarget::of(shape, run.clock())));
            }
            run.run_to(deadline);
        }
        let [one, two, three] = run.rules().pars();
        let best = run.rules().arena.tally.score;
        assert!(0 < one && one < two && two < three && three < best, "scale {scale} speed {speed}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]

    #[test]
    fn the_cells_that_hit_are_exactly_the_cells_drawn(
        seed: u64, screen in field::screens(), at in 0..15_000u64, scale in 1..=5u8, speed in 1..=5u8,
    ) {
        let game = Harness::<Shapes>::new(setup(seed, scale, speed));
        game.assert_hits_are_the_cells_drawn(screen, at);
    }

    #[test]
    fn time_and_saves_change_nothing(seed: u64, speed in 1..=5u8, moves in field::moves()) {
        field::assert_time_and_saves_change_nothing::<Shapes>(&setup(seed, 5, speed), &moves);
    }
}
