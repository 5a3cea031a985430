//! The ends that a player reaches the arcade through, and the one event loop that they share.

mod decoder;
mod detect;
mod encoder;
pub mod local;
mod pacer;
mod session;
pub mod ssh;

pub use detect::{detect, is_remote};
