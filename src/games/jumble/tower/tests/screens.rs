//! The Tower's screens, by keys and by taps, in every size of window.

use super::*;
use crate::{
    games::jumble::tower::charms::CHARMS,
    ui::{Depth, Key, Look, Theme, cut_text},
};

/// The room between the header and the footer: the least of each kind, and some that are larger.
const BODIES: [(u16, u16); 8] =
    [(40, 16), (80, 10), (80, 22), (44, 26), (70, 16), (80, 14), (110, 31), (160, 43)];

/// A screen of this size, a second after `run` was opened on it.
fn screen(run: &Run<Tower>, size: (u16, u16)) -> Screen {
    let mut screen = GAME.resume(run);
    screen.resize(size).animate(1000);
    screen
}

impl Screen {
    fn assert_whole(&mut self, look: Look) {
        let size = self.size;
        let faults = cut_text::faults(|| self.cells(size, look));
        assert!(faults.is_empty(), "{faults:?} at {size}\n{}", self.picture());
    }
}

fn looks() -> impl Iterator<Item = Look> {
    let depths = [Depth::True, Depth::Indexed, Depth::Basic];
    Theme::ALL
        .into_iter()
        .flat_map(move |theme| depths.map(|depth| Look { theme, depth, ..Look::default() }))
        .cycle()
}

fn at_floor(floor: usize) -> Run<Tower> {
    let mut run = start(WINNING_SEED);
    play_until(&mut run, |tower| tower.climb.floor().number == floor);
    run
}

fn best_word(run: &Run<Tower>) -> String {
    search::best_word(&run.rules().climb, &run.rules().language).unwrap().0.into()
}

#[test]
fn a_word_shows_its_pay_and_its_charms_before_it_is_played() {
    let run = at_floor(6);
    let typed = |&size| screen(&run, size).keys(&best_word(&run)).animate(1000).picture();
    let pictures = BODIES[..3].iter().map(typed);
    insta::assert_snapshot!(pictures.collect::<Vec<_>>().join("\n\n"));
}

#[test]
fn the_offers_are_shown_with_the_next_floor() {
    let mut run = at_floor(2);
    play_until(&mut run, is_choosing);
    let pictures: Vec<String> =
        BODIES[..3].iter().map(|&size| screen(&run, size).picture()).collect();
    insta::assert_snapshot!(pictures.join("\n\n"));
}

#[test]
fn every_moment_of_a_run_is_whole_in_every_window() {
    let mut run = start(WINNING_SEED);
    let mut cases = BODIES.into_iter().cycle().zip(looks());
    while run.rules().outcome().is_none() {
        run.act(&next_move(run.rules()));
        for (size, look) in cases.by_ref().take(3) {
            let mut screen = screen(&run, size);
            screen.assert_whole(look);
            screen.keys("1").animate(1000).assert_whole(look);
            screen.keys("seat").animate(1000).assert_whole(look);
        }
    }
}

#[test]
fn every_charm_is_whole_on_offer() {
    for (three, look) in CHARMS.chunks_exact(3).zip(looks()) {
        let mut run = start_with(|deal| {
            let others = CHARMS.iter().filter(|charm| !three.contains(charm));
            let offers = deal.offers.as_flattened_mut();
            for (offer, charm) in offers.iter_mut().zip(three.iter().chain(others)) {
                *offer = Offer::Charm(charm);
            }
        });
        play_until(&mut run, is_choosing);
        for size in BODIES {
            screen(&run, size).assert_whole(look);
        }
    }
}

#[test]
fn the_wordiest_charms_are_whole_when_one_must_be_given_up() {
    let wordiest = ["Magnet", "Tree", "Flame", "Book", "Honey", "Potion"];
    let run = start_with(|deal| {
        deal.bag = "emphasized".into();
        deal.rules.clear();
        let others = CHARMS.iter().filter(|charm| !wordiest.contains(&charm.name));
        for (offer, other) in deal.offers.as_flattened_mut().iter_mut().zip(others) {
            *offer = Offer::Charm(other);
        }
        for (offers, name) in deal.offers.iter_mut().zip(wordiest) {
            offers[0] = charm(name);
        }
    });
    let run = with_five_charms(run);
    for (size, look) in BODIES.into_iter().zip(looks()) {
        screen(&run, size).keys("1").shows("5 Honey").assert_whole(look);
    }
}

#[test]
fn the_results_are_whole_in_the_least_room() {
    let play = GAME.resume(&finished(WINNING_SEED));
    let pictures = [(38, 4), (72, 4), (72, 8)].map(|(width, height)| {
        let draw = |look| {
            testing::cells(look, width, height, 0, |painter, area, _| {
                play.draw_details(painter, area);
            })
        };
        assert_eq!(cut_text::faults(|| draw(Look::default())), [""; 0]);
        testing::text_of(&draw(Look { depth: Depth::Mono, ..Look::default() }))
    });
    insta::assert_snapshot!(pictures.join("\n\n"));
}

#[test]
fn a_refused_word_costs_nothing_and_a_missing_letter_never_plays_a_shorter_word() {
    let mut screen = screen(&start_with(|deal| deal.bag = "firezzzzzz".into()), (80, 22));
    screen.keys("fired\n").shows("There is no D in your hand.");
    screen.send(Key::Ctrl('u')).keys("zif\n").shows("That is not a word.").shows("Words 4");
}

#[test]
fn a_key_cuts_the_count_short_and_a_letter_also_starts_the_next_word() {
    let mut screen = screen(&start_with(|deal| deal.bag = "stonestone".into()), (80, 22));
    screen.keys("set\nt");
    assert!(screen.moves().last().unwrap().starts_with("take"));
    assert_eq!(screen.deadline(), None);
    screen.keys("ones\nstones\n\n");
    assert_eq!(screen.moves().last(), Some(&"hurry"));
    assert!(screen.picture().contains("Choose a charm"));
}

#[test]
fn a_word_a_swap_and_a_choice_are_made_by_taps() {
    let run = start_with(|deal| deal.bag = "whitenessd".into());
    let mut screen = screen(&run, (80, 22));
    let first_offer = run.record().deal["offers"][0][0].as_str().unwrap().replace("charm", "1");
    for words in ["D", "Swap ", "W", "H", "I", "T", "E", "Play"] {
        screen.tap(words).animate(1000);
    }
    screen.animate(3000).tap(&first_offer).animate(1000);
    let moves: Vec<&str> =
        screen.moves().into_iter().filter(|action| !action.starts_with("take")).collect();
    assert!(
        matches!(moves[..], ["swap 9", word, "choose 0"] if word.starts_with("word white")),
        "{moves:?}"
    );
}

#[test]
fn replacing_a_charm_asks_which_and_can_be_taken_back() {
    let run = with_five_charms(start(WINNING_SEED));
    let mut screen = screen(&run, (40, 16));
    screen.keys("1").shows("Give up which charm");
    assert!(screen.back() && screen.picture().contains("Choose a charm"));
    screen.keys("2");
    screen.tap(&format!("4 {}", run.rules().climb.charms[3].charm.name)).animate(1000);
    assert!(screen.moves().last().unwrap().starts_with("choose 1 replacing 3"));
}

#[test]
fn an_enter_before_the_first_letter_is_not_scolded() {
    let mut screen = GAME.resume(&start(1));
    assert!(!screen.keys("\n").settled().contains("needs three letters"));
    screen.keys(" \n").shows("needs three letters");
}
