use super::{GAME, code};
use crate::{
    engine::Assets,
    games::numble::{
        coach::{Coaching, Judgement, Knowledge, Rating},
        code::Try,
    },
};

/// The finished review of `guesses`, and how many frames it took.
fn review(secret: &str, guesses: &[&str]) -> (Coaching, usize) {
    let tried = |guess: &&str| Try { guess: code(guess), clue: code(secret).judge(code(guess)) };
    let mut review = Coaching::new(secret.len(), &guesses.iter().map(tried).collect::<Vec<_>>());
    let mut frames = 0;
    while !review.is_done() {
        review.step();
        frames += 1;
    }
    (review, frames)
}

/// What `solve numble` prints, or its complaint.
fn solve(arguments: &str) -> String {
    let solver = GAME.solver.unwrap();
    let command = (solver.arguments)(clap::Command::new("numble")).no_binary_name(true);
    let mut out = Vec::new();
    let matches = command.try_get_matches_from(arguments.split_whitespace());
    let run = |matches| (solver.run)(&matches, &Assets::default(), &mut out);
    match matches.map_err(Into::into).and_then(run) {
        Ok(()) => String::from_utf8(out).unwrap(),
        Err(error) => error.to_string(),
    }
}

#[test]
fn the_coach_finds_all_5040_secrets_in_at_most_five_and_a_quarter_guesses_on_average() {
    let found = Knowledge::new(4).survey();
    let total: u32 = (1..).zip(&found).map(|(guesses, secrets)| guesses * secrets).sum();
    assert_eq!(found.iter().sum::<u32>(), 5040);
    // No strategy does better than the first figure.
    assert!((26_274..=5040 * 21 / 4).contains(&total), "{total}");
    assert!(found.len() <= 10);
}

#[test]
fn the_review_counts_what_was_possible_and_names_each_mistake() {
    let (review, _) = review("4567", &["0123", "4444", "4560", "4567"]);
    let remarks: Vec<_> =
        review.remarks.iter().map(|remark| (remark.possible, remark.judgement)).collect();
    let expected = [
        (5040, Judgement::Best),
        (360, Judgement::RepeatsDigit),
        (240, Judgement::RuledOutBy(1)),
        (3, Judgement::Solved),
    ];
    assert_eq!(remarks, expected);
    let played = review.remarks[1].played.leaves;
    let advised = review.remarks[1].advised.leaves;
    assert!(advised < played);
}

#[test]
fn skill_is_what_a_guess_could_tell_and_luck_is_how_the_answer_fell() {
    let ratings = |secret, guesses: &[&str]| -> Vec<Rating> {
        review(secret, guesses).0.remarks.iter().map(|remark| remark.rating).collect()
    };
    // The same first guess, with its commonest answer and with a win.
    assert_eq!(ratings("4560", &["0123"]), [Rating { skill: 100, luck: Some(14) }]);
    assert_eq!(ratings("0123", &["0123"]), [Rating { skill: 100, luck: Some(100) }]);
    let wasteful = ratings("4567", &["0123", "1111", "4444"]);
    assert_eq!(wasteful[1], Rating { skill: 0, luck: None });
    assert!((30..60).contains(&wasteful[2].skill), "{wasteful:?}");
    // Of two secrets, the wrong one and then the only one.
    let toss = ratings("201", &["012", "120", "201"]);
    assert_eq!(toss[1..], [Some(25), None].map(|luck| Rating { skill: 100, luck }));
}

#[test]
fn a_hard_review_of_five_digits_is_spread_over_frames() {
    // Every digit is played early, which leaves the search no symmetry to save work by.
    let (_, frames) = review("10567", &["01234", "56789", "00000", "11111"]);
    assert!((40..120).contains(&frames), "{frames}");
}

#[test]
fn solve_counts_the_secrets_and_names_a_guess() {
    assert_eq!(solve(""), "5040 possible\nBest guess: 0123\n");
    assert_eq!(solve("--digits 5"), "30240 possible\nBest guess: 01234\n");
    assert_eq!(solve("012=3,0"), "1 possible\nBest guess: 012\n");
    assert_eq!(solve("012=0,3"), "2 possible\nBest guess: 120\nOne of: 120 201\n");
    assert!(solve("0123=1,1").starts_with("720 possible\n"));
}

#[test]
fn solve_says_which_clue_is_at_fault() {
    for (arguments, complaint) in [
        ("0123=1,1 4567", "'4567'"),
        ("0123=1,x", "GUESS=CORRECT,MISPLACED"),
        ("01a3=1,1", "a guess is 3 to 5 digits"),
        ("0123=200,200", "more than its 4 digits"),
        ("--digits 5 0123=1,1", "0123=1,1 has 4 digits, but the secret has 5"),
        ("0123=3,1", "0123=3,1 is impossible"),
        ("0123=0,0 4567=1,1 3210=1,0", "0123=0,0 and 3210=1,0 contradict each other"),
    ] {
        assert!(solve(arguments).contains(complaint), "{arguments}: {}", solve(arguments));
    }
}
