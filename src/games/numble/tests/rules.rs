use std::collections::BTreeMap;

use proptest::prelude::*;

use super::{GAME, code, daily, guess, guess_all, miss, refusals, solve, start};
use crate::{
    engine::{Outcome, Rules, Run},
    game::testing,
    games::numble::{
        action::{Action, DigitMark, Move},
        code::{Code, Try},
        rules::{Event, FLIP_GAP, Numble, Refusal},
    },
};

const DUEL: (&str, &str) = ("duel", "true");

fn counts(secret: Code, guess: Code) -> [u8; 3] {
    Try { guess, clue: secret.judge(guess) }.counts()
}

/// The rule as a person would apply it: exact places first, then each secret digit once.
fn counts_by_crossing_off(secret: Code, guess: Code) -> [u8; 3] {
    let (mut hidden, guessed): (Vec<u8>, Vec<u8>) =
        secret.digits().zip(guess.digits()).filter(|(a, b)| a != b).unzip();
    let correct = secret.length() - hidden.len();
    hidden.retain(|digit| !guessed.contains(digit));
    [correct, guessed.len() - hidden.len(), hidden.len()].map(|count| count as u8)
}

#[test]
fn each_secret_digit_is_matched_once_and_exact_places_first() {
    assert_eq!(counts(code("1234"), code("1122")), [1, 1, 2]);
    assert_eq!(counts(code("1234"), code("4444")), [1, 0, 3]);
}

#[test]
fn the_guess_0123_splits_the_secrets_as_it_must() {
    let mut split = BTreeMap::new();
    for secret in Code::secrets(4) {
        let clue = secret.judge(code("0123"));
        *split.entry((clue.correct, clue.misplaced)).or_insert(0) += 1;
    }
    let by_correct: [&[u32]; 5] =
        [&[360, 1440, 1260, 264, 9], &[480, 720, 216, 8], &[180, 72, 6], &[24], &[1]];
    let expected = (0..).zip(by_correct).flat_map(|(correct, sizes)| {
        (0..).zip(sizes).map(move |(misplaced, &size)| ((correct, misplaced), size))
    });
    assert_eq!(split, expected.collect());
}

#[test]
fn the_timer_runs_from_the_first_guess_to_the_right_one() {
    let mut run = start(&[]);
    run.run_to(500_000);
    miss(&mut run, 0, 3);
    run.run_to(547_999);
    solve(&mut run, 0);
    run.run_to(900_000);
    let score = 100 * (6 + 1) + 18_000 / (60 + 47);
    assert_eq!(
        run.rules().outcome(),
        Some(Outcome { score, won: true, millis: 47_999, tries: Some(4) })
    );
}

#[test]
fn the_last_try_can_win_and_a_loss_scores_nothing() {
    for (digits, limit) in [("3", 10), ("4", 10), ("5", 12)] {
        let [mut won, mut lost] = [(); 2].map(|()| start(&[("digits", digits)]));
        miss(&mut won, 0, limit - 1);
        solve(&mut won, 0);
        miss(&mut lost, 0, limit);
        let ends = [won, lost].map(|run| run.rules().outcome().map(|end| (end.won, end.score)));
        assert_eq!(ends, [Some((true, 400)), Some((false, 0))]);
    }
}

#[test]
fn a_short_or_repeated_guess_costs_no_try() {
    let mut run = start(&[]);
    guess_all(&mut run, &["1122", "112", "1122"]);
    assert_eq!(refusals(&mut run), [Refusal::TooShort, Refusal::Repeated(code("1122"), 1)]);
    assert_eq!(run.rules().seats[0].tries_left(), 9);
}

#[test]
fn three_tiles_flip_one_after_another() {
    let mut run = start(&[]);
    miss(&mut run, 0, 1);
    run.run_to(10_000);
    assert_eq!(run.take_events(), [0, FLIP_GAP, 2 * FLIP_GAP].map(|at| (at, Event::Flipped)));
    assert_eq!(run.deadline(), None);
}

#[test]
fn a_duel_goes_on_until_one_solves_or_both_are_out_of_tries() {
    let [mut won, mut lost] = [(); 2].map(|()| start(&[DUEL]));
    for run in [&mut won, &mut lost] {
        miss(run, 0, 10);
        let secret = run.rules().seats[0].secret;
        assert!(!guess(run, 0, secret));
        assert_eq!(run.rules().outcome(), None);
    }
    solve(&mut won, 1);
    miss(&mut lost, 1, 10);
    assert_eq!(won.rules().winner(), Some(1));
    assert_eq!(lost.rules().outcome().map(|end| end.won), Some(false));
}

