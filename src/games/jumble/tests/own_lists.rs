//! Languages made from the player's own lists, and games played in them.

use std::sync::Arc;

use proptest::prelude::*;

use super::{GAME, Screen, clear_level};
use crate::{
    engine::{Assets, Options, Record, Rules, Run, Setup, capitalized},
    game::{Source, testing},
    games::jumble::{
        action::Action,
        glossary,
        language::{Dealt, Language, ListError, WordList, english::COMMON, length},
        level::HEAP_SIZES,
        lists,
        rules::Quest,
    },
    ui::Key,
};

pub const SPELLINGS: &str = "accident believe bicycle breath business calendar caught centre century \
    certain circle complete consider continue decide describe different difficult disappear early";
pub const SPANISH: &str = "año mañana niño ñandú canción árbol pingüino casa perro gato libro mesa sol \
    luna agua fuego tierra camino ventana escuela";
const GERMAN: &str = "Bär Käse schön müde grün Straße Haus laufen Baum Schule Wasser essen Tür \
    Blume klein Sonne";
pub const RUSSIAN: &str = "дом кот чай мой ёжик вода хлеб школа книга улица солнце дерево машина";

pub fn lines(words: &str) -> String {
    words.split(' ').flat_map(|word| [word, "\n"]).collect()
}

fn read(text: &str) -> Result<Language, ListError> {
    Language::from_list(text, &HEAP_SIZES)
}

pub fn language(words: &str) -> Language {
    read(&lines(words)).unwrap()
}

fn accepted(language: &Language) -> Vec<&str> {
    language.suggestions(&language.alphabet.letters().collect::<String>().repeat(9)).collect()
}

/// A game with `language`, under the list options that `options` add.
pub fn setup(language: Language, options: &[(&str, &str)]) -> Setup {
    let mut setup = testing::setup(&GAME, options);
    setup.options.attach(Assets::of(Arc::new(language)));
    setup
}

/// The record as a later launch reads it from its file, with no list at hand.
pub fn stored<R: Rules>(run: &Run<R>) -> Record {
    toml::from_str(&toml::to_string(run.record()).unwrap()).unwrap()
}

/// A Classic game whose first heap is the eight letters of `clearance`.
fn dealt_in(words: &str, clearance: &[&str]) -> Screen {
    let run = testing::start::<Quest>(setup(language(words), &[("words", "own"), ("seed", "1")]));
    let mut record = run.record().clone();
    let heap = &mut record.deal["heaps"][0];
    heap["letters"] = clearance.concat().into();
    heap["clearance"] = clearance.to_vec().into();
    GAME.load(&record)
}

#[test]
fn a_list_gives_the_same_words_however_it_was_saved() {
    let words: Vec<&str> = SPELLINGS.split(' ').collect();
    let each = |line: &dyn Fn(usize, &str) -> String| -> String {
        words.iter().enumerate().map(|(index, word)| line(index + 1, word) + "\n").collect()
    };
    let table =
        |headings: &str, row: &dyn Fn(usize, &str) -> String| format!("{headings}\n{}", each(row));
    let plain = lines(SPELLINGS);
    let saved = [
        words.join(","),
        words.join(", ") + ".",
        words.join("\t"),
        words.chunks(5).map(|row| row.join("; ") + "\n").collect(),
        plain.to_uppercase(),
        plain.replace('\n', "  \n\n"),
        format!("Week 12 spellings\n\n{plain}"),
        format!("Week 12, Monday, spelling\n{plain}"),
        format!("Animals\n{plain}"),
        format!("word\n{plain}"),
        format!("# from the school, page 3\n{plain}"),
        format!("Week 12: {}", words.join(", ")),
        format!("{plain}London\nNASA\nice cream\nmother-in-law\ncan't\netc.\nbzw\nat\n42\nслово\n"),
        each(&|_, word| capitalized(word)),
        each(&|index, word| {
            [word.into(), capitalized(word), word.to_uppercase()][index % 3].clone()
        }),
        each(&|index, word| format!("{index}. {word}")),
        each(&|index, word| format!("{index},{word}")),
        each(&|_, word| format!("- {word}")),
        each(&|_, word| format!("\"{word}\",,")),
        each(&|index, word| format!("{word} {}", 900 - index)),
        each(&|index, word| format!("{word}\t0.{index}")),
        each(&|_, word| format!("{word},thing")),
        table("sep=,\nword,count", &|index, word| format!("{word},{index}")),
        table("Details,,Values\nword,kind,count", &|index, word| format!("{word},noun,{index}")),
        table("count,meaning,word", &|index, word| format!("{index},\"a thing, or - so\",{word}")),
        each(&|_, word| format!("{word} - a thing, or another")),
        table("Word,Meaning", &|_, word| format!("{word},\"a thing, or another\"")),
        table("Class 4 list;;\nrank;word;kind", &|index, word| format!("{index};{word};noun")),
    ];
    for text in saved {
        assert_eq!(accepted(&read(&text).expect(&text)), words, "{text}");
    }
}

