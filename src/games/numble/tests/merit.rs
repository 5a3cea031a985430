//! Stars, medals, the card, and what counts against other players.

use super::{GAME, code, guess, guess_all, miss, open, race, solve, start};
use crate::{
    engine::{CommonAction, Millis, Run},
    game::Context,
    games::numble::{coach::Knowledge, rules::Numble},
    ui::Key,
};

fn won(digits: &str, tries: usize, millis: Millis) -> Run<Numble> {
    let mut run = start(&[("digits", digits)]);
    miss(&mut run, 0, tries - 1);
    run.run_to(millis);
    solve(&mut run, 0);
    run
}

/// Always guesses the lowest secret that is still possible.
fn by_logic() -> Run<Numble> {
    let mut run = start(&[]);
    let mut knowledge = Knowledge::new(4);
    while run.rules().ended_at.is_none() {
        guess(&mut run, 0, knowledge.possible[0]);
        knowledge = knowledge.after(*run.rules().seats[0].tries.last().unwrap());
        run.run_to(run.clock() + 30_000);
    }
    run
}

fn medals(run: &Run<Numble>) -> Vec<&'static str> {
    let feats = GAME.resume(run).merit().feats.into_iter();
    feats.filter(|(_, figure)| *figure > 0).map(|(medal, _)| medal.name).collect()
}

#[test]
fn any_win_earns_a_star_and_the_streak_and_fewer_tries_earn_more() {
    let games = [(10, 3_600_000), (7, 300_000), (6, 120_000)];
    let merits = games.map(|(tries, millis)| GAME.resume(&won("4", tries, millis)).merit());
    assert_eq!(merits.map(|merit| (merit.stars, merit.earns_streak)), [1, 2, 3].map(|n| (n, true)));
    let mut lost = start(&[]);
    miss(&mut lost, 0, 10);
    let merit = GAME.resume(&lost).merit();
    assert_eq!((merit.stars, merit.earns_streak), (0, false));
}

#[test]
fn each_medal_is_earned_by_its_own_kind_of_win() {
    assert_eq!(medals(&won("3", 4, 10_000)), ["Codebreaker"]);
    assert_eq!(medals(&won("4", 5, 45_000)), ["Codebreaker", "High five"]);
    assert_eq!(medals(&won("4", 8, 44_000)), ["Codebreaker", "Speed dial"]);
    assert_eq!(medals(&won("5", 6, 99_000)), ["Codebreaker", "Safecracker"]);
    assert!(medals(&by_logic()).contains(&"Pure logic"));
    let mut duel = start(&[("duel", "true")]);
    solve(&mut duel, 0);
    assert_eq!(medals(&duel), [""; 0]);
    assert!(GAME.medals().iter().all(|medal| medal.name.len() <= 18 && medal.task.len() <= 50));
}

#[test]
fn the_card_boasts_of_a_long_shot_or_of_pure_logic() {
    let mut run = start(&[]);
    guess_all(&mut run, &["0125", "1111", "3333", "6666"]);
    solve(&mut run, 0);
    let card = GAME.resume(&run).card();
    assert_eq!(card.boast, "a 1-in-96 shot");
    assert_eq!(GAME.resume(&by_logic()).card().boast, "pure logic");
}

#[test]
fn the_card_of_a_loss_says_so_and_has_no_tiles() {
    let mut run = start(&[]);
    guess(&mut run, 0, code("3456"));
    miss(&mut run, 0, 9);
    let card = GAME.resume(&run).card();
    assert!(card.strip.is_empty());
    assert!(card.boast.starts_with("lost, down to "), "{}", card.boast);
}

#[test]
fn a_pause_forfeits_the_points_for_speed_only_once_the_timer_runs() {
    let shared = |mut run: Run<Numble>, misses_before: usize| {
        miss(&mut run, 0, misses_before);
        run.control(CommonAction::Pause);
        run.run_to(1);
        miss(&mut run, 0, 3 - misses_before);
        solve(&mut run, 0);
        GAME.resume(&run).shared_score()
    };
    assert_eq!([shared(start(&[]), 0), shared(start(&[]), 1), shared(race(), 0)], [1000, 700, 700]);
}

#[test]
fn a_free_pause_does_not_pay_for_a_later_one() {
    let mut run = start(&[]);
    assert!(run.control(CommonAction::Pause) && !run.control(CommonAction::Pause));
    run.run_to(1);
    miss(&mut run, 0, 3);
    assert!(run.control(CommonAction::Pause));
    solve(&mut run, 0);
    assert_eq!(GAME.resume(&run).shared_score(), 700);
}

#[test]
fn in_a_race_the_timer_runs_from_the_start_signal() {
    let mut run = race();
    run.run_to(30_000);
    solve(&mut run, 0);
    assert_eq!(
        GAME.resume(&run).outcome().map(|end| (end.millis, end.score)),
        Some((30_000, 1200))
    );
}

#[test]
fn a_race_opens_no_other_game_and_keeps_the_secret_from_one_who_gives_up() {
    let mut screen = GAME.resume(&race());
    screen.keys("1122\r").control(CommonAction::GiveUp, &mut Context::default());
    for page in ["", "\t"] {
        screen.wait(2000).keys(page);
        for key in "rpdvt35c".chars().map(Key::Char).chain([Key::Enter, Key::Right]) {
            assert_eq!(screen.press(key), []);
        }
        let shown = screen.picture() + &screen.look().concat();
        assert!(["secret was", "Coach", "ractice"].iter().all(|words| !shown.contains(words)));
    }
}

#[test]
fn the_music_builds_as_digits_are_found_and_presses_at_the_end() {
    let mut screen = open(&[]);
    let layers = ["3456\r", "3470\r", "3479\r"].map(|keys| screen.keys(keys).music().layers);
    assert_eq!(layers, [0, 1, 2]);
    assert!(!screen.keys("0000\r1111\r2222\r3333\r").music().urgent);
    assert!(screen.keys("4444\r").music().urgent);
}
