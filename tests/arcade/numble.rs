use jiff::civil::Date;

use crate::terminal::{ENTER, ESC, Home, RIGHT, Terminal};

/// A duellist's keys for 0 to 9.
const LETTER_PAD: &[u8] = b" qweasdzxc";

pub fn at_noon() -> (Home, Date) {
    let mut home = Home::new();
    let today = home.go_to_day(0);
    (home, today)
}

/// What the clues so far suggest, by `solve numble`.
fn advice(home: &Home, clues: &[String]) -> String {
    let printed = home.print(&format!("solve numble {}", clues.join(" ")));
    printed.lines().find_map(|line| line.strip_prefix("Best guess: ")).unwrap().into()
}

/// Reads the answer to `guess` as a clue for `solve`, from the status line that `before` leads to.
/// On a busy machine the results may already have replaced a winning line.
fn read_clue(game: &Terminal, before: &str, guess: &str) -> String {
    let line = format!(r"(?m){before}{guess}: (\d) correct, (\d) misplaced, \d wrong|(Solved)");
    match &game.see(&line)[1..] {
        [correct, misplaced, solved] if solved.is_empty() => {
            format!("{guess}={correct},{misplaced}")
        }
        _ => format!("{guess}=4,0"),
    }
}

pub fn try_guess(game: &Terminal, guess: &str) -> String {
    read_clue(game.send(guess).send(ENTER), "", guess)
}

fn is_solved(clues: &[String]) -> bool {
    clues.last().is_some_and(|clue| clue.ends_with("=4,0"))
}

/// Wins from the screen alone, and returns every clue.
pub fn win(home: &Home, game: &Terminal, mut clues: Vec<String>) -> Vec<String> {
    while !is_solved(&clues) {
        clues.push(try_guess(game, &advice(home, &clues)));
    }
    clues
}

#[test]
fn dailies_won_on_two_consecutive_dates_make_a_streak_of_two() {
    let mut home = Home::fresh();
    for day in 0..2 {
        let date = home.go_to_day(day);
        let mut game = home.play("numble");
        if day == 0 {
            game.see("How to play");
            game.send(ENTER);
        }
        game.see(&format!("{date} +Try 1/10 +Score 0 +Time 0:00"));
        let tries = win(&home, &game, Vec::new()).len();
        game.see(&format!("Solved in {tries} tr"));
        game.sign("Ada");
        game.click_on("Board")
            .see(&format!(r"Next puzzle in 1\d:\d\d:\d\d · Numble streak {}", day + 1));
        game.send("\t").see(&format!(r"Current streak +{0} +Played +{0}", day + 1));
        game.see("Win rate +100%");
        game.quit();
    }
    assert_eq!(home.scores()["streak"], serde_json::json!({"current": 2, "best": 2}));
}

#[test]
fn a_finished_daily_is_shared_reviewed_and_never_played_again() {
    let (home, today) = at_noon();
    let mut game = home.play("numble");
    game.see("Try 1/10");
    let clues = win(&home, &game, Vec::new());
    game.kill();

    let game = home.play("numble");
    game.see("Next puzzle in");
    game.send("c").see(r"(?s)5040 +0123 .*as well as the coach on (\d+) of");
    game.send("s").see(&format!("Numble {today}"));
    assert!(game.raw().windows(5).any(|bytes| bytes == b"\x1b]52;"));
    let shared = home.print("share").replace(&today.to_string(), "DATE");
    assert!(shared.starts_with(&format!("Numble DATE (4 digits) {}/10 in ", clues.len())));
    assert_eq!(shared.lines().count(), clues.len() + 3);
    assert!(clues.iter().all(|clue| !shared.contains(&clue[..4])) && !shared.contains("seed"));
    game.send(ENTER).see("Secrets possible");
    game.send("p").see("Practice +Try 1/10");
    assert_eq!(home.results().len(), 1);
}

#[test]
fn quitting_killing_and_a_second_copy_lose_no_guess_and_give_no_second_go() {
    let (home, _) = at_noon();
    let mut game = home.play("numble");
    game.see("Try 1/10");
    try_guess(&game, "1122");
    game.send("33").see("3 3 _ _");
    game.quit();

    let mut game = home.play("numble");
    game.see("Try 2/10");
    read_clue(game.send("44").send(ENTER), "", "3344");
    home.play("numble").see("already open in another window");
    game.kill();

    let mut game = home.play("numble");
    game.see("(?s)Try 3/10.*1 1 2 2.*3 3 4 4");
    game.send(ESC).see("Give up");
    assert!(!game.text().contains("Restart"));
    let secret = game.click_on("Give up").see(r"The secret was (\d{4})").remove(1);
    game.kill();

    let game = home.play("numble");
    game.see("Next puzzle in");
    game.send(&secret).send(ENTER).send("\t").see("Win rate +0%");
    assert_eq!(home.results().len(), 1);
    assert_eq!(home.scores()["streak"]["current"], 0);
}

#[test]
fn a_daily_finished_after_midnight_counts_for_the_date_it_began_on() {
    let (mut home, began) = at_noon();
    let mut game = home.play("numble");
    game.see("Try 1/10");
    let clues = vec![try_guess(&game, "1122")];
    game.quit();

    let today = home.go_to_day(1);
    let game = home.play(&format!("numble --date {began}"));
    game.see("Try 2/10");
    win(&home, &game, clues);
    game.sign("Ada");
    game.click_on("Board").click_on("opens today's puzzle").see(&format!("{today} +Try 1/10"));
    assert_eq!(home.results()[0]["daily"], began.to_string());
    assert_eq!(home.scores()["streak"]["current"], 1);
}

