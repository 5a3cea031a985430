//! A first visit to a host asks for a name, so that nobody sees one until its owner has accepted it.
//! The question holds nothing up: a script's first line is a move, and is played as one.

use crate::{multiplayer::NameOffer, player::Player};

pub struct NameQuestion(NameOffer);

impl NameQuestion {
    /// Adds the question to `said`, if the player has yet to accept a name.
    pub fn ask(player: &Player, said: &mut Vec<String>) -> Option<Self> {
        let offer = player.name_offer()?;
        said.extend(offer.link_advice.clone());
        said.push(format!(
            "Your name: press Enter to be {}, or type name and another. Until then, others see \
             you as {}.",
            offer.suggestion, offer.stand_in
        ));
        Some(Self(offer))
    }

    /// Returns whether `typed` was an answer. The question stays open only if its name was refused.
    pub fn answer(
        question: &mut Option<Self>,
        typed: &str,
        player: &mut Player,
        said: &mut Vec<String>,
    ) -> bool {
        let Some(Self(offer)) = question.take() else { return false };
        let typed = typed.trim();
        let (first_word, rest) = typed.split_once(' ').unwrap_or((typed, ""));
        let name = match first_word.to_lowercase().as_str() {
            "" => &offer.suggestion,
            "name" => rest,
            _ => return false,
        };
        match player.accept_name(name) {
            Ok(()) => said.push(format!("You are {}.", player.name())),
            Err(why) => {
                said.push(format!("{why} Type name and another."));
                *question = Some(Self(offer));
            }
        }
        true
    }
}
