//! The quest as lines of text.

use super::{
    action::Action,
    dictionary::{ACCEPTED, Remaining, SHORTEST_WORD},
    meanings,
    review::{self, Review},
    rules::{Event, Phase, Quest},
    stage::{Played, Stage},
    words::{self, shown},
};
use crate::{
    engine::{Millis, counted},
    game::Words,
};

pub const WORDS: Words<Quest> =
    Words { help, look, read, tell, is_showing: |_| false, ranked: true };

fn help(quest: &Quest) -> Vec<String> {
    let mut lines = vec!["Type a word of three letters or more. It uses up its letters."];
    if quest.stage().is_arcade() {
        lines.extend([
            "Longer words pay far more and add more time. The gold letter doubles its word.",
            "Type hint to buy a letter of a good word, or take back to undo your last word.",
        ]);
    } else {
        lines.push("It scores the points of its letters. Time that you save carries on.");
    }
    lines.extend([
        "Type end level to keep your score and move on, or define and a word for its meaning.",
        "To play a word that is also a command, type play before it.",
    ]);
    lines.into_iter().map(Into::into).collect()
}

fn look(quest: &Quest, now: Millis) -> Vec<String> {
    let (stage, score) = (quest.stage(), quest.score());
    let ending = match quest.phase {
        Phase::Playing => {
            let standing = format!("Level {}. Score {score}.", stage.level.number);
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
    let missed = Review::new(quest).missed;
    let missed: Vec<String> = missed.iter().map(|(word, _)| shown(word)).collect();
    let clearance: Vec<String> = stage.heap.clearance.iter().map(|word| shown(word)).collect();
    let mut lines = vec![format!("Score {score}. {ending}")];
    lines.push(format!("A full clearance: {}.", clearance.join(", ")));
    if !missed.is_empty() {
        lines.push(format!("Best words missed: {}.", missed.join(", ")));
    }
    lines
}

fn spaced(letters: impl IntoIterator<Item = char>) -> String {
    letters.into_iter().flat_map(|letter| [' ', letter.to_ascii_uppercase()]).collect()
}

fn heap(stage: &Stage) -> Vec<String> {
    let mut lines = vec![format!("Letters{}", spaced(words::sorted(&stage.unused_letters())))];
    lines.extend(
        stage.gold().map(|gold| format!("Gold letter{}", spaced([stage.heap.letter(gold)]))),
    );
    if stage.remaining == Remaining::Rare {
        lines.push("Only rare words left. Type end level to move on.".into());
    }
    lines
}

fn clue(stage: &Stage) -> Option<String> {
    let clue = stage.clue.as_ref()?;
    let start = spaced(clue.word.chars().take(clue.shown));
    Some(format!("Hint: {} letters, starting{start}.", clue.word.len()))
}

fn seconds(time: Millis) -> String {
    counted(time.div_ceil(1000) as usize, "second", "seconds")
}

fn time(quest: &Quest, now: Millis) -> String {
    quest.time_left(now).map(|left| format!(" {} left.", seconds(left))).unwrap_or_default()
}

fn read(line: &str, quest: &Quest) -> Result<Vec<Action>, String> {
    let line = words::folded(line);
    let stage = quest.stage();
    let is_letters = |word: &str| word.bytes().all(|letter| letter.is_ascii_lowercase());
    let action = match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["define", word] if is_letters(word) => {
            return Err(format!("{}: {}.", shown(word), meanings::describe(word)));
        }
        [] | ["next"] if quest.phase == Phase::Between => Action::Next,
        _ if quest.phase != Phase::Playing => {
            return Err("Type next for the next level, or define and a word.".into());
        }
        [] if stage.remaining == Remaining::Rare => Action::End,
        ["end", "level"] => Action::End,
        ["hint"] if stage.is_arcade() => {
            Action::Hint(stage.word_to_hint().ok_or("There is no hint to give.")?)
        }
        ["take", "back"] if stage.is_arcade() && stage.played.is_empty() => {
            return Err("There is no word to take back.".into());
        }
        ["take", "back"] if stage.is_arcade() => Action::TakeBack,
        [word] | ["play", word] if is_letters(word) => return play(word, stage),
        _ => return Err("Type a word, end level, define and a word, look or help.".into()),
    };
    Ok(vec![action])
}

fn play(word: &str, stage: &Stage) -> Result<Vec<Action>, String> {
    let blocks = stage.blocks_for(word).map_err(|letter| {
        let lack = if stage.unused_letters().contains(letter) { "no other" } else { "no" };
        format!("There is {lack}{} in the heap.", spaced([letter]))
    })?;
    if word.len() < SHORTEST_WORD {
        return Err("Too short: a word needs three letters.".into());
    }
    if !ACCEPTED.contains(word) {
        return Err(format!("{} is not a word.", shown(word)));
    }
    Ok(Action::play(stage, &blocks))
}

fn tell(event: &Event, quest: &Quest, now: Millis) -> Vec<String> {
    let (stage, score) = (quest.stage(), quest.score());
    let with_heap = |news: String| {
        let mut lines = vec![format!("{news} Score {score}.{}", time(quest, now))];
        lines.extend(heap(stage));
        lines
    };
    match event {
        Event::Scored(Played { word, pay, .. }) => {
            let gold = if pay.gold { ", doubled by gold" } else { "" };
            let news = format!("{} earns {}{gold}.", shown(word), words::worth(pay.total()));
            if quest.phase == Phase::Playing { with_heap(news) } else { vec![news] }
        }
        Event::TakenBack(played) => with_heap(format!("{} taken back.", shown(&played.word))),
        Event::TooLateToTakeBack => vec!["Too little time is left to take that back.".into()],
        Event::Hinted(price) => {
            vec![format!("{} That cost {}.", clue(stage).unwrap_or_default(), words::worth(*price))]
        }
        Event::Warning(left) => vec![format!("{} left.", seconds(*left))],
        Event::LevelComplete => {
            let (headline, tally) = review::verdict(stage);
            let mut lines = vec![format!("{headline}: {}.", tally.join(", "))];
            lines.extend(stage.is_arcade().then(|| format!("{}.", review::sums(stage).join(", "))));
            if quest.phase == Phase::Between {
                lines.extend(look(quest, now));
            }
            lines
        }
        Event::LevelStarted => look(quest, now),
        _ => Vec::new(),
    }
}
