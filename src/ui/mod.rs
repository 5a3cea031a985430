//! The drawing kit that every screen shares. A [`Painter`] has two layers: square pixels, two to a
//! cell, and real text over them.

mod block;
pub mod chart;
mod color;
mod compose;
pub mod contrast;
#[cfg(test)]
pub mod cut_text;
pub mod ease;
pub mod effects;
mod figurine;
pub mod font;
mod input;
mod keyboard;
mod layout;
mod look;
mod painter;
mod palette;
mod pictures;
mod piece;
mod plane;
mod render3d;
mod solids;
#[cfg(test)]
pub mod testing;
pub mod text;
mod theme;
pub mod widgets;

pub use block::{BlockSize, ToyBlock};
pub use color::{Depth, Material, Paint, Rgb};
pub use figurine::{Figurine, Stance};
pub use input::{Input, Key, Target};
pub use keyboard::Keyboard;
pub use layout::{
    Fit, SpareRows, beside, centered, column, indent, inset, middle, pixels, row, rows, scrolled,
    stack, visible,
};
pub use look::Look;
pub use painter::{NextFrame, Painter, Regions};
pub use palette::Dusk;
pub use pictures::{Picture, Pictures, Placement};
pub use piece::{Model, Outline, Piece, Pose, Scenery};
pub use ratatui::{
    layout::{Constraint, Flex, Layout, Position, Rect, Size},
    style::Style,
    text::{Line, Span, Text},
};
pub use render3d::{Image, Subject};
pub use solids::{Solid, extrude, shelf};
pub use theme::Theme;
