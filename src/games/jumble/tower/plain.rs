//! The Tower as lines of text.

use super::{
    action::{Action, Step},
    bag::{self, LetterBlock},
    climb::{Climb, Phase},
    payout::Payout,
    rules::{Event, MissedWord, Tower},
    search, wording,
};
use crate::{
    engine::Millis,
    game::{NoMove, Words},
    games::jumble::{
        glossary,
        language::{capital, length},
        plain::{definition, is_letters, listed},
    },
};

pub const WORDS: Words<Tower> =
    Words { help, look, read, tell, is_showing: |tower| tower.tally.is_some(), ranked: true };

const COMMANDS: &str = "Type a word, try and a word, swap and some letters, charms, look or help.";

fn help(_: &Tower) -> Vec<String> {
    let lines = [
        "Reach each floor's target before your words run out. There is no clock.",
        "Type a word. It pays its letters' points times its length less two.",
        "Type try and a word to hear its pay first, or swap and some letters to trade them.",
        "Type charms, points, or define and a word. To play a word that is also a command, type play before it.",
    ];
    lines.map(Into::into).into()
}

fn look(tower: &Tower, _: Millis) -> Vec<String> {
    let climb = &tower.climb;
    match climb.phase {
        Phase::Spelling => {
            let mut lines = vec![format!("Floor {}. {}", climb.floor().number, standing(climb))];
            lines.extend(climb.floor().rule.map(|rule| wording::rule(rule, climb)));
            lines.extend(wording::coming_rule(climb));
            lines.extend(hand(climb));
            lines
        }
        Phase::Choosing => offers(climb),
        Phase::Won | Phase::Lost => ending(tower),
    }
}

fn standing(climb: &Climb) -> String {
    let floor = climb.floor();
    format!(
        "Score {}. Target {}. Words {}. Swaps {}.",
        floor.score, floor.target, floor.words_left, floor.swaps_left
    )
}

fn hand(climb: &Climb) -> Vec<String> {
    let blocks = &climb.hand.blocks;
    let gold = listed(blocks.iter().filter(|block| block.is_gold).map(|block| block.letter));
    let mut lines = vec![format!("Letters{}", listed(bag::spell(blocks).chars()))];
    lines.extend((!gold.is_empty()).then(|| format!("Gold{gold}")));
    lines.extend(blocks.iter().any(|block| block.is_blank).then(|| "You hold a blank.".into()));
    lines
}

fn offers(climb: &Climb) -> Vec<String> {
    let mut lines = vec![wording::next_floor(climb)];
    lines.push("Choose a charm: type 1, 2 or 3, or skip for a swap.".into());
    lines.extend(climb.charms.is_empty().then(|| wording::CHARMS_NEED_FIVE.into()));
    let offers = (1..).zip(climb.offers());
    lines.extend(offers.map(|(number, offer)| {
        format!("{number}. {}: {}", offer.name(), offer.text(climb.commonest))
    }));
    if climb.offers().iter().any(|offer| climb.needs_room_for(offer)) {
        lines.push(how_to_replace(climb, 1));
    }
    lines
}

fn how_to_replace(climb: &Climb, offer: usize) -> String {
    let names = climb.charm_names().join(", ");
    let oldest = climb.charms[0].charm.name.to_lowercase();
    format!("A new charm replaces one of {names}. Type both, as in {offer} {oldest}.")
}

fn ending(tower: &Tower) -> Vec<String> {
    let climb = &tower.climb;
    let shown = |word: &str| tower.language.shown(word);
    let cleared = wording::floors_cleared(climb);
    let mut lines = vec![format!("You cleared {cleared}, for a total of {}.", climb.total())];
    let names = climb.charm_names();
    lines.extend((!names.is_empty()).then(|| format!("Charms: {}.", names.join(", "))));
    if let Some(best) = climb.best_word() {
        let word = best.word();
        let meaning = glossary::meaning(&word, &tower.language, |_| true);
        let meaning = meaning.map(|meaning| format!(": {meaning}")).unwrap_or_default();
        lines.push(format!("Best word {}, for {}{meaning}.", shown(&word), best.payout.total()));
    }
    if let Some(MissedWord { word, pay, floor }) = &tower.missed {
        lines.push(format!("Best word missed {}, for {pay} on floor {floor}.", shown(word)));
    }
    lines
}

fn read(line: &str, tower: &Tower) -> Result<Vec<Action>, NoMove> {
    let climb = &tower.climb;
    let line = tower.language.alphabet.fold(line);
    let action = match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["define", word] if is_letters(word) => return Err(definition(word, &tower.language)),
        ["charms"] => return Err(charms(climb).into()),
        ref words if climb.phase == Phase::Choosing => tower.action(choice(words, climb)?),
        ["points"] => return Err(points(climb).into()),
        ["swap", ref letters @ ..] => tower.action(swap(&letters.concat(), climb)?),
        ["try", word] if is_letters(word) => {
            let blocks = blocks_of(word, tower)?;
            let shown = tower.language.shown(&bag::spell(&blocks));
            let pay = explain(climb.payout(&blocks), climb);
            return Err(format!("{shown} would pay {pay}").into());
        }
        [word] | ["play", word] if is_letters(word) => {
            tower.word_action(bag::spell(&blocks_of(word, tower)?))
        }
        _ => return Err(COMMANDS.into()),
    };
    Ok(vec![action])
}