#[test]
fn a_word_that_could_be_a_heading_is_not_taken_for_one() {
    for first in ["term,a period of time\n", "apple,a round fruit\nterm,period\n"] {
        let language =
            read(&(first.to_owned() + &lines(SPELLINGS).replace('\n', ",a thing\n"))).unwrap();
        let mut words = first.lines().map(|line| line.split(',').next().unwrap());
        assert!(words.all(|word| language.accepts(word)), "{first}");
    }
}

#[test]
fn accents_fold_unless_the_language_counts_the_letter_as_its_own() {
    let spanish = language(SPANISH);
    assert!(["año", "cancion", "pinguino", "ñandu"].iter().all(|word| spanish.accepts(word)));
    let decomposed = lines(SPANISH).replace('ñ', "n\u{303}").replace('ó', "o\u{301}");
    assert_eq!(read(&decomposed), Ok(spanish));
    let german = language(GERMAN);
    assert!(["bär", "müde", "schön", "strasse", "haus"].iter().all(|word| german.accepts(word)));
    let french = language("été cœur garçon forêt naïve maison école fenêtre pomme château mer");
    assert!(french.alphabet.letters().all(|letter| letter.is_ascii()));
    assert!(french.accepts("coeur") && french.accepts("garcon"));
    let danish = language("øje æble båd hus skole vindue sommer kage morgen blomst");
    assert!("øæå".chars().all(|letter| danish.alphabet.has(letter)));
    let russian = language(RUSSIAN);
    assert!(russian.accepts("чай") && russian.accepts("ёжик") && !russian.accepts("чаи"));
    let greek = language("ήλιος νερό σπίτι θάλασσα δρόμος ψωμί γάτα σκύλος βιβλίο φως");
    assert!(greek.accepts(&greek.alphabet.fold("ΗΛΙΟΣ")) && greek.accepts("νερο"));
}

#[test]
fn a_borrowed_accent_in_a_long_list_has_no_block_and_rare_letters_pay_most() {
    let long = read(&format!("{}maelström\n", COMMON.0)).unwrap();
    assert!(long.accepts("maelstrom") && !long.alphabet.has('ö'));
    assert_eq!(['e', 'z'].map(|letter| long.alphabet.points(letter)), [1, 10]);
}

#[test]
fn a_long_list_deals_the_words_that_have_families() {
    // Written backwards, English is a language that nobody has heard of.
    let words = COMMON.words().map(|word| word.chars().rev().collect::<String>() + "\n");
    let family = "zorbs zorbed zorbing zorber zorbers unzorb rezorb zorb zyxt";
    let language = read(&(words.collect::<String>() + &lines(family))).unwrap();
    let Dealt::Balanced(dealt) = &language.dealt else { panic!("{:?}", language.dealt) };
    assert!(dealt.contains("zorb") && !dealt.contains("zyxt") && language.accepts("zyxt"));
    assert!(dealt.words().all(|word| length(word) <= 8) && !language.is_english);
}

#[test]
fn a_list_that_cannot_be_played_says_why() {
    assert_eq!(read(" \n\n"), Err(ListError::Empty));
    for text in ["12\n34\n", "the cat sat on the mat", "日本語\n中文字\n", "at\nto\n"] {
        assert_eq!(read(text), Err(ListError::NoWords), "{text}");
    }
    assert_eq!(read("cat\nhorse\n"), Err(ListError::TooSmall(24)));
    let dealing = |words: &str| Language::english().dealing(&lines(words), &HEAP_SIZES).err();
    assert_eq!(dealing("cat horse"), Some(ListError::TooSmall(36)));
    assert_eq!(dealing(RUSSIAN), Some(ListError::OtherAlphabet));
}

#[test]
fn the_blocklist_and_meanings_are_for_english_lists_only() {
    let english = language(&format!("{SPELLINGS} damn"));
    assert_eq!(english.shown("damn"), "****");
    assert!(english.accepts("damn") && !english.dealt.list().contains("damn"));
    assert_ne!(glossary::entry("bicycle", &english), "BICYCLE: no meaning on file");
    let german = language(&format!("{GERMAN} dick Gift"));
    assert_eq!(german.shown("dick"), "DICK");
    assert_eq!(glossary::entry("gift", &german), "GIFT: no meaning on file");
}

#[test]
fn a_second_column_gives_meanings() {
    let spanish = read(&lines(SPANISH).replace('\n', "\ta \x1bword\t12\n")).unwrap();
    assert_eq!(glossary::entry("gato", &spanish), "GATO: a word");
    assert!(!read(&lines(SPANISH).replace('\n', "\t12\n")).unwrap().has_meanings());
}

