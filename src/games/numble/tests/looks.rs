//! What must hold of every page, at every size and in every theme.

use ratatui::style::Color;

use super::{GAME, guess_all, let_the_coach_finish, miss, open, solve, start};
use crate::{
    game::testing::{self, BODY, Screen},
    ui::{Look, Theme, contrast},
};

/// Every page with as much on it as it can hold, and the words that must be whole there.
fn pages(digits: &str) -> Vec<(Screen, Vec<String>)> {
    let page = |screen, words: &[&str]| (screen, words.iter().map(ToString::to_string).collect());
    let mut run = start(&[("digits", digits)]);
    let limit = run.rules().seats[0].limit();
    miss(&mut run, 0, limit - 1);
    let mut playing = GAME.resume(&run);
    playing.keys("x1c0x201").wait(2000);
    let mut board = GAME.resume(&run);
    board.keys("\t");
    solve(&mut run, 0);
    let [mut ended, mut coach] = [(); 2].map(|()| GAME.resume(&run));
    ended.wait(2000);
    let_the_coach_finish(coach.wait(2000).keys("c"));
    let mut duel = start(&[("digits", digits), ("duel", "true"), ("strict", "true")]);
    miss(&mut duel, 0, 1);
    let mut duel = GAME.resume(&duel);
    duel.wait(2000);
    let last = format!("{limit} ");
    vec![
        page(playing, &[&last, "misplaced", "x Rule out", "Enter", " wrong"]),
        page(ended, &[&last, "Solved in", "r Play again (practice)", "s Share", "today's puzzle"]),
        page(
            board,
            &["Settings: digits", "h Strict: off", "v Duel", "Wins by tries", "digit practice"],
        ),
        page(coach, &[&last, "Secrets possible", "Found it", " tries.", "50 is even."]),
        page(
            duel,
            &[&last, "Strict", " wrong", "Tab erase", "Backspace", "Change it in Settings."],
        ),
    ]
}

#[test]
fn no_words_are_cut_at_any_size() {
    let widths = [80, 81, 92, 110, 117, 120, 128, 149, 160, 200, 250];
    let heights = [22, 23, 26, 30, 33, 36, 43, 48, 68];
    for (mut screen, words) in ["3", "5"].into_iter().flat_map(pages) {
        for (index, size) in widths.iter().flat_map(|&w| heights.map(|h| (w, h))).enumerate() {
            let look = Look { ascii: index % 4 == 3, ..Look::default() };
            let text = testing::text_of(&screen.cells(size, look)).replace(['▀', '\n'], " ");
            for words in &words {
                assert!(text.contains(words), "{words:?} at {size:?}");
            }
            assert_eq!(text.contains("in its"), text.contains("in its place"));
        }
    }
}

#[test]
fn every_letter_and_digit_stands_out_in_every_theme() {
    for (mut screen, _) in pages("4") {
        for (theme, size) in Theme::ALL.into_iter().flat_map(|t| [(t, (80, 22)), (t, (160, 43))]) {
            let cells = screen.cells(size, Look { theme, ..Look::default() }).content;
            for cell in cells.iter().filter(|cell| cell.symbol().starts_with(char::is_alphanumeric))
            {
                assert!(matches!((cell.fg, cell.bg), (Color::Rgb(..), Color::Rgb(..))), "{cell:?}");
                assert!(contrast::ratio(cell.fg, cell.bg) >= 4.5, "{}: {cell:?}", theme.name);
            }
        }
    }
}

#[test]
fn in_a_large_window_the_tries_are_blocks_and_the_legend_is_whole() {
    let mut screen = open(&[]);
    screen.keys("1122\r3456\r7890\rx1c478").wait(2000);
    let picture = screen.picture_at((160, 43));
    insta::assert_snapshot!(picture);
}

#[test]
fn the_last_answer_dims_while_the_next_guess_is_typed() {
    let mut screen = open(&[]);
    let green = Look::default().theme.green;
    let lit = ["1122\r", "3", "<"].map(|keys| {
        let buffer = screen.keys(keys).wait(2000).cells(BODY, Look::default());
        // The first row has a green tab.
        buffer.content[80..].iter().any(|cell| cell.bg == Color::Rgb(green.0, green.1, green.2))
    });
    assert_eq!(lit, [true, false, true]);
}

#[test]
fn a_ghost_shows_how_many_tries_it_has_used_and_nothing_else() {
    let pictures = [["1122", "3456"], ["3970", "0000"]].map(|guesses| {
        let mut ghost = start(&[]);
        guess_all(&mut ghost, &guesses);
        testing::cells(Look::default(), 80, 22, 0, |painter, area, scene| {
            open(&[]).draw(painter, area, scene, Some(&*GAME.resume(&ghost)));
        })
    });
    assert_eq!(pictures[0], pictures[1]);
    let text = testing::text_of(&pictures[0]);
    assert!(text.contains("1•") && text.contains("2•") && !text.contains("3•"));
}
