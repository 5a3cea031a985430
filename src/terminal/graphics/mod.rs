//! Pieces as pictures, by whichever protocol the terminal speaks. Each has one driver, and nothing
//! above this module knows which is in use.

mod cache;
mod kitty;
mod palette;
mod sixel;

use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;

pub use self::sixel::REGISTERS as SIXEL_REGISTERS;
use self::{kitty::Kitty, sixel::Sixel};
use super::{ImageFormat, Protocol, encoder::Encoder};
use crate::ui::{Pictures, Placement};

/// A piece with more pixels is drawn in cells, because rendering it would hold up play.
const LARGEST: usize = 2 << 20;
/// How long a frame may spend on rendering pieces that have no picture at all.
const RENDER_TIME: Duration = Duration::from_millis(30);
/// Once a piece has a picture, each render of another pose is followed by a rest this many times
/// as long.
const RENDER_REST: u32 = 3;

/// The state of the link to the terminal at the start of a frame.
#[derive(Clone, Copy)]
pub struct Conditions {
    pub now: Instant,
    /// The bytes a second of a network, which are 0 until they are known. `None` for a local terminal.
    pub remote_rate: Option<f64>,
    /// How long the last frame that was answered took to be drawn, sent and shown.
    pub delay: Duration,
    /// How long a host takes to give all its players a turn.
    pub host_round: Duration,
}

/// A frame calls these methods in the order in which they are written.
pub enum Graphics {
    Kitty(Box<Kitty>),
    Sixel(Box<Sixel>),
}

impl Graphics {
    pub fn new(format: ImageFormat, now: Instant) -> Self {
        match format.protocol {
            Protocol::Kitty { leaks_moves } => {
                Self::Kitty(Kitty::new(format.cell, leaks_moves, now).into())
            }
            Protocol::Sixel => Self::Sixel(Sixel::new(format.cell, now).into()),
        }
    }

    /// Returns what the painter asks for each piece's picture.
    pub fn begin(&mut self, conditions: Conditions) -> &mut dyn Pictures {
        match self {
            Self::Kitty(kitty) => kitty.begin(conditions),
            Self::Sixel(sixel) => sixel.begin(conditions),
        }
    }

    /// Sees the finished buffer before ratatui compares it with the last.
    pub fn plan(&mut self, buffer: &mut Buffer, placements: &[Placement]) {
        if let Self::Sixel(sixel) = self {
            sixel.plan(buffer, placements);
        }
    }

    /// Does what must come before the frame's cells.
    pub fn prepare(&mut self, encoder: &mut Encoder, out: &mut Vec<u8>) {
        match self {
            Self::Kitty(kitty) => kitty.send_uploads(encoder, out),
            Self::Sixel(sixel) => sixel.amend_cells(encoder),
        }
    }

    /// Appends what makes the terminal show `placements`. If a piece is still waiting for its
    /// picture, it returns how soon to draw again.
    pub fn show(
        &mut self,
        placements: &[Placement],
        encoder: &mut Encoder,
        out: &mut Vec<u8>,
    ) -> Option<Duration> {
        match self {
            Self::Kitty(kitty) => kitty.show(placements, encoder, out),
            Self::Sixel(sixel) => sixel.show(encoder, out),
        }
    }

    /// Forgets what the terminal shows. Call it whenever the screen is cleared.
    pub fn forget(&mut self, out: &mut Vec<u8>) {
        match self {
            Self::Kitty(kitty) => kitty.delete_all(out),
            Self::Sixel(sixel) => sixel.forget(),
        }
    }
}
