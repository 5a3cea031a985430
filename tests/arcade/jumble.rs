mod word_lists;

use std::collections::HashSet;

use crate::terminal::{ENTER, Home, RIGHT, Terminal};

/// The heap, as the screen lists it.
pub fn letters(game: &Terminal) -> String {
    game.see(r"Letters((?: [A-Z])+) ").remove(1).replace(' ', "").to_lowercase()
}

fn score(game: &Terminal) -> u64 {
    game.see(r"Score (\d+)")[1].parse().unwrap()
}

/// The best word in the heap, according to `solve`.
pub fn best_word(home: &Home, game: &Terminal) -> String {
    first_word(home, &letters(game)).unwrap()
}

fn first_word(home: &Home, letters: &str) -> Option<String> {
    let words = (!letters.is_empty()).then(|| home.print(&format!("solve jumble {letters}")))?;
    words.lines().next().map(Into::into)
}

pub fn type_word(game: &Terminal, word: &str) {
    game.send(word).send(ENTER);
}

/// Clicks each letter's block, found as a capital that stands alone above the `Letters` line.
fn click_word(game: &Terminal, word: &str) {
    let (_, listed) = game.find("Letters");
    let mut clicked = HashSet::new();
    for letter in word.to_uppercase().chars() {
        let before = letters(game).len();
        let (column, row) = game.until("a block at rest", |screen| {
            let mut cells = (1..listed).flat_map(|row| (0..80).map(move |column| (column, row)));
            cells.find(|&(column, row)| {
                screen.cell(row, column).unwrap().contents() == letter.to_string()
                    && !clicked.contains(&(column, row))
            })
        });
        clicked.insert((column, row));
        game.click(column, row).see(&format!("Letters( [A-Z]){{{}}}  ", before - 1));
    }
    game.click_on("Submit");
}

/// Clicks each letter in the `Letters` line.
fn click_listed(game: &Terminal, word: &str) {
    let (column, row) = game.find("Letters");
    for letter in word.chars() {
        let heap = letters(game);
        let place = column + 8 + 2 * heap.find(letter).unwrap() as u16;
        game.click(place, row).see(&format!("Letters( [A-Z]){{{}}}  ", heap.len() - 1));
    }
    game.click_on("Submit");
}

/// Plays the best word until no word is left, level after level. Returns the score.
fn win_quest(home: &Home, game: &Terminal, play: fn(&Terminal, &str), next: fn(&Terminal)) -> u64 {
    let mut total = 0;
    for (level, blocks) in [(1, 8), (2, 24), (3, 36)] {
        game.see(&format!("Level {level} +Score {total} "));
        let mut heap = game.see(&format!("Letters((?: [A-Z]){{{blocks}}}) ")).remove(1);
        // A busy terminal may be sent a picture in parts, so each step waits for its exact result.
        while let Some(word) = first_word(home, &heap) {
            game.see(&format!("Letters{heap}( [^A-Z]| ?\n)"));
            play(game, &word);
            for letter in word.to_uppercase().chars() {
                heap = heap.replacen(&format!(" {letter}"), "", 1);
            }
        }
        game.see("Level complete");
        assert!(score(game) > total);
        total = score(game);
        if level < 3 {
            next(game);
        }
    }
    game.see("the quest is won");
    total
}

#[test]
fn the_whole_quest_is_won_by_keys_and_its_score_is_there_next_time() {
    let home = Home::fresh();
    let mut game = home.play("jumble");
    game.see("How to play");
    game.send(ENTER).see("No best yet");
    game.send(ENTER);
    let total = win_quest(&home, &game, type_word, |game| _ = game.send(ENTER));
    game.sign("Ada");
    game.see("Rank 1 of 1");
    game.quit();
    assert_eq!(home.results()[0]["score"], total);
    assert!(std::fs::read_to_string(home.data().join("scores.toml")).unwrap().contains("Ada"));
    home.play("jumble").see(&format!("Best {total} by Ada"));
}

#[test]
fn the_whole_quest_is_won_by_mouse() {
    let home = Home::new();
    let game = home.play("jumble");
    game.click_on("Untimed").see("No clock");
    game.click_on("Level 1");
    let total = win_quest(&home, &game, click_word, |game| _ = game.click_on("Next level"));
    game.see(&format!("Score {total} +Unranked"));
}

#[test]
fn a_game_killed_in_mid_level_resumes_with_its_letters_score_and_clock() {
    let home = Home::new();
    let command = "jumble --level moderate --seed 42";
    let mut game = home.play(command);
    type_word(&game, &best_word(&home, &game));
    game.see("earns");
    let before = (letters(&game), score(&game));
    game.kill();
    let game = home.play(command);
    game.see("Resume");
    // Over a minute, because the time saved on the first word has been kept.
    game.send(ENTER).see(r"Level 2 +Score \d+ +Time (1:\d\d|2:00)");
    assert_eq!((letters(&game), score(&game)), before);
}

