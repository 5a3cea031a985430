//! One cube at a time, worth a point; the next comes when it is hit.

use super::{MOVE, SIZE, SPEED};
use crate::{
    engine::{Millis, Options, Random},
    games::field::{self, Axis, Design, Motion, Spawner},
    ui::Solid,
};

const SMALL: i64 = 800;
const MEDIUM: i64 = 1200;
const LARGE: i64 = 1600;

#[derive(Debug, PartialEq, Eq)]
pub struct Cubes {
    /// Each cube takes one of these at random.
    sizes: &'static [i64],
    /// `None` without a direction, and at speed 0.
    pub motion: Option<Motion>,
}

impl Spawner for Cubes {
    const SPECS: &[crate::engine::OptionSpec] = &[field::TIME, SIZE, MOVE, SPEED, field::INPUT];
    const RACE: &[(&str, &str)] = &[
        ("time", "30"),
        ("size", "medium"),
        ("move", "horizontal"),
        ("speed", "2"),
        ("input", "mouse"),
    ];

    fn board(options: &Options) -> Result<String, String> {
        <Self as field::Presentation>::mode(options)
    }

    fn new(options: &Options) -> Result<Self, String> {
        let sizes: &[i64] = match options.get(SIZE.name) {
            Some("small") => &[SMALL],
            Some("medium") => &[MEDIUM],
            Some("large") => &[LARGE],
            Some("alternating") => &[SMALL, MEDIUM, LARGE],
            _ => return Err("size: use small, medium, large or alternating".into()),
        };
        let axis = match options.get(MOVE.name) {
            Some("none") => None,
            Some("vertical") => Some(Axis::Vertical),
            Some("horizontal") => Some(Axis::Horizontal),
            _ => return Err("move: use none, vertical or horizontal".into()),
        };
        let speed = field::number(&SPEED, options)?.into();
        Ok(Self { sizes, motion: axis.filter(|_| speed > 0).map(|axis| Motion { axis, speed }) })
    }

    fn design(&self, random: &mut Random) -> Design {
        let size = self.sizes[random.below(self.sizes.len())];
        let heading = [1, -1][random.below(2)];
        let motion = self.motion.map(|motion| Motion { speed: motion.speed * heading, ..motion });
        Design { solid: Solid::Cube, size, motion, lifetime: None }
    }

    fn due(&self, _: u32) -> Option<Millis> {
        None
    }

    fn points(&self, _: Millis) -> u32 {
        1
    }
}
