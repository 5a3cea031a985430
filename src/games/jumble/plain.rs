//! The quest as lines of text.

use super::{
    action::Action,
    glossary,
    language::{Language, Remaining, SHORTEST_WORD, alphabetical, capital, length},
    review,
    rules::{Event, Phase, Quest},
    stage::{PlayedWord, Stage},
};
use crate::{
    engine::{Millis, counted},
    game::{NoMove, Words},
};

pub const WORDS: Words<Quest> =
    Words { help, look, read, tell, is_showing: |_| false, ranked: true };

fn help(quest: &Quest) -> Vec<String> {
    let rules = quest.stage().rule_set;
    let lines = [
        (true, "Type a word of three letters or more. It uses up its letters."),
        (
            !rules.pays_for_length,
            "It scores the points of its letters. Time that you save carries on.",
        ),
        (rules.pays_for_length, "Longer words pay far more and add more time."),
        (rules.has_gold, "The gold letter doubles its word."),
        (rules.sells_hints, "Type hint to buy a letter of a good word."),
        (rules.allows_taking_back, "Type take back to undo your last word."),
        (
            true,
            "Type end level to keep your score and move on, or define and a word for its meaning.",
        ),
        (true, "To play a word that is also a command, type play before it."),
    ];
    lines.into_iter().filter(|&(applies, _)| applies).map(|(_, line)| line.into()).collect()
}

fn look(quest: &Quest, now: Millis) -> Vec<String> {
    let stage = quest.stage();
    let score = quest.score();
    let ending = match quest.phase {
        Phase::Playing => {
            let standing = format!("Level {}. Score {score}.", stage.level.number());
            let mut lines = heap(stage);
            lines.push(format!("{standing}{}", time(quest, now)));
            lines.extend(clue(stage));
            return lines;
        }
        Phase::Between => "Type next for the next level.",
        Phase::Won => "The quest is won.",
        Phase::Finished => "The quest is over.",
        Phase::OutOfTime => "The clock has run out.",
        Phase::GivenUp => "You gave up the quest.",
    };
    let missed = review::missed_words(stage);
    let missed: Vec<String> = missed.iter().map(|(word, _)| stage.language.shown(word)).collect();
    let clearance: Vec<String> =
        stage.heap.clearance.iter().map(|word| stage.language.shown(word)).collect();
    let mut lines = vec![format!("Score {score}. {ending}")];
    lines.push(format!("A full clearance: {}.", clearance.join(", ")));
    if !missed.is_empty() {
        lines.push(format!("Best words missed: {}.", missed.join(", ")));
    }
    lines
}

fn spaced(letters: impl IntoIterator<Item = char>) -> String {
    letters.into_iter().flat_map(|letter| [' ', capital(letter)]).collect()
}

/// The letters in alphabetical order, with a space before each.
pub fn listed(letters: impl Iterator<Item = char>) -> String {
    let mut letters: Vec<char> = letters.collect();
    letters.sort_by_key(|&letter| alphabetical(letter));
    spaced(letters)
}

pub fn is_letters(word: &str) -> bool {
    word.chars().all(char::is_alphabetic)
}

/// The answer to `define` and a word.
pub fn definition(word: &str, language: &Language) -> NoMove {
    format!("{}.", glossary::entry(word, language)).into()
}

fn heap(stage: &Stage) -> Vec<String> {
    let mut lines = vec![format!("Letters{}", listed(stage.unused_letters().chars()))];
    let gold = stage.gold().map(|gold| capital(stage.heap.letter(gold)));
    lines.extend(gold.map(|letter| format!("Gold letter {letter}")));
    if stage.remaining() == Remaining::Rare {
        lines.push("Only rare words left. Type end level to move on.".into());
    }
    lines
}

fn clue(stage: &Stage) -> Option<String> {
    let clue = stage.clue.as_ref()?;
    let start = spaced(clue.word.chars().take(clue.shown));
    Some(format!("Hint: {} letters, starting{start}.", length(&clue.word)))
}

