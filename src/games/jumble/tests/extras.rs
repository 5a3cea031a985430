//! Strays, ending early, meanings and Arcade's extras, on the screen.

use super::{GAME, Screen, arcade, clear_level, dealt, gilded, play, screen, won};
use crate::{
    engine::Cue,
    game::{Request, testing},
    games::jumble::{action::Action, editor::Item},
    ui::{Key, Target},
};

fn gold_q() -> Screen {
    GAME.resume(&gilded("jam quest", 'q'))
}

#[test]
fn a_missing_letter_marks_the_word_wrong_until_it_is_mended() {
    let mut screen = screen("fire boat");
    screen.keys("fired\n").shows("There is no D in the heap").shows("Letters A B O T\n");
    assert_eq!(screen.progress().score, 0);
    screen.send(Key::Backspace).shows("FIRE is a word");
    screen.send(Key::Ctrl('u')).keys("bzat\n").shows("There is no Z");
    screen.send(Target::new(Item::Stray(0, 'z'))).keys("\n").shows("BAT earns");
}

#[test]
fn backspace_goes_back_through_blocks_and_strays_in_order() {
    let mut screen = screen("fire boat");
    screen.keys("bazt").send(Target::new(Item::Block(3))).send(Key::Backspace);
    screen.shows("There is no Z").send(Key::Backspace).shows("Letters B E F I O R T\n");
}

#[test]
fn an_accented_letter_takes_its_plain_block() {
    screen("cafe boat").keys("café\n").shows("CAFE earns");
}

#[test]
fn ending_a_level_is_asked_first_unless_time_is_short() {
    let mut screen = screen("jam quest");
    screen.keys("jam\n.").shows("End the level and keep your score?");
    screen.send(Key::Backspace).keys("\n").shows("Put a word on the board first");
    screen.keys(".\n").shows("Level ended · 12 points").shows("missed  QUEST 14");
    screen.keys("\n").animate(52_000);
    screen.shows("Stuck?").keys(".").shows("Level ended · 0 points");
}

#[test]
fn a_scored_word_and_every_word_of_the_review_show_their_meaning() {
    let mut screen = screen("jam quest");
    screen.keys("tea\n").shows("TEA: a beverage");
    screen.keys(".\n").shows("Level ended");
    screen.send(Key::Right).shows("TEA: a beverage").send(Key::Right).shows("JAM: ");
    screen.send(Key::Right).shows("QUEST: ");
}

#[test]
fn the_board_previews_what_a_word_would_pay() {
    insta::assert_snapshot!(gold_q().keys("/quest").settled());
    gold_q().keys("steam").shows("STEAM pays 21 points and ends the level");
}

#[test]
fn a_hint_shows_its_price_and_a_word_goes_back() {
    let mut screen = gold_q();
    screen.shows("Gold Q doubles its word").shows("Hint -").keys("-").shows("no word to take");
    screen.keys("jam\n").shows("Take back").keys("-").shows("Letters A E J M Q S T U\n");
    screen.keys("jam\n//").shows("Hint Q U _ _ _");
    screen.keys("quest\n").shows("Words 96 · hints -34 · clear bonus +15");
}

#[test]
fn gold_and_long_words_have_their_sounds_and_bring_in_the_music() {
    let last_sound = |screen: &Screen| screen.requests.last().cloned();
    let mut screen = GAME.resume(&gilded("quest jam", 'j'));
    assert_eq!(last_sound(screen.keys("quest\n")), Some(Request::Sound(Cue::Combo(2))));
    assert_eq!(last_sound(gold_q().keys("quest\n")), Some(Request::Sound(Cue::Gold)));
    let mut run = arcade(1);
    clear_level(&mut run);
    assert_eq!(GAME.resume(&run).music().layers, 1);
    let mut run = arcade(1);
    run.run_to(50_000);
    assert!(GAME.resume(&run).music().urgent);
}

#[test]
fn a_ghost_shows_how_far_it_is_and_no_letter() {
    let mut ahead = dealt("jam quest");
    play(&mut ahead, "quest");
    let ghost = GAME.resume(&ahead);
    let mut own = screen("jam quest");
    let alone = own.settled();
    let with_ghost = testing::picture(80, 22, 0, |painter, area, scene| {
        own.draw(painter, area, scene, Some(&*ghost));
    });
    let letters = |picture: &str| picture.replace(|c: char| !c.is_alphanumeric(), "");
    assert_ne!(alone, with_ghost);
    assert_eq!(letters(&alone), letters(&with_ghost));
}

#[test]
fn the_results_of_a_whole_quest_hold_every_word_and_a_meaning() {
    insta::assert_snapshot!(GAME.resume(&won(arcade(3))).details());
}

#[test]
fn arcade_is_whole_at_any_size() {
    let mut run = arcade(3);
    for _ in 0..3 {
        let word = run.rules().stage().heap.clearance[0].clone();
        let mut playing = GAME.resume(&run);
        playing.keys("/").keys(&word);
        clear_level(&mut run);
        let mut complete = GAME.resume(&run);
        for (width, height) in
            [(80, 22), (81, 23), (80, 68), (127, 37), (160, 43), (250, 22), (250, 68)]
        {
            let picture = playing.picture_at((width, height));
            for words in ["[/] Hint -", " _ _   ", " × 6 ", " points and ", "Submit"] {
                assert!(picture.contains(words), "no {words:?} in\n{picture}");
            }
            let picture = complete.picture_at((width, height));
            assert!(picture.contains("time bonus +") && picture.contains("every block used!"));
        }
        run.act(&Action::Next);
    }
}
