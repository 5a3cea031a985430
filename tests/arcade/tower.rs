//! Jumble's Tower in the real binary.

use crate::{
    jumble::{best_word, letters, type_word},
    safe::play_lines,
    terminal::{ENTER, Home, Terminal},
};

const STANDING: &str = r"(?s)Floor (\d).*Score (\d+).*Words (\d) +Swaps (\d+)";

/// What wins seed 3, as it is typed in plain play.
const WIN: &str = "excuse, 1, urgent, vends, apes, halts, 1, elite, maze, 1, seems, swap xgdqnt, vicar, 1, \
    excuse, 1, bridge, swap pdwcmnl, choice, savings, 1 1, sunrise, daytime, screens, 1 1, \
    swap sriqjir, trouble, swap ssimnyv, hello, magazine, 1 1, optimise, swap rqdrwtn, swap \
    amgfcn, electron, audible, pseudo";

fn standing(game: &Terminal) -> Vec<String> {
    game.see(STANDING).split_off(1)
}

/// Plays the best word that `solve` knows, and waits for it to be counted.
fn play_word(home: &Home, game: &Terminal) -> String {
    let before = standing(game).remove(1);
    type_word(game, &best_word(home, game));
    game.see_no(&format!("Score {before} "));
    game.see(r"\d+ to go|Choose a charm|Game over|short of").remove(0)
}

fn clear_floor(home: &Home, game: &Terminal) {
    while play_word(home, game) != "Choose a charm" {}
}

#[test]
fn a_run_is_won_in_two_sittings_of_plain_play_and_verifies_on_another_machine() {
    let home = Home::new();
    let lines: Vec<&str> = WIN.split(", ").collect();
    let sitting = |lines: &[&str]| play_lines(&home, "jumble --tower --seed 3", &lines.join("\n"));
    sitting(&lines[..20]);
    let ending = sitting(&lines[20..]);
    assert!(ending.contains("You cleared all nine floors, for a total of 19626."), "{ending}");
    assert_eq!(home.results()[0]["mode"], "tower-1");

    let other = Home::new();
    home.print(&format!("export {}", other.path().join("all.toml").display()));
    other.print("import all.toml");
    assert_eq!(other.print("replay --verify"), "Score 19626\n");
    other.play("replay").glimpse(r"(?s)Replay.*Words \d +Swaps \d");
}

#[test]
fn a_kill_takes_back_no_word_swap_or_choice() {
    let home = Home::new();
    let command = "jumble --tower --seed 3";
    let resume = || {
        let game = home.play(command);
        game.see("Resume");
        game.send(ENTER);
        game
    };
    let offers = |game: &Terminal| game.see(r" 1 (\w+) +2 (\w+) +3 (\w+) ").split_off(1);
    let mut game = home.play(command);
    assert_eq!(standing(&game), ["1", "0", "4", "2"]);
    clear_floor(&home, &game);
    let offered = offers(&game);
    game.kill();

    let mut game = resume();
    assert_eq!(offers(&game), offered);
    game.send("2").see("Floor 2");
    let swaps: u32 = standing(&game)[3].parse().unwrap();
    game.send(&letters(&game)[..3]).send("/").see(&format!("Swaps {} ", swaps - 1));
    let before = (standing(&game), letters(&game));
    game.kill();

    let game = resume();
    assert_eq!((standing(&game), letters(&game)), before);
    game.see(&offered[1]);
}

#[test]
fn the_weeks_tower_is_the_same_for_two_players_and_is_played_once() {
    let homes = [Home::new(), Home::new()];
    let command = "jumble --tower --weekly --date 2026-03-11";
    let mut game = homes[0].play(command);
    let other = homes[1].play("jumble --tower --weekly --date 2026-03-15");
    assert_eq!(letters(&game), letters(&other));
    play_word(&homes[0], &game);
    game.give_up();
    game.see_results();
    let screen = game.text();
    assert!(screen.contains("Best word") && !screen.contains("daily"), "{screen}");
    game.quit();

    let results = homes[0].results();
    assert_eq!(
        (&results[0]["game"], &results[0]["mode"]),
        (&"jumble".into(), &"tower-weekly".into())
    );
    homes[0].play(command).see("Best word");
    assert_eq!(homes[0].results().len(), 1);
    let card = play_lines(&homes[0], command, "share\n");
    assert!(card.contains("Weekly tower of 2026-03-09") && !card.contains("Dailies"), "{card}");
}

#[test]
fn flags_that_do_not_fit_the_tower_are_refused_by_name() {
    let home = Home::new();
    for (flags, reason) in [
        ("--weekly", "--weekly needs --tower"),
        ("--tower --level hard", "--level cannot go with --tower"),
        ("--tower --weekly --seed 1", "--seed cannot go with"),
        ("--tower --weekly --ascent 2", "--ascent cannot go with"),
        ("--tower --daily", "--weekly"),
        ("--tower --ascent 9", "from 1 to 5"),
    ] {
        let said = home.refusal(&format!("jumble {flags}"));
        assert!(said.contains(reason), "{flags}: {said}");
    }
    home.play("jumble --tower --ascent 2").see("Ascent 2 opens when you have won ascent 1");
}
