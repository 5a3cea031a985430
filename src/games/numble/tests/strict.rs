use proptest::prelude::*;

use super::{GAME, code, daily, guess_all, open, refusals, start};
use crate::{
    engine::{Options, Setup},
    game::{Request, testing},
    games::numble::{
        code::{Code, Try, contradicted},
        rules::Refusal,
    },
    ui::Key,
};

const STRICT: (&str, &str) = ("strict", "true");

fn options(pairs: &[(&str, &str)]) -> Options {
    pairs.iter().copied().collect()
}

#[test]
fn a_guess_that_contradicts_a_clue_is_refused_and_costs_no_try() {
    let mut run = start(&[STRICT]);
    guess_all(&mut run, &["1122", "3456", "1789", "5678", "3078"]);
    let expected = [("1789", 1), ("5678", 2), ("3078", 2)];
    let expected = expected.map(|(digits, number)| Refusal::Contradicts(code(digits), number));
    assert_eq!(refusals(&mut run), expected);
    assert_eq!(run.rules().seats[0].tries.len(), 2);
}

#[test]
fn the_screen_names_the_clue_in_a_solo_game_and_in_a_duel() {
    let picture = open(&[STRICT]).keys("1122\r3456\r5678\r").picture();
    assert!(picture.contains("Contradicts try 2: 3456 got 1 correct, 1 misplaced"), "{picture}");
    assert!(picture.contains("With 5678 as the secret it would get 0 and 2"));
    let mut duel = open(&[STRICT, ("duel", "true")]);
    assert!(duel.keys("11221356").picture().contains("Contradicts try 1: 1122"));
}

#[test]
fn it_plays_the_same_daily_for_the_same_board_and_is_written_only_when_on() {
    let plain = testing::setup(&GAME, &[]);
    let strict = testing::setup(&GAME, &[STRICT]);
    assert_eq!(plain.options, options(&[("digits", "4"), ("date", "2026-03-14")]));
    assert_eq!(GAME.command(&strict), "numble --digits 4 --strict --date 2026-03-14");
    assert_eq!(Setup { options: plain.options.clone(), ..strict }, plain);
}

#[test]
fn the_setting_reopens_an_untouched_daily_and_waits_for_the_end_of_a_begun_one() {
    let run = daily();
    let remember = Request::Remember(options(&[STRICT]));
    let reopen = Request::Launch(options(&[STRICT, ("digits", "4"), ("date", "2026-03-14")]));
    assert_eq!(GAME.resume(&run).keys("\t").press(Key::Char('h')), [remember.clone(), reopen]);

    let mut begun = GAME.resume(&run);
    assert_eq!(begun.keys("1122\r\t").press(Key::Char('h')), [remember]);
    assert!(begun.picture().contains("The change is for the next game"));
    let practice = options(&[STRICT, ("digits", "4"), ("practice", "true")]);
    assert_eq!(begun.press(Key::Char('p')), [Request::Launch(practice)]);
}

proptest! {
    #[test]
    fn what_may_still_be_the_secret_is_never_refused_and_no_other_secret_is_let_through(
        secret in prop::sample::select(Code::secrets(3)),
        guesses in prop::collection::vec([0..10u8, 0..10u8, 0..10u8], 1..4),
    ) {
        let tries: Vec<Try> = (guesses.into_iter().map(Code::from_iter))
            .map(|guess| Try { guess, clue: secret.judge(guess) })
            .collect();
        for &other in Code::secrets(3) {
            let is_possible = tries.iter().all(|tried| tried.allows(other));
            prop_assert_eq!(contradicted(&tries, other).is_none(), is_possible);
        }
        for tried in &tries {
            prop_assert_eq!(usize::from(tried.supposing(tried.guess).correct), 3);
        }
    }
}
