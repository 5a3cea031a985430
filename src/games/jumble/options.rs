//! What the player chooses before a quest.

use strum::VariantNames;

use super::{
    level::{Difficulty, LEVELS, Level},
    lists::Lists,
    scoring::RuleSet,
};
use crate::{
    engine::{GameOptions, Kind, OptionSpec, Options, Scope, capitalized},
    game::flags::{self, ARCADE},
};

const LEVEL: OptionSpec = OptionSpec::new(
    "level",
    Kind::Choice(Difficulty::VARIANTS),
    "The level that the quest starts at",
)
.or("easy")
.within(Scope::NotDaily);
const UNTIMED: OptionSpec =
    OptionSpec::new("untimed", Kind::Switch, "Play without a clock, unranked")
        .within(Scope::Classic);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JumbleOptions {
    Classic {
        first: Difficulty,
        untimed: bool,
    },
    Arcade {
        first: Difficulty,
    },
    /// One Arcade heap of 24.
    Daily,
}

impl JumbleOptions {
    pub fn levels(self) -> &'static [Level] {
        match self {
            Self::Classic { first, .. } | Self::Arcade { first } => &LEVELS[first as usize..],
            Self::Daily => std::slice::from_ref(Difficulty::Moderate.level()),
        }
    }

    pub fn rule_set(self) -> RuleSet {
        match self {
            Self::Classic { .. } => RuleSet::Classic,
            Self::Arcade { .. } | Self::Daily => RuleSet::Arcade,
        }
    }

    pub fn lists(self) -> Lists {
        Lists::default()
    }

    pub fn is_untimed(self) -> bool {
        matches!(self, Self::Classic { untimed: true, .. })
    }
}

impl GameOptions for JumbleOptions {
    const SPECS: &[OptionSpec] = &[ARCADE, LEVEL, UNTIMED];

    fn read(text: &Options) -> Result<Self, String> {
        Ok(if flags::wants_daily(text) {
            Self::Daily
        } else if ARCADE.read(text)? {
            Self::Arcade { first: LEVEL.read(text)? }
        } else {
            Self::Classic { first: LEVEL.read(text)?, untimed: UNTIMED.read(text)? }
        })
    }

    fn write(&self) -> Options {
        let arcade = Options::default().with(ARCADE.name, "true");
        match self {
            Self::Classic { first, untimed } => Options::default()
                .with(LEVEL.name, first.to_string())
                .with(UNTIMED.name, untimed.to_string()),
            Self::Arcade { first } => arcade.with(LEVEL.name, first.to_string()),
            Self::Daily => arcade,
        }
    }

    fn board(&self) -> String {
        match self {
            Self::Classic { first, untimed: false } => first.to_string(),
            Self::Classic { first, untimed: true } => format!("{first}-untimed"),
            Self::Arcade { first } => format!("arcade-{first}"),
            Self::Daily => "daily".into(),
        }
    }

    fn label(board: &str) -> String {
        capitalized(&board.replace('-', " "))
    }

    fn is_ranked(&self) -> bool {
        !self.is_untimed()
    }

    fn daily(&self) -> Option<u64> {
        (*self == Self::Daily).then_some(1 << 32)
    }

    /// One heap, in which the better words win, and which ends within about three minutes.
    fn race() -> Self {
        Self::Arcade { first: Difficulty::Hard }
    }

    fn again(&self) -> Option<Self> {
        (*self == Self::Daily).then_some(Self::Arcade { first: Difficulty::Easy })
    }
}
