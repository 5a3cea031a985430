//! The ends that a player reaches the arcade through, and the loops that they share: one for the
//! full screen and one for plain play.

mod decoder;
mod detect;
mod encoder;
mod lines;
mod link;
pub mod local;
mod output;
mod pacer;
mod pictures;
mod probe;
mod session;
pub mod ssh;
