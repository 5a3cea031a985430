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

/// Whether a terminal shows images.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Images {
    /// Its answers have yet to come.
    #[default]
    Unknown,
    No(NoImages),
    /// It says so, but its way of showing them is untried. They are used only if the player asks.
    Claimed(ImageFormat),
    /// It was so slow to say so that they are used only if the player asks.
    Late(ImageFormat),
    Trusted(ImageFormat),
}

impl Images {
    pub fn format(self) -> Option<ImageFormat> {
        match self {
            Self::Claimed(format) | Self::Late(format) | Self::Trusted(format) => Some(format),
            Self::Unknown | Self::No(_) => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ImageFormat {
    pub protocol: Protocol,
    /// In pixels.
    pub cell: Size,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    /// Ghostty, up to 1.3.1, leaks a little whenever a placement is moved and not deleted first.
    Kitty {
        leaks_moves: bool,
    },
    Sixel,
}

/// Each of these reads on from the terminal's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum NoImages {
    #[strum(to_string = "does not answer")]
    Silent,
    #[strum(to_string = "shows no images")]
    NotOffered,
    #[strum(to_string = "is a multiplexer, which hides what the terminal outside it can show")]
    Multiplexer,
    #[strum(to_string = "has sixel, but in only {0} colours")]
    FewColours(u32),
    #[strum(to_string = "shows images, but gives no believable size for its cells")]
    NoCellSize,
    #[strum(to_string = "refused an image")]
    Refused,
}

/// The size of a cell, if a window's size in pixels gives one. A margin of over two cells means that
/// the figure is made up, as some SSH clients' is.
pub fn cell_of_window(cells: Size, pixels: Size) -> Option<Size> {
    let side = |pixels: u16, cells: u16| {
        pixels
            .checked_div(cells)
            .filter(|&side| side > 0 && pixels % cells <= side.saturating_mul(2))
    };
    Some(Size::new(side(pixels.width, cells.width)?, side(pixels.height, cells.height)?))
}
