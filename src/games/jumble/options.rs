//! What the player chooses before a quest.

use strum::VariantNames;

use super::{
    level::Level,
    lists::{self, Lists},
    rule_set::{ARCADE, CLASSIC, RuleSet},
};
use crate::{
    engine::{GameOptions, Kind, OptionError, OptionSpec, Options, Scope, capitalized},
    game::flags,
};

const LEVEL: OptionSpec =
    OptionSpec::new("level", Kind::Choice(Level::VARIANTS), "The level that the quest starts at")
        .or("easy")
        .within(Scope::NotDaily);
const UNTIMED: OptionSpec =
    OptionSpec::new("untimed", Kind::Switch, "Play without a clock, unranked")
        .within(Scope::Classic);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JumbleOptions {
    pub rule_set: &'static RuleSet,
    pub first: Level,
    pub untimed: bool,
    /// A daily ends after its first level.
    pub is_daily: bool,
    pub lists: Lists,
}

impl JumbleOptions {
    /// A timed quest in English.
    pub fn quest(rule_set: &'static RuleSet, first: Level) -> Self {
        Self { rule_set, first, untimed: false, is_daily: false, lists: Lists::default() }
    }

    pub fn levels(&self) -> &'static [Level] {
        let levels = &Level::ALL[self.first as usize..];
        if self.is_daily { &levels[..1] } else { levels }
    }
}

impl GameOptions for JumbleOptions {
    const SPECS: &[OptionSpec] = &[flags::ARCADE, LEVEL, UNTIMED, lists::WORDS, lists::DEAL];

    fn read(text: &Options) -> Result<Self, OptionError> {
        if flags::wants_daily(text) {
            return Ok(Self { is_daily: true, ..Self::quest(&ARCADE, Level::Moderate) });
        }
        let rule_set = if flags::ARCADE.read(text)? { &ARCADE } else { &CLASSIC };
        Ok(Self {
            untimed: rule_set.may_be_untimed && UNTIMED.read(text)?,
            lists: Lists::read(text)?,
            ..Self::quest(rule_set, LEVEL.read(text)?)
        })
    }

    fn write(&self) -> Options {
        let mut options = Options::default();
        if let Some(flag) = self.rule_set.flag {
            options.set(flag, "true");
        }
        if !self.is_daily {
            options.set(LEVEL.name, self.first.to_string());
        }
        if self.rule_set.may_be_untimed {
            options.set(UNTIMED.name, self.untimed.to_string());
        }
        self.lists.write(options)
    }

    fn board(&self) -> String {
        if self.is_daily {
            return "daily".into();
        }
        let level = self.first.to_string();
        let parts = [self.rule_set.flag, Some(&level), self.untimed.then_some(UNTIMED.name)];
        self.lists.board(&parts.into_iter().flatten().collect::<Vec<_>>().join("-"))
    }

    fn label(board: &str) -> String {
        lists::label(board, |board| capitalized(&board.replace('-', " ")))
    }

    fn is_ranked(&self) -> bool {
        !self.untimed
    }

    fn daily(&self) -> Option<u64> {
        self.is_daily.then_some(1 << 32)
    }

    /// A race is a single heap, so it ends within about three minutes.
    fn race() -> Self {
        Self::quest(&ARCADE, Level::Hard)
    }

    fn again(&self) -> Option<Self> {
        self.is_daily.then(|| Self::quest(&ARCADE, Level::Easy))
    }
}
