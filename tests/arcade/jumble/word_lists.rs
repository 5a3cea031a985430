//! Jumble with the player's own word lists: by flag, config and home screen, and on a host.

use std::{fs, path::Path};

use crate::{
    clients::feed,
    host::Host,
    jumble::type_word,
    terminal::{BINARY, ENTER, Home, Terminal},
};

const SPANISH: &str = "año\nmañana\nniño\ncanción\nárbol\ncasa\nperro\ngato\nlibro\nmesa\nsol\n\
    luna\nagua\nfuego\ntierra\ncamino\nventana\nescuela\n";
const SPELLINGS: &str = "Week 12\r\nbusiness\r\ncalendar\r\ncomplete\r\nconsider\r\nzorbulate\r\n\
    accident\r\nbelieve\r\nbreath\r\nearly\r\n";

fn write(file: &Path, text: impl AsRef<[u8]>) {
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(file, text).unwrap();
}

fn letters(game: &Terminal) -> String {
    game.see(r"Letters((?: \p{Lu})+) ").remove(1).replace(' ', "").to_lowercase()
}

/// Plays the best word that the list `name` has in the heap.
fn play_best(home: &Home, game: &Terminal, name: &str) {
    let words = home.print(&format!("solve jumble --words {name} {}", letters(game)));
    type_word(game, words.lines().next().unwrap());
    game.see("earns");
}

/// What plain play says to `typed`.
fn plain(home: &Home, arguments: &str, typed: &str) -> String {
    let mut command = home.command(BINARY);
    command.args(arguments.split(' ')).arg("--plain");
    feed(command, typed).1
}

#[test]
fn a_list_has_its_own_board_and_its_game_outlives_it_without_naming_its_folder() {
    let home = Home::new();
    let file = home.path().join("private/Español.txt");
    write(&file, SPANISH);
    let mut game = home.play("jumble --words private/Español.txt --level hard");
    play_best(&home, &game, "español");
    game.give_up();
    game.sign("Ada");
    game.quit();
    assert_eq!(home.results()[0]["mode"], "hard words:español");
    fs::remove_file(file).unwrap();

    home.print("export all.toml");
    let exported = fs::read_to_string(home.path().join("all.toml")).unwrap();
    let shared = home.print("share");
    assert!(shared.contains("--words español"), "{shared}");
    assert!(!exported.contains("private") && !shared.contains("private"));
    home.print("replay --verify");
    home.play("replay").glimpse(r"Letters( \p{Lu}){30}");
}

#[test]
fn a_saved_game_finds_its_file_again_and_is_kept_while_that_is_gone() {
    let home = Home::new();
    let file = home.path().join("lists/our-class.txt");
    write(&file, SPANISH);
    let mut game = home.play("jumble --words lists/our-class.txt --level hard --seed 5");
    play_best(&home, &game, "lists/our-class.txt");
    let heap = letters(&game);
    game.quit();

    fs::rename(&file, home.path().join("away")).unwrap();
    let mut game = home.play("jumble");
    game.see("Resume");
    game.send(ENTER).see("needs the word list our-class");
    game.quit();

    fs::rename(home.path().join("away"), &file).unwrap();
    let game = home.play("jumble");
    game.see("Resume");
    game.send(ENTER);
    assert_eq!(letters(&game), heap);
    play_best(&home, &game, "lists/our-class.txt");
}

#[test]
fn a_teachers_words_are_dealt_and_english_still_counts() {
    let home = Home::new();
    write(&home.path().join("week-12.txt"), format!("\u{feff}{SPELLINGS}"));
    let said = plain(&home, "jumble --deal week-12.txt --level hard --seed 1", "see\nend level\n");
    assert!(said.contains("SEE earns 3 points"), "{said}");
    let clearance = said.lines().find_map(|line| line.strip_prefix("A full clearance: ")).unwrap();
    let clearance = clearance.trim_end_matches('.').to_lowercase();
    assert!(clearance.split(", ").all(|word| SPELLINGS.contains(word)), "{clearance}");
}

#[test]
fn the_config_chooses_a_list_for_everything_but_the_daily() {
    let home = Home::new();
    write(&home.data().join("words/Mine.csv"), SPANISH);
    home.configure("[jumble]\nwords = \"mine\"\n");
    assert_eq!(home.print("solve jumble oña"), "año\n");
    assert_eq!(home.print("solve jumble --words english ozo"), "zoo\n");
    for arguments in ["jumble --level easy", "jumble --daily", "jumble --words english"] {
        plain(&home, arguments, "start\ngive up\n");
    }
    let mut modes: Vec<String> = home.results().iter().map(|it| it["mode"].to_string()).collect();
    modes.sort();
    assert_eq!(modes, ["\"daily\"", "\"easy words:mine\"", "\"easy\""]);
}

#[test]
fn the_home_screen_offers_the_lists_that_it_finds() {
    let home = Home::new();
    write(&home.data().join("words/0-spanish"), SPANISH);
    let game = home.play("jumble");
    game.click_on("Words: English").click_on("0-spanish").click_on("Done").see("Words: 0-spanish");
    game.click_on("Level 3");
    play_best(&home, &game, "0-spanish");
}

#[test]
fn a_list_that_cannot_be_played_is_refused_with_its_cause() {
    let home = Home::new();
    let lists: [(&str, &[u8], &str); 4] = [
        ("empty.txt", b"", "is empty"),
        ("figures.txt", b"1\n2\n", "has no usable words"),
        ("few.txt", b"cat\nhorse\n", "is too small to deal from"),
        ("old.txt", b"casa\nni\xf1o\n", "line 2: this is not UTF-8 text: save the file as UTF-8"),
    ];
    for (name, text, cause) in lists {
        write(&home.path().join(name), text);
        for flag in ["--words", "--deal"] {
            let refusal = home.refusal(&format!("jumble {flag} {name}"));
            assert!(refusal.contains(cause), "{refusal}");
        }
    }
    fs::File::create(home.path().join("huge.txt")).unwrap().set_len(49 << 20).unwrap();
    assert!(home.refusal("jumble --words huge.txt").contains("the limit is 48 MiB"));
    assert!(home.refusal("jumble --words no/such.txt").contains("no/such.txt does not exist"));
    assert!(
        home.refusal("solve jumble --words klingon abc").contains("no word list called klingon")
    );
    assert_eq!(home.results().len(), 0);
}

#[test]
fn a_list_saved_as_utf_16_reads_the_same() {
    let home = Home::new();
    let units = "\u{feff}".encode_utf16().chain(SPANISH.encode_utf16());
    write(&home.path().join("notepad.txt"), units.flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_eq!(home.print("solve jumble --words notepad.txt ÑOA"), "año\n");
}

#[test]
fn a_host_offers_its_own_lists_by_name_and_no_other_file() {
    let home = Home::fresh();
    write(&home.data().join("words/class.txt"), SPANISH);
    write(&home.data().join("notes.txt"), SPANISH);
    let notes = home.data().join("notes.txt").display().to_string();
    let host = Host::start_in(home, "");
    host.teach("ann");
    play_best(&host.home, &host.play("ann", "jumble --words class --level hard"), "class");
    for (list, cause) in
        [(&*notes, "by its name"), ("../notes.txt", "by its name"), ("notes", "class")]
    {
        let refusal = host.refusal("ann", "-T", &format!("jumble --plain --words {list}"));
        assert!(refusal.contains(cause) && !refusal.contains('/'), "{refusal}");
    }
}
