//! What the player chooses before a run.

use super::floors::Ascent;
use crate::{
    engine::{GameOptions, Kind, OptionError, OptionSpec, Options, Recurrence, Scope, Standings},
    game::flags::{self, SEED, WEEKLY},
    games::jumble::lists::{self, Lists},
};

pub const TOWER: OptionSpec =
    OptionSpec::new("tower", Kind::Switch, "Climb nine floors with charms, without a clock")
        .for_one_launch();
const ASCENT: OptionSpec = OptionSpec::new(
    "ascent",
    Kind::Range(Ascent::FIRST.0, Ascent::LAST.0),
    "How hard the tower is; a win opens the next, which becomes the default",
)
.for_one_launch()
.within(Scope::NotDaily);

pub const WEEKLY_BOARD: &str = "tower-weekly";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TowerOptions {
    /// Without an ascent, it is the hardest that the player has opened.
    Free { ascent: Option<Ascent>, lists: Lists },
    /// The first ascent, in English, on the week's seed.
    Weekly,
}

impl TowerOptions {
    pub fn ascent(&self) -> Ascent {
        match self {
            Self::Free { ascent, .. } => ascent.unwrap_or(Ascent::FIRST),
            Self::Weekly => Ascent::FIRST,
        }
    }

    pub fn lists(&self) -> Lists {
        match self {
            Self::Free { lists, .. } => lists.clone(),
            Self::Weekly => Lists::default(),
        }
    }
}

pub fn ascent_board(ascent: Ascent) -> String {
    format!("tower-{}", ascent.0)
}

/// The hardest ascent that the player has opened, by ranked wins with any word list.
pub fn highest_open(standings: &Standings) -> Ascent {
    let won: Vec<&str> = (standings.boards.iter().filter(|board| board.won > 0))
        .filter_map(|board| board.key.split(' ').next())
        .collect();
    let is_won = |ascent: &Ascent| {
        won.contains(&ascent_board(*ascent).as_str())
            || (*ascent == Ascent::FIRST && won.contains(&WEEKLY_BOARD))
    };
    Ascent::all().rfind(is_won).map_or(Ascent::FIRST, |ascent| ascent.next().unwrap_or(ascent))
}

impl GameOptions for TowerOptions {
    const SPECS: &[OptionSpec] = &[TOWER, ASCENT, WEEKLY, lists::WORDS, lists::DEAL];

    fn read(text: &Options) -> Result<Self, OptionError> {
        if WEEKLY.read(text)? {
            Ok(Self::Weekly)
        } else if flags::wants_daily(text) {
            Err(OptionError::Game("the Tower has no daily; --weekly plays this week's".into()))
        } else {
            let ascent = text.get(ASCENT.name).map(|_| ASCENT.read(text)).transpose()?;
            Ok(Self::Free { ascent: ascent.map(Ascent), lists: Lists::read(text)? })
        }
    }

    /// A seed is unranked and may come from a friend's card, so it plays any ascent.
    fn settle(text: &Options, standings: &Standings) -> Result<Options, OptionError> {
        let Self::Free { ascent, .. } = Self::read(text)? else { return Ok(text.clone()) };
        let open = highest_open(standings);
        let ascent = match ascent {
            _ if text.get(SEED.name).is_some() => ascent.unwrap_or(Ascent::FIRST),
            Some(ascent) if ascent > open => {
                let Ascent(number) = ascent;
                let closed =
                    format!("Ascent {number} opens when you have won ascent {}.", number - 1);
                return Err(OptionError::Game(closed));
            }
            _ => ascent.unwrap_or(open),
        };
        Ok(text.clone().with(ASCENT.name, ascent.0.to_string()))
    }

    fn write(&self) -> Options {
        let tower = Options::default().with(TOWER.name, "true");
        match self {
            Self::Free { ascent: None, lists } => lists.write(tower),
            Self::Free { ascent: Some(ascent), lists } => {
                lists.write(tower.with(ASCENT.name, ascent.0.to_string()))
            }
            Self::Weekly => tower.with(WEEKLY.name, "true"),
        }
    }

    fn board(&self) -> String {
        match self {
            Self::Free { lists, .. } => lists.board(&ascent_board(self.ascent())),
            Self::Weekly => WEEKLY_BOARD.into(),
        }
    }

    fn label(board: &str) -> String {
        lists::label(board, |board| match board {
            WEEKLY_BOARD => "Weekly tower".into(),
            _ => board.replace("tower-", "Tower "),
        })
    }

    fn daily(&self) -> Option<u64> {
        (*self == Self::Weekly).then_some(25 << 32)
    }

    fn recurrence(&self) -> Recurrence {
        if *self == Self::Weekly { Recurrence::Weekly } else { Recurrence::Daily }
    }

    fn race() -> Self {
        Self::Free { ascent: Some(Ascent::FIRST), lists: Lists::default() }
    }

    fn again(&self) -> Option<Self> {
        Some(Self::Free { ascent: Some(self.ascent()), lists: self.lists() })
    }
}
