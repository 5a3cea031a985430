//! The skill test's players, who differ in their hands and in how they choose a shape.

use super::{GAME, arcade::Waves};
use crate::{
    engine::Millis,
    game::skill::{Bot, Trial},
    games::clickers::{
        FieldRules, Shape, Target,
        bots::{self, Hand},
    },
};

fn choose(bot: Bot, hand: &mut Hand, rules: &FieldRules<Waves>, now: Millis) -> Option<Target> {
    // How often they take a bomb for a shape, and how often they think before they choose.
    let (blunders, thinks) = match bot {
        Bot::Novice | Bot::Masher => (0.012, 0.1),
        Bot::Regular => (0.005, 0.65),
        Bot::Expert => (0.002, 0.95),
    };
    let arena = &rules.arena;
    let (bombs, mut shapes): (Vec<Target>, Vec<Target>) =
        arena.live.iter().partition(|target| target.is_bomb());
    if hand.chance() < blunders && !bombs.is_empty() {
        return bombs.first().copied();
    }
    shapes.sort_by_key(|shape| hand.distance(shape, now) as u64);
    if hand.chance() < thinks {
        shapes.sort_by_key(|shape| {
            let is_fading = (shape.vanishes() - now) * 5 < (shape.vanishes() - shape.born) * 2;
            let kind = shape.design.shape;
            let urgency = if is_fading { shape.vanishes() } else { Millis::MAX };
            (kind != Shape::Gem, urgency, Some(kind) != arena.wanted)
        });
    }
    shapes.first().copied()
}

pub fn trial() -> Trial {
    Trial::run(GAME.title, |bot, seed| {
        bots::play(&GAME, bot, seed, |hand, rules, now| choose(bot, hand, rules, now))
    })
}
