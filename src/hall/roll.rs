//! Everyone who has played here: their names, and their best results for the leaderboards.

use std::{
    collections::{BTreeSet, HashMap},
    fs,
    path::Path,
};

use jiff::{ToSpan, civil::Date};
use serde::{Deserialize, Serialize};
use unicode_width::UnicodeWidthChar;

use super::PlayerId;
use crate::{
    engine::{Entry, NAME_LENGTH, Placing, Record, TOP, clean_name},
    store::{self, Document},
};

pub const FILE: &str = "standing.toml";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Period {
    Today,
    /// From Monday.
    Week,
    AllTime,
}

impl Period {
    pub const ALL: [Self; 3] = [Self::Today, Self::Week, Self::AllTime];

    pub const fn name(self) -> &'static str {
        ["Today", "This week", "All time"][self as usize]
    }

    fn first_day(self, today: Date) -> Date {
        match self {
            Self::Today => today,
            Self::Week => today.saturating_sub(today.weekday().to_monday_zero_offset().days()),
            Self::AllTime => Date::MIN,
        }
    }
}

/// A player's best on one board on one date.
#[derive(Clone, Serialize, Deserialize)]
struct Mark {
    game: String,
    mode: String,
    date: Date,
    #[serde(flatten)]
    entry: Entry,
}

/// Only the marks that a leaderboard can still show are kept: the best ever, and the last week's.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Standing {
    name: String,
    #[serde(default, rename = "mark")]
    marks: Vec<Mark>,
}

impl Document for Standing {}

/// Each player's best, once.
#[derive(Debug, Default)]
pub struct Leaderboard {
    pub top: Vec<Entry>,
    /// The viewer's own place, wherever it is.
    pub own: Option<(Placing, Entry)>,
}

#[derive(Default)]
pub struct Roll {
    players: HashMap<PlayerId, Standing>,
    /// Who has each name, by its [`likeness`].
    names: HashMap<String, PlayerId>,
}

/// Names that differ only in case, or in what takes no room on screen, are one name.
fn likeness(name: &str) -> String {
    name.to_lowercase().chars().filter(|letter| letter.width() != Some(0)).collect()
}

impl Roll {
    /// A damaged standing is set aside, and comes back from its player's own files when they next visit.
    pub fn load(players: &Path) -> (Self, Vec<String>) {
        let (mut roll, mut warnings) = (Self::default(), Vec::new());
        for folder in fs::read_dir(players).into_iter().flatten().flatten() {
            let (player, path) =
                (PlayerId(folder.file_name().to_string_lossy().into()), folder.path().join(FILE));
            match store::read::<Standing>(&path) {
                Ok(Some(mut standing)) => {
                    standing.name = roll.free_name(&standing.name);
                    roll.names.insert(likeness(&standing.name), player.clone());
                    roll.players.insert(player, standing);
                }
                Ok(None) => {}
                Err(error) if !error.is_damage() => warnings.push(error.to_string()),
                Err(error) => {
                    let kept =
                        store::set_aside(&path).map(|name| format!("; it is kept as {name}"));
                    warnings.push(format!("{error}{}", kept.unwrap_or_default()));
                }
            }
        }
        (roll, warnings)
    }

    /// The nearest thing to `suggestion` that nobody has.
    fn free_name(&self, suggestion: &str) -> String {
        let wanted = Some(clean_name(suggestion, NAME_LENGTH).trim_end().to_owned())
            .filter(|name| !name.is_empty());
        let wanted = wanted.unwrap_or_else(|| "player".into());
        let numbered = (2..=999_999).map(|number: u32| {
            let digits = number.to_string();
            clean_name(&wanted, NAME_LENGTH - digits.len()) + &digits
        });
        std::iter::once(wanted.clone())
            .chain(numbered)
            .find(|name| !self.names.contains_key(&likeness(name)))
            .unwrap_or_default()
    }

    /// The player's name, and whether they have only now been given it.
    pub fn enrol(&mut self, player: &PlayerId, suggestion: &str) -> (String, bool) {
        if let Some(standing) = self.players.get(player) {
            return (standing.name.clone(), false);
        }
        let name = self.free_name(if player.is_guest() { "guest" } else { suggestion });
        self.names.insert(likeness(&name), player.clone());
        self.players.insert(player.clone(), Standing { name: name.clone(), marks: Vec::new() });
        (name, true)
    }

