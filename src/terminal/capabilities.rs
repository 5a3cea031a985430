//! What a terminal can do.

use crate::ui::{Depth, Size};

/// What is known of a terminal: guessed from its environment, then corrected by its answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Capabilities {
    pub depth: Depth,
    pub unicode: bool,
    /// It has been asked about its colours, and has not said.
    pub is_unsure: bool,
    /// Whether text sent to its clipboard is known to arrive.
    pub copies: bool,
    pub images: Images,
}

/// Whether a terminal shows images, with the size of its cells in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Images {
    #[default]
    Unknown,
    No,
    /// It says so, but is not one whose way of showing them is known.
    Claimed(Size),
    Trusted(Size),
}
