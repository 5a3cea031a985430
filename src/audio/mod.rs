//! Music and effects: scores are synthesised, mixed on a [`Mixer`], and played through whatever
//! device the machine has, on a thread that the game never waits for.

mod device;
mod instrument;
mod mixer;
mod own_file;
mod score;
mod speaker;
mod synth;
#[cfg(test)]
mod tests;

use std::{path::PathBuf, time::Duration};

use rodio::{ChannelCount, SampleRate, Source};

pub use self::{
    device::probe,
    mixer::Mixer,
    speaker::{Report, Speaker},
};

/// What the speaker should be doing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sound {
    pub music: bool,
    /// Volumes are from 0 to 1. That of the effects is 0 when they are off.
    pub music_volume: f32,
    pub effects_volume: f32,
    pub bell: bool,
    /// The player's own files, in the order of [`crate::engine::Track::config_index`].
    pub files: [Option<PathBuf>; 4],
}

/// Frames a second. Everything here is stereo at this rate.
pub const RATE: u32 = 44_100;
const SAMPLE_RATE: SampleRate = SampleRate::new(RATE).unwrap();
const STEREO: ChannelCount = ChannelCount::new(2).unwrap();

/// Makes samples in that format, left and right in turn, a source that rodio can mix or play.
struct Stereo<I>(I);

impl<I: Iterator<Item = f32>> Iterator for Stereo<I> {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.0.next()
    }
}

impl<I: Iterator<Item = f32>> Source for Stereo<I> {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        STEREO
    }

    fn sample_rate(&self) -> SampleRate {
        SAMPLE_RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

/// The start of a WAV file that holds `bytes` of what [`Mixer::take_bytes`] gives.
pub fn wav_header(bytes: u32) -> Vec<u8> {
    let pcm_stereo = [1, 0, 2, 0];
    let four_bytes_of_16_bits = [4, 0, 16, 0];
    let format = [
        16_u32.to_le_bytes(),
        pcm_stereo,
        RATE.to_le_bytes(),
        (RATE * 4).to_le_bytes(),
        four_bytes_of_16_bits,
    ];
    [
        b"RIFF",
        &bytes.saturating_add(36).to_le_bytes()[..],
        b"WAVEfmt ",
        format.as_flattened(),
        b"data",
        &bytes.to_le_bytes(),
    ]
    .concat()
}
