//! The names of sounds. Games ask for these; only `audio` knows what they sound like.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// One of four pitches, 0 to 3. Music ducks under it.
    Note(u8),
    /// It is the player's turn.
    Turn,
    /// One of the last seconds.
    Tick,
    /// A block or digit is put down.
    Place,
    /// A block or digit is taken back.
    Lift,
    /// A word or round has scored.
    Word,
    Refuse,
    Flip,
    Hit,
    Miss,
    /// A level is complete.
    Level,
    Win,
    Lose,
    Best,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Track {
    Menu,
    Light,
    Moderate,
    Fast,
}

impl Track {
    pub const ALL: [Self; 4] = [Self::Menu, Self::Light, Self::Moderate, Self::Fast];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Menu => "menu",
            Self::Light => "light",
            Self::Moderate => "moderate",
            Self::Fast => "fast",
        }
    }
}
