//! Numble in small windows, and by taps alone.

use super::{
    GAME, let_the_coach_finish, miss, open,
    screens::{solved_daily, standings},
    solve, start,
};
use crate::ui::{Depth, Look, Size, cut_text};

/// What windows of 40x20 and 80x12 leave between the header and the footer.
const PHONE: Size = Size::new(40, 16);
const PANEL: Size = Size::new(80, 10);

/// The board, the leaderboard, the finished board and the coach, one below another.
fn every_page(size: Size) -> String {
    let run = solved_daily();
    let scene = standings(&run, 12);
    let mut playing = open(&[]);
    let mut finished = GAME.resume(&run);
    let pictures = [
        playing.keys("1122\r3456\rx1c4").wait(2000).picture_with(size, &scene),
        playing.keys("78").wait(2000).picture_with(size, &scene),
        finished.wait(2000).picture_with(size, &scene),
        let_the_coach_finish(finished.keys("c")).picture_with(size, &scene),
        finished.keys("\t").picture_with(size, &scene),
    ];
    pictures.join("\n")
}

#[test]
fn every_page_fits_a_phone() {
    insta::assert_snapshot!(every_page(PHONE));
}

#[test]
fn every_page_fits_an_editors_panel() {
    insta::assert_snapshot!(every_page(PANEL));
}

#[test]
fn the_fullest_pages_lose_no_text_in_any_small_window() {
    let scene = standings(&solved_daily(), 1000);
    // A race takes one more row from the smallest windows.
    let narrow = [40, 47, 79]
        .into_iter()
        .flat_map(|width| [15, 16, 17, 19, 24, 29, 46].map(|height| (width, height)));
    let short = [80, 107, 199]
        .into_iter()
        .flat_map(|width| [9, 10, 12, 14, 16, 19, 21].map(|height| (width, height)));
    let sizes: Vec<Size> = narrow.chain(short).map(Size::from).collect();
    for digits in ["3", "4", "5"] {
        let mut run = start(&[("digits", digits)]);
        let limit = run.rules().seats[0].limit();
        miss(&mut run, 0, limit - 1);
        let mut pages: Vec<_> = [(); 3].map(|()| GAME.resume(&run)).into();
        pages[0].keys("x1c0x201");
        pages[1].keys("\th");
        pages.push(open(&[("digits", digits), ("strict", "true")]));
        solve(&mut run, 0);
        pages.extend([(); 4].map(|()| GAME.resume(&run)));
        let_the_coach_finish(pages[5].wait(2000).keys("c"));
        pages[6].keys("\t").resize(PHONE).tap("Best ");
        pages[7].keys("\t").resize(PHONE).tap("History");
        for (page, screen) in pages.iter_mut().enumerate() {
            screen.wait(2000);
            for (index, &size) in sizes.iter().enumerate() {
                let depth = [Depth::True, Depth::Basic][(index + page) % 2];
                let look = Look { ascii: (index + page) % 5 == 0, depth, ..Look::default() };
                let faults = cut_text::faults(|| screen.show(size, look, &scene).0);
                assert!(faults.is_empty(), "{digits} digits, page {page}, {size}: {faults:?}");
            }
        }
    }
}

#[test]
fn taps_alone_type_erase_mark_submit_and_turn_pages() {
    for size in [PHONE, PANEL] {
        let mut screen = open(&[]);
        screen.resize(size).tap("9").tap("Erase").tap("Rule out").tap("8");
        screen.tap_below("7", 1);
        for digit in ["3", "9", "7", "4"] {
            screen.tap(digit);
        }
        screen.tap("Enter").wait(2000);
        let expected = ["enter 9", "clear", "mark 8 out", "mark 7 out", "enter 3"];
        assert_eq!(screen.moves()[..5], expected);
        assert!(screen.outcome().unwrap().won);
        screen.tap("Leaderboard").tap("History");
        assert!(screen.picture_at(size).contains("No games yet"));
    }
}

#[test]
fn the_coachs_arrows_reach_every_try() {
    let mut run = start(&[]);
    miss(&mut run, 0, 10);
    for size in [PHONE, PANEL] {
        let mut screen = GAME.resume(&run);
        let_the_coach_finish(screen.resize(size).wait(2000).tap("c Coach")).tap("<");
        let picture = screen.picture_at(size);
        assert!(picture.contains("Try 10: Repeats a digit"), "{picture}");
        assert!(picture.contains("0099"), "{picture}");
    }
}

#[test]
fn a_duel_asks_for_more_room_and_takes_no_keys_until_it_has_it() {
    let mut screen = open(&[("duel", "true")]);
    let picture = screen.picture_at(PHONE);
    assert!(picture.contains("too small") && picture.contains("80x23"), "{picture}");
    assert!(screen.keys("1").moves().is_empty());
    assert!(screen.picture_at(Size::new(80, 21)).contains("Player 2"));
    assert_eq!(screen.keys("1").moves(), ["second enter 1"]);
}
