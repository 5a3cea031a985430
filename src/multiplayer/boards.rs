//! The shared leaderboards, kept in order as results arrive, so that asking for one sorts nothing.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet, HashMap},
};

use jiff::{Timestamp, ToSpan, civil::Date};

use super::{PlayerId, account::Account};
use crate::engine::{Entry, GameId, Leaderboard, Millis, Placing, Recurrence};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum BoardId {
    Game {
        game: String,
        key: String,
    },
    /// The stars of one date's dailies together.
    Dailies,
    /// The streaks that are alive on a date.
    Streaks,
}

impl BoardId {
    /// The boards that span the games. Their only period is today.
    pub const DAILY: [Self; 2] = [Self::Dailies, Self::Streaks];

    pub fn of(game: &str, key: &str) -> Self {
        Self::Game { game: game.into(), key: key.into() }
    }

    fn heading(&self, period: Period) -> &'static str {
        match (self, period) {
            (Self::Dailies, _) => "Today's stars",
            (Self::Streaks, _) => "Streaks",
            (_, Period::Today) => "Today",
            (_, Period::Week) => "This week",
            (_, Period::AllTime) => "All time",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Period {
    Today,
    /// A week begins on Monday.
    Week,
    AllTime,
}

impl Period {
    pub const ALL: [Self; 3] = [Self::Today, Self::Week, Self::AllTime];

    /// The first day of the period that holds `date`.
    pub(super) fn start(self, date: Date) -> Date {
        match self {
            Self::Today => date,
            Self::Week => Recurrence::Weekly.start(date),
            Self::AllTime => Date::MIN,
        }
    }
}

/// One board in one period, as one player sees it.
pub struct SharedBoard {
    pub heading: &'static str,
    pub board: Leaderboard,
    /// Whose each of the board's top results is.
    pub players: Vec<PlayerId>,
    /// Stars and streaks have no time to break a tie with.
    shares_places: bool,
}

impl SharedBoard {
    /// [`Leaderboard::rows`], with the places that are shown.
    pub fn rows(&self, most: usize) -> impl Iterator<Item = (u32, &Entry, bool)> {
        let rows = self.board.rows(most).into_iter();
        rows.map(|(rank, entry, is_own)| (self.place(entry.score, rank), entry, is_own))
    }

    fn place(&self, score: u32, rank: u32) -> u32 {
        if self.shares_places { self.board.shared_rank(score, rank) } else { rank }
    }

    /// Where the player stands, as in `3 of 8`.
    pub fn own_place(&self) -> Option<String> {
        let (placing, own) = self.board.own.as_ref()?;
        Some(format!("{} of {}", self.place(own.score, placing.rank), placing.of))
    }
}

/// A board in one period, which is known by its first day.
type BoardPeriod = (BoardId, Period, Date);
type SortKey = (Reverse<u32>, Millis, Timestamp);

#[derive(Default)]
pub struct Boards(HashMap<BoardPeriod, BTreeSet<(SortKey, PlayerId)>>);

/// An account's one result in each table that it appears in.
fn bests(account: &Account) -> BTreeMap<BoardPeriod, Entry> {
    let mut bests: BTreeMap<BoardPeriod, Entry> = BTreeMap::new();
    if account.banned {
        return bests;
    }
    let mut dailies = BTreeMap::new();
    for mark in &account.marks {
        for period in Period::ALL {
            let table = (BoardId::of(&mark.game, &mark.board), period, period.start(mark.date));
            let best = bests.entry(table).or_insert_with(|| mark.entry.clone());
            if mark.entry.order() < best.order() {
                best.clone_from(&mark.entry);
            }
        }
        if let Some(stars) = mark.stars {
            let best = dailies.entry((mark.date, &mark.game)).or_insert((stars, &mark.entry));
            best.0 = best.0.max(stars);
        }
    }
    for ((date, _), (stars, entry)) in dailies {
        let total = bests.entry((BoardId::Dailies, Period::Today, date)).or_insert(Entry {
            score: 0,
            millis: 0,
            input: None,
            ..entry.clone()
        });
        total.score += u32::from(stars);
        total.finished_at = total.finished_at.max(entry.finished_at);
    }
    if let Some(streak) = account.streak {
        let finished_at = Timestamp::UNIX_EPOCH;
        let entry = Entry {
            name: String::new(),
            score: streak.days,
            millis: 0,
            input: None,
            finished_at,
            id: GameId::new(finished_at),
        };
        for date in [streak.until, streak.until.saturating_add(1.day())] {
            bests.insert((BoardId::Streaks, Period::Today, date), entry.clone());
        }
    }
    bests
}

impl Boards {
    pub fn insert(&mut self, player: &PlayerId, account: &Account) {
        for (table, entry) in bests(account) {
            self.0.entry(table).or_default().insert((entry.order(), player.clone()));
        }
    }

    pub fn remove(&mut self, player: &PlayerId, account: &Account) {
        for (table, entry) in bests(account) {
            let rows = self.0.entry(table.clone()).or_default();
            rows.remove(&(entry.order(), player.clone()));
            if rows.is_empty() {
                self.0.remove(&table);
            }
        }
    }

    /// The keys of the boards of a game that anyone has a result in, the most played first.
    pub fn board_keys(&self, of: &str) -> Vec<String> {
        let played = self.0.iter().filter_map(|(table, rows)| match table {
            (BoardId::Game { game, key }, Period::AllTime, _) if game == of => {
                Some((Reverse(rows.len()), key))
            }
            _ => None,
        });
        played.collect::<BTreeSet<_>>().into_iter().map(|(_, key)| key.clone()).collect()
    }

    /// The first `most` rows of a board, and the viewer's place wherever that is.
    pub fn query<'a>(
        &self,
        table: &BoardPeriod,
        viewer: &PlayerId,
        most: usize,
        account: impl Fn(&PlayerId) -> Option<&'a Account>,
    ) -> SharedBoard {
        let (id, period, _) = table;
        let nobody = BTreeSet::new();
        let rows = self.0.get(table).unwrap_or(&nobody);
        let entry = |player: &PlayerId| {
            let account = account(player)?;
            Some(Entry { name: account.name.clone(), ..bests(account).remove(table)? })
        };
        let (top, players): (Vec<_>, Vec<_>) = rows
            .iter()
            .take(most)
            .filter_map(|(_, player)| Some((entry(player)?, player.clone())))
            .unzip();
        let own = entry(viewer).map(|own| {
            let ahead = rows.range(..(own.order(), viewer.clone())).count();
            (Placing { rank: ahead as u32 + 1, of: rows.len() as u32 }, own)
        });
        let shares_places = BoardId::DAILY.contains(id);
        SharedBoard {
            heading: id.heading(*period),
            board: Leaderboard { top, own },
            players,
            shares_places,
        }
    }
}
