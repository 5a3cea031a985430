use ratatui::style::Color;

use super::{GAME, code, daily, guess, let_the_coach_finish, miss, next_frame, open, solve, start};
use crate::{
    engine::{
        Board, CommonAction, Entry, Finish, Leaderboard, Options, Placing, Rules, Run, Standings,
        Streak,
    },
    game::{
        Context, PastGames, Request, Scene,
        testing::{self, BODY},
    },
    games::numble::{
        rules::{FLIP_GAP, Numble},
        view::MarkAt,
    },
    ui::{Input, Key, Keyboard, Look, Size, Target, Theme},
};

pub fn solved_daily() -> Run<Numble> {
    let mut run = daily();
    for digits in ["0123", "4455", "6789"] {
        guess(&mut run, 0, code(digits));
        run.run_to(run.clock() + 20_000);
    }
    solve(&mut run, 0);
    run
}

/// The scene of a player who has won `run` every day for `days`.
pub fn standings(run: &Run<Numble>, days: u32) -> Scene {
    let mut record = run.record().clone();
    let outcome = run.rules().outcome().unwrap();
    let finished_at = jiff::Timestamp::UNIX_EPOCH;
    record.result = Some(Finish { name: "太郎Zoë".into(), finished_at, outcome });
    let mut board = Board { key: record.setup.board.clone(), ..Default::default() };
    (0..days).for_each(|_| board.add(Entry::of(&record).unwrap(), outcome));
    let own = board.top.first().map(|entry| (Placing { rank: days, of: days }, entry.clone()));
    let history = PastGames {
        board: Leaderboard { top: board.top.clone(), own },
        is_shared: false,
        recent: vec![record; days.min(30) as usize],
    };
    let standings = Standings { boards: vec![board], streak: Streak { current: days, best: days } };
    Scene { standings, history, ..testing::scene() }
}

#[test]
fn the_board_reads_without_colour() {
    let mut screen = open(&[]);
    insta::assert_snapshot!(screen.keys("1122\r3456\rx1c478").wait(2000).picture());
}

#[test]
fn a_duel_of_five_digits_fits_the_smallest_window() {
    let mut screen = open(&[("duel", "true"), ("digits", "5")]);
    insta::assert_snapshot!(screen.keys("q6w7e8a9s0zx1").wait(2000).picture());
}

#[test]
fn a_finished_daily_counts_down_to_the_next() {
    insta::assert_snapshot!(GAME.resume(&solved_daily()).wait(2000).picture());
}

#[test]
fn the_leaderboard_shows_the_record() {
    let run = solved_daily();
    let mut screen = GAME.resume(&run);
    assert_eq!(screen.press(Key::Tab), [Request::History]);
    insta::assert_snapshot!(screen.picture_with(BODY, &standings(&run, 12)));
}

#[test]
fn the_coach_works_between_frames_and_then_rests() {
    let mut screen = GAME.resume(&solved_daily());
    assert!(screen.wait(2000).keys("c").picture().contains("The coach is thinking"));
    insta::assert_snapshot!(let_the_coach_finish(&mut screen).picture());
}

#[test]
fn the_counts_turn_up_one_after_another() {
    let mut screen = open(&[]);
    screen.keys("1122\r");
    let face_down = [0; 4].map(|_| {
        let count = screen.picture().lines().nth(2).unwrap().matches('?').count();
        screen.wait(FLIP_GAP);
        count
    });
    assert_eq!(face_down, [3, 2, 1, 0]);
}

#[test]
fn only_a_flip_or_the_timer_asks_for_frames() {
    let mut screen = open(&[]);
    assert_eq!(next_frame(&mut screen), None);
    assert_eq!(next_frame(screen.keys("1122\r")), Some(0));
    assert_eq!(next_frame(screen.wait(2300)), Some(700));
}

#[test]
fn keys_type_erase_and_mark() {
    let mut screen = open(&[]);
    screen.keys("12<x5x5c6cc3").press(Input::Paste("p 4-5-6-7\r".into()));
    screen.press(Target::new(MarkAt(6)));
    let expected = [
        "enter 1",
        "enter 12",
        "enter 1",
        "mark 5 out",
        "mark 5 open",
        "mark 6 certain",
        "enter 13",
        "enter 1345",
        "mark 6 open",
    ];
    assert_eq!(screen.moves(), expected);
}

#[test]
fn ctrl_u_and_ctrl_w_erase_the_whole_guess() {
    for key in ['u', 'w'] {
        let mut screen = open(&[]);
        screen.keys("123").press(Key::Ctrl(key));
        assert_eq!(screen.moves().last(), Some(&"clear"));
    }
}

