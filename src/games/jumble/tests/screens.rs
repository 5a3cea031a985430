//! The view, driven by keys and read as text.

use super::{GAME, arcade, clear_level, screen, start};
use crate::{
    engine::{CommonAction, Cue, Run, Track},
    game::{
        Context, Request,
        testing::{self, SETTLED},
    },
    games::jumble::{action::Action, editor::Item, letter_line, rules::Quest},
    ui::{Key, Target},
};

#[test]
fn a_word_stands_on_the_board() {
    insta::assert_snapshot!(screen("jam quest").keys("team").settled());
}

#[test]
fn a_shuffle_ripples_from_the_left_and_ends_in_the_new_order() {
    let mut screen = GAME.resume(&start("hard", 42));
    let columns = |picture: &str, first: usize| -> Vec<String> {
        picture.lines().take(9).map(|line| line.chars().skip(first).take(16).collect()).collect()
    };
    let before = screen.settled();
    let midway = screen.keys(" ").animate(100).picture();
    let after = screen.settled();
    assert_ne!(columns(&before, 0), columns(&after, 0));
    assert_eq!(columns(&midway, 0), columns(&after, 0));
    assert_eq!(columns(&midway, 64), columns(&before, 64));
}

#[test]
fn thirty_six_blocks_and_the_board_fit_the_smallest_window() {
    insta::assert_snapshot!(GAME.resume(&start("hard", 42)).settled());
}

#[test]
fn the_end_of_a_level_shows_a_clearance_and_the_words_missed() {
    insta::assert_snapshot!(screen("jam quest").keys("steam\n").settled());
}

#[test]
fn using_every_block_is_celebrated() {
    screen("jam quest").keys("jam\nquest\n").shows("Level complete · 26 points · every block");
}

#[test]
fn a_perfect_level_shows_only_what_is_new_or_better() {
    screen("sciences")
        .keys("sciences\n")
        .shows("A full clearance   the one you found")
        .shows("Best words missed  none better than yours");
    let picture = screen("rain bows").keys("brain\nsow\n").settled();
    assert!(picture.contains("RAIN BOWS") && picture.contains("missed  RAINBOW 12"), "{picture}");
}

#[test]
fn the_results_list_what_could_still_have_been_played() {
    let mut screen = screen("jam quest");
    screen.keys("jam\n").control(CommonAction::GiveUp, &mut Context::default());
    insta::assert_snapshot!(screen.details());
}

#[test]
fn every_refusal_says_why() {
    let mut screen = screen("jam quest");
    screen.keys(" \n").shows("Put a word on the board first");
    screen.keys("z").shows("There is no Z in the heap").send(Key::Backspace);
    screen.keys("ф").shows("switch layout");
    screen.keys("tq\n").shows("Too short");
    screen.keys("m\n").shows("TQM is not a word").shows("Letters A E J S U\n");
}

#[test]
fn an_extra_enter_at_the_start_of_a_level_is_no_mistake() {
    let mut screen = screen("jam quest");
    screen.keys("\n\n").shows("Type or click the blocks");
    assert_eq!(screen.requests, []);
    screen.keys("jam\nquest\n\n\n").shows("Type or click the blocks");
}

#[test]
fn the_shells_key_for_erasing_a_word_clears_the_board() {
    screen("jam quest").keys("stez").send(Key::Ctrl('w')).shows("Letters A E J M Q S T U\n");
}

#[test]
fn thirty_six_blocks_and_the_board_fit_a_phone_and_a_panel() {
    let mut run = arcade(7);
    for _ in 0..2 {
        run.act(&Action::End);
        run.act(&Action::Next);
    }
    run.run_to(SETTLED);
    let mut screen = GAME.resume(&run);
    screen.keys("hamper");
    insta::assert_snapshot!(
        [screen.picture_at((40, 16)), screen.picture_at((80, 10))].join("\n\n")
    );
}

