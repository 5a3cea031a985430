//! Medals, and what one game adds towards them.

/// How the games' figures for a medal are put together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// The highest in any one game.
    Best,
    /// The sum over all games.
    Total,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Medal {
    /// Up to 18 characters, and unique. The summaries file progress under it.
    pub name: &'static str,
    /// What earns it, in up to 50 characters.
    pub task: &'static str,
    pub count: Count,
    pub goal: u32,
}

/// What a finished game earns beyond its score. It is worked out from the record, and never stored
/// in it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Merit {
    pub stars: u8,
    /// Whether it would keep a streak going, were it a daily played on its date.
    pub earns_streak: bool,
    /// This game's figure for each medal.
    pub feats: Vec<(Medal, u32)>,
}
