//! Arcade: waves of volleys, each wave faster, until three lives are lost.

use super::{points::points, volley::Volleys};
use crate::{
    engine::{Millis, Seed},
    games::clickers::{ArcadeOptions, Arena, Event, Hit, ModeRules, Shape, Target},
};

const LIVES: u8 = 3;
const VOLLEYS_IN_A_WAVE: u32 = 5;
const PAUSE_AFTER_VOLLEY: Millis = 350;
const PAUSE_AFTER_WAVE: Millis = 1400;
/// How far a gem reaches: the plots around its own, and some beyond.
const GEM_REACH: i64 = 2500;

#[derive(Debug, PartialEq, Eq)]
pub struct Waves {
    volleys: Volleys,
    /// When the next volley comes; `None` until the field is clear of the last.
    next: Option<Millis>,
}

fn pay(arena: &mut Arena, hit: Hit, events: &mut Vec<Event>) {
    arena.pay(hit, points(hit.age, hit.target.vanishes() - hit.target.born), events);
}

impl ModeRules for Waves {
    type Options = ArcadeOptions<{ 4 << 32 }>;

    const HAS_COMBO: bool = true;

    fn start(_: Self::Options, seed: Seed, arena: &mut Arena) -> Self {
        arena.lives = Some(LIVES);
        Self { volleys: Volleys::new(seed), next: Some(0) }
    }

    fn pars(_: Self::Options) -> [u32; 3] {
        [3000, 18_000, 48_000]
    }

    fn due(&self, arena: &Arena) -> Option<Millis> {
        self.next.or(arena.live.iter().all(Target::is_bomb).then_some(0))
    }

    fn advance(&mut self, arena: &mut Arena, now: Millis, events: &mut Vec<Event>) {
        if self.next.take().is_some() {
            for (design, place) in self.volleys.deal(arena.level) {
                arena.live.push(arena.dealer.deal_at(now, design, place));
            }
            return;
        }
        arena.dismiss(now);
        self.next = Some(now + PAUSE_AFTER_VOLLEY);
        if self.volleys.dealt.is_multiple_of(VOLLEYS_IN_A_WAVE) {
            self.next = Some(now + PAUSE_AFTER_WAVE);
            arena.level += 1;
            events.push(Event::Level(arena.level));
        }
    }

    fn hit(&mut self, arena: &mut Arena, hit: Hit, events: &mut Vec<Event>) {
        match hit.target.design.shape {
            Shape::Bomb => {
                events.push(Event::Exploded(hit.target));
                arena.miss(hit.at, events);
                arena.lose_life(hit.at);
            }
            // Neither a gem nor what it pops changes the combo.
            Shape::Gem => {
                pay(arena, hit, events);
                for neighbour in self.neighbours(arena, &hit.target, hit.seen()) {
                    arena.take(neighbour);
                    events.push(Event::Chain { gem: hit.target, neighbour });
                    let age = hit.seen() - neighbour.born;
                    pay(arena, Hit { target: neighbour, age, chained: true, ..hit }, events);
                }
            }
            kind => {
                if arena.wanted.replace(kind) == Some(kind) {
                    arena.raise_combo(events);
                } else {
                    arena.combo = (arena.combo - 1).max(1);
                }
                pay(arena, hit, events);
            }
        }
    }

    fn neighbours(&self, arena: &Arena, gem: &Target, seen: Millis) -> Vec<Target> {
        let is_neighbour = |other: &&Target| {
            let [x, y] = other.position(seen);
            let [gem_x, gem_y] = gem.position(seen);
            gem.design.shape == Shape::Gem
                && other.number != gem.number
                && !other.is_bomb()
                && (other.born..other.vanishes()).contains(&seen)
                && (x - gem_x).pow(2) + (y - gem_y).pow(2) <= GEM_REACH.pow(2)
        };
        arena.targets().filter(is_neighbour).copied().collect()
    }
}
