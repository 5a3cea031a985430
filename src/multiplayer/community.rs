//! Leaderboards as one player sees them, whether they are a host's or those of one computer.

use std::path::PathBuf;

use super::{BoardId, Period, PlayerId, SharedBoard, Visit};

/// The people whom a player shares leaderboards with.
pub trait Community {
    /// The player who is looking.
    fn viewer(&self) -> &PlayerId;

    /// The keys of the boards of a game that anyone has a result in, the most played first.
    fn board_keys(&self, game: &str) -> Vec<String>;

    fn leaderboard(&self, board: &BoardId, period: Period) -> SharedBoard;

    /// Where a player's games are kept.
    fn folder(&self, player: &PlayerId) -> PathBuf;

    /// One of a game's boards for today, this week and all time.
    fn game_boards(&self, game: &str, key: &str) -> Vec<SharedBoard> {
        Period::ALL.map(|period| self.leaderboard(&BoardId::of(game, key), period)).into()
    }

    fn daily_boards(&self) -> Vec<SharedBoard> {
        BoardId::DAILY.map(|id| self.leaderboard(&id, Period::Today)).into()
    }
}

impl Community for Visit {
    fn viewer(&self) -> &PlayerId {
        &self.player
    }

    fn board_keys(&self, game: &str) -> Vec<String> {
        self.host.registry().board_keys(game)
    }

    fn leaderboard(&self, board: &BoardId, period: Period) -> SharedBoard {
        self.host.leaderboard(board, period, &self.player)
    }

    fn folder(&self, player: &PlayerId) -> PathBuf {
        self.host.folder(player)
    }
}
