//! The options that both games have.

use std::fmt::Debug;

use strum::VariantNames;

use crate::{
    engine::{GameOptions, Kind, Millis, OptionError, OptionSpec, Options, Scope},
    game::flags::{self, ARCADE},
};

pub const TIMES: &[&str] = &["15", "30", "60"];

pub const TIME: OptionSpec =
    OptionSpec::new("time", Kind::Choice(TIMES), "The time limit, in seconds")
        .within(Scope::Classic);
pub const INPUT: OptionSpec = OptionSpec::new(
    "input",
    Kind::Choice(InputDevice::VARIANTS),
    "With keys, each target carries a letter",
)
.or("mouse");

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum InputDevice {
    Mouse,
    /// Clicks work too.
    Keys,
}

impl InputDevice {
    /// The end of a scoreboard's key, which ranks games by keys apart.
    fn board(self) -> &'static str {
        if self == Self::Keys { " keys" } else { "" }
    }
}

/// The options of any mode.
pub trait FieldOptions: GameOptions + Copy + Debug + Eq + Send {
    fn device(&self) -> InputDevice;

    fn with_device(self, device: InputDevice) -> Self;
}

/// A game's own Classic options, which say what its targets are like.
pub trait TargetOptions: Copy + Debug + Eq + Send {
    const SPECS: &[OptionSpec];
    /// [`TIME`], with the game's default if it has one.
    const TIME: OptionSpec;
    const RACE: Self;

    fn read(text: &Options) -> Result<Self, OptionError>;

    fn write(&self) -> Options;

    /// Its part of a scoreboard's key.
    fn board(&self) -> String;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClassicOptions<T> {
    pub targets: T,
    pub limit: Millis,
    pub device: InputDevice,
}

impl<T: TargetOptions> FieldOptions for ClassicOptions<T> {
    fn device(&self) -> InputDevice {
        self.device
    }

    fn with_device(self, device: InputDevice) -> Self {
        Self { device, ..self }
    }
}

impl<T: TargetOptions> GameOptions for ClassicOptions<T> {
    const SPECS: &[OptionSpec] = T::SPECS;

    fn read(text: &Options) -> Result<Self, OptionError> {
        let device = INPUT.read(text)?;
        let targets = T::read(text)?;
        Ok(Self { targets, limit: T::TIME.read::<Millis>(text)? * 1000, device })
    }

    fn write(&self) -> Options {
        (self.targets.write())
            .with(TIME.name, (self.limit / 1000).to_string())
            .with(INPUT.name, self.device.to_string())
    }

    fn board(&self) -> String {
        format!("{}s {}{}", self.limit / 1000, self.targets.board(), self.device.board())
    }

    fn daily(&self) -> Option<u64> {
        None
    }

    fn race() -> Self {
        Self { targets: T::RACE, limit: 30_000, device: InputDevice::Mouse }
    }
}

/// `STREAM` is the game's number among the dailies, which goes into their seeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArcadeOptions<const STREAM: u64> {
    With(InputDevice),
    /// The daily has one board and one attempt for both devices.
    Daily,
}

impl<const STREAM: u64> FieldOptions for ArcadeOptions<STREAM> {
    fn device(&self) -> InputDevice {
        match *self {
            Self::With(device) => device,
            Self::Daily => InputDevice::Keys,
        }
    }

    fn with_device(self, device: InputDevice) -> Self {
        Self::With(device)
    }
}

impl<const STREAM: u64> GameOptions for ArcadeOptions<STREAM> {
    const SPECS: &[OptionSpec] = &[INPUT, ARCADE];

    fn read(text: &Options) -> Result<Self, OptionError> {
        Ok(if flags::wants_daily(text) { Self::Daily } else { Self::With(INPUT.read(text)?) })
    }

    fn write(&self) -> Options {
        let arcade = Options::default().with(ARCADE.name, "true");
        match self {
            Self::With(device) => arcade.with(INPUT.name, device.to_string()),
            Self::Daily => arcade,
        }
    }

    fn board(&self) -> String {
        match self {
            Self::With(device) => format!("arcade{}", device.board()),
            Self::Daily => "daily".into(),
        }
    }

    fn daily(&self) -> Option<u64> {
        (*self == Self::Daily).then_some(STREAM)
    }

    fn race() -> Self {
        Self::With(InputDevice::Mouse)
    }

    fn again(&self) -> Option<Self> {
        (*self == Self::Daily).then_some(Self::With(InputDevice::Mouse))
    }
}
