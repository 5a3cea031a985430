//! The real binary, end to end. One test program, because each would be linked separately.
#![cfg(unix)]

mod numble;
mod shape_clicker;
mod shape_pop;
mod shape_shift;
mod terminal;
