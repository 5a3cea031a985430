//! The Arcade rules, the daily and races.

use jiff::civil::date;
use proptest::prelude::*;

use super::{GAME, arcade, choose, clear_level, deal_of, dealt, gilded, heap_letters, play, spell};
use crate::{
    engine::{Options, Rules, Run, Seed},
    game::{Day, testing},
    games::jumble::{
        action::Action,
        rule_set::Bonus,
        rules::{Event, Quest},
    },
};

fn standing(run: &Run<Quest>) -> (u32, u64) {
    (run.rules().score(), run.rules().time_left(run.clock()).unwrap())
}

fn hint(run: &mut Run<Quest>) -> bool {
    let word = run.rules().stage().word_to_hint();
    word.is_some_and(|word| run.act(&Action::Hint(word)))
}

#[test]
fn a_word_pays_and_adds_time_by_its_length_and_gold_doubles_it() {
    for (word, after) in [("jam", (12, 63_000)), ("quest", (84, 69_000)), ("tea", (3, 63_000))] {
        let mut run = gilded("jam quest", 'q');
        play(&mut run, word);
        assert_eq!(standing(&run), after, "{word}");
    }
}

#[test]
fn clearing_the_heap_and_time_left_add_to_what_the_words_paid() {
    let mut run = gilded("jam quest", 'q');
    run.run_to(32_000);
    clear_level(&mut run);
    assert_eq!(run.rules().stage().bonus, Bonus { clear: 24, time: 9 });
    assert_eq!(standing(&run), (96 + 24 + 9, 40_000));
}

#[test]
fn ending_every_level_at_once_pays_nothing_and_wins_nothing() {
    let mut run = arcade(1);
    for action in [Action::End, Action::Next, Action::End, Action::Next, Action::End] {
        assert!(run.act(&action));
    }
    assert_eq!(run.rules().outcome().map(|end| (end.score, end.won)), Some((0, false)));
}

#[test]
fn a_word_is_taken_back_with_its_points_and_time_unless_that_time_is_spent() {
    let mut run = gilded("jam quest", 'q');
    assert!(!run.act(&Action::TakeBack));
    play(&mut run, "quest");
    spell(&mut run, "j");
    run.run_to(1000);
    assert!(run.act(&Action::TakeBack));
    assert_eq!((standing(&run), heap_letters(&run).len()), ((0, 59_000), 8));
    play(&mut run, "quest");
    run.run_to(60_000);
    assert!(!run.act(&Action::TakeBack));
    assert_eq!(run.take_events().pop(), Some((60_000, Event::TooLateToTakeBack)));
}

#[test]
fn a_word_that_hints_spell_out_pays_nothing() {
    let mut run = arcade(7);
    let word = run.rules().stage().word_to_hint().unwrap();
    assert_eq!((0..20).filter(|_| hint(&mut run)).count(), word.len());
    play(&mut run, &word);
    assert_eq!(run.rules().score(), 0);
}

#[test]
fn classic_has_no_hint_and_no_taking_back() {
    let mut run = dealt("jam quest");
    play(&mut run, "jam");
    assert!(!hint(&mut run) && !run.act(&Action::TakeBack));
}

#[test]
fn options_have_their_boards_and_misfits_are_refused_by_name() {
    let board = |options: &[(&str, &str)]| testing::setup(&GAME, options).board;
    assert_eq!(board(&[("arcade", "true"), ("level", "hard"), ("untimed", "true")]), "arcade-hard");
    assert_eq!(board(&[("daily", "true"), ("level", "hard")]), "daily");
    let check = |flags: [(&str, &str); 2]| GAME.check_flags(&Options::from_iter(flags));
    let refusal = |flags| check(flags).unwrap_err().to_string();
    assert!(refusal([("arcade", "true"), ("untimed", "true")]).contains("--untimed"));
    assert!(refusal([("daily", "true"), ("level", "easy")]).contains("--level"));
    assert_eq!(check([("arcade", "true"), ("level", "hard")]), Ok(()));
}

#[test]
fn a_date_deals_the_same_heap_in_every_release() {
    let deal = |today| {
        let options = Options::default().with("daily", "true");
        let setup = GAME.setup(&options, Day { today, salt: 0 }).unwrap();
        toml::to_string(&deal_of(&setup)).unwrap()
    };
    let dates = [date(2026, 12, 25), date(2027, 1, 1), date(2028, 2, 29)];
    insta::assert_snapshot!(dates.map(deal).join("\n"));
}

#[test]
fn no_option_or_break_stops_the_clock_of_a_race() {
    let options = Options::default().with("level", "moderate").with("untimed", "true");
    let mut run = testing::start::<Quest>(GAME.race(&options, Seed(1)).unwrap());
    run.act(&Action::End);
    run.run_to(1_000_000);
    assert_eq!(run.rules().outcome().map(|end| end.millis), Some(38_000));
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn hints_and_taking_back_never_gain_points_or_time(
        seed: u64,
        moves in prop::collection::vec((0..2000u64, 0..40usize), 0..80),
    ) {
        let mut run = arcade(seed);
        // The score and the end of the clock before each word that still stands.
        let mut before_words = Vec::new();
        for (pause, chance) in moves {
            run.run_to(run.clock() + pause);
            let Some(action) = choose(run.rules(), chance) else { continue };
            let before = (run.rules().score(), run.rules().clock.unwrap().until);
            let most = match (run.act(&action), action) {
                (true, Action::Word(..)) => {
                    before_words.push(before);
                    continue;
                }
                (true, Action::TakeBack) => before_words.pop().unwrap(),
                (_, Action::Hint(_) | Action::TakeBack) => before,
                _ => continue,
            };
            prop_assert!(run.rules().score() <= most.0);
            prop_assert_eq!(run.rules().clock.unwrap().until, most.1);
        }
    }
}
