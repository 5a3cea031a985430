//! Classic: shapes come on a steady beat and vanish; each pays less as it ages.

use super::points::points;
use crate::{
    engine::{Kind, Millis, OptionError, OptionSpec, Options, Scope, Seed},
    game::flags::ARCADE,
    games::clickers::{
        Arena, ClassicOptions, Design, Event, Hit, INPUT, InputDevice, ModeRules, Shape, TIME,
        TargetOptions,
    },
};

pub const SCALE: OptionSpec = OptionSpec::new("scale", Kind::Range(1, 5), "The size of the shapes")
    .or("3")
    .within(Scope::Classic);
pub const SPEED: OptionSpec =
    OptionSpec::new("speed", Kind::Range(1, 5), "How soon they vanish, from 3 s to 0.7 s")
        .or("2")
        .within(Scope::Classic);

/// How long a shape lasts at each speed, from 1.
pub const LIFETIMES: [Millis; 5] = [3000, 2400, 1800, 1200, 700];
/// A shape's size at each scale, from 1. The largest is a third of the field's height, which is the
/// most that always finds room.
const SIZES: [i64; 5] = [600, 800, 1000, 1200, 1400];
/// How many appear in one lifetime.
const AT_ONCE: Millis = 3;
/// The players who earn one, two and three stars: the time that each takes over a shape of the
/// middle size, and the percentage of their tries that hit.
const PLAYERS: [(Millis, Millis); 3] = [(1300, 60), (750, 85), (520, 95)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shapes {
    scale: usize,
    speed: usize,
}

impl Shapes {
    pub fn lifetime(self) -> Millis {
        LIFETIMES[self.speed - 1]
    }
}

impl TargetOptions for Shapes {
    const SPECS: &[OptionSpec] = &[Self::TIME, SCALE, SPEED, INPUT, ARCADE];
    const TIME: OptionSpec = TIME.or("15");
    const RACE: Self = Self { scale: 3, speed: 3 };

    fn read(text: &Options) -> Result<Self, OptionError> {
        Ok(Self { scale: SCALE.read(text)?, speed: SPEED.read(text)? })
    }

    fn write(&self) -> Options {
        Options::default()
            .with(SCALE.name, self.scale.to_string())
            .with(SPEED.name, self.speed.to_string())
    }

    fn board(&self) -> String {
        format!("scale {} speed {}", self.scale, self.speed)
    }
}

impl ModeRules for Shapes {
    type Options = ClassicOptions<Self>;

    fn start(options: Self::Options, _: Seed, arena: &mut Arena) -> Self {
        arena.ends = Some(options.limit);
        options.targets
    }

    fn pars(ClassicOptions { targets, limit, device }: Self::Options) -> [u32; 3] {
        let lifetime = targets.lifetime();
        let percent =
            if device == InputDevice::Keys { 105 } else { 121 - 7 * targets.scale as Millis };
        PLAYERS.map(|(time, share)| {
            let time = time * percent / 100;
            let pops = limit / time.max(lifetime / AT_ONCE);
            let each = points(time.min(lifetime * 9 / 10), lifetime);
            (pops * share) as u32 * each / 1000 * 10
        })
    }

    fn due(&self, arena: &Arena) -> Option<Millis> {
        Some(Millis::from(arena.dealer.next_number()) * self.lifetime() / AT_ONCE)
    }

    fn advance(&mut self, arena: &mut Arena, now: Millis, _: &mut Vec<Event>) {
        arena.live.push(arena.dealer.deal(now, |random| {
            let shape = [Shape::Cube, Shape::Sphere, Shape::Pyramid, Shape::Gem][random.below(4)];
            let size = SIZES[self.scale - 1];
            Design { shape, size, motion: None, lifetime: Some(self.lifetime()) }
        }));
    }

    fn hit(&mut self, arena: &mut Arena, hit: Hit, events: &mut Vec<Event>) {
        arena.pay(hit, points(hit.age, self.lifetime()), events);
    }
}
