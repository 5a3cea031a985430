//! The skill test's players. There is only ever one cube to go for.

use super::{GAME, arcade::Rush};
use crate::{game::skill::Trial, games::clickers::bots};

pub fn trial() -> Trial {
    Trial::run(GAME.title, |bot, seed| {
        bots::play::<Rush>(&GAME, bot, seed, |_, rules, _| rules.arena.live.first().copied())
    })
}
