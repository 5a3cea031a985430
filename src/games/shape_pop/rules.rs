//! Shapes come on a steady beat and vanish; each pays less as it ages.

use super::{SCALE, SPEED};
use crate::{
    engine::{Millis, Options, Random},
    games::field::{self, Design, Spawner},
    ui::Solid,
};

/// By speed, from 1.
pub const LIFETIMES: [Millis; 5] = [3000, 2400, 1800, 1200, 700];
/// By scale, from 1. The largest is a third of the field's height, the most that always finds room.
const SIZES: [i64; 5] = [600, 800, 1000, 1200, 1400];
/// How many appear in one lifetime.
const AT_ONCE: Millis = 3;
const MOST_POINTS: Millis = 100;
const FEWEST_POINTS: Millis = 10;

#[derive(Debug, PartialEq, Eq)]
pub struct Shapes {
    size: i64,
    pub lifetime: Millis,
}

impl Spawner for Shapes {
    const SPECS: &[crate::engine::OptionSpec] = &[field::TIME.or("15"), SCALE, SPEED, field::INPUT];
    const RACE: &[(&str, &str)] =
        &[("time", "30"), ("scale", "3"), ("speed", "3"), ("input", "mouse")];

    fn board(options: &Options) -> Result<String, String> {
        <Self as field::Presentation>::mode(options)
    }

    fn new(options: &Options) -> Result<Self, String> {
        Ok(Self {
            size: SIZES[field::number(&SCALE, options)? as usize - 1],
            lifetime: LIFETIMES[field::number(&SPEED, options)? as usize - 1],
        })
    }

    fn design(&self, random: &mut Random) -> Design {
        let solid = [Solid::Cube, Solid::Sphere, Solid::Pyramid, Solid::Gem][random.below(4)];
        Design { solid, size: self.size, motion: None, lifetime: Some(self.lifetime) }
    }

    fn due(&self, number: u32) -> Option<Millis> {
        Some(Millis::from(number) * self.lifetime / AT_ONCE)
    }

    fn points(&self, age: Millis) -> u32 {
        let lost = ((MOST_POINTS - FEWEST_POINTS) * age + self.lifetime / 2) / self.lifetime;
        (MOST_POINTS - lost) as u32
    }
}