#[test]
fn blocks_go_back_by_backspace_by_a_click_and_all_at_once() {
    let mut screen = screen("jam quest");
    screen.keys("steam").send(Key::Backspace).shows("Letters J M Q U\n");
    screen.send(Target::new(Item::Block(1))).shows("TEA is a word");
    screen.send(Key::Ctrl('u')).shows("Letters A E J M Q S T U\n");
}

#[test]
fn arrows_and_tab_spell_a_word_and_step_over_gaps() {
    let mut screen = screen("jam quest");
    screen.send(Key::Right).send(Key::Right).send(Key::Tab).send(Key::Tab);
    screen.send(Key::Left).send(Key::Tab).shows("SET is a word");
}

#[test]
fn rare_words_are_announced() {
    let mut screen = screen("cwm house");
    screen.keys("house\n").shows("Only rare words left").keys("\n").shows("Level complete");
}

#[test]
fn a_shuffle_moves_the_blocks_and_a_resumed_game_keeps_their_places() {
    let mut screen = screen("jam quest");
    let before = screen.settled();
    let after = screen.keys(" ").settled();
    assert_ne!(before, after);
    assert_eq!(GAME.load(screen.record()).picture(), after);
}

#[test]
fn a_blocklisted_word_scores_but_is_not_printed() {
    let picture = screen("damn wish").keys("damn\n").settled();
    assert!(picture.contains("**** earns 7 points") && !picture.contains("DAMN"), "{picture}");
}

#[test]
fn moves_have_sounds_and_the_music_follows_the_level() {
    let mut screen = screen("jam quest");
    screen.keys("jam\n");
    let cues = [Cue::Place, Cue::Place, Cue::Place, Cue::Word];
    assert_eq!(screen.requests, cues.map(Request::Sound));
    assert_eq!(screen.music().track, Track::Light);
    assert_eq!(screen.keys("quest\n\n").music().track, Track::Moderate);
    assert_eq!(GAME.resume(&start("hard", 1)).music().track, Track::Fast);
}

#[test]
fn an_untimed_game_shows_no_clock() {
    let run: Run<Quest> = testing::start(testing::setup(&GAME, &[("untimed", "true")]));
    assert_eq!(GAME.resume(&run).status().figures, ["Score 0", "Untimed"]);
}

#[test]
fn a_replay_ends_on_the_picture_that_the_game_did() {
    let mut played = screen("jam quest");
    let picture = played.keys("jam \nquest\n\n e").settled();
    assert_eq!(GAME.replay(played.record()).settled(), picture);
}

#[test]
fn every_level_is_whole_at_any_size() {
    let mut run = start("easy", 3);
    for blocks in [8, 24, 36] {
        run.run_to(run.clock() + SETTLED);
        let letters = run.rules().stage().heap.letters.clone();
        let mut playing = GAME.resume(&run);
        let mut crowded = GAME.resume(&run);
        crowded.keys(&letters);
        clear_level(&mut run);
        let mut complete = GAME.resume(&run);
        let small = [(40, 16), (41, 17), (40, 60), (79, 16), (80, 10), (80, 13), (200, 21)];
        let full = [(80, 22), (81, 23), (80, 198), (117, 31), (500, 22), (500, 198)];
        for (width, height) in small.into_iter().chain(full) {
            let picture = playing.picture_at((width, height));
            let (heap, listed) = picture.split_once("Letters").unwrap();
            let rows = letter_line::rows(blocks, width).into();
            assert_eq!(listed.lines().take(rows).flat_map(str::split_whitespace).count(), blocks);
            let shown = heap.matches(|letter: char| letter.is_ascii_uppercase()).count();
            assert_eq!(shown, blocks, "{picture}");
            assert!(crowded.picture_at((width, height)).contains("Submit"));
            assert!(complete.picture_at((width, height)).contains("A full clearance"));
        }
        run.act(&Action::Next);
    }
}
