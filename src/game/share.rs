//! A finished game as text for a friend.

/// How well one part of a game went: a word, a round, a few seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Great,
    Good,
    Fair,
    Poor,
    Bad,
}

/// What a share text says beyond the score and the stars. None of it may spoil the same game.
#[derive(Debug, Default)]
pub struct Card {
    /// Up to twelve, in the order of play.
    pub strip: Vec<Grade>,
    /// Up to 28 characters, such as `a 9-letter word`.
    pub boast: String,
}

impl Card {
    pub fn strip(&self, ascii: bool) -> String {
        let tiles =
            if ascii { ["@", "#", "+", ".", "x"] } else { ["🟪", "🟩", "🟨", "⬜", "🟥"] };
        self.strip.iter().map(|&grade| tiles[grade as usize]).collect()
    }
}

/// Three places, the earned ones filled.
pub fn stars_text(stars: u8, ascii: bool) -> String {
    let [earned, missed] = if ascii { ['*', '.'] } else { ['★', '☆'] };
    (0..3).map(|star| if star < stars { earned } else { missed }).collect()
}
