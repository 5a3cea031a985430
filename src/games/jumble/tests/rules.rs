use super::{GAME, clear_level, dealt, heap_letters, play, spell, start};
use crate::{
    engine::{Outcome, Rules, Run},
    game::testing,
    games::jumble::{
        action::Action,
        board_move::BoardMove::{Clear, Return, Take},
        language::Remaining,
        rules::{Event, Phase, Quest},
    },
};

fn time_left(run: &Run<Quest>) -> Option<u64> {
    run.rules().time_left(run.clock())
}

#[test]
fn any_accepted_word_uses_its_blocks_and_scores_their_points() {
    for (word, points) in [("eat", 3), ("tea", 3), ("jam", 12)] {
        let mut run = dealt("jam quest");
        play(&mut run, word);
        assert_eq!((run.rules().score(), heap_letters(&run).len()), (points, 5));
    }
}

#[test]
fn blocks_stand_in_the_order_chosen_and_any_can_go_back() {
    let mut run = dealt("jam quest");
    spell(&mut run, "team");
    let second = run.rules().stage().board[1];
    assert!(!run.act(&Action::Board(Take(second))), "it is on the board already");
    run.act(&Action::Board(Return(second)));
    assert_eq!(run.rules().word(), "tam");
    run.act(&Action::Board(Clear));
    assert_eq!(heap_letters(&run), "tseuqmaj");
}

#[test]
fn a_refused_word_stays_on_the_board_and_costs_only_time() {
    for word in ["at", "tqm"] {
        let mut run = dealt("jam quest");
        run.run_to(5000);
        play(&mut run, word);
        assert_eq!(run.take_events().pop(), Some((5000, Event::Refused)));
        assert_eq!((run.rules().word().as_str(), run.rules().score()), (word, 0));
        assert_eq!(time_left(&run), Some(115_000));
    }
}

#[test]
fn time_left_carries_to_the_next_word_but_not_to_the_next_level() {
    let mut run = dealt("jam quest");
    run.run_to(20_000);
    play(&mut run, "jam");
    assert_eq!(time_left(&run), Some(220_000));
    play(&mut run, "quest");
    run.run_to(900_000);
    assert_eq!(run.rules().phase, Phase::Between, "no clock runs between levels");
    run.act(&Action::Next);
    assert_eq!((time_left(&run), run.rules().score()), (Some(60_000), 26));
    clear_level(&mut run);
    run.act(&Action::Next);
    assert_eq!(time_left(&run), Some(30_000));
    run.run_to(901_000);
    clear_level(&mut run);
    assert_eq!(run.rules().outcome().map(|end| (end.won, end.millis)), Some((true, 21_000)));
}

#[test]
fn the_last_five_seconds_tick_and_zero_ends_the_game() {
    let mut run = start("hard", 1);
    run.run_to(29_999);
    let ticks = [25_000, 26_000, 27_000, 28_000, 29_000].map(|at| (at, Event::Tick));
    let mut events = run.take_events();
    assert_eq!(events.remove(0), (20_000, Event::Warning(10_000)));
    assert_eq!((events, run.rules().outcome()), (ticks.into(), None));
    run.run_to(30_000);
    let lost = Outcome { score: 0, won: false, millis: 30_000, tries: None };
    assert_eq!(run.rules().outcome(), Some(lost));
    assert!(!run.act(&Action::Board(Take(0))));
}

#[test]
fn a_level_is_complete_when_the_rest_makes_nothing() {
    let mut run = dealt("jam quest");
    assert!(!run.act(&Action::Next));
    play(&mut run, "steam");
    assert_eq!((run.rules().phase, heap_letters(&run).len()), (Phase::Between, 3));
}

#[test]
fn an_empty_board_completes_the_level_only_when_the_words_left_are_rare() {
    let mut run = dealt("cwm house");
    assert!(!run.act(&Action::Pass));
    play(&mut run, "house");
    assert_eq!(run.rules().stage().remaining(), Remaining::Rare);
    spell(&mut run, "c");
    assert!(!run.act(&Action::Pass));
    run.act(&Action::Board(Clear));
    play(&mut run, "");
    assert_eq!(run.rules().phase, Phase::Between);
}

#[test]
fn a_level_can_be_ended_early_and_the_quest_is_won_only_if_half_of_each_was_used() {
    for (word, phase) in [("jam", Phase::Finished), ("quest", Phase::Won)] {
        let mut run = dealt("jam quest");
        play(&mut run, word);
        let score = run.rules().score();
        assert!(run.act(&Action::End) && run.act(&Action::Next));
        assert_eq!((run.rules().score(), time_left(&run)), (score, Some(60_000)));
        clear_level(&mut run);
        run.act(&Action::Next);
        clear_level(&mut run);
        assert_eq!(run.rules().phase, phase);
    }
}

#[test]
fn a_rare_word_still_scores() {
    let mut run = dealt("cwm house");
    clear_level(&mut run);
    assert_eq!(run.rules().score(), 18);
}

#[test]
fn untimed_play_has_no_deadline_and_no_rank() {
    let setup = testing::setup(&GAME, &[("untimed", "true")]);
    assert_eq!((setup.ranked, setup.board.as_str()), (false, "easy-untimed"));
    assert!(testing::setup(&GAME, &[]).ranked);
    let mut run = testing::start::<Quest>(setup);
    clear_level(&mut run);
    run.act(&Action::Next);
    run.run_to(10_000_000);
    assert_eq!((run.deadline(), run.rules().phase), (None, Phase::Playing));
}

#[test]
fn a_word_is_saved_at_once_and_a_block_is_not() {
    let mut run = dealt("jam quest");
    spell(&mut run, "jam");
    assert!(!run.take_milestone());
    play(&mut run, "");
    assert!(run.take_milestone());
}
