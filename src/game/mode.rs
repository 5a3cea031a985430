//! One of a game's sets of rules, such as Classic or Arcade.

use super::{
    Lesson, Play, Source, View, Words,
    flags::{self, ARCADE},
    play,
};
use crate::engine::{
    GameOptions, Medal, OptionError, OptionSpec, Options, Rules, RunError, Seed, Setup, Standings,
};

/// Modes may share their options, rules and view, or each bring their own. The fields from `specs`
/// on stand for those three, with their types erased.
pub struct Mode {
    pub name: &'static str,
    /// The switch that asks for it; `None` for a game's first mode. The keys of its scoreboards
    /// begin with the switch's name.
    pub flag: Option<&'static str>,
    /// Whether the game's daily is played by these rules.
    pub plays_daily: bool,
    /// The mode's instructions, which must make sense to a player who has read no others.
    pub lesson: fn() -> Lesson,

    /// Its own options, without those that every game takes.
    pub specs: &'static [OptionSpec],
    /// The options as they apply to a player with these results.
    pub settle: fn(&Options, &Standings) -> Result<Options, OptionError>,
    pub plan: fn(&str, &Options) -> Result<Plan, OptionError>,
    pub race: fn() -> Options,
    pub again: fn(&Options) -> Option<Options>,
    pub label: fn(&str) -> String,
    pub medals: fn() -> Vec<Medal>,
    pub open: fn(Source) -> Result<Box<dyn Play>, RunError>,
    pub in_words: InWords,
    pub has_secret: bool,
}

/// How a mode in plain play compares with the same on a screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum InWords {
    Unplayable,
    Easier,
    AsHard,
}

impl Mode {
    /// Any other mode starts from this one, and overrides its name and flag.
    pub const fn classic<V: View>(lesson: fn() -> Lesson) -> Self {
        Self {
            name: "Classic",
            flag: None,
            plays_daily: false,
            lesson,
            specs: OptionsOf::<V>::SPECS,
            plan: plan::<OptionsOf<V>>,
            settle: OptionsOf::<V>::settle,
            race: || OptionsOf::<V>::race().write(),
            again: |played| Some(OptionsOf::<V>::read(played).ok()?.again()?.write()),
            label: OptionsOf::<V>::label,
            medals: || V::FEATS.iter().map(|feat| feat.medal).collect(),
            open: play::open::<V>,
            in_words: match V::WORDS {
                None => InWords::Unplayable,
                Some(Words { ranked: false, .. }) => InWords::Easier,
                Some(_) => InWords::AsHard,
            },
            has_secret: V::SECRET,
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

    pub(super) fn takes(&self, flag: &str) -> bool {
        self.specs.iter().chain(flags::SHARED).any(|spec| spec.name == flag)
    }

    pub(super) fn is_asked_for(&self, options: &Options) -> bool {
        self.flag.is_some_and(|flag| options.is_on(flag))
    }
}

/// A game as its own options describe it, before a date or a chosen seed is applied.
pub struct Plan {
    pub(super) setup: Setup,
    /// See [`GameOptions::daily`].
    pub(super) puzzle: Option<u64>,
}

fn plan<O: GameOptions>(game: &str, text: &Options) -> Result<Plan, OptionError> {
    let options = O::read(text)?;
    let setup = Setup {
        game: game.into(),
        board: options.board(),
        ranked: options.is_ranked(),
        seed: Seed::fresh(),
        daily: None,
        recurrence: options.recurrence(),
        practice: false,
        race: false,
        options: options.write(),
    };
    Ok(Plan { setup, puzzle: options.daily() })
}

type OptionsOf<V> = <<V as View>::Rules as Rules>::Options;
