//! `scores.toml`: the boards and the streaks, for people to read as well.

use std::{collections::BTreeMap, fmt::Write, path::Path};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use toml::ser::ValueSerializer;

use super::{Document, StoreError, document, file};
use crate::engine::{Board, Standings, Streak, WinningDates};

/// The name of the streak that any game's daily keeps going.
pub const ARCADE_STREAK: &str = "arcade";
/// The name of the streak that only ranked dailies keep going, which a host's board shows.
pub const RANKED_STREAK: &str = "ranked";
const STREAKS_HEADING: &str = "\n[streaks]\n";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scores {
    /// Every finished game, ranked or not. Being required, it also exposes a file cut short.
    pub games: u64,
    /// About how much of the disk they take.
    #[serde(default)]
    pub bytes: u64,
    /// The most games whose dailies were played on one date, and the most stars that they earned.
    #[serde(default)]
    pub best_day: [u32; 2],
    /// How many boards follow: TOML cut between two tables would otherwise still parse.
    board_count: usize,
    #[serde(default)]
    pub streaks: BTreeMap<String, WinningDates>,
    #[serde(default, rename = "board")]
    pub boards: Vec<Board>,
}

impl Scores {
    pub fn read(root: &Path) -> Result<Option<Self>, StoreError> {
        let path = root.join("scores.toml");
        match document::read::<Self>(&path)? {
            Some(scores) if scores.boards.len() != scores.board_count => {
                Err(StoreError::damaged(&path, "boards are missing"))
            }
            scores => Ok(scores),
        }
    }

    /// Reads only the arcade's streak, since parsing is slow and the rest is most of the file.
    pub fn read_arcade_streak(root: &Path) -> Result<Self, StoreError> {
        let path = root.join("scores.toml");
        let Some(text) = file::read_text(&path, Self::LIMIT)? else { return Ok(Self::default()) };
        let (counts, rest) = text.split_once(STREAKS_HEADING).unwrap_or((&text, ""));
        let mut streaks = rest.lines().take_while(|line| !line.is_empty());
        let line = streaks.find(|line| line.split(' ').next() == Some(ARCADE_STREAK));
        document::parse(&path, &format!("{counts}{STREAKS_HEADING}{}", line.unwrap_or_default()))
    }

    /// The board of one key, which is made if it is new.
    pub fn board_mut(&mut self, game: &str, key: &str) -> &mut Board {
        let found =
            self.boards.binary_search_by(|board| (&*board.game, &*board.key).cmp(&(game, key)));
        let index = found.unwrap_or_else(|index| {
            let board = Board { game: game.into(), key: key.into(), ..Board::default() };
            self.boards.insert(index, board);
            index
        });
        self.board_count = self.boards.len();
        &mut self.boards[index]
    }

    pub fn board(&self, game: &str, key: &str) -> Option<&Board> {
        self.boards.iter().find(|board| board.game == game && board.key == key)
    }

    /// The streak of a game, or that of [`ARCADE_STREAK`].
    pub fn streak(&self, game: &str, today: Date) -> Streak {
        self.streaks.get(game).map(|dates| dates.streak(today)).unwrap_or_default()
    }

    pub fn standings(&self, game: &str, today: Date) -> Standings {
        let boards = self.boards.iter().filter(|board| board.game == game).cloned().collect();
        Standings { boards, streak: self.streak(game, today) }
    }
}

fn inline(value: &impl Serialize) -> Result<String, toml::ser::Error> {
    let mut text = String::new();
    value.serialize(ValueSerializer::new(&mut text))?;
    Ok(text)
}

impl Document for Scores {
    const VERSION: u32 = 3;

    /// One line a result, as a person would write it.
    fn to_toml(&self) -> Result<String, toml::ser::Error> {
        let Self { games, bytes, best_day, board_count, .. } = self;
        let mut text = format!(
            "games = {games}\nbytes = {bytes}\nbest_day = {best_day:?}\nboard_count = {board_count}\n{STREAKS_HEADING}"
        );
        for (game, dates) in &self.streaks {
            let _ = writeln!(text, "{} = {}", file::slug(game), inline(dates)?);
        }
        for Board { game, key, played, won, tries, top } in &self.boards {
            let game = inline(game)?;
            let key = inline(key)?;
            let _ = writeln!(
                text,
                "\n[[board]]\ngame = {game}\nmode = {key}\nplayed = {played}\nwon = {won}"
            );
            if !tries.is_empty() {
                let _ = writeln!(text, "tries = {tries:?}");
            }
            text.push_str("top = [\n");
            for entry in top {
                let _ = writeln!(text, "  {},", inline(entry)?);
            }
            text.push_str("]\n");
        }
        Ok(text)
    }
}
