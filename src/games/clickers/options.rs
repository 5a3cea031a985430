//! The options that both games have.

use std::fmt::Debug;

use strum::VariantNames;

use super::Script;
use crate::{
    engine::{GameOptions, Kind, Millis, OptionSpec, Options, Scope, Seed},
    game::flags::{self, ARCADE},
};

pub const TIMES: &[&str] = &["15", "30", "60"];

pub const TIME: OptionSpec =
    OptionSpec::new("time", Kind::Choice(TIMES), "The time limit, in seconds")
        .within(Scope::Classic);
pub const INPUT: OptionSpec = OptionSpec::new(
    "input",
    Kind::Choice(Device::VARIANTS),
    "With keys, each target carries a letter",
)
.or("mouse");

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Device {
    Mouse,
    /// Clicks work too.
    Keys,
}

/// A game's own Classic options, which are also the script that they play.
pub trait Variety: Script + Copy + Debug + Eq + Send {
    const SPECS: &[OptionSpec];
    /// [`TIME`], with the game's default if it has one.
    const TIME: OptionSpec;
    const DAILY: u64;
    const RACE: Self;
    const ARCADE_PARS: [u32; 3];

    type Arcade: Script + Debug + Eq + Send;

    fn read(text: &Options) -> Result<Self, String>;

    fn write(&self) -> Options;

    /// Its part of a scoreboard's key.
    fn board(&self) -> String;

    fn pars(&self, limit: Millis, device: Device) -> [u32; 3];

    fn arcade(seed: Seed) -> Self::Arcade;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldOptions<V> {
    Classic {
        variety: V,
        limit: Millis,
        device: Device,
    },
    Arcade(Device),
    /// One board and one attempt for both devices.
    Daily,
}

impl<V> FieldOptions<V> {
    pub fn device(&self) -> Device {
        match *self {
            Self::Classic { device, .. } | Self::Arcade(device) => device,
            Self::Daily => Device::Keys,
        }
    }
}

impl<V: Variety> GameOptions for FieldOptions<V> {
    const SPECS: &[OptionSpec] = V::SPECS;

    fn read(text: &Options) -> Result<Self, String> {
        if flags::wants_daily(text) {
            return Ok(Self::Daily);
        }
        let device = INPUT.read(text)?;
        if text.is_on(ARCADE.name) {
            return Ok(Self::Arcade(device));
        }
        let variety = V::read(text)?;
        Ok(Self::Classic { variety, limit: V::TIME.read::<Millis>(text)? * 1000, device })
    }

    fn write(&self) -> Options {
        let arcade = Options::default().with(ARCADE.name, "true");
        match self {
            Self::Classic { variety, limit, device } => (variety.write())
                .with(TIME.name, (limit / 1000).to_string())
                .with(INPUT.name, device.to_string()),
            Self::Arcade(device) => arcade.with(INPUT.name, device.to_string()),
            Self::Daily => arcade,
        }
    }

    fn board(&self) -> String {
        let keys = if self.device() == Device::Keys { " keys" } else { "" };
        match self {
            Self::Classic { variety, limit, .. } => {
                format!("{}s {}{keys}", limit / 1000, variety.board())
            }
            Self::Arcade(_) => format!("arcade{keys}"),
            Self::Daily => "daily".into(),
        }
    }

    fn daily(&self) -> Option<u64> {
        matches!(self, Self::Daily).then_some(V::DAILY)
    }

    fn race() -> Self {
        Self::Classic { variety: V::RACE, limit: 30_000, device: Device::Mouse }
    }

    fn again(&self) -> Option<Self> {
        matches!(self, Self::Daily).then_some(Self::Arcade(Device::Mouse))
    }
}
