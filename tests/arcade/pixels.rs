//! Pictures in a terminal that answers as kitty does, and in one that has sixel.

use std::{collections::BTreeSet, fs};

use regex::Regex;

use crate::{
    host::Host,
    terminal::{ESC, Home, Question, Terminal, eventually},
};

/// The menu and each game.
const LAUNCHES: [&str; 6] = [
    "",
    "jumble --level easy",
    "numble",
    "shape-shift --arcade",
    "shape-clicker --arcade",
    "shape-pop --arcade",
];

/// What the terminal holds and shows after every whole graphics command so far.
#[derive(Debug, Default)]
struct Held {
    images: BTreeSet<String>,
    placements: BTreeSet<(String, String)>,
    uploads: usize,
}

fn held(terminal: &Terminal) -> Held {
    let commands =
        Regex::new(r"\x1b_Ga=([tpd])(?:,f=100|,d=(.))?,i=(\d+)(?:,p=(\d+))?,|\x1b\[2J").unwrap();
    let mut held = Held::default();
    for found in commands.captures_iter(&terminal.output()) {
        let [action, scope, id, number] =
            [1, 2, 3, 4].map(|group| found.get(group).map_or("", |text| text.as_str()));
        match (action, scope) {
            ("t", _) => held.uploads += usize::from(held.images.insert(id.into())),
            ("p", _) => {
                assert!(held.images.contains(id), "picture {id} was placed but not sent");
                held.placements.insert((id.into(), number.into()));
            }
            ("d", "i") => assert!(held.placements.remove(&(id.into(), number.into()))),
            ("d", _) => {
                held.images.remove(id);
                held.placements.retain(|(other, _)| other != id);
            }
            _ => assert!(held.images.is_empty(), "the screen was cleared over {held:?}"),
        }
    }
    held
}

fn see_pictures(terminal: &Terminal, count: usize) {
    eventually("pictures", || (held(terminal).placements.len() >= count).then_some(()));
}

#[test]
fn every_game_places_only_what_it_sent_and_leaves_nothing_after_a_resize_and_an_exit() {
    for game in LAUNCHES {
        let mut home = Home::new();
        let mut terminal = home.use_kitty().play(game);
        see_pictures(&terminal, 3);
        let before = held(&terminal).images;
        terminal.resize(100, 30);
        eventually("new pictures", || {
            let now = held(&terminal);
            (now.images.is_disjoint(&before) && !now.placements.is_empty()).then_some(())
        });
        terminal.quit();
        eventually("no picture is left", || held(&terminal).images.is_empty().then_some(()));
        assert!(held(&terminal).uploads > 3, "{game}");
    }
}

#[test]
fn a_pause_hides_the_pieces() {
    let mut home = Home::new();
    let game = home.use_kitty().play("jumble --level easy");
    game.see("Letters [A-Z]");
    see_pictures(&game, 8);
    let heap = held(&game).placements;
    game.send(ESC).see("Resume");
    eventually("the heap is gone", || held(&game).placements.is_disjoint(&heap).then_some(()));
}

#[test]
fn a_refused_picture_gives_cells_and_play_goes_on() {
    let mut home = Home::new();
    let game = home.use_kitty().play("numble --seed 4");
    see_pictures(&game, 10);
    game.send("12\x1b_Gi=33;ENOSPC:full\x1b\\34\r").see("1234: ");
    eventually("no picture is shown", || held(&game).placements.is_empty().then_some(()));
}

/// The cells of each whole sixel image in `output`: its column, row, width and height.
fn sixel_images(output: &str) -> Vec<[u16; 4]> {
    let image =
        Regex::new(r#"\x1b\[(\d+);(\d+)H(?:\x1b\[\d+X)?\x1bP0;1;0q"1;1;(\d+);(\d+)[^\x1b]*\x1b\\"#)
            .unwrap();
    let cells = |found: regex::Captures| {
        let [row, column, width, height] =
            [1, 2, 3, 4].map(|group| found[group].parse::<u16>().unwrap());
        assert_eq!([width % 10, height % 20], [0, 0]);
        [column - 1, row - 1, width / 10, height / 20]
    };
    image.captures_iter(output).map(cells).collect()
}

fn see_sixel(terminal: &Terminal, from: usize) {
    eventually("an image", || sixel_images(&terminal.output()[from..]).first().copied());
}

#[test]
fn with_sixel_every_game_keeps_its_images_on_whole_cells_and_off_the_last_row() {
    for game in LAUNCHES {
        let mut home = Home::new();
        let mut terminal = home.use_sixel().play(game);
        see_sixel(&terminal, 0);
        let before = terminal.output();
        for [column, row, width, height] in sixel_images(&before) {
            assert!(column + width <= 80 && row + height < 24, "{game}");
        }
        terminal.resize(100, 30);
        let asked = eventually("the cell is measured again", || {
            Some(terminal.output().match_indices("\x1b[16t").nth(1)?.0)
        });
        see_sixel(&terminal, asked);
        terminal.quit();
        assert!(!terminal.output().contains("\x1b_Ga="), "{game}");
    }
}

#[test]
fn a_host_sends_sixel_for_what_rests() {
    let mut home = Home::fresh();
    home.use_sixel();
    let host = Host::start_in(home, "");
    host.teach("ann");
    let game = host.play("ann", "jumble --level easy");
    game.see("Letters [A-Z]");
    see_sixel(&game, 0);
}

#[test]
fn doctor_explains_the_choice_and_a_doubtful_terminal_is_sent_no_image() {
    let mut home = Home::new();
    home.use_sixel().play("doctor").see("pixels, in this terminal, by sixel; a cell is 10x20");
    for (question, reply, explanation) in [
        (Question::CellSize, "", "no believable size"),
        (Question::CellSize, "\x1b[6;3;900t", "no believable size"),
        (Question::Name, "\x1bP>|XTerm(379)\x1b\\\x1b[?1;0;16S", "only 16 colours(?s).*vt340"),
        (Question::Name, "\x1bP>|tmux 3.5\x1b\\", "is a multiplexer"),
        (Question::Attributes, "\x1b[?62;22c", "shows no images"),
    ] {
        let mut home = Home::new();
        home.use_sixel().reply(question, reply).play("doctor").see(explanation);
        let mut game = home.play("numble --graphics pixels");
        game.see("no pixel graphics");
        game.quit();
        assert!(!game.output().contains("\x1bP0"), "{explanation}");
    }
}

#[test]
fn settings_shows_both_looks_and_one_key_changes_between_them() {
    let mut home = Home::new();
    home.use_sixel().configure("[display]\ngraphics = 'cells'\n");
    let saved = || fs::read_to_string(home.config()).unwrap();
    let menu = home.play("");
    menu.see("Settings");
    assert!(sixel_images(&menu.output()).is_empty());
    menu.click_on("Settings").see("Cells.*Pixels(?s).*g pixels");
    see_sixel(&menu, 0);
    assert!(sixel_images(&menu.output()).iter().all(|[column, ..]| *column >= 40));
    menu.send("g").see("g cells");
    eventually("the choice is saved", || saved().contains("auto").then_some(()));
    menu.click_on("Cells").see("g pixels");
    eventually("the choice is saved", || saved().contains("cells").then_some(()));

    Home::new().play("").click_on("Settings").see("Pixels(?s).*not available");
}