fn charms(climb: &Climb) -> String {
    let lines = climb.charms.iter().map(|held| wording::named_charm(held, climb));
    lines.reduce(|all, line| format!("{all} {line}")).unwrap_or("You have no charms yet.".into())
}

fn points(climb: &Climb) -> String {
    let mut blocks = climb.hand.blocks.clone();
    blocks.sort_by_key(|block| block.letter);
    blocks.dedup_by_key(|block| block.letter);
    let each: Vec<String> =
        blocks.iter().map(|block| format!("{} {}", capital(block.letter), block.points)).collect();
    format!("{}.", each.join(", "))
}

fn choice(words: &[&str], climb: &Climb) -> Result<Step, NoMove> {
    let is_named = |place: usize, name: &str, word: &str| {
        word == (place + 1).to_string() || name.to_lowercase() == word
    };
    let (first, rest) = match words {
        ["skip" | "0"] => return Ok(Step::Skip),
        [first, rest @ ..] => (*first, rest.last()),
        [] => ("", None),
    };
    let mut offers = climb.offers().iter().enumerate();
    let (offer, chosen) = offers
        .find(|(place, offer)| is_named(*place, &offer.name(), first))
        .ok_or("Choose a charm: type 1, 2 or 3, or skip.")?;
    if !climb.needs_room_for(chosen) {
        return Ok(Step::Choose { offer, replaced: None });
    }
    let mut held = climb.charms.iter().enumerate();
    let replaced =
        rest.and_then(|word| held.position(|(place, held)| is_named(place, held.charm.name, word)));
    replaced
        .map(|_| Step::Choose { offer, replaced })
        .ok_or_else(|| how_to_replace(climb, offer + 1).into())
}

fn swap(letters: &str, climb: &Climb) -> Result<Step, NoMove> {
    if climb.floor().swaps_left == 0 {
        return Err(wording::NO_SWAPS.into());
    }
    if letters.is_empty() {
        return Err("Type swap and the letters to trade. To play that word, type play swap.".into());
    }
    // Gold blocks are the last to be given up.
    let mut hand = climb.hand.blocks.clone();
    hand.sort_by_key(|block| block.is_gold);
    let give_up = |letter| {
        let place = hand.iter().position(|block| block.letter == letter);
        Ok(hand.remove(place.ok_or_else(|| wording::missing_letter(letter, climb))?).id)
    };
    letters.chars().map(give_up).collect::<Result<_, _>>().map(Step::Swap)
}

/// The blocks for a typed word, or why it cannot be played.
fn blocks_of(typed: &str, tower: &Tower) -> Result<Vec<LetterBlock>, NoMove> {
    let climb = &tower.climb;
    let respelled = tower.language.respell(typed, &bag::spell(&climb.hand.blocks));
    let word = respelled.as_deref().unwrap_or(typed);
    let blocks = climb.blocks_for(word).map_err(|letter| wording::missing_letter(letter, climb))?;
    wording::check_length(length(word), climb)?;
    match search::word_of(&blocks, climb, &tower.language) {
        Some(_) => Ok(blocks),
        None => Err(format!("{} is not a word.", tower.language.shown(word)).into()),
    }
}

fn explain(payout: Payout, climb: &Climb) -> String {
    let mut parts = vec![format!("{} × {}", payout.base.points, payout.base.multiplier)];
    let named = |(place, boost): (usize, _)| format!("{} {boost}", climb.charms[place].charm.name);
    parts.extend(payout.steps().into_iter().map(named));
    format!("{}: {}.", payout.total(), parts.join(", "))
}

fn tell(event: &Event, tower: &Tower, now: Millis) -> Vec<String> {
    let climb = &tower.climb;
    let mut lines = Vec::new();
    match event {
        Event::Played => lines.extend(climb.played().next_back().map(|played| {
            let shown = tower.language.shown(&played.word());
            format!("{shown} pays {}", explain(played.payout, climb))
        })),
        Event::Redealt => lines.push(wording::REDEALT.into()),
        Event::CountEnded | Event::Swapped => {
            lines.push(standing(climb));
            match climb.phase {
                Phase::Spelling => lines.extend(hand(climb)),
                Phase::Choosing => {
                    let number = climb.floor().number;
                    let reward = wording::reward(climb).map(|reward| format!(" {reward}."));
                    lines.push(format!("Floor {number} cleared.{}", reward.unwrap_or_default()));
                    lines.extend(offers(climb));
                }
                Phase::Won | Phase::Lost => {}
            }
        }
        Event::Climbed(taken) => {
            lines.extend(taken.iter().map(|offer| format!("You take {}.", offer.name())));
            lines.extend(look(tower, now));
        }
        Event::Taken | Event::Returned | Event::Counted(_) => {}
    }
    lines
}
