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

const WEEKLY_BOARD: &str = "tower-weekly";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TowerOptions {
    /// Without an ascent, it is the hardest that the player has opened.
    pub ascent: Option<Ascent>,
    pub lists: Lists,
    pub is_weekly: bool,
}

impl TowerOptions {
    /// The first ascent, in English, on the week's seed.
    pub fn weekly() -> Self {
        Self { is_weekly: true, ..Self::default() }
    }

    pub fn ascent(&self) -> Ascent {
        self.ascent.unwrap_or(Ascent::FIRST)
    }
}

fn ascent_board(ascent: Ascent) -> String {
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
            Ok(Self::weekly())
        } else if flags::wants_daily(text) {
            Err(OptionError::Game("the Tower has no daily; --weekly plays this week's".into()))
        } else {
            let ascent = text.get(ASCENT.name).map(|_| ASCENT.read(text)).transpose()?;
            Ok(Self { ascent: ascent.map(Ascent), lists: Lists::read(text)?, is_weekly: false })
        }
    }

    /// A seed is unranked and may come from a friend's card, so it plays any ascent.
    fn settle(text: &Options, standings: &Standings) -> Result<Options, OptionError> {
        let Self { ascent, is_weekly: false, .. } = Self::read(text)? else {
            return Ok(text.clone());
        };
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
        let mut options = Options::default().with(TOWER.name, "true");
        if self.is_weekly {
            options.set(WEEKLY.name, "true");
        } else if let Some(Ascent(number)) = self.ascent {
            options.set(ASCENT.name, number.to_string());
        }
        self.lists.write(options)
    }

    fn board(&self) -> String {
        if self.is_weekly {
            WEEKLY_BOARD.into()
        } else {
            self.lists.board(&ascent_board(self.ascent()))
        }
    }

    fn label(board: &str) -> String {
        lists::label(board, |board| match board {
            WEEKLY_BOARD => "Weekly tower".into(),
            _ => board.replace("tower-", "Tower "),
        })
    }

    fn daily(&self) -> Option<u64> {
        self.is_weekly.then_some(25 << 32)
    }

    fn recurrence(&self) -> Recurrence {
        if self.is_weekly { Recurrence::Weekly } else { Recurrence::Daily }
    }

    fn race() -> Self {
        Self { ascent: Some(Ascent::FIRST), ..Self::default() }
    }

    fn again(&self) -> Option<Self> {
        Some(Self { ascent: Some(self.ascent()), is_weekly: false, ..self.clone() })
    }
}