#[test]
fn a_keyboard_with_or_without_the_letter_plays_it() {
    for typed in ["ñandú\n", "ÑANDU\n", "nandu\n"] {
        dealt_in(SPANISH, &["ñandu", "sol"]).keys(typed).shows("ÑANDU earns");
    }
    dealt_in(SPANISH, &["luna", "niño"]).keys("luña\n").shows("LUÑA is not a word");
    dealt_in(GERMAN, &["strasset"]).keys("straße").shows("STRASSE is a word");
    let mut russian = dealt_in(RUSSIAN, &["школа", "чай"]);
    russian.keys("x").shows("Only А to Я: switch layout").keys("ЧАЙ\n").shows("ЧАЙ earns");
    russian.keys("я").shows("There is no Я").send(Key::Backspace).shows("Letters А К Л О Ш");
}

#[test]
fn records_boards_and_cards_hold_a_lists_name_and_never_its_path() {
    let options = [("words", "/home/ada/Français (2).txt"), ("deal", "~/class/Week 12.csv")];
    let run = testing::start::<Quest>(setup(language(SPANISH), &options));
    let setup = &run.record().setup;
    assert_eq!(setup.board, "easy words:français-2 deal:week-12");
    assert_eq!(GAME.label(&setup.board), "Easy, français-2, from week-12");
    assert!(GAME.command(setup).contains("--words français-2 --deal week-12"));
    assert!(!toml::to_string(run.record()).unwrap().contains('/'));
    assert_eq!(lists::name_of("lists/English.txt".as_ref()), "my-english");
    assert_eq!(testing::setup(&GAME, &[("words", "English")]).board, "easy");
}

#[test]
fn a_daily_is_english_whatever_the_config_says() {
    let daily = testing::setup(&GAME, &[("daily", "true")]);
    assert_eq!(testing::setup(&GAME, &[("daily", "true"), ("words", "french")]), daily);
    let flags = Options::from_iter([("daily", "true"), ("words", "french")]);
    assert!(GAME.check_flags(&flags).unwrap_err().to_string().contains("--words"));
}

#[test]
fn a_game_keeps_its_points_and_its_clearance_when_its_list_changes() {
    let run = testing::start::<Quest>(setup(language(SPANISH), &[("words", "own"), ("seed", "4")]));
    let mut record = stored(&run);
    record.setup.options.attach(Assets::of(Arc::new(language(GERMAN))));
    let mut resumed = Run::<Quest>::load(record).unwrap();
    clear_level(&mut resumed);
    assert_eq!(resumed.rules().score(), run.rules().stage().letter_points());
}

#[test]
fn a_deal_with_a_damaged_alphabet_is_refused() {
    let run = testing::start::<Quest>(setup(language(SPANISH), &[("words", "own")]));
    for alphabet in ["", "a1", "a0", "a4000000000", "\u{1b}1"] {
        let mut record = stored(&run);
        record.deal["alphabet"] = alphabet.into();
        assert!(Run::<Quest>::load(record).is_err(), "{alphabet:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]

    #[test]
    fn a_quest_in_any_language_clears_and_replays_without_its_list(
        seed: u64,
        arcade: bool,
        words in prop::sample::select(&[SPELLINGS, SPANISH, GERMAN, RUSSIAN]),
    ) {
        let options = [("words", "own"), ("seed", &seed.to_string()), ("arcade", &arcade.to_string())];
        let mut run = testing::start::<Quest>(setup(language(words), &options));
        while run.rules().outcome().is_none() {
            clear_level(&mut run);
            prop_assert!(run.rules().stage().is_cleared());
            run.act(&Action::Next);
        }
        let replayed = GAME.open(Source::Saved(stored(&run))).unwrap();
        prop_assert_eq!(replayed.outcome(), run.rules().outcome());
        prop_assert!(replayed.audit().is_ok());
    }

    #[test]
    fn heaps_are_made_of_the_dealt_list_wherever_its_lengths_allow(seed: u64) {
        let long_words = "necessary separate definitely environment government zorbulate";
        let deal = |words: &str| {
            let language = Language::english().dealing(&lines(words), &HEAP_SIZES).unwrap();
            assert!(language.accepts("jam") && words.split(' ').all(|word| language.accepts(word)));
            super::deal_of(&setup(language, &[("deal", "own"), ("seed", &seed.to_string())])).heaps
        };
        for word in deal(SPELLINGS).into_iter().flat_map(|heap| heap.clearance) {
            prop_assert!(SPELLINGS.split(' ').any(|own| own == word), "{}", word);
        }
        // These lengths cannot add up to 24, so common words fill the gap.
        let heap = &deal(long_words)[1];
        prop_assert_eq!(heap.letters.len(), 24);
        prop_assert!(long_words.contains(&heap.clearance[0]));
        // None of these leaves room for a second word among eight blocks.
        let middling = "because friend people through believe answer castle thought";
        let heap = &deal(middling)[0];
        let list: WordList = middling.split(' ').collect();
        prop_assert_eq!(heap.letters.len(), 8);
        prop_assert!(list.made_from(&heap.letters).next().is_some(), "{}", heap.letters);
    }
}
