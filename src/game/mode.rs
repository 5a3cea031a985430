//! One of a game's sets of rules, such as Classic or Arcade.

use super::{Lesson, Play, Source, View, Words, flags::ARCADE, play};
use crate::engine::{
    GameOptions, Medal, OptionError, OptionSpec, Options, Recurrence, Rules, RunError, Standings,
};

/// Modes may share their options, rules and view, or each bring their own.
pub struct Mode {
    pub name: &'static str,
    /// The switch that asks for it; `None` for a game's first mode. The keys of its scoreboards
    /// begin with the switch's name.
    pub flag: Option<&'static str>,
    /// Whether the game's daily is played by these rules.
    pub plays_daily: bool,
    /// One page that stands alone, for a player who has read no other.
    pub lesson: fn() -> Lesson,
    pub mechanics: Mechanics,
}

impl Mode {
    /// Any other mode starts from this one, and overrides its name and flag.
    pub const fn classic<V: View>(lesson: fn() -> Lesson) -> Self {
        Self {
            name: "Classic",
            flag: None,
            plays_daily: false,
            lesson,
            mechanics: mechanics::<V>(),
        }
    }

    pub const fn arcade<V: View>(lesson: fn() -> Lesson) -> Self {
        Self {
            name: "Arcade",
            flag: Some(ARCADE.name),
            plays_daily: true,
            ..Self::classic::<V>(lesson)
        }
    }

    /// Its own options, without those that every game takes.
    pub fn specs(&self) -> &'static [OptionSpec] {
        self.mechanics.specs
    }

    /// `options` as they apply to a player with these results.
    pub fn settle(&self, options: &Options, standings: &Standings) -> Result<Options, OptionError> {
        (self.mechanics.settle)(options, standings)
    }

    pub(super) fn is_asked_for(&self, options: &Options) -> bool {
        self.flag.is_some_and(|flag| options.is_on(flag))
    }
}

/// A game's options, rules and view with their types erased.
#[derive(Clone, Copy)]
pub struct Mechanics {
    pub(super) specs: &'static [OptionSpec],
    pub(super) plan: fn(&Options) -> Result<Plan, OptionError>,
    pub(super) settle: fn(&Options, &Standings) -> Result<Options, OptionError>,
    pub(super) race: fn() -> Options,
    pub(super) again: fn(&Options) -> Option<Options>,
    pub(super) label: fn(&str) -> String,
    pub(super) medals: fn() -> Vec<Medal>,
    pub(super) open: fn(Source) -> Result<Box<dyn Play>, RunError>,
    pub has_words: bool,
    /// Whether playing it in words is as hard as on a screen, so that the two can race.
    pub races_in_words: bool,
    pub has_secret: bool,
}

/// What a set of options amounts to.
pub(super) struct Plan {
    pub(super) options: Options,
    pub(super) board: String,
    pub(super) ranked: bool,
    pub(super) daily: Option<u64>,
    pub(super) recurrence: Recurrence,
}

type OptionsOf<V> = <<V as View>::Rules as Rules>::Options;

const fn mechanics<V: View>() -> Mechanics {
    Mechanics {
        specs: OptionsOf::<V>::SPECS,
        plan: |text| {
            let read = OptionsOf::<V>::read(text)?;
            Ok(Plan {
                options: read.write(),
                board: read.board(),
                ranked: read.is_ranked(),
                daily: read.daily(),
                recurrence: read.recurrence(),
            })
        },
        settle: OptionsOf::<V>::settle,
        race: || OptionsOf::<V>::race().write(),
        again: |played| Some(OptionsOf::<V>::read(played).ok()?.again()?.write()),
        label: OptionsOf::<V>::label,
        medals: || V::FEATS.iter().map(|feat| feat.medal).collect(),
        open: play::open::<V>,
        has_words: V::WORDS.is_some(),
        races_in_words: matches!(V::WORDS, Some(Words { ranked: true, .. })),
        has_secret: V::SECRET,
    }
}
