use proptest::prelude::*;

use super::{super::arcade::Waves, GAME};
use crate::{
    engine::{Cue, Millis, Rules, Setup},
    game::{Request, View, testing},
    games::clickers::{
        FieldView, Shape, Target,
        testing::{self as field, Action, Harness, MOST_LAG},
    },
};

fn setup(seed: u64) -> Setup {
    testing::setup(&GAME, &[("arcade", "true"), ("seed", &seed.to_string()), ("input", "keys")])
}

fn start() -> Harness<Waves> {
    Harness::new(setup(7))
}

fn find(game: &Harness<Waves>, is_meant: impl Fn(Shape) -> bool) -> Option<Target> {
    game.arena().live.iter().find(|target| is_meant(target.design.shape)).copied()
}

/// Pops every shape but gems, the wanted kind first, and waits for the next volley.
fn clear(game: &mut Harness<Waves>, pause: Millis) {
    loop {
        let wanted = find(game, |shape| Some(shape) == game.arena().wanted);
        let plain = find(game, |shape| !matches!(shape, Shape::Bomb | Shape::Gem));
        let Some(target) = wanted.or(plain).or(find(game, |shape| shape == Shape::Gem)) else {
            break;
        };
        game.run.run_to(game.run.clock() + pause);
        assert!(game.press(target, 0));
    }
    while game.arena().live.is_empty() {
        game.run.run_to(game.run.deadline().unwrap());
    }
}

/// A game at the first volley in which `look` finds something, and what it found.
fn reach<T>(look: impl Fn(&Harness<Waves>) -> Option<T>) -> (Harness<Waves>, T) {
    let mut game = start();
    loop {
        if let Some(found) = look(&game) {
            return (game, found);
        }
        clear(&mut game, 50);
    }
}

fn gem_with_neighbours(game: &Harness<Waves>) -> Option<(Target, Vec<Target>)> {
    let gem = find(game, |shape| shape == Shape::Gem)?;
    Some((gem, game.run.rules().neighbours(&gem, gem.born))).filter(|(_, near)| near.len() >= 2)
}

#[test]
fn the_same_kind_raises_the_combo_and_another_lowers_it_by_a_step() {
    let mut game = start();
    (0..10).for_each(|_| clear(&mut game, 100));
    let hits = game.arena().tally.hits.iter();
    let plain: Vec<_> = hits.filter(|hit| hit.target.design.shape != Shape::Gem).collect();
    for pair in plain.windows(2) {
        let is_same = pair[0].target.design.shape == pair[1].target.design.shape;
        let expected = if is_same { pair[0].combo + 1 } else { pair[0].combo - 1 };
        assert_eq!(pair[1].combo, expected.clamp(1, 5));
    }
    assert!(plain.iter().any(|hit| hit.points > 450));
}

#[test]
fn waves_get_faster_and_are_the_same_at_any_pace() {
    let deal = |pause: Millis| {
        let mut game = start();
        let volleys = (0..30).map(|_| {
            let live = game.arena().live.iter();
            let volley: Vec<_> =
                live.map(|one| (one.design, one.letter, one.position(0))).collect();
            clear(&mut game, pause);
            volley
        });
        (volleys.collect::<Vec<_>>(), game.arena().level)
    };
    let (volleys, wave) = deal(1);
    assert_eq!((&volleys, wave), (&deal(400).0, 7));
    assert!(volleys[29][0].0.lifetime < volleys[0][0].0.lifetime);
}

#[test]
fn a_gem_pops_the_shapes_that_it_is_joined_to_and_spares_bombs() {
    let (mut game, (gem, neighbours)) =
        reach(|game| gem_with_neighbours(game).filter(|_| game.arena().level > 1));
    game.show(gem.born + 750);
    insta::assert_snapshot!(game.text());
    let before = game.arena().tally.hits.len();
    let combo = game.arena().combo;
    game.requests.clear();
    assert!(game.press(gem, 0));
    let popped: Vec<_> =
        game.arena().tally.hits[before + 1..].iter().map(|hit| hit.target).collect();
    assert_eq!(popped, neighbours);
    assert_eq!((game.arena().combo, game.arena().lives), (combo, Some(3)));
    let chains = game.requests.iter().filter(|&asked| *asked == Request::Sound(Cue::Chain));
    assert_eq!(chains.count(), 1);
    game.show(gem.born + 1000);
    assert!(!game.press(neighbours[0], 300), "a key already on its way is no miss");
}

#[test]
fn three_bombs_end_the_game_and_one_left_alone_costs_nothing() {
    let mut game = start();
    (0..6).for_each(|_| clear(&mut game, 50));
    for lives in [3, 2, 1] {
        assert_eq!((game.arena().lives, game.run.rules().outcome()), (Some(lives), None));
        assert_eq!(game.view.music(game.run.rules(), 0).urgent, lives == 1);
        if lives < 3 {
            clear(&mut game, 50);
        }
        assert!(game.press(find(&game, |shape| shape == Shape::Bomb).unwrap(), 0));
        assert_eq!(game.arena().combo, 1);
    }
    assert!(game.run.rules().outcome().is_some());
    assert!(FieldView::<Waves>::CARD(game.run.rules()).strip(true).ends_with('x'));
}

#[test]
fn a_bomb_that_the_player_has_yet_to_see_cannot_be_hit() {
    let (mut game, bomb) = reach(|game| find(game, |shape| shape == Shape::Bomb));
    game.show(bomb.born + 100);
    game.press(bomb, 200);
    assert_eq!(game.arena().lives, Some(3));
}

#[test]
fn an_escape_is_charged_only_once_no_hit_can_be_on_its_way() {
    let mut idle = start();
    let last = *idle.arena().live.last().unwrap();
    idle.show(last.vanishes() + MOST_LAG - 1);
    assert_eq!(idle.arena().lives, Some(1));
    idle.show(last.vanishes() + MOST_LAG);
    assert!(idle.run.rules().outcome().is_some());
    assert!(idle.requests.contains(&Request::Sound(Cue::Escape)));

    let mut far = start();
    far.show(last.vanishes() + 700);
    assert!(far.press(last, 750));
    far.show(last.vanishes() + MOST_LAG);
    assert_eq!((far.arena().lives, far.arena().tally.escapes), (Some(1), 2));
}

#[test]
fn the_end_gives_the_wave() {
    let mut game = start();
    (0..7).for_each(|_| clear(&mut game, 450));
    game.run.act(&Action::Miss);
    game.run.run_to(600_000);
    insta::assert_snapshot!(game.details(72, 8));
}

#[test]
fn the_dailies_are_the_same_in_every_release() {
    insta::assert_snapshot!(field::dailies::<Waves>(&GAME));
}

#[test]
fn the_lesson_fits_the_smallest_window() {
    insta::assert_snapshot!(GAME.arcade_lesson());
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]

    #[test]
    fn no_two_targets_of_a_volley_share_a_cell_or_a_letter(seed: u64, area in field::areas()) {
        let mut game = Harness::<Waves>::new(setup(seed));
        game.area = area;
        for _ in 0..30 {
            game.assert_targets_are_apart();
            clear(&mut game, 1);
        }
    }

    #[test]
    fn time_and_saves_change_nothing(seed: u64, moves in field::moves()) {
        field::assert_time_and_saves_change_nothing::<Waves>(&setup(seed), &moves);
    }
}
