//! The way to one player's screen and ears, and what can come from it.

use std::{io, time::Duration};

use crate::{
    audio::Sound,
    engine::{Cue, Music},
    ui::Size,
};

/// What can wake a loop.
#[derive(Debug)]
pub enum Arrival {
    Bytes(Vec<u8>),
    Resize(Size),
    /// The size of a cell, if the window's size in pixels gives it. It comes before each resize.
    WindowCell(Option<Size>),
    /// Whether there is a sound device, after a try at opening one or its loss.
    Audio(bool),
    Notice(String),
    /// Something on the host has changed that the screen may show.
    News,
    /// The way to the terminal has turned out to be this.
    Distance(Distance),
    #[cfg(unix)]
    Suspend,
    /// Someone else may have written to the screen.
    #[cfg(unix)]
    Repaint,
    /// Nothing more will be typed.
    EndOfInput,
    /// Save and leave.
    Stop,
    /// Save; there is nobody left to draw for.
    HungUp,
}

/// What lies between this process and the player's terminal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Distance {
    #[default]
    Local,
    Remote,
    /// A network, behind a multiplexer that answers questions itself, so that its delay is unknown.
    BehindMultiplexer,
}

impl Distance {
    pub fn is_remote(self) -> bool {
        matches!(self, Self::Remote | Self::BehindMultiplexer)
    }
}

/// Where the processor is shared, the least time between two frames of each kind, and between two
/// questions to the terminal. An answer to a key never waits.
#[derive(Clone, Copy, Default)]
pub struct FrameGaps {
    pub play: Duration,
    pub news: Duration,
    pub decoration: Duration,
    pub question: Duration,
}

pub trait Link {
    /// The next arrival, unless none comes within `wait`.
    fn receive(&mut self, wait: Duration) -> Option<Arrival>;

    fn send(&mut self, bytes: &[u8]) -> io::Result<()>;

    /// Whether what was sent before is still waiting, so that a frame now would only queue.
    fn is_backed_up(&self) -> bool {
        false
    }

    /// How long the player may do nothing before they are saved and dropped.
    fn idle_time(&self) -> Option<Duration> {
        None
    }

    fn frame_gaps(&self) -> FrameGaps {
        FrameGaps::default()
    }

    /// Whether there is a shell to go to and come back from.
    fn can_suspend(&self) -> bool {
        false
    }

    /// Takes the terminal again, after something else may have changed its modes.
    fn reclaim(&mut self) {}

    /// Hands the terminal to the shell, and returns its size when the player is back.
    fn suspend(&mut self) -> Option<Size> {
        None
    }

    /// Copies by some way of its own, beside the terminal's.
    fn copy(&mut self, _text: &str) {}

    /// Called after the first frame, and whenever either changes.
    fn set_sound(&mut self, sound: &Sound, music: Music);

    fn play(&mut self, cue: Cue);

    fn retry_audio(&mut self);
}
