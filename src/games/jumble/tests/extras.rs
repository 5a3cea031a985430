//! Strays, ending early, meanings and Arcade's extras, on the screen.

use super::{Screen, arcade, clear_level, dealt, gilded, play, screen, won};
use crate::{
    engine::Cue,
    game::{Request, testing},
    games::jumble::{action::Action, strays::Item},
    ui::{Key, Target},
};

fn gold_q() -> Screen {
    Screen::of(&gilded("jam quest", 'q'))
}

#[test]
fn a_missing_letter_marks_the_word_wrong_until_it_is_mended() {
    let mut screen = screen("fire boat");
    screen.write("fired\n").shows("There is no D in the heap").shows("Letters A B O T\n");
    assert_eq!(screen.play.progress().score, 0);
    screen.press(Key::Backspace).shows("FIRE is a word");
    screen.press(Key::Ctrl('u')).write("bzat\n").shows("There is no Z");
    screen.press(Target::new(Item::Stray(0, 'z'))).write("\n").shows("BAT earns");
}

#[test]
fn backspace_goes_back_through_blocks_and_strays_in_order() {
    let mut screen = screen("fire boat");
    screen.write("bazt").press(Target::new(Item::Block(3))).press(Key::Backspace);
    screen.shows("There is no Z").press(Key::Backspace).shows("Letters B E F I O R T\n");
}

#[test]
fn an_accented_letter_takes_its_plain_block() {
    screen("cafe boat").write("café\n").shows("CAFE earns");
}

#[test]
fn ending_a_level_is_asked_first_unless_time_is_short() {
    let mut screen = screen("jam quest");
    screen.write("jam\n.").shows("End the level and keep your score?");
    screen.press(Key::Backspace).write("\n").shows("Put a word on the board first");
    screen.write(".\n").shows("Level ended · 12 points").shows("missed  QUEST 14");
    screen.write("\n").wait(52_000);
    screen.shows("Stuck?").write(".").shows("Level ended · 0 points");
}

#[test]
fn a_scored_word_and_every_word_of_the_review_show_their_meaning() {
    let mut screen = screen("jam quest");
    screen.write("tea\n").shows("TEA: a beverage");
    screen.write(".\n").shows("Level ended");
    screen.press(Key::Right).shows("TEA: a beverage").press(Key::Right).shows("JAM: ");
    screen.press(Key::Right).shows("QUEST: ");
}

#[test]
fn the_board_previews_what_a_word_would_pay() {
    insta::assert_snapshot!(gold_q().write("/quest").settled());
    gold_q().write("steam").shows("STEAM pays 21 points and ends the level");
}

#[test]
fn a_hint_shows_its_price_and_a_word_goes_back() {
    let mut screen = gold_q();
    screen.shows("Gold Q doubles its word").shows("Hint -").write("-").shows("no word to take");
    screen.write("jam\n").shows("Take back").write("-").shows("Letters A E J M Q S T U\n");
    screen.write("jam\n//").shows("Hint Q U _ _ _");
    screen.write("quest\n").shows("Words 96 · hints -34 · clear bonus +15");
}

#[test]
fn gold_and_long_words_have_their_sounds_and_bring_in_the_music() {
    let last_sound = |screen: &Screen| screen.cx.requests.last().cloned();
    let mut screen = Screen::of(&gilded("quest jam", 'j'));
    assert_eq!(last_sound(screen.write("quest\n")), Some(Request::Sound(Cue::Combo(2))));
    assert_eq!(last_sound(gold_q().write("quest\n")), Some(Request::Sound(Cue::Gold)));
    let mut run = arcade(1);
    clear_level(&mut run);
    assert_eq!(Screen::of(&run).play.music().layers, 1);
    let mut run = arcade(1);
    run.run_to(50_000);
    assert!(Screen::of(&run).play.music().urgent);
}

#[test]
fn a_ghost_shows_how_far_it_is_and_no_letter() {
    let mut ahead = dealt("jam quest");
    play(&mut ahead, "quest");
    let ghost = Screen::of(&ahead);
    let mut own = screen("jam quest");
    let alone = own.settled();
    let with_ghost = testing::picture(80, 22, 0, |painter, area, scene| {
        own.play.draw(painter, area, scene, Some(&*ghost.play));
    });
    let letters = |picture: &str| picture.replace(|c: char| !c.is_alphanumeric(), "");
    assert_ne!(alone, with_ghost);
    assert_eq!(letters(&alone), letters(&with_ghost));
}

#[test]
fn the_results_of_a_whole_quest_hold_every_word_and_a_meaning() {
    insta::assert_snapshot!(Screen::of(&won(arcade(3))).details());
}

#[test]
fn arcade_is_whole_at_any_size() {
    let mut run = arcade(3);
    for _ in 0..3 {
        let word = run.rules().stage().heap.clearance[0].clone();
        let mut playing = Screen::of(&run);
        playing.write("/").write(&word);
        clear_level(&mut run);
        let mut complete = Screen::of(&run);
        for (width, height) in
            [(80, 22), (81, 23), (80, 68), (127, 37), (160, 43), (250, 22), (250, 68)]
        {
            let picture = playing.at_size(width, height);
            for words in ["[/] Hint -", " _ _   ", " × 6 ", " points and ", "Submit"] {
                assert!(picture.contains(words), "no {words:?} in\n{picture}");
            }
            let picture = complete.at_size(width, height);
            assert!(picture.contains("time bonus +") && picture.contains("every block used!"));
        }
        run.act(&Action::Next);
    }
}