#[test]
fn caps_lock_types_the_same_letters() {
    let home = Home::new();
    let game = home.play("jumble --level hard --untimed --seed 42");
    let word = best_word(&home, &game).to_uppercase();
    type_word(&game, &word);
    game.see(&format!("{word} earns"));
}

#[test]
fn a_non_latin_layout_gets_a_hint_and_arrows_and_mouse_still_play() {
    let home = Home::new();
    let game = home.play("jumble --untimed --seed 42");
    game.see("Letters");
    game.send("ф").see("switch layout");
    game.send(RIGHT).send("\t").see("Letters( [A-Z]){7}  ");
    let (column, row) = game.find("Letters");
    game.click(column + 8, row).see("Letters( [A-Z]){6}  ");
}

#[test]
fn pasted_text_neither_plays_nor_runs_shortcuts() {
    let home = Home::new();
    let game = home.play("jumble --untimed --seed 42");
    let heap = letters(&game);
    let word = best_word(&home, &game);
    game.send(&format!("\x1b[200~{word}\r?q\x03\x1b[201~"));
    game.send(ENTER).see("Put a word on the board first");
    assert_eq!((letters(&game), score(&game)), (heap, 0));
}

#[test]
fn solve_prints_the_best_words_first_and_none_from_the_blocklist() {
    let home = Home::new();
    assert_eq!(home.print("solve jumble Z o O"), "zoo\n");
    assert!(home.print("solve jumble jamtea").starts_with("jam\n"));
    assert_eq!(home.print("solve jumble damn"), "dam\nmad\nman\nand\n");
    assert_eq!(home.print("solve jumble qqq"), "");
    assert!(home.refusal("solve jumble tea4").contains("'4' in it; use only the letters A to Z"));
}

#[test]
fn an_arcade_quest_is_won_by_keys_with_a_hint() {
    let home = Home::new();
    let game = home.play("jumble --arcade --seed 42");
    game.see("Gold . doubles its word");
    game.send("/").see("Hint [A-Z]( _){7}");
    let total = win_quest(&home, &game, type_word, |game| _ = game.send(ENTER));
    let result = &home.results()[0];
    assert_eq!((&result["mode"], &result["score"]), (&"arcade-easy".into(), &total.into()));
}

#[test]
fn an_arcade_heap_is_played_to_its_end_by_mouse() {
    let home = Home::new();
    let game = home.play("jumble");
    game.click_on("Arcade").see("to start");
    game.click_on("Level 3").see("Gold . doubles its word");
    let heap = letters(&game);
    let short = home.print(&format!("solve jumble {heap}")).lines().last().unwrap().to_owned();
    click_listed(&game, &short);
    game.click_on("Take back").see("Taken back");
    assert_eq!((letters(&game), score(&game)), (heap, 0));
    click_listed(&game, &short);
    game.see("earns");
    game.click_on("End level").click_on("End it").see("Play again");
    assert_eq!(home.results()[0]["mode"], "arcade-hard");
}

#[test]
fn a_letter_that_is_not_in_the_heap_keeps_the_word_from_being_played() {
    let home = Home::new();
    let game = home.play("jumble --untimed --seed 42");
    let word = best_word(&home, &game);
    let missing = ('a'..='z').find(|&letter| !letters(&game).contains(letter)).unwrap();
    type_word(&game, &format!("{word}{missing}"));
    game.see("There is no . in the heap");
    game.send("\x7f").see("is a word");
    assert_eq!(score(&game), 0);
}

#[test]
fn solve_defines_a_word_and_folds_accents() {
    let home = Home::new();
    assert!(home.print("solve jumble --define Café").starts_with("CAFE: a small restaurant"));
    assert_eq!(home.print("solve jumble --define rizz"), "RIZZ: no meaning on file\n");
    assert!(home.print("solve jumble éfac").starts_with("cafe\nface\n"));
    assert!(home.refusal("solve jumble --define b2b").contains("WORD has '2' in it"));
}

#[test]
fn a_phone_and_a_panel_play_by_taps_alone() {
    for (columns, rows) in [(40, 20), (80, 12)] {
        let home = Home::new();
        let game = home.play("jumble --arcade --level hard --seed 7");
        game.see("Letters");
        game.resize(columns, rows);
        // Only the smallest blocks have their points beside their letters.
        let tap = |blocks: &[&str]| {
            for (count, block) in blocks.iter().enumerate() {
                game.click_on(block)
                    .see(&format!("(?s)Letters.*{}", blocks[..=count].join("[^A-Z]*")));
            }
        };
        game.see("X8");
        tap(&["H4", "A1", "X8"]);
        game.click_on(if columns == 40 { "Erase" } else { "erase" }).see("(?s)X8.*Letters");
        game.click_on("Clear").see("Shuffle");
        tap(&["H4", "A1", "M3"]);
        game.click_on("Submit").see("HAM earns 16 points");
        game.click_on("Take back").see("Taken back");
        game.click_on("Hint -").see("[A-Z]( _){7}");
        game.click_on("Shuffle").click_on("End level").click_on("End it").see("Play again");
    }
}
