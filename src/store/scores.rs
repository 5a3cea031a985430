//! `scores.toml` and the tallies: summaries of the history, which can always be rebuilt from it.

use std::{collections::BTreeMap, fmt::Write};

use serde::{Deserialize, Serialize};
use toml::ser::ValueSerializer;

use super::Document;
use crate::engine::{Board, GameId, Record, WinningDates};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scores {
    /// Every finished game, ranked or not. Being required, it also exposes a file cut short.
    pub games: u64,
    /// The last game counted, so that finishing it again after a crash does not count it twice.
    pub last_game: Option<GameId>,
    pub streak: WinningDates,
    /// How many boards follow: TOML cut between two tables would otherwise still parse.
    pub board_count: usize,
    #[serde(default, rename = "board")]
    pub boards: Vec<Board>,
}

impl Scores {
    pub fn add(&mut self, record: &Record) {
        self.games = self.games.saturating_add(1);
        self.last_game = Some(record.id.clone());
        if let Some(date) = record.streak_date() {
            self.streak.insert(date);
        }
        if !record.setup.ranked {
            return;
        }
        let key = (&record.setup.game, &record.setup.mode);
        let index = self
            .boards
            .iter()
            .position(|board| (&board.game, &board.mode) == key)
            .unwrap_or_else(|| {
                let index = self.boards.partition_point(|board| (&board.game, &board.mode) < key);
                self.boards.insert(
                    index,
                    Board { game: key.0.clone(), mode: key.1.clone(), ..Board::default() },
                );
                index
            });
        self.boards[index].add(record);
        self.board_count = self.boards.len();
    }

    pub fn board(&self, game: &str, mode: &str) -> Option<&Board> {
        self.boards.iter().find(|board| board.game == game && board.mode == mode)
    }
}

fn inline(value: &impl Serialize) -> Result<String, toml::ser::Error> {
    let mut text = String::new();
    value.serialize(ValueSerializer::new(&mut text))?;
    Ok(text)
}

impl Document for Scores {
    /// One line a result, as a person would write it.
    fn to_toml(&self) -> Result<String, toml::ser::Error> {
        let mut text = format!("games = {}\n", self.games);
        if let Some(id) = &self.last_game {
            let _ = writeln!(text, "last_game = \"{id}\"");
        }
        let _ = writeln!(
            text,
            "streak = {}\nboard_count = {}",
            inline(&self.streak)?,
            self.board_count
        );
        for board in &self.boards {
            let (game, mode) = (inline(&board.game)?, inline(&board.mode)?);
            let _ = writeln!(
                text,
                "\n[[board]]\ngame = {game}\nmode = {mode}\nplayed = {}\nwon = {}",
                board.played, board.won
            );
            if !board.tries.is_empty() {
                let _ = writeln!(text, "tries = {:?}", board.tries);
            }
            text.push_str("top = [\n");
            for entry in &board.top {
                let _ = writeln!(text, "  {},", inline(entry)?);
            }
            text.push_str("]\n");
        }
        Ok(text)
    }
}

/// How often each score was made on one board. It ranks a game below the top ten without reading
/// the history.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    pub last_game: Option<GameId>,
    /// Pairs such as `12:3`, in one string because a table of thousands would parse slowly.
    counts: String,
}

impl Document for Tally {}

impl Tally {
    pub fn of(counts: &BTreeMap<u32, u32>, last_game: Option<GameId>) -> Self {
        let pairs: Vec<String> =
            counts.iter().map(|(score, count)| format!("{score}:{count}")).collect();
        Self { last_game, counts: pairs.join(" ") }
    }

    pub fn counts(&self) -> BTreeMap<u32, u32> {
        let pair =
            |pair: &str| pair.split_once(':').and_then(|(a, b)| a.parse().ok().zip(b.parse().ok()));
        self.counts.split(' ').filter_map(pair).collect()
    }
}
