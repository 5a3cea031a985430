//! A game's rules, as they are read out before it is played.

use super::typed::Refusal;
use crate::{
    engine::{Options, Record, Seed},
    game::{Context, Game, Source},
    player::{Player, launch},
};

pub struct SpokenRules {
    pub lines: Vec<String>,
    /// Whether the game can be lost on time from its first moment.
    pub is_timed: bool,
    /// What the player's profile calls these rules.
    topic: String,
}

impl SpokenRules {
    /// They are taken from a copy of the game before its first move, so that no clock is touched.
    pub fn of(game: &Game, record: &Record) -> Result<Self, Refusal> {
        let unplayed = Record { actions: Vec::new(), clock: 0, result: None, ..record.clone() };
        let mut play = game.open(Source::Saved(unplayed))?;
        Ok(Self {
            lines: play.speak(&mut Context::default()),
            is_timed: play.deadline().is_some(),
            topic: format!("{} plain", game.topic(game.mode(&record.setup.options))),
        })
    }

    pub fn of_race(game: &Game, options: &Options, player: &Player) -> Result<Self, Refusal> {
        Self::of(game, &launch::deal(game, game.race(options, Seed(0))?, player)?)
    }

    /// The lines for a player who has never heard them, and otherwise none.
    pub fn if_unheard(&self, player: &mut Player) -> Vec<String> {
        if player.has_seen(&self.topic) {
            return Vec::new();
        }
        player.note_seen(&self.topic);
        self.lines.clone()
    }
}