#[test]
fn a_seed_and_a_record_mean_the_same_in_every_release() {
    let mut record = start(&[DUEL]).record().clone();
    let actions = ["5 enter 12", "6 clear", "7 mark 7 out", "8 mark 0 certain", "9 mark 0 open"];
    record.actions = actions.map(String::from).into();
    record.actions.extend(["1000 guess 1234".into(), "4000 second guess 4739".into()]);
    record.clock = 4000;
    let run = Run::<Numble>::load(record.clone()).unwrap();
    let secrets: Vec<String> =
        run.rules().seats.iter().map(|seat| seat.secret.to_string()).collect();
    assert_eq!(secrets, ["3974", "4739"]);
    assert_eq!(run.rules().winner(), Some(1));
    assert_eq!(run.record(), &record);
}

#[test]
fn impossible_moves_and_options_in_a_record_are_refused() {
    let record = start(&[]).record().clone();
    let moves = [
        "guess 12345",
        "guess 123456",
        "guess 12",
        "guess ١٢٣٤",
        "second guess 1234",
        "mark 10 out",
        "mark 1",
        "clear",
        "",
    ];
    for action in moves {
        let mut record = record.clone();
        record.actions.push(format!("0 {action}"));
        assert!(Run::<Numble>::load(record).is_err(), "{action}");
    }
    for digits in ["0", "6", "-4", "four"] {
        let mut record = record.clone();
        record.setup.options.set("digits", digits);
        assert!(Run::<Numble>::load(record).is_err(), "{digits}");
    }
}

#[test]
fn share_text_has_the_date_tries_time_and_tiles_but_neither_secret_nor_seed() {
    let mut run = daily();
    guess(&mut run, 0, code("0123"));
    run.run_to(83_000);
    solve(&mut run, 0);
    let expected = "Numble 2026-03-14 (4 digits) 2/10 in 1:23\n\
                    🟩🟩⬜⬜ 2 0 2\n\
                    🟩🟩🟩🟩 4 0 0\n\
                    blockcade numble --digits 4 --date 2026-03-14";
    assert_eq!(shared(&run, false), expected);
}

#[test]
fn a_duel_is_shared_in_two_columns_and_in_ascii_on_request() {
    let mut run = start(&[DUEL, ("digits", "3")]);
    miss(&mut run, 0, 1);
    miss(&mut run, 1, 1);
    solve(&mut run, 1);
    let expected = "Numble duel (3 digits) X/10 against 2/10 in 0:00\n\
                    ... 0 0 3 | ... 0 0 3\n\
                    --- - - - | ### 3 0 0\n\
                    blockcade numble --digits 3 --duel --seed 7";
    assert_eq!(shared(&run, true), expected);
}

fn any_move() -> impl Strategy<Value = Action> {
    let digits = |lengths| prop::collection::vec(0..10u8, lengths).prop_map(Code::from_iter);
    let play = prop_oneof![
        digits(0..6).prop_map(Move::Enter),
        digits(2..5).prop_map(Move::Guess),
        (0..10u8, 0..3usize).prop_map(|(digit, mark)| Move::Mark(digit, DigitMark::ALL[mark])),
    ];
    (0..2usize, play).prop_map(|(seat, play)| Action { seat, play })
}

proptest! {
    #[test]
    fn clues_agree_with_crossing_digits_off(digits in prop::collection::vec(0..10u8, 3..=5)) {
        let guess = Code::from_iter(digits);
        for &secret in Code::secrets(guess.length()).iter().step_by(7) {
            prop_assert_eq!(counts(secret, guess), counts_by_crossing_off(secret, guess));
        }
    }

    #[test]
    fn duellists_have_different_secrets_of_different_digits(seed: u64) {
        let run = start(&[DUEL, ("digits", "3"), ("seed", &seed.to_string())]);
        let [first, second] = [0, 1].map(|seat| run.rules().seats[seat].secret);
        prop_assert_ne!(first, second);
        prop_assert!(Code::secrets(3).contains(&first) && Code::secrets(3).contains(&second));
    }

    #[test]
    fn a_rival_sees_the_same_progress_whatever_the_secret(seed: u64, tries in 0..=10usize) {
        let [one, other] = [7, seed].map(|seed| {
            let mut run = start(&[("seed", &seed.to_string())]);
            miss(&mut run, 0, tries);
            run.rules().progress()
        });
        prop_assert_eq!(one, other);
    }

    #[test]
    fn time_and_saves_change_nothing(seed: u64, duel: bool, strict: bool, moves in prop::collection::vec((0..600u64, any_move()), 0..60)) {
        let options = [("digits", "3"), ("duel", &duel.to_string()), ("strict", &strict.to_string()), ("seed", &seed.to_string())];
        let setup = testing::setup(&GAME, &options);
        testing::assert_time_and_saves_change_nothing::<Numble, _>(&setup, &moves, |_, _, pick| Some(pick));
    }
}

fn shared(run: &Run<Numble>, ascii: bool) -> String {
    let play = GAME.resume(run);
    format!("{}\nblockcade {}", play.share(ascii).unwrap(), GAME.command(&run.record().setup))
}
