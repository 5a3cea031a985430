//! What is made of a finished game: stars, medals, its card and its audit.

use super::{GAME, arcade, clear_level, dealt, gilded, play, spell, start, won};
use crate::{
    engine::Rules,
    game::Grade,
    games::jumble::{action::Action, language::Remaining, review, stage::Stage},
};

#[test]
fn pars_follow_the_worth_of_the_heaps() {
    let run = won(start("hard", 42));
    let worth = run.rules().score();
    assert_eq!(run.rules().pars(), [25, 65, 90].map(|percent| (worth * percent).div_ceil(100)));
    assert_eq!(GAME.resume(&run).merit().stars, 3);
}

#[test]
fn the_cheer_fits_the_result() {
    let results: [(&[&str], &str); 4] = [
        (&["tea"], "tough"),
        (&["jam"], "okay"),
        (&["jam", "suet"], "okay"),
        (&["jam", "quest"], "perfect"),
    ];
    for (words, cheer) in results {
        let mut run = dealt("jam quest");
        for word in words {
            play(&mut run, word);
        }
        assert_eq!(review::cheer(run.rules().stage()), cheer, "{words:?}");
    }
}

#[test]
fn a_classic_quest_counts_towards_medals_and_its_card_spells_nothing() {
    let run = won(dealt("jam quest"));
    let play = GAME.resume(&run);
    let words = run.rules().stages().iter().flat_map(Stage::words);
    let lengths: Vec<u32> = words.map(|word| word.len() as u32).collect();
    let longest = *lengths.iter().max().unwrap();
    let figures: Vec<u32> = play.merit().feats.iter().map(|(_, figure)| *figure).collect();
    assert_eq!(figures, [3, lengths.len() as u32, longest, 0, 3]);
    assert_eq!(play.card().strip.len(), lengths.len().min(12));

    let mut run = arcade(1);
    clear_level(&mut run);
    let card = GAME.resume(&run).card();
    assert_eq!((card.strip, card.boast.as_str()), (vec![Grade::Great], "an 8-letter word"));
}

#[test]
fn honest_games_pass_the_audit_whatever_their_word_list() {
    for run in [won(start("easy", 5)), won(arcade(5))] {
        assert_eq!(GAME.resume(&run).audit(), Ok(()));
    }
    let mut run = dealt("rose ping");
    spell(&mut run, "resping");
    assert!(run.act(&Action::Word("resping".into(), Remaining::Nothing)));
    let mut record = run.record().clone();
    record.rules = 1;
    assert_eq!(GAME.load(&record).audit(), Ok(()));
}

#[test]
fn an_arcade_heap_passes_the_audit_though_its_seed_deals_another_today() {
    let mut record = arcade(1).record().clone();
    record.deal = arcade(2).record().deal.clone();
    assert_eq!(GAME.load(&record).audit(), Ok(()));
}

#[test]
fn a_heap_played_as_one_nonsense_word_fails_the_audit() {
    for (level, seed) in (0..50).flat_map(|seed| [("easy", seed), ("hard", seed)]) {
        let mut run = start(level, seed);
        let letters = run.rules().stage().heap.letters.clone();
        spell(&mut run, &letters);
        assert!(run.act(&Action::Word(letters, Remaining::Nothing)));
        assert!(GAME.resume(&run).audit().unwrap_err().to_string().ends_with("is not a word"));
    }
}

#[test]
fn an_edited_heap_fails_the_audit() {
    let mut record = start("hard", 1).record().clone();
    let letters = "z".repeat(36);
    let heap = format!(r#"heaps = [{{ letters = "{letters}", clearance = ["{letters}"] }}]"#);
    record.deal = toml::from_str(&heap).unwrap();
    assert!(GAME.load(&record).audit().unwrap_err().to_string().contains("heap of level 3"));

    // The gold block is never one of two that are alike, while there is any other.
    let doubled_gold = GAME.resume(&gilded("each stem", 'e'));
    assert!(doubled_gold.audit().unwrap_err().to_string().contains("heap of level 1"));
}
