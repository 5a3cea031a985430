//! The shared boards that are shown together, on the screen and in plain play.

use crate::{
    engine::Leaderboard,
    game::Game,
    multiplayer::{BoardId, Community, Period, PlayerId, SharedBoard},
};

pub struct NamedBoard {
    pub heading: &'static str,
    pub board: Leaderboard,
    /// Whose each of the board's top results is.
    pub players: Vec<PlayerId>,
    /// Stars and streaks have no time to break a tie with.
    shares_places: bool,
}

impl NamedBoard {
    fn load(
        community: &dyn Community,
        heading: &'static str,
        id: &BoardId,
        period: Period,
    ) -> Self {
        let SharedBoard { board, players } = community.leaderboard(id, period);
        let shares_places = matches!(id, BoardId::Dailies | BoardId::Streaks);
        Self { heading, board, players, shares_places }
    }

    pub fn place(&self, score: u32, rank: u32) -> u32 {
        if self.shares_places { self.board.shared_rank(score, rank) } else { rank }
    }

    /// Where the player stands, as in `3 of 8`.
    pub fn own_place(&self) -> Option<String> {
        let (placing, own) = self.board.own.as_ref()?;
        Some(format!("{} of {}", self.place(own.score, placing.rank), placing.of))
    }
}

/// The shared boards of one key, for today, this week and all time.
pub fn of_key(community: &dyn Community, game: &Game, key: &str) -> Vec<NamedBoard> {
    let id = BoardId::of(game.id, key);
    Period::ALL.map(|period| NamedBoard::load(community, period.name(), &id, period)).into()
}

pub fn of_dailies(community: &dyn Community) -> Vec<NamedBoard> {
    let boards = [("Today's stars", BoardId::Dailies), ("Streaks", BoardId::Streaks)];
    boards.map(|(heading, id)| NamedBoard::load(community, heading, &id, Period::Today)).into()
}
