//! The sentences that the screens and plain play share.

use super::{
    bag::BLANK,
    climb::Climb,
    floors::{FLOORS, FloorRule},
    payout::HeldCharm,
};
use crate::{
    engine::counted,
    game::NoMove,
    games::jumble::language::{SHORTEST_WORD, capital},
};

pub const CHARMS_NEED_FIVE: &str = "Charms boost words of five letters or more.";
pub const REDEALT: &str = "No word in that hand: dealt again.";
pub const NO_SWAPS: &str = "You have no swaps left.";

pub fn rule(rule: FloorRule, climb: &Climb) -> String {
    format!("{}: {}", rule.name(), rule.text(climb.commonest))
}

/// The next floor's rule, which is shown from the floor before.
pub fn coming_rule(climb: &Climb) -> Option<String> {
    let next = climb.floor().number + 1;
    climb.rule_of(next).map(|rule| format!("Next floor: {}", rule.text(climb.commonest)))
}

pub fn next_floor(climb: &Climb) -> String {
    let next = climb.floor().number + 1;
    let rule = climb.rule_of(next).map(|rule| format!(" {}", rule.text(climb.commonest)));
    format!("Floor {next} needs {}.{}", climb.target_of(next), rule.unwrap_or_default())
}

pub fn missing_letter(letter: char, climb: &Climb) -> String {
    let has_one = climb.hand.blocks.iter().any(|block| block.letter == letter);
    let name = if letter == BLANK { "blank".into() } else { capital(letter).to_string() };
    format!("There is {} {name} in your hand.", if has_one { "no other" } else { "no" })
}

/// Says why a word of this many letters cannot be played now, if it cannot.
pub fn check_length(length: usize, climb: &Climb) -> Result<(), NoMove> {
    match climb.floor().rule {
        _ if climb.allows_length(length) => Ok(()),
        Some(rule) if length >= SHORTEST_WORD => Err(rule.text(climb.commonest).into()),
        _ => Err("A word needs three letters.".into()),
    }
}

pub fn named_charm(held: &HeldCharm, climb: &Climb) -> String {
    let state = match held.gained() {
        _ if held.is_asleep => " It is asleep.".into(),
        Some(gained) => format!(" So far {gained}."),
        None => String::new(),
    };
    format!("{}: {}{state}", held.charm.name, held.charm.text(climb.commonest))
}

/// A charm's name and reminder, where its sentence does not fit.
pub fn brief_charm(held: &HeldCharm, climb: &Climb) -> String {
    let reminder = held.charm.reminder(climb.commonest, climb.previous_word());
    let gained = held.gained().map(|_| format!(", +{} so far", held.growth));
    format!("{}: {reminder}{}", held.charm.name, gained.unwrap_or_default())
}

/// What the unused words of a cleared floor have earned.
pub fn reward(climb: &Climb) -> Option<String> {
    let floor = climb.floor();
    let words = floor.words_left as usize;
    let unused = counted(words, "unused word", "unused words");
    let swaps = counted(words, "swap", "swaps");
    (words > 0).then(|| format!("{unused}: +{swaps}, +{} bonus", floor.bonus()))
}

pub fn floors_cleared(climb: &Climb) -> String {
    match climb.cleared() {
        FLOORS => "all nine floors".into(),
        cleared => counted(cleared, "floor", "floors"),
    }
}
