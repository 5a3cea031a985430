//! The bytes that pass to and from a terminal, whether it is local or a visitor's: decoding input,
//! finding out what it can do, and encoding cells and pictures.

mod capabilities;
pub mod decoder;
pub mod detect;
pub mod editing;
pub mod encoder;
pub mod graphics;
pub mod probe;

pub use capabilities::{Capabilities, ImageFormat, Images, NoImages, Protocol, cell_of_window};
