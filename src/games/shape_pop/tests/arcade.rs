use proptest::prelude::*;

use super::{super::classic::Shapes, GAME};
use crate::{
    engine::{Cue, Millis, Rules, Setup},
    game::{Request, View, testing},
    games::clickers::{
        FieldView, Shape, Target,
        testing::{self as field, Action, REACH, Table},
    },
    ui::Rect,
};

fn setup(seed: u64) -> Setup {
    testing::setup(&GAME, &[("arcade", "true"), ("seed", &seed.to_string()), ("input", "keys")])
}

fn table() -> Table<Shapes> {
    Table::new(setup(7))
}

fn find(table: &Table<Shapes>, is_meant: impl Fn(Shape) -> bool) -> Option<Target> {
    table.arena().live.iter().find(|target| is_meant(target.design.shape)).copied()
}

/// Pops every shape but gems, the wanted kind first, and waits for the next volley.
fn clear(table: &mut Table<Shapes>, pause: Millis) {
    loop {
        let wanted = find(table, |shape| Some(shape) == table.arena().wanted);
        let plain = find(table, |shape| !matches!(shape, Shape::Bomb | Shape::Gem));
        let Some(target) = wanted.or(plain).or(find(table, |shape| shape == Shape::Gem)) else {
            break;
        };
        table.run.run_to(table.run.clock() + pause);
        assert!(table.press(target, 0));
    }
    while table.arena().live.is_empty() {
        table.run.run_to(table.run.deadline().unwrap());
    }
}

fn reach(table: &mut Table<Shapes>, is_there: impl Fn(&Table<Shapes>) -> bool) {
    while !is_there(table) {
        clear(table, 50);
    }
}

fn gem_with_neighbours(table: &Table<Shapes>) -> Option<(Target, Vec<Target>)> {
    let gem = find(table, |shape| shape == Shape::Gem)?;
    Some((gem, table.run.rules().neighbours(&gem, gem.born))).filter(|(_, near)| near.len() >= 2)
}

#[test]
fn the_same_kind_raises_the_combo_and_another_lowers_it_by_a_step() {
    let mut table = table();
    (0..10).for_each(|_| clear(&mut table, 100));
    let plain: Vec<_> = table
        .arena()
        .tally
        .hits
        .iter()
        .filter(|hit| hit.target.design.shape != Shape::Gem)
        .collect();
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
        let mut table = table();
        let volleys = (0..30).map(|_| {
            let volley: Vec<_> = table
                .arena()
                .live
                .iter()
                .map(|one| (one.design, one.letter, one.position(0)))
                .collect();
            clear(&mut table, pause);
            volley
        });
        (volleys.collect::<Vec<_>>(), table.arena().level)
    };
    let (volleys, wave) = deal(1);
    assert_eq!((&volleys, wave), (&deal(400).0, 7));
    assert!(volleys[29][0].0.lifetime < volleys[0][0].0.lifetime);
}

#[test]
fn a_gem_pops_the_shapes_that_it_is_joined_to_and_spares_bombs() {
    let mut table = table();
    reach(&mut table, |table| table.arena().level > 1 && gem_with_neighbours(table).is_some());
    let (gem, neighbours) = gem_with_neighbours(&table).unwrap();
    table.show(gem.born + 750);
    insta::assert_snapshot!(table.text());
    let (before, combo) = (table.arena().tally.hits.len(), table.arena().combo);
    table.requests.clear();
    assert!(table.press(gem, 0));
    let popped: Vec<_> =
        table.arena().tally.hits[before + 1..].iter().map(|hit| hit.target).collect();
    assert_eq!(
        (popped, table.arena().combo, table.arena().lives),
        (neighbours.clone(), combo, Some(3))
    );
    assert_eq!(
        table.requests.iter().filter(|&asked| *asked == Request::Sound(Cue::Chain)).count(),
        1
    );
    table.show(gem.born + 1000);
    assert!(!table.press(neighbours[0], 300), "a key already on its way is no miss");
}

#[test]
fn three_bombs_end_the_game_and_one_left_alone_costs_nothing() {
    let mut table = table();
    (0..6).for_each(|_| clear(&mut table, 50));
    for lives in [3, 2, 1] {
        assert_eq!((table.arena().lives, table.run.rules().outcome()), (Some(lives), None));
        assert_eq!(table.view.music(table.run.rules(), 0).urgent, lives == 1);
        if lives < 3 {
            clear(&mut table, 50);
        }
        assert!(table.press(find(&table, |shape| shape == Shape::Bomb).unwrap(), 0));
        assert_eq!(table.arena().combo, 1);
    }
    assert!(table.run.rules().outcome().is_some());
    assert!(FieldView::<Shapes>::card(table.run.rules()).strip(true).ends_with('x'));
}

#[test]
fn a_bomb_that_the_player_has_yet_to_see_cannot_be_hit() {
    let mut table = table();
    reach(&mut table, |table| find(table, |shape| shape == Shape::Bomb).is_some());
    let bomb = find(&table, |shape| shape == Shape::Bomb).unwrap();
    table.show(bomb.born + 100);
    table.press(bomb, 200);
    assert_eq!(table.arena().lives, Some(3));
}

#[test]
fn an_escape_is_charged_only_once_no_hit_can_be_on_its_way() {
    let [mut idle, mut far] = [table(), table()];
    let last = *idle.arena().live.last().unwrap();
    idle.show(last.vanishes() + REACH - 1);
    assert_eq!(idle.arena().lives, Some(1));
    idle.show(last.vanishes() + REACH);
    assert!(idle.run.rules().outcome().is_some());
    assert!(idle.requests.contains(&Request::Sound(Cue::Escape)));

    far.show(last.vanishes() + 700);
    assert!(far.press(last, 750));
    far.show(last.vanishes() + REACH);
    assert_eq!((far.arena().lives, far.arena().tally.escapes), (Some(1), 2));
}

#[test]
fn the_end_gives_the_wave() {
    let mut table = table();
    (0..7).for_each(|_| clear(&mut table, 450));
    table.run.act(&Action::Miss);
    table.run.run_to(600_000);
    insta::assert_snapshot!(table.details());
}

#[test]
fn the_dailies_are_the_same_in_every_release() {
    insta::assert_snapshot!(field::dailies::<Shapes>(&GAME));
}

#[test]
fn the_lesson_fits_the_smallest_window() {
    let lesson = (GAME.modes[1].lesson)();
    insta::assert_snapshot!(
        testing::picture(76, 18, 0, |painter, area, _| lesson.draw(painter, area))
    );
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]

    #[test]
    fn no_two_targets_of_a_volley_share_a_cell_or_a_letter(seed: u64, width in 80..250u16, height in 22..70u16) {
        let mut table = Table::<Shapes>::new(setup(seed));
        table.area = Rect::new(0, 0, width, height);
        for _ in 0..30 {
            table.assert_targets_are_apart();
            clear(&mut table, 1);
        }
    }

    #[test]
    fn time_and_saves_change_nothing(seed: u64, moves in field::moves()) {
        field::assert_time_and_saves_change_nothing::<Shapes>(&setup(seed), &moves);
    }
}
