use super::{arcade, lose_life, reach, start_with, watch, win_round};
use crate::{
    engine::{Cue, Options, Run},
    game::{Context, Home, Request, View, testing},
    games::shape_shift::{
        GAME, action::Action::Press, home::ShiftHome, rules::Shift, shape::Shape, view::ShiftView,
    },
    ui::{Key, Keyboard},
};

fn view(run: &Run<Shift>) -> ShiftView {
    ShiftView::new(run.rules(), &run.record().setup, run.clock())
}

/// The picture at the end of the record and `later`, as a replay draws it.
fn replayed(run: &Run<Shift>, later: u64, width: u16, height: u16) -> String {
    GAME.replay(run.record()).wait(run.clock() + later).picture_at((width, height))
}

#[test]
fn digits_arrows_and_the_home_row_press_what_stands_there() {
    let mut swapped = reach(|twists| twists.swap.is_some());
    watch(&mut swapped);
    for run in [start_with(&[]), swapped] {
        for (keyboard, keys) in [
            (Keyboard::Qwerty, ['1', '2', '3', '4'].map(Key::Char)),
            (Keyboard::Qwerty, [Key::Left, Key::Down, Key::Up, Key::Right]),
            (Keyboard::Qwerty, ['a', 's', 'd', 'f'].map(Key::Char)),
            (Keyboard::Azerty, ['q', 's', 'd', 'f'].map(Key::Char)),
            (Keyboard::Dvorak, ['a', 'o', 'e', 'u'].map(Key::Char)),
        ] {
            let cx = &mut Context { keyboard, ..Context::default() };
            let pressed = keys.map(|key| view(&run).input(&key.into(), run.rules(), cx));
            assert_eq!(pressed, run.rules().places().map(|shape| Some(Press(shape))));
        }
    }
}

#[test]
fn a_twist_is_announced_without_colour() {
    insta::assert_snapshot!(replayed(&reach(|twists| twists.decoy.is_some()), 2500, 80, 22));
}

#[test]
fn a_turn_shows_its_twists_its_fuse_and_its_combo() {
    let mut run = reach(|twists| twists.swap.is_some() && twists.count() == 2);
    watch(&mut run);
    insta::assert_snapshot!(replayed(&run, 4000, 80, 22));
}

#[test]
fn no_words_are_cut_at_any_size() {
    let announced = reach(|twists| twists.count() == 2);
    let mut turn = reach(|twists| twists.count() == 2);
    watch(&mut turn);
    let told = turn.rules().round.twists.instructions();
    let sizes = (22..=68).flat_map(|height| [80, 97, 131, 250].map(|width| (width, height)));
    let short = (10..22).flat_map(|height| [80, 131].map(|width| (width, height)));
    let narrow = (16..40).flat_map(|height| [40, 57, 79].map(|width| (width, height)));
    for (width, height) in sizes.chain(short).chain(narrow) {
        let words_in = |text: String| text.split_whitespace().collect::<Vec<_>>().join(" ");
        let text = words_in(replayed(&announced, 2000, width, height));
        assert!(text.contains(&format!("Twist! {told}")), "{width}x{height}: {text}");
        let text = words_in(replayed(&turn, 300, width, height));
        for words in [&told, "Round 10", "Your turn", "Pays ", "Combo x5", "Triangle", "Diamond"] {
            assert!(text.contains(words), "{words} at {width}x{height}:\n{text}");
        }
    }
}

#[test]
fn each_twist_has_its_own_sound() {
    let mut run = arcade(7);
    (0..7).for_each(|_| win_round(&mut run));
    let mut replay = GAME.replay(run.record());
    replay.wait(1_000_000);
    for cue in [Cue::Twist, Cue::Wave, Cue::Hint, Cue::Combo(2), Cue::Combo(5), Cue::Break] {
        assert!(replay.requests.contains(&Request::Sound(cue)), "{cue:?}");
    }
}

#[test]
fn the_music_follows_the_combo_and_the_last_life() {
    let mut run = arcade(7);
    let music = |run: &Run<Shift>| {
        let music = GAME.resume(run).music();
        (music.layers, music.urgent)
    };
    for layers in [0, 1, 1, 2] {
        win_round(&mut run);
        assert_eq!(music(&run), (layers, false));
    }
    (0..2).for_each(|_| lose_life(&mut run));
    assert_eq!(music(&run), (0, true));
}

#[test]
fn a_ghost_shows_how_far_it_is_and_no_shape() {
    let mut run = arcade(7);
    let mut ghost = arcade(7);
    watch(&mut run);
    let pattern = watch(&mut ghost);
    let mut marks = |shape: Shape| {
        ghost.act(&Press(shape));
        let text = testing::picture(80, 22, 0, |painter, area, _| {
            view(&run).draw_ghost(painter, area, run.rules(), ghost.rules());
        });
        text.trim().to_owned()
    };
    assert_eq!([marks(pattern[0]), marks(pattern[1])], ["··", "Ghost ahead, in round 2"]);
}

#[test]
fn a_replay_offers_nothing_that_a_resumed_game_does() {
    let mut run = arcade(7);
    watch(&mut run);
    assert!(GAME.resume(&run).picture().contains("Watch again"));
    assert!(!replayed(&run, 0, 80, 22).contains("Watch again"));
}

#[test]
fn one_enter_starts_a_returning_players_last_game() {
    let last = Options::from_iter([("arcade", "true"), ("level", "medium")]);
    let home: &mut dyn Home = &mut ShiftHome::new(&last, true);
    let text = home.picture(80, 22);
    for words in ["High score 0", "Again on medium", "Classic", "Arcade", "Play", "About"] {
        assert!(text.contains(words), "{text}");
    }
    assert_eq!(home.press(Key::Enter), [Request::Launch(last.clone())]);

    let mut newcomer = GAME.home(&last);
    newcomer.press(Key::Tab);
    let classic = Request::Launch(Options::from_iter([("level", "medium")]));
    let presses = [(); 3].map(|()| newcomer.press(Key::Enter));
    assert_eq!(presses, [vec![], vec![classic.clone()], vec![classic]]);
}

#[test]
fn the_arcade_lesson_fits_the_smallest_window() {
    insta::assert_snapshot!(GAME.arcade_lesson());
}