#[test]
fn duellists_erase_only_their_own_digits() {
    let mut screen = open(&[("duel", "true"), ("digits", "3")]);
    screen.keys("q7w8\t<c9 1");
    let guesses: Vec<_> =
        screen.moves().into_iter().filter(|line| line.contains("guess")).collect();
    assert_eq!(guesses, ["guess 190", "second guess 791"]);
}

#[test]
fn the_letter_pad_follows_the_keyboard_and_the_screen_names_it() {
    let mut screen = open(&[("duel", "true")]);
    let keyboard = Keyboard::Azerty;
    for key in "azqw".chars() {
        screen.input(&Key::Char(key).into(), 0, &mut Context { keyboard, ..Context::default() });
    }
    assert_eq!(screen.moves().last(), Some(&"guess 1247"));
    let picture = screen.picture_with(BODY, &Scene { keyboard, ..testing::scene() });
    assert!(picture.contains("A=1 Z=2 E=3") && picture.contains("AZERTY keyboard"));
    assert!(screen.status().takes_digits);
}

#[test]
fn a_loss_shows_the_secret_and_practice_is_one_key_away() {
    let mut run = start(&[("digits", "3")]);
    miss(&mut run, 0, 10);
    let mut screen = GAME.resume(&run);
    assert!(screen.picture().contains(&format!("The secret was {}", run.rules().seats[0].secret)));
    let practice: Options = [("digits", "3"), ("practice", "true")].into_iter().collect();
    assert_eq!(screen.press(Key::Char('p')), [Request::Launch(practice)]);
}

#[test]
fn enter_and_r_press_the_lit_button_of_a_finished_board() {
    for (duel, key) in [("false", 'p'), ("true", 'v')] {
        let mut run = start(&[("duel", duel)]);
        solve(&mut run, 0);
        let mut screen = GAME.resume(&run);
        let requests = screen.press(Key::Enter);
        assert!(matches!(requests[..], [Request::Launch(_)]));
        assert_eq!(requests, screen.press(Key::Char(key)));
        assert_eq!(requests, screen.press(Key::Char('r')));
    }
}

#[test]
fn the_footer_says_what_escape_closes() {
    let mut screen = open(&[]);
    for (keys, does) in [("\t", "back"), ("x", "cancel")] {
        assert_eq!(screen.keys(keys).status().escape, Some(does));
        assert!(screen.back());
        assert_eq!(screen.status().escape, None);
    }
}

#[test]
fn giving_up_clears_a_refusal_or_a_question() {
    for (keys, words) in [("12\r", "Too short"), ("x", "which digit")] {
        let mut screen = open(&[]);
        assert!(screen.keys(keys).picture().contains(words));
        screen.control(CommonAction::GiveUp, &mut Context::default());
        assert!(!screen.picture().contains(words));
    }
}

#[test]
fn correct_is_written_in_green_and_a_certain_digit_is_not() {
    let mut screen = open(&[]);
    screen.keys("9876\rc9").wait(2000);
    for theme in Theme::ALL {
        let cells = screen.cells(BODY, Look { theme, ..Look::default() });
        let is_green = |words| matches!(testing::cell_of(&cells, words).fg, Color::Rgb(r, g, b) if g > r.max(b));
        assert_eq!(["C   M", "correct,", "9 8 7 6"].map(is_green), [true, true, false]);
    }
}

#[test]
fn every_page_is_drawn_at_every_size() {
    let scene = standings(&solved_daily(), 1000);
    let sizes = [80, 81, 92, 119, 120, 140, 160, 170, 500]
        .into_iter()
        .flat_map(|width| [22, 23, 26, 31, 36, 40, 43, 52, 198].map(|height| (width, height)));
    for (index, (width, height)) in sizes.enumerate() {
        let size = Size::new(width, height);
        let look = Look { ascii: index % 2 == 0, ..Look::default() };
        let duel = (index / 2 % 2 == 0).to_string();
        for digits in ["3", "5"] {
            let mut run = start(&[("digits", digits), ("duel", &duel)]);
            miss(&mut run, 0, 9);
            let (_, next_frame) = GAME.resume(&run).show(size, look, &scene);
            assert!(next_frame.is_some(), "the tiles are flipping");
            solve(&mut run, 0);
            let mut screen = GAME.resume(&run);
            for page in ["", "c", "\t"] {
                screen.wait(2000).keys(page).show(size, look, &scene);
            }
        }
    }
}