fn seconds(time: Millis) -> String {
    counted(time.div_ceil(1000) as usize, "second", "seconds")
}

fn time(quest: &Quest, now: Millis) -> String {
    quest.time_left(now).map(|left| format!(" {} left.", seconds(left))).unwrap_or_default()
}

fn read(line: &str, quest: &Quest) -> Result<Vec<Action>, NoMove> {
    let stage = quest.stage();
    let rules = stage.rule_set;
    let line = stage.language.alphabet.fold(line);
    let action = match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["define", word] if is_letters(word) => return Err(definition(word, &stage.language)),
        [] | ["next"] if quest.phase == Phase::Between => Action::Next,
        _ if quest.phase != Phase::Playing => {
            return Err("Type next for the next level, or define and a word.".into());
        }
        [] if stage.remaining() == Remaining::Rare => Action::End,
        ["end", "level"] => Action::End,
        ["hint"] if rules.sells_hints => {
            Action::Hint(stage.word_to_hint().ok_or("There is no hint to give.")?)
        }
        ["take", "back"] if rules.allows_taking_back && stage.played.is_empty() => {
            return Err("There is no word to take back.".into());
        }
        ["take", "back"] if rules.allows_taking_back => Action::TakeBack,
        [word] | ["play", word] if is_letters(word) => return play(word, stage),
        _ => return Err("Type a word, end level, define and a word, look or help.".into()),
    };
    Ok(vec![action])
}

fn play(typed: &str, stage: &Stage) -> Result<Vec<Action>, NoMove> {
    let letters = stage.unused_letters();
    let word = stage.language.respell(typed, &letters);
    let blocks = stage.blocks_for(word.as_deref().unwrap_or(typed)).map_err(|letter| {
        let lack = if letters.contains(letter) { "no other" } else { "no" };
        format!("There is {lack}{} in the heap.", spaced([letter]))
    })?;
    if blocks.len() < SHORTEST_WORD {
        return Err("Too short: a word needs three letters.".into());
    }
    if word.is_none() {
        return Err(format!("{} is not a word.", stage.language.shown(typed)).into());
    }
    Ok(Action::play(stage, &blocks))
}

fn tell(event: &Event, quest: &Quest, now: Millis) -> Vec<String> {
    let stage = quest.stage();
    let score = quest.score();
    let with_heap = |news: String| {
        let mut lines = vec![format!("{news} Score {score}.{}", time(quest, now))];
        lines.extend(heap(stage));
        lines
    };
    match event {
        Event::Scored(PlayedWord { word, pay, .. }) => {
            let gold = if pay.gold { ", doubled by gold" } else { "" };
            let shown = stage.language.shown(word);
            let news = format!("{shown} earns {}{gold}.", review::points_text(pay.total()));
            if quest.phase == Phase::Playing { with_heap(news) } else { vec![news] }
        }
        Event::TakenBack(played) => {
            with_heap(format!("{} taken back.", stage.language.shown(&played.word)))
        }
        Event::TooLateToTakeBack => vec!["Too little time is left to take that back.".into()],
        Event::Hinted(price) => {
            let clue = clue(stage).unwrap_or_default();
            vec![format!("{clue} That cost {}.", review::points_text(*price))]
        }
        Event::Warning(left) => vec![format!("{} left.", seconds(*left))],
        Event::LevelComplete => {
            let (headline, tally) = review::verdict(stage);
            let mut lines = vec![format!("{headline}: {}.", tally.join(", "))];
            let sums = review::sums(stage).join(", ");
            lines.extend(stage.rule_set.bonus_rates.map(|_| format!("{sums}.")));
            if quest.phase == Phase::Between {
                lines.extend(look(quest, now));
            }
            lines
        }
        Event::LevelStarted => look(quest, now),
        _ => Vec::new(),
    }
}