    pub fn forget(&mut self, player: &PlayerId) {
        if let Some(standing) = self.players.remove(player) {
            self.names.remove(&likeness(&standing.name));
        }
    }

    pub fn name(&self, player: &PlayerId) -> String {
        self.players.get(player).map(|standing| standing.name.clone()).unwrap_or_default()
    }

    pub fn standing(&self, player: &PlayerId) -> Option<Standing> {
        self.players.get(player).filter(|_| !player.is_guest()).cloned()
    }

    pub fn rename(&mut self, player: &PlayerId, name: &str) -> Result<(), String> {
        if self.names.get(&likeness(name)).is_some_and(|owner| owner != player) {
            return Err(format!("The name {name} is taken."));
        }
        let standing = self.players.get_mut(player).filter(|_| !player.is_guest());
        let standing =
            standing.ok_or("Guests cannot choose a name. Connect with an SSH key to have one.")?;
        self.names.remove(&likeness(&std::mem::replace(&mut standing.name, name.into())));
        self.names.insert(likeness(name), player.clone());
        Ok(())
    }

    /// Returns whether the game bettered a mark.
    pub fn post(&mut self, player: &PlayerId, record: &Record, finished_on: Date) -> bool {
        let ranked = Entry::of(record).filter(|_| record.setup.ranked && !player.is_guest());
        let (Some(entry), Some(Standing { marks, .. })) = (ranked, self.players.get_mut(player))
        else {
            return false;
        };
        let (game, mode, date) =
            (&record.setup.game, &record.setup.mode, record.setup.daily.unwrap_or(finished_on));
        let (mut board, others): (Vec<Mark>, _) =
            marks.drain(..).partition(|mark| (&mark.game, &mark.mode) == (game, mode));
        let (id, known) = (entry.id.clone(), board.iter().any(|mark| mark.entry.id == entry.id));
        board.push(Mark { game: game.clone(), mode: mode.clone(), date, entry });
        board.sort_by_key(|mark| mark.entry.order());
        let week_ago =
            board.iter().map(|mark| mark.date).max().unwrap_or(date).saturating_sub(7.days());
        let mut dates = BTreeSet::new();
        board.retain(|mark| (dates.is_empty() || mark.date > week_ago) && dates.insert(mark.date));
        let changed = !known && board.iter().any(|mark| mark.entry.id == id);
        *marks = [others, board].concat();
        changed
    }

    /// The modes of `game` that anyone has a result in, the most played first.
    pub fn modes(&self, game: &str) -> Vec<String> {
        let mut counts: HashMap<&str, usize> = HashMap::new();
        for mark in self
            .players
            .values()
            .flat_map(|standing| &standing.marks)
            .filter(|mark| mark.game == game)
        {
            *counts.entry(&mark.mode).or_default() += 1;
        }
        let mut modes: Vec<_> = counts.into_iter().collect();
        modes.sort_by_key(|&(mode, count)| (std::cmp::Reverse(count), mode));
        modes.into_iter().map(|(mode, _)| mode.into()).collect()
    }

    pub fn leaderboard(
        &self,
        (game, mode): (&str, &str),
        period: Period,
        today: Date,
        viewer: &PlayerId,
    ) -> Leaderboard {
        let first_day = period.first_day(today);
        let counts =
            |mark: &&Mark| mark.date >= first_day && mark.game == game && mark.mode == mode;
        let mut bests: Vec<_> = (self.players.iter())
            .filter_map(|(player, standing)| {
                let best =
                    standing.marks.iter().filter(counts).min_by_key(|mark| mark.entry.order())?;
                Some((best.entry.order(), player, &standing.name, &best.entry))
            })
            .collect();
        bests.sort_unstable_by_key(|&(order, player, ..)| (order, player));
        let entry = |index: usize| Entry { name: bests[index].2.clone(), ..bests[index].3.clone() };
        let own = bests.iter().position(|(_, player, ..)| *player == viewer);
        Leaderboard {
            top: (0..bests.len().min(TOP)).map(entry).collect(),
            own: own.map(|index| {
                (Placing { rank: index as u32 + 1, of: bests.len() as u32 }, entry(index))
            }),
        }
    }
}
