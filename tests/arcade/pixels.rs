//! Pictures in a terminal that answers as kitty does.

use std::collections::BTreeSet;

use regex::Regex;

use crate::terminal::{ESC, Home, Terminal, eventually};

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
    for game in [
        "",
        "jumble --level easy",
        "numble",
        "shape-shift --arcade",
        "shape-clicker --arcade",
        "shape-pop --arcade",
    ] {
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
