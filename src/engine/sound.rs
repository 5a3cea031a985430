//! The names of sounds. Games ask for these; only `audio` knows what they sound like.

use std::path::PathBuf;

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

/// What the speaker should be doing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sound {
    pub music: bool,
    /// Both from 0 to 1; the effects' is 0 when they are off.
    pub music_volume: f32,
    pub effects_volume: f32,
    pub bell: bool,
    /// The player's own files, in the order of [`Track::ALL`].
    pub files: [Option<PathBuf>; 4],
}