#[test]
fn a_duel_is_played_with_both_players_keys_interleaved() {
    let home = Home::new();
    let game = home.play("numble --duel --seed 7");
    game.see("Player 1.*Player 2");
    game.send("q7w8\t\x7f").see("1 _ _ _.*7 _ _ _");
    game.send("\t\x7f");
    let mut clues = Vec::new();
    for round in 0.. {
        // The player on the digits only ever repeats one, so the player on the letters wins.
        let left = advice(&home, &clues);
        let right = round.to_string().repeat(4);
        let letters = left.bytes().map(|digit| LETTER_PAD[usize::from(digit - b'0')]);
        let keys: Vec<u8> = right.bytes().zip(letters).flat_map(<[u8; 2]>::from).collect();
        game.send(str::from_utf8(&keys).unwrap());
        read_clue(&game, "wrong +", &right);
        clues.push(read_clue(&game, "^ *", &left));
        if is_solved(&clues) {
            break;
        }
    }
    game.see("Solved by Player 1");
    game.sign("Ada");
    game.click_on("Board").see("Player 1 wins.*The secret was");
    assert_eq!(home.results()[0]["ranked"], false);
}

#[test]
fn the_mouse_alone_types_marks_and_changes_the_length() {
    let home = Home::new();
    let mut game = home.play("numble --practice");
    let (left, row) = game.find("1    2    3    4");
    let key = |digit: u16| game.click(left + 5 * (digit - 1), row);
    game.click_on("Rule out").see("Rule out which digit");
    key(9).see("· +out +·");
    key(1);
    key(5).click_on("Erase").click_on("Enter  ").see("Too short");
    for digit in [1, 2, 2] {
        key(digit);
    }
    game.click_on("Enter  ").see(r"1122: \d correct");
    game.send("1122\r").see("Already tried 1122");
    game.see("Try 2/10");
    game.click_on("Leaderboard").see("Settings");
    game.send(RIGHT).see("Practice +Try 1/12");
    game.quit();
    home.play("numble").see("The secret has 5 different digits");
}

#[test]
fn a_game_is_won_and_reviewed_by_taps_on_a_phone_and_in_a_panel() {
    for (columns, rows) in [(40, 20), (80, 12)] {
        let home = Home::new();
        let game = home.play("numble --seed 7");
        game.see("Try 1/10");
        game.resize(columns, rows);
        // Each key stands over the dot of its mark.
        let (left, marks) = game.find("·   ·   ·   ·");
        let tap_guess = |digits: [u16; 4]| {
            for digit in digits {
                game.click(left + 4 * (digit - 1), marks - 1);
            }
            game.click_on("Enter");
        };
        tap_guess([3, 4, 5, 6]);
        game.see("3456: 1 correct, 1 misplaced, 2 wrong");
        tap_guess([3, 9, 7, 4]);
        game.see_results();
        game.click_on("Enter accept").see("Saved as");
        game.click_on("Coach").see(r"Skill \d+, luck");
        game.click_on("Leaderboard").see("Win rate");
        game.click_on("History").see("Practice +in 2");
    }
}

#[test]
fn strict_play_names_the_clue_and_the_results_lead_to_the_coach() {
    let home = Home::new();
    let game = home.play("numble --seed 7 --strict");
    game.see("Strict");
    try_guess(&game, "3456");
    game.send("5678\r").see("(?s)Try 2/10.*Contradicts try 1: 3456 got 1 correct, 1 misplaced");
    try_guess(&game, "3974");
    game.sign("Ada");
    game.see("(?s)Saved as Ada.*Coach");
    game.send("c").see(r"Skill \d+, luck \d+");
    game.send("c").see(r"r Play again \(practice\)");
    game.send("r").see("(?s)Practice +Try 1/10.*Strict");
}

#[test]
fn strictness_is_remembered_and_gives_no_second_go_at_the_daily() {
    let (home, _) = at_noon();
    let mut game = home.play("numble");
    game.see("Try 1/10");
    try_guess(&game, "1122");
    game.click_on("Leaderboard").click_on("Strict: off").see("for the next game");
    game.quit();
    home.play("numble").see("(?s)Try 2/10.*1122: ");
    home.play("numble --practice").see("Strict");
}

#[test]
fn after_a_daily_the_strict_button_sets_strictness_and_t_opens_the_next_daily() {
    let (home, _) = at_noon();
    let game = home.play("numble");
    game.see("Try 1/10");
    game.give_up();
    game.see_results();
    game.click_on("Board").click_on("Leaderboard").click_on("Strict: off").see("Strict: on");
    game.send("h").see("Strict: off");
    game.send("t").see_no("Strict");
}

#[test]
fn a_wrong_date_or_clue_is_refused_with_the_reason() {
    let (home, today) = at_noon();
    let tomorrow = today.tomorrow().unwrap();
    for (arguments, reason) in [
        (&*format!("numble --date {tomorrow}"), "opens here at midnight"),
        ("numble --date 14/03/2026", "YYYY-MM-DD"),
        ("numble --date 2025-02-29", "no such date"),
        ("numble --date 2025-02-28 --practice", "cannot go with"),
        ("solve numble 0123=4,0 4567=1,0", "contradict each other"),
    ] {
        assert!(home.refusal(arguments).contains(reason), "{arguments}");
    }
}
