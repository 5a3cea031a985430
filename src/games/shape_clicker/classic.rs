//! Classic: one cube at a time, worth a point; the next comes when it is hit.

use strum::VariantNames;

use crate::{
    engine::{Kind, Millis, OptionError, OptionSpec, Options, Scope, Seed},
    game::flags::ARCADE,
    games::clickers::{
        Arena, Axis, ClassicOptions, Design, Event, Hit, INPUT, InputDevice, ModeRules, Motion,
        Shape, TIME, TargetOptions,
    },
};

pub const SIZE: OptionSpec =
    OptionSpec::new("size", Kind::Choice(CubeSize::VARIANTS), "The size of the cubes")
        .within(Scope::Classic);
pub const MOVE: OptionSpec =
    OptionSpec::new("move", Kind::Choice(Movement::VARIANTS), "The axis that the cube moves along")
        .or("none")
        .within(Scope::Classic);
pub const SPEED: OptionSpec =
    OptionSpec::new("speed", Kind::Range(0, 5), "How fast a moving cube goes")
        .or("2")
        .within(Scope::Classic);

/// The time for each large, still cube that earns one, two and three stars.
const PACES: [Millis; 3] = [1700, 900, 620];

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum CubeSize {
    Small,
    Medium,
    Large,
    Alternating,
}

impl CubeSize {
    /// Each cube takes one of these at random.
    fn sides(self) -> &'static [i64] {
        match self {
            Self::Small => &[800],
            Self::Medium => &[1200],
            Self::Large => &[1600],
            Self::Alternating => &[800, 1200, 1600],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Movement {
    None,
    Vertical,
    Horizontal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cubes {
    size: CubeSize,
    direction: Movement,
    speed: u8,
}

impl Cubes {
    /// `None` without a direction, and at speed 0.
    fn motion(self) -> Option<Motion> {
        let axis = match self.direction {
            Movement::None => return None,
            Movement::Vertical => Axis::Vertical,
            Movement::Horizontal => Axis::Horizontal,
        };
        (self.speed > 0).then_some(Motion { axis, speed: self.speed.into() })
    }
}

impl TargetOptions for Cubes {
    const SPECS: &[OptionSpec] = &[TIME, SIZE, MOVE, SPEED, INPUT, ARCADE];
    const TIME: OptionSpec = TIME;
    const RACE: Self = Self { size: CubeSize::Medium, direction: Movement::Horizontal, speed: 2 };

    fn read(text: &Options) -> Result<Self, OptionError> {
        if text.get(TIME.name).or(text.get(SIZE.name)).is_none() {
            return Err(OptionError::Missing("time and a size"));
        }
        Ok(Self { size: SIZE.read(text)?, direction: MOVE.read(text)?, speed: SPEED.read(text)? })
    }

    fn write(&self) -> Options {
        Options::default()
            .with(SIZE.name, self.size.to_string())
            .with(MOVE.name, self.direction.to_string())
            .with(SPEED.name, self.speed.to_string())
    }

    /// Every way of standing still is the same game, and shares one scoreboard.
    fn board(&self) -> String {
        let Self { size, direction, speed } = self;
        self.motion()
            .map_or_else(|| size.to_string(), |_| format!("{size} {direction} speed {speed}"))
    }
}

impl ModeRules for Cubes {
    type Options = ClassicOptions<Self>;

    fn start(options: Self::Options, _: Seed, arena: &mut Arena) -> Self {
        arena.ends = Some(options.limit);
        options.targets
    }

    fn pars(ClassicOptions { targets, limit, device }: Self::Options) -> [u32; 3] {
        let speed = targets.motion().map_or(0, |motion| motion.speed.unsigned_abs());
        // A letter is as easy to read on a small cube as on a large one.
        let percent = match (device, targets.size) {
            (InputDevice::Keys, _) => 105 + 3 * speed,
            (InputDevice::Mouse, CubeSize::Large) => 100 + 5 * speed,
            (InputDevice::Mouse, CubeSize::Medium | CubeSize::Alternating) => 110 + 7 * speed,
            (InputDevice::Mouse, CubeSize::Small) => 125 + 10 * speed,
        };
        PACES.map(|pace| (limit * 100 / (pace * percent)) as u32)
    }

    fn due(&self, arena: &Arena) -> Option<Millis> {
        arena.live.is_empty().then_some(0)
    }

    fn advance(&mut self, arena: &mut Arena, now: Millis, _: &mut Vec<Event>) {
        arena.live.push(arena.dealer.deal(now, |random| {
            let sides = self.size.sides();
            let size = sides[random.below(sides.len())];
            let heading = [1, -1][random.below(2)];
            let motion =
                self.motion().map(|motion| Motion { speed: motion.speed * heading, ..motion });
            Design { shape: Shape::Cube, size, motion, lifetime: None }
        }));
    }

    fn hit(&mut self, arena: &mut Arena, hit: Hit, events: &mut Vec<Event>) {
        arena.pay(hit, 1, events);
    }
}
