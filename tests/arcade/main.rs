//! The real binary, end to end. One test program, because each would be linked separately.
#![cfg(unix)]

#[cfg(target_os = "linux")]
mod audio;
mod capture;
mod clients;
mod config;
mod data;
mod display;
mod endings;
mod family;
mod formats;
mod games;
mod host;
mod input;
mod jumble;
mod numble;
mod pixels;
mod quick_loop;
mod records;
mod rivals;
mod safe;
mod shape_clicker;
mod shape_pop;
mod shape_shift;
mod taps;
mod terminal;
mod today;
mod tower;
