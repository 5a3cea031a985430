//! A first visit to a host asks for a name, so that nobody sees one until its owner has accepted it.
//! The question need not be answered, so a script's first line is played as a move.

use crate::multiplayer::NameOffer;

pub fn question(offer: &NameOffer) -> impl Iterator<Item = String> {
    let NameOffer { suggestion, stand_in, link_advice } = offer;
    let question = format!(
        "Your name: press Enter to be {suggestion}, or type name and another. Until then, others \
         see you as {stand_in}."
    );
    link_advice.clone().into_iter().chain([question])
}

/// The name that `typed` chooses, if it answers the question.
pub fn chosen<'a>(offer: &'a NameOffer, typed: &'a str) -> Option<&'a str> {
    let typed = typed.trim();
    let (first_word, rest) = typed.split_once(' ').unwrap_or((typed, ""));
    match first_word.to_lowercase().as_str() {
        "" => Some(&offer.suggestion),
        "name" => Some(rest),
        _ => None,
    }
}
