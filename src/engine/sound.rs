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
    /// `step` climbs the scale from 0, and `pan` runs from -100 at the left to 100.
    Hit {
        step: u8,
        pan: i8,
    },
    Miss,
    /// A combo has risen to this, from 2 to 5.
    Combo(u8),
    /// A combo has been lost.
    Break,
    Gold,
    Bomb,
    /// One hit has set off others.
    Chain,
    /// A target has got away, at a cost.
    Escape,
    /// A wave or a twist is announced.
    Wave,
    Twist,
    Hint,
    /// The first, second or third star lands.
    Star(u8),
    Medal,
    /// The count before a game has ended.
    Go,
    /// A level is complete.
    Level,
    Win,
    Lose,
    Best,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Track {
    #[default]
    Menu,
    Light,
    Moderate,
    Fast,
    Numble,
    Shift,
    Clicker,
    Pop,
    Tower,
}

impl Track {
    /// Which of the config's `[tracks]` replaces this one: menu, light, moderate or fast.
    pub const fn config_index(self) -> usize {
        match self {
            Self::Menu => 0,
            Self::Light | Self::Numble | Self::Shift | Self::Tower => 1,
            Self::Moderate | Self::Pop => 2,
            Self::Fast | Self::Clicker => 3,
        }
    }
}

/// A track, as play shapes it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Music {
    pub track: Track,
    /// How many of its extra layers have joined, from 0 to 2.
    pub layers: u8,
    /// Whether time is running out.
    pub urgent: bool,
}

impl From<Track> for Music {
    fn from(track: Track) -> Self {
        Self { track, ..Self::default() }
    }
}
